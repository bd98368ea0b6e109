"""Japanese extraction against model-labelled sentences, and lunisolar dates against Bashō's itinerary.

labels/japanese.tsv keys each claim by its file and a hash of its sentence. A sentence with no row claims
nothing, so every constraint counts towards precision.
"""

import csv
from collections import defaultdict
from pathlib import Path

from michiyomi.model.journey.constraint import stable_id
from michiyomi.model.journey.dates import parse_window
from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.places.files import read_places
from michiyomi.model.journey.places.place import distance_km
from michiyomi.model.journey.settings import load_journey
from tests.benchmarks.figure import Figure, estimate

LABELS = Path(__file__).parent / "labels"
NEAR_KM = 30


def cases(data: Path):
    """Each journey by name, with the places that its labels mean."""
    alexander = Settings(
        people=(
            Person("アレクサンドロス3世", ("アレクサンドロス", "アレクサンダー大王", "アレキサンダー大王")),
        ),
        from_="356 BC",
        to="323 BC",
    )
    ino = Settings(people=(Person("伊能忠敬", ("忠敬", "三治郎")),), from_="1745", to="1818")
    for name, source, settings, places in (
        ("Alexander", "alexander/texts-ja", alexander, data / "alexander/places.csv"),
        ("Inō", "other-journeys/伊能忠敬.txt", ino, LABELS / "ino-places.csv"),
    ):
        meant = {place.name: place for place in read_places(places)}
        sources = [str(data / source)]
        yield (
            f"{name}, places file",
            load_journey(sources, settings.overridden(Settings(places=places))),
            meant,
        )
        yield f"{name}, world gazetteer", load_journey(sources, settings), meant


def _agrees(constraint, label, meant) -> bool:
    place = meant[label["place"]]
    sizes = sorted((place.radius_km, constraint.place.radius_km))
    # A region does not stand for a town in it, nor a town for its region.
    is_there = sizes[1] <= 4 * max(sizes[0], NEAR_KM) and distance_km(place, constraint.place) <= max(
        sizes[1], NEAR_KM
    )
    return is_there and constraint.window.overlaps(parse_window(label["years"]))


def judged(journey, meant):
    """Each constraint with whether it is right, and each required label with whether it was found."""
    files = {Path(document.file).name for document in journey.documents}
    labels, found = defaultdict(list), defaultdict(list)
    with (LABELS / "japanese.tsv").open(encoding="utf-8") as file:
        for label in csv.DictReader(file, delimiter="\t"):
            if label["file"] in files:
                labels[label["file"], label["sentence"]].append(label)
    for constraint in extract(journey).constraints:
        found[Path(constraint.sentence.file).name, stable_id(constraint.sentence.text)].append(constraint)
    right = [
        (constraint, any(_agrees(constraint, label, meant) for label in labels[key]))
        for key, constraints in found.items()
        for constraint in constraints
    ]
    recalled = [
        (label, any(_agrees(constraint, label, meant) for constraint in found[key]))
        for key, rows in labels.items()
        for label in rows
        if label["optional"] == "no"
    ]
    return right, recalled


def figures(data: Path):
    with (data / "basho/itinerary.csv").open(encoding="utf-8") as file:
        exact = [parse_window(row["from_lunar"]).iso()[0] == row["from"] for row in csv.DictReader(file)]
    yield Figure(f"lunisolar dates that convert exactly, of {len(exact)}", sum(exact), beside="goal: all")
    for name, journey, meant in cases(data):
        for measure, results, goal in zip(
            ("precision", "recall"), judged(journey, meant), (0.9, 0.8), strict=True
        ):
            yield estimate(
                f"{name}: {measure} (n={len(results)})",
                [ok for _, ok in results] or [0],
                beside=f"goal {goal}",
            )
