"""A short meaning for any word as its sentence uses it, wholly in the reader's language."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from michiyomi.model.reading.lexicon import (
    given_names,
    glossary,
    grammar,
    jmdict,
    levels,
    sudachi,
    table,
    titles,
)
from michiyomi.model.reading.lexicon.counters import COUNTERS, NUMERALS
from michiyomi.model.reading.lexicon.glosses import english, japanese, kanji, names
from michiyomi.model.reading.lexicon.glosses.kinds import ENDINGS, KINDS
from michiyomi.model.reading.lexicon.readings import Piece, WordReading
from michiyomi.model.reading.lexicon.readings.given import OwnReadings
from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.reading.lexicon.words import idiom_around
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import has_kanji, is_hiragana, is_katakana
from michiyomi.model.text.tokens import hiragana, tokenize

GLOSS_LANGUAGES = ("ja", "en")
_SHORTEST_LOANWORD = 3
_LONGEST_LOANWORD = 30
_LONGEST_SCRAP = 3
_MOST_PIECES = 6
_OTHER_READING = 4
_ROYAL = ("天皇", "上皇", "法皇", "親王", "内親王", "皇子", "皇女", "門院")
_LIGHT_VERBS = ("なる", "する", "ある")
_AS_VERB = lazy_regex("し[たて、ま]|す[る。べこ]|され|せ[らずし]|[じぜ]ら|じ[たて、]|ず[る。]")


def _loanword_parts(word: str) -> Iterator[str]:
    """The longest dictionary words that spell out a run of katakana; nothing if they do not."""
    for cut in range(len(word) - _SHORTEST_LOANWORD, _SHORTEST_LOANWORD - 1, -1):
        head, tail = word[:cut], word[cut:].lstrip("・")
        if jmdict.entries(head) and jmdict.entries(tail):
            yield from (head, tail)
            return


def _is_affixed(pair: str) -> bool:
    """Whether two kanji are a word with an affix that any word may take: 当寺, 兄達."""
    return len(pair) == 2 and (pair[0] in "当各同両旧諸該" or pair[1] in "達側内後")


def _level_as_read(text: str, kana: str) -> int:
    """To know 朝 as "morning" is not to know the 朝 of ウマイヤ朝."""
    rows = (glossary.word(each, kana) for each in (f"〜{text}", f"{text}〜") if len(text) == 1)
    # A gloss in kana alone only says the word that the reader knows: 音 is おと.
    is_telling = any(row.reading == kana and not is_hiragana(row.ja) for row in rows)
    is_other = is_telling and kana not in jmdict.readings(text)[:1]
    return max(levels.word_level(text), _OTHER_READING * is_other)


def _is_in(meaning: str, whole: str) -> bool:
    return any(len(word) > 3 and word in whole for word in re.findall("[a-z]+", meaning.partition(";")[0]))


def _joined(parts: Iterable[tuple[str, str]]) -> str:
    """A part that was itself glossed by its parts needs no label of its own."""
    labelled = (
        gloss if ": " in gloss and gloss.partition(": ")[0] in text else f"{text}: {gloss}"
        for text, gloss in parts
        if gloss
    )
    return " + ".join(labelled)


class _Glosser(NamedTuple):
    unit: Unit
    language: str
    is_hard: Callable[[str, int], bool]
    own: OwnReadings | None

    @property
    def _span(self) -> tuple[int, int]:
        tokens = self.unit.standard_tokens
        return tokens[0].start, tokens[-1].end

    @property
    def _tie(self) -> str:
        """Its use, if it hangs on a number or a bracket before it."""
        tag = tokenize(self.unit.sentence)[self.unit.first - 1].tag if self.unit.first else ""
        if tag.startswith("名詞,数"):
            return "counter"
        return "suffix" if tag.startswith(("名詞,接尾,助数詞", "記号,括弧閉")) else ""

    def _listed(self, word: str, reading: str, span: tuple[int, int], use: str = "") -> str:
        """What was written for this very word."""
        if names.is_era(word, reading, self.unit.sentence, span[1]):
            return self._mention(word, reading, span[0]).gloss(self.language)
        affix = {"suffix": f"〜{word}", "counter": f"〜{word}", "prefix": f"{word}〜"}.get(use, "")
        if use == "counter" and any(glossary.word(f"#{word}")):
            affix = f"#{word}"
        for headword in (affix, word):
            if gloss := glossary.by_neighbours(headword, reading, self.unit.sentence, *span, self.language):
                return gloss
        if title := titles.title(word):
            return title.ja if self.language == "ja" else title.en
        rows = glossary.word(affix, reading) if affix else glossary.Word(), glossary.word(word, reading)
        if gloss := rows[0].ja if self.language == "ja" else rows[0].en:
            return gloss
        is_piece = affix and len(word) == 1 and not rows[1].reading and not table.entry(affix)
        if is_piece and (gloss := kanji.in_compounds(word, reading, self.language)):
            return gloss
        if self.language == "en":
            return rows[1].en or english.meaning(word, reading, use)
        return (affix and japanese.written(affix)) or japanese.written(word, reading, use == "suru")

    def _word(self, word: str, reading: str, span: tuple[int, int], use: str = "") -> str:
        if gloss := self._listed(word, reading, span, use):
            return gloss
        is_name = any(glossary.name(word)) or names.is_shaped(word, reading)
        if is_name or (self.language == "ja" and names.is_in_jmdict(word, reading)):
            return self._mention(word, reading, span[0]).gloss(self.language)
        return japanese.by_synonym(word, reading) if self.language == "ja" and len(word) > 1 else ""

    def _last_resort(self, word: str, reading: str) -> str:
        span = self._span
        if is_katakana(word) and 1 < len(word) <= _LONGEST_LOANWORD:
            respelled = (word + "ー", word.removesuffix("ー"), word.replace("・", ""))
            parts = ((part, self._word(part, "", span)) for part in _loanword_parts(word))
            return (
                next(filter(None, (self._word(other, "", span) for other in respelled)), "")
                or _joined(parts)
                or (
                    japanese.sort_of(word)
                    if self.language == "ja" and jmdict.entries(word)
                    else self._any_name
                )
            )
        if (root := levels.potential_root(word)) and (gloss := self._word(root, "", span)):
            return f"{root}: {gloss}"
        if word.endswith("す") and (gloss := self._word(word + "る", "", span)):
            return gloss
        if gloss := self._by_short_words(word):
            return gloss
        counter = word.lstrip(NUMERALS + "数")
        if counter != word and any(glossary.word(f"#{counter}")):
            return f"{counter}: {self._listed(counter, '', span, 'counter')}"
        if len(word) > 1 and not jmdict.entries(word) and jmdict.names(word):
            return self._any_name
        return kanji.meaning(word, reading, self.language) or self._by_letters(word, reading)

    def _by_letters(self, word: str, reading: str) -> str:
        """Two kanji that are words themselves, if the dictionary's English bears that out: 鯰 and 絵."""
        whole = english.meaning(word, reading).lower()
        if len(word) != 2 or not any(_is_in(english.meaning(each), whole) for each in word):
            return ""
        parts = [
            (each, self._listed(each, "", self._span) or kanji.meaning(each, "", self.language))
            for each in word
        ]
        return _joined(parts) if all(gloss for _, gloss in parts) else ""

    @property
    def _any_name(self) -> str:
        return KINDS["name"].label(self.language)

    def _mention(self, text: str, reading: str, start: int) -> names.Mention:
        tag = next((token.tag for token in self.unit.standard_tokens if token.end > start), "")
        return names.Mention(text, reading, self.unit.sentence, start, tag, self.own)

    def _name(self, text: str, reading: str, start: int) -> str:
        """Empty if nothing tells what it names, and it is no word either."""
        span = start, start + len(text)
        if gloss := glossary.by_neighbours(text, reading, self.unit.sentence, *span, self.language):
            return gloss
        if self._is_given_name(text):
            return KINDS["person"].label(self.language)
        is_word = len(text) == 1 and glossary.word(text, reading).reading == reading
        is_word = is_word or self._mention(text, reading, start).is_rather_a_word
        if titles.title(text) or is_word or self._is_long_word(text, reading):
            return self._word(text, reading, span) or self._last_resort(text, reading)
        return self._mention(text, reading, start).gloss(self.language) or self._word(text, reading, span)

    def _is_long_word(self, text: str, reading: str) -> bool:
        """The tokenizers take 衛門府 and 山の上 for names, but few names are long words by chance."""
        is_known = bool(glossary.word(text, reading).ja) or any(
            sense.glosses[0][0].islower() for sense in jmdict.senses(text, reading)[:1]
        )
        return len(text) > 2 and has_kanji(text) and is_known and not any(glossary.name(text))

    def _is_given_name(self, text: str) -> bool:
        """Whether the article has it after a surname, though a dictionary may have it as a word."""
        return bool(self.own and len(text) > 1 and self.own.full_name(text) and given_names.may_be(text))

    def _is_name(self, piece: Piece) -> bool:
        words = sudachi.between(self.unit.sentence, piece.start, piece.start + len(piece.text))
        words = words or list(sudachi.morphemes(piece.text).values())
        is_proper = words[0].tag.startswith(sudachi.PROPER)
        senses = jmdict.senses(piece.text, piece.kana)
        if senses and piece.kana in jmdict.readings(piece.text) and not senses[0].is_name:
            is_agreed = is_proper and any(
                token.start == piece.start and token.tag.startswith("名詞,固有名詞")
                for token in self.unit.standard_tokens
            )
            is_name = is_agreed and len(piece.text) > 1 and not table.entry(piece.text)
            return is_name or self._is_given_name(piece.text)
        # Any two kanji may be someone's given name.
        kinds = {name.kind for name in jmdict.names(piece.text)} - {"given", "masc", "fem", "unclass"}
        is_listed = len(piece.text) > 1 and not senses and kinds
        return bool(is_proper or is_listed or piece.kana in given_names.readings(piece.text))

    def _part(self, run: list[Piece], is_first: bool, is_last: bool) -> str:
        """The gloss of one piece of a compound, or of several if they make a word or a name."""
        whole = Piece(run[0].start, "".join(each.text for each in run), "".join(each.kana for each in run))
        span = whole.start, whole.start + len(whole.text)
        if len(run) > 1:
            is_clan = len(run) == 2 and run[1].text == "氏" and bool(jmdict.names(run[0].text))
            is_royal = len(run) == 2 and run[1].text in _ROYAL and not table.entry(run[0].text)
            is_unknown = len(run) == 2 and run[1].text in ENDINGS and not jmdict.entries(run[0].text)
            is_named = (is_clan or is_royal or is_unknown or self._is_name(run[0])) and all(
                self._is_name(each) or each.text in ENDINGS for each in run[1:]
            )
            is_named = is_named and (run[-1].text in ENDINGS or not any(each.text in ENDINGS for each in run))
            # トスカナ is no トス and カナ.
            is_foreign = is_katakana(whole.text) and jmdict.names(whole.text)
            gloss = self._name(whole.text, whole.kana, whole.start) if is_named or is_foreign else ""
            return gloss or self._word(whole.text, whole.kana, span) or (self._any_name if is_foreign else "")
        if len(whole.text) == 1 and not has_kanji(whole.text):
            return ""
        tie = self._tie if is_first else "suffix"
        is_affix = bool(tie) and any(glossary.word(f"〜{whole.text}", whole.kana))
        use = (tie or ("suffix" if is_last else "prefix")) if is_affix or len(whole.text) == 1 else ""
        if self._is_name(whole) and not is_affix:
            gloss = self._name(whole.text, whole.kana, whole.start)
            if gloss or not jmdict.entries(whole.text):
                return gloss or self._by_short_words(whole.text) or self._any_name
        return self._word(whole.text, whole.kana, span, use) or self._last_resort(whole.text, whole.kana)

    def _by_short_words(self, word: str) -> str:
        """A compound that was read as one piece is cut as Sudachi would cut it."""
        short, at = sudachi.shortest_words(word), self.unit.sentence.find(word, self._span[0])
        if len(short) < 2 or at < 0 or self.unit.part in ("verb", "adj"):
            return ""
        if len(short) == len(word) and not _is_affixed(word):
            return ""
        if is_katakana(word) and (jmdict.names(word) or not all(jmdict.entries(part) for part, _ in short)):
            return ""
        starts = accumulate((len(part) for part, _ in short), initial=at)
        pieces = [Piece(start, *part) for start, part in zip(starts, short, strict=False)]
        return self._by_parts(pieces, len(pieces) - 1)

    def _by_parts(self, pieces: list[Piece], longest: int = _MOST_PIECES) -> str:
        """Cut a compound into the longest words that have a gloss, and gloss those that are hard."""
        parts: list[tuple[str, str, bool]] = []
        first = 0
        while first < len(pieces):
            for last in range(min(len(pieces), first + longest), first, -1):
                text = "".join(piece.text for piece in pieces[first:last])
                gloss = self._part(pieces[first:last], not first, last == len(pieces))
                is_hard = self.is_hard(text, _level_as_read(text, pieces[first].kana))
                if gloss or (not is_hard and jmdict.entries(text)):
                    parts.append((text, gloss, is_hard))
                    break
            first = last
        shown = [part for part in parts if part[2]] or parts
        if len(parts) == 1 and parts[0][0] == self.unit.text:
            return parts[0][1]
        return _joined((text, gloss) for text, gloss, _ in shown if not is_hiragana(text) or len(text) > 1)

    def _in_kana(self) -> str:
        """A word in kana may be any of several, or a scrap of one that janome does not know."""
        unit, use = self.unit, self._use()
        words = sudachi.between(unit.sentence, *self._span)
        is_known = len(words) == 1 and bool(
            levels.listed_level(words[0].usual)
            or table.entry(words[0].usual)
            or jmdict.is_usually_kana(unit.text)
        )
        is_short_noun = unit.part in ("noun", "compound") and len(unit.text) <= _LONGEST_SCRAP
        if is_short_noun and not is_known and not table.entry(unit.lemma) and unit.text != unit.sentence:
            return ""
        is_usual = len(words) == 1 and hiragana(unit.lemma) in jmdict.readings(words[0].usual)
        usual = words[0].usual if is_usual else unit.lemma
        is_written = table.entry(unit.lemma) or glossary.word("〜" * (use == "suffix") + unit.lemma).ja
        first, root = (
            unit.lemma if self.language == "ja" and is_written else usual,
            unit.lemma.rstrip("はにと"),
        )
        spellings = dict.fromkeys((first, usual, unit.lemma, root if len(root) > 2 else usual))
        found = (self._word(each, unit.lemma, self._span, use) for each in spellings)
        return next(filter(None, found), "")

    def _as_verb(self, reading: str) -> str:
        """One kanji before する is a verb with a sense of its own: 模す, 任ぜられ."""
        word, span = self.unit.text, self._span
        if len(word) > 1 or not (ending := _AS_VERB.match(self.unit.sentence, span[1])):
            return ""
        suru = "ずる" if ending[0][0] in "じずぜ" else "する"
        return self._listed(word + suru, reading + suru, span) if jmdict.entries(word + suru) else ""

    def _use(self) -> str:
        unit, tag = self.unit, self.unit.tokens[0].tag
        if unit.part == "verb":
            before = tokenize(unit.sentence)[unit.first - 1].text if unit.first else ""
            return {"を": "transitive", "が": "intransitive"}.get(before, "")
        if tag.startswith("接頭詞"):
            return "prefix"
        is_suffix = self._tie and (tag.startswith("名詞,接尾") or len(unit.text) == 1)
        return self._tie if is_suffix else unit.part

    def gloss(self, reading: WordReading) -> str:
        unit, span = self.unit, self._span
        if unit.part == "grammar":
            return grammar.by_name()[unit.lemma].notes[self.language]
        if unit.part == "number":
            counter = next((each for each in sorted(COUNTERS, key=len)[::-1] if unit.text.endswith(each)), "")
            return self._listed(counter, COUNTERS[counter], span, "counter") if counter else ""
        if is_hiragana(unit.text) and unit.part != "name":
            return self._in_kana()
        if unit.part == "name" or (unit.part in ("noun", "na") and self._is_given_name(unit.text)):
            gloss = self._name(unit.text, reading.kana, span[0])
            if not gloss and len(unit.text) > 2:
                pieces = list(reading.pieces)
                gloss = self._by_parts(pieces) if len(pieces) > 1 else self._by_short_words(unit.text)
            return gloss or self._any_name
        idiom = idiom_around(unit)
        if idiom and not idiom.endswith(_LIGHT_VERBS) and (gloss := self._listed(idiom, "", span)):
            return f"{idiom}: {gloss}"
        if gloss := self._as_verb(reading.kana) or self._word(unit.lemma, reading.kana, span, self._use()):
            return gloss
        if names.is_title(unit.sentence, *span):
            return self._name(unit.text, reading.kana, span[0])
        pieces = [*reading.pieces] or [
            Piece(each.start, each.text, each.reading) for each in unit.standard_tokens
        ]
        if len(pieces) == 1 and len(unit.tokens) > 1 and has_kanji(unit.text):
            return self._part(pieces, True, True)
        is_compound = len(pieces) > 1 and unit.text == unit.lemma
        return self._by_parts(pieces) if is_compound else self._last_resort(unit.lemma, reading.kana)


def gloss(
    unit: Unit,
    reading: WordReading,
    language: str,
    is_hard: Callable[[str, int], bool] = lambda *_: True,
    own: OwnReadings | None = None,
) -> str:
    """`reading` is the lemma's. Of a compound that no dictionary has, only the hard parts are glossed."""
    return _Glosser(unit, language, is_hard, own).gloss(reading)
