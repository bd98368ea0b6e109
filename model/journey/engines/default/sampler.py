"""Draw routes from the distribution, many at once.

A route gives each stop a time and a site, and says whether it is made. Its weight is the product of the
odds of the stops that it makes, the weight of each leg between them, and the weight of each link that it
breaks. Time is continuous, so the top speed is exact and no grid limits how close two stops can be.

The sampler is Gibbs's: it takes a stop out, and puts it back in proportion to the weight of the result.
"""

import numpy as np

from michiyomi.model.journey.engines.default import constants
from michiyomi.model.journey.engines.default.legs import Draws, Legs
from michiyomi.model.journey.engines.default.model import RouteModel
from michiyomi.model.journey.engines.default.motion import Flags, Floats, Ints
from michiyomi.model.journey.engines.default.stops import CHOICES, Stops
from michiyomi.model.journey.places.place import EARTH_RADIUS_KM
from michiyomi.model.journey.places.waypoints import Waypoints
from michiyomi.model.messages import tr
from michiyomi.model.progress import report

CANDIDATES = 8
BATCHES = 5
"""A fifth of the stops move at once. Those that would move into the same leg wait for their next turn."""
_MUCH_FINER = 4
_SEEDED = 0.6
_TIMES_COMPARED = 32


def sampling_error(positions: Floats) -> float:
    """The usual standard error of the chains' mean position, from shape (sweeps, chains, times, 3).

    One chain's draws depend on each other, and it may never leave one order of the stops. The chains are
    independent, so the error comes from how far their own means lie apart.
    """
    between = positions.mean(axis=0).var(axis=0, ddof=1).sum(axis=-1)
    return float(np.sqrt(between / positions.shape[1]).mean())


def _product_by_owner(factors: Floats, owners: Ints, into: Floats) -> None:
    """Multiply `into[:, owner]` by each of that owner's `factors`. Owners come sorted."""
    firsts = np.flatnonzero(np.concatenate([[True], owners[1:] != owners[:-1]]))
    into[:, owners[firsts]] *= np.multiply.reduceat(factors, firsts, axis=1)


def _guided_times(stops: Stops, waypoints: Waypoints, speed: float) -> Floats:
    """Shape (2, stops): around the time of the nearest stop that is dated much more finely, if any is.

    Among a diary's days, only a sliver of a year may suit a stop, and blind tries would miss it.
    """
    times = np.stack([stops.start, stops.end])
    site, width = stops.choices[:, 0], stops.end - stops.start
    for start, end in set(zip(*times.tolist(), strict=True)):
        guides = np.flatnonzero(
            (width * _MUCH_FINER < end - start) & (stops.start < end) & (stops.end > start)
        )
        if len(guides):
            rows = np.flatnonzero((stops.start == start) & (stops.end == end))
            km = waypoints.km[np.ix_(site[rows], site[guides])]
            guide, slack = guides[km.argmin(axis=1)], 2 * km.min(axis=1) / speed + width[guides].min()
            times[:, rows] = np.clip([stops.start[guide] - slack, stops.end[guide] + slack], start, end)
    return times


class Sampler:
    def __init__(self, model: RouteModel, odds: Floats, routes: int, rng: "np.random.Generator") -> None:
        self.stops = stops = model.stops
        self.waypoints, self.motion, self.span_days = model.waypoints, model.motion, model.span_days
        self.odds, self.rng = odds, rng
        shape = routes, len(stops)
        self.time = stops.start + (stops.end - stops.start) * rng.random(shape)
        self.site = stops.choices[np.arange(len(stops)), rng.integers(CHOICES, size=shape)]
        self.made = np.zeros(shape, bool)

        # Each link as both of its ends see it: the other end, and whether that should come later.
        limits = stops.limits
        ends = np.concatenate([limits.order, limits.order[:, ::-1]])
        by_owner = ends[:, 0].argsort(kind="stable")
        self._owner, self._other = ends[by_owner].T
        self._later = (np.arange(len(ends)) < len(limits.order))[by_owner]
        self._broken = np.tile(limits.order_weight, 2)[by_owner]
        self._neighbour = np.tile(np.arange(len(stops)), (2, 1))
        self._neighbour[self._later.astype(int), self._owner] = self._other
        self._follow_narratives()
        self._guided = _guided_times(stops, self.waypoints, self.motion.speed)

    def _follow_narratives(self) -> None:
        """Start each narrative's stops in its order: a long one would take many sweeps to sort itself."""
        earlier, later = self._neighbour.tolist()
        follows = [later[stop] != stop and earlier[later[stop]] == stop for stop in range(len(later))]
        for first in range(len(later)):
            if follows[first] and not (later[earlier[first]] == first and follows[earlier[first]]):
                thread = [first]
                while follows[thread[-1]]:
                    thread.append(later[thread[-1]])
                ordered = np.sort(self.time[:, thread], axis=1)
                self.time[:, thread] = ordered.clip(self.stops.start[thread], self.stops.end[thread] - 1e-6)

    def _propose(self, batch: Ints) -> tuple[Floats, Ints, Floats]:
        """Candidate times and sites, shape (routes, batch, CANDIDATES), with their importance weights.

        The first is where the stop is now. The others come in equal shares from its whole window, from
        between its neighbours in the narrative, and from the time of its guide.
        """
        shape = len(self.time), len(batch), CANDIDATES
        start, end = self.stops.start[batch], self.stops.end[batch]
        earlier, later = self._neighbour[:, batch]
        low, high = np.empty((2, *shape[:2], 3))
        low[..., 0], high[..., 0] = start, end
        low[..., 1] = np.where(earlier == batch, start, np.maximum(self.time[:, earlier], start))
        high[..., 1] = np.where(later == batch, end, np.minimum(self.time[:, later], end))
        low[..., 2], high[..., 2] = self._guided[:, batch]
        low, high = np.where(low < high, low, low[..., :1]), np.where(low < high, high, high[..., :1])

        dice = self.rng.random(shape) * 3
        share = dice - np.floor(dice)
        source = dice.astype(np.intp) + np.arange(0, low.size, 3).reshape(*shape[:2], 1)
        time = low.ravel()[source] + (high - low).ravel()[source] * share
        site = self.stops.choices.take(batch[:, None] * CHOICES + self.rng.integers(CHOICES, size=shape))
        time[..., 0], site[..., 0] = self.time[:, batch], self.site[:, batch]
        density = np.ones(shape)
        for part in (slice(1, 2), slice(2, 3)):
            narrowing = (end - start)[:, None] / (high[..., part] - low[..., part])
            density += ((low[..., part] <= time) & (time <= high[..., part])) * narrowing
        return time, site, 1 / density

    def _legs(self, made: Flags) -> Legs:
        return Legs(Draws(self.time, self.site, made), self.waypoints, self.span_days)

    def _move(self, batch: Ints, warmth: Floats | float) -> None:
        slot = np.full(len(self.stops), -1)
        slot[batch] = np.arange(len(batch))
        time, site, weight = self._propose(batch)

        if len(links := np.flatnonzero(slot[self._owner] >= 0)):
            owners = slot[self._owner[links]]
            kept = (time[:, owners] <= self.time[:, self._other[links], None]) == self._later[links, None]
            _product_by_owner(np.where(kept, 1, self._broken[links, None]), owners, weight)

        legs = self._legs(self.made & (slot < 0))
        leg = legs.at(time)
        odds = legs.ratio(leg, time, self.waypoints.km, site, self.motion) * (self.odds[batch, None] * warmth)
        bars = self.stops.limits.bars
        if len(bars := bars[slot[bars[:, 0].astype(int)] >= 0]):
            owners = slot[bars[:, 0].astype(int)]
            inside = (bars[:, 1, None] <= time[:, owners]) & (time[:, owners] < bars[:, 2, None])
            _product_by_owner(np.where(inside, bars[:, 3, None], 1), owners, odds)

        totals = (weight * (1 + odds)).cumsum(axis=2)
        dice = self.rng.random((2, *totals.shape[:2]))
        picks = (totals[..., :-1] < (dice[0] * totals[..., -1])[..., None]).sum(axis=2)
        picks += np.arange(picks.size).reshape(picks.shape) * CANDIDATES
        made = dice[1] * (1 + odds.ravel()[picks]) > 1

        was_made = self.made[:, batch]
        free = self._right_of_way(
            np.array([leg[0][..., 0], leg[0].ravel()[picks]]), np.array([was_made, made]), len(legs.time)
        )
        picks = np.where(free, picks, picks - picks % CANDIDATES)
        self.time[:, batch], self.site[:, batch] = time.ravel()[picks], site.ravel()[picks]
        self.made[:, batch] = np.where(free, made, was_made)

    def _right_of_way(self, leg: Ints, uses: Flags, legs: int) -> Flags:
        """Which stops may move, given the legs that they leave and enter, of shape (2, routes, batch).

        Stops interact only through a leg that both use. A draw of lots gives it to one of them, and to
        none if another is in it now. The rule reads the same backwards, so the distribution is kept.
        """
        lots = np.array([self.rng.random(leg.shape[1:])] * 2)
        best = np.zeros(legs)
        np.maximum.at(best, leg[uses], lots[uses])
        others = np.bincount(leg[0][uses[0]], minlength=legs)[leg] - (uses[0] & (leg == leg[0]))
        return np.asarray((~uses | ((others == 0) & (best[leg] == lots))).all(axis=0))

    def _sweep(self, warmth: float) -> None:
        # Stops are sorted by window, so dealing them out in runs keeps a batch's stops apart in time.
        count = len(self.stops)
        runs = -(-count // BATCHES)
        batch_of = self.rng.permuted(np.tile(np.arange(BATCHES), (runs, 1)), axis=1).ravel()[:count]
        # Two linked stops must not move at once, each relying on where the other was.
        first, second = self.stops.limits.order.T
        for shift in range(1, BATCHES):
            clash = batch_of[first] == batch_of[second]
            batch_of[first[clash]] = (batch_of[first[clash]] + shift) % BATCHES
        for number in range(BATCHES):
            if len(batch := np.flatnonzero(batch_of == number)):
                self._move(batch, warmth)

    def _seed(self) -> None:
        """Make the surest stops first, few at a time, so that there are legs to keep the others apart."""
        stops = self.stops
        surest = np.argsort(
            -self.odds * self.rng.uniform(0.5, 1, len(stops)) / np.sqrt(stops.end - stops.start)
        )
        done = 0
        while done < len(stops):
            size = 1 + done // 2
            batch = np.sort(surest[done : done + size])
            # Each route passes over some, so that the first of two equal rivals does not win in all of them.
            tried = self.rng.random((len(self.time), len(batch))) < _SEEDED
            tried |= self.odds[batch] > constants.WARM_ODDS
            self._move(batch, constants.WARM_ODDS * tried[..., None])
            done += size

    def _positions(self) -> Floats:
        """Shape (chains, times, 3), in km: where each chain has the person at times all through the span."""
        times = (np.arange(_TIMES_COMPARED) + 0.5) * self.span_days / _TIMES_COMPARED
        return self._legs(self.made).positions(np.tile(times, (len(self.time), 1))) * EARTH_RADIUS_KM

    def warm_up(self, fit: bool = True) -> None:
        """Begin every chain. With `fit`, the motion takes the pace of their legs."""
        self._seed()
        for sweep in range(constants.WARM_SWEEPS):
            report(tr("Solving"), 0)
            self._sweep(constants.WARM_ODDS ** (1 - sweep / constants.WARM_SWEEPS))
            if fit and sweep in (1, constants.WARM_SWEEPS - 1):
                legs = self._legs(self.made)
                self.motion = self.motion.fitted(*legs.lengths(legs.real()))

    def run(self) -> Draws:
        """Sweep until the chains agree over the later half of their sweeps, or until that is given up.

        The result has up to ROUND_SWEEPS draws of each chain from that half.
        """
        most = min(constants.MOST_SWEEPS, constants.MOST_MOVES // self.time.size)
        draws: list[tuple[Floats, Ints, Flags]] = []
        states = []
        while True:
            for _ in range(constants.ROUND_SWEEPS):
                report(tr("Solving"), len(draws), max(most, len(draws) + 1))
                self._sweep(1)
                draws.append((self.time.copy(), self.site.copy(), self.made.copy()))
                states.append(self._positions())
            half = max(len(draws) // 2, constants.ROUND_SWEEPS)
            error = sampling_error(np.array(states[-half:]))
            if len(draws) >= most or (error < constants.AGREED * self.motion.near and len(draws) > half):
                kept = draws[::-1][: half : half // constants.ROUND_SWEEPS][: constants.ROUND_SWEEPS]
                return Draws(*(np.concatenate(arrays) for arrays in zip(*kept, strict=True)))
