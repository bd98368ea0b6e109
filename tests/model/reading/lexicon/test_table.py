import pytest

from michiyomi.model.reading.lexicon import table
from michiyomi.model.reading.lexicon.levels import word_level
from michiyomi.model.reading.simplify.verbs import is_verb
from michiyomi.model.text.script import has_kanji
from tests.substitutes import is_modifier, phrase_level

FITS = {"verb": is_verb, "suru": is_verb, "adj": is_modifier, "na": is_modifier, "noun": bool, "adv": bool}


def test_it_is_sorted_complete_and_large_enough():
    lemmas = [cells[0] for cells in table.ROWS]
    assert lemmas == sorted(set(lemmas))
    assert len(lemmas) >= 6000
    for entry in table.all_entries():
        assert entry.gloss and entry.part in FITS and entry.reading and not has_kanji(entry.reading), entry


def test_each_substitute_is_easier_than_its_word_and_can_be_inflected():
    faults = []
    for entry in table.all_entries():
        level = word_level(entry.lemma.removesuffix("する") if entry.part == "suru" else entry.lemma)
        checked = [(one, False) for one in entry.substitutes if one.easier]
        checked += [(rule.substitute, "_" in "".join(rule.cues)) for rule in entry.rules if rule.substitute]
        for one, is_whole_phrase in checked:
            fits = is_whole_phrase or FITS[entry.part](one.text)
            if not (one.easier and fits and phrase_level(one.text) < level):
                faults.append((entry.lemma, one.text))
    assert not faults


def test_a_row_is_parsed():
    entry = table.parse_row(
        ["励む", "はげむ", "verb", "に>を:がんばる,~努める", "一生懸命する", "家業=keep;always"]
    )
    first = table.Substitute("がんばる", True, ("に", "を"))
    assert entry.substitutes == (first, table.Substitute("努める", False))
    assert entry.rules == (table.Rule(("家業",), None), table.Rule((), first))


@pytest.mark.parametrize(
    ("word", "level"),
    [
        ("食べる", 1),
        ("子ども", 1),
        ("出来る", 1),
        ("父", 1),
        ("人々", 2),
        ("泳げる", 2),
        ("分析", 3),
        ("腎臓", 6),
        ("黜陟", 7),
    ],
)
def test_levels(word, level):
    assert word_level(word) == level
