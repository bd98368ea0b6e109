"""People's names in Japanese: those with which a biography opens, their short forms, and namesakes."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from michiyomi.model.journey.extract.language import Namer, Naming
from michiyomi.model.journey.journey import Person
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.text import Document
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.spelling import standardised

LETTER = f"[{KANJI}{KATAKANA}・＝]"
TITLE = (
    "(?:大王|大帝|内?親王|女王|天皇|上皇|法皇|禅師|和尚|王|帝|氏|公|卿|翁|さん|君|くん|先生|船長|提督|将軍|法師|上人"
    "|自身|自ら|本人|ら|たち|達){0,2}"
)
EPITHET = lazy_regex(f"(?<=..)(?:[0-9０-９]{{1,2}}世)?{TITLE}$")

# A biography opens with the name, and then the reading and the dates in brackets.
_SECOND_NAME = f"(?:[/／][{KANJI}{KATAKANA} ]{{2,15}})?"
_DATED_OPENING = lazy_regex(
    f"^([{KANJI}{KATAKANA}・＝ 0-9の]{{2,30}}){_SECOND_NAME}[(（][^。]{{0,150}}?(?:年[^。]{{0,60}}?[-–〜~－]"
    f"|生没年)",
    re.MULTILINE,
)
_UNDATED_OPENING = lazy_regex(
    f"^((?:(?![はが])[{KANJI}{KATAKANA}ぁ-ん・＝ 0-9]){{2,30}}){_SECOND_NAME}"
    "[(（][^。]{2,150}?[)）] ?は[^。]{0,120}?"
    "(?:[家者人僧将士師官臣侶帝王妃女工優子]|女性|人物|大名|天皇|[皇貴王豪]族|公卿|城主|藩主|俳優|選手)(?:である|であった)?。",
    re.MULTILINE,
)
# A surname and a given name are parted by a space, in the name and in its reading.
_SPACED_OPENING = lazy_regex(
    f"^([{KANJI}ノヶ]{{1,5}} [{KANJI}{KATAKANA}ぁ-ん]{{1,7}}) ?{_SECOND_NAME}[(（][ぁ-んー]+ [ぁ-ん]",
    re.MULTILINE,
)
_OTHER_NAME = lazy_regex(
    f"(?:[幼本実初旧法俗別]名|[幼通別]称|[雅俳道]号|法?諱)[はを]?、?「?([{KANJI}{KATAKANA}]{{2,8}})"
)
_GRANDPARENTS = ("祖父", "祖母", "おじいちゃん", "おばあちゃん", "じいちゃん", "ばあちゃん")
_AN_ELDER = "[曽曾高]?祖[父母]|[伯叔][父母]|(?:ひい|お)?(?:じい|ばあ)(?:ちゃん|さん|ば)?"
_REGNAL = lazy_regex("[0-9０-９一二三四五六七八九十]{1,3}世")
_TWO_KATAKANA = lazy_regex(f"[{KATAKANA}]{{2}}")
_OPENING, _LEAD, _LEAST_USES = 300, 1000, 2


def _start(text: str) -> str:
    return text[:_OPENING].replace("\u3000", " ")


def opening_names(text: str, title: str = "") -> list[str]:
    """The subject's name; none if `text` is no biography."""
    openings = (each.search(_start(text)) for each in (_DATED_OPENING, _UNDATED_OPENING, _SPACED_OPENING))
    opening = next(filter(None, openings), None)
    return [opening[1].replace(" ", "")] if opening else []


def _uses(name: str, text: str) -> int:
    return len(
        re.findall(f"{re.escape(name)}(?<!{LETTER}.{{{len(name)}}}){TITLE}(?:一行)?[はがのもを]", text)
    )


def _parts(name: str) -> list[str]:
    """Where nothing parts a name in kanji, every way to cut it in two."""
    parts = re.split(f"[・＝= ]|(?<=[{KANJI}])(?=[ぁ-ん]{{2,}}$|[ァ-ヶ]{{2,3}}$)|の[方前]$", name)
    if len(parts) == 1 and re.fullmatch(f"[{KANJI}]{{3,7}}", name):
        return [part for cut in range(1, len(name)) for part in (name[:cut], name[cut:])]
    return parts


def _as_a_relative(name: str, text: str) -> list[str]:
    """祖母のサト is 祖母 from then on, or ばあちゃん."""
    if not (said := re.search(f"({_AN_ELDER})[・、の（( ]?{' ?'.join(map(re.escape, name))}", _start(text))):
        return []
    fondly = (
        ("おじいちゃん", "じいちゃん") if re.search("父|じい", said[1]) else ("おばあちゃん", "ばあちゃん")
    )
    return [each for each in (said[1], *fondly * (said[1] in _GRANDPARENTS)) if each in text]


def _used_alone(name: str, text: str) -> Iterator[str]:
    """A short text may give a part of the name only once, and before any word."""
    rest = re.sub(" ?".join(map(re.escape, name)), "", text.replace("　", " "))
    for part in (*_parts(name), *re.findall(f"(?<=[ぁ-ん]{{2}}){LETTER}{{2,}}$", name)):
        is_a_word = len(part) > 1 and part in rest
        if is_a_word and re.search(f"(?<!{LETTER}){re.escape(part)}{TITLE}(?!{LETTER})", rest):
            yield part


def short_names(name: str, texts: Sequence[str]) -> list[str]:
    """The surname, the given name or a name that a life opens with, whichever stands alone."""
    core, text, plain = EPITHET.sub("", name, count=1), "\n".join(texts), standardised(name).text
    opened = (each for life in texts for each in opening_names(life) if standardised(each).text == plain)
    spellings = dict.fromkeys((name, plain, *opened))
    parts = [*_parts(core), *(part for each in spellings if each != name for part in (each, *_parts(each)))]
    if len(name) - len(core) == 1:
        # What looks like a title may end the given name: 足利尊氏.
        parts.append(name[-2:])
    uses = {part: _uses(part, text) for part in parts if len(part) > 1}
    most = max(uses.values(), default=0)
    used = (part for part, count in uses.items() if count and (count * 3 >= most or core.endswith(part)))
    short = [core.replace(" ", ""), *used]
    short += (each for each in spellings if each in text)
    if len(texts) == 1 and not opening_names(text):
        short += (*_as_a_relative(name, text), *_used_alone(core, text))
    for life in (each for each in texts if {*opening_names(each)} & {name.replace(" ", ""), *spellings}):
        others = _OTHER_NAME.findall(life, 0, _LEAD)
        short += (other for other in others if _uses(other, life) >= _LEAST_USES)
    return [each for each in dict.fromkeys(short) if each != name]


def _people_by_name(document: Document, people: Sequence[Person]) -> dict[str, Person]:
    named = [(name, person) for person in people for name in person.names]
    named += [(name.replace(" ", ""), person) for name, person in named if is_unspaced(name)]
    # An article's opening puts a space between the surname and the given name.
    named += [
        (spaced, person)
        for name, person in named
        for cut in range(1, len(name))
        if is_unspaced(name) and (spaced := f"{name[:cut]} {name[cut:]}") in _start(document.original)
    ]
    opening = document.title + _start(document.original).replace(" ", "")
    short = dict.fromkeys(
        (part, person)
        for name, person in named
        if is_unspaced(name) and (name in opening or name in document.original)
        for part in short_names(name, [document.original])
    )
    # A surname that two of them share names neither.
    sharers = Counter(part for part, _ in short)
    return {part: person for part, person in short if sharers[part] == 1} | dict(reversed(named))


def namer(document: Document, people: Sequence[Person]) -> Namer:
    whose = _people_by_name(document, people)
    names = "|".join(map(re.escape, sorted(whose, key=len, reverse=True)))
    pattern = re.compile(f"({names})({_REGNAL.pattern}|[家氏朝](?![はが臣来]))?")
    # But a newspaper that writes 相良義人氏 means the man by 相良氏 too.
    opening = _start(document.original).replace(" ", "")
    addressed = {each.name for each in people if len(each.name) > 2 and f"{each.name}氏" in opening}

    def find(text: str) -> list[Naming]:
        found = []
        for match in pattern.finditer(text):
            (start, end), person = match.span(), whose[match[1]]
            if not any(map(_TWO_KATAKANA.fullmatch, (text[start - 1 : start + 1], text[end - 1 : end + 1]))):
                # Another regnal number makes a namesake, and 家 or 氏 the whole family.
                is_other = match[2] and ("世" not in match[2] or any(map(_REGNAL.search, person.names)))
                is_other = is_other and not (match[2] == "氏" and person.name in addressed)
                found.append(Naming(start, end, "" if is_other else person.name, match[1] == person.name))
        return found

    return find
