"""Questions about a life. The constraints are made by hand, so that no test hangs on the tagger."""

from dataclasses import replace

import pytest

from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.constraint import Constraint, Extraction, LifeEvent, Skip
from michiyomi.model.journey.dates import Context, find_dates, parse_window
from michiyomi.model.journey.extract.at_home import deaths_at_home, homes_for_good
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.questions.asking import answer_record, ask
from michiyomi.model.journey.questions.question import NotUnderstood
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document, Sentence
from tests.journeys import claim

TOLD = [
    ("Berg was born in Ulm on 3 May 1820.", "birth", "Ulm", "3 May 1820", "birth"),
    ("He studied in Munich from 1840 to 1843.", "deed", "Munich", "1840-1843", "reside"),
    ("He moved to London in 1849.", "deed", "London", "1849", "move"),
    ("He married on 2 June 1851.", "marriage", None, None, None),
    ("He worked as a clerk in London in 1855.", "deed", "London", "1855", "reside"),
    ("He visited Madrid in 1860.", "deed", "Madrid", "1860", "visit"),
    ("A letter has him under the sky of Naples.", None, None, None, None),
    ("He visited Madrid again in 1880.", "deed", "Madrid", "1880", "visit"),
    ("Berg died at home on 9 June 1890.", "death", None, None, None),
]


@pytest.fixture
def berg():
    document = Document("Hans Berg", "\n\n".join(text for text, *_ in TOLD))
    given = Settings((Person("Hans Berg", ("Berg", "ベルク")),), from_="1820", to="1890", travel="rail")
    journey = journey_of([document], given)
    constraints, events = [], []
    for paragraph, (text, kind, place, when, action) in zip(document.paragraphs, TOLD, strict=True):
        sentence = paragraph.sentences[0]
        events += (LifeEvent("Hans Berg", kind, sentence, date) for date in find_dates(text, "en", Context()))
        if place:
            stop = Constraint(text, "Hans Berg", (journey.gazetteer.locate(place),), parse_window(when))
            constraints.append(replace(stop, sentence=sentence, action=action))
    constraints += deaths_at_home(constraints, events, journey.span)
    findings = check(journey, Extraction(tuple(constraints), events=tuple(events)))
    return lambda question: ask(question, findings, None)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Where was he in 1870?", "London"),
        ("Where was he in 1860?", "Madrid"),
        ("Where did he live in 1860?", "London"),
        ("Where was he in 1810?", "unknown"),
        ("Was he in England in 1853?", "yes"),
        ("Was he in Madrid in 1870?", "possible"),
        ("Did he ever go to Paris?", "unknown"),
        ("Did he ever go to France after 1850?", "possible"),
        ("When did he first go to Paris?", "unknown"),
        ("Where was he born?", "Ulm"),
        ("ベルクはどこで生まれた？", "Ulm"),
        ("When was Hans Berg born?", "3 May 1820"),
        ("Was he born in Germany in 1820?", "yes"),
        ("Was he born in Madrid?", "no"),
        ("Where did he die?", "London"),
        ("When did he die?", "9 Jun 1890"),
        ("Where did he live?", "Ulm, Munich, London"),
        ("Where did he study?", "Munich"),
        ("Where did he work?", "London"),
        ("Did he study in Munich?", "yes"),
        ("Did he study in Madrid?", "possible"),
        ("When did he marry?", "2 Jun 1851"),
        ("Where did he marry?", "unknown"),
        ("How old was he when he died?", "70"),
        ("How old was he when he married?", "31"),
        ("How old was he in 1860?", "39-40"),
        ("How old was he when he moved to London?", "28-29"),
        ("How old was he in 1900?", "unknown"),
        ("ベルクは何歳で亡くなった？", "70"),
        ("How long did he live?", "70 years"),
        ("How long was he in Munich?", "3 years"),
        ("How long did he live in London?", "41 years"),
        ("How long was he in Madrid?", "unknown"),
        ("How many times did he visit Madrid?", "2"),
        ("ベルクはマドリードに何回行った？", "2"),
        ("How many times did he go to Paris?", "unknown"),
        ("when did he get married", "2 Jun 1851"),
        ("where is he from", "Ulm"),
        ("dob", "3 May 1820"),
        ("was he born in London or Ulm", "Ulm"),
        ("was he alive in 1850", "yes"),
        ("was he alive in 1900", "no"),
        ("is he still alive", "no"),
        ("1800年に生きていた？", "no"),
        ("when did he settle in London", "1849"),
        ("which cities did he visit", "Ulm, Munich, London, Madrid"),
        ("List all the places he studied at.", "Munich"),
        ("give me a timeline of his travels", "Ulm, Munich, London, Madrid"),
        ("Which universities did he work at?", "London"),
        ("Do you know when he died?", "9 Jun 1890"),
        ("wher was he living in 1870", "London"),
        ("なくなったのは何年", "9 Jun 1890"),
        ("ベルクの出身はどこですか", "Ulm"),
        ("ミュンヘンの次に行った国は？", "London"),
        ("when did he marry from pure spite", "unknown"),
        ("Which came first, London or Munich?", "Munich, London"),
        ("Was he in Madrid before Munich?", "Munich, Madrid"),
        ("ロンドンとミュンヘンはどっちが先？", "Munich, London"),
        ("was he in Paris before or after London", "unknown"),
        ("where did he first live", "Ulm"),
        ("Where did he spend the last years of his life?", "London"),
        ("晩年はどこに住んでいましたか", "London"),
        ("where did he spend most of his life", "London"),
        ("一番長くいた場所はどこですか", "London"),
        ("Did he ever leave Germany?", "yes"),
        ("海外経験はありますか？", "yes"),
        ("海外に行った？", "yes"),
        ("外国へ行ったことはある？", "yes"),
        ("ドイツの外に出たことはある？", "yes"),
        ("was he ever outside Germany", "yes"),
        ("did he spend any time outside germany?", "yes"),
        ("Which countries did he visit?", "Germany, United Kingdom, Spain"),
        ("what countries did he live in", "Germany, United Kingdom"),
        ("どの国に行った？", "Germany, United Kingdom, Spain"),
        ("did he return to Ulm", "unknown"),
        ("when did he come back to Ulm", "unknown"),
        ("how many cities did he live in", "3"),
        ("how many countries did he visit", "3"),
        ("how many times did he move", "2"),
        ("Where did he live when he was 21?", "Munich"),
        ("50歳のときどこにいた？", "London"),
        ("Did he die in his hometown?", "no"),
    ],
)
def test_answers(berg, question, expected):
    answer = berg(question)
    assert answer.answer == expected
    assert 0 <= answer.probability < 1 and answer.explanation
    assert expected == "unknown" or answer.evidence or answer.sentences


def test_outside_a_place_is_not_read_as_in_it(berg):
    assert berg("was he ever outside Germany") == berg("did he ever leave Germany")


def test_a_home_that_no_sentence_gives_for_the_year_is_no_sure_answer(berg):
    answer = berg("Where was he in 1870?")
    assert answer.probability < 0.8 and "moved to London" in answer.evidence[0].constraint.sentence.text


def test_a_sentence_that_was_not_read_as_a_stop_is_shown_and_not_denied(berg):
    record = answer_record(berg("Was he ever in Naples?"))
    assert record["answer"] == "unknown"
    assert [each["sentence"] for each in record["sentences"]] == [TOLD[6][0]]


@pytest.mark.parametrize(
    "question",
    [
        "where did he live after the war",
        "帰国後はどこで働きましたか？",
        "did he stay longest in Munich",
        "did he die outside Germany",
        "did he marry outside Germany",
        "where did he live outside Germany",
        "was he just outside Munich",
        "how long did he live abroad",
        "ドイツの外で死んだ？",
        "where was he born and where did he study",
    ],
)
def test_a_part_of_a_question_that_cannot_be_answered_is_not_dropped(berg, question):
    with pytest.raises(NotUnderstood):
        berg(question)


@pytest.mark.parametrize("question", ["Where was his wife born?", "How old was Napoleon?", "How many times?"])
def test_what_is_about_someone_else_or_nothing_is_refused(berg, question):
    with pytest.raises(NotUnderstood):
        berg(question)


def test_a_move_for_the_rest_of_a_life_lasts_until_the_death():
    sentence = Sentence("He moved to C in 1849, and stayed for the rest of his life.")
    [date] = find_dates("He died in 1890.", "en", Context())
    moves = claim("C", "1849", sentence=sentence, action="move"), claim("D", "1860", action="move")
    [stay] = homes_for_good(moves, [LifeEvent("Ana", "death", Sentence(""), date)])
    assert (stay.place.name, str(stay.window), stay.kind) == ("C", "1849-1890", "stay")


def asking(*told):
    """Each is a sentence, and what was read in it: its action, and its place as written and as found."""
    document = Document("Hans Berg", "\n\n".join(text for text, *_ in told))
    given = Settings((Person("Hans Berg", ("Berg",)),), from_="1820", to="1890", travel="rail")
    journey = journey_of([document], given)
    constraints, skipped, events = [], [], []
    for paragraph, (text, action, written, place) in zip(document.paragraphs, told, strict=True):
        sentence, date = paragraph.sentences[0], find_dates(text, "en", Context())[0]
        events.append(
            LifeEvent("Hans Berg", action if action in ("birth", "death") else "deed", sentence, date)
        )
        stop = Constraint(
            text, "Hans Berg", (), date.window, sentence=sentence, action=action, written=written
        )
        if place:
            constraints.append(replace(stop, places=(journey.gazetteer.locate(place),)))
        elif written:
            skipped.append(Skip(sentence, "not on the map", written, stop))
    findings = check(journey, Extraction(tuple(constraints), skipped=tuple(skipped), events=tuple(events)))
    return lambda question: ask(question, findings, None)


BORN = ("Berg was born in Ulm in 1820.", "birth", "Ulm", "Ulm")


def test_a_birthplace_that_is_not_on_the_map_is_still_the_answer():
    berg = asking(("Berg was born in Zembla in 1820.", "birth", "Zembla", None))
    assert [berg(f"{word} was he born?").answer for word in ("Where", "When")] == ["Zembla", "1820"]


def test_a_stay_that_is_not_on_the_map_outweighs_an_old_home():
    answer = asking(BORN, ("He taught at Zembla from 1860 to 1866.", "reside", "Zembla", None))(
        "Where was he in 1863?"
    )
    assert (answer.answer, answer.places) == ("Zembla", ()) and "Zembla" in answer.sentences[0].text


@pytest.mark.parametrize("question", ["Where was he born?", "Where was he in 1820?"])
def test_a_town_that_the_map_lacks_is_named_with_its_region(question):
    answer = asking(("Berg was born in Zembla, Iowa, in 1820.", "birth", "Zembla", "Iowa"))(question)
    assert (answer.answer, answer.places[0].name) == ("Zembla, Iowa", "Iowa")
    assert "Zembla, which is not on the map" in answer.explanation


def test_a_region_that_the_text_itself_names_is_the_whole_answer():
    berg = asking(("Berg was born in the U.S. in 1820.", "birth", "U.S.", "United States"))
    assert berg("Where was he born?").answer == "United States"


def test_a_place_beside_the_very_date_outweighs_an_old_home():
    berg = asking(BORN, ("In 1870 he was asked to speak in Madrid.", "visit", "", None))
    answer = berg("Where was he in 1870?")
    assert (
        answer.answer == "Madrid" and answer.probability < 0.8 and "not read as a stop" in answer.explanation
    )
    assert berg("Where did he live in 1870?").answer == "Ulm"


def test_a_place_that_was_only_planned_is_no_answer():
    berg = asking(BORN, ("In 1870 he planned to speak in Madrid.", "visit", "", None))
    assert berg("Where was he in 1870?").answer == "Ulm"


def test_a_stay_from_birth_gives_the_birthplace():
    berg = asking(("Berg was born and raised in Ulm until 1838.", "reside", "Ulm", "Ulm"))
    assert berg("Where was he born?").answer == "Ulm"


def test_a_death_that_the_life_goes_on_past_is_someone_elses():
    deeds = [(f"He visited Madrid in {year}.", "visit", "Madrid", "Madrid") for year in (1860, 1870, 1880)]
    berg = asking(BORN, ("A boy was killed at his race in 1845.", "death", "", None), *deeds)
    assert berg("When did he die?").answer == "unknown"


def test_what_only_follows_someone_for_life_is_no_home():
    sentence = Sentence("He returned to C in 1849, and the charge followed him for the rest of his life.")
    [date] = find_dates("He died in 1890.", "en", Context())
    returns = claim("C", "1849", sentence=sentence, action="move")
    assert not list(homes_for_good([returns], [LifeEvent("Ana", "death", Sentence(""), date)]))


@pytest.mark.parametrize(
    ("question", "headline"),
    [("when and where was he born", "Ulm, 3 May 1820"), ("what country was he born in", "Ulm, Germany")],
)
def test_a_birthplace_comes_with_what_else_was_asked(berg, question, headline):
    assert berg(question).headline.startswith(headline)


@pytest.mark.parametrize(
    ("text", "question", "expected"),
    [
        ("In 1851 he left the guild, and he was elected in 1854.", "when was he elected", "1854"),
        ("In 1851 he wed Sabina Roth (1829–1875).", "when did he marry Sabina", "1851"),
        ("He received a Ph.D. in 1845.", "how old was he when he got his phd", "24-25"),
        ("He was elected to the Académie in 1860.", "when was he elected to the academie", "1860"),
        ("He was mayor from 1860 to 1866.", "how long was he mayor", "6 years"),
        ("In 1860 he moved from Bonn to Paris.", "when did he move to Bonn", "unknown"),
        ("In 1890 he died in Rome and was buried in Bergamo.", "where is he buried", "Bergamo"),
        ("In 1890 he was buried in Zembla Cemetery.", "where is his grave", "Zembla Cemetery"),
    ],
)
def test_a_deed_takes_the_date_or_the_place_beside_its_words(text, question, expected):
    assert asking(BORN, (text, "visit", "", None))(question).answer == expected


@pytest.mark.parametrize("question", ["who did he marry", "who was there when he married"])
def test_a_refusal_quotes_the_sentence_with_the_words_of_the_question(berg, question):
    with pytest.raises(NotUnderstood, match="He married on 2 June 1851"):
        berg(question)


@pytest.mark.parametrize(
    ("question", "headline"),
    [("家督を継いだのはいつ？", "1733年（"), ("お墓はどこ", "寂光寺"), ("生没年は？", "1712年〜1799年")],
)
def test_a_japanese_life_is_asked_in_its_own_words(question, headline):
    text = "山田太郎（正徳2年（1712年） - 寛政11年（1799年））は大名。"
    text += "享保18年（1733年）、家督を相続した。寂光寺に葬られた。"
    findings = check(*read_journey(journey_of([Document("山田太郎", text)], Settings())))
    assert headline in ask(question, findings, None).headline


def test_a_return_is_the_first_stop_after_a_time_away():
    told = [("Paris", 1840), ("Ulm", 1845), ("Ulm", 1860)]
    berg = asking(BORN, *((f"He was in {at} in {year}.", "move", at, at) for at, year in told))
    assert berg("when did he come back to Germany").answer == "1845"
    assert berg("いつ帰国した？").answer == "1845"
    assert berg("how many times did he return to Ulm").answer == "1"


def test_abroad_is_known_where_the_map_gives_the_birthplace_no_country():
    text = "山田太郎（1850年 - 1910年）は、日本の画家。\n\n京都に生まれた。1880年、パリに留学した。"
    findings = check(*read_journey(journey_of([Document("山田太郎", text)])))
    assert ask("海外に行った？", findings, None).answer == "yes"
    assert ask("どの国に行った？", findings, None).answer == "Japan, France"
