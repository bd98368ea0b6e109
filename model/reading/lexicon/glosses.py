"""A short meaning for any word: in easy Japanese where the table has one, and otherwise in English."""

import re
from collections.abc import Callable, Iterator

from michiyomi.model.reading.lexicon import jmdict, levels, table
from michiyomi.model.reading.lexicon.units import Unit, token_level
from michiyomi.model.text.script import is_katakana, kanji_in
from michiyomi.model.text.tokens import Token

GLOSS_LANGUAGES = ("ja", "en")
_ENOUGH_LETTERS = 24
_SENSES_SHOWN = 2
_SHORTEST_LOANWORD = 3
_LONGEST_LOANWORD = 30
_ASIDE = re.compile(r" \([^()]{12,300}\)")
_AFFIX_TAGS = {"名詞,接尾": "suffix", "接頭詞": "prefix"}
_NAME_KINDS = {
    "名詞,固有名詞,人名": {"ja": "人の名前", "en": "a person's name"},
    "名詞,固有名詞,地域": {"ja": "場所の名前", "en": "a place name"},
    "": {"ja": "名前", "en": "a name"},
}
_KINDS_BY_ENDING = {
    ("寺",): {"ja": "寺の名前", "en": "a temple's name"},
    ("神社", "神宮", "大社"): {"ja": "神社の名前", "en": "a shrine's name"},
    ("城",): {"ja": "城の名前", "en": "a castle's name"},
    ("駅",): {"ja": "駅の名前", "en": "a station's name"},
    ("山", "山脈", "岳"): {"ja": "山の名前", "en": "a mountain's name"},
    ("川",): {"ja": "川の名前", "en": "a river's name"},
    ("海", "湾", "海峡"): {"ja": "海の名前", "en": "a sea's name"},
    ("天皇",): {"ja": "天皇の名前", "en": "an emperor's name"},
    ("氏",): {"ja": "一族の名前", "en": "a clan's name"},
    ("物語", "日記", "歌集"): {"ja": "本の名前", "en": "a book's title"},
}
_IN_SURNAMES = ("山", "岳", "川", "海", "城", "寺")


def _english(word: str, reading: str, affix: str = "") -> str:
    senses = jmdict.senses(word, reading)
    fitting = [sense for sense in senses if affix and any(affix in tag for tag in sense.tags)] or senses
    shown: list[str] = []
    for sense in fitting[:_SENSES_SHOWN]:
        glosses = [_ASIDE.sub("", gloss) for gloss in sense.glosses[:2]]
        if sum(map(len, shown)) < _ENOUGH_LETTERS:
            shown.append(", ".join(glosses) if sum(map(len, glosses)) < _ENOUGH_LETTERS else glosses[0])
    return "; ".join(shown)


def _whole(word: str, reading: str, language: str, is_verb: bool = False) -> str:
    entry = table.entry_for(word, is_verb) if language == "ja" else None
    # The same spelling under another reading is another word.
    if entry and (entry.reading.startswith(reading) or not kanji_in(word)):
        return entry.gloss
    return _english(word, reading)


def _loanword_parts(word: str) -> Iterator[str]:
    """The longest dictionary words that spell out a run of katakana; nothing if they do not."""
    for cut in range(len(word) - _SHORTEST_LOANWORD, _SHORTEST_LOANWORD - 1, -1):
        head, tail = word[:cut], word[cut:].lstrip("・")
        if jmdict.entries(head) and jmdict.entries(tail):
            yield from (head, tail)
            return


def _last_resort(word: str, language: str) -> str:
    if root := levels.potential_root(word):
        return f"{root}: {_whole(root, '', language)}"
    if is_katakana(word) and len(word) <= _LONGEST_LOANWORD:
        respelled = (word + "ー", word.removesuffix("ー"), word.replace("・", ""))
        return next(filter(None, (_english(other, "") for other in respelled)), "") or " + ".join(
            f"{part}: {_whole(part, '', language)}" for part in _loanword_parts(word)
        )
    if word.endswith("す") and (gloss := _whole(word + "る", "", language)):
        return gloss
    if jmdict.names(word):
        return _NAME_KINDS[""][language]
    meanings = (
        (kanji, "".join(jmdict.kanji(kanji).meanings[:1])) for kanji in kanji_in(word)[:_LONGEST_LOANWORD]
    )
    return " + ".join(f"{kanji}: {meaning}" for kanji, meaning in meanings if meaning)


def _name_gloss(text: str, tag: str, reading: str, language: str) -> str:
    # The tagger takes eras and provinces for people, but 森 is no forest: JMdict's names have a capital.
    english, is_person = _english(text, reading), tag.startswith("名詞,固有名詞,人名")
    if english and (english[0].isupper() or not is_person):
        return english
    kinds = (label for endings, label in _KINDS_BY_ENDING.items() if text[1:].endswith(endings))
    label = next(kinds, None)
    if label and not (is_person and text.endswith(_IN_SURNAMES)):
        return label[language]
    if language == "en" or is_katakana(text):
        named = (name.english for name in jmdict.names(text) if reading in ("", name.reading))
        if romanised := next(named, ""):
            return romanised
    return next(label[language] for kind, label in _NAME_KINDS.items() if tag.startswith(kind))


def _token_gloss(token: Token, language: str) -> str:
    if token.tag.startswith("名詞,固有名詞") and not (is_katakana(token.text) and jmdict.entries(token.text)):
        return _name_gloss(token.text, token.tag, token.reading, language)
    affix = next((name for tag, name in _AFFIX_TAGS.items() if token.tag.startswith(tag)), "")
    if affix and language == "ja":
        # The table lists an affix as 〜号 or 諸〜. One of two kanji means what it does as a word.
        listed = table.entry(f"〜{token.text}" if affix == "suffix" else f"{token.text}〜")
        if listed := listed or (len(kanji_in(token.text)) > 1 and table.entry(token.text)) or None:
            return listed.gloss
    if affix and (gloss := _english(token.text, token.reading, affix)):
        return gloss
    return _whole(token.text, token.reading, language) or _last_resort(token.text, language)


def _by_parts(tokens: tuple[Token, ...], language: str, is_hard: Callable[[str, int], bool]) -> str:
    """Cut a compound into the longest words that have a gloss, and gloss those that are hard."""
    parts: list[tuple[str, str, bool]] = []
    first = 0
    while first < len(tokens):
        for last in range(len(tokens), first, -1):
            run = tokens[first:last]
            text = "".join(token.text for token in run)
            gloss = _token_gloss(run[0], language) if len(run) == 1 else _whole(text, "", language)
            if gloss:
                parts.append((text, gloss, is_hard(text, max(map(token_level, run)))))
                break
        first = last
    shown = [part for part in parts if part[2]] or parts
    return " + ".join(f"{text}: {gloss}" for text, gloss, _ in shown)


def gloss(
    unit: Unit, reading: str, language: str, is_hard: Callable[[str, int], bool] = lambda *_: True
) -> str:
    """`reading` is the lemma's. Of a compound that no dictionary has, only the hard parts are glossed."""
    if unit.part == "name":
        return _name_gloss(unit.text, unit.tokens[0].tag, reading, language)
    if unit.part == "compound":
        return _whole(unit.lemma, "", language) or _by_parts(unit.tokens, language, is_hard)
    if unit.part == "noun" and not unit.free:
        return _token_gloss(unit.tokens[0], language)
    return _whole(unit.lemma, reading, language, unit.part == "suru") or _last_resort(unit.lemma, language)
