"""Pretrained word vectors, which tell the tagger that "conservatoire" is like "academy"."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "ja": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
_COMMON_WORDS = 24_000


def common_words(language: str) -> list[str]:
    from wordfreq import top_n_list

    return [word for word in top_n_list(language, _COMMON_WORDS) if word.isalpha()]


def word_vectors(language: str, words: Sequence[str], width: int) -> NDArray[np.float32]:
    """The mean of the encoder's input vectors for each word's pieces, cut to their principal components."""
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
    vectors = np.array(rows, np.float32)
    vectors -= vectors.mean(0)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    reduced = vectors @ np.linalg.eigh(vectors.T @ vectors)[1][:, -width:]
    return np.asarray(reduced / reduced.std(), np.float32)
