"""Real wikitext, family trees and damaged bytes."""

import json
import random
import re
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from michiyomi.model import notices, sources
from michiyomi.model.disk.decoding import _encoding, decode
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import check, read_journey
from michiyomi.model.journey.settings import load_journey
from tests.benchmarks.costs import michiyomi
from tests.benchmarks.figure import Figure, estimate

LABELS = Path(__file__).with_name("labels") / "tree-flags.json"
PLANTED = 100
_BIRTH_YEAR = re.compile(r"(?<=1 BIRT\n)2 DATE .*?(\d{4})$", re.MULTILINE)


def tree_flags(path):
    return check(*read_journey(load_journey([str(path)]))).flags


def flag_key(flag):
    return f"{flag.rule} {flag.sentence.short_citation} {flag.against[0].line if flag.against else ''}"


def planted_flags(tree, folder):
    """Mistype the century of some years of birth. Gives their lines, and the flags of the changed tree."""
    text, chance = tree.read_text(), random.Random(1)
    lines = set()
    for date in chance.sample(list(_BIRTH_YEAR.finditer(text)), PLANTED):
        text = f"{text[: date.start(1)]}{int(date[1]) + chance.choice((-100, 100)):04}{text[date.end(1) :]}"
        lines.add(text.count("\n", 0, date.start()) + 1)
    (path := Path(folder, "planted.ged")).write_text(text)
    return lines, tree_flags(path)


def _trees(folder):
    royal = folder / "royal92.ged"
    yield Figure("check royal92.ged (3,010 people), CPU seconds", michiyomi("check", royal).cpu_seconds)
    labels = json.loads(LABELS.read_text())
    flags = [flag for path in sorted(folder.glob("*.ged")) for flag in tree_flags(path)]
    judged = [labels[key] for flag in flags if (key := flag_key(flag)) in labels]
    yield estimate(f"flags of four trees that are real errors ({len(judged)} of {len(flags)} judged)", judged)
    with TemporaryDirectory() as scratch:
        lines, flags = planted_flags(royal, scratch)
    named = {sentence.line for flag in flags for sentence in (flag.sentence, *flag.against)}
    yield estimate("births moved by a century that a flag names", [line in named for line in sorted(lines)])


def _wikitext(folder):
    right, size, seconds = [], 0, 0.0
    for path in sorted(folder.glob("*.wiki")):
        started = time.process_time()
        [document] = sources.load(str(path))
        seconds, size = seconds + time.process_time() - started, size + path.stat().st_size
        lines = path.read_text().split("\n")
        openings = ((re.search(r"[A-Za-z]{4,}|[一-龥]{2}", s.text), s.line) for s in document.prose.sentences)
        right += [word[0] in lines[line - 1] for word, line in openings if word]
    yield estimate(f"wikitext: sentences whose first word is on their line ({len(right):,})", right)
    yield Figure("wikitext: megabytes read in a CPU second", size / 1e6 / seconds)


def _by_chardet(data, file):
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise MichiyomiError("refused", file) from error


def _stray_bytes(data, decode, name):
    chance, garbled = random.Random(0), []
    for path in (data / "lives/en-train.jsonl", data / "jawiki/articles.jsonl"):
        for document in sources.load(str(path))[:100]:
            text, at = document.original[:2000], chance.randrange(len(document.original[:2000]))
            damaged = text[:at].encode() + bytes([chance.randrange(0x80, 0x100)]) + text[at:].encode()
            garbled.append(False)
            with suppress(MichiyomiError):
                read = decode(damaged, path)
                garbled[-1] = read[:at] + read[at + 1 :] != text
    yield estimate(f"UTF-8 texts with one stray byte garbled in silence, {name}", garbled)


def figures(data):
    with notices.listening(lambda _: None):
        yield from _wikitext(data / "formats/wikitext")
        yield from _stray_bytes(data, decode, "ours")
        yield from _stray_bytes(data, _by_chardet, "chardet alone")
        yield from _trees(data / "formats/gedcom")
