"""Tables as people and spreadsheets save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from michiyomi.model.disk.decoding import read_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.normalise import one_line

Columns = Mapping[str, Sequence[str]]
"""Each column's name, and the headers that stand for it, in lower case and without punctuation."""

LATITUDE = ("lat", "latitude", "reprlat", "y", "緯度")
LONGITUDE = ("lon", "lng", "long", "longitude", "reprlong", "x", "経度")

_DELIMITERS = ",\t;|"
_LINES_ABOVE_HEADER = 30
_REPORT_EVERY = 10_000
_TOTALS = ("total", "sum", "合計")
_NO_VALUE = ("", "-", "na", "n/a", "null", "none", "nan", "#n/a")
_NUMBER = lazy_regex(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d{1,3})?")
_PART = r"(\d{1,3}(?:[.,]\d{1,20})?)"
_DEGREES = lazy_regex(
    f"([-+NSEW]?){_PART}(?:[°度](?:{_PART}['′’分](?:{_PART}(?:[\"”秒]|''|′′))?)?)?([NSEW]?)"
)
_GROUPED = lazy_regex(r"[1-9]\d{0,2}[.,]\d{3}")
_GROUPED_WITH_FRACTION = lazy_regex(r"(\d{1,3})([.,])(\d{3})(?!\2)[.,](\d+)")


def _tidy(number: str) -> str:
    return "".join(unicodedata.normalize("NFKC", number).replace("−", "-").lstrip("'").split())


@dataclass(frozen=True)
class Row:
    cells: dict[str, str]
    path: Path
    line: int

    def error(self, cause: str) -> MichiyomiError:
        return MichiyomiError(cause, self.path, self.line)

    def text(self, column: str) -> str:
        if not (cell := self.cells.get(column)):
            raise self.error(tr("{column} is empty", column=column))
        return cell

    def degrees(self, column: str, hemispheres: str, most: int) -> float:
        """Reads 33.27, 33,27, 33.27 S and 33°16′N."""
        cell = self.text(column)
        written = cell if _NUMBER.fullmatch(cell) else _tidy(cell).upper()
        if _NUMBER.fullmatch(written):
            value = float(written.replace(",", "."))
        elif (parts := _DEGREES.fullmatch(written)) and parts[1] + parts[5] in ("", *"+-", *hemispheres):
            degrees, minutes, seconds = (
                float((part or "0").replace(",", ".")) for part in parts.groups()[1:4]
            )
            if max(minutes, seconds) >= 60:
                raise self.error(
                    tr('{column} "{cell}" has more than 59 minutes or seconds', column=column, cell=cell)
                )
            value = (degrees + minutes / 60 + seconds / 3600) * (
                -1 if parts[1] + parts[5] in (*"-SW",) else 1
            )
        else:
            raise self.error(
                tr('{column} "{cell}" is not a number of degrees', column=column, cell=cell[:40])
            )
        if abs(value) > most:
            name = "latitude" if "N" in hemispheres else "longitude"
            raise self.error(
                tr("the {name} {cell} is not between -{most} and {most}", name=name, cell=cell, most=most)
            )
        return value

    def kilometres(self, column: str, most: int) -> float | None:
        """None for an empty cell."""
        cell = self.cells.get(column, "")
        if cell.lower() in _NO_VALUE:
            return None
        written = _tidy(cell).lower().removesuffix("km")
        if _GROUPED.fullmatch(written):
            whole, decimal = re.sub("[.,]", "", written), written.replace(",", ".")
            if "," in written or any("," in self.cells.get(other, "") for other in ("lat", "lon")):
                raise self.error(
                    tr(
                        '{column} "{cell}" could be {whole} or {decimal}; write one of those',
                        column=column,
                        cell=cell,
                        whole=whole,
                        decimal=decimal,
                    )
                )
        elif grouped := _GROUPED_WITH_FRACTION.fullmatch(written):
            written = f"{grouped[1]}{grouped[3]}.{grouped[4]}"
        if not _NUMBER.fullmatch(written) or not 0 <= (km := float(written.replace(",", "."))) <= most:
            raise self.error(
                tr(
                    '{column} "{cell}" is not a number of kilometres from 0 to {most}',
                    column=column,
                    cell=cell[:40],
                    most=most,
                )
            )
        return km


def _positions(header: list[str], columns: Columns) -> dict[str, int]:
    labels = [re.sub(r"\W|_|\(deg\w*\)", "", unicodedata.normalize("NFKC", cell).lower()) for cell in header]
    found = {}
    for column, spellings in columns.items():
        if spelling := next((spelling for spelling in spellings if spelling in labels), None):
            found[column] = labels.index(spelling)
    return found


def _find_header(
    text: str, path: Path, columns: Columns, required: Sequence[str]
) -> tuple[int, str, list[str]]:
    """The header's line number, the delimiter that makes it one, and its cells."""
    missing, closest = list(required), 1
    for number, line in enumerate(islice(io.StringIO(text), _LINES_ABOVE_HEADER), 1):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            found = _positions(cells, columns)
            lacking = [column for column in required if column not in found]
            if not lacking:
                return number, delimiter, cells
            if len(lacking) < len(missing):
                missing, closest = lacking, number
    cause = tr(
        "the header has no {missing} column; it needs {needed}",
        missing=tr(" or ").join(missing),
        needed=", ".join(required),
    )
    raise MichiyomiError(cause if text.strip() else tr("this file is empty"), path, closest)


def _is_furniture(cells: list[str], header: list[str], first: bool) -> bool:
    """Whether a row is empty, a comment, the header again, a line of units under it, or a total."""
    if not any(cells) or cells[0].startswith(("#", "```")) or cells[0].lower() in _TOTALS or cells == header:
        return True
    return first and not cells[0] and not any(map(str.isdigit, "".join(cells)))


def read_table(path: Path, columns: Columns, required: Sequence[str], most: int) -> Iterator[Row]:
    return parse_table(read_text(path), path, columns, required, most)


def parse_table(text: str, path: Path, columns: Columns, required: Sequence[str], most: int) -> Iterator[Row]:
    """The rows under the header, with the cells of `columns`."""
    if text.count("\n") > most + _LINES_ABOVE_HEADER:
        raise MichiyomiError(tr("this has more rows than the limit of {most:,}", most=most), path)
    above, delimiter, header = _find_header(text, path, columns, required)
    positions = _positions(header, columns)
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines[above:], delimiter=delimiter, skipinitialspace=True)
    line = above + 1
    try:
        for written in reader:
            if line % _REPORT_EVERY == 0:
                report(tr("Reading {name}", name=path.name), line, len(lines))
            cells = [cell.strip() if cell.isprintable() else one_line(cell) for cell in written]
            row = Row({name: cells[at] for name, at in positions.items() if at < len(cells)}, path, line)
            # An unclosed quotation would silently swallow the rows after it.
            if above + reader.line_num > line and any(
                part.count(delimiter) >= len(required) - 1
                for cell in written
                for part in cell.split("\n")[1:]
            ):
                raise row.error(tr("a quotation mark opens here and does not close"))
            if not _is_furniture(cells, header, line == above + 1):
                if any(cells[len(header) :]):
                    advice = tr("put quotes around a value that holds {delimiter!r}", delimiter=delimiter)
                    raise row.error(
                        tr(
                            "this row has {count} cells and the header has {columns}; {advice}",
                            count=len(cells),
                            columns=len(header),
                            advice=advice,
                        )
                    )
                yield row
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise MichiyomiError(tr("this row cannot be read: {error}", error=error), path, line) from error
