"""The flags as a section of wikitext, to paste on an article's talk page."""

import re

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.flag import MOST_QUOTED, Flag, worst_first
from michiyomi.model.messages import tr
from michiyomi.model.text import one_line

_MARKUP = re.compile(r"[&<>\[\]{}|~=_]|'(?=')|:(?=//)")


def _plain(text: str) -> str:
    """
    >>> _plain("[[A]] ~~~~")
    '&#91;&#91;A&#93;&#93; &#126;&#126;&#126;&#126;'
    """
    return _MARKUP.sub(lambda match: f"&#{ord(match[0])};", one_line(text))


def _item(flag: Flag) -> list[str]:
    reason = flag.reason
    # Our file names and lines mean nothing to an article's readers.
    for sentence in (*flag.against, *filter(None, [flag.sentence])):
        reason = reason.replace(f" ({sentence.short_citation})", "")
    lines = [f"# '''{tr(flag.severity).capitalize()}.''' {_plain(reason)}"]
    if flag.sentence:
        lines.append(f"#: “{_plain(flag.sentence.text)}”")
    lines += (tr("#: It cites: {plain}", plain=_plain(each)) for each in flag.references[:MOST_QUOTED])
    return lines + [
        tr("#: Against it: “{plain}”", plain=_plain(each.text)) for each in flag.against[:MOST_QUOTED]
    ]


def talk_page(findings: Findings) -> str:
    lines = [tr("== Dates to check: {plain} ==", plain=_plain(findings.journey.everyone)), ""]
    told = set()
    for flag in worst_first(findings.flags):
        # The two sides of a clash are one item.
        if not (flag.even and flag.against and (flag.rule, flag.against[0], flag.sentence) in told):
            lines += _item(flag)
            told |= {(flag.rule, flag.sentence, each) for each in flag.against}
    if not findings.flags:
        lines.append(tr("Nothing is flagged."))
    if findings.notes:
        lines += ["", tr("Weaker points:"), *(line for note in findings.notes for line in _item(note))]
    checked = tr(
        "michiyomi compared the text with itself, and not with its sources. It checked {coverage}.",
        coverage=findings.coverage,
    )
    return "\n".join([*lines, "", f"<small>{checked}</small> ~~~~", ""])
