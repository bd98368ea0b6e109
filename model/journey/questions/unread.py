"""Sentences that bear on a question, though no stop was read from them. A reader can miss one."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import get_args

from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.questions.facts import Facts
from michiyomi.model.journey.questions.parsing.grammar import grammar_of
from michiyomi.model.journey.questions.question import Answer, Stage
from michiyomi.model.journey.questions.voice import Voice
from michiyomi.model.journey.rules.lives import own_documents
from michiyomi.model.journey.time import civil
from michiyomi.model.text import Sentence

_MOST = 3


def _having(pattern: re.Pattern[str], facts: Facts) -> Iterator[Sentence]:
    """In the person's own texts, any sentence; in other texts, those that name the person."""
    journey = facts.findings.journey
    person = next(person for person in journey.people if person.name == facts.person)
    names, own = person.names, own_documents(person, journey)
    for document in (*own, *(each for each in journey.documents if not any(each is other for other in own))):
        is_own = any(document is each for each in own)
        for paragraph in document.paragraphs if pattern.search(document.original) else ():
            for sentence in paragraph.sentences if pattern.search(paragraph.original) else ():
                if pattern.search(sentence.text) and (is_own or any(name in sentence.text for name in names)):
                    yield sentence


def _words(say: Voice, facts: Facts) -> list[str]:
    """Patterns for what the question turns on."""
    question = say.question
    if question.places:
        names = {name for place in question.places for name in say.spellings(place)}
        return [re.escape(name) if is_unspaced(name) else rf"\b{re.escape(name)}\b" for name in sorted(names)]
    languages = {each.language for each in facts.findings.journey.documents} & {"en", "ja"}
    if question.detail in get_args(Stage):
        return [grammar_of(language).cues[question.detail].pattern for language in sorted(languages)]
    if question.time and question.kind == "where":
        year = civil(question.time.window.middle)[0]
        return [rf"(?<![\d,.]){year if year > 0 else 1 - year}(?![\d,]\d|\d)"]
    return ["^" + "".join(f"(?=.*(?:{word}))" for word in question.doing)] * bool(question.doing)


def unread(say: Voice, facts: Facts, answer: Answer) -> list[Sentence]:
    if not (words := _words(say, facts)):
        return []
    shown = {*answer.sentences, *(each.constraint.sentence for each in answer.evidence)}
    # A sentence that did give a stop at the place has been weighed already.
    shown |= {each.constraint.sentence for place in say.question.places for each in facts.at(place)}
    found = _having(re.compile("|".join(words), re.IGNORECASE | re.MULTILINE), facts)
    return list(islice((sentence for sentence in found if sentence not in shown), _MOST))
