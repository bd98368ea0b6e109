"""A Markdown report of the flags, with their quotations and those of their rivals."""

import re
from collections import Counter

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.flag import MOST_QUOTED, Flag, worst_first
from michiyomi.model.journey.verdict import MARKS
from michiyomi.model.messages import tr
from michiyomi.model.text import one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def _plain(text: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(str(text)))


def _flag(number: int, flag: Flag) -> list[str]:
    sentence = flag.sentence
    blocks = [
        f"## {tr('Note ') * flag.is_note}{number}. {tr(flag.severity).capitalize()}: {flag.rule}",
        f"{_plain(flag.person)}, {_plain(sentence.citation) if sentence else tr('given by the user')}.",
        *([f"> {_plain(sentence.text)}"] if sentence else []),
        _plain(flag.reason),
        *(tr("It cites: {plain}", plain=_plain(each)) for each in flag.references[:MOST_QUOTED]),
    ]
    against = [f"- {_plain(each.citation)}: “{_plain(each.text)}”" for each in flag.against[:MOST_QUOTED]]
    return [*blocks, tr("Against it:"), "\n".join(against)] if against else blocks


def markdown_report(findings: Findings) -> str:
    journey = findings.journey
    counts = Counter(verdict.status for verdict in findings.verdicts)
    rows = (f"| {tr(status)} | {counts[status]} |" for status in MARKS)
    texts, speed = len(journey.documents), journey.speed
    blocks = [
        f"# {_plain(journey.everyone)}, {journey.span.translated()}",
        tr("Texts read: {count}. Top speed: {speed:,g} km a day.", count=texts, speed=speed),
        tr("Checked {coverage}.", coverage=findings.coverage),
        "\n".join([tr("| verdict | constraints |"), "|---|---|", *rows]),
    ]
    if not findings.flags:
        blocks.append(tr("Nothing is flagged."))
    for flags in (worst_first(findings.flags), findings.notes):
        for number, flag in enumerate(flags, 1):
            blocks += _flag(number, flag)
    return "\n\n".join(blocks) + "\n"
