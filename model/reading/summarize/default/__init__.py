"""The default ranker: cover the terms that a person would put in the lead."""

from collections.abc import Iterator

from michiyomi.model.reading.summarize.cohesion import is_fragment, is_label, leans_on_next
from michiyomi.model.reading.summarize.default.selection import Selection
from michiyomi.model.reading.summarize.default.terms import Terms
from michiyomi.model.reading.summarize.default.weights import Weights, fitted
from michiyomi.model.reading.summarize.prose import Prose
from michiyomi.model.text.lazy import lazy_regex

SHARPNESS = 1.5
"""Above 1, so that a crowd of unlikely terms, as in a list of names, does not outweigh a few likely ones."""

# These are set by reading summaries, since overlap with a lead cannot see them.
LEAD = 4.0
"""The text before the first heading is a summary that a person wrote."""
FRAGMENT = 0.15
"""An item of a list means little without the list."""
DANGLING = 0.15
"""A sentence that announces a list or a quotation is no use without it."""
THE_POINT = 3.0
"""How a game is won counts as so many sure terms, since its other rules make no sense without it."""
LABEL = 1e-6
"""A term or an unmarked heading comes with the sentence under it, and says nothing alone."""
COPY = 0.01
"""For a sentence that the text has already had, word for word."""

_HOW_TO_WIN = "how to win"
_WINNING = lazy_regex(
    "[勝負][ちけ利者](?:と(?:な[るり]|す[るれ]|され)|になる|であ[るり]|です|。)|勝[敗負ち][をがはけ負]{1,3}[決競争]|を競う|得点とな[るり]"
    r"|\b(?:wins the game|is the winner|winner is|(?:object|aim|goal) of the game)\b"
)


def rank(prose: Prose, weights: Weights | None = None) -> Iterator[int]:
    weights = weights or fitted()
    terms = Terms(prose)
    merits = [1.0] * len(prose.sentences)
    seen: set[str] = set()
    # A text with unmarked headings would otherwise be all lead.
    lead_ends = min(prose.labels - {0}, default=len(merits))
    for at, sentence in enumerate(prose.sentences):
        if sentence.text in seen:
            merits[at] *= COPY
        seen.add(sentence.text)
        if at < lead_ends and not prose.headings[sentence.paragraph]:
            merits[at] *= LEAD
        if at in prose.labels:
            merits[at] *= LABEL
        elif is_fragment(sentence.text) or is_label(sentence.text):
            merits[at] *= FRAGMENT
        elif leans_on_next(sentence.text):
            merits[at] *= DANGLING
    importance = {term: chance**SHARPNESS for term, chance in weights.chances(terms).items()}
    said = [
        (*own, _HOW_TO_WIN) if _WINNING.search(sentence.text) else own
        for sentence, own in zip(prose.sentences, terms.by_sentence, strict=True)
    ]
    return Selection(prose, said, importance | {_HOW_TO_WIN: THE_POINT}, merits).order()
