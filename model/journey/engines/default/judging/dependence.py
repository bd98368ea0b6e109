"""Which constraints are not independent of one another, so that an error cannot support itself."""

from collections import defaultdict
from collections.abc import Sequence

from michiyomi.model.journey.constraint import Constraint, Link
from michiyomi.model.journey.proofs.links import joined


class Dependence:
    def __init__(self, constraints: Sequence[Constraint], links: Sequence[Link]) -> None:
        by_id = {constraint.id: constraint for constraint in constraints}
        self._sharing: dict[str, set[str]] = defaultdict(set)
        for constraint in constraints:
            for key in self._keys(constraint):
                self._sharing[key].add(constraint.id)

        # A run of undated stops takes its window from the dated ones at its two ends.
        inferred = {constraint.id for constraint in constraints if constraint.inferred}
        order = [(link.first, link.second) for link in links if link.kind == "before"]
        runs = joined(
            [(member, member) for member in inferred] + [pair for pair in order if inferred.issuperset(pair)]
        )
        run_of = {member: run for run in runs for member in run}
        for pair in order:
            for dated, undated in (pair, pair[::-1]):
                if undated in inferred and dated in by_id and dated not in inferred:
                    self._sharing[by_id[dated].dated_by or dated].update(run_of[undated])

    @staticmethod
    def _keys(constraint: Constraint) -> list[str]:
        keys = [constraint.id, constraint.dated_by or constraint.id]
        return [*keys, constraint.sentence.text] if constraint.sentence else keys

    def of(self, constraint: Constraint) -> set[str]:
        """The ids of all that shares its sentence, a copy of its sentence, or its date's source."""
        return set().union(*(self._sharing[key] for key in self._keys(constraint)))
