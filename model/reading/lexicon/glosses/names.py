"""What kind of thing a name names."""

from dataclasses import dataclass
from functools import cached_property

from michiyomi.model.reading.lexicon import given_names, glossary, jmdict, levels, sudachi
from michiyomi.model.reading.lexicon.glosses import english, japanese, kinds
from michiyomi.model.reading.lexicon.glosses.kinds import ENDINGS, KINDS
from michiyomi.model.reading.lexicon.readings.given import OwnReadings
from michiyomi.model.reading.lexicon.readings.lattice import YEAR_OF_ERA
from michiyomi.model.reading.lexicon.titles import province_reading
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import has_kanji, is_katakana

_PEOPLE = ("person", "surname", "given", "masc", "fem")
_OF_PEOPLE = ("person", "surname", "emperor")
_IN_JMNEDICT = {"company": "company", "organization": "group", "work": "work"}
_NEVER_PEOPLE = ("院", "駅", "藩", "線", "寺", "城", "姫", "局")
_LANDMARKS = ("山", "川", "島", "岳")
_JANOME_PLACE = "名詞,固有名詞,地域"
_LONGEST_CLAN = 3
_AFTER_PERSON = lazy_regex(
    r"[氏家軍方勢派公卿]|一[門族]|[父親]子|兄弟|自身|政権|内閣|天皇|親王|上人|法師|ら[がはのとにを、]"
    r"|の(?:[子娘父母妻弟兄孫死命]|[長次三嫡]男|家臣|養子)|[(（]\d+年? ?[-–〜]"
)
_AFTER_PLACE = lazy_regex(
    r"[市町村郡区駅国藩城県港間～〜]|地[方区域]|方面|付近|周辺|出身|生まれ|在住|[(（]現|へ"
    r"|に(?:[移住至到入着向帰戻赴滞逃]|生ま|ある|あっ|おい)|で[生行戦開没死]|の戦い|を経[て由]"
)
_BEFORE_PLACE = lazy_regex(r"(?:[都道府県郡市区町村国～〜]|現在の|現・)$")
_BEFORE_PERSON = lazy_regex(r"(?:[父母兄弟子妻娘孫男女主臣][はの・]|[父母兄弟妻娘])$")
_NEAR, _COMMON_SURNAME = 6, 3.5


def _vote(before: str, after: str) -> int:
    """1 if these words stand around a person's name, and -1 if around a place's."""
    is_person = _AFTER_PERSON.match(after) or _BEFORE_PERSON.search(before) or given_names.readings(after[:2])
    return bool(is_person) - bool(_AFTER_PLACE.match(after) or _BEFORE_PLACE.search(before))


@dataclass(frozen=True)
class Mention:
    """A name where it stands in a sentence. `tag` is janome's for its first token."""

    text: str
    reading: str
    sentence: str
    start: int
    tag: str
    own: OwnReadings | None

    @property
    def _end(self) -> int:
        return self.start + len(self.text)

    @cached_property
    def _words(self) -> list[sudachi.Morpheme]:
        return sudachi.between(self.sentence, self.start, self._end)

    @cached_property
    def _known(self) -> str:
        """What JMdict says of the name. 森 is no forest here: its names have a capital."""
        senses = english.senses(self.text, self.reading)
        if YEAR_OF_ERA.match(self.sentence, self._end):
            senses = tuple(sense for sense in senses if " era" in sense.glosses[0]) or senses
        return senses[0].glosses[0] if senses and senses[0].is_name else ""

    @cached_property
    def _listed(self) -> list[jmdict.Name]:
        return [name for name in jmdict.names(self.text) if self.reading in ("", name.reading)]

    @cached_property
    def _listed_as(self) -> set[str]:
        return {name.kind for name in self._listed}

    @cached_property
    def _is_tagged_person(self) -> bool:
        words, has_ending = self._words, self.text.endswith(ENDINGS)
        if "person" in self._listed_as or given_names.is_full_name(self.text):
            return True
        if not words:
            return self.tag.startswith(sudachi.PERSON)
        if words[-1].tag.startswith(sudachi.PROPER):
            return words[-1].tag.startswith(sudachi.PERSON)
        # 小堀遠州風 and 伊吹山ドライブウェイ only begin with a name.
        if len(words) > 1 and len(last := self.sentence[words[-1].start : self._end]) > 1:
            has_ending = has_ending or (bool(jmdict.entries(last)) and not given_names.may_be(last))
        if words[0].tag.startswith(sudachi.PERSON):
            return not has_ending
        is_listed = bool(self._listed_as) and self._listed_as <= set(_PEOPLE)
        return not has_ending and (self.tag.startswith(sudachi.PERSON) or is_listed)

    @property
    def _is_backed_as_person(self) -> bool:
        """janome takes many unknown words for people, and JMnedict has nearly any two kanji as a name."""
        if "person" in self._listed_as or given_names.is_full_name(self.text) or is_katakana(self.text):
            return self._is_tagged_person
        tags = [each.tag for each in self._words]
        is_an_address = len(tags) > 1 and tags[0].startswith(sudachi.PLACE)
        is_tagged = bool(tags) and tags[-1].startswith(sudachi.PERSON) and not is_an_address
        return is_tagged or (len(tags) > 1 and tags[0] == sudachi.SURNAME and self._is_tagged_person)

    def _by_use(self) -> str:
        """Whether the text treats it as a person or as a place: here, or failing that, elsewhere."""
        here = self.sentence[max(0, self.start - _NEAR) : self.start], self.sentence[self._end :][: 2 * _NEAR]
        for mentions in ([here], self.own.mentions(self.text) if self.own else []):
            if votes := sum(_vote(before, after) for before, after in mentions):
                return "person" if votes > 0 else "place"
        return ""

    @property
    def is_rather_a_word(self) -> bool:
        """Whether it is a word that a tokenizer took for a name, with nothing to back it."""
        if self.reading not in jmdict.readings(self.text) or any(glossary.name(self.text)):
            return False
        if len(self.text) == 1:
            return not self._known and not _AFTER_PERSON.match(self.sentence, self._end)
        # 築城 and 寺内 name a place and a family only when they are read otherwise.
        is_named_so = any(
            each.reading == self.reading and each.tag.startswith((sudachi.SURNAME, sudachi.PLACE))
            for each in sudachi.entries(self.text)
        )
        if not is_named_so and japanese.written(self.text, self.reading):
            return True
        is_agreed = self.tag.startswith(sudachi.PROPER) and all(
            word.tag.startswith(sudachi.PROPER) for word in self._words
        )
        return not self._known and not is_agreed and not self._by_use()

    def _may_be(self, listed_as: tuple[str, ...], tag: str) -> bool:
        is_listed = not self._listed_as.isdisjoint(listed_as)
        return is_listed or any(each.tag.startswith(tag) for each in sudachi.entries(self.text))

    def _person_or_place(self) -> str:
        """Most surnames are the names of places too, and the tokenizers only guess which is meant."""
        may_be_person = self._may_be(_PEOPLE, sudachi.PERSON)
        may_be_place = self._may_be(("place", "station"), sudachi.PLACE)
        is_place = (self._words[-1].tag if self._words else self.tag).startswith(
            (sudachi.PLACE, _JANOME_PLACE)
        )
        used = self._by_use()
        if may_be_person and may_be_place and not is_katakana(self.text):
            is_agreed = self.tag.startswith(_JANOME_PLACE if is_place else sudachi.PERSON)
            # Both tokenizers take a little-known village for a family.
            is_agreed = is_agreed and (is_place or levels.zipf(self.text) >= _COMMON_SURNAME)
            is_given = bool(self._words) and self._words[-1].tag == sudachi.GIVEN_NAME
            # A noun is more often named after a place than after a person: 山東煎餅.
            is_origin = is_place and has_kanji(self.sentence[self._end : self._end + 1])
            if used or not (is_agreed or is_given or is_origin):
                return used or "either"
        if self._is_tagged_person and may_be_place and not may_be_person:
            return "place"
        if self._is_backed_as_person:
            return "either" if used == "place" and not given_names.readings(self.text) else "person"
        if given_names.readings(self.text) and not may_be_place:
            return "person"
        return "place" if is_place or may_be_place else used

    def _by_ending(self) -> str:
        ending, kind = kinds.by_ending(self.text)
        is_short = len(self.text) == 2
        if len(ending) > 1 or (ending == "氏" and len(self.text) <= _LONGEST_CLAN):
            return kind
        if self.reading.endswith("みこと"):
            return kind
        if given_names.is_full_name(self.text) or (self._words and self._words[-1].tag == sudachi.GIVEN_NAME):
            return ""
        if ending in _NEVER_PEOPLE and not is_short:
            return kind
        # Sumo wrestlers are named after mountains and rivers, and the tokenizers know more of the wrestlers.
        is_landmark = ending in _LANDMARKS and not is_short and "place" in self._listed_as
        if is_landmark and self._by_use() != "person":
            return kind if ending == "山" or not given_names.is_surname(self.text) else ""
        if ending == "流" and is_katakana(self.text[:-1]):
            return ""
        # 徳川 and 白河 end as rivers do.
        if ending == "家" and self.reading.endswith("け"):
            return kind
        return "" if self._is_tagged_person or (is_short and ending not in "寺藩") else kind

    def _kind(self) -> str:
        text = self.text
        if text.endswith("国") and province_reading(text[:-1]):
            return "province"
        if (province := province_reading(text)) and self.reading in ("", province):
            return "old province"
        if kind := glossary.name(text).kind:
            return "person" if kind == "surname" and self._by_use() == "person" else kind
        if is_title(self.sentence, self.start, self._end):
            return kind if (kind := self._by_ending()) == "book" else "work"
        if kind := self._by_ending():
            return kind
        may_be_other = not self._is_tagged_person or is_katakana(text) or len(text) > 2
        kind = kinds.by_english(self._known)
        if kind == "era" or (kind and may_be_other and "person" not in self._listed_as):
            return "person" if len(text) == 2 and kind != "era" and self._by_use() == "person" else kind
        listed = (_IN_JMNEDICT[each] for each in sorted(self._listed_as) if each in _IN_JMNEDICT)
        if self._listed_as <= set(_IN_JMNEDICT) and (kind := next(listed, "")):
            return kind
        kind = self._person_or_place()
        if kind == "place" and is_katakana(text):
            return "country" if [word.tag for word in self._words] == [sudachi.COUNTRY] else kind
        # 江戸幕府 is tagged as a place, but JMdict would have called it one.
        return "" if kind == "place" and self._known and len(text) > _LONGEST_CLAN else kind

    def _written(self, language: str) -> str:
        """A row that explains it in one language leaves the other to the dictionaries."""
        row = glossary.name(self.text)
        if not (row.ja or row.en):
            return ""
        if language == "ja":
            return row.ja or japanese.written(self.text, self.reading)
        return row.en or english.meaning(self.text, self.reading)

    def gloss(self, language: str) -> str:
        """Empty if nothing tells what it names."""
        if is_era(self.text, self.reading, self.sentence, self._end):
            kind = "era"
        elif written := self._written(language):
            return written
        else:
            kind = self._kind()
        is_other = kind in _OF_PEOPLE and len(self.text) <= 2 and not is_katakana(self.text)
        is_bare = kind == "old province" and "(" not in self._known
        if self._known and not is_other and not is_bare and (kind != "era" or " era" in self._known):
            if language == "en":
                return english.brief(self._known)
            if kind != "era" and (gloss := japanese.written(self.text, self.reading)):
                return gloss
        if not kind:
            return ""
        spelled = self._listed[0].english if self._listed else ""
        label = KINDS[kind].label(language)
        return f"{label}: {spelled}" if language == "en" and spelled and is_katakana(self.text) else label


def is_era(text: str, reading: str, sentence: str, end: int) -> bool:
    """養老 is a word too, but not in 養老5年."""
    if len(text) != 2 or not YEAR_OF_ERA.match(sentence, end):
        return False
    senses = jmdict.senses(text, reading)
    return (not senses and has_kanji(text)) or any(" era" in sense.glosses[0] for sense in senses)


def is_shaped(text: str, reading: str) -> bool:
    """Whether it is a province or a family, though it begins with a word: 山城国, 木戸家."""
    if text.endswith("国"):
        return bool(province_reading(text[:-1]))
    return (
        len(text) > 2 and text.endswith("家") and reading.endswith("け") and given_names.is_surname(text[:-1])
    )


def is_title(sentence: str, start: int, end: int) -> bool:
    """Whether this stretch fills the brackets that are kept for titles."""
    return sentence.endswith("『", 0, start) and sentence.startswith("』", end)


def is_in_jmdict(text: str, reading: str) -> bool:
    """Whether JMdict has it as a name, and says of what kind."""
    return any(
        sense.is_name and kinds.by_english(sense.glosses[0]) for sense in jmdict.senses(text, reading)[:1]
    )
