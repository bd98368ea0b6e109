"""Bytes into text."""

import io
import os
import re
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from michiyomi.model.errors import MichiyomiError, os_cause
from michiyomi.model.messages import tr

MEGABYTE = 1 << 20
LARGEST_FILE = 256 * MEGABYTE
STDIN = "standard input"
# Given every encoding, chardet takes a few Japanese names in a table for Chinese or Korean.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "cp1252"),
)
_WIDE = ("utf-16", "utf-32")
_ASCII = re.compile(rb"[\0-\x7f]{20,}")
_MENDED_BYTES = 300
_BLOCK_BYTES = MEGABYTE // 2


def _too_large() -> str:
    return tr("is larger than the limit of {most} MB; split it", most=LARGEST_FILE // MEGABYTE)


def _encoding(data: bytes) -> str:
    # Most files are UTF-8, and chardet takes 70 ms to load. NUL and ESC are signs of UTF-16 and ISO-2022.
    if b"\0" not in data and b"\x1b" not in data:
        with suppress(UnicodeDecodeError):
            data.decode()
            return "utf-8-sig"
    import chardet

    found = chardet.detect(data, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS, compat_names=False)
    # chardet names no encoding for a short text with escape sequences in it.
    return found["encoding"] or "utf-8"


def _is_mojibake(data: bytes, encoding: str) -> bool:
    """Whether `data` is UTF-8 with a stray byte in it, which chardet takes for an older `encoding`."""
    if encoding.startswith(("utf", "iso2022")):
        return False
    sample = data if encoding == "cp1252" else _ASCII.sub(b" ", data[:MEGABYTE])[:_MENDED_BYTES]
    as_utf8 = sample.decode(errors="ignore")
    # ftfy is slow to load, and a text with no UTF-8 of the rival script in it needs no second opinion.
    if as_utf8.isascii() or (encoding != "cp1252" and sum(each >= "\u3000" for each in as_utf8) < 2):
        return False
    from ftfy import fix_encoding
    from ftfy.badness import is_bad

    western = sample.decode("sloppy-windows-1252")
    # Read as Western, real Shift_JIS looks bad too. But only UTF-8 can be mended.
    return is_bad(western) if encoding == "cp1252" else not is_bad(fix_encoding(western))


def decode(data: bytes, file: str | Path, encoding: str | None = None) -> str:
    """The text in `data`, with every line ending in a bare line feed. Give `encoding` if it is declared."""
    if not encoding:
        encoding = "utf-8" if _is_mojibake(data, guess := _encoding(data)) else guess
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        data, name = error.object, encoding.removesuffix("-sig").upper()
        line = None if encoding.startswith(_WIDE) else data.count(b"\n", 0, error.start) + 1
        cause = tr("is damaged, or is not text: byte {at:02X} is not {name}", at=data[error.start], name=name)
        raise MichiyomiError(tr("{cause}; save the file as UTF-8 text", cause=cause), file, line) from error
    if "\0" in text:
        raise MichiyomiError(tr("is a binary file, not text"), file)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def drain(stream: IO[bytes], file: str | Path) -> bytes:
    data = bytearray()
    while block := stream.read(MEGABYTE):
        data += block
        if len(data) > LARGEST_FILE:
            raise MichiyomiError(_too_large(), file)
    return bytes(data)


def decoded_lines(stream: io.BufferedReader, file: str | Path) -> Iterator[str]:
    """The lines of a stream of any length, read as they are asked for."""
    block = stream.read(_BLOCK_BYTES)
    if stream.peek(1) and b"\0" in block and (encoding := _encoding(block[:4096])).startswith(_WIDE):
        # In these a line feed is no single byte, so they cannot be cut before they are decoded.
        yield from io.StringIO(decode(block + drain(stream, file), file, encoding))
        return
    done = 0
    while block:
        block += stream.readline(LARGEST_FILE)
        if len(block) > LARGEST_FILE:
            raise MichiyomiError(tr("a line {too_large}", too_large=_too_large()), file)
        try:
            yield from io.StringIO(decode(block, file))
        except MichiyomiError as error:
            raise MichiyomiError(error.cause, file, error.line and error.line + done) from error
        done += block.count(b"\n")
        block = stream.read(_BLOCK_BYTES)


@contextmanager
def opened(path: Path, limited: bool = True) -> Iterator[io.BufferedReader]:
    """A file, or a pipe such as the shell's ``<(...)``."""
    try:
        status = path.stat()
    except OSError as error:
        raise MichiyomiError(os_cause(error), path) from error
    except ValueError as error:
        raise MichiyomiError(tr("is not a possible file name"), path) from error
    if stat.S_ISDIR(status.st_mode):
        raise MichiyomiError(tr("is a folder, not a file"), path)
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISFIFO(status.st_mode)):
        raise MichiyomiError(tr("is a device or a socket, not a file"), path)
    if limited and status.st_size > LARGEST_FILE:
        raise MichiyomiError(_too_large(), path)
    try:
        # Opened in the usual way, a pipe that nobody writes to would wait for ever.
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as stream:
            os.set_blocking(stream.fileno(), True)
            yield stream
    except OSError as error:
        raise MichiyomiError(os_cause(error), path) from error


def read_text(path: Path) -> str:
    with opened(path) as stream:
        return decode(drain(stream, path), path)


def stdin_bytes() -> IO[bytes]:
    if sys.stdin is None:
        raise MichiyomiError(tr("is closed"), STDIN)
    return sys.stdin.buffer


def read_stdin() -> str:
    return decode(drain(stdin_bytes(), STDIN), STDIN)
