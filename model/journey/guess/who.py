"""Whose journey the texts tell, and what else they call that person."""

import re
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.extract.language import LANGUAGES, language_of
from michiyomi.model.journey.extract.opening import opening_of
from michiyomi.model.journey.journey import NARRATORS
from michiyomi.model.journey.places.names import is_unspaced, name_key
from michiyomi.model.messages import tr
from michiyomi.model.parallel import each_if_quicker
from michiyomi.model.text import Document
from michiyomi.model.text.spelling import standardised

_READ_OF_EACH = 200_000
_READ_IN_ALL = 4_000_000
_LONGEST_NAME, _OPENING = 60, 250
_CHARACTERS_FOR_A_WORKER = 500_000
_LONGEST_PROFILE = 20_000


def _language(is_japanese: bool) -> ModuleType:
    return import_module(f"{__package__}.{'japanese' if is_japanese else 'english'}")


def _samples(documents: Sequence[Document]) -> list[tuple[Document, str]]:
    """The opening of each document, in an order that the files' order has no say in."""
    size = min(_READ_OF_EACH, _READ_IN_ALL // len(documents))
    ordered = sorted(documents, key=lambda each: (each.title, each.original))
    return [(each, each.original[:size].replace(" \n", "\n")) for each in ordered]


def _subject(title: str) -> str:
    """A title without the note that tells it from its namesakes."""
    return re.split(r" ?[(（]", title.replace("_", " "))[0][:_LONGEST_NAME]


def _travellers(sample: tuple[Document, str]) -> Counter[str]:
    document, text = sample
    return Counter(_language(document.language == "ja").travellers(text, _subject(document.title)))


def _plainly(text: str) -> str:
    """A title has no accents and today's kanji, where the opening may differ: Nāgārjuna, 北條 早雲."""
    return "".join(name_key(text if text.isascii() else standardised(text).text).casefold().split())


def _by_title(document: Document) -> str:
    """A biography that opens with its title is about that person, whoever else it names more often."""
    title, language = _subject(document.title).partition(",")[0], document.language
    words = [title] if language == "ja" else [word for word in title.split() if word[0].isupper()]
    if language not in LANGUAGES or len("".join(words) if language == "ja" else words) < 2:
        return ""
    opening = opening_of(document, language_of(language))
    if not (opening or language_of(language).opening_names(document.original, title)):
        return ""
    start = _plainly((opening.sentence.text if opening else document.original)[:_OPENING])
    named = (_plainly(word) in start for word in words if word.lower() not in ("pope", "saint"))
    return title if all(named) else ""


def travellers_of(documents: Sequence[Document]) -> Counter[str]:
    scores: Counter[str] = Counter()
    samples = _samples(documents)
    sizes = [len(text) for _, text in samples]
    task = tr("Guessing whose journey it is")
    for travellers in each_if_quicker(task, _travellers, samples, sizes, _CHARACTERS_FOR_A_WORKER):
        # One long book about someone else must not outvote many articles.
        scores.update({name: score**0.5 for name, score in travellers.items()})
    return scores


def _by_introduction(document: Document, scores: Counter[str]) -> str:
    """Whom a short text is about, if it is no encyclopedia's biography and has no byline."""
    from michiyomi.model.journey.guess.introduced import subject_of

    text, language = document.original, language_of(document.language)
    if len(text) > _LONGEST_PROFILE or language.opening_names(text, document.title):
        return ""
    name = subject_of(text, language.code, scores)
    is_signed = scores and name not in scores and language.byline.search(text[:_OPENING].casefold())
    return "" if name == NARRATORS["en"] and is_signed else name


def guess_person(documents: Sequence[Document]) -> str:
    """The subject of one text, or else the name that does the most travelling, in the most documents."""
    is_alone = len(documents) == 1
    if is_alone and (titled := _by_title(documents[0])):
        return titled
    scores, samples = travellers_of(documents), _samples(documents)
    if is_alone and documents[0].language in LANGUAGES and (named := _by_introduction(documents[0], scores)):
        return named
    if not scores:
        where = documents[0].file if is_alone else None
        raise MichiyomiError(tr("no traveller could be made out; say who it is with --person"), where)
    name = max(sorted(scores), key=scores.__getitem__)
    titles = [_subject(document.title) for document, _ in samples]
    return str(_language(is_unspaced(name)).full_name(name, titles, "\n".join(text for _, text in samples)))


def guess_aliases(name: str, documents: Sequence[Document]) -> tuple[str, ...]:
    """The parts of `name` that the texts use on their own."""
    return tuple(_language(is_unspaced(name)).short_names(name, [text for _, text in _samples(documents)]))
