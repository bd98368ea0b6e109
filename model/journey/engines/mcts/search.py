"""Monte Carlo tree search, as in §3.4 of Murakami and Tsuruoka.

One playout depends on the last through the tree, so the loop cannot become array operations without
changing the method. It is kept to list look-ups and one integer's bits, with its dice thrown in bulk.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import networkx as nx
import numpy as np

CP = 0.2
_DICE_AT_ONCE = 100_000


@dataclass(frozen=True)
class Walk:
    """Table 1's moves. A state is a place and the place before it, and state 0 is the start."""

    place: list[int]
    moves: list[list[int]]
    """The states that can follow each state."""
    slots: list[list[int]]
    """The same, each as often as its weight: 2 to stay, 2 to go on, and 1 to go back."""

    @classmethod
    def on(cls, graph: "nx.Graph[int]", start: int) -> "Walk":
        states = [(start, -1), *((here, last) for here in sorted(graph) for last in sorted(graph[here]))]
        number = {state: index for index, state in enumerate(states)}
        moves = [
            [number[here, last], *(number[to, here] for to in sorted(graph[here]))] for here, last in states
        ]
        slots = [
            [move for move in options for _ in range(1 if states[move][0] == last else 2)]
            for options, (_, last) in zip(moves, states, strict=True)
        ]
        return cls([here for here, _ in states], moves, slots)

    def playout(self, state: int, dice: Sequence[int]) -> list[int]:
        """The states that follow `state`, one for each die."""
        return [state := self.slots[state][die % len(self.slots[state])] for die in dice]


class _Node:
    __slots__ = ("bonus", "children", "count", "hits", "mean", "state", "total", "untried")

    def __init__(self, state: int, hits: int) -> None:
        self.state, self.hits = state, hits
        self.count, self.total, self.mean, self.bonus = 0, 0.0, 0.0, 0.0
        self.children: list[_Node] = []
        self.untried: list[int] | None = None


def _dice(rng: np.random.Generator, playouts: int, steps: int) -> Iterator[list[int]]:
    rows = max(_DICE_AT_ONCE // steps, 1)
    for done in range(0, playouts, rows):
        yield from rng.integers(2**30, size=(min(rows, playouts - done), steps)).tolist()


def search(
    walk: Walk, hits: Sequence[Sequence[int]], constraints: int, playouts: int, rng: np.random.Generator
) -> list[int]:
    """The best episode that `playouts` playouts find, as a place for each step.

    `hits[step][place]` has a bit for each constraint that being there then satisfies.
    """
    steps, slots, place = len(hits), walk.slots, walk.place
    root = _Node(0, hits[0][place[0]])
    best, best_states = -1.0, [0]
    for dice in _dice(rng, playouts, steps):
        node, path = root, [root]
        while len(path) < steps:
            if node.untried is None:
                node.untried = list(walk.moves[node.state])
            if node.untried:
                # An untried move has an infinite UCB.
                state = node.untried.pop(dice[0] % len(node.untried))
                path.append(_Node(state, node.hits | hits[len(path)][place[state]]))
                node.children.append(path[-1])
                break
            explore, top = 2 * CP * math.sqrt(2 * math.log(node.count)), -1.0
            for child in node.children:
                if (ucb := child.mean + explore * child.bonus) > top:
                    top, node = ucb, child
            path.append(node)

        state, satisfied, depth = path[-1].state, path[-1].hits, len(path)
        for row, die in zip(hits[depth:], dice[depth:], strict=True):
            options = slots[state]
            state = options[die % len(options)]
            satisfied |= row[place[state]]
        reward = satisfied.bit_count() / constraints
        if reward > best:
            best = reward
            best_states = [node.state for node in path] + walk.playout(path[-1].state, dice[depth:])
        for node in path:
            node.count += 1
            node.total += reward
            node.mean, node.bonus = node.total / node.count, node.count**-0.5
    return [place[state] for state in best_states]
