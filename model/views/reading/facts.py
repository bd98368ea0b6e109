"""What the reader can ask about an article or a word, as labelled values."""

from michiyomi.model.learning.setting import level_name
from michiyomi.model.messages import later, tr
from michiyomi.model.reading.article import Article
from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.reading.lookup import look_up
from michiyomi.model.reading.simplify import GLOSS_LANGUAGES
from michiyomi.model.reading.simplify.result import bracketed
from michiyomi.model.reading.sittings import reading_time
from michiyomi.model.text.script import kanji_in
from michiyomi.model.views.page.typeset import WordHelp
from michiyomi.model.views.reader_state import Measured
from michiyomi.model.views.reading.view import ReadingView

Facts = list[tuple[str, str]]

_MEANINGS_SHOWN, _KUN_SHOWN = 4, 6
LANGUAGE_NAMES = {"ja": later("easy Japanese"), "en": later("English")}


def measures(measured: Measured | None) -> list[str]:
    if not measured:
        return []
    known, difficulty, length = measured.known, measured.reading.difficulty, measured.reading.sentence_length
    return [
        *([] if known is None else [tr("known {known:.0%}", known=known)]),
        *([] if difficulty is None else [f"D(W) {difficulty:.2f}"]),
        *([] if length is None else [tr("{length:.0f} to a sentence", length=length)]),
    ]


def about_article(view: ReadingView) -> Facts:
    flow, standing = view.cursor.flow, view.cursor.standing
    article, provenance = flow.article, flow.article.document.provenance
    whole = reading_time(flow.sittings.standing(0).minutes)
    sittings = tr(" in {sittings} sittings", sittings=standing.sittings) if standing.sittings > 1 else ""
    setting, share = article.setting, article.summary.share
    time = tr(
        "{whole}{sittings}; {percent}% read, {reading_time} left",
        whole=whole,
        sittings=sittings,
        percent=standing.percent,
        reading_time=reading_time(standing.minutes),
    )
    return [
        (tr("Source"), provenance.source or provenance.file),
        (tr("Credit"), flow.notice),
        (tr("Shown at"), tr("{setting}; {share:.0%} of the text is kept", setting=setting, share=share)),
        (tr("Words"), tr(", ").join(measures(view.measured))),
        (tr("Time"), time),
    ]


def _about_kanji(character: str) -> str:
    kanji = jmdict.kanji(character)
    readings = "、".join((*kanji.on, *kanji.kun[:_KUN_SHOWN]))
    return "  ".join(filter(None, (", ".join(kanji.meanings[:_MEANINGS_SHOWN]), readings)))


def about_word(article: Article, help: WordHelp) -> Facts:
    """It reads the dictionary, and may run on any thread."""
    word, sentence, language = help.word, help.piece.sentence, article.preferences.gloss_language
    simplified = article.simplifier.simplify(sentence)
    languages = sorted(GLOSS_LANGUAGES, key=lambda other: other != language)
    entry, *others = (look_up(word.text, sentence.text, each) for each in languages)
    glosses = dict.fromkeys((word.gloss, entry.gloss, *(each.gloss for each in others)))
    level = tr("{level}, difficulty {score:.2f}", level=level_name(entry.level), score=entry.difficulty)
    return [
        (tr("Word"), word.lemma + bracketed(word.reading, word.guessed)),
        ("", tr("The reading is a guess.") * word.guessed),
        *(("" if at else tr("Meaning"), gloss) for at, gloss in enumerate(filter(None, glosses))),
        (tr("Level"), level if word.level else ""),
        *((kanji, _about_kanji(kanji)) for kanji in dict.fromkeys(kanji_in(word.lemma)) if kanji != "々"),
        (tr("Replaced by"), word.replacement),
        (tr("Similar"), "、".join(entry.substitutes)),
        (tr("Original"), simplified.original),
        (tr("Shown as"), simplified.shown if simplified.changes else ""),
    ]
