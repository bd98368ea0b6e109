"""A sentence's words, with its dates, people and places each made one word, and its asides set aside."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from michiyomi.model.journey.dates import FoundDate, find_ages, find_durations
from michiyomi.model.journey.extract.japanese.vocabulary import EVENTS, NOT_A_SITE, THERE
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.journey.places.place import distance_km
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.tokens import tokenize

COUNTRY_KM = 300

_ADDRESS_GAP = 4
_VERB_STEM = re.compile(f"[をにへで][{KANJI}]{{1,2}}[きぎしちびみりえけげせねべめれ]$")
_BRACKETED = re.compile(r" ?[(（][^()（）]{0,200}[)）]|「[^「」]{0,600}」|『[^『』]{0,200}』")
_NOUN_BEFORE = re.compile(f"[{KANJI}{KATAKANA}・]{{1,20}}$")
_EVENT = re.compile(f"[{KANJI}]{{0,3}}?の?({'|'.join(EVENTS)})")
_PRESENT_NAME = re.compile("[(（、]現")
_USED_AS_A_VERB = re.compile("[さしすせ、。]|でき|$")
_ALL_KANJI = re.compile(f"[{KANJI}]+")
_IN_A_NUMBER = re.compile(r"(?<=\d)[,，.](?=\d)")
_OWN_AGE = re.compile("(?:くらい|ごろ|頃)?(?:で|のとき|の時|の頃|のころ|の年|にして|になった)")


@dataclass(frozen=True)
class Mark:
    """A stretch of a sentence that is known before it is tokenized."""

    start: int
    end: int
    date: FoundDate | None = None
    place: NameMatch | None = None
    person: str = ""
    there: bool = False
    age: int | None = None
    duration: int | None = None
    aside: bool = False
    """In brackets: a date that belongs to the noun before it, or a battle that names the whole sentence."""
    event: str = ""
    is_verb: bool = False
    """The word says both that he went and where: 上洛."""

    @property
    def is_time(self) -> bool:
        return (self.date, self.age, self.duration) != (None, None, None)


@dataclass(frozen=True)
class Word:
    text: str
    tag: str
    lemma: str = ""
    form: str = "*"
    mark: Mark | None = None
    is_known: bool = True
    """The dictionary has it."""


def _brackets(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _BRACKETED.finditer(text)]


def outside_brackets(text: str, dates: Sequence[FoundDate]) -> list[FoundDate]:
    brackets = _brackets(text) if dates else []
    inside = {offset for start, end in brackets for offset in range(start, end)}
    return [date for date in dates if date.start not in inside]


def _first_address(places: list[Mark]) -> list[Mark]:
    """The places up to the first that the next does not follow closely."""
    gaps = (at for at, (one, other) in enumerate(pairwise(places), 1) if other.start - one.end > _ADDRESS_GAP)
    return places[: next(gaps, len(places))]


def _aside(text: str, start: int, end: int, inner: list[Mark], before: Mark | None) -> Iterator[Mark]:
    """What to keep of a bracket. Whatever is not marked is dropped."""
    places = [mark for mark in inner if mark.place]
    if text[start] in "「『":
        is_name = len(inner) == 1 and (inner[0].start, inner[0].end) == (start + 1, end - 1)
        is_name = is_name and not _ALL_KANJI.match(text, end)  # 巡洋艦「高雄」艦長.
        yield replace(inner[0], start=start, end=end) if is_name and text[start] == "「" else Mark(start, end)
        return
    if places and (event := _EVENT.fullmatch(text, places[-1].end, end - 1)):
        yield replace(places[-1], start=start, end=end, aside=True, event=EVENTS[event[1]])
        return
    places = _first_address(places)
    # 陸軍士官学校 (日本) only tells one article from another.
    is_site = (
        places
        and places[-1].place
        and places[-1].place.place.radius_km < COUNTRY_KM
        and not NOT_A_SITE.search(text[places[-1].end : end - 1])
    )
    if is_site and (name := _NOUN_BEFORE.search(text[max(start - 20, 0) : start])):
        # ティール(現ティルス): the bracket places a name that the map lacks.
        named = before is not None and before.end >= start - 1
        is_present_name = bool(_PRESENT_NAME.search(text[start : places[0].start]))
        if not named and (is_present_name or not text[start : places[0].start].strip(" (（")):
            yield replace(places[-1], start=start - len(name[0]), end=start)
    dates = [mark for mark in inner if mark.date and mark.date.year == "stated"]
    yield replace(dates[0], start=start, end=end, aside=True) if dates else Mark(start, end, aside=True)


def _apart(marks: Sequence[Mark], length: int) -> list[Mark]:
    """In order, without those that overlap one listed earlier."""
    taken, kept = bytearray(length), []
    for mark in marks:
        if not any(taken[mark.start : mark.end]):
            taken[mark.start : mark.end] = b"\1" * (mark.end - mark.start)
            kept.append(mark)
    return sorted(kept, key=lambda mark: mark.start)


def _in_their_regions(places: Sequence[NameMatch]) -> Iterator[NameMatch]:
    """Without a far namesake of a later part of an address: the 山辺 of 上総国山辺郡 is in 上総."""
    outer: NameMatch | None = None
    for match in places:
        region = outer.place if outer and outer.end == match.start and outer.place.radius_km else None
        if not region or any(
            distance_km(region, p) <= 2 * region.radius_km + p.radius_km for p in match.places
        ):
            outer = match
            yield match


def marks_of(
    text: str,
    dates: Sequence[FoundDate],
    people: Sequence[Mark],
    places: Sequence[NameMatch],
    destinations: Sequence[Mark],
) -> list[Mark]:
    """Marks that do not overlap, in order, with one for each bracket."""
    # A place may hold a person's name or a season (アレクサンドロスの門, 春日部), but not the reverse.
    names = sorted(
        [*people, *(Mark(match.start, match.end, place=match) for match in _in_their_regions(places))],
        key=lambda mark: mark.start - mark.end,
    )
    ages = [age for age in find_ages(text, "ja") if _OWN_AGE.match(text, age.end)]
    marks = _apart(
        [
            *(Mark(date.start, date.end, date=date) for date in dates),
            *names,
            *destinations,
            *(Mark(age.start, age.end, age=age.years) for age in ages),
            *(Mark(span.start, span.end, duration=span.least) for span in find_durations(text, "ja")),
            *(Mark(*comma.span(), aside=True) for comma in _IN_A_NUMBER.finditer(text)),
            *(Mark(*match.span(), there=True) for match in THERE.finditer(text)),
        ],
        len(text),
    )
    kept: list[Mark] = []
    waiting = marks[::-1]
    for start, end in _brackets(text):
        while waiting and waiting[-1].start < start:
            kept.append(waiting.pop())
        inner = []
        while waiting and waiting[-1].start < end:
            inner.append(waiting.pop())
        if not kept or kept[-1].end <= start:
            for mark in _aside(text, start, end, inner, kept[-1] if kept else None):
                while kept and kept[-1].place and kept[-1].end > mark.start:
                    kept.pop()
                kept.append(mark)
    return _apart(kept + waiting, len(text))


def _stand_in(mark: Mark) -> str:
    """A word that janome knows, so that a name which it would cut up cannot mislead it."""
    if mark.aside:
        return ""
    if mark.is_verb:
        return "到着"
    return (
        "山田" if mark.person else "東京" if mark.place or mark.there else "当日" if mark.is_time else "言葉"
    )


def _spelled_out(text: str, mark: Mark) -> list[Word]:
    """上洛した as 京都に到着した, and 上洛後 as 京都到着後."""
    particle = [Word("に", "助詞,格助詞", "に")] if _USED_AS_A_VERB.match(text, mark.end) else []
    place = Word(text[mark.start : mark.end], "名詞,固有名詞", mark=mark)
    return [place, *particle, Word("到着", "名詞,サ変接続", "到着")]


def _with_names_mended(words: Sequence[Word]) -> Iterator[Word]:
    """janome finds verbs inside names that it lacks, such as the 見 of 徳見が."""
    for before, word, after in zip((None, *words), words, (*words[1:], None), strict=False):
        is_inside = before and after and before.tag.startswith("名詞") and not before.mark
        is_bare_stem = word.tag.startswith(("動詞", "形容詞")) and _ALL_KANJI.fullmatch(word.text)
        if (
            is_inside
            and is_bare_stem
            and after
            and (after.tag.startswith("名詞") or after.text in "がはのをに")
        ):
            word = Word(word.text, "名詞,一般", is_known=False)
        yield word


def words_of(text: str, marks: Sequence[Mark]) -> list[Word]:
    plain, spans, position = "", [], 0
    for mark in marks:
        plain += text[position : mark.start]
        if mark.place and _VERB_STEM.search(plain[-4:]):
            plain += "、"  # Or janome takes the verb of 東京を離れ尾道へ for a noun.
        spans.append((len(plain), len(plain) + len(_stand_in(mark)), mark))
        plain, position = plain + _stand_in(mark), mark.end
    plain += text[position:]
    words, covered = [], 0
    spans.reverse()
    for token in (*tokenize(plain), None):
        while spans and (token is None or spans[-1][0] < token.end):
            start, end, mark = spans.pop()
            if token and max(token.start, covered) < start:
                words.append(Word(plain[max(token.start, covered) : start], "名詞,一般"))
            if mark.is_verb and not mark.aside:
                words += _spelled_out(text, mark)
            elif not mark.aside or mark.date or mark.event:
                tag = "名詞,固有名詞" if mark.person or mark.place else "名詞,一般"
                words.append(Word(text[mark.start : mark.end], tag, mark=mark))
            covered = end
        if token and token.start >= covered:
            words.append(Word(token.text, token.tag, token.lemma, token.form, is_known=bool(token.reading)))
        elif token and token.end > covered:
            words.append(Word(plain[covered : token.end], "名詞,接尾"))
    return list(_with_names_mended(words))
