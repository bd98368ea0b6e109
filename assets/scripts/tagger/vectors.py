"""Pretrained word vectors, which tell the tagger that "conservatoire" is like "academy"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "ja": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_COMMON_WORDS = 24_000
_GINZA_PARTS = ["tok2vec", "parser", "ner", "morphologizer", "compound_splitter", "bunsetu_recognizer"]

Vectors = NDArray[np.float32]


def common_words(language: str) -> list[str]:
    from wordfreq import top_n_list

    return [word for word in top_n_list(language, _COMMON_WORDS) if word.isalpha()]


def _of_pieces(language: str, words: Sequence[str]) -> Vectors:
    """The mean of the encoder's input vectors for each word's pieces."""
    from huggingface_hub import hf_hub_download
    from safetensors import safe_open
    from tokenizers import Tokenizer

    pieces = Tokenizer.from_file(hf_hub_download(ENCODERS[language], "tokenizer.json"))
    pieces.no_padding()
    with safe_open(hf_hub_download(ENCODERS[language], "model.safetensors"), "np") as stored:
        table = stored.get_tensor("embeddings.word_embeddings.weight")
    rows = []
    for encoded in pieces.encode_batch(list(words), add_special_tokens=False):
        ids = [id_ for id_, piece in zip(encoded.ids, encoded.tokens, strict=True) if piece != "▁"]
        rows.append(table[ids or [0]].mean(0))
    return np.array(rows, np.float32)


def _of_chive(words: Sequence[str]) -> Vectors:
    """chiVe's, as GiNZA ships them. They know whole Japanese words, where the encoder knows only kanji."""
    import spacy

    ginza = spacy.load("ja_ginza", exclude=_GINZA_PARTS)

    def vector(word: str) -> Vectors:
        forms = [word] if ginza.vocab.has_vector(word) else [each.norm_ for each in ginza.make_doc(word)]
        return np.asarray(np.mean([ginza.vocab.get_vector(form) for form in forms], 0))

    return np.array(list(map(vector, words)), np.float32)


def _standardised(vectors: Vectors) -> Vectors:
    centred = vectors - vectors.mean(0)
    return np.asarray(centred / np.linalg.norm(centred, axis=1, keepdims=True))


def word_vectors(language: str, words: Sequence[str], width: int) -> Vectors:
    """Cut to their principal components."""
    sources = [_of_pieces(language, words), *([_of_chive(words)] if language == "ja" else [])]
    vectors = np.hstack(list(map(_standardised, sources)))
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -width:]
    return np.asarray(reduced / reduced.std(), np.float32)
