"""Pack a table of Natural Earth's regions: python regions.py regions.tsv assets/places/regions.tsv.gz

The table's columns are name, lat, lon, radius_km, kind, country and aliases.
"""

import csv
import sys
from pathlib import Path

from michiyomi.assets.scripts.files import write_table

# Natural Earth's joke, and the poles, which the table of historical names has.
_LEFT_OUT = ("dragons-be-here", "pole")


def main(table: Path, packed: Path) -> None:
    with table.open(encoding="utf-8", newline="") as lines:
        write_table(packed, (row for row in csv.reader(lines, delimiter="\t") if row[4] not in _LEFT_OUT))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
