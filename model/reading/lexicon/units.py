"""Group janome's tokens into what a reader takes for one word."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from michiyomi.model.reading.lexicon import given_names, jmdict, levels, miscuts, sudachi, titles
from michiyomi.model.reading.lexicon.counters import COUNTERS, NUMERALS
from michiyomi.model.reading.lexicon.vocabulary import Vocabulary
from michiyomi.model.text.script import has_japanese, has_kanji, is_hiragana, is_katakana, kanji_in
from michiyomi.model.text.tokens import REMEMBERED_SENTENCES, Token, standard, text_of, tokenize

Part = Literal[
    "noun", "verb", "suru", "adj", "na", "adv", "compound", "name", "number", "grammar", "function"
]

_PARTS: tuple[tuple[tuple[str, ...], Part], ...] = (
    (("動詞,自立",), "verb"),
    (("形容詞,自立",), "adj"),
    (("副詞", "連体詞", "接続詞"), "adv"),
)
_OUTSIDE_COMPOUNDS = (
    "名詞,非自立",
    "名詞,代名詞",
    "名詞,特殊",
    "名詞,接続詞的",
    "名詞,動詞非自立的",
    "名詞,引用",
)
_AFFIXES = ("名詞,接尾", "接頭詞")
_IN_NAMES = ("名詞,固有名詞", "名詞,接尾,人名", "名詞,接尾,地域")
_DATE_COUNTERS = ("年", "月", "日")
# These say when, and so stand apart from the noun after them, which janome takes for a suffix: 翌日船で.
_TIMES = re.compile(
    "[翌当同前後昨今毎先来連終][日年月週朝晩夜時]|[そこ]の[後間頃時]|以[後来前降]|[晩近長]年|現在|最近|普段|一[日晩年]中"
    "|頃|代々|自ら"
)
_AFTER_TIMES = re.compile("[的中頃等分末型版説性化式内間度目号比付製用物風生後前者春夏秋冬朝昼夜]|[ぁ-ゖ]|以")
# The avenues of Kyoto, after which families were named: 九条兼実, but 憲法九条 and 第九条.
_AVENUE = re.compile("(?<![第法則約章令])[一二三四五六七八九]条(?![第項約文例])(?=[一-鿿])")
_TITLES = ("天皇", "親王", "内親王", "上皇", "法皇", "皇后", "皇子", "王", "神社")
_LONGEST_COMPOUND = 12
_LONGEST_IDIOM = 4


class Unit(NamedTuple):
    """A content word: `tokens[first:last]` of its sentence. A サ変 verb's する is not among them."""

    tokens: tuple[Token, ...]
    first: int
    part: Part
    text: str
    """In standard kanji, like the lemma. The tokens have it as it is written."""
    lemma: str
    level: int
    free: bool
    """Whether it stands alone, and is no part of a compound, a name or a number."""
    sentence: str = ""
    """In standard kanji."""
    kana: str = ""
    """The reading of a unit that a rule reads, such as a number."""

    @property
    def last(self) -> int:
        return self.first + len(self.tokens)

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def standard_tokens(self) -> tuple[Token, ...]:
        """As they stand in `sentence`, which may have lost a character that only picks a kanji's shape."""
        return tokenize(self.sentence)[self.first : self.last]

    @property
    def headword(self) -> str:
        """Its lemma in the table of substitutes."""
        return self.lemma + "する" * (self.part == "suru")


def _is_number(token: Token) -> bool:
    return token.tag.startswith(("名詞,数", "名詞,接尾,助数詞", "接頭詞,数接続"))


def _is_nominal(token: Token) -> bool:
    return token.tag.startswith(("名詞", "接頭詞")) and not token.tag.startswith(_OUTSIDE_COMPOUNDS)


def _joins_compound(tokens: tuple[Token, ...], index: int) -> bool:
    token = tokens[index]
    if token.tag.startswith(("動詞", "形容詞")) and kanji_in(token.text) == [token.text]:
        # janome reads a kanji of a name that it lacks, as in 治承, as a verb with no ending.
        following = tokens[index + 1].text if index + 1 < len(tokens) else "。"
        return not is_hiragana(following[0]) and following != "、"
    return _is_nominal(token) and not _is_number(token) and has_japanese(token.text)


def token_level(token: Token) -> int:
    level = levels.word_level(token.lemma)
    # The lists file everyday affixes, such as 的, under their rare use as words.
    return min(level, levels.frequency_level(token.lemma)) if token.tag.startswith(_AFFIXES) else level


def _is_name(run: tuple[Token, ...], text: str, sentence: str) -> bool:
    if is_katakana(text):
        # janome guesses at the class of katakana that it does not know.
        if jmdict.entries(text):
            return len(run) == 1 and bool(run[0].reading) and run[0].tag.startswith("名詞,固有名詞")
        if jmdict.names(text) or "・" in text:
            return True
    second = sudachi.between(sentence, run[0].start, run[-1].end)
    is_word = len(text) > 1 and bool(jmdict.entries(text))
    is_proper = bool(second) and all(word.tag.startswith(sudachi.PROPER) for word in second)
    if is_proper and len(text) > 1 and not is_word:
        return True
    if len(run) > 1 and not is_word and (given_names.readings(text) or given_names.is_full_name(text)):
        return True
    if not any(token.tag.startswith("名詞,固有名詞") for token in run):
        return len(run) > 1 and not is_word and bool(jmdict.names(text))
    is_agreed = run[0].tag.startswith(sudachi.PROPER) and (
        not second or second[0].tag.startswith(sudachi.PROPER)
    )
    if is_word and not is_agreed and not jmdict.senses(text)[0].is_name:
        return False
    return all(token.tag.startswith(_IN_NAMES) for token in run) or bool(jmdict.names(text))


def _noun_part(run: tuple[Token, ...], text: str, after: Token | None, sentence: str) -> Part:
    if _is_name(run, text, sentence):
        return "name"
    if len(run) > 1:
        return "compound"
    if after and after.lemma in ("する", "できる", "出来る") and run[0].tag.startswith("名詞,サ変接続"):
        return "suru"
    return "na" if run[0].tag.startswith("名詞,形容動詞語幹") else "noun"


def _noun_unit(sentence: str, first: int, last: int) -> Unit:
    tokens = tokenize(sentence)
    run = tokens[first:last]
    text = text_of(run)
    after = tokens[last] if last < len(tokens) else None
    part = _noun_part(run, text, after, sentence)
    level = levels.word_level(text)
    if part != "name" and (len(run) == 1 or not levels.listed_level(text)):
        level = min(level, max(map(token_level, run)))
    if after and after.text in ("に", "な", "と"):
        # 主 is hard, but 主に is not.
        level = min(level, levels.listed_level(text + after.text) or level)
    before = [token for token in tokens[max(0, first - 2) : first] if not token.text.isspace()]
    attached = bool(before) and (
        _is_nominal(before[-1]) if part == "suru" else before[-1].tag.startswith(("名詞", "接頭詞"))
    )
    attached = attached or (after is not None and _is_nominal(after))
    free = part not in ("name", "compound") and not attached and not run[0].tag.startswith(_AFFIXES)
    return Unit(run, first, part, text, text, level, free, sentence)


def _starts_adverbially(token: Token, following: Token) -> bool:
    """Whether two nouns only happen to meet, as in 当時東京 or その後開発."""
    if _TIMES.fullmatch(token.text):
        is_apart = not (following.tag.startswith("名詞,接尾") and _AFTER_TIMES.match(following.text))
    else:
        is_apart = (
            token.tag.startswith("名詞,副詞可能")
            and len(token.text) > 1
            and not following.tag.startswith("名詞,接尾")
            and levels.word_level(token.text) <= 3
        )
    return is_apart and not jmdict.entries(token.text + following.text)


def _is_plain_count(run: tuple[Token, ...]) -> bool:
    return text_of(run).lstrip(NUMERALS) in ("", *COUNTERS)


def _word_end(sentence: str, first: int) -> int:
    """Where a noun ends that starts here, and that janome cut into a number, a verb or the like; or 0."""
    tokens = tokenize(sentence)
    token, following = tokens[first], tokens[first + 1 : first + _LONGEST_COMPOUND]
    if not following or (_is_number(token) and _follows_number(tokens, first)):
        return 0
    if end := titles.ends(sentence).get(token.start):
        for count, last in enumerate(following, 2):
            if last.end == end:
                return first + count
    word = sudachi.morphemes(sentence).get(token.start)
    if word and word.end > token.end and word.reading and word.tag.startswith(("名詞", "連体詞")):
        text = sentence[word.start : word.end]
        run = (token, *(each for each in following if each.end <= word.end))
        is_whole = (
            run[-1].end == word.end and has_kanji(text) and all(map(has_japanese, text.replace("ー", "")))
        )
        is_noun = not any(each.tag.startswith("助") for each in run) or bool(jmdict.entries(text))
        if is_whole and (word.tag.startswith(sudachi.PROPER) or (is_noun and not _is_plain_count(run))):
            return first + len(run)
    is_numeral = token.text in NUMERALS and token.tag.startswith("名詞,数")
    if is_numeral or (token.form == "連用形" and has_kanji(token.text)):
        for count in range(min(_LONGEST_IDIOM, len(following)), 0, -1):
            run = (token, *following[:count])
            is_noun = all(map(_is_nominal, run[1:])) and not _is_plain_count(run)
            if is_noun and jmdict.entries(sentence[token.start : run[-1].end]):
                return first + len(run)
    after = following[0]
    if _AVENUE.match(sentence, token.start) and after.text == "条":
        return first + 2
    if len(token.text) == 1 and given_names.readings(token.text + after.text):
        return first + 2
    if is_numeral and _is_nominal(after) and len(after.text) == 1 and has_kanji(after.text):
        return 0 if _is_plain_count((token, after)) else first + 2
    return first + 2 if has_kanji(token.text) and after.text == "々" else 0


def _is_edge_of_person(sentence: str, token: Token, before: Token) -> bool:
    """Whether a full name starts or ends between two tokens of a compound, as in 将軍足利尊氏."""
    words = sudachi.morphemes(sentence)
    word = words.get(token.start)
    previous = next((words[at] for at in range(token.start - 1, -1, -1) if at in words), None)
    if not word or not previous or not has_kanji(token.text) or before.tag.startswith("接頭詞"):
        return False
    if previous.tag.startswith(sudachi.PERSON):
        is_full = previous.tag != sudachi.SURNAME and previous.end - previous.start > 1
        is_apart = len(token.text) > 1 and token.text not in _TITLES and not token.tag.startswith("名詞,接尾")
        return is_full and is_apart and word.tag != sudachi.GIVEN_NAME
    after = words.get(word.end)
    is_full = word.tag == f"{sudachi.PERSON},一般" and word.end - word.start > 2
    return is_full or (word.tag == sudachi.SURNAME and after is not None and after.tag == sudachi.GIVEN_NAME)


def _run_end(sentence: str, first: int) -> int:
    """The end of the noun or compound that starts at this token; `first` itself if none does."""
    tokens, last = tokenize(sentence), first
    while last < min(len(tokens), first + _LONGEST_COMPOUND):
        token, before = tokens[last], tokens[last - 1]
        end, joins = _word_end(sentence, last), _joins_compound(tokens, last)
        if not (end or joins) or (last == first + 1 and _starts_adverbially(before, token)):
            break
        is_new_word = not (joins or _is_number(token)) and len(before.text) > 1
        is_new_word = is_new_word or bool(miscuts.cut_verb(sentence, last))
        if last > first and (is_new_word or _is_edge_of_person(sentence, token, before)):
            break
        last = end or last + 1
    return last


def _follows_number(tokens: tuple[Token, ...], index: int) -> bool:
    return index > 0 and tokens[index - 1].tag.startswith("名詞,数")


def _is_spelled_out(tokens: tuple[Token, ...], index: int) -> bool:
    """Whether this is inside the reading in 漢字（かんじ）, which janome cuts into nonsense."""
    for token in reversed(tokens[max(0, index - _LONGEST_COMPOUND) : index + 1]):
        if not (is_hiragana(token.text) or token.text in "ー・ 　"):
            closing = (
                other for other in tokens[index : index + _LONGEST_COMPOUND] if not is_hiragana(other.text)
            )
            return token.text[-1] in "(（" and next(closing, token).text[0] in ")）、, 　・ー"
    return False


@lru_cache(REMEMBERED_SENTENCES)
def units(sentence: str) -> tuple[Unit, ...]:
    """The content words of a sentence, in order. Numbers, grammar and Latin letters are left out."""
    tokens = tokenize(sentence)
    if (spelled := standard(sentence).text) != sentence and standard(spelled).text == spelled:
        return tuple(unit._replace(tokens=tokens[unit.first : unit.last]) for unit in units(spelled))
    found: list[Unit] = []
    index = 0
    while index < len(tokens):
        token, last = tokens[index], index + 1
        # The 月 of 9月号 belongs to its number, and begins no compound.
        is_counter = token.text in _DATE_COUNTERS and _follows_number(tokens, index)
        if is_counter or (is_hiragana(token.text) and _is_spelled_out(tokens, index)):
            pass
        elif verb := miscuts.cut_verb(sentence, index):
            (lemma, kana), last = verb, index + 2
            level = levels.word_level(lemma)
            found.append(Unit((token,), index, "verb", token.text, lemma, level, False, sentence, kana))
        elif (end := _run_end(sentence, index)) > index:
            last = end
            # A stray kana is left of a word that janome could not parse; a kanji after a number counts it.
            is_single = last == index + 1 and len(token.text) == 1
            if not is_single or (has_kanji(token.text) and not _follows_number(tokens, index)):
                found.append(_noun_unit(sentence, index, last))
        elif part := next((part for tags, part in _PARTS if token.tag.startswith(tags)), None):
            ends_suru = found and found[-1].last == index and found[-1].part == "suru"
            if not ends_suru and has_japanese(token.text):
                found.append(
                    Unit((token,), index, part, token.text, token.lemma, token_level(token), True, sentence)
                )
        index = last
    return tuple(unit for unit in found if len(unit.tokens) > 1 or not miscuts.is_scrap(sentence, unit.first))


def is_hard(unit: Unit, level: int, vocabulary: Vocabulary) -> bool:
    """Whether the word is beyond this reader. Their marks on the parts of a compound count, too."""
    if unit.part == "compound" and unit.lemma not in vocabulary.known:
        hard_parts = [vocabulary.is_hard(token.lemma, token_level(token), level) for token in unit.tokens]
        if any(token.lemma in vocabulary.unknown for token in unit.tokens):
            return True
        if any(token.lemma in vocabulary.known for token in unit.tokens) and not any(hard_parts):
            return unit.lemma in vocabulary.unknown
    return vocabulary.is_hard(unit.lemma, unit.level, level)
