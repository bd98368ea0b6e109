"""Bytes into text."""

import os
import stat
import sys
from pathlib import Path
from typing import BinaryIO

from michiyomi.model.errors import MichiyomiError

MEGABYTE = 1 << 20
LARGEST_FILE = 256 * MEGABYTE
STDIN = "standard input"
# Given every encoding, chardet takes a few Japanese names in a table for Chinese or Korean.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp932", "euc_jis_2004", "iso2022_jp_2", "cp1252"),
)
_TOO_LARGE = f"is larger than the limit of {LARGEST_FILE // MEGABYTE} MB; split it"


def decode(data: bytes, file: str | Path) -> str:
    """The text in `data`, with every line ending in a bare line feed."""
    import chardet

    found = chardet.detect(data, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS, compat_names=False)
    try:
        # chardet names no encoding for a short text with escape sequences in it.
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1 if found["encoding"] == "utf-8" else None
        raise MichiyomiError("is damaged, or is not text; save it as UTF-8 text", file, line) from error
    if "\0" in text:
        raise MichiyomiError("is a binary file, not text", file)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _drain(stream: BinaryIO, file: str | Path) -> str:
    data = bytearray()
    while block := stream.read(MEGABYTE):
        data += block
        if len(data) > LARGEST_FILE:
            raise MichiyomiError(_TOO_LARGE, file)
    return decode(bytes(data), file)


def read_text(path: Path) -> str:
    """The text of a file, or of a pipe such as the shell's ``<(...)``."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise MichiyomiError("is a folder, not a file", path)
        if not (stat.S_ISREG(status.st_mode) or stat.S_ISFIFO(status.st_mode)):
            raise MichiyomiError("is a device or a socket, not a file", path)
        if status.st_size > LARGEST_FILE:
            raise MichiyomiError(_TOO_LARGE, path)
        # Opened in the usual way, a pipe that nobody writes to would wait for ever.
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as stream:
            os.set_blocking(stream.fileno(), True)
            return _drain(stream, path)
    except OSError as error:
        raise MichiyomiError(error.strerror or "cannot be read", path) from error
    except ValueError as error:
        raise MichiyomiError("is not a possible file name", path) from error


def read_stdin() -> str:
    if sys.stdin is None:
        raise MichiyomiError("is closed", STDIN)
    return _drain(sys.stdin.buffer, STDIN)
