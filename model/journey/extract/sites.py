"""From the words that the tagger took for a stop to a place on the map."""

import re
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from michiyomi.model.journey.extract.addresses import address_after, as_a_state, by_address
from michiyomi.model.journey.extract.language import Language
from michiyomi.model.journey.extract.tagger.tokens import Marked
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.hints import narrowed, with_hints
from michiyomi.model.journey.places.match import (
    DOUBTFUL,
    FAMOUS,
    KEEPS_ITS_NAME,
    SURE,
    WELL_KNOWN,
    Candidate,
    NameMatch,
)
from michiyomi.model.journey.places.names import is_unspaced, name_key
from michiyomi.model.messages import tr
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA, may_be_east_asian

Span = tuple[int, int]

_WORD = r"(?:(?:St|Mt|Ft|Pt|[A-Z])\.|['’]s-[A-Z]\w+|(?:[ae]l-)?[A-ZÀ-Þ][\w–-]*(?:['’]\w+)?)"
_NAME = re.compile(
    rf"{_WORD}(?:(?: (?:(?:of|de|del|dei|di|du|la|upon|for|the|&) ){{0,2}}|(?<=\.)){_WORD}){{0,8}}"
)
_A_PREPOSITION = re.compile("(?:In|At|From|To|Near|Through|Outside|After|During|Leaving) (?:the )?")
_ENDS_A_PART = re.compile("[国郡県府州市町村の・]")
A_COURT_TITLE = re.compile("[権大少]?[守介掾](?![護備])")
"""After a province's name, it makes a title that is held without going there: 相模守."""
_OWNS = lazy_regex(f"[{KANJI}]{{0,4}}(?:の|にある|にあった|・)")
_ITS_TOWN = re.compile(r"(?: at |[–-])(?P<last>[A-Z][\w ]+)$|^(?P<first>[A-Z][\w ]+)['’]s ")
_A_HOUSEHOLD = re.compile(".{3,}[邸宅家]")
_UNSPACED_NAME = lazy_regex(f"[{KANJI}{KATAKANA}]+")
_MOST_LEFT_OUT = 4
_A_CITY = 4.5
_A_SIDE = re.compile(
    "(?:(?:North|South|East|West)(?:ern)? |(?:Central|Upper|Lower|Downtown) ){1,2}|[東西南北奥]"
)
_A_BUILDING = re.compile(r"\b(?:School|Theat(?:re|er)|Hospital|Abbey|Castle|Palace|Priory|Stadium)$")
_NAMED_FOR_ANYTHING = re.compile(
    r"(?: (?:House|Inn|Hotel|Hall|Room|Club|Street|Road|Avenue|Square|Park|Plantation|Farm)|[邸宅家屋])$"
)
_ARTICLE = re.compile(r"\b[Tt]he $")
_NO_NOUN_FOLLOWS = re.compile(r"[,.;]|$| (?:and|in|on|to|at|by|with|for|from|near|as|until)\b")


class Site(NamedTuple):
    name: str
    match: NameMatch | None = None
    within: NameMatch | None = None
    """The wider place that the text puts it in, which stands in should `match` stay unplaced."""
    how: str = "nowhere"
    by_address: bool = False
    """`match` is only where the text says that it is."""


def _whole_unspaced(start: int, end: int, text: str, gazetteer: Gazetteer) -> Span:
    """The tagger's words are janome's, which cuts a name that it does not know anywhere."""
    runs = [run.span() for run in _UNSPACED_NAME.finditer(text) if run.start() < end and start < run.end()]
    if not runs:
        return start, end
    firsts = range(max(runs[0][0], start - _MOST_LEFT_OUT), start + 1)
    lasts = range(end, min(runs[-1][1], end + _MOST_LEFT_OUT) + 1)
    spans = sorted(product(firsts, lasts), key=lambda span: span[0] - span[1])
    found = ((span, gazetteer.named(text[span[0] : span[1]])) for span in spans)
    return next((span for span, match in found if match and match.confidence), (start, end))


def _whole_name(start: int, end: int, text: str, gazetteer: Gazetteer) -> Span:
    """The tagger may stop short in a long name, or take in a word before it."""
    if is_unspaced(text[start:end]):
        return _whole_unspaced(start, end, text, gazetteer)
    names = [found.span() for found in _NAME.finditer(text) if found.start() < end and start < found.end()]
    if not names:
        return start, end
    first, last = names[0][0], names[-1][1]
    if opener := _A_PREPOSITION.match(text, first, last):
        first = opener.end()
    trimmed = max(first, start), min(last, end)
    spans = [(first, last), (first, trimmed[1]), (trimmed[0], last), (start, end)]
    # "London" in "the London School of Art" is the whole name's town, and "Royal" in "Royal Hall" is nothing.
    is_joined = " of " in text[first:last] or " for " in text[first:last]
    spans += [trimmed] * is_joined
    known = (span for span in spans if gazetteer.named(text[span[0] : span[1]]))
    return next(known, trimmed if is_joined else (first, last))


def _with_article(match: NameMatch, text: str) -> NameMatch | None:
    """ "The Missouri" is a river or a people, and "the Pacific" an ocean. Neither is a town or a state."""
    is_bare = _ARTICLE.search(text, 0, match.start) and _NO_NOUN_FOLLOWS.match(text, match.end)
    # Initials take "the" whatever they name: the USA is not the river Usa.
    if not is_bare or match.hinted or " " in match.text or match.text.isupper():
        return match
    if features := [each for each in match.candidates if each.origin == "region" and not each.place.country]:
        return match._replace(candidates=tuple(features))
    best = match.candidates[0]
    return None if best.origin == "town" and best.fame < FAMOUS and best.place.name[:4] != "The " else match


def _may_be_just(candidate: Candidate, word: NameMatch) -> bool:
    """An everyday word may be a place of that very name, or a city, but "Society" is no Society Islands."""
    if candidate.origin == "region" and not word.confidence:
        return candidate.fame >= FAMOUS and name_key(candidate.place.name) == name_key(word.text)
    is_a_city = candidate.origin == "town" and candidate.fame >= _A_CITY
    return is_a_city or name_key(candidate.place.name) == name_key(word.text)


def _by_name(start: int, end: int, marked: Marked, gazetteer: Gazetteer) -> NameMatch | None:
    whole = next((each for each in marked.places if each.start <= start and end <= each.end), None)
    exact = gazetteer.named(marked.text[start:end], start)
    if not exact or (whole and (whole.hinted or whole.start < start or end < whole.end)):
        return whole
    if exact.confidence <= DOUBTFUL and exact.text.istitle() and gazetteer.is_everyday(exact.text):
        if not (meant := tuple(each for each in exact.candidates if _may_be_just(each, exact))):
            return None
        exact = exact._replace(candidates=meant)
    # The tagger says that it is a place, though it may look like a word or a person.
    later = [each for each in marked.places if each.start >= end][:2]
    return with_hints([exact._replace(confidence=SURE), *later], marked.text)[0]


def _by_part(name: str, start: int, gazetteer: Gazetteer) -> NameMatch | None:
    """The university in "Yale University Law School", or the narrowest known part of 美濃国大垣城下."""
    parts = [part for part in gazetteer.names_inside(name, start) if part.confidence]
    if not is_unspaced(name):
        # A campus has its own town: the University of Illinois at Chicago, Toronto's Elgin Theatre.
        town = _ITS_TOWN.search(name)
        towns = [part for part in parts if town and part.text == town[town.lastgroup or 0] and part.is_narrow]
        leading = [part for part in parts if " " in part.text and part.start == start]
        return next(iter([part for part in towns if part.confidence > DOUBTFUL] or leading), None)
    if _A_HOUSEHOLD.fullmatch(name):
        return None
    # 宇治 is not in 一宇治城. A part starts the name, or follows another part or the word that ends one.
    starts = {
        start,
        *(part.end for part in parts),
        *(start + end.end() for end in _ENDS_A_PART.finditer(name)),
    }
    parts = [
        part for part in parts if part.start in starts and not A_COURT_TITLE.match(name, part.end - start)
    ]
    sure = [part for part in parts if part.hinted or (part.confidence > DOUBTFUL and part.fame >= WELL_KNOWN)]
    wide = [part for part in sure if not part.is_narrow and part.start == start]
    # 近江国 says that no namesake elsewhere is meant.
    inside = [part for part in sure if not wide or part is wide[0] or part.hinted or narrowed(part, wide[0])]
    return min(inside, key=lambda part: (not part.is_narrow, part.start), default=None)


def _by_other_name(
    name: str, start: int, language: Language, gazetteer: Gazetteer, year: int
) -> NameMatch | None:
    found = (gazetteer.named(short, start) for short in language.place_names(name, year))
    if not (match := next((each for each in found if each and each.confidence), None)):
        return None
    if not match.is_narrow and _A_BUILDING.search(name):
        return None
    # A university or a battle is seldom named for the lesser of two namesakes.
    likely = tuple(each for each in match.candidates if each.fame > match.fame - 1)
    return match._replace(
        end=start + len(name), candidates=likely if match.fame >= KEEPS_ITS_NAME else match.candidates
    )


def _named_for(start: int, end: int, marked: Marked, gazetteer: Gazetteer) -> NameMatch | None:
    """Salzburg for its Staatsgymnasium, 伯耆 for 東伯耆, and the state for Old Lyme, Connecticut."""
    for match in (each for each in marked.places if each.start < end and start < each.end):
        if marked.text[end : match.end].startswith(", "):
            region = gazetteer.named(marked.text[end + 2 : match.end], end + 2)
            return region if region and not region.is_narrow else None
        alone = gazetteer.named(match.text)
        is_known = alone and alone.confidence > DOUBTFUL and alone.fame >= KEEPS_ITS_NAME
        leads = (
            match.start == start and match.is_narrow and not _NAMED_FOR_ANYTHING.search(marked.text, 0, end)
        )
        if is_known and (leads or _A_SIDE.fullmatch(marked.text, start, match.start)):
            return match
    return None


def _owns(between: str) -> bool:
    return between in ("'s ", "’s ") or bool(may_be_east_asian(between) and _OWNS.fullmatch(between))


def site_of(
    span: Span, stops: Sequence[Span], marked: Marked, language: Language, gazetteer: Gazetteer, year: int
) -> Site:
    """`stops` are all the sentence's. `year` is when, since 上京 means the capital of the day."""
    start, end = _whole_name(*span, marked.text, gazetteer)
    name, address = (
        marked.text[start:end],
        address_after(end, marked, [each for each in stops if each != span]),
    )
    owner = next((each for each in reversed(marked.places) if _owns(marked.text[each.end : start])), None)
    match = _by_name(start, end, marked, gazetteer)
    is_known = match is not None
    if match:
        name, how, match = match.text, tr("by its name"), _with_article(match, marked.text)
    else:
        parts = _by_part(name, start, gazetteer), _by_other_name(name, start, language, gazetteer, year)
        match = min(filter(None, parts), key=lambda part: not part.is_narrow, default=None)
        how = tr("as {text}", text=match.text) if match else ""
    address = address and as_a_state(address, marked.text[end : address.start])
    if match and address and not match.hinted and match.end <= address.start:
        match = by_address(match, address, marked.text, is_known)
    if match and (match.is_narrow or not address or not address.is_narrow or is_known):
        return Site(name, match._replace(confidence=SURE), address or owner, how)
    if address := address or owner:
        return Site(name, address, None, tr("as {text}, which stands beside it", text=address.text), True)
    if match := _named_for(start, end, marked, gazetteer):
        return Site(name, match._replace(confidence=SURE), how=tr("as {text}", text=match.text))
    return Site(name)
