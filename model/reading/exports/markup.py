"""Text as HTML that is also well-formed XML, with real ruby."""

import re
from collections.abc import Iterable
from html import escape

from michiyomi.model.reading.simplify.result import Furigana

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def text(plain: str) -> str:
    return escape(_NOT_XML.sub("", plain))


def with_ruby(plain: str, furigana: Iterable[Furigana], start: int = 0, end: int | None = None) -> str:
    """`plain[start:end]`, with the readings that lie wholly inside it."""
    pieces, end = list[str](), len(plain) if end is None else end
    for each in sorted(furigana, key=lambda each: each.start):
        if start <= each.start and each.end <= end:
            base, kana = text(plain[each.start : each.end]), text(each.kana) + "?" * each.guessed
            pieces += (
                text(plain[start : each.start]),
                f"<ruby>{base}<rp>(</rp><rt>{kana}</rt><rp>)</rp></ruby>",
            )
            start = each.end
    return "".join((*pieces, text(plain[start:end])))
