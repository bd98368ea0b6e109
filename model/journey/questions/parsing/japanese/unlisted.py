"""What can be made of Japanese words that no table lists."""

import re
from collections.abc import Sequence

from michiyomi.model.journey.questions.parsing.japanese import vocabulary
from michiyomi.model.journey.questions.parsing.roles import NAMES, QuestionWord
from michiyomi.model.text.tokens import tokenize

CHANGES_THE_QUESTION = re.compile(
    "なぜ|何|なん|どう|どの|どれ|いか|ずっと|常に|つねに|いつも|ふたたび|再|また|二度|もう一度|まず|全く|まったく|あまり"
    "|決して|しばしば|たびたび|度々|よく|ただ|終始|始終|長|危うく|あやうく|未だ|いまだ"
)
DENIES_OR_LIMITS = re.compile(
    "[無不非否未嘘誤違難疑誰歩船車馬東西南北近遠他別外昨今明翌歳幼若晩]"
    "|やめ|止|辞|断念|諦|避|忘|懐|憧|噂|夢"
    "|うそ|デマ|おかし|怪し|矛盾|だめ|ダメ|むり|ムリ|厳し|きびし|だれ"
)
_ENDS_A_CLAIM = re.compile(
    "(?:と|という|っていう|とは|って|の|こと|事|なんて|か|かどうか|可能性|説|話|記録|記述|証拠|\\?|。)$"
)
_BUILDING = re.compile("(?:景色|風景|ホテル|レストラン|カフェ|空港|[駅店屋家宅宿寺社館校港城]|大学|市内)$")
_ENDS_A_VERB = re.compile("[ただるうくすつむ]$")
_EVERYDAY = (
    "名詞,一般",
    "名詞,サ変",
    "名詞,形容動詞",
    "名詞,接尾,一般",
    "名詞,接尾,サ変",
    "名詞,非自立",
    "動詞,自立",
    "動詞,非自立",
    "形容詞",
    "連体詞",
    "接続詞",
    "接頭詞,名詞",
    "助詞,接続助詞",
    "助詞,並立助詞",
    "助詞,終助詞",
)
_NOT_HIS_GOING = (
    (vocabulary.INTENDING - {"考える", "思う"})
    | vocabulary.PURPOSES
    | vocabulary.BEING_BORN
    | vocabulary.BEING_TAKEN
    | vocabulary.BEING_KILLED
    | vocabulary.MEETING
    | (vocabulary.NOT_BEING_THERE - {"評価", "紹介"})
)
_SOMETHING_ELSE = vocabulary.INTENDING | vocabulary.NOT_BEING_THERE | vocabulary.SAYING


def _is_doing(word: QuestionWord, following: QuestionWord | None) -> bool:
    tokens = tokenize(word.text + (following.text if following else ""))
    own = [token for token in tokens if token.start < len(word.text)]
    if any(t.lemma in _SOMETHING_ELSE or CHANGES_THE_QUESTION.match(t.text) or t.text == "誰" for t in own):
        return False
    if not all(
        t.tag.startswith(("名詞,一般", "名詞,サ変", "動詞,自立", "接頭詞,名詞", "名詞,接尾,一般"))
        for t in own
    ):
        return False
    is_followed_by_a_verb = tokens[-1].lemma in ("する", "できる")
    return (
        own[-1].tag.startswith("動詞")
        or is_followed_by_a_verb
        or (following is not None and following.text in ("を", "に", "の"))
    )


def doings(words: Sequence[QuestionWord]) -> list[QuestionWord]:
    """The verbs and their objects: 金沢で句を詠んだか."""
    named = [at for at, word in enumerate(words) if word.role in NAMES]
    # The setting comes before the deed, and a noun before that may be someone else's: 芭蕉の墓を.
    first = next((at for at, word in enumerate(words) if word.role in ("place", "where")), 0)
    return [
        words[at]
        for at in claim(words, first, max(named, default=0))
        if words[at].role == "unknown" and _is_doing(words[at], next(iter(words[at + 1 :]), None))
    ]


def claim(words: Sequence[QuestionWord], first: int, last: int) -> range:
    """The words that a yes would vouch for: from the first name to where the clause is quoted."""
    ends = (
        at
        for at, word in enumerate(words)
        if at > last + 1 and _ENDS_A_CLAIM.match(word.text) and _ENDS_A_VERB.search(words[at - 1].text)
    )
    return range(first, next(ends, len(words)))


def is_building(words: Sequence[QuestionWord], at: int) -> bool:
    """The ホテル of パリのホテル."""
    is_of_a_place = at > 1 and words[at - 1].text == "の" and words[at - 2].role == "place"
    return is_of_a_place and bool(_BUILDING.search(words[at].text))


def is_harmless(words: Sequence[QuestionWord], at: int) -> bool:
    """Everyday words that bring in no other subject, no intention and no denial."""
    word, following = words[at], words[at + 1 : at + 2]
    tokens = [t for t in tokenize(word.text + "".join(w.text for w in following)) if t.start < len(word.text)]
    is_owned = at > 1 and words[at - 1].text == "の" and words[at - 2].role in ("person", "he", "place")
    # In どこを懐かしんだ, the place is only thought of.
    is_thought = at > 1 and words[at - 1].text == "を" and words[at - 2].role == "where"
    is_subject = any(w.role == "subject" for w in following) and any(w.role in NAMES for w in words[at:])
    return not (is_owned or is_thought or is_subject or DENIES_OR_LIMITS.search(word.text)) and all(
        token.reading
        and token.tag.startswith(_EVERYDAY)
        and token.lemma not in _NOT_HIS_GOING
        and not CHANGES_THE_QUESTION.match(token.text)
        and not (token.tag.startswith("名詞") and vocabulary.HUMAN.search(token.text))
        for token in tokens
    )
