"""What a record states outright, with no sentence to interpret: an infobox, a family tree, a table."""

from dataclasses import dataclass
from typing import Literal

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
ClaimKind = Literal["birth", "death", "marriage", "deed", "residence", "stay", "burial"]
"""A deed is anything else that needs the person alive and there. A stay lasts for all of its dates."""


@dataclass(frozen=True)
class Claim:
    at: int
    """Where its line starts in the document's original text."""
    kind: ClaimKind
    person: str = ""
    """Empty for the person whom the document is about."""
    date: str = ""
    """In words, as its line shows it: "about 1820", "before 3 May 1850"."""
    place: str = ""
    """The narrowest name first: "Haworth, Yorkshire, England"."""
    lat: float | None = None
    lon: float | None = None
    age: int | None = None
    """The age that the record gives the person then."""


@dataclass(frozen=True)
class Family:
    """Parents and the children born to them, by the names that their claims use."""

    father: str = ""
    mother: str = ""
    children: tuple[str, ...] = ()
