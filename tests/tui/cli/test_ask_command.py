import json

TARO = "21日の朝、太郎はフランスにいた。"


def test_the_papers_opening_example_needs_one_command(run):
    outcome = run("ask", "-", "「21日に太郎は東京で昼ご飯を食べたか？」", stdin=TARO)
    assert outcome.status == 0
    for words in ("解釈：", "いいえ", " km", "飛行時間は10時間", "時差は8時間", f'"{TARO}"'):
        assert words in outcome.out


def test_it_works_in_english_from_a_file(run, tmp_path):
    (file := tmp_path / "note.txt").write_text("On the morning of the 21st, Taro was in France.")
    out = run("ask", file, "Did Taro have lunch in Tokyo on the 21st?").out
    for words in ("Read as: Was Taro in Tokyo", "No (probability", "a flight of", "8 hours", "note.txt:1"):
        assert words in out


def test_json_gives_a_place_by_name_with_its_evidence(run):
    record = json.loads(run("ask", "sample:alexander", "where was he in oct 332 bc", "--json").out)
    assert (record["answer"], record["kind"], record["from"]) == ("Gaza", "where", "-0331-10-01")
    assert record["probability"] > 0.5
    assert "stormed Gaza" in record["evidence"][0]["sentence"]
    assert record["evidence"][0]["file"].endswith("The_campaign.txt")


def test_json_gives_a_date_with_its_ends(run):
    record = json.loads(run("ask", "sample:basho", "芭蕉はいつ松島にいた？", "--json").out)
    assert (record["answer"], record["from"], record["to"]) == ("25 Jun 1689", "1689-06-25", "1689-06-25")


def test_a_question_that_is_not_understood_gets_the_forms(run):
    outcome = run("ask", "sample:alexander", "Why did he go?")
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert "That kind of question is not answered" in outcome.err and "Where was X in DATE?" in outcome.err


def test_a_missing_question_is_an_error(run):
    outcome = run("ask", "sample:alexander")
    assert outcome.status == 2 and "give a journey and a question" in outcome.err
