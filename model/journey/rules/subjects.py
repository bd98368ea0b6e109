"""Whom the clause around a date is about. A flag needs more than the tagger's word for that."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from michiyomi.model.journey.rules.wording import Worded
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI

Whom = Literal["named", "pronoun", "unclear", "other"]
"""The person by name; by a pronoun or, in Japanese, by none; nobody who can be told; someone else."""

_SENTENCES_BACK = 4
_VERB = (
    r"(?:(?:[a-z]+ly|also|then|later|again|first|soon|now|never|himself|herself) )?"
    r"(?:[a-z]+ed|was|were|is|has|had|would|did|went|took|became|made|won|met|left|wrote|began|gave"
    r"|came|led|held"
    r"|fought|sold|bought|spent|ran|fell|rose|saw|sang|taught|built|lost|found|got|said|says|told"
    r"|set|put|sent|laid"
    r"|undertook|underwent|withdrew|flew|grew|drew|chose|spoke|brought|sought|broke|beat|quit|paid"
    r"|bore|dies)\b"
)
KIN = (
    "father|mother|parents|son|daughter|child|brother|sister|wife|husband|widow|uncle|aunt|cousin|nephew|niece"
    "|friend|successor|predecessor|partner"
)
_CAPITAL = r"[A-ZÀ-ÖØ-ÞĀ-Ž][\w.'’-]*"
_ENGLISH = lazy_regex(
    r"\b(?:(?P<pronoun>[Ss]?[Hh]e|I|[Ww]e)\b|(?P<pair>[Tt]hey|[Tt]he couple)\b"
    rf"|(?P<other>(?:who|which|whose|of whom|[Ii]t)\b|that (?={_VERB})"
    rf"|(?:grand|step)?(?:{KIN})s?,? (?:{_CAPITAL},? ){{0,4}}(?:\([^()]*\),? )?(?={_VERB}))"
    rf"|(?P<name>{_CAPITAL}(?: (?:(?:of|de'?|von|van|the|da) )?{_CAPITAL}){{0,5}})"
    rf"(?=(?:, [^,]{{1,60}},| \([^()]*\)| and {_CAPITAL})? {_VERB}))"
)
_JAPANESE = lazy_regex(
    rf"(?P<name>[{KANJI}ァ-ヶー・]{{1,12}})(?: ?\([^()]*\))?(?:ら"
    r"|たち)?(?:と?は|が|(?<![病戦客死自])、?(?=没[。(]|死去))"
)
_JAPANESE_CLAUSE_END = lazy_regex("(?:[とばがに]|ため|ので|から|際|時|後|により|ことで)、|ため|[るた]と")
_JAPANESE_NO_DEED = lazy_regex("あ[るっり]|な[いかく]|多|残|され[ずな]|伝わ|見え|高|悪")
_JAPANESE_TIME = lazy_regex("[年月日時頃代後期初末春夏秋冬]$")
_JAPANESE_KIN = lazy_regex(
    "(?:^|[、。])(?:[実養義祖]?[父母]|[兄弟姉妹妻夫娘]|[嫡長次三]?[男女子])(?:の|・|:|である|、?没)"
)
_NOT_A_NAME = lazy_regex(
    "In|On|At|By|From|After|Before|During|Later|Then|When|While|However|Although|The|A|An|AD|BC"
    "|January|February|March|April|May|June|July|August|September|October|November|December"
)
_BEFORE_A_PLACE = (" in ", " at ", " to ", " from ")
_TITLE = lazy_regex(
    r"Sir|Pope|King|Queen|Emperor|Empress|Prince|Princess|President|General|Saint|St\.|Professor"
    r"|Dr\.?|Mr\.?|Lord"
    "|Captain|Colonel|Admiral|Marshal|Bishop|Archbishop|Cardinal|Senator|Governor|Sultan|Tsar|Duke|Count"
)
_LONE_SUBJECT = lazy_regex(rf"(?:^|, )([A-Z][a-zà-ž]{{2,}}) {_VERB}|(?:^|、)([{KANJI}]{{2,4}})は")
_NO_NAME = lazy_regex("This|That|They|There|These|She|Some|Both|Many|What|.*[年月日時代後期前]")
_LEAST_NAMINGS = 3


class _Subject(NamedTuple):
    at: int
    whom: Whom
    until: float = math.inf
    """Where its clause ends, for one that is marked by が. A topic holds for the whole sentence."""


def _until(subject: re.Match[str]) -> float:
    end = subject[0].endswith("が") and _JAPANESE_CLAUSE_END.search(subject.string, subject.end())
    return end.end() if end else math.inf


class Subjects:
    def __init__(self, names: Sequence[str], wording: Sequence[Worded]) -> None:
        self._names, self._wording = names, wording
        self._found: dict[int, list[_Subject]] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        """With those of the full name, which the opening gives."""
        opening = self._wording[0].text.partition("(")[0] if self._wording else ""
        full = opening.replace('"', "").split() if len(opening) < 80 else []
        words = {word.strip(",") for word in (*full, *" ".join(self._names).split())}
        return frozenset(words | self._other_name(words))

    def _other_name(self, words: set[str]) -> set[str]:
        """A pope's or a monk's story may go by a name that its title lacks: the commonest subject."""
        found = (
            match[1] or match[2]
            for each in self._wording[:200]
            for match in _LONE_SUBJECT.finditer(each.text)
        )
        counts = Counter(name for name in found if not _NO_NAME.fullmatch(name))
        own = sum(count for name, count in counts.items() if any(name in word for word in words))
        return {name for name, count in counts.most_common(1) if count >= max(_LEAST_NAMINGS, 2 * own + 1)}

    @cached_property
    def _usual(self) -> frozenset[str]:
        """The words that may begin the person's name. A middle name there is a relative's."""
        first = self._wording[0].text.split()[:2] if self._wording else []
        first = first[1:] if first and _TITLE.fullmatch(first[0]) else first[:1]
        return frozenset((*first, *" ".join(self._names).replace(",", "").split()))

    @cached_property
    def _other_gender(self) -> str:
        text = " ".join(each.text for each in self._wording[:500])
        he, she = (len(re.findall(rf"\b(?:{words})\b", text)) for words in ("[Hh]e|[Hh]is", "[Ss]he|[Hh]er"))
        return "she" if he > she else "he" if she > he else ""

    def is_of_the_other_sex(self, words: str) -> bool:
        """Whether the last pronoun among the words cannot be the person's."""
        last = re.findall(r"\b(?:s?he|his|her)\b", words)[-1:]
        return bool(last) and ("he" if last[0] in ("he", "his") else "she") == self._other_gender

    def _english(self, match: re.Match[str]) -> Whom | None:
        if match["name"]:
            words = [
                word
                for word in match["name"].split()
                if word[0].isupper() and not _NOT_A_NAME.fullmatch(word)
            ]
            if match.string.endswith(_BEFORE_A_PLACE, 0, match.start()) and not self.words.issuperset(words):
                return None
            words = [word for word in words if not _TITLE.fullmatch(word)] or words
            if {"Jr.", "Sr."} & set(words) - self._usual or (len(words) > 1 and words[0] not in self._usual):
                return "other"
            return None if not words else "named" if self.words.issuperset(words) else "other"
        if match["pronoun"]:
            return "other" if match["pronoun"].lower() == self._other_gender else "pronoun"
        return "pronoun" if match["pair"] else "other"

    def _japanese(self, match: re.Match[str]) -> Whom | None:
        name = match["name"]
        if name in ("彼", "彼女", "自身", "本人") or any(
            len(name) > 1 and name in each for each in self.words
        ):
            return "named"
        if any(name.endswith(each) for each in self.words if len(each) > 1):
            return "named"
        is_a_thing = _JAPANESE_TIME.search(name) or _JAPANESE_NO_DEED.match(match.string, match.end())
        return None if is_a_thing else "other"

    def _of(self, index: int) -> list[_Subject]:
        if index not in self._found:
            worded = self._wording[index]
            pattern, whom = (
                (_JAPANESE, self._japanese) if worded.language == "ja" else (_ENGLISH, self._english)
            )
            found = [
                _Subject(m.start(), who, _until(m)) for m in pattern.finditer(worded.text) if (who := whom(m))
            ]
            kin = _JAPANESE_KIN.search(worded.text) if worded.language == "ja" and not found else None
            self._found[index] = [_Subject(kin.start(), "other")] if kin else found
        return self._found[index]

    def _antecedent(self, index: int) -> Whom:
        """What a pronoun stands for, by the subjects of the sentences before it in its paragraph."""
        for earlier in range(index - 1, max(index - 1 - _SENTENCES_BACK, -1), -1):
            if self._wording[earlier].sentence.paragraph != self._wording[index].sentence.paragraph:
                break
            subjects = [each.whom for each in self._of(earlier)]
            if subjects and subjects[0] != "pronoun":
                return "pronoun" if subjects[0] == "named" else "unclear"
        return "pronoun"

    def at(self, index: int, offset: int) -> Whom:
        """For the words at `offset` in a sentence: the last subject before, or else the first after."""
        subjects = [each for each in self._of(index) if offset < each.until]
        # "When the emperor died in 1242, he ...": the date is that of the main clause too.
        subjects = [each for each in subjects if each.at <= offset or each.until == math.inf]
        before = [each.whom for each in subjects if each.at <= offset]
        whom = before[-1] if before else subjects[0].whom if subjects else None
        if whom is None:
            return self._antecedent(index) if self._wording[index].language == "ja" else "unclear"
        if whom != "pronoun":
            return whom
        named = [each for each in before if each != "pronoun"]
        return self._antecedent(index) if not named else "pronoun" if named[0] == "named" else "unclear"
