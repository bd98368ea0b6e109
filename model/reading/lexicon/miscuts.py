"""Words that janome cuts to pieces, and Sudachi does not: old spellings (云ふ), and rare ones (失くす)."""

from michiyomi.model.reading.lexicon import jmdict, sudachi
from michiyomi.model.text.script import has_kanji, is_hiragana
from michiyomi.model.text.tokens import tokenize

_INFLECTED = ("動詞", "形容詞")
_LONGEST_SCRAP = 3


def cut_verb(sentence: str, index: int) -> tuple[str, str] | None:
    """If this token is the kanji of a verb that lost its ending: today's lemma, and how the kanji is read.

    >>> cut_verb("考へてゐる。", 0)
    ('考える', 'かんが')
    """
    token, *after = tokenize(sentence)[index : index + 2]
    if len(token.text) > 1 or not has_kanji(token.text) or not after or after[0].lemma == "する":
        return None
    word = sudachi.morphemes(sentence).get(token.start)
    if not word or not word.tag.startswith(_INFLECTED) or not is_hiragana(sentence[token.end : word.end]):
        return None
    kana, ending = word.reading[: token.end - word.end], word.usual[1:]
    lemma = token.text + ending
    readings = jmdict.readings(lemma)
    if lemma == token.lemma or kana + ending not in readings or token.conjugation.startswith("カ変"):
        return None
    # Sudachi has 云ふ as it is said, ゆう, and not as it is spelled.
    return lemma, readings[0].removesuffix(ending) if sentence[token.end] == "ふ" else kana


def is_scrap(sentence: str, index: int) -> bool:
    """Whether a few kana only happen to spell a word, as the へる of 与へる and the けれ of 申しければ do."""
    tokens = tokenize(sentence)
    token = tokens[index]
    if len(token.text) > _LONGEST_SCRAP or not is_hiragana(token.text):
        return False
    is_inflected = token.tag.startswith(_INFLECTED)
    if not (word := sudachi.morphemes(sentence).get(token.start)):
        # The ぬける of 吹きぬける keeps its meaning.
        before = tokens[index - 1].text
        return not (is_inflected and not is_hiragana(before) and not has_kanji(before[-1]))
    if is_inflected:
        # The noun よごれ means what its verb does, but shorter ones are alike by chance: なし and 成す.
        is_its_noun = token.form == "連用形" and word.end - word.start == len(token.text) == _LONGEST_SCRAP
        return not (word.tag.startswith(_INFLECTED) or is_its_noun or token.text == sentence)
    return word.end > token.end
