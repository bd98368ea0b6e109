"""Replace one word from the table, or decline to. A wrong word is worse than a hard one."""

import re

from michiyomi.model.reading.lexicon import jmdict, table
from michiyomi.model.reading.lexicon.readings import lemma_reading, surface_reading
from michiyomi.model.reading.lexicon.table import Rule, Substitute, TableEntry
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.reading.lexicon.words import idiom_around
from michiyomi.model.reading.simplify import adjectives, cues, verbal_nouns, verbs
from michiyomi.model.reading.simplify.cues import CAUSATIVE, WordContext
from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.reading.simplify.verbs import Inflected
from michiyomi.model.text.script import KANJI, has_kanji
from michiyomi.model.text.tokens import tokenize

Replacement = tuple[Substitute, Edit]

_YEAR = re.compile(r"\d[)）]?[年月日]")
_KANJI_RUN = re.compile(f"[{KANJI}]+")
_HELPER_VERB = re.compile("い[るたなてまく]|いっ[たて]|お[りらる]|き[たて]|しま[ういっ]")
_JOINERS = "・-－/／"
_ECHO_REACH = 8
_ADJACENT = 3
_YEAR_REACH = 200
_TOKENS_OF_INFLECTION = 6


def _echoes(substitute: str, start: int, end: int, sentence: str) -> bool:
    """Whether the result would repeat itself, or lose a contrast: 戦いを戦う, 病気や病気."""
    nearby = f"{sentence[max(0, start - _ECHO_REACH) : start]} {sentence[end : end + _ECHO_REACH]}"
    adjacent = sentence[max(0, start - _ADJACENT) : start] + sentence[end : end + _ADJACENT]
    added = {run for run in _KANJI_RUN.findall(substitute) if run not in sentence[start:end]}
    return (
        substitute in nearby
        or not added.isdisjoint(_KANJI_RUN.findall(nearby))
        or any(len(run) > 1 and run in nearby for run in added)
        or any(kanji in adjacent for run in added for kanji in run)
    )


def _phrase_fits(phrase: str, start: int, end: int, sentence: str) -> bool:
    if _echoes(phrase, start, end, sentence) or sentence.endswith(tuple(_JOINERS), 0, start):
        return False
    if sentence.startswith("ながら", end - 1):
        return False
    # 一貫して is ずっと, but 一貫している is not ずっといる.
    is_cut_short = sentence.endswith(("て", "で"), 0, end) and _HELPER_VERB.match(sentence, end)
    return not is_cut_short or phrase.endswith(("て", "で"))


def _is_clipped_verb(unit: Unit, context: WordContext) -> bool:
    """Whether a サ変 noun ends a clause with its する left out: 1990年に販売を開始。"""
    return (
        unit.tokens[0].tag.startswith("名詞,サ変接続")
        and context.tie in ("を", "に", "が", "で", "と", "へ", "から", "として", "より")
        and (not context.after or context.after[0].text in "。、）)")
    )


def _clipped_verb(verb: str, unit: Unit, context: WordContext) -> Inflected | None:
    # Without its object it may be passive in sense: 1990年に設立。
    if verbs.is_transitive(verb) != context.has_object or ("を" in verb and context.has_object):
        return None
    mark = context.after[0].text if context.after else ""
    if mark == "、" and context.tie in ("を", "に", "へ", "が"):
        return verbs.pause(verb), unit.end
    if mark != "。" or context.tie == "と":
        return None
    is_dated = _YEAR.search(context.sentence, max(0, unit.start - _YEAR_REACH), unit.start)
    return (verbs.conjugate(verb, "ta"), unit.end) if is_dated else None


def _goes_both_ways(unit: Unit, substitute: str) -> bool:
    senses = jmdict.senses(unit.lemma)[:1]
    is_both = bool(senses) and {"transitive verb", "intransitive verb"} <= set(senses[0].tags)
    return is_both and (verbs.is_making(substitute) or not substitute.endswith("する"))


def _verb(rule: Rule, verb: str, unit: Unit, context: WordContext) -> Inflected | None:
    index = unit.last if unit.part == "suru" else unit.first
    rest = context.tokens[index : index + _TOKENS_OF_INFLECTION]
    previous = context.previous
    if unit.part == "verb":
        if previous and (previous.form == "連用形" or previous.tag.startswith(("接頭詞", "名詞"))):
            return None
        # With nothing tied to it, this is a noun at the head of a compound.
        if rest[0].form == "連用形" and not context.tie and rest[1:] and rest[1].tag.startswith("名詞"):
            return None
    if previous and previous.text in "・･":
        # In 表記・呼称する, the する serves both words.
        return None
    if previous and previous.text == "の" and verbs.head(verb).text != verb:
        return None
    if "を" in verb and context.has_object:
        return None
    is_after_object = previous is not None and previous.text == "を" and not context.voice
    if is_after_object and not rule.cues and not verbs.takes_object(verb):
        return None
    # With nobody made to do it, させる only makes a verb transitive: 削減させる is not 減らさせる.
    is_forced = context.voice == CAUSATIVE and CAUSATIVE not in rule.cues and verbs.is_transitive(verb)
    if is_forced and not any(token.text == "に" for token in context.before):
        return None
    # A transitive verb cannot stand in 人が集積する.
    is_intransitive = not (context.voice or context.has_object)
    if is_intransitive and not rule.cues and verbs.is_transitive(verb) and _goes_both_ways(unit, verb):
        return None
    if unit.part == "suru" and rest[0].lemma != "する":
        inflected = verbs.potential(verb, rest[0])
        # 水が飲める is Japanese, but 水が飲むことができる is not.
        is_spelled_out = inflected and inflected[0].startswith(f"{verb}こと")
        return None if is_spelled_out and context.tie == "が" else inflected
    if context.voice == CAUSATIVE and CAUSATIVE in rule.cues:
        # The substitute has the causing in it: 増加させる becomes 増やす.
        return verbs.inflect(verb, rest[1:])
    return verbs.inflect(verb, rest)


def _na_adjective(adjective: str, unit: Unit, context: WordContext) -> Inflected | None:
    # After a modifier it is a noun, as in 多くの困難に.
    if context.is_modified and not context.sentence.startswith("な", unit.end):
        return None
    return adjectives.for_na(adjective, context.sentence, unit.end)


def _adverb(adverb: str, unit: Unit, context: WordContext) -> Inflected | None:
    after, previous = context.following, context.previous
    # A word that opens a clause cannot stand for one that closes it: 正直な故に.
    closes = previous is not None and previous.tag.startswith(("助動詞", "動詞", "形容詞"))
    if closes and unit.tokens[0].tag.startswith("接続詞"):
        return None
    if after is None or not (after.tag.startswith(("助詞", "助動詞")) or after.lemma == "する"):
        return adverb, unit.end
    if after.text in ("に", "と"):
        return adverb, after.end
    return (adverb, unit.end) if after.text == "の" and adverb.endswith(("ど", "ん", "て", "し")) else None


def _noun(rule: Rule, noun: str, unit: Unit, context: WordContext) -> Inflected | None:
    after, previous = context.following, context.previous
    # A dot joins a pair of terms, unless it only sets a name beside a role: 長男・義信.
    is_role = len(context.after) > 1 and context.after[1].tag.startswith("名詞,固有名詞,人名")
    if (previous and previous.text in _JOINERS) or (
        after and (after.text == "な" or (after.text in _JOINERS and not is_role))
    ):
        return None
    # After a verb's stem it ends a compound (揚げ菓子), and before a title it needs a particle (後世『…』).
    if (previous and previous.form == "連用形" and previous.tag.startswith("動詞")) or (
        after and after.text in "「『"
    ):
        return None
    # After a closing quote it ends a compound, as in 「家」概念.
    if _is_clipped_verb(unit, context) or (previous and previous.text in "」』"):
        return None
    is_time = unit.tokens[0].tag.startswith("名詞,副詞可能")
    if after and after.tag.startswith(("動詞", "形容詞")) and not is_time:
        return None
    if noun.endswith("こと"):
        is_done = any(token.lemma in ("する", "行う", "こと", "受ける") for token in context.after[:3])
        if context.is_modified or is_done or after is None or after.text not in ("を", "が", "は", "も"):
            return None
    # A modifier would hold on to the first word of a phrase: in 王の住む人, the king lives there.
    is_phrase = any(word.tag.startswith(("動詞", "助詞")) for word in tokenize(noun)[:-1])
    if is_phrase and context.is_modified and not rule.cues:
        return None
    return noun, unit.end


def _lead_in(substitute: Substitute, unit: Unit, context: WordContext) -> tuple[int, str] | None:
    """Where the edit starts, and what it puts before the new word: the particle that this one takes."""
    if substitute.particles is None:
        return unit.start, ""
    old, new = substitute.particles
    particle = context.particle
    if particle is None or particle.text != old or context.voice or (new == "を" and context.has_object):
        return None
    # The に of 絶対的に makes an adverb.
    if context.argument and "形容動詞語幹" in context.argument.tag:
        return None
    return particle.start, new + context.sentence[particle.end : unit.start]


def _entry_for(unit: Unit, headword: str) -> TableEntry | None:
    entry = table.entry(headword)
    if entry is None or not entry.rules:
        return None
    reading = lemma_reading(unit, surface_reading(unit)).kana
    is_same_part = entry.part in (unit.part, "suru") or {entry.part, unit.part} <= {"noun", "na", "adv"}
    return entry if is_same_part and entry.reading.startswith(reading) else None


def _inflected(
    entry: TableEntry, rule: Rule, text: str, unit: Unit, context: WordContext
) -> Inflected | None:
    if entry.part == "suru" and unit.part == "noun":
        return _clipped_verb(text, unit, context)
    if entry.part in ("verb", "suru"):
        return _verb(rule, text, unit, context)
    if entry.part == "adj":
        return adjectives.for_i(text, context.sentence, unit.tokens[0], context.following)
    if entry.part == "na":
        return _na_adjective(text, unit, context)
    return _adverb(text, unit, context) if entry.part == "adv" else _noun(rule, text, unit, context)


def _by_entry(entry: TableEntry, unit: Unit, context: WordContext) -> Replacement | None:
    rule = cues.matching_rule(entry, unit, context)
    if not rule or not rule.substitute:
        return None
    text = rule.substitute.text
    if span := cues.phrase_span(rule, unit, context):
        fits = _phrase_fits(text, *span, context.sentence)
        return (rule.substitute, Edit(*span, text, unit.lemma)) if fits else None
    is_cued = any(has_kanji(cue) or (len(cue) > 1 and cue.isalpha()) for cue in rule.cues)
    if _echoes(text, unit.start, unit.end, context.sentence) or (not is_cued and idiom_around(unit)):
        return None
    inflected = _inflected(entry, rule, text, unit, context)
    lead_in = _lead_in(rule.substitute, unit, context)
    if inflected is None or lead_in is None:
        return None
    return rule.substitute, Edit(lead_in[0], inflected[1], lead_in[1] + inflected[0], unit.lemma)


def _as_verb(entry: TableEntry, unit: Unit, context: WordContext) -> Replacement | None:
    """A サ変 noun that does a verb's work becomes that verb."""
    if _is_clipped_verb(unit, context):
        return _by_entry(entry, unit, context)
    governing = verbal_nouns.governing(unit, context)
    rule = governing and cues.matching_rule(entry, unit._replace(part="suru"), governing)
    if not rule or not rule.substitute or rule.substitute.particles:
        return None
    if _echoes(rule.substitute.text, unit.start, unit.end, context.sentence):
        return None
    edit = verbal_nouns.unfolded(rule.substitute.text, unit, context)
    return (rule.substitute, edit) if edit else None


def replacement(unit: Unit, sentence: str) -> Replacement | None:
    """The substitute for a free-standing word, and the edit that puts it in."""
    own = _entry_for(unit, unit.headword)
    as_verb = _entry_for(unit, unit.lemma + "する") if unit.part == "noun" else None
    if not own and not as_verb:
        return None
    context = cues.context_of(unit, sentence)
    found = _by_entry(own, unit, context) if own else None
    return found or (_as_verb(as_verb, unit, context) if as_verb else None)
