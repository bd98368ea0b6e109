"""A pretrained English encoder, fine-tuned on the labels. It labels more text for the student, and
does not ship."""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from michiyomi.assets.scripts.tagger.batches import Batch, Batches
from michiyomi.assets.scripts.tagger.examples import CHOICES, Example
from michiyomi.assets.scripts.tagger.fit import Tagger
from michiyomi.assets.scripts.tagger.vectors import ENCODERS
from michiyomi.model.journey.extract.tagger.network import COLUMNS

_MOST_PIECES, _LONGEST_INPUT = 3, 512
_RATE, _NEW_RATE = 1.7e-4, 1.5e-3
_TOKENS_A_BATCH = 2000
# What the encoder reads in place of a token that rules have marked, by its word or its second feature.
_STAND_INS = {
    "<date>": "1900",
    "<age>": "age",
    "<person>": "john",
    "<someone>": "william",
    "<other pronoun>": "she",
    "c:subject": "he",
    "c:object": "him",
    "c:'s": "his",
    "c:her": "his",
    "<start>": "[CLS]",
    "<end>": "[SEP]",
    "": "12",
}


class Teacher(Tagger):
    def __init__(self, batches: Batches) -> None:
        options = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
        encoder = AutoModel.from_pretrained(ENCODERS["en"], add_pooling_layer=False, **options)
        super().__init__(encoder.config.hidden_size)
        self.encoder = encoder
        self.encoder.embeddings.word_embeddings.requires_grad_(False)
        self.tokenizer = AutoTokenizer.from_pretrained(ENCODERS["en"])
        marks = torch.from_numpy(batches.is_mark)
        self.mark_of = marks.cumsum(0) * marks
        self.marks = nn.EmbeddingBag(
            int(marks.sum()) + 1, encoder.config.hidden_size, mode="sum", padding_idx=0
        )
        self.marks.weight.data *= 0.005
        self.pieces = cache(self._pieces)

    def optimisers(self) -> list[torch.optim.Optimizer]:
        groups = [
            {"params": [each for each in self.encoder.parameters() if each.requires_grad], "lr": _RATE},
            {"params": [*self.out.parameters(), self.pairings, self.linking], "lr": _NEW_RATE},
            {"params": [self.marks.weight], "lr": 2 * _RATE},
        ]
        return [torch.optim.AdamW(groups, weight_decay=0.02, fused=True)]

    def _pieces(self, features: tuple[str, ...]) -> list[int]:
        word = features[0][2:]
        if len(word) > 1 and word[0] == "<":
            word = next(_STAND_INS[key] for key in (word, *features[1:2], "") if key in _STAND_INS)
        heading = " ".join(name[2:] for name in features if name.startswith("h:"))
        pieces = self.tokenizer.tokenize(f"{word} {heading}")
        return self.tokenizer.convert_tokens_to_ids(pieces[:_MOST_PIECES]) or [self.tokenizer.unk_token_id]  # type: ignore[no-any-return,unused-ignore]

    def forward(self, batch: Batch) -> Tensor:
        """A token's scores are those of its first piece."""
        ids, tokens, firsts = [], [], []
        for example, rows in zip(batch.examples, batch.rows, strict=True):
            features = [example.features[0][: 1 + 4 * bool(rows[0, 1:].any())], *example.features[1:]]
            pieces = list(map(self.pieces, features))
            counts = torch.tensor(list(map(len, pieces)))
            ids.append(torch.tensor([piece for each in pieces for piece in each])[:_LONGEST_INPUT])
            tokens.append(torch.repeat_interleave(counts)[:_LONGEST_INPUT])
            firsts.append((counts.cumsum(0) - counts).clamp(max=_LONGEST_INPUT - 1))
        padded, token_of, first_of = (nn.utils.rnn.pad_sequence(each, True) for each in (ids, tokens, firsts))
        runs = torch.arange(len(ids))[:, None]
        marks = self.marks(self.mark_of[batch.rows[runs, token_of]].flatten(0, 1)).view(*padded.shape, -1)
        inputs = self.encoder.embeddings.word_embeddings(padded) + marks
        mask = torch.arange(padded.shape[1]) < torch.tensor(list(map(len, ids)))[:, None]
        return self.out(
            self.encoder(inputs_embeds=inputs, attention_mask=mask).last_hidden_state[runs, first_of]
        )


@torch.no_grad()  # type: ignore[untyped-decorator,unused-ignore]
def teach(teacher: Teacher, batches: Batches, examples: Sequence[Example]) -> None:
    """Give unlabelled `examples` the teacher's shares as their targets.

    Which date goes with which stop is left to the labels, since the student does that as well as the teacher.
    """
    for batch in batches.of(examples, _TOKENS_A_BATCH, training=False):
        scores = teacher.eval()(batch)
        shares = {name: scores[..., COLUMNS[name]].softmax(2) for name in ("span", "sure", "action", "event")}
        is_stop = 1 - shares["span"][..., :1]
        is_time = batch.targets[..., COLUMNS["event"]].sum(2, keepdim=True)
        weighted = [
            shares["span"],
            shares["sure"] * is_stop,
            shares["action"] * is_stop,
            shares["event"] * is_time,
        ]
        targets = torch.cat(weighted, 2).half().numpy()
        assert targets.shape[2] == CHOICES
        for run, example in enumerate(batch.examples):
            example.targets = targets[run, : len(example.features)].copy()
