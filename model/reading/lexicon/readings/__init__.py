"""How a word is read in its sentence, and whether that is in doubt."""

from collections.abc import Iterator, Mapping
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from michiyomi.model.reading.lexicon import given_names, jmdict, sudachi, titles
from michiyomi.model.reading.lexicon.furigana import runs
from michiyomi.model.reading.lexicon.readings import choice, lattice
from michiyomi.model.reading.lexicon.readings.given import OwnReadings
from michiyomi.model.reading.lexicon.readings.lattice import Edge
from michiyomi.model.reading.lexicon.sorted_table import SortedTable
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.text.script import has_kanji, kanji_in, shared_length
from michiyomi.model.text.tokens import hiragana

COMPOUNDS = SortedTable("compounds.tsv")
SURE = 0.97
"""A less likely reading is marked. On held-out training sentences this marks about 4 in 100 hard words."""
# Added to a reading's score: enough to settle the matter, and enough to tip it.
_SETTLED, _FAVOURED = 25.0, 8.0
# Our tables outscore the dictionaries' best, which grows with the number of pieces.
_WRITTEN, _A_CHARACTER = 6.0, 3.0
# A listed person comes before the usual readings of their names, which outscore them as two pieces to one.
_FULL_NAME = 4.0
_AFTER_COUNTRY = tuple("司府分人衙造守内境主際道立民宝")
_ENDS_OF_GODS = tuple("売姫媛彦子古男根主耳諾冉鳴嗚読弓武槌立")
_READ_AS_NO = tuple("の野乃之能濃")


class Piece(NamedTuple):
    """One of the words that a compound was read as. `start` is in the unit's standard sentence."""

    start: int
    text: str
    kana: str


class WordReading(NamedTuple):
    kana: str
    guessed: bool = False
    pieces: tuple[Piece, ...] = ()


def _stem(text: str) -> str:
    return text[: text.rindex(kanji_in(text)[-1]) + 1] if has_kanji(text) else ""


def _told(text: str, own: OwnReadings | None, corrections: Mapping[str, str]) -> str:
    if text in corrections or not own or not (stem := _stem(text)):
        return corrections.get(text, "")
    if kana := own.reading(text):
        return kana
    return (kana := own.reading(stem)) and kana + hiragana(text[len(stem) :])


def _as_in_full_name(text: str, own: OwnReadings) -> str:
    """A given name that stands alone is read as it is after its surname."""
    if len(text) < 2 or not (name := own.full_name(text)) or not given_names.may_be(text):
        return ""
    whole = [each.reading for each in jmdict.names(name)]
    whole.append("".join(each.reading for each in sudachi.morphemes(name).values()))
    readings = sorted((each.reading for each in jmdict.names(text)), key=len, reverse=True)
    listed = (kana for full in reversed(whole) for kana in readings if full.endswith(kana))
    usual = given_names.readings(text)
    return next((kana for kana in listed if not usual or kana in usual), None) or "".join(usual[:1])


def _starts_courtier(unit: Unit, clan: Edge, own: OwnReadings) -> bool:
    given = unit.sentence[clan.end : clan.end + 2]
    is_given = given_names.readings(given) or (given_names.may_be(given) and not jmdict.entries(given))
    return bool(is_given) and own.is_of_the_court


def _written(unit: Unit, start: int, end: int) -> str:
    """The reading of a title, or of a name or a compound in our table."""
    text, first = unit.sentence[start:end], unit.standard_tokens[0].start
    if titles.ends(unit.sentence).get(start) == end and (title := titles.title(text)):
        return title.kana
    is_country = text.endswith("国") and not unit.sentence.startswith(_AFTER_COUNTRY, end)
    if is_country and (province := titles.province_reading(text[:-1])):
        return province + "のくに"
    is_last = end == first + len(unit.text) and len(unit.text) > 2
    if text in ("命", "尊") and is_last and unit.sentence.endswith(_ENDS_OF_GODS, 0, start):
        return "のみこと"
    # 後二条天皇 is not 二条天皇.
    if unit.sentence.endswith("後", first, start) and start not in sudachi.morphemes(unit.sentence):
        return ""
    # After a surname, 文徳 is no emperor.
    is_given_name = start > first and given_names.is_full_name(unit.sentence[first:end])
    return "" if is_given_name else next((kana for (kana,) in COMPOUNDS.rows(text)), "")


def _scored(
    unit: Unit, own: OwnReadings | None, corrections: Mapping[str, str]
) -> Iterator[tuple[Edge, float]]:
    edges = lattice.edges(unit, choice.taught)
    told = _told(unit.text, own, corrections)
    in_names = {text: _as_in_full_name(text, own) for text in {edge.text for edge in edges}} if own else {}
    for edge in edges:
        is_favoured = own is not None and (
            (edge.text == unit.text and edge.kana == told) or edge.kana == in_names[edge.text]
        )
        is_full_name = len(edge.text) > 2 and unit.part == "name" and "jmnedict person" in edge.general
        is_clan = own is not None and "clan" in edge.general and _starts_courtier(unit, edge, own)
        yield edge, choice.score(edge) + _FAVOURED * is_favoured + _FULL_NAME * (is_full_name or is_clan)
    for start, end in combinations(sorted({edge.start for edge in edges} | {edges[-1].end}), 2):
        text = unit.sentence[start:end]
        # A lone kanji is read another way in the next word.
        if len(kanji_in(text)) > 1 and (kana := _told(text, own, corrections)):
            yield Edge(start, end, text, kana, [], []), _SETTLED + len(text)
        elif kana := _written(unit, start, end):
            yield Edge(start, end, text, kana, [], []), _WRITTEN + _A_CHARACTER * len(text)


def _pieces(edges: tuple[Edge, ...]) -> Iterator[Piece]:
    """Sudachi reads some gods' names with the の of のみこと, which is then said only once."""
    has_no = False
    for edge in edges:
        yield Piece(edge.start, edge.text, "みこと" if has_no and edge.kana == "のみこと" else edge.kana)
        has_no = edge.kana.endswith("の") and not edge.text.endswith(_READ_AS_NO)


def surface_reading(
    unit: Unit, own: OwnReadings | None = None, corrections: Mapping[str, str] | None = None
) -> WordReading:
    """The reading of the unit as it is written, inflected or not; empty if it has no kanji.

    `corrections` are the reader's own readings of lemmas, and come before all else.
    """
    corrections = corrections or {}
    if kana := corrections.get(unit.lemma):
        stem = shared_length(unit.text, unit.lemma)
        return WordReading(kana.removesuffix(unit.lemma[stem:]) + unit.text[stem:])
    if unit.kana or not has_kanji(unit.text):
        return WordReading(unit.kana)
    if unit.part == "grammar":
        parts = (
            unit._replace(tokens=(each,), first=at, part="function", text=each.text, lemma=each.lemma)
            for at, each in enumerate(unit.standard_tokens, unit.first)
        )
        return WordReading("".join(surface_reading(part).kana or part.text for part in parts))
    kana = lattice.agreed(unit, choice.taught)
    if kana and not (own and (_told(unit.text, own, {}) or own.full_name(unit.text))):
        return WordReading(kana)
    edges, chance = choice.likeliest(sorted(_scored(unit, own, corrections), key=lambda pair: pair[0].start))
    if not all(edge.kana for edge in edges):
        return WordReading("")
    pieces = tuple(_pieces(edges))
    return WordReading("".join(piece.kana for piece in pieces), chance < SURE, pieces)


def lemma_reading(unit: Unit, surface: WordReading) -> WordReading:
    """調べ read しらべ gives しらべる."""
    if unit.text == unit.lemma or not surface.kana:
        return surface
    if unit.part == "grammar":
        # Its name may be spelled, or end, otherwise than it does here.
        read = runs(unit.text, surface.kana)
        name = reduce(lambda name, run: name.replace(unit.text[run[0] : run[1]], run[2]), read, unit.lemma)
        return WordReading(name if name != unit.lemma and not has_kanji(name) else "")
    if unit.tokens[0].conjugation.startswith("カ変"):
        return WordReading("くる")
    stem = shared_length(unit.text, unit.lemma)
    return surface._replace(kana=surface.kana.removesuffix(unit.text[stem:]) + unit.lemma[stem:])
