"""Choose among an entry's rules by the words around it."""

from itertools import accumulate
from typing import NamedTuple

from michiyomi.model.reading.lexicon.table import Rule, TableEntry
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.text.tokens import Token, text_of, tokenize

PASSIVE, CAUSATIVE = "れる", "させる"
PARTICLES = ("を", "が", "に", "と", "へ", "で", "から", "は", "も", "の")
_VOICES = {"れる": PASSIVE, "られる": PASSIVE, "せる": CAUSATIVE, "させる": CAUSATIVE}
_CLASSES = {"<number>": "名詞,数", "<place>": "名詞,固有名詞,地域", "<name>": "名詞,固有名詞"}
_ARGUMENTS = {
    "<action>": ("名詞,サ変接続", "名詞,接尾,サ変接続"),
    "<site>": ("名詞,固有名詞,地域", "名詞,接尾,地域"),
    "<person>": ("名詞,固有名詞,人名", "名詞,接尾,人名"),
}
_MODIFIED = "<modified>"
_MODIFIER_TAGS = ("連体詞", "助詞,連体化", "助動詞", "動詞", "形容詞")
_CLASS_REACH = 4
_REACH = 6
_CLAUSE = 14
_CLAUSE_ENDS = ("動詞", "記号,句点")


class WordContext(NamedTuple):
    sentence: str
    tokens: tuple[Token, ...]
    previous: Token | None
    voice: str
    particle: Token | None
    """The particle that ties the nearest noun to the word, across any adverb."""
    has_object: bool
    before: tuple[Token, ...]
    after: tuple[Token, ...]

    @property
    def following(self) -> Token | None:
        return self.after[0] if self.after else None

    @property
    def tie(self) -> str:
        """The text of `particle`, if any."""
        return self.particle.text if self.particle else ""

    @property
    def is_modified(self) -> bool:
        return self.previous is not None and self.previous.tag.startswith(_MODIFIER_TAGS)

    @property
    def argument(self) -> Token | None:
        """The last word of the noun that `particle` ties to the word."""
        if self.particle not in self.before[1:]:
            return None
        return self.before[self.before.index(self.particle) - 1]


def context_of(unit: Unit, sentence: str) -> WordContext:
    tokens = tokenize(sentence)
    start, last = unit.first, unit.last + (unit.part == "suru")
    while start > max(0, unit.first - _CLAUSE) and not tokens[start - 1].tag.startswith(_CLAUSE_ENDS):
        start -= 1
    before, after = tokens[start : unit.first], tokens[last : last + _REACH]
    is_verb = unit.part in ("verb", "suru")
    voice = _VOICES.get(after[0].lemma, "") if is_verb and after else ""
    near = [token for token in before if not token.tag.startswith(("副詞", "形容詞"))][-1:]
    particle = near[0] if near and near[0].tag.startswith("助詞") else None
    previous = tokens[unit.first - 1] if unit.first else None
    has_object = any(token.text == "を" for token in before)
    return WordContext(sentence, tokens, previous, voice, particle, has_object, before, after)


def _is_near(cue: str, unit: Unit, context: WordContext) -> bool:
    """A verb's sense is set by what comes before it; any other word's may be set by what follows."""
    nearby = context.before[-_REACH:]
    if context.voice == PASSIVE and context.tie in ("と", "で"):
        # A noun is a cue as the thing that is acted on, which that of 意味と捉えられる is not.
        nearby = tuple(token for token in nearby if token is not context.argument)
    if unit.part not in ("verb", "suru") or context.tie in ("", "の", "が"):
        nearby += context.after
    if any(cue in (token.text, token.lemma) for token in nearby):
        return True
    return len(cue) > 1 and cue in text_of(nearby)


def _matches(cue: str, unit: Unit, context: WordContext) -> bool:
    if "&" in cue:
        return all(_matches(part, unit, context) for part in cue.split("&"))
    if "_" in cue:
        return False
    if "…" in cue:
        left, right = cue.split("…")
        return context.sentence.endswith(left, 0, unit.start) and context.sentence.startswith(right, unit.end)
    if cue == _MODIFIED:
        return context.is_modified
    if cue in _ARGUMENTS:
        return context.argument is not None and context.argument.tag.startswith(_ARGUMENTS[cue])
    if cue in _CLASSES:
        return any(token.tag.startswith(_CLASSES[cue]) for token in context.before[-_CLASS_REACH:])
    if cue in (PASSIVE, CAUSATIVE):
        return cue == context.voice
    if cue not in PARTICLES:
        return _is_near(cue, unit, context)
    if cue == "を" and unit.part in ("verb", "suru"):
        # What is passive was transitive, and a causative's を belongs to the causing.
        return context.voice == PASSIVE or (context.has_object and not context.voice)
    if cue == "が" and unit.part in ("verb", "suru"):
        is_subject = context.tie in ("が", "は", "も")
        # In 軍が破壊した橋 the object comes after the verb.
        modifies = any(token.tag.startswith("名詞,一般") for token in context.after[:2])
        return is_subject and not (context.voice or context.has_object or modifies)
    return context.tie == cue


def phrase_span(rule: Rule, unit: Unit, context: WordContext) -> tuple[int, int] | None:
    """For a cue such as ``を_て``, where that whole phrase stands. It starts and ends where tokens do."""
    for cue in filter(lambda cue: "_" in cue, rule.cues):
        left, right = cue.split("_")
        if rule.substitute and "を" in rule.substitute.text and "を" not in left and context.has_object:
            # A clause has room for one object.
            continue
        before = [token.text for token in context.tokens[max(0, unit.first - _REACH) : unit.first]]
        after = [token.text for token in context.tokens[unit.last : unit.last + _REACH]]
        if left in accumulate(
            reversed(before), lambda text, more: more + text, initial=""
        ) and right in accumulate(after, initial=""):
            return unit.start - len(left), unit.end + len(right)
    return None


def matching_rule(entry: TableEntry, unit: Unit, context: WordContext) -> Rule | None:
    for rule in entry.rules:
        is_met = not rule.cues or any(_matches(cue, unit, context) for cue in rule.cues)
        if is_met or phrase_span(rule, unit, context):
            return rule
    return None
