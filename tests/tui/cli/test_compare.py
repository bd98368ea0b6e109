import json

import pytest

DRAFT = (
    "Taro Yamada (3 January 1876 – 10 December 1950) was a Japanese painter.\n\n== Life ==\n"
    "In 1895 he moved to Tokyo. On 4 March 1905 he arrived in Paris. In 1920 he founded a school.\n"
    "In 1930 he visited Rome. He died in Kyoto on 10 December 1950.\n"
)
JAPANESE = (
    "山田 太郎（やまだ たろう、1876年1月3日 - 1950年12月10日）は、日本の画家。\n== 生涯 ==\n"
    "1895年、東京に移った。1906年3月4日、パリに到着した。1920年に学校を設立した。1950年12月10日、長崎で死去した。\n"
)


@pytest.fixture
def compare(run, tmp_path):
    def compare(source, *options, draft=DRAFT):
        (tmp_path / "draft.txt").write_text(draft)
        (tmp_path / "source.txt").write_text(source)
        return run("compare", tmp_path / "draft.txt", tmp_path / "source.txt", *options)

    return compare


def verdicts(outcome):
    assert outcome.out, outcome.err
    return [(each["when"], each["verdict"]) for each in json.loads(outcome.out)["claims"]]


def test_a_text_agrees_with_itself(compare):
    outcome = compare(DRAFT, "--json")
    assert (outcome.status, {verdict for _, verdict in verdicts(outcome)}) == (0, {"agrees"})


def test_another_year_for_the_same_deed_differs(compare):
    outcome = compare(DRAFT.replace("1920", "1921"), "--flagged")
    assert outcome.status == 1
    assert "draft.txt:4: differs: This dates it 1920, and the source 1921 (source.txt:4)." in outcome.out


def test_english_is_compared_with_japanese(compare):
    assert verdicts(compare(JAPANESE, "--json")) == [
        ("3 Jan 1876", "agrees"),
        ("10 Dec 1950", "agrees"),
        ("1895", "agrees"),
        ("4 Mar 1905", "differs"),
        ("1920", "agrees"),
        ("1930", "unsourced"),
        ("10 Dec 1950", "differs"),
    ]


@pytest.mark.parametrize(
    "source",
    [
        "Eva Lind (1820–1890) was a painter. In 1845 she moved to Paris.",
        JAPANESE.replace("19", "15").replace("18", "14"),
    ],
)
def test_a_source_about_someone_else_is_refused(compare, source):
    outcome = compare(source)
    assert (outcome.status, "Taro Yamada" in outcome.err) == (2, True)


def test_a_draft_in_other_words_is_matched_by_its_rarer_ones(compare):
    source = DRAFT + (
        "He won the election for president of the Academy in 1935, after a long campaign.\n"
        "His memoir, Northern Light, was printed by a friend in 1940.\n"
    )
    draft = (
        "Taro Yamada, also called Seiho, was an artist. The Academy made him its president in 1938.\n"
        "Northern Light came out in 1940. He bought a farm in 1935.\n"
    )
    outcome = compare(source, "--json", draft=draft)
    assert verdicts(outcome) == [("1938", "differs"), ("1940", "agrees"), ("1935", "unsourced")]


def test_a_source_that_agrees_on_the_year_does_not_hide_another_day(compare):
    draft = "Taro Yamada was a painter. He was born on 13 May 1876."
    outcome = compare(DRAFT + "He was born in 1876.", "--json", draft=draft)
    assert verdicts(outcome) == [("13 May 1876", "differs")]


def test_a_japanese_source_may_put_a_space_in_the_name(compare):
    outcome = compare(JAPANESE, "--json", draft="山田太郎は、日本の画家である。1895年、東京に移った。")
    assert verdicts(outcome) == [("1895", "agrees")]


def test_a_journey_file_stands_for_its_texts(compare, run, tmp_path):
    direct = verdicts(compare(DRAFT.replace("1920", "1921"), "--json"))
    (tmp_path / "journey.toml").write_text('person = "Taro Yamada"\ntexts = ["source.txt"]')
    assert verdicts(run("compare", tmp_path / "draft.txt", tmp_path / "journey.toml", "--json")) == direct
