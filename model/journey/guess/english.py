"""People's names in English text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from michiyomi.model.journey.extract.english.names import (
    OPENS_A_SENTENCE,
    PARTICLES,
    TITLES,
    WORD,
    opening_names,
)
from michiyomi.model.journey.journey import NARRATORS
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.senses import not_places
from michiyomi.model.text.lazy import lazy_regex

NARRATOR = NARRATORS["en"]
_AS_A_CHILD_SAYS = "Dad|Daddy|M[ou]m|Pop|Papa|Mama|Grand?(?:pa|ma|d?ad)|Gran|Granny|Nana?|Nonn[oa]|Oma|Opa"

_SUBJECT = lazy_regex(
    rf"(?<![\w-])((?:{WORD} ){{0,3}})({WORD})(?: [IVX]{{1,4}}| the {WORD}| of {WORD})?"
    r" (?:(?:then|also|first|had|later|finally|himself|herself) )?([a-z]{2,20})\b(?: (in|at|born)\b)?"
)
_INTRODUCED = lazy_regex(
    rf"(?:{WORD} ){{1,3}}({WORD})(?:,[^.\n]{{1,80}},| \([^)\n]{{1,80}}\))? (?:was|is) an? "
)
_HAS_A_MEAL = lazy_regex(rf"(?<![\w-])({WORD}) (?:had|ate) (?:breakfast|lunch|dinner|supper)\b")
_NOT_A_SUBJECT = lazy_regex(r"\b(?:[Tt]he|[Aa]n?|[Ii]n|[Aa]t|[Tt]o|of|[Ff]rom|[Oo]n|near|by|with|for) $")
_FIRST_PERSON = lazy_regex(r"\b(?:I|[Ww]e) [a-z]")
_THIRD_PERSON = lazy_regex(r"\b(?:[Hh]e|[Ss]he) [a-z]")
_BYLINE = lazy_regex(
    r"(?<!duced )(?<!ted )(?<!ribed )\b(?:[Bb][Yy]|Author:|(?i:diary|journal|log|letters|memoirs) (?i:of))"
    r"\s{1,9}((?:[A-Z][\w.]{1,20} ){0,3}[A-Z]\w{1,20})\W{0,3}\n"
)
_SHIPS_ARTICLE = lazy_regex(r"(?:HMS|HMAS|USS|RMS|SS) (.+)")
_EPITHET = lazy_regex(r" (?:the|of|[IVX]{1,4})\b")
_TRAVELS = lazy_regex(
    r"(?:arriv|reach|enter|land|return|depart|embark|travell?|journey|sail|march|walk|mov|cross|visit|tour|explor"
    r"|conquer|captur|invad|stay|remain|emigrat|found|settl)(?:ed|e?s)|left|leaves|went|goes|came|rode|flew|flies"
    r"|drove|fled|set|spent"
)
_PAST = lazy_regex(r"[a-z]{2,}ed|was|had|took|made|built|wrote|said|met|gave|saw|led|won|sent|became|began")
_DID = lazy_regex(rf" (?:also |then |later )?(?:{_PAST.pattern}|{_TRAVELS.pattern})\b")
_NO_MORE_NAME = lazy_regex(rf"['’]s| (?!the [A-Z]|of |(?:{PARTICLES}) )[a-z]|[,.]")
_SHIP = lazy_regex(r"\b(?:HMS|HM Bark|USS|RMS|SS|aboard|on board|ship)(?: the)? \"?([A-Z][a-z]+)")
_ITS_VERB = lazy_regex(r"\)?,? (?:was|is) |\n")
_A_PART_OF_A_NAME = lazy_regex(
    rf"(?:(?<!of )(?<!in )(?<!at )(?<!bn )|(?<=Duke of )|(?<=Earl of )|(?<=ess of ))\b{WORD}(?![\w:])"
)
_BORN_AS = lazy_regex(rf"\b[Bb]orn (?:as )?((?:{WORD} ){{0,3}}{WORD})")
_A_NEW_NAME = lazy_regex(r"\b(?:Pope|Duke|Earl of|Marquess|Viscount|Baron|[Cc]omte|[IVX]{1,4})\b")
_BEFORE_NO_SUBJECT = lazy_regex(rf"{_NOT_A_SUBJECT.pattern}|({WORD}) $|\b[A-Z]\. $|[\w'’-]$")
_TITLE_PAGE, _LONGEST_NAMING = 2000, 400
_LEAST_DEEDS, _DEEDS_A_USE = 2, 0.1
_OFTEN = 0.3
_FIRST_SENTENCE, _PROMINENT = 200, 3


def _is_name(word: str, text: str) -> bool:
    """Whether a capitalised word is more than the start of a sentence, a title or a nationality."""
    lower = word.lower()
    if name_key(word) in not_places("people"):
        return True
    if lower in TITLES or name_key(word) in not_places("words"):
        return False
    # "Kelly" and "Fleming" only look like an adverb and a verb.
    if OPENS_A_SENTENCE(word):
        return (
            # With the word first, the search skips straight to it.
            bool(re.search(rf"{re.escape(word)}\b(?<=[a-z] {re.escape(word)})", text))
            and len(word) > 2
            and f" {lower} " not in text
        )
    return text.count(f" {lower} ") * 2 <= text.count(word)


def _name_words(name: str) -> list[str]:
    """The words of a name that could stand for it: no titles, particles or epithets."""
    words = [word for word in _EPITHET.split(name)[0].split() if re.fullmatch(WORD, word) and len(word) > 2]
    return [word for word in words if word.lower() not in (*TITLES, "ibn", "abu", "khan", "pasha")]


def _author(text: str) -> str:
    signed = _BYLINE.search(text, 0, _TITLE_PAGE)
    return "" if not signed else signed[1].title() if signed[1].isupper() else signed[1]


def travellers(text: str, title: str) -> Counter[str]:
    """How much each name does in `text`, with travelling worth the most. A name is its last word."""
    scores: Counter[str] = Counter()
    for subject in _SUBJECT.finditer(text):
        lead = text[max(subject.start() - 6, 0) : subject.start()]
        if not (_NOT_A_SUBJECT.search(lead) or subject[1].startswith(("The ", "In ", "At ", "HMS"))):
            travels = _TRAVELS.fullmatch(subject[3]) or (subject[3] in ("was", "is") and subject[4])
            scores[subject[2]] += 5 if travels else bool(_PAST.fullmatch(subject[3]))
    scores.update(meal[1] for meal in _HAS_A_MEAL.finditer(text))
    ships = set(_SHIP.findall(text))
    likeliest = [(name, score) for name, score in scores.most_common(30) if score and name not in ships]
    scores = Counter({name: score for name, score in likeliest if _is_name(name, text)})
    for name in scores:
        scores[name] += text.count(name)
        scores[name] *= _PROMINENT if name in title.split() or name in text[:_FIRST_SENTENCE] else 1
    if formal := opening_names(text, title):
        # The subject of a biography is mostly "he", so anyone else may be named more often.
        words = [word for name in formal for word in reversed(_name_words(name))]
        usual = max(words, key=lambda word: (word in title.split(), scores[word]), default=formal[0])
        scores[usual] = 2 * max(scores.values(), default=5)
        return scores
    third, first = len(_THIRD_PERSON.findall(text)), len(_FIRST_PERSON.findall(text))
    if first > third + scores.total() / 20:
        scores[_author(text).rpartition(" ")[2] or NARRATOR] += 20 * first
    if ship := _SHIPS_ARTICLE.fullmatch(title):
        scores[ship[1]] += scores.total() + 1
    if not scores and third and (introduced := _INTRODUCED.match(text)):
        scores[introduced[1]] = 1
    return scores


def full_name(name: str, titles: Sequence[str], text: str) -> str:
    """The usual whole name of the person who is mostly called `name`."""
    if name == NARRATOR:
        return name
    if (author := _author(text)).endswith(f" {name}"):
        return author
    if formal := [each for each in opening_names(text, titles[0]) if name in each]:
        titled = (title.partition(",")[0] for title in titles if name in title.split(",")[0].split())
        return next(titled, formal[0])
    whole = re.compile(
        rf"(?<![\w-])((?:(?:{WORD}|[A-Z]\.)\s(?:(?:{PARTICLES})\s)?){{0,3}})"
        rf"({re.escape(name)})\b( the {WORD}| of {WORD}| [IVX]{{2,4}}\b| {WORD})?"
    )
    counts: Counter[str] = Counter()
    is_name = cache(lambda word: _is_name(word, text))
    for found in whole.finditer(text):
        words = found[1].split()
        others = [
            at for at, word in enumerate(words) if word[0].isupper() and word[1] != "." and not is_name(word)
        ]
        words = words[others[-1] + 1 :] if others else words
        words = words[1:] if words and words[0].islower() else words
        suffix = found[3] or ""
        suffix = suffix if _EPITHET.match(suffix) or (suffix and is_name(suffix.strip())) else ""
        # A text gives the whole name once, at the start, and the short one ever after.
        counts[" ".join((*words, name)) + suffix] += 3 if found.start() < 200 else 1
    named = [title for title in titles if title in counts and title != name]
    longer = named or [each for each in counts if each != name and counts[each] >= 2]
    if not longer or (name in titles and not named):
        return name
    return max(longer, key=counts.__getitem__)


def _starts(word: str, then: re.Pattern[str], text: str) -> Iterator[int]:
    """Where the word stands before `then`. Compiling the two as one would take longer than the search."""
    return (found.start() for found in re.finditer(re.escape(word), text) if then.match(text, found.end()))


def _uses_alone(word: str, text: str) -> int:
    starts = _starts(word, _NO_MORE_NAME, text)
    return sum(not re.search(rf"{WORD} $", text[max(start - 20, 0) : start]) for start in starts)


def _deeds(word: str, text: str) -> int:
    """How often the word alone is the subject of a verb in the past."""
    starts = _starts(word, _DID, text)
    before = (_BEFORE_NO_SUBJECT.search(text[max(start - 20, 0) : start]) for start in starts)
    return sum(not found or bool(found[1] and OPENS_A_SENTENCE(found[1])) for found in before)


def _acting_names(name: str, usual: Sequence[str], text: str) -> list[str]:
    """The names that a life opens with and goes on to use: a title of nobility, or another spelling."""
    opening = _ITS_VERB.split(text[:_LONGEST_NAMING].lstrip())[0]
    keys = name_key(name).split()
    if set(keys).isdisjoint(name_key(opening).split()):
        return []
    naming = " ".join((name, opening, *_BORN_AS.findall(text, 0, _TITLE_PAGE)[:1]))
    # A father often has his son's middle name, but a ruler's or a peer's other names are his own.
    least = 0 if _A_NEW_NAME.search(opening) else max(map(text.count, usual), default=0) * _DEEDS_A_USE
    words = dict.fromkeys(_A_PART_OF_A_NAME.findall(naming))
    words.update(dict.fromkeys(name_key(each).title() for each in list(words) if not each.isascii()))
    return [
        word
        for word in words
        if (word == name.split()[-1] or (_name_words(word) and _is_name(word, text)))
        and _deeds(word, text) >= max(_LEAST_DEEDS, least * (name_key(word) not in (keys[0], keys[-1])))
    ]


def _familiar_names(name: str, words: Sequence[str], text: str) -> Iterator[str]:
    """As a heading, a friend or a child has it: SOLHAUG, Raj for Rajiv, and "Dad was born"."""
    front = text[:_TITLE_PAGE]
    yield from (each for word in (name, *words) if (each := word.upper()) in front)
    yield from re.findall(rf'{re.escape(words[0])} (?:{WORD} )?["“(]({WORD})["”)]', front)
    if not opening_names(text):
        acting = re.findall(r"(?:^|[.,] |\n)([A-Z][a-z]+) (?:and [A-Z]\w+ )?(?:[a-z]+ed|was|is)\b", front)
        shortened = (each for each in acting if each == words[0] or words[0][:-2].startswith(each))
        yield from (each for each in shortened if not OPENS_A_SENTENCE(each))
        if text.count("was born") == 1:
            yield from re.findall(rf"{re.escape(name)} [a-z][^\n]*?\b({_AS_A_CHILD_SAYS}) was born", front)


def short_names(name: str, texts: Sequence[str]) -> list[str]:
    """A surname; and a given name, or another from the person's own article, if the texts often use it."""
    if not (words := _name_words(name)):
        return _acting_names(name, (), texts[0]) if len(texts) == 1 else []
    others = list(words)
    for text in texts:
        if any(set(words) <= set(each.split()) for each in opening_names(text)):
            others += (word for each in opening_names(text) for word in _name_words(each)[-1:])
    everything = "\n".join(texts)
    uses = {word: _uses_alone(word, everything) for word in (words[-1], *others)}
    often = [word for word, count in uses.items() if count > max(uses.values()) * _OFTEN]
    # "Paolino di Nola" ends in a town, which does nothing.
    often = [word for word in often if word in words or _deeds(word, everything)]
    if len(texts) == 1 and opening_names(texts[0]) and uses[words[0]] > 1:
        # A biography tells of its subject's childhood by the given name.
        often.append(words[0])
    if len(texts) == 1:
        often += _acting_names(name, (words[-1], *often), texts[0])
        often += _familiar_names(name, words, texts[0])
    short = (name.partition(" of ")[0], _EPITHET.split(name)[0], words[-1], *often)
    return [each for each in dict.fromkeys(short) if each != name]
