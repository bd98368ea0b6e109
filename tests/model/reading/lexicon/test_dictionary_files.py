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
        yomitan(
            tmp_path / "a.zip",
            "国語",
            ("火襷", "ひだすき", ["ひだすき【火襷】\n焼き物の赤い筋。"]),
            ("火口", "ほくち", ["火を移す物。"]),
        )
    )
    assert look_up("火襷").gloss == "焼き物の赤い筋。"
    assert "crater" in look_up("火口", gloss_language="en").gloss


def structured(*content):
    return [{"type": "structured-content", "content": list(content)}]


def test_a_redirect_is_no_meaning(tmp_path):
    redirect = structured({"tag": "div", "data": {"content": "redirect-glossary"}, "content": "⟶腎臓です"})
    import_dictionary(yomitan(tmp_path / "a.zip", "A", ("じん臓", "", redirect), ("猫", "ねこ", ["cat"])))
    assert dictionaries.sizes() == {"A": 1}


def test_the_labels_of_a_yomitan_sense_say_when_it_fits(tmp_path):
    def sense(code, gloss):
        glossary = {"tag": "ul", "data": {"content": "glossary"}, "content": gloss}
        return {"tag": "li", "content": [{"tag": "span", "data": {"code": code}, "content": code}, glossary]}

    senses = structured(sense("vi", "to swell"), sense("vt", "to add to"))
    import_dictionary(yomitan(tmp_path / "a.zip", "A", ("増す", "ます", senses)))
    assert look_up("増す", "力を増す。", "en").gloss == "to add to"


def test_a_dictionary_of_names_takes_no_word_s_meaning(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("index.json", json.dumps({"title": "Names", "format": 3}))
        archive.writestr("term_bank_1.json", json.dumps([["森", "もり", "surname", "", 0, ["Mori"], 1, ""]]))
    with pytest.raises(MichiyomiError, match="no meanings"):
        import_dictionary(path)


def test_jmdict_s_kana_spellings_are_no_readings(tmp_path):
    others = "<r_ele><reb>キドニー</reb><re_nokanji/></r_ele>"
    others += "<r_ele><reb>じんそう</reb><re_inf>search-only kana form</re_inf></r_ele><sense>"
    (path := tmp_path / "JMdict_e").write_text(JMDICT.replace("<sense>", others), encoding="utf-8")
    import_dictionary(path)
    assert dictionaries.readings("腎臓") == ["じんぞう"]


def test_a_later_edition_replaces_the_earlier_and_a_damaged_one_changes_nothing(tmp_path):
    for title in ("A [2025-01-01]", "A [2026-01-01]"):
        import_dictionary(yomitan(tmp_path / "a.zip", title, ("猫", "ねこ", ["cat"])))
    with pytest.raises(MichiyomiError, match="damaged"):
        import_dictionary(yomitan(tmp_path / "a.zip", "A [2027-01-01]", (1, 2, ["cat"])))
    (tmp_path / "cut.xml").write_text(JMDICT[:-30], encoding="utf-8")
    with pytest.raises(MichiyomiError, match="damaged"):
        import_dictionary(tmp_path / "cut.xml")
    assert dictionaries.sizes() == {"A [2026-01-01]": 1}
