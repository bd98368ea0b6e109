"""When two clauses share something, so that neither may stand alone."""

import re

from michiyomi.model.reading.simplify.sentences.heads import Pair
from michiyomi.model.reading.simplify.sentences.joints import CONTINUING, PARTLY, THEN, UPON
from michiyomi.model.reading.simplify.sentences.skeleton import COMMAS, Tokens, is_noun, subjects
from michiyomi.model.text.tokens import text_of

_HEARSAY = re.compile(
    "と[もは]?(?:い[うわえ]|され|言[うわえ]|伝|考え|思わ|信じ|[見み]ら|推)|.(?:そう[だで]|らし|よう[だで])"
    "|[るたいだ]と(?:する|してい)|だろう|でしょう|あろう|かもしれ|可能性"
)
_SPEECH = re.compile("主張|指摘|説明|批判|推測|述べる|語る|説く|論じる|記す|答える|考える")
_MODAL = re.compile(
    "ならな|なりませ|べ[きし]|た(?:い|かっ)|ください|下さい|[おこそとのぼもよろ]う$|ましょう"
    "|^(?:こと|事|場合|必要|傾向|例|もの)[がもは]"
)
_RESULT = ("ように", "ことに", "ことと", "ので", "のだ")
_CONDITIONS = ("ば", "たら", "なら", "場合", "限り")
_PREFACE = re.compile("(?:[前後上先]述|余談|[言い]うまでも|繰り返し|失礼|すみませ|述べ|かも[し知]れ).{0,6}$")
_CLEFT = re.compile("(?:の|理由|原因|目的|特徴|違い|由来|問題|これ|それ)(?:として)?は|なぜなら|というのも")
_CLEFT_END = re.compile("(?:から|ため|こと|点)(?:だ|で|に).{0,5}$")
_FRONTED = re.compile("[^、]{2,15}(?:でも|には|に|を)、")
_SPEECH_ENDS = re.compile("[かがるたいだうよねなぞ]、と(?![きこもてなり同共])")
"""The end of a quotation that has no marks, and may have begun anywhere."""
_SOURCE = re.compile("によ(?:ると|れば)")
_OCCASION_OR_CAUSE = re.compile("[たい](?:こと|事)もあ(?:り|って)$|[たい]る(?:こと|事)もあって$")


def is_covered(pair: Pair) -> bool:
    """Whether a negation, a hearsay ending or the like, on the later clause, may hold for both."""
    end, later, link = pair.end, pair.later, pair.joint.link
    tail = pair.clauses[pair.at].tail
    if _HEARSAY.search(later.predicate.text + later.tail):
        is_conceded = link.name == "but" and end.is_state and not end.is_past
        return not (is_conceded or _HEARSAY.search(tail))
    is_speech = later.predicate.before.endswith(("と", "と、")) and _SPEECH.fullmatch(later.predicate.word)
    if is_speech and not end.is_past and (end.kind == "copula" or "「" in text_of(pair.own)):
        return True
    stands_alone = "は" in subjects(pair.rest)
    if link not in CONTINUING or (end.is_state and (stands_alone or end.kind == "copula")):
        return False
    if later.end.is_negative and not (end.is_state or stands_alone):
        return True
    if _MODAL.search(later.tail) or _MODAL.search(later.predicate.text) or "命令" in later.end.last.form:
        return not (tail or end.is_ongoing)
    if link is THEN and any(token.lemma in ("せる", "させる") for token in later.predicate.tokens):
        return True
    return bool(later.tail) and not later.tail.startswith(_RESULT) and not end.is_state


def _has_condition(tokens: Tokens) -> bool:
    """janome often takes the と of a condition for that of a quotation, which no comma follows."""
    return any(
        token.text in _CONDITIONS
        or (token.text == "と" and before.form == "基本形" and (is_noun(after) or after.text in COMMAS))
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


def _shares_condition(pair: Pair) -> bool:
    start = max((each.stop for each in pair.earlier if each.link not in (*CONTINUING, UPON)), default=0)
    if "場合" in text_of(pair.rest) and not subjects(pair.end.sentence[: pair.end.stop]):
        return True
    is_own = _has_condition(pair.rest) or "は" in subjects(pair.rest)
    return not (pair.end.is_state or is_own) and _has_condition(pair.end.sentence[start : pair.end.stop])


def _shares_verb(pair: Pair) -> bool:
    """In 東ではなく、西に住む and 前はaで、後はbで作る, what looks like a predicate is only a noun."""
    end, head = pair.end, pair.later.predicate
    if end.kind != "copula":
        return False
    if end.is_negative and pair.joint.link in CONTINUING and end.word not in ("わけ", "もの", "の"):
        is_another = head.kind == "copula" and head.word not in ("もの", "こと", "ため")
        return "は" not in subjects(pair.own) or not (is_another or "は" in subjects(pair.rest))
    return end.text == "で" and head.kind != "copula" and "で" in [token.text for token in pair.rest[-2:]]


def _is_remark(pair: Pair) -> bool:
    """A clause with が that only comments on what is being said."""
    is_inserted = pair.end.kind == "copula" and not subjects(pair.own) and "、" in text_of(pair.own[-6:])
    is_nested = any(each.link.name == "but" for each in pair.earlier[-1:])
    return is_inserted or is_nested or bool(_PREFACE.search(text_of(pair.own)))


def _leads_to_an_event(pair: Pair) -> bool:
    """すると must open what happened next, and not its background or what often happens."""
    joints = (each.joint for each in pair.clauses[pair.at + 1 :] if each.joint)
    following = next((each for each in joints if each.has_comma or each.link not in CONTINUING), None)
    is_background = following and (
        following.link.name == "so" or (following.link.name == "but" and following.predicate.is_negative)
    )
    return not (is_background or _MODAL.search(pair.later.tail))


def is_tied(pair: Pair, is_past: bool, is_head_past: bool) -> bool:
    """Whether words before the joint belong to what comes after it."""
    end, link = pair.end, pair.joint.link
    before = text_of(end.sentence[: end.stop])
    if _SOURCE.search(before) or _OCCASION_OR_CAUSE.search(before) or _shares_verb(pair):
        return True
    if _SPEECH_ENDS.search(text_of(end.sentence[end.stop :])):
        return True
    if _CLEFT.search(before) and _CLEFT_END.search(text_of(end.sentence)):
        return True
    # 敵を倒した後、王は帰った names its subject only in the second clause.
    is_unnamed = not subjects(end.sentence[: end.stop]) and "は" in subjects(pair.rest)
    if (link.name == "after" and is_unnamed) or (
        end.kind == "verb" and re.search("[たる]のは", text_of(pair.own))
    ):
        return True
    if any(token.lemma == "たい" for token in end.tokens) or (link is PARTLY and not is_past):
        # A wish is told of another person only inside a sentence.
        return True
    if link in CONTINUING:
        turns_passive = pair.later.end.is_passive and not (end.is_passive or subjects(pair.rest))
        if end.text.endswith("ず") and turns_passive:
            return True
        is_manner = link is THEN or not (pair.joint.has_comma or end.is_state)
        return not is_past and (is_manner or _shares_condition(pair))
    if link.name == "after" and not is_head_past:
        # In a rule or a route, 祈った後 is no past event.
        return True
    if link.name == "so" and end.sentence[pair.joint.stop].tag.startswith("接続詞"):
        # One of several causes.
        return True
    if link is UPON:
        return not (is_past and subjects(pair.rest) and _leads_to_an_event(pair))
    # In 王は、敵が攻めてきたため、逃げた the topic belongs to the second clause alone.
    marks = subjects(pair.own)
    is_foreign = marks[:1] == ["は"] and marks[-1] == "が" and not (end.is_state or end.is_passive)
    is_foreign |= link.name == "so" and bool(_FRONTED.match(text_of(pair.own))) and marks[-1:] == ["が"]
    return (is_foreign and not subjects(pair.rest)) or (link.name == "but" and _is_remark(pair))
