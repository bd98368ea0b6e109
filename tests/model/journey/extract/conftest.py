import pytest

from michiyomi.model.journey.extract import extract
from michiyomi.model.journey.journey import Person, Settings
from michiyomi.model.journey.settings import journey_of
from michiyomi.model.text import Document

PLACES = """name,lat,lon,radius_km,aliases
Lisbon,38.72,-9.14,,
Porto,41.15,-8.61,,
Portugal,39.6,-8.0,200,
Madrid,40.42,-3.70,,
Seville,37.39,-5.99,,
Cadiz,36.53,-6.29,,
Spain,40.2,-3.6,450,
Paris,48.86,2.35,,
Lyon,45.76,4.84,,
France,46.6,2.4,450,
Rome,41.90,12.50,,
Naples,40.85,14.27,,
Genoa,44.41,8.93,,
Malta,35.9,14.4,15,
Tunis,36.81,10.18,,
Cairo,30.04,31.24,,
Egypt,29.8,29.8,450,
Tokyo,35.68,139.69,,
Cape Verde,15.1,-23.6,120,
Marlow,51.57,-0.78,,
"""
MARLOW = Person("Henry Marlow", ("Marlow",))


@pytest.fixture
def journey(tmp_path):
    """A journey over texts given by title. One about someone else stands beside a lone text."""
    places = tmp_path / "places.csv"
    places.write_text(PLACES)

    def journey(people=(MARLOW,), span=("1790", "1850"), **texts):
        documents = [Document(title.replace("_", " "), text) for title, text in texts.items()]
        documents.append(Document("Weather", "It rained."))
        return journey_of(documents, Settings(people=people, from_=span[0], to=span[1], places=places))

    return journey


@pytest.fixture
def read(journey):
    return lambda **settings: extract(journey(**settings))


@pytest.fixture
def stops(read):
    """Each constraint as "Rome 1801", or as "Rome ?" where its date is inferred."""

    def stops(**settings):
        found = read(**settings).constraints
        return [f"{each.place.name} {'?' if each.inferred else each.window}" for each in found]

    return stops
