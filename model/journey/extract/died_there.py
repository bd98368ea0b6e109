"""A death whose place an earlier clause names: "moved to Rome, where he died", "and also died there"."""

import re
from collections.abc import Sequence

from michiyomi.model.journey.extract.tagger.tags import TaggedStop, Tags
from michiyomi.model.journey.extract.tagger.tokens import Marked

_DIED = r"(?:(?:also|later|then|soon|(?:eventual|final|subsequent|sudden)ly) )?(?:died|dies|passed away)"
_TOLD = re.compile(
    rf",? (?P<where>where) s?he (?:[a-z]+(?: [\w,]+){{0,8}}? and )?{_DIED}\b"
    r"(?![^,;]{0,25} (?:in|at|near) (?!(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec))[A-Z])"
    rf"|(?:^S?[Hh]e|\band(?: s?he)?) {_DIED} (?P<there>there)\b"
)
_ADDRESS = re.compile(r"(?:, [A-Z][\w ]{1,30}){0,2}(?: \([^()]*\))?(?:,? (?:in|on|around) [\w ]{0,15}\d+)?")
_A_MAN = re.compile(r"\b(?:\w*father|(?:grand)?son|brother|husband|uncle|nephew)\b")
_A_WOMAN = re.compile(r"\b(?:\w*mother|\w*daughter|sister|wife|aunt|niece)\b")
_ANYONE = re.compile(r"\b(?:who|child|cousin|friend)\b")
_HE, _SHE = re.compile(r"\b[Hh](?:e|is|im)\b"), re.compile(r"\b(?:[Ss]he|[Hh]er)\b")
_A_NAME = re.compile(r"(?<= )[A-Z]")
_SOON_AFTER, _SURE = 30, 0.5


def _may_be_anothers(words: str) -> bool:
    """ "He followed his father to Rome, where he died." """
    he, she = _HE.search(words), _SHE.search(words)
    return bool((he and she) or (not she and _A_MAN.search(words)) or (not he and _A_WOMAN.search(words)))


def _is_of_one_person(marked: Marked, stops: Sequence[TaggedStop], end: int) -> bool:
    known = [(each.start, each.end) for each in stops] + [(each.start, each.end) for each in marked.places]
    known += [(each.start, each.end) for each in marked.phrases]
    known += [(each.start, each.end) for each in marked.namings if each.person]
    names = (each.start() for each in _A_NAME.finditer(marked.text, 0, end))
    is_alone = not any(each.search(marked.text, 0, end) for each in (_A_MAN, _A_WOMAN, _ANYONE))
    return is_alone and all(any(start <= at < stop for start, stop in known) for at in names)


def with_the_death(stops: list[TaggedStop], marked: Marked, tags: Tags) -> list[TaggedStop]:
    """The tagger gives a name one action, so it cannot make it both a move and a death."""
    text = marked.text
    if any(each.action == "death" for each in stops) or not (told := _TOLD.search(text)):
        return stops
    last = max((each for each in stops if each.end <= told.start()), key=lambda e: e.start, default=None)
    if told["where"] and not (last and _ADDRESS.fullmatch(text, last.end, told.start())):
        return stops
    when = next((e.start for e in marked.phrases if 0 <= e.start - told.end() <= _SOON_AFTER), None)
    time = tags.times.get(when) if when else None
    if _may_be_anothers(text[: told.end()]) or (when and not time):
        return stops
    if time and time.event == "death" and time.confidence >= _SURE:
        confidence = time.confidence
    elif _is_of_one_person(marked, stops, told.end()) and last:
        confidence = last.confidence
    else:
        return stops
    start, end = (last.start, last.end) if last else told.span("there")
    death = TaggedStop(
        start, end, "death", min(confidence, last.confidence if last else 1), 1.0, when, confidence
    )
    # The death's date is not that of the move.
    earlier = [
        e._replace(when=None) if when and e.when == when else e for e in stops if e.start < told.start()
    ]
    return [*earlier, death, *(each for each in stops if each.start >= told.end())]
