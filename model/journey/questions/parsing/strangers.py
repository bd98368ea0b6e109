"""Words that are neither a question's own nor a name in the journey."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from michiyomi.model.journey.journey import Journey, Person
from michiyomi.model.journey.places.gazetteer import CATALOGUE
from michiyomi.model.journey.places.match import WELL_KNOWN
from michiyomi.model.journey.places.names import is_unspaced
from michiyomi.model.journey.questions.parsing.names import language_module
from michiyomi.model.journey.questions.parsing.roles import QuestionWord
from michiyomi.model.journey.questions.question import NotUnderstood
from michiyomi.model.journey.questions.wording import saying
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.tokens import tokenize

_HONORIFIC = re.compile("(?<=..)(?:さん|くん|君|様|ちゃん|氏)$")
_JAPANESE_NAME = re.compile(f"[{KANJI}{KATAKANA}・]{{2,}}(?:[0-9]世)?")
_AUXILIARY = re.compile("was|were|did|could|is|had|has|would|and|meet|met|with", re.IGNORECASE)
_ASKING = re.compile("何|誰|[\u3041-\u3096]|(?i:why|how|who|what)")
_BEFORE_A_PLACE = ("at", "from", "go", "leave", "deed", "or")
_ALIKE = 0.75


def governor(words: Sequence[QuestionWord], word: QuestionWord, language: str) -> QuestionWord | None:
    """The preposition, verb or particle that `word` hangs on."""
    side = language_module(language).GOVERNOR_SIDE
    beside = words[words.index(word) :: side][1:]
    return next((each for each in beside if each.text.lower() != "the" and each.text.strip()), None)


def stands_for_a_place(words: Sequence[QuestionWord], word: QuestionWord, language: str) -> bool:
    beside = governor(words, word, language)
    # In 花子に会った, に marks a person.
    meets = language == "ja" and any(each.role == "meet" for each in words)
    return bool(beside and (beside.role in _BEFORE_A_PLACE or (beside.role == "to" and not meets)))


def _stands_for_a_person(words: Sequence[QuestionWord], word: QuestionWord, language: str) -> bool:
    beside = governor(words, word, language)
    if stands_for_a_place(words, word, language):
        return False
    if language == "ja":
        name = _JAPANESE_NAME.fullmatch(_HONORIFIC.sub("", word.text))
        return bool(name and beside and (beside.role in ("subject", "and", "to") or beside.text == "の"))
    return bool(beside and (_AUXILIARY.fullmatch(beside.text) or beside.role in ("meet", "with", "outcome")))


def _name_in_texts(typed: str, journey: Journey) -> str:
    """The name as the texts spell it, if they use it as a name."""
    texts = [document.original for document in journey.documents]
    if is_unspaced(typed):
        name = _HONORIFIC.sub("", typed)
        tags = [token.tag for token in tokenize(name)]
        acts = re.compile(f"{re.escape(name)}(?:さん|くん|[0-9]世)?[はがともを]")
        is_common = len(tags) == 1 and "固有名詞" not in tags[0] and not re.match(f"[{KATAKANA}]", name)
        return name if not is_common and any(map(acts.search, texts)) else ""
    spelled = re.compile(rf"\b{re.escape(typed)}\b", re.IGNORECASE)
    uses = [use for text in texts for use in spelled.findall(text)]
    return uses[0] if uses and all(use[0].isupper() for use in uses) else ""


def newcomers(words: Sequence[QuestionWord], language: str, journey: Journey) -> list[Person]:
    """People whom the texts name and the journey does not list."""
    doubtful = (word for word in words if word.role == "unknown" or not word.sure)
    names = (
        _name_in_texts(word.text, journey)
        for word in doubtful
        if _stands_for_a_person(words, word, language) or (word is words[0] and language == "en")
    )
    return [Person(name) for name in dict.fromkeys(names) if name]


def _near_miss(word: QuestionWord, journey: Journey) -> str:
    own = [name for place in journey.gazetteer.own[:CATALOGUE] for name in (place.name, *place.aliases)]
    return next(iter(get_close_matches(word.text.title(), own, 1, _ALIKE)), "")


def with_far_places(words: Sequence[QuestionWord], language: str, journey: Journey) -> list[QuestionWord]:
    """A places file lists where someone went, and a question may ask about any well-known place."""

    def is_asked_about(word: QuestionWord) -> bool:
        beside = governor(words, word, language)
        return stands_for_a_place(words, word, language) or bool(beside and beside.text in ("see", "seen"))

    def placed(word: QuestionWord) -> QuestionWord:
        if word.role != "unknown" or not is_asked_about(word) or _near_miss(word, journey):
            return word
        for match in replace(journey.gazetteer, world=True).find(word.text.title()):
            if len(match.text) == len(word.text) and match.fame >= WELL_KNOWN:
                return replace(word, role="place", places=match.places[:1])
        return word

    return list(words if journey.gazetteer.world else map(placed, words))


def refusal(
    words: Sequence[QuestionWord], word: QuestionWord, language: str, journey: Journey
) -> NotUnderstood:
    """Name the word, as what it seems to be."""
    values = {"word": word.text, "people": journey.everyone}
    if any(map(str.isdigit, word.text)):
        key = "date"
    elif _ASKING.match(word.text):
        key = "word"
    elif stands_for_a_place(words, word, language):
        values["name"] = _near_miss(word, journey)
        key = "near miss" if values["name"] else "place"
    elif _stands_for_a_person(words, word, language) and not any(
        w.role in ("person", "he") for w in words[:2]
    ):
        key = "person"
    else:
        key = "word"
    return NotUnderstood(saying(language, key, **values), language)
