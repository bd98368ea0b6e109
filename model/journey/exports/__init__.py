"""Findings as files for other programs. The file's suffix picks the format."""

from pathlib import Path

from michiyomi.model.disk.exports import export_text
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.exports.geojson import geojson
from michiyomi.model.journey.exports.report import markdown_report
from michiyomi.model.journey.exports.spreadsheet import constraints_csv, route_csv
from michiyomi.model.journey.exports.talk_page import talk_page
from michiyomi.model.messages import tr

FORMATS = {
    ".csv": constraints_csv,
    ".geojson": geojson,
    ".json": geojson,
    ".md": markdown_report,
    ".wiki": talk_page,
}


def export(findings: Findings, path: Path, route: bool = False) -> None:
    """Write `path`. A CSV file holds the constraints or, with `route`, the likeliest route's steps."""
    if not (write := FORMATS.get(path.suffix.lower())):
        cause = tr("an export's name must end in one of {names}", names=", ".join(FORMATS))
        raise MichiyomiError(cause, path)
    journey = findings.journey
    inputs = [journey.settings.places, journey.settings.roads]
    inputs += (Path(document.provenance.source) for document in journey.documents)
    if path.resolve() in {file.resolve() for file in inputs if file and file.name == path.resolve().name}:
        raise MichiyomiError(tr("the journey is read from this file, so it was not overwritten"), path)
    is_among_texts = any(map(path.resolve().is_relative_to, journey.settings.texts))
    if is_among_texts and write in (markdown_report, talk_page):
        raise MichiyomiError(tr("a report among the texts would be read as one; put it elsewhere"), path)
    export_text(path, (route_csv if route and write is constraints_csv else write)(findings))
