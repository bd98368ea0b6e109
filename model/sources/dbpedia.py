"""Abstracts from DBpedia Japanese, over SPARQL, as in §5.1 of the thesis."""

import json
import re
from typing import Any
from urllib.parse import quote, unquote

from michiyomi.model.config import option
from michiyomi.model.messages import tr
from michiyomi.model.sources import network
from michiyomi.model.sources.choices import Choice, Disambiguation, NoSuchArticle
from michiyomi.model.sources.mediawiki import checked_title
from michiyomi.model.text import Document, Provenance

ENDPOINT = "https://ja.dbpedia.org/sparql"
RESOURCES = "http://ja.dbpedia.org/resource/"
LICENCE = "CC BY-SA 3.0 (Wikipedia, through DBpedia Japanese)"

_QUERY = """PREFIX dbo: <http://dbpedia.org/ontology/>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
SELECT DISTINCT ?page ?abstract ?revision ?meaning WHERE {{
  {{ VALUES ?named {{ <{iri}> }} }} UNION {{ ?named rdfs:label {label}@ja }}
  OPTIONAL {{ ?named dbo:wikiPageRedirects ?target }}
  BIND (COALESCE(?target, ?named) AS ?page)
  {{ ?page dbo:abstract ?abstract }} UNION {{ ?page dbo:wikiPageDisambiguates ?meaning }}
  OPTIONAL {{ ?page dbo:wikiPageRevisionID ?revision }}
}} LIMIT 500"""
_NOT_IN_IRI = re.compile(r'["%<>?\\^`{|}\[\]]')
_ASIDE = re.compile(r"[（(][^（()）]*+[）)]|[\[［][^\[\]［］]*+[\]］]|【[^【】]*+】")
_SYMBOLS = re.compile("[※★☆●○◎■□◆◇▲△▼▽†‡]|'{2,}")
_DEEPEST_NESTING = 5


def clean(abstract: str) -> str:
    """Without asides in brackets and ornaments. Quotations are part of the sentence, so they stay.

    >>> clean("猫（ねこ、英: cat (pl. cats)）は★動物[1]である。")
    '猫は動物である。'
    """
    for _ in range(_DEEPEST_NESTING):
        abstract = _ASIDE.sub("", abstract)
    return re.sub(" {2,}", " ", _SYMBOLS.sub("", abstract)).strip()


def _title(iri: str) -> str:
    return unquote(iri.rpartition("/resource/")[2]).replace("_", " ")


def _fetch(endpoint: str, title: str) -> dict[str, Any]:
    iri = RESOURCES + _NOT_IN_IRI.sub(lambda mark: quote(mark[0]), title.replace(" ", "_"))
    # A JSON string is also a SPARQL string.
    query = _QUERY.format(iri=iri, label=json.dumps(title, ensure_ascii=False))
    reply = network.get_json(endpoint, {"query": query}, (tr("Fetching {title}", title=title), 0, 0))
    rows = reply["results"]["bindings"]
    if meanings := sorted({_title(row["meaning"]["value"]) for row in rows if "meaning" in row}):
        return {"meanings": meanings}
    for row in rows:
        if row["abstract"].get("xml:lang", "ja") == "ja" and row["abstract"]["value"].strip():
            return {name: str(term["value"]) for name, term in row.items()} | {"page": row["page"]["value"]}
    host = network.host_of(endpoint)
    raise NoSuchArticle(tr("{host} has no Japanese abstract for {title}", host=host, title=title))


def load(name: str) -> list[Document]:
    title, endpoint = checked_title(name, "dbpedia:猫"), option("dbpedia", "endpoint", ENDPOINT)
    found = network.cached(endpoint, title, lambda: _fetch(endpoint, title))
    if "meanings" in found:
        raise Disambiguation(title, tuple(Choice(each, f"dbpedia:{each}") for each in found["meanings"]))
    source = f"dbpedia:{_title(found['page'])}"
    provenance = Provenance(source, source, found["page"], found.get("revision", ""), LICENCE)
    return [Document(_title(found["page"]), clean(found["abstract"]), provenance, "ja", wrapped=())]
