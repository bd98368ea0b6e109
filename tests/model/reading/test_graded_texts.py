from collections import Counter

import pytest

from michiyomi.model import sources
from michiyomi.model.reading.readability import measure
from michiyomi.model.sources.samples import list_samples

GRADED = [sample for sample in list_samples() if sample.level]


def test_there_are_four_at_each_of_n5_n4_and_n3():
    assert Counter(sample.level for sample in GRADED) == {1: 4, 2: 4, 3: 4}


@pytest.mark.parametrize("sample", GRADED, ids=lambda sample: sample.name)
def test_a_text_keeps_to_the_words_of_its_level_and_needs_them(sample):
    [document] = sources.load(sample.source)
    sentences = [sentence.text for sentence in document.sentences]
    assert document.is_read_whole
    assert measure(sentences, sample.level).known > 0.9
    assert sample.level == 1 or measure(sentences, sample.level - 1).known < 0.85
