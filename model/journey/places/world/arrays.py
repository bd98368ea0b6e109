"""Named arrays in one file, which is mapped and not read, so that a run pays only for what it looks at."""

import json
import mmap
import os
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

_ALIGNMENT = 8


def save(path: Path, arrays: Iterable[tuple[str, NDArray[Any]]]) -> None:
    """Neighbours of one name are joined. The contents come last, so a file cut short cannot be opened."""
    contents: dict[str, tuple[str, int, int]] = {}
    with path.open("wb") as file:
        for name, array in arrays:
            if name not in contents:
                file.write(bytes(-file.tell() % _ALIGNMENT))
            kind, length, start = contents.get(name, (array.dtype.str, 0, file.tell()))
            contents[name] = (kind, length + len(array), start)
            file.write(np.ascontiguousarray(array).data)
        file.write(f"\n{json.dumps(contents)}".encode())


class Arrays(dict[str, NDArray[Any]]):
    def __init__(self, path: Path) -> None:
        """Raises ValueError if the file is damaged."""
        self._file = os.open(path, os.O_RDONLY)
        weakref.finalize(self, os.close, self._file)
        data = mmap.mmap(self._file, 0, access=mmap.ACCESS_READ)
        self._contents = json.loads(data[data.rfind(b"\n") :])
        if not isinstance(self._contents, dict):
            raise ValueError(path)
        super().__init__({name: np.frombuffer(data, *where) for name, where in self._contents.items()})

    def text(self, name: str, start: int, length: int) -> bytes:
        """Some of an array of bytes. Through the map, each would bring many pages around it into memory."""
        return os.pread(self._file, length, self._contents[name][2] + start)


def line_ends(lines: bytes | bytearray) -> NDArray[np.intp]:
    return np.flatnonzero(np.frombuffer(lines, np.uint8) == ord("\n"))


def as_lines(texts: Iterable[str]) -> bytes:
    return "\n".join((*texts, "")).encode()
