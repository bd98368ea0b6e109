"""GeoJSON (RFC 7946): a line for each person's likeliest route, and a point for each constraint."""

import json
import math
from itertools import groupby, pairwise

from michiyomi.model.journey.check import Findings
from michiyomi.model.journey.exports import records
from michiyomi.model.journey.exports.records import Record

Position = tuple[float, float]
"""Longitude first, as GeoJSON has it."""


def split_at_date_line(line: list[Position]) -> list[list[Position]]:
    """Cut `line` wherever its short way crosses 180 degrees, or a viewer draws it right round the globe.

    >>> split_at_date_line([(170, 0), (-170, 10)])
    [[(170, 0), (180.0, 5.0)], [(-180.0, 5.0), (-170, 10)]]
    """
    parts = [line[:1]]
    for (lon, lat), (next_lon, next_lat) in pairwise(line):
        if abs(next_lon - lon) > 180:
            edge = math.copysign(180, lon)
            share = (edge - lon) / ((next_lon + 2 * edge - lon) or 1)
            crossing = round(lat + share * (next_lat - lat), 4)
            parts[-1].append((edge, crossing))
            parts.append([(-edge, crossing)])
        parts[-1].append((next_lon, next_lat))
    return [part for part in parts if len(part) > 1]


def _feature(shape: str, coordinates: object, properties: Record) -> Record:
    geometry = {"type": shape, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def geojson(findings: Findings) -> str:
    features = []
    for person, routes in findings.routes.items():
        positions = ((step["lon"], step["lat"]) for step in map(records.step_record, routes.likeliest()))
        about = {"person": person, **records.window_record(findings.journey.span)}
        match split_at_date_line([position for position, _ in groupby(positions)]):
            case [line]:
                features.append(_feature("LineString", line, about))
            case [_, *_] as lines:
                features.append(_feature("MultiLineString", lines, about))
    for record in map(records.verdict_record, findings.verdicts):
        features.append(_feature("Point", (record["lon"], record["lat"]), record))
    collection = {"type": "FeatureCollection", "features": features, **records.flags_record(findings)}
    return json.dumps(collection, ensure_ascii=False) + "\n"
