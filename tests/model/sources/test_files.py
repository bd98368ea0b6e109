import gzip
import json
import os
import subprocess
import sys

import pytest

from michiyomi.model.disk import decoding
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.notices import listening
from michiyomi.model.sources import each, load
from michiyomi.model.sources.samples import list_samples

TEXT = "灯台は岬の先に立つ塔である。\n夜になると、遠くの船に光を送る。\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp932", "euc_jp", "iso2022_jp"]
)
def test_encodings_read_as_the_clean_file(tmp_path, encoding, line_end):
    (tmp_path / "a.txt").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert load("a.txt", tmp_path)[0].original == TEXT


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("髙橋さんは①と～を書いた。", "cp932"),
        ("name,lat\n平泉,1,2\n", "euc_jp"),
        ("He said “no” in the café.", "cp1252"),
        ("a\x1b[2Jb\x07", "utf-8"),
        ("x" * 300_000 + "猫", "utf-8"),
    ],
    ids=lambda value: value[:8],
)
def test_awkward_bytes(text, encoding):
    assert decoding.decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt", b"\xef\xbb\xbf \r\n", "is empty"),
        ("a.html", b"<html><script>a()</script></html>", "is empty"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ("a.txt", b"\0" * 100, "not text"),
        ("a.pdf", b"%PDF-1.4", "damaged PDF"),
        ("a.odt", b"PK", "save or unpack"),
        ("a.jsonl", b'{"title": "a", "text": "b"}\n{"title": ', "a.jsonl:2: this is not valid JSON"),
        ("a.jsonl", b'\n{"title": "a", "body": "b"}', 'a.jsonl:2: there is no "text"'),
        ("a.jsonl", b"[" * 100_000, "a.jsonl:1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(MichiyomiError, match=message):
        load(name, tmp_path)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("nothing.txt", "No such file"),
        ("", "empty"),
        (".", "holds no"),
        ("a\0b", "possible"),
        (os.devnull, "device"),
        ("sample:no", "there is no sample"),
    ],
)
def test_a_bad_source_is_named(tmp_path, source, message):
    with pytest.raises(MichiyomiError, match=message):
        load(source, tmp_path)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(decoding.LARGEST_FILE + 1)
    with pytest.raises(MichiyomiError, match="limit of 256 MB"):
        load("a.txt", tmp_path)


def test_a_pipe_is_read_and_an_idle_one_does_not_hang(tmp_path):
    reading, writing = os.pipe()
    os.write(writing, TEXT.encode())
    os.close(writing)
    [document] = load(f"/dev/fd/{reading}")
    os.close(reading)
    assert (document.original, document.provenance.source) == (TEXT, "")
    os.mkfifo(tmp_path / "idle")
    with pytest.raises(MichiyomiError, match="is empty"):
        load("idle", tmp_path)


def test_a_folder_is_read_in_order_without_its_odd_files(tmp_path):
    for name in ("ch10.txt", "ch2.TXT", "sub/Last_part.md", ".hidden.txt", ".git/a.txt", "places.csv"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(TEXT)
    (tmp_path / "empty.txt").touch()
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "dangling.txt").symlink_to("nowhere")
    os.mkfifo(tmp_path / "pipe.txt")
    assert [document.title for document in load(str(tmp_path))] == ["ch2", "ch10", "Last part"]


def test_each_article_in_json_lines_opens_again(tmp_path):
    records = [
        {"title": "甲: 一", "text": "一。", "url": "u"},
        {"Title": "乙", "Text": "二。"},
        {"title": "乙", "text": "三。"},
    ]
    (tmp_path / "a.jsonl").write_text("\n\n".join(map(json.dumps, records)))
    documents = load("a.jsonl", tmp_path)
    assert [(d.title, d.original) for d in documents] == [("甲: 一", "一。"), ("乙", "二。"), ("乙", "三。")]
    assert documents[0].provenance.url == "u"
    assert [load(document.provenance.source) for document in documents] == [[d] for d in documents]


@pytest.mark.parametrize(
    "data", ["猫だ。", '{"title": "a", "text": "猫だ。"}', "<!DOCTYPE html><p>猫だ。</p>"]
)
def test_standard_input_shows_its_format(tmp_path, monkeypatch, data):
    (tmp_path / "in").write_text(data)
    with (tmp_path / "in").open() as stream:
        monkeypatch.setattr(sys, "stdin", stream)
        assert [sentence.text for sentence in load("-")[0].sentences] == ["猫だ。"]


def test_every_sample_opens():
    samples = list_samples()
    assert samples
    for sample in samples:
        documents = load(sample.source)
        assert all(document.sentences for document in documents)
        assert sample.is_journey or documents[0].title == sample.title


def test_a_plain_file_needs_no_network_or_markup_library(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT)
    code = "import sys; from michiyomi.model.sources import load; load('a.txt'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
    assert not {"httpx", "lxml", "markdown_it", "libzim", "sqlite3"} & set(modules)


@pytest.mark.parametrize(
    "text", ["He came to São Paulo.", "灯台は岬の先に立つ塔である。", "He saw 東京 in the year 1850."]
)
@pytest.mark.parametrize("stray", [b"\x92", b"\xe9", b"\xff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_stray_byte_in_utf8_is_refused_with_its_line(text, stray, encoding):
    with pytest.raises(MichiyomiError, match=f"a:2: .*byte {stray.hex().upper()} is not UTF-8;"):
        decoding.decode(f"{text}\nIt was Ann".encode(encoding) + stray + b"s last trip.", "a")


def test_a_folder_names_what_it_passes_over(tmp_path, run):
    for name in ("ch1.txt", "ch2.docx", "ch3.pdf", "ch4", "ch5.rst", "cover.png"):
        (tmp_path / name).write_text(TEXT)
    with listening((told := []).append):
        assert len(load(str(tmp_path))) == 1
    names = ["ch2.docx", "ch3.pdf", "ch4", "ch5.rst"]
    assert [message.split(":")[0].rpartition("/")[2] for message in told] == names
    result = run("library", "import", tmp_path)
    assert result.status == 2 and all(name in result.err for name in names)


def test_a_collection_is_read_only_as_far_as_it_is_asked_for(tmp_path):
    good = json.dumps({"title": "a", "text": "x" * 1000}) + "\n"
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress((good * 9000 + "{").encode()))
    documents = each("a.jsonl.gz", tmp_path)
    assert load(next(documents).provenance.source)[0].title == "a"
    with pytest.raises(MichiyomiError, match=":9001: this is not valid JSON"):
        list(documents)


def test_a_damaged_or_swelling_archive_is_refused(tmp_path, monkeypatch):
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(TEXT.encode() * 50_000))
    assert load("a.txt.gz", tmp_path)[0].title == "a"
    (tmp_path / "b.txt.gz").write_bytes((tmp_path / "a.txt.gz").read_bytes()[:200])
    with pytest.raises(MichiyomiError, match="damaged archive"):
        load("b.txt.gz", tmp_path)
    monkeypatch.setattr(decoding, "LARGEST_FILE", decoding.MEGABYTE)
    with pytest.raises(MichiyomiError, match="larger than the limit"):
        load("a.txt.gz", tmp_path)
