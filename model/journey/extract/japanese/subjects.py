"""Who acts in each clause. Japanese seldom says, so the tagger is told whom the text last put forward."""

import re
from collections.abc import Iterator, Sequence

from michiyomi.model.journey.extract.language import Features
from michiyomi.model.text.script import KANJI, KATAKANA

_SELF = ("w:<person>", "w:<own pronoun>", "w:自身", "w:本人", "w:自ら")
_ANOTHER = ("w:<someone>", "w:<other pronoun>")
_KIN_OR_RANK = re.compile(
    "w:.*(?:[父母兄弟姉妹妻夫子男女孫甥姪娘姫帝皇王院宮公卿殿局臣師僧使将主ら]|たち|[正側]室|親|祖|后|妃|者)"
)
_A_GROUP = re.compile("w:.*(?:[軍勢方氏家藩隊団衆族門党府廷側]|一行)")
_ONE_KANJI, _FOREIGN = re.compile(f"w:[{KANJI}]"), re.compile(f"w:[{KATAKANA}・＝]{{3,}}")
_MARKERS = {"w:は": "p:助詞,係", "w:も": "p:助詞,係", "w:が": "p:助詞,格"}
_OPENS, _CLOSES = ("w:（", "w:("), ("w:）", "w:)")
_PEOPLE = ("self", "name", "kin", "odd")
_LONGEST_PHRASE = 6


def _tag(token: Features) -> str:
    return token[3] if len(token) > 3 and token[3][:2] == "p:" else ""


def _is_noun(token: Features) -> bool:
    return _tag(token).startswith(("p:名詞", "p:接頭詞")) or token[0] in _SELF + _ANOTHER


def _kind(before: Sequence[Features]) -> str:
    """Of the phrase that ends `before`. Empty for には, では and a date, which are no subjects."""
    phrase: list[Features] = []
    for token in reversed(before[-_LONGEST_PHRASE:]):
        # A name that the dictionary lacks falls apart into single kanji of any part of speech.
        if not (_is_noun(token) or (_ONE_KANJI.match(token[0]) and len(token[0]) <= len("w:承る"))):
            break
        phrase.append(token)
    if not phrase or _tag(phrase[0]).startswith("p:名詞,副詞可能"):
        return "self" if phrase and phrase[0][0] in _SELF else ""
    head = phrase[0][0]
    if any(token[0] in _SELF for token in phrase[:2]):
        return "self"
    if _A_GROUP.fullmatch(head) and "人名" not in _tag(phrase[0]):
        return "group"
    if any("人名" in _tag(token) or token[0] in _ANOTHER for token in phrase[:3]):
        return "name"
    if _KIN_OR_RANK.fullmatch(head):
        return "kin"
    is_broken = len(phrase) > 1 and all(_ONE_KANJI.fullmatch(token[0]) for token in phrase[:2])
    is_unknown = "固有" in _tag(phrase[0]) or _FOREIGN.fullmatch(head)
    return "odd" if is_broken or is_unknown else "thing"


def _subjects(sentence: Sequence[Features]) -> dict[int, str]:
    """By the position of its particle, each subject outside brackets, such as "nameは"."""
    found, outside, depth = {}, list[Features](), 0
    for at, token in enumerate(sentence):
        depth += token[0] in _OPENS
        if not depth:
            if _tag(token).startswith(_MARKERS.get(token[0], "-")) and (kind := _kind(outside)):
                found[at] = kind + token[0][2:]
            outside.append(token)
        depth -= bool(depth) and token[0] in _CLOSES
    return found


def _ends_a_clause(token: Features, following: Features) -> bool:
    """が reaches no further than と, ば or が, or than the noun that its clause describes."""
    is_finite = _tag(token).startswith(("p:動詞", "p:助動詞")) and _tag(token).endswith("基本形")
    joins = _tag(token).startswith("p:助詞,接続") and token[0] != "w:て"
    return joins or (is_finite and _is_noun(following))


def roles(paragraph: Sequence[Sequence[Features]]) -> Iterator[list[Features]]:
    """For each word, the subject of its clause and the topic of its sentence, or the one carried to it."""
    carried = "none"
    for sentence in paragraph:
        subjects = _subjects(sentence)
        people = [each for each in subjects.values() if each[:-1] in _PEOPLE]
        topics = [each for each in people if each[-1] != "が"]
        topic = f"k:{topics[0][:-1]}" if topics else f"k:after {carried}"
        said: list[Features] = []
        outer = inner = ""
        for at, (token, following) in enumerate(zip(sentence, [*sentence[1:], ("",)], strict=True)):
            subject = subjects.get(at, "")
            if subject.endswith("が"):
                inner = subject
            elif subject and (subject[:-1] != "thing" or not outer):
                outer, inner = subject, ""
            said.append((f"j:{inner or outer}", topic))
            if inner and _ends_a_clause(token, following):
                inner = ""
        carried = topics[-1][:-1] if topics else people[-1] if people else carried
        yield said
