"""Read a question, answer it, and put the answer into words."""

from collections.abc import Callable
from dataclasses import replace

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.exports.records import sentence_record, verdict_record, window_record
from michiyomi.model.journey.journey import Journey, Person, Settings
from michiyomi.model.journey.questions import answers
from michiyomi.model.journey.questions.answers import course, deeds, ends, met, sums, when, where, which
from michiyomi.model.journey.questions.facts import Facts, covers, surely_during
from michiyomi.model.journey.questions.parsing.parse import parse
from michiyomi.model.journey.questions.question import Answer, Kind, Question
from michiyomi.model.journey.questions.unread import unread
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.questions.wording import probability_name
from michiyomi.model.journey.settings import with_settings
from michiyomi.model.journey.time import Window

MOST_EVIDENCE = 20

_ANSWERERS: dict[Kind, Callable[[Voice, Facts], Answer]] = {
    "where": where.answer,
    "when": when.answer,
    "whether": deeds.whether,
    "met": met.answer,
    "which": which.answer,
    "age": sums.age,
    "long": sums.long,
    "count": sums.count,
}


def _answerer(question: Question) -> tuple[Callable[[Voice, Facts], Answer], bool]:
    """What answers the question, and whether that needs the person to have any stop."""
    kind, detail, has_place = question.kind, question.detail, bool(question.places)
    if kind in ("age", "long"):
        return _ANSWERERS[kind], has_place
    if question.pick == "longest":
        return course.longest, True
    if (kind, detail) == ("which", "first"):
        return course.order, True
    if kind == "whether" and detail in ("leave", "return"):
        return course.went, True
    if detail == "alive":
        return ends.alive, False
    if detail in ("birth", "death"):
        return ends.answer, False
    if kind == "when" and not has_place:
        return deeds.when, False
    # To live somewhere in a year is to be there then, and anything else needs a sentence that tells of it.
    is_by_words = detail in ("study", "work") or (not question.time and (detail == "live" or question.doing))
    if kind == "where" and is_by_words:
        return deeds.where, not question.doing
    is_anywhere = kind == "where" and not (question.time or detail)
    return deeds.where if is_anywhere else _ANSWERERS[kind], True


def answer(question: Question, findings: Findings) -> Answer:
    say, facts = Voice(question, findings), Facts(findings, question.person)
    answerer, needs_stops = _answerer(question)
    everyone = (Facts(findings, person) for person in question.people)
    unplaced = next((each for each in everyone if each.person not in findings.routes or not each.sound), None)
    if unplaced and needs_stops:
        found = answers.unknown(say("unplaced", who=unplaced.person))
        found = answers.with_flagged(say, found, unplaced.flagged)
    else:
        found = answerer(say, facts)
    if question.also == "countries":
        found = sums.as_countries(say, found)
    is_told = any(surely_during(each, question.time) for each in found.evidence)
    is_guess = question.kind == "where" and not is_told
    if (is_guess or found.answer in ("unknown", "possible")) and (more := unread(say, facts, found)):
        explanation = say.join(found.explanation, say("unread"))
        found = replace(found, explanation=explanation, sentences=(*found.sentences, *more))
    quoted = {each.constraint.sentence for each in found.evidence}
    sentences = dict.fromkeys(each for each in found.sentences if each not in quoted)
    # Copies of one constraint, as two people's answers may both give, count once.
    evidence = {each.constraint.id: each for each in found.evidence}
    headline = found.headline or say(found.answer)
    if found.answer != "unknown":
        key = "chance" if found.answer == "possible" else "probability"
        headline = say(key, headline=headline, p=probability_name(found.probability))
    return replace(
        found,
        evidence=tuple(evidence.values())[:MOST_EVIDENCE],
        sentences=tuple(sentences)[:MOST_EVIDENCE],
        places=found.places or question.places,
        window=found.window or (question.time.window if question.time else None),
        headline=headline,
        reading=say("read as", reading=say.reading()),
        question=question,
    )


def ask(text: str, findings: Findings, check_again: Callable[[Journey], Findings]) -> Answer:
    """The answer to a typed question. One that is not understood raises NotUnderstood.

    If it names someone who is in the texts and not in the journey, they are added, for `check_again`.
    """
    question, journey = parse(text, findings), findings.journey
    listed = {person.name for person in journey.people}
    if more := [Person(name) for name in question.people if name not in listed]:
        findings = check_again(with_settings(journey, Settings(people=(*journey.people, *more))))
    return answer(question, findings)


def moment(answer: Answer, span: Window) -> int | None:
    """The minute at which to show the map: when the answer's own evidence is, if that is about then."""
    marked = [each.window for each in answer.evidence if not each.flagged and each.place in answer.places[:1]]
    fitting = [each for each in marked if not answer.window or covers(answer.window, each)]
    window = fitting[0] if fitting else answer.window
    return min(max(window.middle, span.start), span.end - 1) if window else None


def evidence_lines(answer: Answer, findings: Findings) -> list[tuple[str, str]]:
    """For each piece of evidence, what it claims and where, and its sentence."""
    assert answer.question
    say, lines = Voice(answer.question, findings), []
    for verdict in answer.evidence:
        sentence = verdict.constraint.sentence
        who = f"{say.person(verdict.constraint.person)}, " * (len(answer.question.people) > 1)
        label = say("flagged" if verdict.flagged else "evidence")
        claim = f"{label}: {who}{say.stop(verdict)} {say.source(verdict)}".rstrip()
        lines.append((claim, f'"{sentence.text}"' if sentence else ""))
    lines += ((f"{say('sentence')}: {each.short_citation}", f'"{each.text}"') for each in answer.sentences)
    return lines


def answer_record(answer: Answer) -> dict[str, object]:
    assert answer.question
    place = answer.places[0] if answer.places else None
    return {
        "answer": answer.answer,
        "probability": round(answer.probability, 4),
        "kind": answer.question.kind,
        "reading": answer.reading,
        "explanation": answer.explanation,
        "people": list(answer.question.people),
        "place": place and place.name,
        "lat": place and place.lat,
        "lon": place and place.lon,
        **(window_record(answer.window) if answer.window else {"from": None, "to": None}),
        "candidates": [{"place": at.name, "probability": round(p, 4)} for at, p in answer.candidates],
        "evidence": [verdict_record(each) for each in answer.evidence],
        "sentences": list(map(sentence_record, answer.sentences)),
    }
