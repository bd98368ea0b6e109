"""Derive calendar/eras.tsv, each Japanese era's first year and romaji, from the japanera package (MIT).

uv run --with japanera python assets/scripts/eras.py assets/calendar/eras.tsv
"""

import sys
from importlib import import_module
from pathlib import Path

from michiyomi.model.journey.dates.calendars import date_of
from michiyomi.model.journey.time import minute_of


def main(table: Path) -> None:
    eras = import_module("japanera.era_data")
    starts: dict[str, int] = {}
    romaji = {"万延": "Manen"}  # japanera has "Mannei".
    for name, spelt, since, *_ in (
        *eras._ERA_DATA_GENERAL,
        *eras._ERA_DATA_DAIKAKUJI,
        *eras._ERA_DATA_JIMYOUIN,
    ):
        if name:
            romaji.setdefault(name, spelt)
            # An era proclaimed in a Western January may belong to the lunisolar year before.
            starts.setdefault(name, date_of("lunisolar", minute_of(since.year, since.month, since.day))[0])
    # Meiji was backdated to New Year's Day, which japanera puts two days early, in the year before.
    starts["明治"] = 1868
    rows = [f"{name}\t{starts[name]}\t{romaji[name]}\n" for name in sorted(starts, key=starts.__getitem__)]
    table.write_text("era\tfirst_year\tromaji\n" + "".join(rows), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
