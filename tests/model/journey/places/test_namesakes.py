import pytest

from michiyomi.model.journey.places.gazetteer import Gazetteer
from michiyomi.model.journey.places.namesakes import choose_places
from michiyomi.model.journey.places.place import Place

WORLD = Gazetteer(world=True)


def chosen(*narratives, gazetteer=WORLD):
    matches = [[gazetteer.find(name)[0] for name in names.split(" > ")] for names in narratives]
    return choose_places(matches)


@pytest.mark.parametrize(
    ("route", "country"),
    [
        ("Madrid > Valencia > Barcelona", "Spain"),
        ("Caracas > Valencia > Maracaibo", "Venezuela"),
        ("Edinburgh > Perth > Aberdeen", "United Kingdom"),
        ("Melbourne > Perth > Fremantle", "Australia"),
        ("Philadelphia > London > Boston", "United Kingdom"),
        ("Dallas > Paris > Houston", "France"),
    ],
)
def test_the_route_chooses_unless_fame_is_overwhelming(route, country):
    assert chosen(route)[0][1][0].country == country


def test_nagasaki_is_not_its_namesake_in_tokyo_on_a_trip_from_edo():
    [nagasaki] = chosen("江戸 > 長崎 > 江戸 > 東京")[0][1]
    assert round(nagasaki.lon) == 130


def test_a_short_article_borrows_the_journeys_area():
    assert chosen("Perth", "Edinburgh > Glasgow > Aberdeen")[0][0][0].country == "United Kingdom"


def test_an_obscure_town_is_believed_only_near_the_route():
    assert chosen("Leeds > Great Ayton > Edinburgh")[0][1]
    assert chosen("Lima > Great Ayton > Quito")[0][1] == ()


def test_a_region_reached_years_later_does_not_vouch_for_a_village():
    route = "Marton > Leeds > London > Lisbon > Madeira > Cape Horn > New Zealand"
    assert [bool(places) for places in chosen(route)[0]] == [False, *[True] * 6]


def test_with_nothing_to_go_by_an_obscure_town_stands():
    assert chosen("Great Ayton")[0][0]


def test_a_hint_outweighs_the_route():
    assert chosen("Rome > Paris, Texas > Vienna")[0][1][0].country == "United States"


def test_the_users_own_namesakes():
    west, east = Place("Antioch", 38, 31), Place("Antioch", 36, 60)
    gazetteer = Gazetteer((west, east, Place("Merv", 37.7, 62.2), Place("Sardis", 38.5, 28)))
    first, second = chosen("Merv > Antioch", "Sardis > Antioch", gazetteer=gazetteer)
    assert (first[1], second[1]) == ((east,), (west,))


def test_nothing_to_choose():
    assert choose_places([[], []]) == [[], []]
