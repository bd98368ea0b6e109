"""The dates of birth and death with which a biography opens."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from michiyomi.model.journey.constraint import EventKind, LifeEvent
from michiyomi.model.journey.dates import Context, FoundDate, find_dates
from michiyomi.model.journey.dates.english.numeric import is_day_first
from michiyomi.model.journey.dates.finders import candidates
from michiyomi.model.journey.dates.japanese.lengths import narrow
from michiyomi.model.journey.dates.resolve import resolve
from michiyomi.model.journey.dates.written import Phrase, Written, complete_year
from michiyomi.model.journey.extract.language import Language, Namer
from michiyomi.model.journey.time import YEAR
from michiyomi.model.text import Document, Sentence

_PARAGRAPHS, _LONGEST_OPENING, _LONGEST_LABEL = 6, 700, 100
_LINES_OF_A_FORM = 25
_SHORTEST_LIFE = 15 * YEAR
"""Unless a sentence says that someone was something, less is a job or a stay."""
_BRACKET = re.compile("[(（]|[)）]")
_BEGINS = re.compile(r"[(（]|, born\b")
_DASH = re.compile(r"\s?(?:[–—―－−〜～~]|[-‐‑]-?)\s?")
_A_DAY = r"(?:\d\d?\w{0,2} )?(?:[A-Z][a-z]{2,8}\.? (?:\d\d?\w{0,2}, )?)?\d{4}(?:[年.]\d\d?[月.]\d\d?日?|年)?"
_BARE_DATES = re.compile(
    rf"(?:[^\d(（]{{0,60}}?[ ,　])??(?P<dates>{_A_DAY}{_DASH.pattern}{_A_DAY})(?:$| \([^()]*\)$|　)"
)
"""A line of their own, as under the name on a notice or a label."""
_DATES_FOLLOW = re.compile(
    rf"(?:　[A-Z][A-Za-z, ]+)?[,\s]*[(（]?(?P<dates>{_A_DAY}{_DASH.pattern}{_A_DAY})(?!\d)"
)
LABELS = re.compile(
    r"\W{0,3}\b(?:(?P<birth>(?i:born|birth(?: ?date)?|date of birth|dob):|b\. |生年月日|生年|誕生日)"
    r"|(?P<death>(?i:died|death(?: date)?|date of death|dod):|d\. |没年月日|没年|命日))[\s:：|]*"
)
"""As a form or a genealogist's note has them."""
_A_PERIOD = re.compile(
    r"(?i)\b(?:life|years|career|youth|childhood|reign|period|war|voyage)|時代|[年期][ (（]"
)
_A_MARRIAGE = re.compile(r"(?:m\.|[Mm]arried|Spouse|Wife|Husband|Parents|Father|Mother)[ :]")
_OPENS_A_REMARK = re.compile(r"\s?-+\s?[a-z]+ [a-z]+")
_ENDS_A_DATE = re.compile(r"(?:[\d?？]|不[詳明]|unknown|[年月日]|BCE?|AD)[^;]{0,30}$")
_IN_A_NAME = re.compile(r"(?<=[a-z]{3})-(?=[A-Za-z]{2})|(?<=\d{3})[-–]\d\d?\s?[-–]|--\)")
_CUES = re.compile(
    r"(?P<other>\b(?:r\.|reign|ruled|fl\.|flourished|floruit|active|m\.|married|buried|canoni[sz]ed)|在位|在任|在職)"
    r"|(?P<birth>\b(?:born|b\.|bapti[sz]ed|christened))|(?P<death>\b(?:died|d\.|executed|killed))|(?P<dash>\0)"
)
_A_YEAR_FOLLOWS = re.compile(r", \d{4}")
"""A day whose month was lost with a template."""
_DIED_AFTER = re.compile("[^、。\0]{0,3}[没歿卒](?!年)")


class Opening(NamedTuple):
    sentence: Sentence
    birth: FoundDate | None
    death: FoundDate | None
    end: int
    """Where in the sentence its names and dates end."""

    def events(self, person: str) -> Iterator[LifeEvent]:
        if self.birth:
            yield LifeEvent(person, "birth", self.sentence, self.birth, in_opening=True)
        if self.death:
            yield LifeEvent(person, "death", self.sentence, self.death, in_opening=True)


def _head(text: str, language: Language) -> tuple[int, int]:
    """From the first bracket to the verb. A bracket that is never closed hides no verb."""
    if bare := _BARE_DATES.match(text):
        return bare.span("dates")
    if not (begins := _BEGINS.search(text, 0, _LONGEST_OPENING)) or _A_MARRIAGE.match(text):
        return 0, 0
    verbs = [verb.start() for verb in language.defines.finditer(text, 0, _LONGEST_OPENING)]
    depths = (sum(1 if mark in "(（" else -1 for mark in _BRACKET.findall(text, 0, verb)) for verb in verbs)
    outside = next((verb for verb, depth in zip(verbs, depths, strict=True) if depth <= 0), None)
    end = (
        outside or next(iter(verbs), None) or max(text.rfind(mark, 0, _LONGEST_OPENING) for mark in ")）") + 1
    )
    end = end or len(text) * (len(text) <= _LONGEST_LABEL)
    return (begins.start(), end) if begins.start() < end else (0, 0)


def _parted(head: str) -> str:
    """With the dash between the two dates as a NUL, so that they are not read as one range."""
    # A hyphen may only set off a remark, where a true dash follows.
    for dash in sorted(
        _DASH.finditer(head), key=lambda each: bool(_OPENS_A_REMARK.match(head, each.start()))
    ):
        is_short_range = re.search(r"(?:^|\D)\d\d?$", head[: dash.start()]) and re.match(
            r"\d\d? [A-Z][a-z]", head[dash.end() :]
        )
        if _ENDS_A_DATE.search(head, 0, dash.start()) and not (
            is_short_range or _IN_A_NAME.match(head, dash.start())
        ):
            return head[: dash.start()] + "\0" * len(dash[0]) + head[dash.end() :]
    return head


def _roles(head: str, phrases: list[Phrase]) -> Iterator[tuple[str, Phrase]]:
    role, reached = "birth", 0
    for phrase in phrases:
        for cue in _CUES.finditer(head, reached, phrase.start):
            role = str(cue.lastgroup) if cue.lastgroup != "dash" else "other" if role == "other" else "death"
        yield "death" if _DIED_AFTER.match(head, phrase.end) else role, phrase
        reached = phrase.end


def _completed(birth: Phrase | None, death: Phrase | None) -> tuple[Phrase | None, Phrase | None]:
    """Each end lends the other what it leaves out: 1820–90, 384–322 BC."""
    if not (birth and death):
        return birth, death
    if death.first.era == "bc" and not birth.first.era:
        last = birth.last and birth.last._replace(era="bc")
        return birth._replace(first=birth.first._replace(era="bc"), last=last), death
    is_short = death.first == Written(death.first.year) and (death.first.year or 0) < 100 < (
        birth.first.year or 0
    )
    return birth, death._replace(first=complete_year(birth.first, death.first)) if is_short else death


def _life(sentence: Sentence, language: Language, start: int, end: int) -> Opening:
    head = " " * start + _parted(sentence.text[start:end])
    # A lone year in brackets is as likely a work's or a namesake's.
    is_a_life = _CUES.search(head) or re.search("[生没歿]", head)
    said: dict[str, Phrase] = {}
    for role, phrase in _roles(head, candidates(head, language.code) or candidates(narrow(head), "en")):
        year = (phrase.last or phrase.first).year or 0
        # A small number alone may be a footnote's or a numeral, unless it stands at the dash.
        is_stray = (
            phrase.first == Written(year)
            and year < 100
            and (
                "\0" not in head[phrase.start - 5 : phrase.end + 1] or _A_YEAR_FOLLOWS.match(head, phrase.end)
            )
        )
        is_regnal = year < 100 and head.endswith(("天皇", "王"), 0, phrase.start)
        if year and not (is_stray or is_regnal) and (is_a_life or phrase.first.day):
            said.setdefault(role, phrase)
    ends = (
        resolve([each], Context()) if each else []
        for each in _completed(said.get("birth"), said.get("death"))
    )
    birth, death = (dates[0] if dates else None for dates in ends)
    return Opening(sentence, birth, death, end)


def _first_sentences(document: Document) -> Iterator[Sentence]:
    """Of each early paragraph, and its next after a mere greeting. A heading or the title counts as one."""
    for paragraph in document.paragraphs[:_PARAGRAPHS]:
        if paragraph.heading and paragraph.index <= 1 and not _A_PERIOD.search(paragraph.text):
            span = paragraph.start, paragraph.start + len(paragraph.original)
            yield Sentence(paragraph.text, paragraph.file, paragraph.line, *span, paragraph.index)
        sentences = paragraph.sentences
        yield from sentences[: 1 + any(each.text.endswith(("!", "！")) for each in sentences[:1])]
    if not _A_PERIOD.search(document.title):
        yield Sentence(document.title, document.file, 1)


def _is_long_enough(found: Opening) -> bool:
    birth, death = found.birth, found.death
    return abs(death.window.end - birth.window.start) >= _SHORTEST_LIFE if birth and death else True


def _after_the_name(document: Document, language: Language, namings: Namer) -> Iterator[Opening]:
    """As in "Ours is Anna Berg (1820-1890), my grandmother's sister"."""
    for sentence in (each for paragraph in document.paragraphs[:_PARAGRAPHS] for each in paragraph.sentences):
        for naming in namings(sentence.text[:_LONGEST_OPENING]):
            if naming.person and (dates := _DATES_FOLLOW.match(sentence.text, naming.end)):
                yield _life(sentence, language, *dates.span("dates"))


def opening_of(document: Document, language: Language, namings: Namer | None = None) -> Opening | None:
    """None if the first sentence of prose gives neither date, and none soon after follow the name."""
    for sentence in _first_sentences(document):
        found = _life(sentence, language, *_head(sentence.text, language))
        if (found.birth or found.death) and (
            _is_long_enough(found) or language.defines.search(sentence.text)
        ):
            return found
        if language.definition.search(sentence.text):
            break
    named = _after_the_name(document, language, namings) if namings else ()
    return next((each for each in named if each.birth and each.death and _is_long_enough(each)), None)


def labelled_ends(document: Document, language: Language, person: str) -> Iterator[LifeEvent]:
    """The first line that is labelled as a birth, and the first as a death."""
    found: set[EventKind] = set()
    for sentence in (each for line in document.paragraphs[:_LINES_OF_A_FORM] for each in line.sentences):
        for label in LABELS.finditer(sentence.text) if LABELS.match(sentence.text) else ():
            kind: EventKind = "birth" if label["birth"] else "death"
            dates = find_dates(
                sentence.text, language.code, Context(day_first=is_day_first(document.original))
            )
            date = next((each for each in dates if each.start >= label.end()), None)
            if date and date.year == "stated" and kind not in found:
                found.add(kind)
                yield LifeEvent(person, kind, sentence, date, in_opening=True)
