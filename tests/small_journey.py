"""A small journey that has one impossible claim."""

SETTINGS = """person = "Ana"
from = "1800"
to = "1805"
travel = "walk"
start = "Lisbon"
places = "places.csv"
texts = ["ana.txt"]
"""
PLACES = """name,lat,lon
Lisbon,38.7,-9.1
Madrid,40.4,-3.7
Toulouse,43.6,1.4
Paris,48.9,2.4
Milan,45.5,9.2
Rome,41.9,12.5
Naples,40.8,14.3
Moscow,55.8,37.6
"""
TEXT = """Ana reached Madrid in June 1800.

Ana visited Toulouse in March 1801.

Ana arrived in Paris on 3 May 1802.

Paris welcomed spring. Ana was in Paris on 6 May 1802.

Ana arrived in Moscow on 4 May 1802.

Ana reached Milan in 1803.

Ana planned to visit Naples in 1804.

Ana arrived at Zembla in June 1804.

Ana entered Rome in 1805.
"""


def write(folder):
    for name, text in (("journey.toml", SETTINGS), ("places.csv", PLACES), ("ana.txt", TEXT)):
        (folder / name).write_text(text)
