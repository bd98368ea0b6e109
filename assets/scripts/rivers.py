r"""Derive assets/places/rivers.tsv.gz from Natural Earth's 1:10m rivers (public domain).

    apt-get download libmagics++-data && dpkg-deb -x libmagics++-data_*.deb magics
    uv run --with pyshp python assets/scripts/rivers.py \
        magics/usr/share/magics/10m/ne_10m_rivers_lake_centerlines

Natural Earth has a river in several reaches. They are joined into one line from end to end, and their rows in
assets/places/regions.tsv.gz into one row, whose circle holds the whole line.
"""

import csv
import gzip
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from importlib import import_module

import networkx as nx
import numpy as np

from michiyomi.assets.scripts.files import write_table
from michiyomi.model.journey.places.globe import Vectors, degrees, km_between, unit_vectors
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.rivers import COURSES, river_key
from michiyomi.model.journey.places.world.entries import REGIONS

_SPACING_KM = 20
_WIDEST_GAP_KM = 150
_OLD_NAMES = {"Amu Darya": "Oxus", "Syr Darya": "Jaxartes", "Jhelum": "Hydaspes", "Beas": "Hyphasis"}

Row = list[str]


def reaches(shapefile: str) -> dict[str, list[Vectors]]:
    """Under each of its names, the points of every reach, spaced so that meanders drop out."""
    found = defaultdict(list)
    for each in import_module("shapefile").Reader(shapefile, encoding="latin-1").iterShapeRecords():
        kept: list[Vectors] = []
        for point in unit_vectors([(lat, lon) for lon, lat in each.shape.points]):
            if not kept or km_between(np.array(kept), point).min() >= _SPACING_KM:
                kept.append(point)
        names = re.split(r"[(),]", f"{each.record['name']},{each.record['name_alt']}")
        for key in {river_key(name) for name in names} - {""} if kept else ():
            found[key].append(np.array(kept))
    return found


def _spellings(row: Row) -> list[str]:
    return [row[0], *filter(None, row[6].split("|"))]


def _centre(row: Row) -> Vectors:
    return np.asarray(unit_vectors([(float(row[1]), float(row[2]))])[0])


def lines(points: Vectors) -> Iterable[Vectors]:
    """The longest path through each group of points that lie together."""
    km = km_between(points[:, None], points)
    forest = nx.minimum_spanning_tree(nx.from_numpy_array(np.where(km <= _WIDEST_GAP_KM, km, 0)))
    for group in nx.connected_components(forest):
        path = [min(group)]
        for _ in range(2):
            lengths, paths = nx.single_source_dijkstra(forest, path[-1])
            path = paths[max(lengths, key=lengths.__getitem__)]
        if len(path) > 1:
            yield points[path]


def _joined(rows: list[Row], line: Vectors) -> Row:
    middle = line[km_between(line[:, None], line).max(axis=1).argmin()]
    lat, lon = degrees(middle)
    aliases = dict.fromkeys(name for row in rows for name in _spellings(row)[1:])
    radius = max(km_between(line, middle).max(), _SPACING_KM)
    return [rows[0][0], f"{lat:.2f}", f"{lon:.2f}", f"{radius:.0f}", "river", "", "|".join(aliases)]


def main(shapefile: str) -> None:
    known = reaches(shapefile)
    with gzip.open(REGIONS, "rt", encoding="utf-8") as file:
        header, *table = csv.reader(file, delimiter="\t")
    regions = [row for row in table if row[4] != "river"]
    taken = {name_key(name) for row in regions for name in _spellings(row)}
    by_name = defaultdict(list)
    for row in table:
        if row[4] == "river":
            by_name[river_key(row[0])].append(row)
    courses = []
    for rows in by_name.values():
        keys = sorted({river_key(name) for row in rows for name in _spellings(row)})
        parts = [part for key in keys for part in known.get(key, ())]
        for line in lines(np.unique(np.concatenate(parts), axis=0)) if parts else ():
            own = [row for row in rows if km_between(line, _centre(row)).min() <= float(row[3]) + _SPACING_KM]
            if own:
                rows[:] = [row for row in rows if row not in own]
                regions.append(joined := _joined(sorted(own, key=lambda row: len(row[0])), line))
                names = [*_spellings(joined), _OLD_NAMES.get(joined[0], "")]
                # A star marks a name that a land shares, as Niger does.
                marked = (key + "*" * (key in taken) for key in sorted(set(map(river_key, names)) - {""}))
                points = " ".join(f"{value:.2f}" for value in np.transpose(degrees(line)).ravel())
                courses.append(["|".join(marked), *joined[1:3], points])
        regions += rows
    write_table(REGIONS, [header, *sorted(regions, key=lambda row: row[0])])
    write_table(COURSES, sorted(courses))


if __name__ == "__main__":
    main(*sys.argv[1:])
