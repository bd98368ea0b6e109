"""What a source offers when it cannot name one article: search results, and disambiguation."""

from dataclasses import dataclass

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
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
        named = ", ".join(choice.source for choice in choices[:_CHOICES_NAMED])
        more = (
            tr(" and {count} more", count=len(choices) - _CHOICES_NAMED)
            if len(choices) > _CHOICES_NAMED
            else ""
        )
        super().__init__(
            tr(
                "{title} is ambiguous (a disambiguation); choose one of: {named}{more}",
                title=title,
                named=named,
                more=more,
            )
        )
        self.title = one_line(title)
        self.choices = choices
