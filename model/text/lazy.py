"""Regular expressions that are compiled when they are first used."""

import re
from typing import Any, cast


class _Lazy:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        found = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return found


def lazy_regex(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """For a pattern that many runs never use. One range of kanji takes 2 ms to compile, at every start.

    Call its methods: it cannot be passed to the functions of `re`.
    """
    return cast("re.Pattern[str]", _Lazy(pattern, flags))
