"""The articles that a wiki page links to, with their coordinates."""

from collections.abc import Sequence
from typing import Any

from michiyomi.model.sources.mediawiki import Wiki
from michiyomi.model.sources.network import Status
from michiyomi.model.text import WikiLink


def links_and_site(
    wiki: Wiki, title: str, written: Sequence[WikiLink], status: Status
) -> tuple[tuple[WikiLink, ...], dict[str, Any]]:
    """Those of `written`, whose targets are titles, that lead to an article; and the wiki's own particulars.

    The two are asked for together because requests are rationed.
    """
    site: dict[str, Any] = {}
    redirects: dict[str, str] = {}
    points: dict[str, tuple[float, ...]] = {}
    # GeoData gives ten pages' coordinates unless asked for more. A wiki without it only warns.
    parts = wiki.query(
        status,
        titles=title,
        generator="links",
        gplnamespace="0",
        gpllimit="max",
        redirects="1",
        prop="coordinates",
        colimit="max",
        meta="siteinfo",
        siprop="general|rightsinfo",
    )
    for part in parts:
        site |= {key: part[key] for key in ("general", "rightsinfo") if key in part}
        redirects |= {redirect["from"]: redirect["to"] for redirect in part.get("redirects", ())}
        for page in (part.get("pages") or {}).values():
            if "missing" not in page:
                points.setdefault(page["title"], ())
            for point in page.get("coordinates", ()):
                if point.get("globe", "earth") == "earth":
                    points[page["title"]] = float(point["lat"]), float(point["lon"])
    links = []
    for link in written:
        if (found := redirects.get(link.target, link.target)) in points:
            links.append(WikiLink(link.text, wiki.source(found), *points[found]))
    return tuple(dict.fromkeys(links)), site
