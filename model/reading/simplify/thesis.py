"""The thesis's simplifier (Onoda, §5.2): swap a hard word for a WordNet synonym at the reader's level.

It is kept as written, so it neither inflects the synonym nor looks at the sentence.
"""

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.reading.lexicon import imported, levels
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.reading.simplify.placing import Edit
from michiyomi.model.text.tokens import tokenize

_CONTENT_TAGS = (
    "名詞,一般",
    "名詞,サ変",
    "名詞,形容動詞",
    "名詞,副詞可能",
    "動詞,自立",
    "形容詞,自立",
    "副詞",
)


class ThesisMethod:
    def __init__(self, level: int, vocabulary: Vocabulary) -> None:
        self._level, self._vocabulary = level, vocabulary
        if not (wordnet := imported.installed(imported.WORDNET)):
            raise MichiyomiError(
                tr("the thesis's method needs Japanese WordNet: run `michiyomi lexicon import wnjpn.db`")
            )
        self._wordnet, self._goi = wordnet, imported.installed(imported.GOI)
        own_levels = tr("No 日本語教育語彙表 has been imported, so michiyomi's own levels are used.")
        self.note = "" if self._goi else own_levels

    def _word_level(self, word: str) -> int:
        return imported.level(self._goi, word) if self._goi else levels.word_level(word)

    def synonym(self, word: str) -> str:
        """The first whose level equals the reader's (step 4); empty if there is none."""
        others = imported.synonyms(self._wordnet, word)
        return next((other for other in others if self._word_level(other) == self._level), "")

    def edits(self, sentence: str) -> list[Edit]:
        return [
            Edit(token.start, token.end, synonym, token.lemma)
            for token in tokenize(sentence)
            if token.tag.startswith(_CONTENT_TAGS)
            and self._vocabulary.may_replace(token.lemma, self._word_level(token.lemma), self._level)
            and (synonym := self.synonym(token.lemma))
        ]
