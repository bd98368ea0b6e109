"""Every tuned number of the default engine, with where it came from.

"Tuned" means chosen by the named benchmark of tests/benchmarks on its own data, so those figures are
in-sample. "Judged" means set by hand to a plausible value, and not fitted.
"""

# Claims
TRUST = 0.88
"""The share of plainly stated claims that are true, and rightly read: the reader's precision."""
PINNED_ODDS = 1e12
REPEATS = 1.5
"""n repeats multiply a claim's odds by n to this power, since texts copy each other. Judged."""
OUT_OF_ORDER = 0.02
"""The weight of a route that goes against the order of a narrative. Tuned on `routes`."""

# Motion. All are tuned on `routes` and `quizzes`.
NEAR_SHARE = 0.03
WIDEST_SHARE = 1.5
CROSSING_SHARE = 0.45
CROWD_SHARE = 0.2
FORGETTING_SHARE = 3
"""Those five are shares of the journey's extent, and the next four are shares of its top speed."""
SLOWEST_SHARE = 0.07
USUAL_SHARE = 0.14
SAILING_SHARE = 0.3
FASTEST_SHARE = 0.7
EASY_SHARE = 0.015
VAGUE_CROSSINGS = 5
"""If the extent can be crossed more than VAGUE_CROSSINGS times within the usual date, a leg costs more the
further it is above a pace of EASY_SHARE of the top speed. Tuned on `routes` and `ways`."""
UNTOLD_PACE = 2.5
"""Amid such dates, a stop that no text tells of is reached at so many times the pace. Tuned on `quizzes`."""
BRIEFEST_LEG = 0.05
OFF_THE_WAY = 0.5
"""For such a stop, a leg's speed is taken over this share more of the time asked about, and a detour of that
share of the extent leaves an eighth of the odds. Tuned on `quizzes`, and on quizzes made from `ways`."""
VISIT_RATE = 20.0
"""People visit towns, not random points, so a named place near the route is likelier than its area."""

# Weighing. Tuned on the moved stops of `verdicts`, which vary little between half and twice these values.
NEIGHBOUR_SHARE = 0.5
"""A stop counts as a neighbour this often. The next ones along then have a say, as its time is unsure."""
UNDATED_SAY = 0.2
"""An undated stop counts this share as often, since its window is ours and not the text's."""
SLACK = 1.5
"""Two nodes at one time are this many of their widths apart."""
SLIPS = {-2: 0.15, -1: 0.3, 1: 0.3, 2: 0.15}
"""The share of wrong claims that have the right place, and a date that is out by so many years or months."""
UNRELATED_SHARE = 0.1
UNRELATED_FIT = 0.5
"""The share of the other wrong claims, and their usual fit."""
SHARPNESS = 2.5
"""The mean field blurs. This power of the fits makes the probabilities of moved stops come true."""
BLUNT_BELOW = 0.05
"""Below this support, where too few moved stops lie to tell, the fits count at their own power. Judged."""

# Verdicts
STRAINED_BELOW = 0.5
"""A constraint fits badly if the others cut its odds to this share. Judged."""
DOUBTFUL_BELOW = 0.4
DOUBTFUL_BETWEEN_BELOW = 0.2
"""It is doubtful at this share, times its weight: an unsure reading that fits badly is likelier our slip
than the text's. The second holds where it has no rival of its own time, only stops before and after. Tuned on
`verdicts`."""
WITH_TIME_TO_SPARE = 0.5
"""The support of a stop that fits another date better, if there is ample time to have gone again. Judged."""
BELIEVED_FROM = 0.4
SUPPORTED_FROM = 0.75
"""The probabilities from which a constraint is a witness, and is called supported. Judged."""
NEARBY_VOICE = 0.55
"""What a witness nearby is worth beside a repeat. Judged, so that one alone breaks a tie."""
FITS_FAR_BETTER = 4
"""Of two sides with as many voices, one is cleared if its odds are this many times the other's. Judged."""
ALLY_NEARS = 5
"""An ally is within this many times the distance at which two places count as one. Judged."""
DETOUR_SHARE = 0.15
"""A stop is on the way if it adds less than this share of the extent. Judged."""
AMPLE = 2
LOOSER = 10
NO_TRIP_AT_ALL = 36
"""A rival leaves room if it is AMPLE round trips away in time, if its window is LOOSER times as long, or if
the round trip is a 36th of the time: ten days on the road can be found in any year. Judged."""

# Routes
PASSED = 5.0
FAILED = 0.001
"""What passing the check, or failing it, does to a dated constraint's odds on a route. Tuned on `routes`."""
LOOSE = 0.95
"""An undated stop that is in no story, and may be anywhere in an expedition, loses this share of its odds."""
CHAINS = 20
WARM_SWEEPS = 6
ROUND_SWEEPS = 4
AGREED = 1.2
"""The chains agree once the error of their mean position is under `near` times this. Set for speed."""
MOST_SWEEPS = 24
MOST_MOVES = 600_000
"""They are given up on after that many sweeps or, on a long journey, this many moves of a stop."""
WARM_ODDS = 30.0
"""Early sweeps raise every stop's odds by up to this, so that a far-off group of stops can get in."""
LINGERS = 0.55
LINGERS_ON_LEAVING = 0.1
"""Texts date arrivals more often than departures, so this share of spare time falls after a stop,
and far less after one that is told as a leaving. Tuned on `routes`."""
TRAVEL_SHARE = 0.14
VAGUE_TRAVEL_SHARE = 0.06
"""Where there is time, people travel at about this share of the top speed, with rests. Between two stops
whose dates are vague, a slower leg is nearer to wherever the true one was. Tuned on `routes` and `ways`."""
STOP_EFFORT = 2
"""In pacing undated stops, each takes as long as going this many `near`. Tuned on `routes` and `ways`."""
ONE_PASSING = 40
"""Two times of a stop are one passing if the usual pace goes this many `near` between them. Tuned."""
OFF_COURSE = 0.15
SURELY_TOLD = 0.8
"""The likeliest route skips an undated stop that is this share of the extent off its course, unless
it is in a story and that share of the draws make it. Tuned on `routes`."""
WIDE_SHARE = 0.4
"""A region whose radius is this share of the extent says less than the stops around it. Tuned on `ways`."""
ABOUT_THERE = 3
"""A step's probability is the share of draws within this many times the motion's `near` of it."""

# Homes
SETTLING = {
    "birth": (1.0, 0.01, 0.99),
    "move": (1.0, 0.12, 0.88),
    "reside": (5.0, 0.25, 0.75),
    "visit": (2.5, 0.96, 0.04),
    "leave": (5.0, 0.9, 0.1),
    "death": (5.0, 0.5, 0.5),
}
"""For each action, the weight of a stop at home, of a trip, and of a move there. Judged."""
BRIEFLY = 0.1
"""What is left of a move's weight if the person is soon elsewhere, unless it is told as one. Judged."""
LEAVES_FOR_GOOD = 0.4
"""The chance that to leave home is to give it up. Judged."""
SAME_TOWN_KM = 30
HOME_TRUST = 0.8
HOME_YEARS = 25.0
"""The chance of being at a home that was just named, and the years in which that falls to 1/e of itself."""
AMPLE_FOR_HOME = 4
"""A person goes home between two trips if the time is this many times what that takes. Judged."""
TRIP_DAYS = 21
OUTING_KM = 30
MOST_UNTOLD = 0.5
"""How long a trip lasts. Untold trips go this far once a year, and never make a visit likelier than that."""
