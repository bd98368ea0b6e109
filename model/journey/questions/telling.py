"""What the sentences about a person tell in a question's own words, and the date that goes with those."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from michiyomi.model.journey.questions.facts import Facts
from michiyomi.model.journey.questions.question import Question
from michiyomi.model.journey.rules.dated import Dated
from michiyomi.model.journey.rules.life import LIKELY, Life
from michiyomi.model.text import Sentence, is_japanese

_ACCENTED = re.compile("[À-ɏḀ-ỿ]")
_NEW_CLAUSE = re.compile(r";|, (?:and|but|wh\w+|then)\b|\b(?:and (?:in|on|from|was|is|then)|before|after)\b")
CLAUSE_WIDTH, _COMMA_WIDTH = 80, 15
"""How many letters further from a word a date counts as, beyond the start of a clause or a comma. Judged."""
_NOT_THEIR_OWN = 0.7
"""The trust in a date beside the words that was not read as the person's own, such as a book's. Judged."""
_ANOTHER_CLAUSE = 0.6

Span = tuple[int, int]


def unaccented(text: str) -> str:
    """At the same offsets."""
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)


def spans(words: Sequence[str], sentence: Sentence | None) -> list[list[Span]]:
    """Where each of the patterns is in a sentence."""
    text = unaccented(sentence.text) if sentence else ""
    return [[each.span() for each in re.finditer(rf"(?<![a-z])(?:{word})", text, re.I)] for word in words]


def tells(words: Sequence[str], sentence: Sentence | None) -> bool:
    return all(all(spans([word], sentence)) for word in words)


def _about(life: Life) -> list[Sentence]:
    return list(dict.fromkeys(each.sentence for each in (*life.prose, *life.dated)))


def sentences_for(question: Question, facts: Facts) -> list[Sentence]:
    return [each for each in _about(facts.life) if tells(question.doing, each)]


def distance(words: Sequence[str], sentence: Sentence, span: Span) -> float:
    """From the words to a date or a place. In Japanese, those come before their verb."""
    text = sentence.text

    def apart(word: Span) -> int:
        between, is_after = text[min(word[1], span[1]) : max(word[0], span[0])], word[1] <= span[0]
        clauses = is_after if is_japanese(text) else len(_NEW_CLAUSE.findall(between))
        return len(between) + CLAUSE_WIDTH * clauses + _COMMA_WIDTH * between.count(",")

    return sum(min(map(apart, each)) for each in spans(words, sentence)) / max(len(words), 1)


def _dates(words: Sequence[str], life: Life, sentence: Sentence) -> Iterator[Dated]:
    """The sentence's date for the words, if it has one, with the trust in it as its confidence."""
    own = [each for each in life.dated_in(sentence) if each.event.confidence >= LIKELY]
    # After the opening, a range in brackets is someone else's life or reign.
    is_opening = not life.prose.earlier(sentence, 1)
    others = [
        e for e in life.unread(sentence) if is_opening or not (e.date.is_range and e.before[-1:] in "(（")
    ]
    dates = [each for each in (*own, *others) if not each.event.in_opening]
    dates.sort(key=lambda each: distance(words, sentence, (each.date.start, each.date.end)))
    for told in dates[:1]:
        first = spans(words, sentence)[0][0][1]
        # One word alone may be anyone's deed: "his sister married".
        is_anothers = not words[1:] and life.prose.subject_at(sentence, first) == "other"
        if told.event.kind not in ("birth", "death") and (told in own or not is_anothers):
            trust = told.event.confidence if told in own else _NOT_THEIR_OWN
            last = max(each[0][1] for each in spans(words, sentence))
            is_apart = bool(_NEW_CLAUSE.search(sentence.text, last, told.date.start))
            if told in own or not is_apart:
                yield told._replace(event=told.event._replace(confidence=trust * _ANOTHER_CLAUSE**is_apart))


def dates_for(question: Question, facts: Facts) -> list[Dated]:
    """The dates of a deed, which need no place. Of those that are likely, the earliest is first."""
    told = [e for each in sentences_for(question, facts) for e in _dates(question.doing, facts.life, each)]
    told = [each for each in told if not question.time or each.window.overlaps(question.time.bounded)]
    told = [each for each in told if each.date.is_range or question.kind != "long"]
    told.sort(key=lambda each: each.window, reverse=question.detail == "last")
    return sorted(told, key=lambda each: each.event.confidence <= _NOT_THEIR_OWN)


def closest(words: Sequence[str], facts: Facts) -> Sentence | None:
    """The sentence with the most of the words, if it has over half. A rare word counts for more."""
    sentences = _about(facts.life)
    having = [{each for each in sentences if tells([word], each)} for word in words]
    enough = [each for each in sentences if 2 * sum(each in found for found in having) > len(words)]

    def fit(sentence: Sentence) -> tuple[float, bool]:
        start = min(span for each in spans(words, sentence) for span in each)[0]
        is_their_own = facts.life.prose.subject_at(sentence, start) != "other"
        return sum(1 / len(found) for found in having if sentence in found), is_their_own

    return max(enough, key=fit, default=None)
