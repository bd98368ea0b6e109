"""A second look at a biography's stops, knowing the whole text and the map, which the tagger does not.

A journey of many texts needs none: its stops lie close together, and the engine outvotes a wrong one.
"""

import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from michiyomi.assets import ASSETS
from michiyomi.model.journey.constraint import Skip
from michiyomi.model.journey.extract.language import language_of
from michiyomi.model.journey.extract.mention import Mention, Reading
from michiyomi.model.journey.places.match import KEEPS_ITS_NAME
from michiyomi.model.journey.places.place import distances_km
from michiyomi.model.messages import tr

WEIGHTS = ASSETS / "tagger" / "belief.json"
LEAST_BELIEF = {"en": 0.64, "ja": 0.72}
"""Chosen on the biographies that were held out from the tagger's training."""
_SURE, _A_TOLD_DEATH, _HIS_OWN_DATE = 0.9, 0.7, 0.5
_USUAL_WORDS, _USUAL_LOG_ODDS, _USUAL_STOPS = 25, 3, 5
_SAME_PARTS_KM, _WIDE_KM, _MOST_LANDMARKS = 50, 300, 200

_ENDS_A_SENTENCE = re.compile(r"[.。][\"”)）」]?$")
Signs = dict[str, float]


def _log_odds(share: float) -> float:
    return math.log((share + 0.004) / (1.004 - share))


def _end_of_the_life(reading: Reading) -> float:
    """Where the story tells of the death. What follows is mostly of heirs and memorials."""
    told = [each.sentence for each in reading.events if each.kind == "death" and each.thread is not None]
    sure = {each.sentence for each in reading.events if each.confidence > _A_TOLD_DEATH}
    stops = (each for each in reading.mentions if each.action == "death" and each.thread is not None)
    deaths = [*filter(sure.__contains__, told), *(each.sentence for each in stops)]
    return min((each.start for each in deaths), default=math.inf)


def signs(reading: Reading, mentions: Sequence[Mention], language: str) -> Iterator[Signs | None]:
    """For each of `mentions`, which have their places. None for one that is not the tagger's."""
    stops = [(each, each.tagged) for each in mentions if each.tagged]
    sure = Counter(each.places[0] for each, said in stops if each.places and said.confidence > _SURE)
    landmarks = [place for place, _ in sure.most_common(_MOST_LANDMARKS) if place.radius_km < _WIDE_KM]
    lean = sum(_log_odds(said.confidence) - _USUAL_LOG_ODDS for _, said in stops)
    own: dict[int, float] = defaultdict(float)
    for event in reading.events:
        own[event.sentence.start] = max(own[event.sentence.start], event.confidence)
    death, usual_length = _end_of_the_life(reading), _USUAL_WORDS * language_of(language).letters_a_word
    for mention in mentions:
        if not (said := mention.tagged):
            yield None
            continue
        found = {
            language: 1,
            f"confidence, {language}": _log_odds(said.confidence),
            "stated outright": said.sureness,
            "the text's other stops are sure": lean / (len(stops) + _USUAL_STOPS),
            "the sentence dates a deed": own[mention.sentence.start],
            "long sentence": math.log(max(len(mention.sentence.text) / usual_length, 0.5)),
            "told after the death": mention.sentence.start > death,
            "a birth or a death": mention.action in ("birth", "death"),
            "no sentence": not _ENDS_A_SENTENCE.search(mention.sentence.text),
        }
        if mention.places and mention.match:
            place = mention.places[0]
            elsewhere = sure[place] - (said.confidence > _SURE)
            others = [each for each in landmarks if each != place or elsewhere]
            km = max(distances_km([place], others).min() - place.radius_km, 0) if others else 0
            fames = (each.fame for each in mention.match.candidates if each.place == place)
            found["far from the other stops"] = math.log10(1 + km / _SAME_PARTS_KM)
            found["a sure stop elsewhere too"] = elsewhere > 0
            found["fame"] = next(fames, KEEPS_ITS_NAME) - KEEPS_ITS_NAME
            found["has likely namesakes"] = len(mention.places) > 1
            found["placed by part of its name"] = (
                mention.name != mention.match.text and not mention.by_address
            )
            found["wide"] = place.radius_km > _SAME_PARTS_KM
        yield found


@cache
def _weights() -> Signs:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))


def believed(
    reading: Reading, mentions: Sequence[Mention], language: str
) -> tuple[list[Mention], list[Skip]]:
    """What is left of `mentions`. A stop that is not believed leaves its date, if that is the person's."""
    kept, skipped = [], []
    deeds = {each.sentence for each in reading.events if each.confidence >= _HIS_OWN_DATE}
    for mention, found in zip(mentions, signs(reading, mentions, language), strict=True):
        odds = sum(_weights()[name] * value for name, value in found.items()) if found else math.inf
        if odds >= _log_odds(LEAST_BELIEF[language]):
            kept.append(mention)
            continue
        skipped.append(Skip(mention.sentence, tr("the tagger is unsure that it puts anyone there")))
        if mention.window and mention.sentence in deeds and mention.action in ("visit", "move", "leave"):
            kept.append(mention._replace(places=(), name="", match=None, refers_back=False, companions=()))
    return kept, skipped
