"""A table of events: who was where, and when. It may be saved in any way that a places file may."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from michiyomi.model.messages import tr
from michiyomi.model.sources.formats.draft import Draft, Line
from michiyomi.model.text import Claim, Document, Provenance, Reference
from michiyomi.model.text.claims import MONTHS, ClaimKind
from michiyomi.model.text.csv_table import LATITUDE, LONGITUDE, Row, parse_table

MOST_ROWS = 200_000
_JAPANESE_DATE = ("日付", "年月日", "日時", "年")
_COLUMNS = {
    "person": ("person", "name", "who", "traveller", "traveler", "人物", "人名", "氏名", "名前"),
    "date": ("date", "when", "datetime", "from", "start", "startdate", "year", *_JAPANESE_DATE),
    "place": ("place", "where", "location", "placename", "city", "town", "場所", "地名"),
    "until": ("until", "end", "enddate", "to", "終了", "終了日"),
    "event": ("event", "kind", "type", "what", "出来事", "事柄", "種類"),
    "source": ("source", "reference", "citation", "出典"),
    "lat": LATITUDE,
    "lon": LONGITUDE,
}
_KINDS: dict[ClaimKind, tuple[str, ...]] = {
    "birth": ("birth", "born", "誕生", "出生", "生誕"),
    "death": ("death", "died", "死去", "死亡", "死没", "没"),
    "marriage": ("marriage", "married", "wedding", "結婚"),
    "residence": ("residence", "lived", "居住"),
    "stay": ("stay", "stayed", "滞在"),
    "burial": ("burial", "buried", "funeral", "埋葬"),
}
_NO_VALUE = ("-", "?", "na", "n/a", "null", "none", "nan", "#n/a", "unknown", "不明")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4})\b")
_YEAR_FIRST = re.compile(r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?!\d)")
_YEAR_AND_MONTH = re.compile(r"(\d{4})[/.-](\d\d?)")
_NAMED_MONTH = re.compile(r"(\d\d?)-([A-Za-z]{3})-(\d{4})")
_SHORT_YEAR = re.compile(r"\d\d?[-/.](?:\d\d?|[A-Za-z]{3})[-/.]\d\d|[A-Za-z]{3}-\d\d")
_MIDNIGHT = re.compile(r"[ T]0?0:00(?::00(?:\.0+)?)?(?:Z|\+00:00)?$")


def _cell(row: Row, column: str) -> str:
    cell = row.cells.get(column, "")
    return "" if cell.lower() in _NO_VALUE else cell


def _written(row: Row, column: str) -> str:
    """A spreadsheet adds midnight to a date that has no time."""
    return _MIDNIGHT.sub("", unicodedata.normalize("NFKC", _cell(row, column)).lstrip("'"))


def _day_comes_first(rows: Sequence[Row]) -> bool:
    """Whether 03/04/1850 is in April, going by the dates that can be read only one way."""
    cells = ((row, _written(row, column)) for row in rows for column in ("date", "until"))
    dates = [(row, date) for row, cell in cells if (date := _YEAR_LAST.match(cell))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for _, date in dates)
    month_first = any(int(date[3]) > 12 for _, date in dates)
    for row, date in dates if day_first == month_first else ():
        if int(date[1]) != int(date[3]):
            raise row.error(
                tr('"{day}" could have its day or its month first; write dates like 1850-03-22', day=date[0])
            )
    return day_first


def _date(row: Row, column: str, day_first: bool) -> str:
    written = _NAMED_MONTH.sub(r"\1 \2 \3", _written(row, column))
    if _SHORT_YEAR.fullmatch(written) or re.fullmatch(r"\d{5}(?:\.\d+)?", written):
        raise row.error(
            tr('"{date}" does not show its whole year; write dates like 1850-03-22', date=written)
        )
    if (found := _YEAR_AND_MONTH.fullmatch(written)) and 1 <= int(found[2]) <= len(MONTHS):
        return f"{MONTHS[int(found[2]) - 1]} {found[1]}"
    if found := _YEAR_LAST.match(written):
        day, month = (found[1], found[3]) if day_first else (found[3], found[1])
        year = found[4]
    elif found := _YEAR_FIRST.match(written):
        year, month, day = found.groups()
    else:
        return written
    if not 1 <= int(month) <= len(MONTHS):
        raise row.error(tr('"{written}" has no such month', written=written))
    clock = re.sub(r"^T|(?<=\d:\d\d):\d\d(?:\.\d+)?", "", written[found.end() :]).strip()
    return f"{int(day)} {MONTHS[int(month) - 1]} {year}" + f" at {clock}" * bool(clock)


def parse(text: str, title: str, provenance: Provenance) -> Document:
    rows = list(parse_table(text, Path(provenance.file), _COLUMNS, ("person", "date", "place"), MOST_ROWS))
    day_first, draft = _day_comes_first(rows), Draft()
    for row in rows:
        person, event, place = row.text("person"), _cell(row, "event"), _cell(row, "place")
        date = " to ".join(filter(None, (_date(row, column, day_first) for column in ("date", "until"))))
        kind = next((kind for kind, names in _KINDS.items() if event.lower() in names), None)
        point = _cell(row, "lat") or _cell(row, "lon")
        lat, lon = (row.degrees("lat", "NS", 90), row.degrees("lon", "EW", 180)) if point else (None, None)
        line = Line(row.line, f"{person}: {'; '.join(filter(None, (event, date, place)))}")
        kind = kind or ("stay" if _cell(row, "until") else "deed")
        line.claims.append(Claim(0, kind, person, date, place, lat, lon))
        line.references += [Reference(len(line.text), cited)] if (cited := _cell(row, "source")) else []
        draft.records.append(line)
    return draft.document(title, provenance, genre="table")
