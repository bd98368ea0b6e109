"""States and provinces as addresses shorten them: "Athens, GA", "Portland, Me.", "London, Ont."."""

import re
from collections.abc import Iterator

_SHORT_FORMS = """
Alabama:AL,Ala Alaska:AK Arizona:AZ,Ariz Arkansas:AR,Ark California:CA,Cal,Calif Colorado:CO,Colo
Connecticut:CT,Conn Delaware:DE,Del District_of_Columbia:DC Florida:FL,Fla Georgia:GA,Ga Hawaii:HI
Idaho:ID Illinois:IL,Ill Indiana:IN,Ind Iowa:IA,Ia Kansas:KS,Kan,Kans Kentucky:KY,Ky Louisiana:LA,La
Maine:ME,Me Maryland:MD,Md Massachusetts:MA,Mass Michigan:MI,Mich Minnesota:MN,Minn Mississippi:MS,Miss
Missouri:MO,Mo Montana:MT,Mont Nebraska:NE,Neb,Nebr Nevada:NV,Nev New_Hampshire:NH New_Jersey:NJ
New_Mexico:NM New_York:NY North_Carolina:NC North_Dakota:ND Ohio:OH Oklahoma:OK,Okla Oregon:OR,Ore,Oreg
Pennsylvania:PA,Pa,Penn,Penna Rhode_Island:RI South_Carolina:SC South_Dakota:SD Tennessee:TN,Tenn
Texas:TX,Tex Utah:UT Vermont:VT,Vt Virginia:VA,Va Washington:WA,Wash West_Virginia:WV,WVa
Wisconsin:WI,Wis,Wisc Wyoming:WY,Wyo Alberta:AB,Alta British_Columbia:BC Manitoba:MB,Man New_Brunswick:NB
Nova_Scotia:NS Ontario:ON,Ont Quebec:QC,Que Saskatchewan:SK,Sask New_South_Wales:NSW Queensland:QLD,Qld
Victoria:VIC,Vic Tasmania:TAS,Tas Western_Australia:WA
"""
_STATES: dict[str, list[str]] = {}
for _state, _, _forms in (row.partition(":") for row in _SHORT_FORMS.split()):
    for _form in _forms.split(","):
        _STATES.setdefault(_form, []).append(_state.replace("_", " "))
STATE_NAMES = frozenset(name for names in _STATES.values() for name in names)

# A word such as "Mass" or "Miss" is a state only with its full stop.
_AFTER_A_TOWN = re.compile(r"(?<=[a-z], )(?:[A-Z]{2,3}\b|(?:[A-Z]\. ?){1,2}[A-Z]a?\.|[A-Z][a-z]{1,4}\.)")


def abbreviated_states(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """The start and end of each, with the states that it may stand for."""
    for found in _AFTER_A_TOWN.finditer(text):
        if states := _STATES.get(re.sub("[. ]", "", found[0])):
            yield *found.span(), states
