"""The language of the interface: config.toml's, or else the locale's."""

import os

from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import LANGUAGES, speak, tr


def choose_language() -> None:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    # First the locale's, so that a fault in config.toml is told in it.
    speak("ja" if locale.split(".")[0].split("_")[0] == "ja" else "en")
    if config_path().is_file():
        from michiyomi.model.config import option

        if (language := option("terminal", "language", "auto")) in LANGUAGES:
            speak(language)
        elif language != "auto":
            raise MichiyomiError(tr('[terminal] language must be "auto", "en" or "ja"'), config_path())
