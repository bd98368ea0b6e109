import json


def marks(run, *arguments):
    return json.loads(run("lexicon", *arguments, "--json").out)


def test_marks_are_stored_by_lemma_and_change_the_text(run):
    def read():
        return run("read", "-", "--level", "2", stdin="水を分析した。").out

    assert "> 調べ" in read()
    run("lexicon", "known", "分析する", "用いた")
    assert marks(run)["known"] == ["分析", "用いる"]
    assert "> 調べ" not in read()
    run("lexicon", "forget", "分析")
    assert "> 調べ" in read()
    run("lexicon", "ban", "分析")
    assert "> 調べ" not in read()


def test_marking_a_word_again_keeps_its_sentence_unless_another_is_given(run):
    run("lexicon", "unknown", "噴火", "--sentence", "山が噴火した。")
    run("lexicon", "unknown", "噴火", "信仰")
    assert marks(run)["unknown"] == {"噴火": "山が噴火した。", "信仰": ""}
    run("lexicon", "unknown", "噴火", "--sentence", "噴火が続く。")
    assert marks(run)["unknown"]["噴火"] == "噴火が続く。"


def test_the_user_may_come_before_the_subcommand(run):
    run("lexicon", "--user", "ann", "known", "水")
    assert (marks(run, "--user", "ann")["known"], marks(run)["known"]) == (["水"], [])


def test_known_words_from_a_list_or_an_anki_export(run, tmp_path):
    path = tmp_path / "known.txt"
    path.write_text(
        "#separator:tab\n当初\n17\t<b>腎臓</b>[じんぞう]\tkidney\n寺院,temple\n", encoding="cp932"
    )
    assert run("lexicon", "import-known", path).status == 0
    assert marks(run)["known"] == ["寺院", "当初", "腎臓"]
    assert run("lexicon", "import-known", "-", stdin="only English").status == 2


def test_one_known_word_is_counted_in_the_singular(run):
    assert "you now have 1 known word." in run("lexicon", "import-known", "-", stdin="腎臓").out


def test_anki_cards_keep_text_as_text(run, tmp_path):
    path = tmp_path / "cards.tsv"
    assert run("lexicon", "anki", path).status == 2
    run("lexicon", "unknown", "腎臓", "--sentence", "=1+<b>腎臓\tだ。")
    assert run("lexicon", "anki", path).status == 0
    word, back, _ = path.read_text().splitlines()[-1].split("\t")
    assert word == "腎臓" and back.startswith("じんぞう<br>") and "<br>&#61;1+&lt;b&gt;<b><ruby>腎臓" in back
    assert run("lexicon", "anki").out == path.read_text()
    path.write_text("My own cards.")
    assert "--force" in run("lexicon", "anki", path).err


def test_import(run, tmp_path):
    path = tmp_path / "wn.tab"
    path.write_text("00000001-n\tjpn:lemma\t当初\n")
    assert "Japanese WordNet" in run("lexicon", "import", path).out
    assert marks(run)["wordnet"] == 1
    assert run("lexicon", "import", tmp_path / "missing").status == 2
