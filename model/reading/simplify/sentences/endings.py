"""Give a predicate a new ending, also where its word has been replaced."""

from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.reading.simplify.result import ChangeKind
from michiyomi.model.reading.simplify.sentences.predicates import Predicate, predicates
from michiyomi.model.text.script import shared_length
from michiyomi.model.text.tokens import text_of, tokenize

_LEAD_IN = 4
"""So many words go before a new verb, to tell janome that it is one, and which."""


def _reinflected(
    sentence: str, word: Edit, old: Predicate, past: bool, polite: bool, ongoing: bool
) -> Edit | None:
    """`word` with the rest of the `old` predicate, and the new ending."""
    lead_in = text_of([token for token in old.sentence if token.end <= word.start][-_LEAD_IN:])
    end = old.last.end
    text = lead_in + word.text + sentence[word.end : end]
    tokens = tokenize(f"{text}{'。' if sentence[end : end + 1] == '。' else '、'}")
    found = [each for each in predicates(tokens) if each.last.end == len(text)]
    if not found or not (ending := found[0].ending(past, polite, ongoing)):
        return None
    return word._replace(end=max(end, word.end), text=text[len(lead_in) : ending[0]] + ending[1])


def with_ending(
    sentence: str,
    edits: list[Edit],
    predicate: Predicate,
    past: bool,
    polite: bool,
    ongoing: bool,
    kind: ChangeKind,
) -> list[Edit] | None:
    """`edits` and the one that ends a sentence with `predicate`; None if it cannot end one."""
    if not (ending := predicate.ending(past, polite, ongoing)):
        return None
    (start, text), end = ending, predicate.last.end
    old = sentence[start:end]
    if old != text_of(token for token in predicate.tokens if token.start >= start):
        # A bracket stands inside it.
        return None
    if old == text:
        return edits
    clashing = [edit for edit in edits if edit.overlaps(min(start, end - 1), end)]
    others = [edit for edit in edits if edit not in clashing]
    if len(clashing) == 1:
        # A word's edit may take in the mark after it.
        mark = sentence[end : clashing[0].end]
        word = clashing[0]._replace(end=clashing[0].end - len(mark), text=clashing[0].text.removesuffix(mark))
        if clashing[0].text.endswith(mark) and (
            ended := _reinflected(sentence, word, predicate, past, polite, ongoing)
        ):
            return [*others, ended]
    if any(
        edit.start < predicate.sentence[max(predicate.first - 1, 0)].start
        or edit.kind not in ("word", "compound")
        for edit in clashing
    ):
        return None
    # A change keeps a character of the original, so that it can be marked there too.
    same = min(shared_length(old, text), max(len(old) - 1, 0))
    return [*others, Edit(start + same, end, text[same:], kind=kind)]
