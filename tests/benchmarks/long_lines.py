"""A 1 MB line of one awkward mark, against a line a tenth as long: linear time gives 10."""

import time
from collections.abc import Iterable
from pathlib import Path

from michiyomi.model.sources.formats import html, markdown, plain
from michiyomi.model.text import Provenance
from tests.benchmarks.figure import Figure

MEGABYTE = 1_000_000
MARKS = {
    plain: ("猫。", "「", "（猫。）", " ", "a. ", '"a ', "。[1]", "\x1b]", "ｶﾞ", "猫《ね》", "｜", "［＃"),
    markdown: ("*a", "[a](", "`", "> "),
    html: ("<b>a</b>", "<p>a", "<", "<ruby>猫<rt>ね</rt></ruby>"),
}
SHORTEST_SECONDS = 0.005


def _seconds(module, mark, size):
    text = f"a{mark * (size // len(mark.encode()))}a"
    start = time.process_time()
    document = module.parse(text, "", Provenance())
    len(document.sentences)
    return max(time.process_time() - start, SHORTEST_SECONDS)


def figures(data: Path) -> Iterable[Figure]:
    for module, marks in MARKS.items():
        times = {m: (_seconds(module, m, MEGABYTE // 10), _seconds(module, m, MEGABYTE)) for m in marks}
        worst = max(times, key=lambda mark: times[mark][1] / times[mark][0])
        short, long = times[worst]
        name = module.__name__.rpartition(".")[2]
        yield Figure(f"{name}: the worst growth", long / short, beside=f"{worst!r}, {long:.2f} s")
