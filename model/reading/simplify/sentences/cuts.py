"""Where a sentence can be cut with no change of meaning, and the tense in which each part then ends."""

import re
from dataclasses import dataclass

from michiyomi.model.reading.simplify.sentences import heads
from michiyomi.model.reading.simplify.sentences.heads import Clause
from michiyomi.model.reading.simplify.sentences.joints import AND, THEN, UPON, Joint
from michiyomi.model.reading.simplify.sentences.skeleton import COMMAS, Tokens, is_noun, subjects, text_of

SURE = 0.7
"""The least chance that a clause is joined to one that may itself end a sentence. Set by reading cuts."""

_HEARSAY = re.compile(
    "^と[もは]?(?:[いさ]|言|伝|考え|思わ|[見み]ら|推)|^(?:もの|こと)と(?:さ|[見み思考推])|そう[だで]|らし|よう[だで]|だろう|でしょう|あろう|かもしれ|可能性"
)
_MODAL = re.compile(
    "ならな|なりませ|べ[きし]|たい|たかっ|ください|下さい|^(?:こと|事|場合|必要|傾向|例|もの)[がもは]|[おこそとのぼもよろ]う$|ましょう"
)
_RESULT = ("ように", "ことに", "ことと", "ので", "のだ")
_DATE = re.compile(
    r"[\d元一二三四五六七八九十][年月日](?![間以前代もの生分ほ程]|から|より|ごと)|(?:時代|世紀|年代|年間|[初中末後前]期|戦[後前中])(?:.{0,3}に|、)"
)
_FORMERLY = re.compile("かつて|当時|当初|以前は|元々|もともと|元来|もとは|元は|古くは|昔は|までは")
_NOW = re.compile("(?:現在|今日|現代|近年)(?!の|と)|今で[はも]|今も|現存")
_TOLD_NOW = re.compile(
    "[ただ]とも?(?:伝え|伝えられ|伝わり|され|いわれ|言われ|いい|考えられ)(?:ており|ていて)?$"
)
_ONCE = ("生まれる", "死ぬ", "没する", "死去", "誕生", "創建", "設立", "創業", "建立", "焼失")
_CONDITIONS = ("ば", "たら", "なら", "場合", "限り")
_PREFACE = re.compile(
    "(?:[前後上先]述|余談|[言い]うまでも|繰り返し|失礼|すみませ|述べ|関係ない|かもしれ|かも知れ).{0,6}$"
)
_CLEFT = re.compile("(?:の|理由|原因|目的|特徴|違い|由来|問題|これ|それ)(?:として)?は|なぜなら|というのも")
_ANNOUNCED = re.compile("によ(?:ると|れば)")


@dataclass(frozen=True)
class Cut:
    joint: Joint
    past: bool
    ongoing: bool
    """Whether the part takes ている from the clause that it was joined to."""


def _has_condition(tokens: Tokens) -> bool:
    """janome often takes the と of a condition for that of a quotation, which no comma follows."""
    return any(
        token.text in _CONDITIONS
        or (token.text == "と" and before.form == "基本形" and (is_noun(after) or after.text in COMMAS))
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )


class Cutter:
    """Works from the end, since a clause may be cut off only if the one that it is joined to may be."""

    def __init__(self, found: list[Clause], is_narrative: bool, weights: heads.Weights | None = None) -> None:
        """`is_narrative` settles the tense of a sentence that has no verb ending and no date."""
        self._clauses, self._tokens = found, found[-1].end.sentence
        self._weights = heads.fitted() if weights is None else weights
        last = found[-1].end
        self._is_narrative = is_narrative
        is_told = is_narrative or bool(_DATE.search(text_of(self._tokens))) or self._is_after_past(len(found))
        self._past = [clause.end.is_past for clause in found]
        self._past[-1] |= is_told and last.last.tag.startswith("名詞,サ変")
        self._ongoing = [clause.end.is_ongoing for clause in found]
        self._sure = [float(clause.is_last) for clause in found]

    def _own(self, at: int) -> Tokens:
        """A clause's words since the joint before it."""
        joints = (each.joint for each in self._clauses[:at] if each.joint and each.joint.has_comma)
        return self._tokens[max((joint.stop for joint in joints), default=0) : self._clauses[at].end.stop]

    def _chain(self, at: int) -> Tokens:
        """A clause's words, after those of the clauses that it merely continues."""
        joints = (each.joint for each in self._clauses[:at] if each.joint)
        start = max((joint.stop for joint in joints if joint.link not in (AND, THEN, UPON)), default=0)
        return self._tokens[start : self._clauses[at].end.stop]

    def _rest(self, at: int, head: int) -> Tokens:
        return self._tokens[self._clauses[at].end.stop : self._clauses[head].predicate.first]

    def _is_covered(self, at: int, head: int) -> bool:
        """Whether a negation, a hearsay ending or the like, on the later clause, may hold for both."""
        clause, other = self._clauses[at], self._clauses[head]
        assert clause.joint
        ending, link = other.predicate.text + other.tail, clause.joint.link
        stands_alone = "は" in subjects(self._rest(at, head))
        if _HEARSAY.search(other.tail) or _HEARSAY.search(ending[1:]):
            if _HEARSAY.search(clause.tail):
                return False
            is_fact = clause.end.is_state and not clause.end.is_past and link.name != "so"
            return not (is_fact and (link.name == "but" or clause.end.kind == "copula" or stands_alone))
        if link not in (AND, THEN) or (clause.end.is_state and (stands_alone or clause.end.kind == "copula")):
            return False
        if other.end.is_negative and not (clause.end.is_state or stands_alone):
            return True
        if (
            _MODAL.search(other.tail)
            or _MODAL.search(other.predicate.text)
            or other.end.last.form.startswith("命令")
        ):
            return not (clause.tail or clause.end.is_ongoing)
        is_caused = any(token.lemma in ("せる", "させる") for token in other.predicate.tokens)
        return (bool(other.tail) and not other.tail.startswith(_RESULT) and not clause.end.is_state) or (
            is_caused and link is THEN
        )

    def _is_tied(self, at: int, head: int) -> bool:
        """Whether words before the joint belong to what comes after it."""
        clause, own = self._clauses[at], self._own(at)
        assert clause.joint
        link, before = clause.joint.link, self._tokens[: clause.predicate.first]
        if _ANNOUNCED.search(text_of(before)) or (link.name == "but" and _PREFACE.search(text_of(own))):
            return True
        if _CLEFT.search(text_of(before)) and re.search(
            "(?:から|ため|こと|点)(?:だ|で|に)", text_of(self._tokens[-6:])
        ):
            return True
        if link in (THEN, UPON) and not self._past[at]:
            return True
        rest = self._rest(at, head)
        is_rule = link in (AND, THEN) and not self._past[head] and not clause.end.is_state
        if (
            is_rule
            and _has_condition(self._chain(at))
            and not (_has_condition(rest) or "は" in subjects(rest))
        ):
            return True
        marks = subjects(own)
        is_foreign = (
            marks[:1] == ["は"] and marks[-1] == "が" and not (clause.end.is_state or clause.end.is_passive)
        )
        return is_foreign and link not in (AND, THEN) and not subjects(rest)

    def _tense(self, at: int, head: int) -> tuple[bool, bool]:
        """Whether the part is past, and whether it needs ている."""
        clause, other = self._clauses[at], self._clauses[head]
        assert clause.joint
        end, own, past = clause.end, text_of(self._own(at)), self._past[head]
        if clause.joint.link not in (AND, THEN):
            is_event = not end.is_state and not _NOW.search(own)
            return end.is_past or (past and is_event), False
        is_earlier = _FORMERLY.search(own) or (_DATE.search(own) and not end.is_state) or end.word in _ONCE
        if _NOW.search(own) and not is_earlier:
            return False, not end.is_state and (self._ongoing[head] or past)
        if _TOLD_NOW.search(own) and not _FORMERLY.search(own):
            return False, end.is_passive and not end.is_ongoing
        if is_earlier:
            return True, False
        if past and end.is_state and not end.is_ongoing and not end.is_negative:
            # 京都の寺で、1200年に建てられた tells what it still is.
            lasts = end.word == "位置" or (
                end.kind != "adjective"
                and other.end.is_passive
                and _DATE.search(text_of(self._rest(at, head)))
                and self._own(at)[0] is self._tokens[0]
            )
            return not lasts, False
        rest = text_of(self._rest(at, head))
        is_told = self._ongoing[head] and (
            self._is_narrative
            or _DATE.search(text_of(self._tokens[: other.end.stop]))
            or self._is_after_past(at)
        )
        if not past and not end.is_state and (is_told or _NOW.search(rest)):
            return True, False
        if not past and not self._clauses[-1].end.tokens[-1].conjugation.strip("*") and not end.is_state:
            # The sentence ends in a noun, which gives no tense.
            return self._is_narrative, not self._is_narrative and end.is_passive
        return past, not past and not end.is_state and self._ongoing[head]

    def _is_after_past(self, at: int) -> bool:
        return any(each.joint and each.end.is_past for each in self._clauses[:at])

    @property
    def ends_in_past(self) -> bool:
        """As far as can be told, if the sentence has no verb ending."""
        return self._past[-1]

    def cuts(self) -> list[Cut]:
        cuts = []
        for at in reversed(range(len(self._clauses) - 1)):
            if not (joint := self._clauses[at].joint):
                continue
            chances = dict(enumerate(heads.chances(self._clauses, at, self._weights), at + 1))
            ends = {head: chance * self._sure[head] for head, chance in chances.items() if self._sure[head]}
            free = {head: chance for head, chance in ends.items() if not self._is_covered(at, head)}
            if not free:
                continue
            head = max(free, key=free.__getitem__)
            self._sure[at] = sum(free.values())
            self._past[at], ongoing = self._tense(at, head)
            self._ongoing[at] |= ongoing
            if self._sure[at] >= SURE and not self._is_tied(at, head):
                cuts.append(Cut(joint, self._past[at], ongoing))
        return cuts[::-1]
