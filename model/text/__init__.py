"""The Document that every source yields and both jobs read."""

from michiyomi.model.text.claims import Claim, Family
from michiyomi.model.text.document import Document, Paragraph, Provenance, Reference, Ruby, Sentence, WikiLink
from michiyomi.model.text.normalise import inert, is_japanese, one_line

__all__ = [
    "Claim",
    "Document",
    "Family",
    "Paragraph",
    "Provenance",
    "Reference",
    "Ruby",
    "Sentence",
    "WikiLink",
    "inert",
    "is_japanese",
    "one_line",
]
