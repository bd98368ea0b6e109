"""What an editor of easy Japanese does to a whole sentence, once its words are settled."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from michiyomi.model.reading.lexicon.units import is_hard
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.simplify.hands_off import HandsOff
from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.reading.simplify.result import ChangeKind
from michiyomi.model.reading.simplify.sentences import asides, compounds, splitting
from michiyomi.model.reading.simplify.sentences.cuts import Cut, safe_cuts
from michiyomi.model.reading.simplify.sentences.endings import with_ending
from michiyomi.model.reading.simplify.sentences.heads import Clause, clauses
from michiyomi.model.reading.simplify.sentences.predicates import STOPS
from michiyomi.model.reading.simplify.sentences.skeleton import (
    COMMAS,
    Tokens,
    phrase_starts,
    skeleton,
    subjects,
)
from michiyomi.model.reading.simplify.sentences.tenses import last_tense
from michiyomi.model.text import Document, Sentence
from michiyomi.model.text.script import has_japanese
from michiyomi.model.text.tokens import REMEMBERED_SENTENCES, text_of

LONGEST = 1000
"""A longer run of text is no sentence that anyone wrote, and is left as it is."""
_PAST, _PRESENT = re.compile("(?:た|[んい]だ)。"), re.compile("(?:る|す|い)。")
_PERHAPS_ONE_WORD = re.compile(
    "は(?:い[っるりられ]|な[れしす])|に(?:げ|ぎ)|の(?:ぼ|こ[るっりし])|で(?:かけ|あ[っう])"
)
"""Verbs in kana, whose first letter janome may take for a particle."""
_PARAGRAPH_SAMPLE = 2000


class _Parsed(NamedTuple):
    tokens: Tokens
    last: Clause | None
    """The predicate that ends the sentence, before its full stop."""
    cuts: list[Cut]
    is_past: bool = False


@lru_cache(REMEMBERED_SENTENCES)
def _parsed(sentence: str, is_narrative: bool) -> _Parsed:
    """It is the same at every level, so a change of level does not wait for it."""
    tokens = skeleton(sentence)
    found = clauses(tokens)
    if not (found and found[-1].is_last and tokens[-1].text in STOPS):
        return _Parsed(tokens, None, [])
    return _Parsed(tokens, found[-1], safe_cuts(found, is_narrative), last_tense(found, is_narrative).past)


def _added(edits: list[Edit], more: Iterable[Edit]) -> list[Edit]:
    return [*edits, *(new for new in more if not any(edit.overlaps(new.start, new.end) for edit in edits))]


def _spaces(tokens: Tokens, sentence: str) -> Iterator[Edit]:
    for at in phrase_starts(tokens)[1:]:
        start = tokens[at].start
        is_after_a_word = has_japanese(sentence[start - 1]) or sentence[start - 1] in "ー)）」』"
        if is_after_a_word and not _PERHAPS_ONE_WORD.match(sentence, start - 1):
            yield Edit(start, start, " ", kind="space")


class Reshaper(NamedTuple):
    document: Document
    hands_off: HandsOff
    level: int
    vocabulary: Vocabulary
    habits: frozenset[str]
    """The names of the switches that are on."""

    def _is_narrative(self, sentence: Sentence) -> bool:
        paragraphs = self.document.paragraphs[sentence.paragraph : sentence.paragraph + 1]
        text = paragraphs[0].original[:_PARAGRAPH_SAMPLE] if paragraphs else ""
        return len(_PAST.findall(text)) >= len(_PRESENT.findall(text))

    def _recurs(self, word: str) -> bool:
        text = self.document.original
        return text.find(word, text.find(word) + 1) >= 0

    def _unpacked(self, text: str) -> Iterator[Edit]:
        for unit, edit in compounds.unpackings(text):
            is_kept = unit.lemma in self.vocabulary.banned or unit.text in self.document.title
            is_wanted = not is_kept and is_hard(unit, self.level, self.vocabulary)
            if is_wanted and not any(edit.overlaps(*span) for span in self.hands_off.spans(text)):
                yield edit

    def _split(
        self, text: str, tokens: Tokens, cuts: list[Cut], edits: list[Edit], polite: bool
    ) -> list[Edit]:
        for cut, connective in zip(cuts, splitting.connectives(tokens, cuts), strict=True):
            predicate = cut.joint.predicate
            link = tokens[predicate.stop : cut.joint.stop]
            start, end = (link[0].start, link[-1].end) if link else (tokens[cut.joint.stop].start,) * 2
            if text[start:end] != text_of(link):
                continue
            kept = [edit for edit in edits if not (start <= edit.start and edit.end <= end and edit.text)]
            kind: ChangeKind = "polite" if predicate.last.form == "基本形" and polite else "split"
            ended = with_ending(text, kept, predicate, cut.past, polite, cut.ongoing, kind)
            if ended is not None and not any(edit.overlaps(start, end) for edit in ended):
                edits = [*ended, Edit(start, end, f"。{connective}{'、' * bool(connective)}", kind="split")]
        return edits

    def _polite(self, text: str, parsed: _Parsed, edits: list[Edit]) -> list[Edit]:
        assert parsed.last
        end = parsed.last.end
        if end.is_polite or end.text.endswith("れたい") or (end.kind == "verbal noun" and not parsed.is_past):
            return edits
        if end.kind == "noun":
            part = parsed.tokens[parsed.cuts[-1].joint.stop if parsed.cuts else 0 :]
            is_said_of = "は" in subjects(part) or (
                parsed.cuts and parsed.cuts[-1].joint.predicate.kind == "copula"
            )
            particle = part[max(phrase_starts(part)[-1] - 1, 0)]
            is_no_thing = end.last.tag.startswith(("名詞,サ変", "名詞,非自立,副詞可能", "名詞,副詞可能"))
            if not is_said_of or particle.text in ("に", "を", "へ") or is_no_thing:
                return edits
        elif end.kind != "verbal noun" and end.last.form != "基本形":
            return edits
        past = end.is_past or end.kind == "verbal noun"
        return with_ending(text, edits, end, past, True, False, "polite") or edits

    def edits(self, sentence: Sentence, edits: list[Edit]) -> list[Edit]:
        """`edits` replace words. They come back among the rest, some with new endings."""
        text, habits = sentence.text, self.habits
        if len(text) > LONGEST:
            return edits
        if "fold" in habits:
            edits = _added(list(asides.folds(text, self._recurs)), edits)
        if "unpack" in habits:
            edits = _added(edits, self._unpacked(text))
        lengths = splitting.LENGTHS[min(self.level, max(splitting.LENGTHS))]
        may_split = "split" in habits and len(text) > lengths.sentence
        if not (may_split or habits & {"polite", "spaces"}):
            return edits
        parsed = _parsed(text, self._is_narrative(sentence))
        if parsed.last and "polite" in habits:
            edits = self._polite(text, parsed, edits)
        if parsed.last and may_split:
            cuts = splitting.chosen(parsed.tokens, parsed.cuts, lengths)
            edits = self._split(
                text, parsed.tokens, cuts, edits, "polite" in habits or parsed.last.end.is_polite
            )
        if "spaces" in habits and parsed.tokens:
            cut_at = {edit.end for edit in edits if edit.text.endswith((*STOPS, *COMMAS))}
            edits = _added(
                edits, (space for space in _spaces(parsed.tokens, text) if space.start not in cut_at)
            )
        return edits
