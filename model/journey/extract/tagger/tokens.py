"""Sentences as the network sees them. Training and reading both go through here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from michiyomi.model.journey.dates import Context, FoundAge, find_ages
from michiyomi.model.journey.dates.finders import date_phrases
from michiyomi.model.journey.dates.written import Phrase
from michiyomi.model.journey.extract.cast import Telling
from michiyomi.model.journey.extract.language import Language, Naming
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import DOUBTFUL, NameMatch

MOST_FEATURES = 10
"""Of one token."""
_LONGEST_RUN = 120
"""In tokens. The sentences of a paragraph are read together up to this, so that each has its context."""
_HEADING_WORDS = 4
_DEPTHS = dict.fromkeys("([（「『“", 1) | dict.fromkeys(")]）」』”", -1)


class Token(NamedTuple):
    start: int
    end: int
    features: tuple[str, ...]
    is_time: bool = False
    """A whole date or age, which is one token."""


class Viewpoint(NamedTuple):
    """Whom the network is asked about."""

    person: str
    telling: Telling
    pronoun: str = ""


class Marked(NamedTuple):
    """A sentence, with what rules and tables find in it."""

    text: str
    namings: Sequence[Naming]
    phrases: Sequence[Phrase]
    ages: Sequence[FoundAge]
    places: Sequence[NameMatch]


def marked(
    text: str, namings: Sequence[Naming], language: Language, gazetteer: Gazetteer, context: Context
) -> Marked:
    ages = find_ages(text, language.code)
    phrases = [
        phrase
        for phrase in date_phrases(text, language.code, context)
        if not any(age.start <= phrase.start < age.end for age in ages)
    ]
    # Of 1897年（17歳）, the year says it better.
    ages = [age for age in ages if not any(each.start < age.start < each.end for each in phrases)]
    return Marked(text, namings, phrases, ages, gazetteer.find(text))


def _date_features(phrase: Phrase) -> tuple[str, ...]:
    """Its form, and never its value: a deed with a mistyped year is still a deed."""
    date = phrase.first
    unit = "day" if date.day else "month" if date.month or date.season is not None else "year"
    unit = "time" if not date.has_date else "decade" if date.years_long > 1 else unit
    is_stated = (date.year, date.era_year) != (None, None) or bool(phrase.last and phrase.last.year)
    is_back = (date.years_on or 0) < 0 or date.direction < 0 or (date.shift or (0,))[0] < 0
    source = "stated" if is_stated else "back" if is_back else "relative"
    return "w:<date>", f"d:{unit}", f"d:{source}", *("d:range",) * bool(phrase.last and not phrase.hedged)


def _place_feature(match: NameMatch) -> str:
    return (
        f"g:{'sure' if match.confidence > 0.8 else 'likely' if match.confidence > DOUBTFUL else 'doubtful'}"
    )


def _units(sentence: Marked, view: Viewpoint, language: Language) -> dict[int, Token]:
    """By their start, the spans that are one token each, whatever their words."""
    units = {}
    for found in language.pronouns.finditer(sentence.text):
        is_own = found.lastgroup == view.pronoun or (not view.pronoun and found.lastgroup != "i")
        word = found[0].lower()
        case = "'s" if word in ("his", "our", "my") else "her" if word == "her" else "subject"
        case = "object" if word in ("him", "me", "us", "himself", "herself") else case
        units[found.start()] = Token(
            *found.span(), (f"w:<{'own' if is_own else 'other'} pronoun>", f"c:{case}")
        )
    for start, end, person, _ in sentence.namings:
        units[start] = Token(start, end, ("w:<person>" if person == view.person else "w:<someone>",))
    for age in sentence.ages:
        units[age.start] = Token(age.start, age.end, ("w:<age>",), True)
    for phrase in sentence.phrases:
        units[phrase.start] = Token(phrase.start, phrase.end, _date_features(phrase), True)
    return units


def tokens_of(sentence: Marked, view: Viewpoint, language: Language) -> list[Token]:
    units = _units(sentence, view, language)
    spans = [(each.start, each.end) for each in units.values()] + [(m.start, m.end) for m in sentence.places]
    places = {
        offset: _place_feature(match) + "+" * (offset > match.start)
        for match in sentence.places
        for offset in range(match.start, match.end)
    }
    tokens: list[Token] = []
    starts = [len(sentence.text), *sorted(units, reverse=True)]
    depth = reached = 0
    text, telling = sentence.text, (f"t:{view.telling}",)
    setting: tuple[str, ...] = ("b:first", *telling)
    for start, end, features in language.words(text, sorted({edge for span in spans for edge in span})):
        if start < reached:
            continue
        while starts[-1] < reached:
            starts.pop()
        is_time = False
        if starts[-1] < end:
            start, end, features, is_time = units[starts.pop()]
        if start in places:
            features += (places[start],)
        tokens.append(Token(start, end, features + setting, is_time))
        if text[start] in _DEPTHS and end - start == 1:
            depth = max(depth + _DEPTHS[text[start]], 0)
        setting, reached = ("b:inside", *telling) if depth else telling, end
    return tokens


def paragraph_tokens(sentences: Iterable[Marked], view: Viewpoint, language: Language) -> list[list[Token]]:
    """The tokens of each sentence."""
    told = [tokens_of(sentence, view, language) for sentence in sentences]
    if not language.roles:
        return told
    roles = language.roles([[token.features for token in tokens] for tokens in told])
    return [
        [Token(t.start, t.end, t.features + more, t.is_time) for t, more in zip(tokens, added, strict=True)]
        for tokens, added in zip(told, roles, strict=True)
    ]


def heading_token(heading: str, language: Language) -> Token:
    """What each run of sentences starts with."""
    words = [features[0][2:] for *_, features in language.words(heading[:80], ())][:_HEADING_WORDS]
    return Token(0, 0, ("w:<start>", *(f"h:{word}" for word in words)))


END = Token(0, 0, ("w:<end>",))


def runs_of(lengths: Sequence[int]) -> Iterator[range]:
    """Which of a paragraph's sentences are read together, given how many tokens each has."""
    first = total = 0
    for index, length in enumerate(lengths):
        if total and total + length > _LONGEST_RUN:
            yield range(first, index)
            first, total = index, 0
        total += length
    if lengths:
        yield range(first, len(lengths))
