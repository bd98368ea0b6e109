"""The reading screen's state, driven without a terminal."""

import pytest

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.learning.setting import Setting
from michiyomi.model.store.profile import Profile
from michiyomi.model.store.recent import recall
from michiyomi.model.text import Document, Provenance
from michiyomi.model.views.page.search import Search
from michiyomi.model.views.reader_state import ReaderState
from michiyomi.model.views.reading.facts import about_article, about_word
from michiyomi.model.views.reading.marks import WordMarks
from michiyomi.model.views.reading.places import contents, go_to_match
from michiyomi.model.views.reading.rating import RatingForm
from michiyomi.model.views.reading.view import ReadingView

ROOM = (60, 10)
TEXT = "私はその本を分析した。\n\n== 海 ==\nあそこに珊瑚があります。本も読みます。"
NOTE = Document("メモ", TEXT, Provenance("note.txt"))


def opened(view, document=NOTE, at=None):
    view.open(view.prepare(document, at, ROOM), ROOM)
    return view


@pytest.fixture
def view():
    Profile(seed=0).choose(Setting(100, 2))
    return opened(ReadingView(ReaderState(None, 0)))


def shown(view):
    view.show(view.layout(ROOM)())
    return "".join(line.text for line in view.cursor.in_view())


def test_a_change_is_wanted_at_once_and_can_be_given_up(view):
    assert view.step(0, -1) == ""
    assert (view.article.setting.level, view.cursor.flow.article.setting.level) == (1, 2)
    assert "easiest" in view.step(0, -1)
    view.keep_shown()
    assert view.article.setting.level == 2


def test_a_mark_changes_the_text_and_is_undone(view):
    marks = WordMarks(view)
    assert view.cursor.step_word(1) and "分析" not in shown(view)
    assert ("Original", "私はその本を分析した。") in about_word(view.article, view.cursor.selected)
    marks.known(view.cursor.selected)
    assert "分析しました" in shown(view) and Profile().vocabulary.known == {"分析"}
    marks.undo()
    assert "分析" not in shown(view)
    with pytest.raises(MichiyomiError, match="No word"):
        marks.undo()


def test_a_rating_is_saved_and_only_an_older_one_needs_asking_about(view):
    form = RatingForm(view)
    for _ in range(12):
        form.slide(-1)
    form.toggle("too hard")
    assert form.send().next == view.article.setting and "Rated -10" in view.notice
    assert not form.is_begun and not form.earlier()
    assert RatingForm(view).earlier().reason == "too hard"
    form.undo()
    assert Profile().rating_count == 0


def test_things_are_put_away_one_at_a_time(view):
    view.cursor.step_word(1)
    view.notice, view.search = "Rated", Search("本")
    left = [(view.put_away(), bool(view.cursor.selected), bool(view.search)) for _ in range(4)]
    assert left == [(True, True, True), (True, False, True), (True, False, False), (False, False, False)]


def test_matches_wrap_round_and_the_contents_follow_the_cursor(view):
    assert [go_to_match(view.cursor, Search("本"), step) for step in (0, 1, 1, -1)] == [(1, 2), (2, 2)] * 2
    assert contents(view.cursor)[1].label.strip() == "海"
    assert go_to_match(view.cursor, Search("山"), 1) is None


def test_a_quotation_keeps_no_place_and_the_trail_leads_back(view):
    other = Document("Other", "One. Two.", Provenance("other.txt"))
    view.keep_place()
    opened(view, other, other.sentences[1]).keep_place()
    view.reader.save()
    assert [recent.source for recent in recall(None, "article")] == ["note.txt"]
    assert ("Source", "other.txt") in about_article(view)
    assert view.step_back() == NOTE
    with pytest.raises(MichiyomiError, match="first article"):
        view.step_back()


def test_a_page_laid_out_ahead_is_shown_at_once_and_only_while_it_is_right(view):
    view.steps_ahead(ROOM)()
    view.step(0, 1)
    assert view.show_if_ready(ROOM)
    view.step(0, 1)
    assert not view.show_if_ready(ROOM)
    view.step(0, -1)
    assert view.show_if_ready(ROOM) and view.measured.reading.setting == Setting(100, 3)
    assert "".join(line.text for line in view.cursor.in_view()) == shown(view)
    view.steps_ahead(ROOM)()
    view.adjust(Setting(100, 2), view.article.vocabulary.knowing(["分析"]))
    assert not view.show_if_ready(ROOM)
