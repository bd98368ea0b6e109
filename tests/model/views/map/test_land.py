import pytest

from michiyomi.model.views.map.land import is_land

LAND = {
    "Sahara": (23, 10),
    "Sado": (38.0, 138.35),
    "Isabela": (-0.8, -91.1),
    "Chukotka, east of the date line": (66.5, -175),
    "Chukotka, west of it": (66.5, 178),
    "Antarctica": (-80, 30),
}
SEA = {
    "Pacific": (0, -140),
    "the date line": (10, 180),
    "Caspian": (42, 50.5),
    "Tokyo Bay": (35.5, 139.9),
    "Arctic": (89, 0),
    "Atlantic, level with Chukotka": (66.5, 0),
}


@pytest.mark.parametrize("name", [*LAND, *SEA])
def test_land_and_sea_are_where_they_belong(name):
    assert is_land(*(LAND | SEA)[name]) == (name in LAND)


def test_longitudes_wrap():
    assert is_land(23, [10 + 360, 10 - 360]).all()
