from michiyomi.model.journey.quiz import QuizChoice, QuizQuestion, Reply, hiding, replies
from michiyomi.model.journey.time import Window
from tests.journeys import TOWNS, claim, eastward, problem, told


def test_hiding_a_place_drops_its_constraints_and_closes_the_narrative_over_them():
    claims = claim("A", "1800"), claim("B", "1801"), claim(("C", "B"), "1802"), claim("D", "1803")
    hidden = hiding(problem(*claims, links=told(*claims)), [TOWNS["B"]])
    assert hidden.constraints == (claims[0], claims[3])
    assert hidden.links == told(claims[0], claims[3])


def test_shares_assume_that_exactly_one_choice_is_right():
    assert [round(share, 3) for share in Reply((0.5, 0.2, 0)).shares] == [0.8, 0.2, 0]


def test_a_reply_does_not_depend_on_the_questions_before_it():
    choices, journey = (QuizChoice(Window.of(1802), TOWNS["E"]),), problem(*eastward())
    questions = [QuizQuestion(choices, hide) for hide in ((), (), (TOWNS["E"],), (TOWNS["E"],), ())]
    alone = [reply for each in questions for reply in replies(journey, [each])]
    assert list(replies(journey, questions)) == alone and alone[0] != alone[2]
