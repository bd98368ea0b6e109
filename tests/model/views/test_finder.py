import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.store.library import Library
from michiyomi.model.text import Document, WikiLink
from michiyomi.model.views.finder import link_choices, offers, open_source


def test_a_saved_copy_opens_after_its_file_has_gone_but_never_in_place_of_it(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("Old.")
    Library().import_sources([str(path)])
    path.write_text("New.")
    assert open_source(str(path), None).documents[0].original == "New."
    path.unlink()
    assert open_source(str(path), None).documents[0].original == "Old."


def test_standard_input_is_refused():
    with pytest.raises(MichiyomiError, match="keyboard"):
        open_source("-", None)


def test_only_files_that_can_be_opened_are_offered(tmp_path):
    for name in ("a.txt", "b.png", ".c.txt", "journey.toml", "w.zim"):
        (tmp_path / name).touch()
    found = {offer.title: offer.source for offer in offers(f"{tmp_path}/", None)[1:]}
    assert list(found) == ["a.txt", "journey.toml", "w.zim"] and found["w.zim"].endswith(".zim:")


def test_an_archive_is_searched_inside(tmp_path):
    writer = pytest.importorskip("libzim.writer")

    class Page(writer.Item):
        get_path = get_title = staticmethod(lambda: "Lighthouse")
        get_mimetype = staticmethod(lambda: "text/html")
        get_contentprovider = staticmethod(lambda: writer.StringProvider("<p>It guides ships.</p>"))
        get_hints = staticmethod(lambda: {writer.Hint.FRONT_ARTICLE: True})

    with writer.Creator(tmp_path / "w.zim").config_indexing(True, "eng") as creator:
        creator.add_item(Page())
    [offer] = offers(f"{tmp_path}/w.zim:Light", None)
    assert open_source(offer.source, None).documents[0].title == "Lighthouse"


def test_a_source_is_offered_as_typed():
    assert [offer.source for offer in offers("dbpedia:猫", None)] == ["dbpedia:猫"]


def test_the_links_near_the_cursor_come_first():
    links = tuple(WikiLink(text, f"wiki:{text}") for text in "山川海川")
    assert [offer.title for offer in link_choices(Document("", "山川海", links=links), "海と川")] == list(
        "海川山"
    )


@pytest.mark.parametrize("typed", ["ntoes.txt", "~/ntoes", "ntoes", "日記"])
def test_enter_on_a_mistyped_name_never_asks_the_network(tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    first, *others = offers(typed, None)
    assert first.source == typed
    assert [offer.source for offer in others] == [f"wiki:{typed}"] * typed.isalpha()
