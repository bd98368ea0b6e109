"""Where, when and whether someone was born, or died. A date needs no place, and a place no date."""

from dataclasses import replace

from michiyomi.model.journey.constraint import Skip
from michiyomi.model.journey.places.extent import holds
from michiyomi.model.journey.questions.answers.when import dated
from michiyomi.model.journey.questions.answers.where import located, sureness
from michiyomi.model.journey.questions.facts import End, Facts, asked_at, covers
from michiyomi.model.journey.questions.parsing.grammar import grammar_of
from michiyomi.model.journey.questions.question import Answer
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.text import is_japanese

_BESIDE = 45
_BY_ITS_WORDS = 0.75


def _explanation(say: Voice, end: End) -> str:
    when = say(f"{end.kind} date", time=say.time(end.window)) if end.window else ""
    where = say(f"{end.kind} place", place=say.place(end.stop.place)) if end.stop else ""
    return say.join(when, where)


def _whether(say: Voice, facts: Facts, end: End) -> tuple[str, float]:
    question, surely, chance = say.question, True, 1.0
    for place in question.places:
        if end.stop and not holds(place, end.stop.place) and facts.km(place, end.stop.place):
            return "no", end.stop.probability
        surely, chance = (
            bool(end.stop and holds(place, end.stop.place)),
            end.stop.probability if end.stop else 0,
        )
    if question.time:
        asked = asked_at(question.time, end.stop.place) if end.stop else question.time.bounded
        if end.window and not asked.overlaps(end.window):
            return "no", end.probability
        surely, chance = (
            surely and bool(end.window and covers(asked, end.window)),
            min(chance, end.probability),
        )
    return ("yes", chance) if surely else ("unknown", 0)


def _off_the_map(facts: Facts, end: End) -> Skip | None:
    """A stop that was read but not placed, whose name stands beside the word for a birth or a death."""
    if facts.findings.journey.people[1:]:
        # A skipped sentence does not say whom it was about.
        return None
    for skip in (each for each in facts.findings.extraction.skipped if each.unplaced):
        before, name, after = skip.sentence.text.partition(skip.unplaced)
        language, beside = (
            ("ja", after[: _BESIDE // 3]) if is_japanese(before + after) else ("en", before[-_BESIDE:])
        )
        if name and grammar_of(language).cues[end.kind].search(beside):
            return skip
    return None


def _where(say: Voice, facts: Facts, end: End) -> Answer:
    if end.stop:
        return located(say, [(end.stop.place, sureness(end.stop))], "", [])
    if skip := _off_the_map(facts, end):
        return Answer(
            skip.unplaced,
            _BY_ITS_WORDS,
            say("off the map", word=skip.unplaced),
            headline=skip.unplaced,
            sentences=(skip.sentence,),
        )
    if end.kind == "death" and end.window and (homes := facts.homes(end.window)):
        # This is no answer, but it is what a reader would want to know next.
        return Answer("unknown", 0, say("last home", place=say.place(homes[0][0])))
    return Answer("unknown", 0, "")


def answer(say: Voice, facts: Facts) -> Answer:
    question = say.question
    end = facts.end("birth" if question.detail == "birth" else "death")
    word, probability = _whether(say, facts, end)
    if question.kind == "whether":
        found = Answer(word, probability, "")
    elif word == "no":
        found = Answer("unknown", 0, "")
    elif question.kind == "where":
        found = _where(say, facts, end)
    else:
        found = dated(say, end.window, end.probability, "", []) if end.window else Answer("unknown", 0, "")
    explanation = say.join(_explanation(say, end), found.explanation) or say(f"no {end.kind}")
    return replace(
        found, explanation=explanation, evidence=end.evidence, sentences=(*found.sentences, *end.sentences)
    )
