"""What a source offers when it cannot name one article: search results, and disambiguation."""

from dataclasses import dataclass

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.notices import some_of
from michiyomi.model.text import one_line

_CHOICES_NAMED = 12


@dataclass(frozen=True)
class Choice:
    title: str
    source: str
    """The SOURCE that opens it."""
    description: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", one_line(self.title))
        object.__setattr__(self, "description", one_line(self.description))


class NoSuchArticle(MichiyomiError):
    """The source works, and has nothing to read under this title."""


class Disambiguation(MichiyomiError):
    """The title stands for several articles."""

    def __init__(self, title: str, choices: tuple[Choice, ...]) -> None:
        named = some_of([choice.source for choice in choices], _CHOICES_NAMED)
        cause = tr("{title} is ambiguous (a disambiguation); choose one of: {some}", title=title, some=named)
        super().__init__(cause)
        self.title = one_line(title)
        self.choices = choices
