from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.journey.check import check
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.extract.reader import read
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of, load_journey
from michiyomi.model.journey.time import YEAR
from michiyomi.model.text import Document

PLACES = """name,lat,lon,radius_km,aliases
江戸,35.68,139.77,
横浜,35.44,139.64,
京都,35.01,135.77,
大坂,34.69,135.50,
神戸,34.69,135.19,
下関,33.96,130.94,
長崎,32.75,129.88,
鹿児島,31.60,130.56,
会津,37.49,139.93,
パリ,48.86,2.35,,Paris
ロンドン,51.51,-0.13,
九州,32.60,130.90,170
"""
PEOPLE = (Person("山川龍之介", ("山川", "龍之介")), Person("カール2世", ("カール",)))


@pytest.fixture(scope="module")
def journey(tmp_path_factory):
    places = tmp_path_factory.mktemp("japanese") / "places.csv"
    places.write_text(PLACES, encoding="utf-8")
    told = Settings(people=PEOPLE, from_="1830", to="1900", travel="sail", places=places)
    return journey_of([Document("山川龍之介", "山川とカールは1864年に長崎にいた。")], told)


@pytest.fixture(scope="module")
def anywhere():
    told = Settings(people=PEOPLE[:1], from_="1830", to="1950", travel="rail")
    text = "山川は1864年に江戸から下総国へ行き、1900年に東京と仙台に、1910年にパリに住んだ。"
    return journey_of([Document("山川龍之介", text)], told)


def mentions(journey, text, title="山川龍之介"):
    return [each for each in read(Document(title, text, language="ja"), journey).mentions if each.name]


def stops(journey, text, title="山川龍之介"):
    """Each stop as its place, then its date unless that is only a limit."""
    own = (each for each in mentions(journey, text, title) if each.person == "山川龍之介" and each.match)
    return "; ".join(
        f"{each.match.place.name} {each.window}" if each.window and each.bound == "in" else each.name
        for each in own
    )


DATED = [
    ("1864年、山川は長崎に到着した。", "長崎 1864"),
    ("1864年に長崎へ赴き、1866年には下関で戦った。", "長崎 1864; 下関 1866"),
    (
        "1864年5月3日に江戸を発ち、京都を経て、6月9日に長崎に着いた。",
        "江戸 3 May 1864; 京都; 長崎 9 Jun 1864",
    ),
    ("1864年、京都、大坂、神戸を巡った。", "京都 1864; 大坂 1864; 神戸 1864"),
    ("1864年5月3日、江戸から横浜に着いた。", "江戸; 横浜 3 May 1864"),
    ("1864年、パリの郊外にある友人の別荘に滞在した。", "パリ 1864"),
    ("1864年、長崎にて英語を学ぶ。", "長崎 1864"),
    ("1864年、九州の長崎に移り住んだ。", "長崎 1864"),
    ("1864年、鹿児島に流された。", "鹿児島 1864"),
    ("1864年、長崎に到着。翌年、横浜へ。", "長崎 1864; 横浜 1865"),
    ("1864年に長崎を訪れた山川は、感銘を受けた。", "長崎 1864"),
    ("山川が長崎に着いたのは1864年のことである。", "長崎 1864"),
    ("1864年にパリで父の残した手紙を読んだ。", "パリ 1864"),
    ("1864年、妻の住む長崎に帰った。", "長崎 1864"),
    ("1864年、母が亡くなると、長崎へ戻った。", "長崎 1864"),
    ("1864年、西郷とともに京都に入った。", "京都 1864"),
    ("1864年、九州への旅に出た。", "九州 1864"),
    ("1864年、蘭学を学ぶため長崎に遊学した。", "長崎 1864"),
    ("1864年、長崎へ渡ることになった。", "長崎 1864"),
    ("1864年、港町ナンガサク（現在の長崎）に上陸した。", "長崎 1864"),
    ("1864年、山川の一行は横浜港から出航した。", "横浜 1864"),
    ("1864年、パリ滞在中に肖像を描かせた。", "パリ 1864"),
    ("1864年、長崎奉行に会うため、京都を出た。", "京都 1864"),
    ("1864年、長崎の商家に身を寄せた。", "長崎 1864"),
    ("1864年、鹿児島に流罪となる。", "鹿児島 1864"),
    ("1864年、江戸を後にした。", "江戸 1864"),
    ("1864年、大坂に退去した。", "大坂 1864"),
    ("1836年、会津の郷士の次男として生まれる。", "会津 1836"),
    ("1864年、藩主は山川を長崎に派遣した。", "長崎 1864"),
    ("1864年の大火で家を失い、大坂に移った。", "大坂 1864"),
    ("会津出身。", "会津"),
    ("会津の生まれ。", "会津"),
    ("1864年にはパリを、1866年にはロンドンを訪れた。", "パリ 1864; ロンドン 1866"),
    ("1864年に渡欧し、パリで開かれた会議に出席した。", "パリ 1864"),
    ("1864年、パリ経由でロンドンに入った。", "パリ 1864; ロンドン 1864"),
    ("1864年、パリに到着後、カフェで働いた。", "パリ 1864"),
    ("1864年、京都の会津屋で襲われた。", "京都 1864"),
    ("1867年12月10日、京都で刺客に襲われ、死亡した。", "京都 10 Dec 1867"),
    ("1864年、ロンドン帝国に侵攻した。", ""),
    ("1864年、横浜に来た黒船を見た。", ""),
    ("1864年、江戸へ帰らざるを得なかった。", "江戸 1864"),
    ("1864年に山川が訪れたパリでは、革命が起きていた。", "パリ 1864"),
    ("会津は1868年に山川によって占領された。", "会津 1868"),
    ("薩摩軍を率いて出陣した。1868年、薩摩軍3,000は会津を包囲した。", "会津 1868"),
    ("西郷は京都に残った。山川は港へ急いだ。1864年、長崎に着いた。", "長崎 1864"),
    ("元治元年6月5日、京都に入った。7月19日、大坂へ逃れた。", "京都 8 Jul 1864; 大坂 20 Aug 1864"),
]


LEFT_OUT = [
    "1864年、長崎には行かなかった。",
    "1864年以降、江戸に戻ることはなかった。",
    "1864年、パリに渡ることはできなかった。",
    "1864年、パリに招かれたが、辞退した。",
    "1864年、パリに渡ろうとした。",
    "1864年、パリに留学する予定だった。",
    "1864年、パリへ行くことを決意した。",
    "1864年、部下に長崎へ行くよう命じた。",
    "1864年、山川はパリ行きを断念した。",
    "1864年、山川は弟を長崎に派遣した。",
    "1864年、山川は弟を長崎へ向かわせた。",
    "1864年、山川は長崎から本を取り寄せた。",
    "1864年、山川は長崎の友人に手紙を送った。",
    "1864年、山川は会津軍を破った。",
    "山川はパリでも広く知られている。",
    "1864年、山川の弟は長崎に着いた。",
    "1864年、西郷が京都に入った。",
    "1864年、カール3世はパリに入った。",
    "1864年、京都で大火が起きた。",
    "1864年、部下に命じて長崎を調査させた。",
    "1864年、部下に命じて長崎を通って荷を運ばせた。",
    "伝説では、山川は1864年にパリへ渡った。",
    *(f"1864年、{text}" for text in ("パリに憧れた。", "京都に詳しかった。", "目をパリに向けた。")),
]


OTHER_WAYS = [
    ("長崎に幽閉。", "長崎"),
    ("長崎入りした。", "長崎"),
    ("長崎に降り立った。", "長崎"),
    ("長崎のホテルにチェックインした。", "長崎"),
    ("九州を講演して回った。", "九州"),
    ("長崎など各地を転々とした。", "長崎"),
    ("活動の場をパリに移す。", "パリ"),
    ("パリを拠点に調査を始める。", "パリ"),
    ("パリ大学を卒業。", "パリ"),
    ("パリ大学の客員教授を務めた。", "パリ"),
    ("ロンドン勤務となる。", "ロンドン"),
    ("父が死去し、会津に戻る。", "会津"),
    ("一家は神戸に引っ越した。", "神戸"),
    ("将軍の長崎視察に随行した。", "長崎"),
    ("神戸から船に乗った。", "神戸"),
    ("パリを訪れるようになった。", "パリ"),
    ("パリにある、古い学校で学んだ。", "パリ"),
    ("病（結核とする説がある）のため、長崎で療養した。", "長崎"),
]


def assert_most_are_right(journey, table, least):
    """The tagger never trained on these. It is learned, so a retraining may change which it misreads."""
    found = [(text, stops(journey, text), expected) for text, expected in table]
    wrong = [each for each in found if each[1] != each[2]]
    assert len(wrong) <= (1 - least) * len(table), wrong


def test_most_stops_are_found_with_their_own_dates(journey):
    assert_most_are_right(journey, DATED, 0.75)
    assert_most_are_right(journey, [(f"1864年、{text}", f"{place} 1864") for text, place in OTHER_WAYS], 0.75)


def test_most_sentences_that_put_him_nowhere_give_nothing(journey):
    assert_most_are_right(journey, [(text, "") for text in LEFT_OUT], 0.75)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1864年、長崎には行かなかった。", "it did not happen"),
        ("1864年、パリに渡ることはできなかった。", "it did not happen"),
        ("1864年、パリに渡ろうとした。", "a plan"),
        ("1864年、パリに留学する予定だった。", "a plan"),
        ("1864年、部下に長崎へ行くよう命じた。", "a plan"),
        ("伝説では、山川は1864年にパリへ渡った。", "a legend"),
        ("1890年、京都に葬られた。", "after the death"),
    ],
)
def test_rules_overrule_the_tagger_and_say_why(journey, text, why):
    reading = read(Document("山川龍之介", text), journey)
    assert [each.name for each in reading.mentions if each.name] == []
    assert why in reading.skipped[0].why


def test_a_word_that_runs_into_a_name_does_not_hide_it(anywhere):
    assert stops(anywhere, "1900年、郷里仙台に帰る。") == "仙台 1900"


def test_a_dropped_subject_is_his_in_his_own_article(journey):
    assert stops(journey, "西郷は山川の友人だった。1864年、京都に入った。") == "京都 1864"
    assert stops(journey, "西郷は山川の友人だった。\nのちに京都に入った。") == "京都"
    assert stops(journey, "山川は師を慕った。師はその冬に亡くなった。のちに京都に入った。") == "京都"


def test_another_subjects_article_must_name_him(journey):
    other = replace(journey, documents=(*journey.documents, Document("貿易", "貿易の歴史。")))
    assert stops(other, "貿易は栄えた。山川も一役買った。\n1864年、長崎に着いた。", "貿易") == ""
    assert stops(other, "貿易は栄えた。山川は商人だった。彼は1864年に長崎に着いた。", "貿易") == "長崎 1864"


def test_a_dated_list_falls_back_on_its_heading(journey):
    text = "元治元年に旅に出た。\n京都\n6月5日　雨。\n6月7日　大坂\n== 神戸 ==\n6月9日　西郷が来る。"
    assert stops(journey, text) == "京都 8 Jul 1864; 大坂 10 Jul 1864; 神戸 12 Jul 1864"
    assert [each.implied for each in mentions(journey, text)] == [True, False, True]


def test_a_run_of_days_under_a_heading_is_a_stay(journey):
    (stay,) = mentions(journey, "== 神戸 ==\n1864年6月1日から9日　句会が続く。")
    assert (stay.throughout, stay.implied, stay.name) == (True, False, "神戸")


def test_a_list_items_date_covers_its_later_sentences(journey):
    assert stops(journey, "1864年6月1日　晴れ。神戸に着く。") == "神戸 1 Jun 1864"


def test_a_heading_gives_its_year(journey):
    assert (
        stops(journey, "== 1864年 ==\n長崎を訪れた。\n5月3日 - 下関に入る。") == "長崎 1864; 下関 3 May 1864"
    )


def test_sections_about_his_afterlife_are_not_read(journey):
    assert (
        stops(journey, "== 登場作品 ==\n=== 映画 ===\nパリへ渡った。\n== 生涯 ==\n長崎へ渡った。") == "長崎"
    )


def test_births_deaths_stays_and_battles(journey):
    text = (
        "1836年に会津で生まれた。1860年から1863年まで長崎に滞在した。"
        "1864年、下関の戦いで敵を破った。1867年、京都で暗殺された。"
    )
    found = mentions(journey, text)
    assert [(each.action, each.event) for each in found] == [
        ("birth", ""),
        ("reside", ""),
        ("visit", "battle"),
        ("death", ""),
    ]
    assert (str(found[1].window), found[1].throughout) == ("1860-1863", True)


def test_the_opening_brackets_date_his_birth_and_death(journey):
    text = "山川龍之介（1836年1月3日 - 1867年12月10日）は、商人である。会津で生まれた。京都で没した。"
    found = extract(
        replace(journey, people=PEOPLE[:1], documents=(Document("山川龍之介", text),))
    ).constraints
    assert list(map(str, found)) == ["会津 on 3 Jan 1836", "京都 on 10 Dec 1867"]


def test_what_comes_before_the_birth_is_a_summary(journey):
    text = "1864年にパリを訪れたことで知られる。\n1836年に会津で生まれた。1850年に江戸へ出た。"
    assert [each.thread for each in mentions(journey, text)] == [None, 0, 0]


def test_a_short_name_needs_no_alias(journey):
    bare = replace(journey, people=(Person("山川龍之介"), Person("ジョン・スミス")))
    text = "山川龍之介とジョン・スミスの話。スミスは1864年にパリに着いた。龍之介は1865年に長崎に着いた。"
    assert [(each.person, each.name) for each in mentions(bare, text, "話")] == [
        ("ジョン・スミス", "パリ"),
        ("山川龍之介", "長崎"),
    ]


def test_hearsay_weighs_less(journey):
    (sure,) = mentions(journey, "1864年、山川は長崎を訪れた。")
    (reported,) = mentions(journey, "1864年、山川は長崎を訪れたと伝えられる。")
    assert reported.weight < sure.weight


def test_ages_and_durations(journey):
    (stop,) = mentions(journey, "22歳で長崎に移り、3年間暮らした。")
    assert (stop.age, stop.duration) == (22, 3 * YEAR)


@pytest.mark.parametrize(
    "text",
    [
        "1864年、山川は長崎でカールに会った。",
        "1864年、山川は下関でカール2世と戦った。",
        "1864年、山川はカールを伴って長崎へ渡った。",
        "1864年、山川はカールに同行して長崎へ渡った。",
        "1864年、山川はカールと長崎で食事をした。",
        "1864年、山川とカールは長崎に着いた。",
    ],
)
def test_company(journey, text):
    (stop,) = mentions(journey, text)
    assert sorted((stop.person, *stop.companions)) == ["カール2世", "山川龍之介"]


def test_there_is_a_place_lately_named(journey):
    text = "1864年、山川は長崎に着いた。1865年、カールも同地を訪れた。"
    found = extract(replace(journey, documents=(Document("山川龍之介", text),))).constraints
    assert [(each.person, str(each)) for each in found] == [
        ("山川龍之介", "長崎 in 1864"),
        ("カール2世", "長崎 in 1865"),
    ]


def test_a_name_that_the_map_lacks_is_kept_for_the_user(journey):
    (stop,) = mentions(journey, "1864年、仙台に着いた。")
    assert (stop.name, stop.match) == ("仙台", None)


def test_a_clock_time_is_in_the_places_zone(journey):
    assert stops(journey, "1899年5月3日の午前10時、山川は横浜にいた。") == "横浜 10:00-10:59 3 May 1899 UTC+9"


def test_japanese_and_english_feed_one_journey(journey):
    texts = (
        Document("山川龍之介", "1864年、山川は長崎に着いた。"),
        Document("Port", "Yamakawa visited Paris in 1867."),
    )
    both = journey_of(texts, replace(journey.settings, people=(Person("山川龍之介", ("山川", "Yamakawa")),)))
    assert sorted(map(str, extract(both).constraints)) == ["パリ in 1867", "長崎 in 1864"]


def test_the_sample_flags_its_two_errors_and_nothing_else():
    sample = load_journey(["sample:basho"])
    flagged = [each.constraint for each in check(sample, extract(sample)).verdicts if each.flagged]
    assert {each.place.name: str(each.window) for each in flagged} == {
        "平泉": "31 May 1689",
        "敦賀": "19 Aug 1689",
    }


PARTICLES = "は が を に へ で と の から 、 。 （ ） 「 」 =="
NOUNS = "山川 カール 彼 長崎 パリ 同地 1864年 5月 3日間 22歳で こと ため 到着 軍 戦い 現 以来"
PIECES = ["\n", *f"{PARTICLES} {NOUNS} 着い 行く た ない ある し 率い 美しい な れ".split()]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_only_its_own_places(journey, text):
    assert all(each.name in text for each in mentions(journey, text) if each.match)


IN_THE_WORLD = [
    ("1860年に上洛した。", "京都 1860"),
    ("1860年、上京。", "京都 1860"),
    ("1890年、上京。", "東京 1890"),
    ("1904年、渡仏。", "フランス 1904"),
    ("1860年に上洛を命じられた。", ""),
    ("1860年、南禅寺の住持となる。", "南禅寺 1860"),
    ("1860年に徳見が南禅寺に移った。", ""),
    ("1863年、洋行を藩に嘆願、パリへ密航する。", "パリ 1863"),
    ("1912年、父との不和が原因で、東京を離れ仙台に渡る。", "東京 1912; 仙台 1912"),
    ("1868年、京都から江戸へ逃げ帰った。", "京都 1868; 江戸 1868"),
    ("1870年、パリで開戦を知った。", "パリ 1870"),
    ("1900年、パリの自宅、白鳥荘にて死去した。", "パリ 1900"),
    ("1900年、仙台市住吉町に移った。", "仙台 1900"),
    ("1900年、陸軍大学校 (日本)に入学。", ""),
    ("1900年、メディアで復縁を示唆した。", ""),
    ("1871年、善光寺や窪寺、岩屋寺で修行する。", "善光寺 1871"),
    ("1868年、信長上洛の際には先鋒を務めた。", ""),
    ("1909年、ショックもあって仙台で静養した。", "仙台 1909"),
    ("1912年9月21日に帰国するまでの間、パリを訪れた。", "パリ"),
    ("1873年、政争をめぐり下野。", ""),
    ("1885年に仙台で没したとする説もある。", ""),
]


def test_most_stops_are_found_on_the_worlds_map(anywhere):
    assert_most_are_right(anywhere, IN_THE_WORLD, 0.65)


def test_the_worlds_places_have_the_names_that_the_text_uses(anywhere):
    stops = [constraint.place for constraint in extract(anywhere).constraints]
    assert [place.name for place in stops] == ["江戸", "下総国", "東京", "仙台", "パリ"]
    assert anywhere.gazetteer.locate("Paris") == stops[-1]
    assert stops[-1].country == anywhere.gazetteer.locate("France").name == "フランス"


def test_an_opening_may_spell_the_title_with_old_kanji_and_a_space():
    text = "澤田 宗彭（さわだ そうほう、1573年 - 1646年）は、僧。\n1594年に京都に入った。"
    journey = journey_of([Document("沢田宗彭", text)], Settings())
    assert [(each.person, each.place.name) for each in extract(journey).constraints] == [("沢田宗彭", "京都")]


def test_a_life_with_no_dates_in_its_opening_and_told_under_another_name():
    text = (
        "山田 幸成（やまだ ゆきなり）は、戦国時代の武将。通称は鹿丸。\n"
        "1566年、尼川は大坂へ向かった。尼川は堺に入った。1568年、鹿丸は京都に入った。1570年、鹿丸は江戸に着いた。"
    )
    journey = journey_of([Document("", text)], Settings())
    assert journey.person.name == "山田幸成"
    assert [each.place.name for each in extract(journey).constraints][-2:] == ["京都", "江戸"]


def test_a_timeline_is_not_held_to_the_order_of_the_prose(journey):
    text = "1860年、江戸に出た。1865年、京都に移った。\n\n年表\n\n1861年\n\n5月、横浜に着いた。"
    first, second, third = (each.thread for each in mentions(journey, text))
    assert first == second != third
