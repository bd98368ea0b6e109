"""Japanese sentences of the person's, retold as someone else's by putting another's subject before them.

Real texts have too few of those for the network to learn that one word can give a whole sentence away.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from michiyomi.assets.scripts.tagger.examples import Example
from michiyomi.model.journey.extract.japanese.subjects import roles
from michiyomi.model.journey.extract.language import Features
from michiyomi.model.journey.extract.tagger.tokens import Token

_ROLES = 2
"""How many of a token's features are its roles. They come last."""
_FIRST = "b:first"
_OF_OTHERS = {f"j:{kind}{particle}" for kind in ("name", "kin") for particle in "はも"}
_NOT_IN_A_SUBJECT = {"w:<person>", "w:<own pronoun>", "w:<date>", "w:<age>", "w:、"}
_LONGEST_SUBJECT = 12

Sentence = list[Features]


def _sentences(example: Example) -> Iterator[tuple[Sentence, bool]]:
    """Each with whether it has a stop."""
    for start, end in pairwise([*example.starts, len(example.features) - 1]):
        yield example.features[start:end], bool(example.targets[start:end, 0].min(initial=1) == 0)


def _subject(sentence: Sentence) -> Sentence:
    """Its first words, if they are such as 父の持清は."""
    for at, token in enumerate(sentence[:_LONGEST_SUBJECT]):
        if token[0] in _NOT_IN_A_SUBJECT or token[-_ROLES] != "j:":
            return sentence[: at + 1] if token[-_ROLES] in _OF_OTHERS else []
    return []


def _joined(subject: Sentence, sentence: Sentence) -> list[Token]:
    after_a_date = 2 * ([token[0] for token in sentence[:2]] == ["w:<date>", "w:、"])
    joined = [*sentence[:after_a_date], *subject, *sentence[after_a_date:]]
    plain = [tuple(name for name in token[:-_ROLES] if name != _FIRST) for token in joined]
    plain[0] += (_FIRST,)
    [added] = roles([plain])
    return [
        Token(0, 0, token + more, token[0] in ("w:<date>", "w:<age>"))
        for token, more in zip(plain, added, strict=True)
    ]


def retold(examples: Sequence[Example]) -> Iterator[Example]:
    rng = random.Random(0)
    own = [each for each in examples if "t:own" in each.features[1] and not (each.held_out or each.anothers)]
    told = [(each, *pair) for each in own for pair in _sentences(each)]
    subjects = [found for _, sentence, has_a_stop in told if not has_a_stop and (found := _subject(sentence))]
    for example, sentence, has_a_stop in told:
        if has_a_stop and all(token[-_ROLES] == "j:" and token[0] != "w:<person>" for token in sentence):
            heading, tokens = Token(0, 0, example.features[0]), _joined(rng.choice(subjects), sentence)
            yield Example(False, False, anothers=True).of(heading, [(tokens, {})])
