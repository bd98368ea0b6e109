"""Zip archives and XML, read so that neither can grow without bound or reach outside its file."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from lxml import etree

from michiyomi.model.disk.decoding import LARGEST_FILE, MEGABYTE, drain
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr

SAFE_XML: dict[str, Any] = {"resolve_entities": False, "no_network": True, "load_dtd": False}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, KeyError, ValueError, etree.XMLSyntaxError)


def refuse_entities(element: etree._Element, file: str) -> None:
    """They are never expanded, so reading on would lose their text."""
    declarations: Any = element.getroottree().docinfo.internalDTD
    if declarations is not None and next(declarations.iterentities(), None) is not None:
        raise MichiyomiError(tr("declares XML entities, which are not read"), file)


class Archive:
    def __init__(self, contents: ZipFile, file: str) -> None:
        self._contents, self._file, self._unpacked = contents, file, 0
        self.names = set(contents.namelist())

    def read(self, name: str) -> bytes:
        member = self._contents.getinfo(name)
        if member.flag_bits & 1:
            raise MichiyomiError(tr("is encrypted; save a copy without the password"), self._file)
        # A book may list one part many times.
        self._unpacked += member.file_size
        _refuse_size(self._unpacked, self._file)
        with self._contents.open(member) as stream:
            return stream.read(member.file_size + 1)

    def xml(self, name: str) -> etree._Element:
        root = etree.fromstring(self.read(name), etree.XMLParser(remove_comments=True, **SAFE_XML))
        refuse_entities(root, self._file)
        return root


def _refuse_size(size: int, file: str) -> None:
    if size > LARGEST_FILE:
        most = LARGEST_FILE // MEGABYTE
        raise MichiyomiError(tr("unpacks to more than the limit of {most} MB", most=most), file)


@contextmanager
def unzipped(stream: IO[bytes], file: str, kind: str) -> Iterator[Archive]:
    """Whatever is wrong with the archive, or with the XML in it, becomes one line."""
    data = drain(stream, file)
    if data.startswith(_OLD_OFFICE):
        raise MichiyomiError(
            tr("is encrypted, or in Word's old format; save it as {kind} with no password", kind=kind), file
        )
    try:
        with ZipFile(BytesIO(data)) as contents:
            _refuse_size(sum(member.file_size for member in contents.infolist()), file)
            yield Archive(contents, file)
    except _DAMAGE as error:
        fault = error.args[0] if isinstance(error, KeyError) else str(error)[:100]
        raise MichiyomiError(tr("is a damaged {kind} file: {error}", kind=kind, error=fault), file) from error
