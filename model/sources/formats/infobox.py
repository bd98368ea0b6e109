"""A wiki's infobox as lines after the prose, and the claims in those about a person's life."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from michiyomi.model.sources.formats.draft import Draft, Line
from michiyomi.model.text import Claim, Reference, is_japanese
from michiyomi.model.text.claims import ClaimKind

# A label is a template's parameter or a heading in the rendered box, in lower case and with spaces for _.
_DATES: dict[ClaimKind, re.Pattern[str]] = {
    "birth": re.compile("birth ?date|date of birth|born|生年月日|生年|生誕|誕生|出生|出生日|誕生日"),
    "death": re.compile("death ?date|date of death|died|没年月日|没年|死没|死去|死亡|死亡日|崩御|薨去|入寂"),
}
_PLACES: dict[ClaimKind, re.Pattern[str]] = {
    "birth": re.compile("birth ?place|place of birth|生誕地|出生地|生地|誕生地"),
    "death": re.compile("death ?place|place of death|死没地|没地|死亡地|死去地"),
}
_DEEDS = re.compile(
    r"(?:reign|coronation|term start|in office|years active|就任日|在位期間|在位|即位|戴冠式?) ?\d*"
)
_SPOUSES = re.compile(r"spouses?(?:\(s\))?|配偶者")
_MARRIED = re.compile(r"\(m\.\W?([^;()]*?\d{3,4})\b")
_LABELS = {"birth": ("Born", "生誕"), "death": ("Died", "死没")}
_NOT_WORDS = re.compile(
    r".*(?:image|caption|alt|size|upright|signature|module|colou?r|style|embed|footnotes|website|画像|サイン|写真).*"
)


@dataclass(frozen=True)
class Field:
    label: str
    number: int
    lines: Sequence[Line]

    @property
    def text(self) -> str:
        return "; ".join(line.text for line in self.lines)


def _line(label: str, fields: Sequence[Field]) -> Line:
    line = Line(fields[0].number, f"{label}: {'; '.join(field.text for field in fields)}")
    cited = (each for field in fields for part in field.lines for each in part.references)
    line.references += (Reference(len(line.text), each.text) for each in cited)
    return line


def add_infobox(draft: Draft, fields: Sequence[Field]) -> None:
    by_label: dict[str, Field] = {}
    for field in fields:
        label = " ".join(field.label.lower().replace("_", " ").rstrip(":：").split())
        if field.lines and not _NOT_WORDS.fullmatch(label):
            by_label.setdefault(label if label not in by_label else f"{label} {len(by_label)}", field)
    if not by_label:
        return
    japanese = is_japanese("".join(field.text for field in by_label.values()))
    lines, is_a_life = [], False
    for kind in _DATES:
        date, place = (
            next((by_label.pop(label) for label in list(by_label) if labels[kind].fullmatch(label)), None)
            for labels in (_DATES, _PLACES)
        )
        if date or place:
            is_a_life = True
            lines.append(_line(_LABELS[kind][japanese], [field for field in (date, place) if field]))
            claim = Claim(0, kind, date=date.text if date else "", place=place.text if place else "")
            lines[-1].claims.append(claim)
    for label, field in by_label.items():
        lines.append(_line(field.label.replace("_", " ").rstrip(":："), [field]))
        if is_a_life and _DEEDS.fullmatch(label):
            lines[-1].claims.append(Claim(0, "deed", date=field.text))
        elif is_a_life and _SPOUSES.fullmatch(label):
            lines[-1].claims += (Claim(0, "marriage", date=date) for date in _MARRIED.findall(field.text))
    lines.sort(key=lambda line: line.number)
    draft.records += [Line(lines[0].number, "基礎情報" if japanese else "Infobox", heading=2), *lines]
