import gzip
import json
import zipfile

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.reading.lexicon import dictionaries
from michiyomi.model.reading.lexicon.dictionary_files import import_dictionary, is_dictionary
from michiyomi.model.reading.lookup import look_up

JMDICT = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE JMdict [<!ENTITY n "noun (common) (futsuumeishi)">]>
<JMdict><entry><k_ele><keb>腎臓</keb></k_ele><r_ele><reb>じんぞう</reb></r_ele>
<sense><pos>&n;</pos><gloss>renal organ</gloss><gloss xml:lang="ger">Niere</gloss></sense></entry></JMdict>"""


def yomitan(path, title, *terms):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("index.json", json.dumps({"title": title, "format": 3}))
        archive.writestr(
            "term_bank_1.json", json.dumps([[*term[:2], "", "", 0, term[2], 1, ""] for term in terms])
        )
    return path


def test_a_current_jmdict_comes_before_the_old_one(tmp_path):
    (path := tmp_path / "JMdict_e.gz").write_bytes(gzip.compress(JMDICT.encode()))
    assert is_dictionary(path) and import_dictionary(path) == ("JMdict", 2)
    assert look_up("腎臓", gloss_language="en").gloss == "renal organ"


def test_yomitan_gives_its_glossary_without_its_examples(tmp_path):
    glossary = {
        "tag": "ul",
        "data": {"content": "glossary"},
        "content": [{"tag": "li", "content": "bean\x1b[31m"}],
    }
    content = {"type": "structured-content", "content": [{"tag": "div", "content": "an example"}, glossary]}
    import_dictionary(yomitan(tmp_path / "a.zip", "A", ("腎臓", "じんぞう", [content])))
    assert look_up("腎臓", gloss_language="en").gloss == "bean"


def test_a_japanese_dictionary_fills_in_for_japanese_glosses_only(tmp_path):
    import_dictionary(
        yomitan(tmp_path / "a.zip", "国語", ("火元", "ひもと", ["ひもと【火元】\n火事の出た所。"]))
    )
    assert look_up("火元").gloss == "火事の出た所。" and "fire" in look_up("火元", gloss_language="en").gloss


def test_a_later_edition_replaces_the_earlier_and_a_damaged_one_changes_nothing(tmp_path):
    for title in ("A [2025-01-01]", "A [2026-01-01]"):
        import_dictionary(yomitan(tmp_path / "a.zip", title, ("猫", "ねこ", ["cat"])))
    with pytest.raises(MichiyomiError, match="damaged"):
        import_dictionary(yomitan(tmp_path / "a.zip", "A [2027-01-01]", (1, 2, ["cat"])))
    (tmp_path / "cut.xml").write_text(JMDICT[:-30], encoding="utf-8")
    with pytest.raises(MichiyomiError, match="damaged"):
        import_dictionary(tmp_path / "cut.xml")
    assert dictionaries.sizes() == {"A [2026-01-01]": 1}
