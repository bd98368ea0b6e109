"""Search as you type, over all that can be opened. The network is used only after ``wiki:``."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from michiyomi.model import sources
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.sources.files import FORMATS, PACKED
from michiyomi.model.sources.samples import list_samples
from michiyomi.model.store.library import Library
from michiyomi.model.store.recent import recall
from michiyomi.model.text import Document, WikiLink, one_line

WIKIPEDIA = "wiki:"
_ARCHIVE = ".zim:"
_SETTINGS = ".toml"
_LIKE_A_PATH = re.compile(r"^[~.]|[/\\]|\.[A-Za-z]\w{1,7}$")
_MOST_RECENT = 5
_MOST_SAVED = 30
_MOST_FILES = 200


@dataclass(frozen=True)
class Offer:
    title: str
    source: str
    where: str
    """Such as "library" or "file"."""
    description: str = ""
    completes: bool = False
    """Whether `source` is only the start of one, to be typed on from: a folder, an archive or a search."""


@dataclass(frozen=True)
class Opened:
    source: str
    documents: tuple[Document, ...]
    """Empty for a journey, whose own settings say what to read."""


def is_journey(source: str) -> bool:
    samples = (sample.source for sample in list_samples() if sample.is_journey)
    return source.lower().endswith(_SETTINGS) or source.lower() in samples


def refuse_keyboard(source: str) -> None:
    if source == "-":
        raise MichiyomiError(tr("standard input is the keyboard here; pipe the text to `michiyomi open -`"))


def open_source(source: str, user: str | None) -> Opened:
    """A saved copy comes first, since it outlives its file and needs no network."""
    refuse_keyboard(source)
    if is_journey(source):
        return Opened(source, ())
    if not os.path.exists(source):
        # A damaged library is reported where it is listed. It need not stop other things from opening.
        with suppress(MichiyomiError):
            library = Library(user)
            if entry := library.find(source):
                return Opened(source, (library.open(entry),))
    return Opened(source, tuple(sources.load(source, user=user)))


def _matches(text: str, *names: str) -> bool:
    return all(word in " ".join(names).casefold() for word in text.casefold().split())


def _files(text: str) -> Iterator[Offer]:
    typed_folder, start = os.path.split(text)
    try:
        with os.scandir(os.path.expanduser(typed_folder) or ".") as listing:
            entries = [entry for entry in listing if start.casefold() in entry.name.casefold()]
    except (OSError, ValueError):
        return
    entries.sort(key=lambda entry: (not entry.name.startswith(start), entry.name))
    for entry in entries:
        path, suffix = os.path.join(typed_folder, entry.name), Path(entry.name).suffix.lower()
        if entry.name.startswith(".") and not start.startswith("."):
            continue
        if os.path.isdir(entry.path):
            yield Offer(f"{entry.name}/", f"{path}/", later("folder"), completes=True)
        elif f"{suffix}:" == _ARCHIVE:
            yield Offer(entry.name, f"{path}:", later("archive"), tr("search inside it"), completes=True)
        elif suffix in (*FORMATS, *PACKED, ".xml") or entry.name in (start, f"journey{_SETTINGS}"):
            yield Offer(entry.name, path, later("file"))
    if typed_folder and not start:
        yield Offer(tr("Everything in this folder"), text, later("folder"))


def _known(text: str, user: str | None) -> Iterator[Offer]:
    recent = [r for r in (*recall(user, "article"), *recall(user, "journey")) if _matches(text, r.title)]
    for each in recent[:_MOST_RECENT]:
        yield Offer(each.title, each.source, later("recent"), tr("journey") if each.kind == "journey" else "")
    for entry in Library(user).entries(text, limit=_MOST_SAVED if text else _MOST_RECENT):
        yield Offer(entry.title, entry.source, later("library"))


def _local(text: str, user: str | None) -> Iterator[Offer]:
    files = list(_files(text))
    # What is typed in full is what Enter opens.
    yield from (offer for offer in files if offer.source == text)
    with suppress(MichiyomiError):
        yield from _known(text, user)
    for sample in list_samples():
        if (text or not sample.level) and _matches(text, sample.title, sample.source):
            description = tr("journey") if sample.is_journey else sample.name
            yield Offer(sample.title, sample.source, later("sample"), description)
    if not text:
        yield Offer(tr("Search Wikipedia"), WIKIPEDIA, later("online"), completes=True)
        yield Offer(tr("A random Wikipedia article"), "random:", later("online"))
    yield from files[:_MOST_FILES]
    if sources.names_its_kind(text) or (text and not files):
        # This comes before the search, so that Enter never sends a mistyped file name to Wikipedia.
        yield as_typed(text)
    if text and not sources.names_its_kind(text) and not _LIKE_A_PATH.search(text):
        title = tr("Search Wikipedia for {text}", text=text)
        yield Offer(title, WIKIPEDIA + text, later("online"), completes=True)


def as_typed(text: str) -> Offer:
    return Offer(text, text, later("online") if sources.is_network(text) else later("source"), tr("as typed"))


def _searched(text: str) -> list[Offer] | None:
    """What the source that `text` names finds by itself; None if it names no such source."""
    if text.startswith(WIKIPEDIA):
        from michiyomi.model.sources import wikipedia

        where, words = later("Wikipedia"), text.removeprefix(WIKIPEDIA)
        choices = wikipedia.search(words)
    elif (at := text.lower().find(_ARCHIVE)) >= 0:
        from michiyomi.model.sources import zim

        path, words = text[: at + len(_ARCHIVE) - 1], text[at + len(_ARCHIVE) :]
        where, choices = later("archive"), zim.search(Path(os.path.expanduser(path)), words)
    else:
        return None
    found = [Offer(choice.title, choice.source, where, choice.description) for choice in choices]
    return found or ([as_typed(text)] if words.strip() else [])


def offers(text: str, user: str | None) -> list[Offer]:
    """Best first, each source once."""
    if (searched := _searched(text)) is not None:
        return searched
    found: dict[str, Offer] = {}
    for offer in _local(text, user):
        found.setdefault(offer.source, offer)
    return list(found.values())


def link_choices(document: Document, near: str) -> list[Offer]:
    """The document's links, each target once. Those in the text `near` come first, in its order."""
    links: dict[str, WikiLink] = {}
    for link in sorted(document.links, key=lambda link: near.find(link.text) % (len(near) + 1)):
        links.setdefault(link.target, link)
    return [Offer(one_line(link.text), link.target, later("link")) for link in links.values()]
