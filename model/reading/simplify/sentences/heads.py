"""Which later predicate a clause is joined to: a linear model, with a softmax over the candidates.

assets/scripts/fit_heads.py fits the weights to people's phrase dependencies.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import repeat

from michiyomi.assets import ASSETS
from michiyomi.model.reading.simplify.sentences.joints import Joint, joint_after
from michiyomi.model.reading.simplify.sentences.predicates import STOPS, Predicate, predicates
from michiyomi.model.reading.simplify.sentences.skeleton import COMMAS, Tokens, is_noun
from michiyomi.model.text.tokens import text_of

Weights = Mapping[str, float]

_TAIL = re.compile(
    "(?:(?:こと|事|場合|必要|傾向|可能性|例|もの)[がもは]|ように|ことに|ことと|もの?と|と[もは]?)?"
    "(?:でき|出来|あ[るりっ]|多[いくか]|な[るりっいくか]|可能|され|し[たて]|い[うわえ]|言[わうえ]|考えら|[見み]ら|思わ|伝[えわ])|の[でだ]"
)
"""What is added to a predicate and has no arguments of its own: 〜ことができる, 〜とされる."""
_TIME = re.compile(r"\d[年月日]|時代|世紀|現在|後に|のち")
_FARTHEST = 12


@dataclass(frozen=True)
class Clause:
    """A predicate with any tails that are added to it, the last of which ends it."""

    predicate: Predicate
    end: Predicate

    @cached_property
    def joint(self) -> Joint | None:
        return joint_after(self.end)

    @cached_property
    def is_last(self) -> bool:
        return self.end.after in ("", *STOPS)

    @cached_property
    def tail(self) -> str:
        return text_of(self.end.sentence[self.predicate.stop : self.end.stop])

    @property
    def is_past(self) -> bool:
        """So is 勝ったのである, whose ending only explains."""
        return self.end.is_past or bool(re.search("[ただ]の[でだ]", self.predicate.text + self.tail))

    @cached_property
    def role(self) -> str:
        """What it does in the sentence, as far as the next words show."""
        if self.is_last:
            return "last"
        if self.joint:
            return self.joint.link.name + "、" * self.joint.has_comma
        following = self.end.sentence[self.end.stop : self.end.stop + 2]
        comma = "、" * any(token.text in COMMAS for token in following)
        if not following[0].tag.startswith(("名詞", "接頭詞")) or following[0].tag.startswith("名詞,非自立"):
            return following[0].lemma + comma
        return "noun" + comma if self.end.last.form in ("基本形", "体言接続") else "adverb"


@dataclass(frozen=True)
class Pair:
    """`clauses[at]`, which `joint` joins to `clauses[head]`."""

    clauses: list[Clause]
    at: int
    head: int
    joint: Joint

    @property
    def end(self) -> Predicate:
        return self.clauses[self.at].end

    @property
    def later(self) -> Clause:
        return self.clauses[self.head]

    @cached_property
    def earlier(self) -> list[Joint]:
        return [each.joint for each in self.clauses[: self.at] if each.joint]

    @cached_property
    def own(self) -> Tokens:
        """The first clause's words, since the joint before it."""
        start = max((joint.stop for joint in self.earlier if joint.has_comma), default=0)
        return self.end.sentence[start : self.end.stop]

    @cached_property
    def rest(self) -> Tokens:
        """The words between the two predicates."""
        return self.end.sentence[self.end.stop : self.later.predicate.first]


def clauses(tokens: Tokens) -> list[Clause]:
    found: list[Clause] = []
    for predicate in predicates(tokens):
        if predicate.last.form == "連用形" and predicate.after.startswith("に"):
            # 見に来る is one predicate.
            continue
        previous = found[-1].end if found else None
        if (
            previous
            and previous.last.form in ("基本形", "体言接続")
            and (tail := _TAIL.match(previous.after))
        ):
            between = text_of(tokens[previous.stop : predicate.first])
            if between and len(between) <= len(tail[0]) and predicate.kind != "noun":
                found[-1] = Clause(found[-1].predicate, predicate)
                continue
        found.append(Clause(predicate, predicate))
    return found


def _particles(tokens: Tokens, *tags: str) -> list[str]:
    return [token.text for token in tokens if token.tag.startswith(tags or ("助詞,格助詞", "助詞,係助詞"))]


def _shape(predicate: Predicate) -> str:
    return predicate.kind + "/passive" * predicate.is_passive + "/state" * predicate.is_state


def features(found: list[Clause], at: int) -> Iterator[list[str]]:
    """For each clause after `found[at]` that it might be joined to, nearest first."""
    clause, tokens = found[at], found[at].end.sentence
    own, role, shape = clause.predicate, clause.role, _shape(clause.end)
    start = max((each.end.stop for each in found[:at] if each.joint), default=0)
    own_particles = _particles(tokens[start : own.first])
    opening, final = tokens[clause.joint.stop if clause.joint else clause.end.stop], found[-1].predicate
    is_timed = bool(_TIME.search(text_of(tokens[start : own.first])))
    topic = next((tokens[n - 1].text == "と" for n in range(1, own.first) if tokens[n].text == "は"), None)
    for index in range(at + 1, min(len(found), at + 1 + _FARTHEST)):
        other, passed = found[index], found[at + 1 : index]
        head, goal = other.predicate, other.role
        between = tokens[clause.end.stop + 1 : head.first]
        particles, commas = _particles(between), sum(token.text in COMMAS for token in between)
        broad = goal if other.is_last or other.joint or goal.startswith("noun") else "other"
        joints = [each.role for each in passed if each.joint and each.joint.has_comma]
        modified = tokens[min(other.end.stop, len(tokens) - 1)]
        taken = (
            _particles(tokens[other.end.stop :], "助詞")[:1] if not (other.joint or other.is_last) else None
        )
        arguments = _particles(tokens[found[index - 1].end.stop : head.first])
        facts = [
            f"is {goal}",
            f"passes {min(len(passed), 4)}",
            f"commas {min(commas, 3)}",
            f"joints {min(len(joints), 2)}",
            f"passes は {'は' in particles}",
            f"が {'が' in own_particles} {'が' in particles} {'は' in particles}",
            f"shapes {shape} {_shape(head)}",
            f"left {min(len(found) - 1 - index, 3)} {final.kind} {topic}",
            f"particles {own_particles[-1:]} {particles[-1:]}",
            f"length {min(len(between) // 4, 5)}",
            f"tense {clause.end.is_past} {other.end.is_past}",
            f"tail {other.tail[:3]}",
            *(f"passes a {each}" for each in dict.fromkeys(each.role for each in passed)),
            *(f"passes verb {each.predicate.kind} {each.role}" for each in passed[-1:]),
        ]
        yield [
            *facts,
            *(f"{role}: {fact}" for fact in facts),
            *(f"{fact} > {broad}" for fact in facts[1:]),
            f"{role} {shape} > {broad} {head.kind}",
            f"{role} {shape} > {broad} {final.kind} {topic}",
            f"{own.word} > {broad}",
            f"{clause.end.text} > {broad}",
            f"to {head.word}",
            f"to {head.word} {broad}",
            f"opens {opening.lemma} > {broad}",
            f"opens {opening.tag[:7]} > {broad}",
            f"same word {own.word == head.word}",
            f"same particle {own_particles[-1:] == particles[-1:]} > {broad}",
            f"its noun takes {taken} {min(len(found) - 1 - index, 2)} {final.kind}",
            f"its noun takes {taken} after は {'は' in own_particles}",
            f"modifies {modified.tag[:12]}",
            f"arguments {min(len(arguments), 2)} > {broad}",
            f"ends {other.end.last.form} {head.kind} > {broad}",
            f"time {is_timed} {bool(_TIME.search(text_of(between)))} > {broad}",
            f"tense {other.end.is_past} {found[-1].end.is_past} {final.kind} > {broad}",
            f"modifies {modified.lemma if is_noun(modified) else ''}",
            f"has は {'は' in own_particles} {'は' in particles} > {broad}",
        ]


@cache
def fitted() -> Weights:
    weights: Weights = json.loads((ASSETS / "sentences" / "heads.json").read_bytes())
    return weights


def chances(found: list[Clause], at: int) -> list[float]:
    """That `found[at]` is joined to each clause after it."""
    weights = fitted()
    odds = [math.exp(sum(map(weights.get, each, repeat(0.0)))) for each in features(found, at)]
    return [each / sum(odds) for each in odds]
