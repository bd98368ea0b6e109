"""Subtitles (SRT, WebVTT, ASS and SSA) as dialogue: a line for each thing said."""

import re
from collections.abc import Iterator
from html import unescape

import pysubs2

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.sources.formats.draft import Draft
from michiyomi.model.text import Document, Provenance
from michiyomi.model.text.normalise import has_japanese_character

_RUBY = re.compile(r"<ruby>([^<>]{1,60})<rt>([^<>]{1,80})(?:</rt>)?</ruby>")
_TAG = re.compile(r"</?(?:[biusc]|font|lang|ruby|v)(?:[ .][^<>]{0,200})?>|<[\d:.]{5,15}>", re.IGNORECASE)
_VOICE = re.compile(r"<v(?:\.[^ <>]{0,50})? ([^<>]{1,50})>")
_NEW_SPEAKER = re.compile(r"[-–‐－（(]|[A-Z][A-Z ]+:")
_GOES_ON = ("→", "➡", "―", ",", "、")
# pysubs2 takes all that lies between two timings for words, a cue's name and comments too.
_NOT_SAID = re.compile(r"(?<=\n\n)(?:(?:NOTE|STYLE|REGION)\b.*(?:\n.+)*|.+(?=\n.*-->))")
_LOOKED_AHEAD = 20_000


def _cues(text: str, file: str) -> Iterator[tuple[int, str, str]]:
    """The line, the speaker and the words of each cue, in the order that they are shown."""
    if text.lstrip().startswith("WEBVTT"):
        text = _NOT_SAID.sub(lambda found: "\n" * found[0].count("\n"), text)
    try:
        events = pysubs2.SSAFile.from_string(text, keep_html_tags=True).events
    except (pysubs2.Pysubs2Error, ValueError, LookupError) as error:
        raise MichiyomiError(tr("is damaged: it has no timed lines of SRT, WebVTT or ASS"), file) from error
    found, position, line = [], 0, 1
    for event in events:
        at = text.find(event.text.partition("\\N")[0], position, position + _LOOKED_AHEAD)
        if at >= 0:
            line += text.count("\n", position, at + 1)
            position = at + 1
        if event.is_text:
            found.append((event.start, line, event.name, event.plaintext))
    return (cue[1:] for cue in sorted(found))


def _write(draft: Draft, words: str) -> None:
    for index, piece in enumerate(pieces := _RUBY.split(words)):
        if index % 3 == 0:
            draft.write(unescape(_TAG.sub("", piece)))
        elif index % 3 == 1:
            draft.write_ruby(piece, pieces[index + 1])


def parse(text: str, title: str, provenance: Provenance) -> Document:
    draft = Draft()
    shown: list[str] = []
    for draft.number, speaker, words in _cues(text, provenance.file) if text.strip() else ():
        rows = [row.strip() for row in _VOICE.sub(r"\n(\1) ", words).split("\n") if row.strip()]
        # Rolling captions repeat the row before, and layered ones repeat it all.
        repeated = shown if len(rows) > 1 or speaker else ()
        fresh = [row for row in rows if _TAG.sub("", row) not in repeated]
        shown = [_TAG.sub("", row) for row in rows]
        for index, row in enumerate(fresh):
            plain, before = _TAG.sub("", row), draft.line_so_far
            goes_on = index or before.endswith(_GOES_ON) or (plain[:1].islower() and before[-1:].isalpha())
            if not goes_on or _NEW_SPEAKER.match(plain) or (speaker and not index):
                draft.end_line()
                draft.write(f"({speaker}) " if speaker and not index else "")
            else:
                # Japanese subtitles have no punctuation, so only the break may part two sentences.
                draft.write("\u3000" if has_japanese_character(before[-1:]) else " ")
            _write(draft, row)
    return draft.document(title, provenance, genre="dialogue")
