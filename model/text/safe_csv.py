"""CSV that a spreadsheet opens without running any of it."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from michiyomi.model.text.normalise import one_line

# Without it, Excel reads UTF-8 as the local code page.
_BYTE_ORDER_MARK = "\ufeff"
_STARTS_FORMULA = tuple("=+-@＝＋－＠")


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # A date BC gets the mark too: a spreadsheet would work -0333-01-01 out as -335.
    text = one_line(value)
    return f"'{text}" if text.startswith(_STARTS_FORMULA) else text


def csv_text(columns: Sequence[str], records: Iterable[Mapping[str, object]]) -> str:
    text = io.StringIO()
    # Quoted, so that where the list separator is ";" no cell splits into a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([columns, *([_cell(record[column]) for column in columns] for record in records)])
    return _BYTE_ORDER_MARK + text.getvalue()
