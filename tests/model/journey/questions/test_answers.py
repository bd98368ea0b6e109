import pytest

from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.places.place import Place
from michiyomi.model.journey.questions.asking import ask
from michiyomi.model.journey.questions.wording import window_name
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.messages import speak
from michiyomi.model.text import Document

PLACES = """name,lat,lon,radius_km
Lisbon,38.7,-9.1,
Madrid,40.4,-3.7,
Toledo,39.9,-4.0,
Segovia,40.9,-4.1,
Burgos,42.3,-3.7,
Toulouse,43.6,1.4,
Paris,48.9,2.4,
Moscow,55.8,37.6,
Castile,41,-4,200
"""
TEXT = """Ana left Lisbon on 1 May 1800. Ana reached Madrid on 1 June 1800.
Ana reached Burgos on 12 June 1800. Ana reached Toulouse on 10 July 1800.
Ana arrived in Paris on 3 August 1800.

Ana was in Moscow on 4 June 1800.

Ana was in Paris on 5 August 1800. Ana met Ben in Paris on 6 August 1800.

Ana returned to Madrid in March 1801. Ana died in Toledo on 9 September 1801.

Ben was in Paris on 2 June 1800. Ben was in Paris on 13 June 1800. Cleo was in Madrid in June 1800.
"""


def checked(journey):
    return check(*read_journey(journey))


def asker(text, **settings):
    findings = checked(journey_of([Document("", text)], Settings(**settings)))
    return lambda question: ask(question, findings, checked)


@pytest.fixture
def places(tmp_path):
    (tmp_path / "places.csv").write_text(PLACES)
    return tmp_path / "places.csv"


@pytest.fixture
def ana(places):
    people = (Person("Ana"), Person("Ben"))
    return asker(TEXT, people=people, places=places, travel="walk", from_="1800", to="1801")


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Was Ana in Madrid in June 1800?", "yes"),
        ("Was Ana in Castile on 12 June 1800?", "yes"),
        ("Did she ever go to Toulouse?", "yes"),
        ("Had she reached Toulouse by July 1800?", "yes"),
        ("Was she in Segovia on 5 June 1800?", "possible"),
        ("Was she in Madrid on 15 March 1801?", "possible"),
        ("Was she in Paris on 3 June 1800?", "no"),
        ("Was she in Paris in 1805?", "no"),
        ("Was she in Moscow on 4 June 1800?", "no"),
        ("Was she in Paris in 1790?", "unknown"),
        ("Did she ever go to Moscow?", "unknown"),
        ("Where was Ana on 10 July 1800?", "Toulouse"),
        ("Where was Ana on 2 June 1800?", "Madrid"),
        ("Where was Ana in 1803?", "unknown"),
        ("Where did she go after Burgos?", "Toulouse"),
        ("Where was she before Burgos?", "Madrid"),
        ("Where was she before 10 July 1800?", "Burgos"),
        ("Where did she die?", "Toledo"),
        ("When did she die?", "9 Sep 1801"),
        ("Did she die in Paris?", "no"),
        ("Did she die in Castile in 1801?", "yes"),
        ("When did Ben die?", "unknown"),
        ("When was she in Paris?", "3-6 Aug 1800"),
        ("When was she first in Madrid?", "1 Jun 1800"),
        ("When was she last in Madrid?", "Mar 1801"),
        ("When did she leave Lisbon?", "1 May 1800"),
        ("When did she leave Burgos?", "12 Jun - 10 Jul 1800"),
        ("When was she in Moscow?", "unknown"),
        ("Could Ana and Ben have met?", "yes"),
        ("When did they meet?", "6 Aug 1800"),
        ("Where did they meet?", "Paris"),
        ("Could they have met on 2 June 1800?", "no"),
        ("Could they have met in Madrid on 1 June 1800?", "no"),
        ("Could they have met in 1802?", "no"),
        ("Could they have met in September 1800?", "possible"),
        ("Could Ana and Cleo have met in Madrid?", "possible"),
        ("Where was Cleo in June 1800?", "Madrid"),
        ("On 5 June 1800, was she in Paris or Segovia?", "Segovia"),
        ("On 5 June 1800, was she in Paris or Lisbon?", "unknown"),
    ],
)
def test_answers(ana, question, expected):
    answer = ana(question)
    assert answer.answer == expected
    assert 0 <= answer.probability <= 1 and answer.explanation


def test_a_no_gives_its_arithmetic_and_its_sentence(ana):
    answer = ana("Was she in Paris on 3 June 1800?")
    assert "km a day" in answer.explanation and answer.probability > 0.5
    assert answer.evidence[0].constraint.sentence.text.startswith("Ana reached")


@pytest.mark.parametrize("question", ["Was she in Paris on 3 June 1800?", "Anaは1800年6月3日にParisにいた？"])
def test_a_length_of_time_is_in_the_questions_language_whatever_the_interface_speaks(ana, question):
    explanation = ana(question).explanation
    speak("ja")
    assert ana(question).explanation == explanation


def test_a_flagged_claim_is_owned_up_to_and_never_argued_from(ana):
    assert [each.flagged for each in ana("Was she in Moscow on 4 June 1800?").evidence][-1]
    assert ana("Was she in Madrid on 4 June 1800?").answer != "no"


def test_the_area_is_chosen_among_the_sentences_candidates(places):
    text = """Ana was in Toulouse on 1 May 1800. In June 1800 Ana travelled through Burgos and Toledo.
In July 1800 she explored the area. Ana reached Madrid on 1 August 1800."""
    answer = asker(text, places=places, travel="walk")('What does "the area" refer to?')
    assert [place.name for place, _ in answer.candidates] == ["Toledo", "Burgos"]
    assert sum(share for _, share in answer.candidates) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "question", "expected"),
    [
        ("21日の朝、太郎はフランスにいた。", "21日に太郎は東京で昼ご飯を食べたか？", "no"),
        ("21日の朝、太郎はフランスにいた。", "21日に太郎はロンドンで昼ご飯を食べたか？", "possible"),
        ("21日の朝、太郎はフランスにいた。", "22日に太郎は東京で昼ご飯を食べたか？", "possible"),
        ("21日の朝、太郎はフランスにいた。", "21日に太郎はパリにいた？", "possible"),
        ("21日の朝、太郎はフランスにいた。", "21日に太郎はヨーロッパにいた？", "yes"),
        ("21日の朝、太郎はフランスにいた。", "2030年に太郎は東京にいた？", "unknown"),
        ("21日の朝、太郎はフランスにいた。", "Did Taro have lunch in Tokyo on the 21st?", "no"),
        (
            "21日の朝、太郎はフランスにいた。花子は21日の朝に東京にいた。",
            "花子は21日の朝に日本にいた？",
            "yes",
        ),
        # In UTC this is still 2 March.
        ("Mary was in Sydney at 9 am on 3 March.", "Was Mary in Australia on 3 March?", "yes"),
        ("Mary was in Sydney at 9 am on 3 March.", "Was she in Sydney at 22:30 UTC on 2 March?", "possible"),
        ("Mary was in Sydney at 9 pm on 31 March.", "Was she in London at 1 am on 1 April?", "no"),
        ("Mary was in Sydney at 9 pm on 31 March.", "Was she in London on 2 April?", "possible"),
        ("Mary was in Osaka on 1 May. Mary was in Kyoto on 20 May.", "Was she in Lima on 9 May?", "possible"),
    ],
)
def test_clock_times_are_local(text, question, expected):
    assert asker(text)(question).answer == expected


def test_a_region_stops_at_its_countrys_border():
    france = Place("France", 46.6, 1.8, 540, country="France")
    assert not holds(france, Place("Geneva", 46.2, 6.1, country="Switzerland"))
    assert holds(france, Place("Ajaccio", 41.9, 8.7, country="France"))


@pytest.mark.parametrize(
    ("window", "calendar", "name"),
    [
        ("334 BC", "western", "紀元前334年"),
        ("1831-03..1831-05", "western", "1831年3月〜5月"),
        ("1689-05-16", "lunisolar", "1689年5月16日〈旧暦3月27日〉"),
    ],
)
def test_japanese_dates(window, calendar, name):
    assert window_name("ja", parse_window(window), calendar) == name


def test_a_deed_is_confirmed_only_by_a_text_that_tells_of_it():
    findings = checked(journey_of([Document("", "1850年5月3日、山田は長崎で写真を撮った。")], Settings()))
    assert ask("山田は長崎で写真を撮ったか", findings, checked).answer == "yes"
    assert ask("山田は長崎で歌を詠んだか", findings, checked).answer == "possible"
    assert ask("1850年5月3日に山田はロンドンで歌を詠んだか", findings, checked).answer == "no"


def test_a_japanese_question_counts_months_as_the_texts_do():
    text = "元禄2年3月27日、山田は江戸を発った。5月13日、平泉に着いた。"
    findings = checked(journey_of([Document("", text)], Settings(from_="1689", to="1689")))
    assert ask("山田は5月13日に平泉にいたか", findings, checked).answer == "yes"
    assert ask("山田は1689年6月29日に平泉にいたか", findings, checked).answer == "yes"
