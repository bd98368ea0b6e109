"""A family tree in GEDCOM 5.5.1 or 7: a heading for each person, and a line for each event."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from importlib import import_module
from io import BufferedReader, BytesIO

from ged4py.parser import CodecError, guess_codec

from michiyomi.model.disk.decoding import decode, drain
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.notices import tell
from michiyomi.model.progress import report
from michiyomi.model.sources.formats.draft import LONGEST_REFERENCE, Draft, Line
from michiyomi.model.text import Claim, Document, Family, Provenance, Reference, one_line
from michiyomi.model.text.claims import MONTHS, ClaimKind

_LINE = re.compile(r"\s*(\d\d?) +(?:(@[^@]+@) +)?(\w+)(?: (.*))?")
_EVENTS: dict[str, tuple[ClaimKind, str]] = {
    "BIRT": ("birth", "was born"),
    "DEAT": ("death", "died"),
    "MARR": ("marriage", "married"),
    "RESI": ("residence", "lived"),
    "BURI": ("burial", "was buried"),
    "CREM": ("burial", "was cremated"),
    "CHR": ("deed", "was christened"),
    "CHRA": ("deed", "was christened"),
    "BAPM": ("deed", "was baptised"),
    "CONF": ("deed", "was confirmed"),
    "FCOM": ("deed", "took first communion"),
    "BARM": ("deed", "had his bar mitzvah"),
    "BASM": ("deed", "had her bat mitzvah"),
    "ADOP": ("deed", "was adopted"),
    "CENS": ("deed", "was counted in a census"),
    "EDUC": ("deed", "studied"),
    "GRAD": ("deed", "graduated"),
    "OCCU": ("deed", "worked"),
    "ORDN": ("deed", "was ordained"),
    "EMIG": ("deed", "emigrated"),
    "IMMI": ("deed", "immigrated"),
    "NATU": ("deed", "was naturalised"),
    "RETI": ("deed", "retired"),
    "WILL": ("deed", "made a will"),
    "ENGA": ("deed", "was engaged to"),
    "DIV": ("deed", "divorced"),
}
_WORDS = {
    **dict.fromkeys(("ABT", "EST", "CAL", "INT", "ABOUT", "CIRCA", "CA", "C"), "about"),
    "BEF": "before",
    "AFT": "after",
    "BET": "between",
    "AND": "and",
    "FROM": "from",
    "TO": "to",
    **dict.fromkeys(("BC", "BCE", "B.C"), "BC"),
    **{name.upper(): month for month in MONTHS for name in (month, month[:3])},
}
_FRENCH_MONTHS = re.findall("....", "VENDBRUMFRIMNIVOPLUVVENTGERMFLORPRAIMESSTHERFRUCCOMP")
# Each calendar's module in convertdate, and its months in the order that they are numbered there.
_CALENDARS = {
    "JULIAN": ("julian", [month[:3].upper() for month in MONTHS]),
    "HEBREW": ("hebrew", re.findall("...", "NSNIYRSVNTMZAAVELLTSHCSHKSLTVTSHVADRADS")),
    "FRENCH": ("french_republican", _FRENCH_MONTHS),
}
_OTHER_CALENDAR = re.compile(
    r"(?:@#D)?(JULIAN|HEBREW|FRENCH)(?:[ _]R)?@? *(?:(\d\d?) )?(?:([A-Z]{3,4}) )?(\d{1,4})\b(?![/ ]B|/)"
)
_NO_MEANING = re.compile(r"\(.*|(?:@#D)?(?:GREGORIAN|JULIAN)@?")
_DUAL_YEAR = re.compile(r"(\d{3,4})/(\d{1,4})\b")
_EARLY_YEAR = re.compile(r"(?<![\d/])(\d{1,3})(?=$| (?:and|to)\b)")
_AGE = re.compile(r"(\d{1,3}) ?y?(?: .*)?", re.IGNORECASE)


@dataclass
class _Record:
    tag: str
    value: str
    line: int
    children: list["_Record"] = field(default_factory=list)

    def all(self, *tags: str) -> list["_Record"]:
        return [child for child in self.children if child.tag in tags]

    def text(self, tag: str, *inner: str) -> str:
        child = next((child for child in self.children if child.tag == tag), None)
        return "" if not child else child.text(*inner) if inner else one_line(child.value)


def _text(data: bytes, file: str) -> str:
    """Only ANSEL and the DOS and Mac encodings need their declaration; programs misdeclare the others."""
    try:
        declared = guess_codec(BytesIO(data[:20_000].replace(b"\r", b"\n")), require_char=True, warn=False)[0]
    except (CodecError, OSError, UnicodeError):
        declared = ""
    if declared in ("", "utf-8", "ascii", "cp1252") or declared.startswith("utf") or data.isascii():
        return decode(data, file)
    try:
        return decode(data, file, "utf-8")
    except MichiyomiError:
        return unicodedata.normalize("NFC", decode(data, file, declared))


def _records(text: str, file: str) -> dict[str, _Record]:
    """By id. ged4py's reader gives no line numbers, and stops at a blank line."""
    records: dict[str, _Record] = {}
    above: list[_Record] = []
    for number, line in enumerate(text.rstrip("\x1a\n ").split("\n"), 1):
        if not (found := _LINE.fullmatch(line)) or int(found[1]) > len(above):
            # Some programs break a note over lines without saying so.
            if line.strip() and not (above and above[-1].tag in ("NOTE", "TEXT", "ADDR")):
                raise MichiyomiError(
                    tr("is damaged: this is not a line of GEDCOM, such as 1 NAME Ann /Lee/"), file, number
                )
            continue
        level, record = int(found[1]), _Record(found[3].upper(), (found[4] or "").replace("@@", "@"), number)
        del above[level:]
        if level and record.tag in ("CONC", "CONT"):
            above[-1].value += " " * (record.tag == "CONT") + record.value
            continue
        if level:
            above[-1].children.append(record)
        elif records.setdefault(found[2] or f"{record.tag} {number}", record) is not record:
            raise MichiyomiError(tr("is damaged: {found} names two records", found=found[2]), file, number)
        above.append(record)
    if records and not any(record.tag == "TRLR" for record in records.values()):
        tell(tr("{file}: the last line, 0 TRLR, is missing, so the tree may be cut short", file=file))
    return records


def _in_gregorian(found: re.Match[str]) -> str:
    calendar, day, month, year = found.groups()
    if calendar == "JULIAN" and not day:
        return f"{month or ''} {year}"
    module, months = _CALENDARS[calendar]
    try:
        written = int(year), months.index(month or months[0]) + 1, int(day or 1)
        civil = date(*import_module(f"convertdate.{module}").to_gregorian(*written))
    except ValueError:
        return found[0]
    return f"{civil.day} {MONTHS[civil.month - 1].upper()} {civil.year}" if day else f"ABT {civil.year}"


def _one_year(found: re.Match[str]) -> str:
    """11 FEB 1731/32 is in 1732, as years are now counted. 1056/1060 is somewhere between."""
    first, step = int(found[1]), 10 ** len(found[2])
    second = first - first % step + int(found[2])
    # A short second year, as in 1709/0 or 1699/00, may be in the next decade or century.
    second += step if second < first and step <= first else 0
    is_early = re.search(r"(?:JAN|FEB|MAR)\w* $", found.string[: found.start()])
    return str(second) if is_early else f"{first} TO {second}"


def date_in_words(value: str) -> str:
    """
    >>> date_in_words("ABT    1820"), date_in_words("BEF @#DJULIAN@ 1 JAN 1700")
    ('about 1820', 'before 11 January 1700')
    """
    value = _NO_MEANING.sub("", _OTHER_CALENDAR.sub(_in_gregorian, one_line(value).upper()))
    value = _DUAL_YEAR.sub(_one_year, value)
    words = " ".join(_WORDS.get(word.rstrip("."), word.lstrip("0").lower()) for word in value.split())
    words = _EARLY_YEAR.sub(r"AD \1", words).replace("about about", "about")
    return f"until {words[3:]}" if words.startswith("to ") else words


def _names(people: dict[str, _Record]) -> dict[str, str]:
    """Namesakes are told apart by their ids."""
    names = {id_: one_line(re.sub("[/_]", " ", person.text("NAME"))) for id_, person in people.items()}
    uses = Counter(names.values())
    return {
        id_: name if name and uses[name] == 1 else f"{name} ({id_.strip('@')})".strip()
        for id_, name in names.items()
    }


def _degrees(written: str, most: int) -> float | None:
    found = re.fullmatch(r"([NSEW+-]?) ?(\d{1,3}(?:\.\d+)?)", written.upper().replace(",", "."))
    if not found or float(found[2]) > most:
        return None
    return -float(found[2]) if found[1] in ("S", "W", "-") else float(found[2])


def _lines(record: _Record, who: list[str], records: dict[str, _Record]) -> Iterator[Line]:
    """`who` is one person, or a couple."""
    for event in record.all(*_EVENTS):
        kind, verb = _EVENTS[event.tag]
        date = date_in_words(event.text("DATE"))
        place = ", ".join(filter(None, map(str.strip, event.text("PLAC").split(","))))
        if not (who and (date or place)):
            continue
        lat = _degrees(event.text("PLAC", "MAP", "LATI"), 90)
        lon = _degrees(event.text("PLAC", "MAP", "LONG"), 180)
        age = int(found[1]) if (found := _AGE.fullmatch(event.text("AGE"))) else None
        parts = (date if age is None else f"{date}, aged {age}".lstrip(", "), place)
        words = f"{' '.join((who[0], verb, *who[1:]))}: {'; '.join(filter(None, parts))}"
        line = Line(next((each.line for each in event.all("DATE")), event.line), words)
        claim = Claim(0, kind, "", date, place, *((None, None) if None in (lat, lon) else (lat, lon)), age)
        line.claims += (replace(claim, person=name) for name in who)
        for cited in event.all("SOUR"):
            source = records[cited.value].text("TITL") if cited.value in records else one_line(cited.value)
            reference = ", ".join(filter(None, (source, cited.text("PAGE"))))
            line.references.append(Reference(len(words), reference[:LONGEST_REFERENCE]))
        yield line


def _children(family: _Record, id_: str, people: dict[str, _Record]) -> Iterator[str]:
    """The ids of those who were born to it, and not adopted or fostered."""
    for link in family.all("CHIL"):
        # Family Tree Maker and Ancestry mark a stepchild on the family's side.
        relations = {each.value.strip().lower() for each in link.all("_FREL", "_MREL")}
        if (child := people.get(link.value.strip())) and relations <= {"natural", "birth", "unknown"}:
            adopted = (each for each in child.all("FAMC") if each.text("PEDI").lower() not in ("", "birth"))
            if id_ not in (*(each.value.strip() for each in adopted), child.text("ADOP", "FAMC")):
                yield link.value.strip()


def read(stream: BufferedReader, title: str, provenance: Provenance) -> Document:
    records = _records(_text(drain(stream, provenance.file), provenance.file), provenance.file)
    people = {id_: record for id_, record in records.items() if record.tag == "INDI"}
    if not people:
        raise MichiyomiError(tr("has no people in it"), provenance.file)
    names, families = _names(people), []
    lives = {id_: list(_lines(person, [names[id_]], records)) for id_, person in people.items()}
    for id_, family in records.items():
        if family.tag == "FAM":
            couple = [family.text("HUSB"), family.text("WIFE")]
            if known := [each for each in couple if each in people]:
                lives[known[0]] += _lines(family, [names[each] for each in known], records)
            if born := tuple(names[each] for each in _children(family, id_, people)):
                families.append(Family(names.get(couple[0], ""), names.get(couple[1], ""), born))
    draft = Draft()
    for done, (id_, person) in enumerate(people.items()):
        report(tr("Reading the tree"), done, len(people))
        draft.records += [Line(person.line, names[id_], heading=2), *lives[id_]]
    return draft.document(title, provenance, language="en", genre="tree", families=tuple(families))
