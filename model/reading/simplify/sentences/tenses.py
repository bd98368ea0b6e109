"""The tense of a clause that had none of its own."""

import re
from typing import NamedTuple

from michiyomi.model.reading.simplify.sentences.heads import Clause, Pair
from michiyomi.model.reading.simplify.sentences.joints import CONTINUING
from michiyomi.model.reading.simplify.sentences.skeleton import Tokens, subjects
from michiyomi.model.text.tokens import text_of

_DATE = re.compile(
    r"[\d元一二三四五六七八九十][年月日](?![間以前代もの生分ほ程]|から|より|ごと)"
    "|(?:時代|世紀|年代|年間|[初中末後前]期|戦[後前中])(?:.{0,3}に|、)"
)
_FORMERLY = re.compile(
    "(?:かつて(?!の)|当[時初](?!の)|以前に?[はも]|一時期|元々|もともと|元来|もとは|元は|古くは|昔は|までは)(?:(?!現在)[^た])*$"
)
"""With no past tense after it, which would be that of a clause inside."""
_NOW = re.compile("(?:現在|今日|現代|近年)(?:[はもで、]|に(?:お|至))|今で[はも]|今も|現存")
_STILL_SAID = re.compile(
    "(?:とも?(?:伝え|伝えられ|伝わり|いわれ|言われ|考えられ|推[測定]され|思われ|[見み]られ)(?:ており|ていて)?"
    "|[ただる]とも?(?:され|いい)(?:ており|ていて)?|由来し"
    "|(?:こと|わけ)で(?:あり|はなく)?|(?:説|見方|記録|記述|伝承|伝説)[がも]?あり)$"
)
_STILL_HELD = re.compile("とも?(?:され|いわれ|言われ|考えられ|伝えられ)る$")
_HABIT = re.compile("毎[年月週日]|例年")
_AS_A_RULE = re.compile("一般[に的]|通常|原則|基本的に|多くの.{1,4}は")
_INTRANSITIVE = re.compile(
    "就任|移転|移住|転居|転職|転身|改[称名宗]|入[学社団隊門]|卒業|留学|参[加戦]|出[家演場馬陣]|登場|所属|復[帰活]|帰[国郷]|上[京洛]"
    "|死去|誕生|結婚|当選|昇[進格]|開[業通校館]|完成|成功|失敗|独立|発展|即位|譲位|到着|勝利|敗北|デビュー|引退|進学|合流|加盟"
)
_ONCE = ("生まれる", "死ぬ", "没する", "死去", "誕生", "創建", "設立", "創業", "建立", "焼失")


class Tense(NamedTuple):
    past: bool
    ongoing: bool = False


def _is_in_a_story(clauses: list[Clause], is_narrative: bool) -> bool:
    end = clauses[-1].end
    is_dated = _DATE.search(text_of(end.sentence[: end.stop]))
    return is_narrative or bool(is_dated) or any(each.joint and each.end.is_past for each in clauses[:-1])


def last_tense(clauses: list[Clause], is_narrative: bool) -> Tense:
    """A sentence that ends in 設立。 is in the past if those around it are."""
    end = clauses[-1].end
    is_done = end.kind == "verbal noun" or (
        end.kind == "noun"
        and end.last.tag.startswith("名詞,サ変")
        and end.before.endswith(("が", "は", "で", "と", "、"))
    )
    # With no object, 大学に包括 may mean that it was taken in, or that it took something in.
    is_done = is_done and ("を" in end.before or bool(_INTRANSITIVE.fullmatch(end.word)))
    is_done = is_done and not end.is_state and end.word not in ("参照", "参考", "所蔵", "収録", "使用")
    return Tense(clauses[-1].is_past or (is_done and _is_in_a_story(clauses, is_narrative)), end.is_ongoing)


def _has_person(tokens: Tokens) -> bool:
    return any(token.tag.startswith("名詞,固有名詞,人名") for token in tokens)


def _still_holds(pair: Pair) -> bool:
    """京都の寺で、1200年に建てられた tells what it still is."""
    is_defined = pair.end.kind == "copula" and "は" in subjects(pair.own) and not _has_person(pair.own)
    is_made = pair.later.end.is_passive and (is_defined or _DATE.search(text_of(pair.rest)))
    is_what_it_is = pair.end.kind != "adjective" and not pair.earlier and is_made
    return not (pair.end.is_ongoing or pair.end.is_negative) and bool(
        pair.end.word == "位置" or is_what_it_is
    )


def _of_an_event(pair: Pair, head: Tense, is_narrative: bool) -> Tense:
    later = pair.later.end
    is_record = head.ongoing and _is_in_a_story(pair.clauses[: pair.head + 1], is_narrative)
    if head.past or is_record or _NOW.search(text_of(pair.rest)):
        return Tense(True)
    if later.kind == "noun" and "サ変" in later.last.tag and is_narrative:
        return Tense(True)
    # What is done to make something so is still being done: 保管され、宝庫である.
    is_described = later.kind in ("copula", "adjective", "noun") or later.text.startswith(
        ("見られ", "みられ")
    )
    return Tense(False, head.ongoing or is_described or (later.is_state and pair.end.is_passive))


def _is_of_that_time(pair: Pair) -> bool:
    """Whether a clause in the present form only borrows its time from a past one: 幼いため、摂政を置いた."""
    own = text_of(pair.own)
    if _NOW.search(own) or _STILL_HELD.search(own):
        return False
    is_a_cause = pair.joint.link.name == "so" and _is_in_a_story(pair.clauses[: pair.head + 1], False)
    return not pair.end.is_state or is_a_cause


def tense_of(pair: Pair, head: Tense, is_narrative: bool) -> Tense:
    """Mostly that of its `head`, unless its own words tell another time."""
    end, own = pair.end, text_of(pair.own)
    if pair.joint.link not in CONTINUING:
        return Tense(end.is_past or (head.past and _is_of_that_time(pair)), end.is_ongoing)
    if _FORMERLY.search(own):
        return Tense(True)
    if _STILL_SAID.search(own):
        return Tense(False, end.is_passive)
    is_event = not end.is_state or (end.is_negative and end.kind == "verb" and not end.is_ongoing)
    is_general = _AS_A_RULE.search(own) and end.is_state and subjects(pair.rest)
    if is_general or (_HABIT.search(own) and not head.past):
        return Tense(False, end.is_ongoing or (is_event and head.ongoing))
    if (_DATE.search(own) and is_event) or end.word in _ONCE:
        return Tense(True)
    if _NOW.search(own):
        return Tense(False, end.is_ongoing or not end.is_state)
    is_until_now = pair.later.end.text.endswith(("てきた", "できた", "て来た"))
    if end.is_state and not (is_event and head.ongoing and is_narrative):
        return Tense(head.past and not (is_until_now or _still_holds(pair)), end.is_ongoing)
    if is_until_now and end.is_passive:
        # 広く知られ、描かれてきた: with no date of its own, it still holds too.
        return Tense(False, True)
    return _of_an_event(pair, head, is_narrative)
