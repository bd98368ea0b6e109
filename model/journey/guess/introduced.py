"""The person whom a short text introduces: an obituary, a profile, a timeline or a family's story.

Such a text names its subject once, near its start, and may never make the name the subject of a verb.
"""

import re
from typing import NamedTuple

from michiyomi.model.journey.extract.english.names import OPENS_A_SENTENCE, PARTICLES, TITLES, WORD
from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.match import DOUBTFUL
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.senses import not_places
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.tokens import tokenize

_OPENING, _HEADING_LINES = 450, 3
_WORLD = Gazetteer(world=True)

_PART = rf"(?:{WORD}|[A-Z][a-z][A-Z][a-z]+|[A-ZÀ-Þ][A-ZÀ-Þ'’-]{{2,}}\b)"
_NICKNAME = lazy_regex(rf' ["“(]{WORD}["”)]')
_RUN = lazy_regex(
    rf"(?<![\w'’-])(?:{_PART}\. )?{_PART}"
    rf"(?:(?:{_NICKNAME.pattern})? (?:[A-Z]\. |(?:{PARTICLES}) ){{0,2}}{_PART}(?![\w-])){{0,5}}"
)
_SURNAME_FIRST = lazy_regex(rf"([A-ZÀ-Þ][A-ZÀ-Þ'’-]{{2,}}), ((?:{WORD} ){{1,3}}) ?[(\[]")
_NO_ONE = lazy_regex(
    r"(?i)\b(?:university|college|school|institute|academy|hospital|church|museum|gallery|society|company"
    r"|county|street|road|regiment|regt|army|navy|yacht|hall|club|group|bank|award|prize|war|director"
    r"|officer|chair|speaker)\b"
)
_A_RELATIVE = lazy_regex(
    r"(?i)\b(?:my|our) (?:[\w-]+ ){0,3}?[\w-]*(?:father|mother|grandpa|grandma|grand?dad|uncle|aunt|ancestor)"
    r",? (?:was )?$"
)
_A_LABEL = lazy_regex(r"(?:[Nn]ame:?|says|Remembering|[Mm]emory of|[Ll]ife of) $")
_NOT_A_SUBJECT = lazy_regex(r"\b(?:[Tt]he|[Aa]n?|[Ii]n|[Aa]t|[Tt]o|[Ff]rom|near|by|with|and) $")
_TOLD_OF = lazy_regex(
    r"(?: Jr\.|,? [A-Z]{2,4}\b)*(?: \([^()]*\))?(?:, (?:aged? )?\d{2,3},| \([^()]{0,40}\d{4}"
    r"|,? (?:who )?(?:was born|is|was an?|died|has died|passed|grew up|joined|has been)\b)"
)
_HE_OR_SHE = lazy_regex(r"\b(?:He|She) ")
_ENDS_A_HEADING = lazy_regex(r"\s*(?:\n|[=:,(|–—]|- )")

_JAPANESE_NAME = (
    rf"(?P<name>[{KANJI}]{{1,4}}[ 　](?:[{KANJI}]{{1,3}}|[ぁ-ん{KATAKANA}]{{2,4}})(?![{KANJI}ぁ-ん])"
    rf"|[{KANJI}]{{1,3}}[ァ-ヶー]{{2,4}}|[{KANJI}]{{2,6}}|[{KATAKANA}・＝]{{2,30}})"
)
_LABELS = "略?年[譜表]|略歴|経歴|記念館|死去"
_JAPANESE_FORMS = [
    lazy_regex(form.replace("§", f"(?<![{KANJI}ァ-ヶー]){_JAPANESE_NAME}"))
    for form in (
        "氏[ 　]*名[ 　:：\t]+§",
        "§(?:さん|氏)?(?:[ 　]?[（(]|[ 　])[ぁ-んー]{2,}[・ 　-][ぁ-んー]{2,}",
        "§(?:さん|氏)?[ 　]?[（(][^（()）]{0,40}?(?:[0-9０-９]{4}[^（()）]{0,12}[-–－〜～~―]|[ぁ-ん]{4})",
        "§[ 　]+[A-Z][a-z]+,? [A-Z]",
        f"§(?:さん|氏|先生|翁)?[ 　]*(?:{_LABELS}|プロフィール|の生涯|の一生|について)",
    )
]
_A_JAPANESE_RELATIVE = lazy_regex(
    rf"(?:曽?祖父|曽?祖母|曾祖[父母]|亡?[父母])[・、の]{_JAPANESE_NAME}(?=[はがの（(、])"
)
_IN_A_JAPANESE_HEADING = lazy_regex(f"(?<![{KANJI}ァ-ヶー]){_JAPANESE_NAME}(?:さん|氏)?(?=[」』\n=（(]|は)")
_A_TIME = lazy_regex(r"\d(?:[年月日]の)?$")
_A_JAPANESE_LABEL = lazy_regex(f"(?:{_LABELS}|氏|先生)$")


class Introduced(NamedTuple):
    name: str
    is_a_relative: bool = False
    """Of the writer, so that "I" is not the subject."""
    is_only_a_heading: bool = False
    """Such a name may be the author's."""


def _is_a_place(name: str) -> bool:
    match = _WORLD.named(name)
    return bool(match and match.confidence > DOUBTFUL)


def _is_uncommon(word: str) -> bool:
    return name_key(word) in not_places("people") or not _WORLD.is_everyday(word)


def _is_a_title(word: str) -> bool:
    return word.lower().rstrip(".") in TITLES


def _english(run: re.Match[str]) -> Introduced | None:
    text, words = run.string, _NICKNAME.sub("", run[0]).split()
    before, is_titled = text[: run.start()], False
    while len(words) > 1 and (words[0][-1] == "." or _is_a_title(words[0]) or OPENS_A_SENTENCE(words[0])):
        if OPENS_A_SENTENCE(words[0]) and _is_uncommon(words[0]) and not _is_a_title(words[0]):
            break
        is_titled = _is_a_title(words[0]) and words[0] != "The"
        before += f"{words.pop(0)} "
    words = words[:-1] if words[-1] in ("Jr", "Sr") else words
    name = " ".join(word.title() if word.isupper() else word for word in words).removesuffix("'s")
    if _A_RELATIVE.search(before):
        return Introduced(name, is_a_relative=True)
    if len(words) < 2 or _NO_ONE.search(name) or _NOT_A_SUBJECT.search(before) or _is_a_place(name):
        return None
    if any(f" {word.lower()} " in text for word in words if not word.islower() and len(word) > 2):
        return None
    is_uncommon, rest = any(map(_is_uncommon, words)), text[run.end() :]
    is_used_again = any(re.search(rf"\b{re.escape(word)}\b", rest) for word in name.split())
    if is_titled or _A_LABEL.search(before) or _TOLD_OF.match(rest) or (is_used_again and is_uncommon):
        return Introduced(name)
    is_a_heading = before.strip().count("\n") < _HEADING_LINES and _ENDS_A_HEADING.match(rest)
    return Introduced(name, is_only_a_heading=True) if is_a_heading and is_uncommon else None


def in_english(text: str) -> Introduced | None:
    if turned := _SURNAME_FIRST.match(text.lstrip("= \n")):
        return Introduced(f"{turned[2]}{turned[1].title()}")
    runs = (run for run in _RUN.finditer(text) if run.start() < _OPENING)
    found = list(filter(None, map(_english, runs)))
    is_in_prose = bool(_HE_OR_SHE.search(text))
    return min(found, key=lambda each: each.is_only_a_heading and is_in_prose, default=None)


def _is_japanese_name(name: str, is_announced: bool) -> bool:
    """The dictionary takes many surnames for places, and cuts rare given names into single kanji."""
    tokens = [token for token in tokenize(name) if not token.lemma.isspace()]
    is_a_word = len(tokens) == 1 and bool(tokens[0].reading) and "固有" not in tokens[0].tag
    if is_a_word or _is_a_place(name):
        return False
    return is_announced or any("人名" in token.tag for token in tokens)


def in_japanese(text: str) -> Introduced | None:
    opening = text[: _OPENING // 2]
    announced = sorted(
        (found for form in _JAPANESE_FORMS for found in form.finditer(opening)), key=re.Match.start
    )
    heading = "".join(opening.lstrip().splitlines(keepends=True)[:_HEADING_LINES])
    for found, is_announced in (
        *((each, True) for each in (*announced, *_A_JAPANESE_RELATIVE.finditer(opening))),
        *((each, False) for each in _IN_A_JAPANESE_HEADING.finditer(heading)),
    ):
        name = _A_JAPANESE_LABEL.sub("", "".join(found["name"].split())).strip("・")
        follows_a_time = not is_announced and _A_TIME.search(found.string, 0, found.start())
        if len(name) > 1 and not follows_a_time and _is_japanese_name(name, is_announced):
            return Introduced(name, found.re.pattern == _A_JAPANESE_RELATIVE.pattern)
    return None
