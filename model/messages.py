"""What the program says, in the user's language. It speaks English until `speak` is called."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gettext import NullTranslations

LANGUAGES = ("en", "ja")

_catalogue: "NullTranslations | None" = None


def speak(language: str) -> None:
    global _catalogue
    _catalogue = None
    if language != "en":
        import gettext

        from michiyomi.assets import ASSETS

        _catalogue = gettext.translation("michiyomi", ASSETS / "locale", [language])


def is_translating() -> bool:
    return _catalogue is not None


def spoken() -> str:
    return LANGUAGES[is_translating()]


def _filled(text: str, values: dict[str, Any]) -> str:
    """A value whose `str` has to stay English, such as a date, may offer `translated`."""
    if _catalogue:
        values = {
            name: each.translated() if hasattr(each, "translated") else each for name, each in values.items()
        }
    return text.format_map(values)


def tr(message: str, /, **values: object) -> str:
    """
    >>> tr("{word} is marked known.", word="猫")
    '猫 is marked known.'
    """
    text = _catalogue.gettext(message) if _catalogue and message else message
    return _filled(text, values) if values else text


def tr_count(count: int, one: str, many: str, /, **values: object) -> str:
    """
    >>> tr_count(1200, "{n} card", "{n} cards")
    '1,200 cards'
    """
    text = _catalogue.ngettext(one, many, count) if _catalogue else one if count == 1 else many
    return _filled(text, {"n": f"{count:,}", **values})


def later(message: str) -> str:
    """Mark a message in a constant, which is made before the language is known. `tr` shows it."""
    return message
