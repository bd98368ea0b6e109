"""Tell a biography from any other article by its opening, before the slow work."""

import re

from michiyomi.model.journey.extract.cast import plain_title
from michiyomi.model.journey.extract.language import LANGUAGES, language_of
from michiyomi.model.journey.extract.opening import opening_of
from michiyomi.model.text import Document

_OPENING, _SAMPLE = 600, 6000
_OWN_PRONOUN = re.compile(r"\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b")
_ITS = re.compile(r"(?:^|\. )(?:It|Its|They)\b|\bits\b", re.MULTILINE)
_WAS_BORN = re.compile(r"\b(?:was|been) born\b|\(born |, born |\bdied\b")
_A_THING = re.compile(
    r"(?:The |An? |List |History )|[^.]{0,200}? (?:was|is|were|are) (?:an?|the) (?:[\w-]+ ){0,4}?"
    r"(?:war|battle|siege|dynasty|empire|kingdom|state|period|band|company|ship"
    r"|city|town|film|novel|series)\b(?! [a-z]+(?:er|or|ist|an)\b)"
)
_A_PERSON = re.compile(
    "(?:人物|[武名]将|大名|藩主|当主|公[卿家]|貴族|[皇王豪華士]族|天皇|皇[子女后]|親王|[女男]性|官[人吏僚]|[歌俳詩文軍商茶]人|[僧尼]侶?|[正側]室"
    "|[作画術治業想楽道書踊論育芸刻]家|[学医役記]者|[武藩志力棋]士|[絵医仏]師|[俳女声]優|[選歌]手|監督|旗本|[幕家重]臣|御家人|将軍|執権|[妻娘妃])"
    "(?:の一人|の1人)?(?: ?[(（][^()（）]*[)）])?(?:である|であった|だった)?。"
)
_A_JAPANESE_THING = re.compile(
    "(?:戦い|戦争|[内反戦]乱|事件|時代|王朝|国家|帝国|王国|[会神]社|作品|番組|元号|幕府|政権)(?:である|であった|のこと)?。"
)

_NO_ONES_NAME = re.compile(
    "(?:時代|戦争|の[乱変役]|戦い|[県市町村寺教府]|^[^ ]{1,2}氏|[源平]氏)$(?<!..[村市町教])"
)
_A_LIFE = re.compile(
    r"^\S{1,5}\s\S{1,4}\s?[(（][ぁ-んー]+\s|生没?年[不未]|^=* ?(?:生涯|経歴|略歴) ?=*$", re.MULTILINE
)


def is_biography(document: Document) -> bool:
    if any(claim.kind in ("birth", "death") or claim.person for claim in document.claims):
        return True
    if document.language not in LANGUAGES:
        return False
    opening, head = opening_of(document, language_of(document.language)), document.original[:_OPENING]
    if document.language == "ja":
        first = opening.sentence.text if opening else head[: head.find("。") + 1]
        is_thing = _A_JAPANESE_THING.search(first) or _NO_ONES_NAME.search(plain_title(document))
        is_told = _A_PERSON.search(first) or _A_LIFE.search(document.original, 0, _SAMPLE)
        return not is_thing and bool(is_told or opening)
    sample = document.original[:_SAMPLE]
    pronouns, things = len(_OWN_PRONOUN.findall(sample)), len(_ITS.findall(sample))
    if _A_THING.match(opening.sentence.text if opening else head) and not (
        opening and pronouns > 3 * things + 3
    ):
        return False
    if opening:
        return 2 * pronouns >= things or "born" in opening.sentence.text
    is_named = language_of("en").opening_names(document.original, document.title)
    return bool(is_named and pronouns > things + 1 and _WAS_BORN.search(sample))
