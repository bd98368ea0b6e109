"""What can be made of English words that no table lists."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from michiyomi.model.journey.places.world import word_zipf
from michiyomi.model.journey.questions.parsing.english.verbs import verb_of
from michiyomi.model.journey.questions.parsing.english.word_classes import (
    KIN,
    PARTIES,
    SITES,
    TITLES,
    word_set,
)
from michiyomi.model.journey.questions.parsing.roles import QuestionWord

_TAKE_AN_OBJECT = ("have", "had", "take", "taken")
_ACTS = re.compile("did|could|might|would|has|had|can", re.IGNORECASE)
_NOT_A_DOING = re.compile(
    r"\d|ly\b|\b(?:avoid|skip|miss|fail|refuse|want|wish|own|like"
    r"|hate|alone|twice|again|always|long|get|become)"
)
DENIES_OR_LIMITS = re.compile(
    r"\d|\b(?:(?:un|im|dis|mis|non)(?!til|der|agin|cover|patch)[a-z]{4}|in(?:cor|acc|con|fea|val)"
    r"|false|wrong|lie|myth|doubt|deny|denie|rule"
    r"|give up|gave up|abandon|cancel|dream|forg[eo]t about"
    r"|error|why|how|who|whom|whose|want|wish|hope|avoid|skip|fail|refus|absent|away|far|near|close|born|birth|bur[iy]"
    r"|other|else|only|second|third|twice|again|always|whole|entire|long|almost|north|south|east|west|beyond|out\b"
    r"|walk|foot|horse|train|ship|boat|car\b|driv|young|old|age|child|today|tomorrow|yesterday|ago|later|earlier)"
)
_BUILDINGS = SITES | word_set("hotel inn restaurant cafe office airport station museum school university")
_NOT_GOING = {"plan", "send", "remote", "birth", "burial", "meet", "death", "leave"}
_UNITS = re.compile("year|month|week|day|hour|decade|season")
_EVERYDAY_ZIPF = 3.2
_OBJECT_WORDS = ("a", "an", "the", "some", "any", "his", "her")


def doings(words: Sequence[QuestionWord]) -> list[QuestionWord]:
    """A verb after the person, and its object, up to "in" or "at": did he write a poem in Kanazawa."""
    start = next((at + 1 for at, word in enumerate(words) if word.role in ("person", "he")), len(words))
    said = list(takewhile(lambda word: word.role not in ("at", "date"), words[start:]))
    said = list(dropwhile(lambda word: word.role == "filler" and word.text not in _TAKE_AN_OBJECT, said))
    if not said or any(word.role != "unknown" and word.text not in _OBJECT_WORDS for word in said[1:]):
        return []
    verb = verb_of(said[0].text.split()[0])
    is_on_the_spot = not verb or verb.sense in ("act", "visit", "other") or said[0].text in _TAKE_AN_OBJECT
    is_plain = all(word.text.islower() and not _NOT_A_DOING.search(word.text) for word in said)
    # In "was his mother in Pella" and "Alexander's army", the noun is someone else.
    is_possessed = words[start - 1].text.lower() in ("his", "her") or said[0].start > words[start - 1].end + 1
    fits = said[0].role in ("unknown", "eat", "deed") or said[0].text in _TAKE_AN_OBJECT
    is_acting = any(_ACTS.fullmatch(word.text) for word in words) or said[0].text.split()[0].endswith("ing")
    is_said = fits and is_acting and is_on_the_spot and is_plain and not is_possessed
    return [word for word in said if word.role == "unknown"] if is_said else []


def claim(words: Sequence[QuestionWord], first: int, last: int) -> range:
    """The words that a yes would vouch for, given where the first name and the last are."""
    # A new sentence or clause after the last name: "..., do you reckon?"
    ends = (at for at in range(last + 1, len(words)) if words[at].start > words[at - 1].end + 1)
    return range(first, next(ends, len(words)))


def is_building(words: Sequence[QuestionWord], at: int) -> bool:
    """The hotel of "at a hotel in Paris"."""
    following = [word.role for word in words[at + 1 : at + 3]]
    return following == ["at", "place"] and words[at].text in _BUILDINGS


def is_harmless(words: Sequence[QuestionWord], at: int) -> bool:
    """Everyday words that bring in no other subject, no intention and no denial."""
    word, tokens = words[at], words[at].text.lower().split()
    before, after = words[at - 1] if at else None, words[at + 1 : at + 3]
    owns = before and (
        before.text.lower() in ("his", "her", "their")
        or (before.role == "person" and word.start > before.end + 1)
    )
    is_owned = [each.text if each.role == "filler" else each.role for each in after] in (
        ["of", "person"],
        ["of", "he"],
    )
    is_about = [each.text if each.role == "filler" else each.role for each in after] in (
        ["of", "place"],
        ["about", "place"],
    )
    # "A year after Tyre" is another time.
    is_offset = any(each.role in ("before", "after") for each in after[:1]) and _UNITS.search(word.text)
    senses = {verb.sense for token in tokens if (verb := verb_of(token))}
    return (
        any(each.role in ("person", "he", "they", "or") for each in words)
        and (word.text.islower() or (not at and word.text[1:].islower()))
        and not (
            owns
            or is_owned
            or is_about
            or is_offset
            or senses & _NOT_GOING
            or DENIES_OR_LIMITS.search(word.text.lower())
        )
        and not (KIN | PARTIES | TITLES).intersection(tokens)
        and all(word_zipf(token) >= _EVERYDAY_ZIPF or token.endswith(("ed", "ing")) for token in tokens)
    )
