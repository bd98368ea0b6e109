"""Every way to cut a word into pieces and to read them, with the evidence for each."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from michiyomi.model.reading.lexicon import given_names, jmdict, sudachi
from michiyomi.model.reading.lexicon.readings.listed import (
    ANCIENT_CLANS,
    CLANS,
    LONG,
    Sources,
    listed,
    word_class,
)
from michiyomi.model.reading.lexicon.sounds import voiced
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.text.script import has_kanji, is_hiragana, is_katakana, shared_length
from michiyomi.model.text.tokens import Token, hiragana, text_of, tokenize

Taught = Callable[[str], Collection[str]]
"""The readings of a word that training met."""

YEAR_OF_ERA = re.compile(r"(?:元|\d{1,2}|[一二三四五六七八九十]{1,3})年|年間")
_LONGEST_PIECE = 12
_NEARBY_TOKENS = 6


class Edge(NamedTuple):
    """One reading of `sentence[start:end]`."""

    start: int
    end: int
    text: str
    kana: str
    general: list[str]
    """Features whose weights hold for any word."""
    particular: list[str]
    """Features that have their own weights for this word with this reading."""


def _leads_on(kana: str, others: Sources) -> bool:
    """Whether this reading is only for the inside of a word: ぜっ in 絶体, かつらぎの in 葛城襲津彦."""
    is_clan = kana.endswith("の") and kana[:-1] in others and others[kana][0] in ("taught", "lexicon person")
    return kana.endswith("っ") or (is_clan and "clan" not in others[kana])


def _inflected(token: Token) -> Iterator[str]:
    """The dictionary's readings of the lemma, each with the token's ending."""
    stem = shared_length(token.text, token.lemma)
    for kana in jmdict.readings(token.lemma):
        if kana.endswith(ending := token.lemma[stem:]):
            yield kana.removesuffix(ending) + token.text[stem:]


@lru_cache(jmdict.REMEMBERED_WORDS)
def _crossed(source: str, length: str, settings: tuple[str, ...]) -> list[str]:
    """The features of one source for a reading: itself, and itself in each of the piece's settings."""
    return [source, *(f"{source}/{length} {setting}" for setting in settings)]


class _Lattice:
    def __init__(self, unit: Unit, taught: Taught) -> None:
        self._unit, self._taught, self._sentence = unit, taught, unit.sentence
        self._tokens = tokenize(unit.sentence)
        own = unit.standard_tokens
        self.start, self.end = own[0].start, own[-1].end
        self._janome = {token.start: token for token in own}
        self._sudachi = sudachi.morphemes(unit.sentence)

    def _cuts(self) -> list[int]:
        cuts = {*self._janome, self.end, *(at for at in range(self.start, self.end) if at in self._sudachi)}
        for start, end in pairwise(sorted(cuts)):
            text = self._sentence[start:end]
            token = self._janome.get(start)
            is_read = bool(token and token.end == end and token.reading)
            if has_kanji(text) and not is_read and not listed(text):
                cuts.update(range(start, end))
        return sorted(cuts)

    def _said_by(self, words: "dict[int, Token] | dict[int, sudachi.Morpheme]", start: int, end: int) -> str:
        """How one of the tokenizers reads this stretch; empty if it cuts the sentence elsewhere."""
        kana, at = "", start
        while at < end and (word := words.get(at)):
            text = self._sentence[at : word.end]
            if not word.reading and has_kanji(text):
                break
            kana, at = kana + (word.reading or hiragana(text)), word.end
        # One may take in an ending that the other leaves out.
        beyond = hiragana(self._sentence[end:at])
        return kana.removesuffix(beyond) if at >= end and kana.endswith(beyond) else ""

    def _sources(self, start: int, end: int) -> Sources:
        text, token = self._sentence[start:end], self._janome.get(start)
        if token and token.end == end and token.lemma != text:
            ranked = enumerate(dict.fromkeys(_inflected(token)))
            found = {kana: [f"inflected {min(rank, 2)}"] for rank, kana in ranked}
        else:
            found = {kana: list(sources) for kana, sources in listed(text).items()}
        if start > self.start:
            for kana, sources in list(found.items()):
                if "jmdict 0" in sources and "on" not in sources and voiced(kana) not in found:
                    found[voiced(kana)] = ["voiced"]
        for kana in self._taught(text):
            found.setdefault(kana, ["taught"])
        for name, words in (("janome", self._janome), ("sudachi", self._sudachi)):
            kana = self._said_by(words, start, end)
            if kana and words[start].end >= end:
                found.setdefault(kana, []).extend((name, f"{name} {word_class(words[start].tag)}"))
            elif kana in found:
                found[kana].append(f"{name} in parts")
        if end == self.end and has_kanji(text[-1]):
            found = {kana: each for kana, each in found.items() if not _leads_on(kana, found)} or found
        is_person = self._unit.part == "name" and token is not None and token.tag.startswith(sudachi.PERSON)
        if text in ANCIENT_CLANS and is_person and (start, end + 2) == (self.start, self.end):
            return {kana: sources for kana, sources in found.items() if "clan" in sources} or found
        if text in CLANS and self._sentence.startswith(tuple("氏家姓流"), end):
            return {kana: sources for kana, sources in found.items() if "clan" not in sources} or found
        if len(text) == 2 and YEAR_OF_ERA.match(self._sentence, end):
            for kana, sources in found.items():
                if kana in jmdict.readings(text) and " era" in jmdict.senses(text, kana)[0].glosses[0]:
                    sources.append("era")
        if start == self.start:
            # Sudachi lists がいしゃ under 会社, which no word starts with.
            for kana in {voiced(kana) for kana in found if voiced(kana) != kana} & set(found):
                if all(source.startswith("lexicon") for source in found[kana]):
                    del found[kana]
            if len(text) == 1:
                found = {kana: each for kana, each in found.items() if kana[0] not in "ぱぴぷぺぽ"} or found
        return found

    def _phrases(self, text: str, before: list[Token], after: list[Token]) -> Iterator[tuple[str, str]]:
        """The readings of JMdict's phrases with this word, such as 猫の額, and which end it is at."""
        for count in (1, 2, 3):
            if len(after) >= count:
                rest = text_of(after[: count - 1]) + after[count - 1].lemma
                yield from ((kana, "start") for kana in jmdict.readings(text + rest) if len(rest) > 1)
            if len(before) >= count:
                lead = text_of(reversed(before[:count]))
                yield from ((kana, "end") for kana in jmdict.readings(lead + text) if len(lead) > 1)

    def _marks(self, start: int, end: int) -> list[str]:
        """What stands around a piece and shows that it is, or belongs to, a name."""
        sentence, marks = self._sentence, []
        befores = (sentence[at:start] for at in range(max(self.start, start - LONG), start))
        if any(given_names.is_surname(text) for text in befores if len(text) > 1 or text in CLANS):
            marks.append("after a surname")
        if given_names.readings(sentence[end : end + 2]):
            marks.append("before a given name")
        elif sentence.startswith(tuple("寺院庵斎房坊軒"), end):
            marks.append("before a temple")
        elif sentence.startswith(("親王", "内親王", "王"), end):
            marks.append("before a prince")
        return marks

    def _edges(self, start: int, end: int) -> Iterator[Edge]:
        text = self._sentence[start:end]
        if kana := self.agreed(start, end):
            yield Edge(start, end, text, kana, ["agreed", f"agreed {min(len(text), LONG)}"], [])
            return
        if not (found := self._sources(start, end)):
            return
        near = self._tokens[max(0, self._unit.first - _NEARBY_TOKENS) : self._unit.last + _NEARBY_TOKENS]
        before = [each for each in reversed(near) if each.start < start]
        after = [each for each in near if each.end > end]
        place = ("middle", "last", "first", "alone")[2 * (start == self.start) + (end == self.end)]
        length = f"{min(len(text), LONG)}{'k' * bool(is_hiragana(text[-1]))}"
        left = word_class(before[0].tag) if before else "edge"
        left = "katakana" if before and is_katakana(before[0].text) else left
        right = word_class(word.tag) if (word := self._sudachi.get(end)) else "edge"
        here = word_class(word.tag) if (word := self._sudachi.get(start)) else "inside"
        previous, following = ([token.lemma for token in side[:2]] for side in (before, after))
        marks = self._marks(start, end)
        nearest = f"<{''.join(previous[:1])}", f">{''.join(following[:1])}"
        context = ["", place, f"<{left}", f">{right}", *nearest, *marks]
        sides = () if place == "alone" else (f"<{left}", f">{right}")
        settings, phrases = (place, f"is {here}", *marks, *sides), []
        if place == "alone" and len(found) > 1:
            context += [f"<<{''.join(reversed(previous))}", f">>{''.join(following)}"]
            content = (token.lemma for token in (*before, *after) if not token.tag.startswith(("助", "記号")))
            context += [f"~{lemma}" for lemma in dict.fromkeys(content)]
            phrases = list(self._phrases(text, before, after))
        for kana, sources in found.items():
            if any(
                phrase.startswith(kana) if at == "start" else phrase.endswith(kana) for phrase, at in phrases
            ):
                sources.append("phrase")
            agreed = "+".join(name for name in ("janome", "sudachi", "jmdict 0") if name in sources)
            general = [f"{length} {place}", f"{length} {place} by {agreed}", f"{length} {here} by {agreed}"]
            for source in sources:
                general += _crossed(source, length, settings)
            yield Edge(start, end, text, kana, general, context)

    def edges(self) -> Iterator[Edge]:
        cuts = self._cuts()
        neighbours = set(pairwise(cuts))
        for start, end in combinations(cuts, 2):
            text = self._sentence[start:end]
            found = list(self._edges(start, end)) if has_kanji(text) and len(text) <= _LONGEST_PIECE else []
            if not found and (start, end) in neighbours:
                kana = "が" if text in "ヶヵケ" else "" if has_kanji(text) else hiragana(text)
                found = [Edge(start, end, text, kana, ["unread" if has_kanji(text) else "kana"], [])]
            yield from found

    def agreed(self, start: int, end: int) -> str:
        token, word = self._janome.get(start), self._sudachi.get(start)
        if not token or not word or token.end != end or word.end < end or len(token.text) < 2:
            return ""
        is_name = self._unit.part == "name" or sudachi.PROPER in (token.tag[:7], word.tag[:7])
        is_same = token.reading == self._said_by(self._sudachi, start, end)
        return token.reading if is_same and not is_name and not self._taught(token.text) else ""


def agreed(unit: Unit, taught: Taught) -> str:
    """The reading of an ordinary word, if both tokenizers agree and training never saw it otherwise."""
    lattice = _Lattice(unit, taught)
    return lattice.agreed(lattice.start, lattice.end)


def edges(unit: Unit, taught: Taught) -> list[Edge]:
    """In order of their starts. At least one path leads from the unit's start to its end."""
    return list(_Lattice(unit, taught).edges())
