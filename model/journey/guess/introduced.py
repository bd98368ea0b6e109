"""Whom a short text is about: an obituary, a profile, a timeline, a family's story or a blog.

Such a text may name its subject once, and never as the subject of a verb, or be about its nameless writer.
So each run of words near its start is scored by a log-linear model, beside the writer and nobody.
``assets/scripts/fit_subject.py`` fits it.
"""

import json
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from michiyomi.assets import ASSETS
from michiyomi.model.journey.extract.english.names import PARTICLES, TITLES
from michiyomi.model.journey.extract.language import language_of
from michiyomi.model.journey.journey import NARRATORS
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.senses import not_places
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI
from michiyomi.model.text.tokens import tokenize

WEIGHTS = ASSETS / "tagger" / "subject.json"
NOBODY = ""
_OPENING = {"en": 600, "ja": 260}
_MOST_WORDS, _LONGEST_NAME = 6, 50
_WORLD = Gazetteer(world=True)

_NICKNAME = lazy_regex(r"""["“(][A-Z][a-z]+["”)]""")
_ENGLISH_WORD = lazy_regex(rf"{_NICKNAME.pattern}|[A-Z]\.|['’]s\b|\w+(?:(?:-|['’](?!s\b))\w+)*|\n|\S")
_IN_A_NAME = lazy_regex(rf"{PARTICLES}|of|,|{_NICKNAME.pattern}")
_SCRIPT = lazy_regex(rf"([{KANJI}])|([ァ-ヶー])|([ぁ-ん])|(\d)|([A-ZÀ-Þ])|([^\W\d])")
_MARKDOWN = lazy_regex(r"(?m)\*\*|^#+ ")
_AN_ENTRY = lazy_regex(r"(?m)^.{0,3}(?:\d|[A-Z][a-z]+\.? \d|明治|大正|昭和|平成|令和)")


class _Word(NamedTuple):
    text: str
    start: int
    end: int
    kind: str
    may_end: bool
    """A name may end with it."""
    may_start: bool


class Choice(NamedTuple):
    name: str
    signs: list[str]


def _size(count: int) -> int:
    return min(count.bit_length(), 8)


def _shape(text: str) -> str:
    """`山田 たろう` is k2, a space and h3."""
    marks = _SCRIPT.sub(lambda letter: "kKhdAa"[(letter.lastindex or 1) - 1], text)
    return "".join(f"{mark}{min(len([*run]), 4) * (mark in 'kh') or ''}" for mark, run in groupby(marks))


def _english_words(text: str, opening: str) -> Iterator[_Word]:
    for found in _ENGLISH_WORD.finditer(opening):
        word = found[0]
        kind, is_capital = _shape(word), word[0].isupper()
        if is_capital:
            marks = {
                " title": word.lower() in TITLES,
                " name": name_key(word) in not_places("people"),
                " everyday": _WORLD.is_everyday(word),
                " also small": f" {word.lower()} " in text,
            }
            kind += "".join(mark for mark, holds in marks.items() if holds)
        yield _Word(word, *found.span(), kind, is_capital and len(word) > 1, is_capital)


def _japanese_words(opening: str) -> Iterator[_Word]:
    """With the spaces between them. The dictionary cuts a rare name anywhere, and takes kana for grammar."""
    end = 0
    for token in (each for each in tokenize(opening) if not each.text.isspace()):
        if gap := opening[end : token.start]:
            mark = "\n" if "\n" in gap else " "
            yield _Word(mark, end, token.start, mark, False, False)
        end, is_a_word = token.end, token.text.isalpha()
        kind = f"{token.tag} {bool(token.reading)}"
        yield _Word(
            token.text, token.start, end, kind, is_a_word, is_a_word and not token.tag.startswith("助")
        )


def _name(words: Sequence[_Word], text: str, is_japanese: bool) -> str:
    """As it is usually written: SMITH, John "Jack" is John Smith."""
    written = text[words[0].start : words[-1].end]
    if is_japanese:
        return "".join(written.split())
    surname, _, given = _NICKNAME.sub("", written).partition(",")
    parts = f"{given} {surname}".split()
    return " ".join(each.title() if each.isupper() and each.strip("IVX") else each for each in parts)


def _runs(words: Sequence[_Word], is_japanese: bool) -> Iterator[tuple[int, int]]:
    for first in (at for at, word in enumerate(words) if word.may_start):
        for last, word in enumerate(words[first : first + _MOST_WORDS], first):
            if word.may_end:
                yield first, last + 1
            elif not (word.text in "・＝ " if is_japanese else _IN_A_NAME.fullmatch(word.text)):
                break


def _around(words: Sequence[_Word], first: int, end: int) -> Iterator[str]:
    edge = [_Word("\n", 0, 0, "\n", False, False)] * 3
    sides = {"before": [*words[:first][::-1][:3], *edge], "after": [*words[end : end + 3], *edge]}
    for side, near in sides.items():
        texts = [_shape(each.text) if each.text[0].isdigit() else each.text.lower() for each in near[:3]]
        yield from (f"{side} {texts[0]}", f"{side} {texts[0]} {texts[1]}", f"{side} a {near[0].kind}")
        yield from (f"{side} a {near[0].kind} {near[1].kind}", *(f"soon {side} {each}" for each in texts[1:]))
    yield f"between {sides['before'][0].kind} {sides['after'][0].kind}"


def _signs(words: Sequence[_Word], first: int, end: int, text: str, name: str) -> Iterator[str]:
    run = words[first:end]
    written, rest = text[run[0].start : run[-1].end], text[run[-1].end :]
    line, place = min(text.count("\n", 0, run[0].start), 4), _WORLD.named(name)
    yield from (f"shape {_shape(written)}", f"kinds {[each.kind for each in run]}", f"words {len(run)}")
    yield from (f"line {line}", f"at {_size(run[0].start)}", f"place {place and round(place.confidence, 1)}")
    yield f"again {_size(text.count(written) - 1)} {len(run) > 1}"
    for side, word in (("first", run[0]), ("last", run[-1])):
        alone = rest.count(word.text) + rest.count(word.text.title()) * word.text.isupper()
        yield from (f"{side} {word.text.lower()}", f"{side} a {word.kind}")
        yield f"{side} again {_size(alone)} {min(len(word.text), 2)} {len(run) > 1}"
    yield from (f"holds {each}" for word in run[1:-1] for each in (word.text.lower(), word.kind))
    yield from _around(words, first, end)


def choices(text: str, language: str, travellers: Mapping[str, float]) -> list[Choice]:
    """`travellers` scores the names that are the subjects of its verbs."""
    text = "\n".join(filter(None, map(str.strip, _MARKDOWN.sub("", text).splitlines())))
    is_japanese, opening = language == "ja", text[: _OPENING[language]]
    words = list(_japanese_words(opening) if is_japanese else _english_words(text, opening))
    best = max(travellers, key=travellers.__getitem__, default="\0")
    strength = _size(round(travellers.get(best, 0) ** 2))
    pronouns = Counter(each.lastgroup for each in language_of(language).pronouns.finditer(text))
    i, other = _size(pronouns["i"]), _size(pronouns["he"] + pronouns["she"])
    whole = [
        *("", f"pronouns {i} {other}", f"I {i}", f"others {other}", f"best {strength}"),
        *(f"writer leads {best in NARRATORS.values()}", f"entries {_size(len(_AN_ENTRY.findall(text)))}"),
        *(f"opens {each.text.lower()}" for each in words[:3]),
        *dict.fromkeys(
            each.text.lower() for each in words if not each.text[0].isdigit() and each.text[0] != "="
        ),
    ]
    found = [Choice(name, [f"{name}: {each}" for each in whole]) for name in (NOBODY, NARRATORS[language])]
    seen: set[str] = set()
    for first, end in _runs(words, is_japanese):
        if 1 < len(name := _name(words[first:end], text, is_japanese)) <= _LONGEST_NAME:
            signs = [*_signs(words, first, end, text, name), f"new {name not in seen}"]
            signs.append(f"travels {strength} {name == best} {name.endswith(best)} {name.startswith(best)}")
            found.append(Choice(name, signs))
            seen.add(name)
    return found


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def likeliest(found: Sequence[Choice], weights: Mapping[str, float]) -> str:
    scores = [sum(weights.get(sign, 0) for sign in each.signs) for each in found]
    most, chances = max(scores), dict.fromkeys((each.name for each in found), 0.0)
    for each, score in zip(found, scores, strict=True):
        chances[each.name] += math.exp(score - most)
    # The ways of cutting one name share their chances, so it is first asked whether the text names anyone.
    nameless = chances.keys() & {NOBODY, *NARRATORS.values()}
    is_named = 2 * sum(map(chances.__getitem__, nameless)) < sum(chances.values())
    return max((each for each in chances if (each not in nameless) == is_named), key=chances.__getitem__)


def subject_of(text: str, language: str, travellers: Mapping[str, float]) -> str:
    """A name, the narrator's, or NOBODY."""
    # A list of dated lines is someone's, though no verb in it has a subject.
    is_someones = not travellers and len(_AN_ENTRY.findall(text)) > 1
    return likeliest(choices(text, language, travellers)[is_someones:], _weights()[language])
