"""Open a sentence in the user's own editor."""

import os
import shlex
import subprocess
from pathlib import Path

from michiyomi.assets import ASSETS
from michiyomi.model.errors import MichiyomiError, os_cause
from michiyomi.model.messages import later, tr
from michiyomi.model.sources import split_part
from michiyomi.model.text import Document, Sentence

_NOT_TEXT = (".docx", ".epub", ".pdf", ".zim", ".gz", ".bz2")
# Nearly every editor takes +LINE. These take FILE:LINE, after the options given here.
_BY_COLON = {
    "code": ["--wait", "--goto"],
    "codium": ["--wait", "--goto"],
    "subl": ["--wait"],
    "hx": [],
    "zed": ["--wait"],
}


def editor_command(document: Document, sentence: Sentence) -> list[str]:
    path, part = split_part(document.provenance.source) if document.provenance.source else (Path(), "")
    if not os.path.isfile(path) or path.resolve().is_relative_to(ASSETS.resolve()):
        raise MichiyomiError(tr("this text is not a file of yours, so it cannot be edited here"))
    if part or path.suffix.lower() in _NOT_TEXT:
        raise MichiyomiError(tr("a text editor cannot open this file at a sentence"), path)
    try:
        editor = shlex.split(os.environ.get("VISUAL") or os.environ.get("EDITOR") or "") or ["vi"]
    except ValueError as error:
        raise MichiyomiError(tr("$EDITOR is no command: {error}", error=error)) from error
    if (options := _BY_COLON.get(Path(editor[0]).name)) is not None:
        return [*editor, *options, f"{path.absolute()}:{sentence.line}"]
    return [*editor, f"+{sentence.line}", str(path.absolute())]


def run_editor(command: list[str]) -> MichiyomiError | None:
    """An error is returned and not raised, since the screen must be taken back first."""
    try:
        subprocess.run(command, check=False)
    except OSError as error:
        message = later("could not run {command}: {cause}. $EDITOR names your editor")
        return MichiyomiError(tr(message, command=command[0], cause=os_cause(error)))
    return None
