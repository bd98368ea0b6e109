"""An event that two of a person's own articles both tell, with two dates or two places."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import Life
from michiyomi.model.journey.rules.matching import matches, statements
from michiyomi.model.journey.rules.rule import Rule

_MOST_ARTICLES, _MOST_STATEMENTS = 4, 300


def find(life: Life) -> Iterator[Flag]:
    files = {each.sentence.file for each in life.dated if each.event.in_opening}
    if not 1 < len(files) <= _MOST_ARTICLES:
        return
    by_file = defaultdict(list)
    for each in statements(life):
        # The birth and the death have rules of their own.
        if each.told.sentence.file in files and each.kind not in ("birth", "death"):
            by_file[each.told.sentence.file].append(each)
    for own, other in permutations(by_file.values(), 2):
        for match in matches(own[:_MOST_STATEMENTS], other[:_MOST_STATEMENTS]):
            if match.outcome == "differs":
                told, rival = match.claim.told, match.sources[0].told
                fit = None if rival.window.overlaps(told.window) else rival.window
                reason = match.reason.rstrip(".。")
                yield life.flag(
                    "conflict", told, reason, rival, would_fit=fit, even=True, is_note=not match.is_sure
                )


RULE = Rule(
    "other-article",
    "two articles on the person tell one event with two dates or two places",
    "Anna Berg (1820–1890) was a painter. She married in Rome in 1850.\f"
    "Anna Berg (1820–1890) was a painter. She married in Naples in 1851.",
    find,
)
