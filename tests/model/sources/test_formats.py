from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.sources import load
from michiyomi.model.sources.formats import html, markdown, plain, wikitext
from michiyomi.model.text import Provenance

AOZORA = """岬の灯
海野一郎

-------------------------------------------------------
【テキスト中に現れる記号について】

《》：ルビ
-------------------------------------------------------

［＃５字下げ］一［＃「一」は中見出し］

　古い灯台《とうだい》に、一人の｜灯台守《とうだいもり》がいた［＃「いた」に傍点］。
　※［＃「てへん＋丑」、第4水準2-12-93］《ね》じと※［＃「木＋世」、U+67BB、1-2］と※［＃「謎の字」、12-3］。

底本：「海の本」海の社
入力：誰か
"""
GUTENBERG = """The Project Gutenberg eBook of Light

Title: The Light

*** START OF THE PROJECT GUTENBERG EBOOK THE LIGHT ***

Produced by Some Volunteers

The lamp was lit.

*** END OF THE PROJECT GUTENBERG EBOOK THE LIGHT ***
Licence terms follow.
"""
MARKDOWN = """---
tags: sea
---
# 灯台

**「灯台」**は[岬](https://ja.wikipedia.org/wiki/岬)に
立つ。![絵](a.png)`光`を送る[^1]。

## 歴史
- 古い
- <ruby>新<rt>あたら</rt></ruby>しい

```
code()
```

| a | b |
|---|---|
| 1 | 2 |

終わり。
"""
HTML = """<html><head><title>灯台 - Wikipedia</title><style>p {}</style>
<link rel="canonical" href="https://ja.wikipedia.org/wiki/灯台">
<script>x = {"wgRevisionId":77}</script></head>
<body><nav>メニュー</nav><h1>灯台</h1><div id="mw-content-text">
<table class="infobox"><tr><td>高さ</td></tr></table>
<p><ruby>灯<rp>(</rp><rt>とう</rt><rp>)</rp>台<rt>だい</rt></ruby>は<a href="/wiki/岬">岬</a>に
  立つ<sup class="reference">[1]</sup>。<!-- note -->A &amp; B
  Ltd が建てた。</p>
<h2><div>歴史</div><span class="mw-editsection">[編集]</span></h2>
<ul><li>古い</li><li>新しい<br>高い</li></ul><p hidden>隠れた文。</p>
</div><footer>足</footer></body></html>
"""


def parse(module, text):
    return module.parse(text, "file", Provenance())


def lines(document):
    return [(sentence.text, sentence.line) for sentence in document.sentences]


def ruby(document):
    assert all(document.original.startswith(each.base, each.start) for each in document.ruby)
    return [(each.base, each.reading) for each in document.ruby]


def test_aozora():
    document = parse(plain, AOZORA)
    assert (document.title, [heading.text for heading in document.headings]) == ("岬の灯", ["一"])
    assert lines(document) == [("古い灯台に、一人の灯台守がいた。", 12), ("扭じと枻と〓。", 13)]
    assert ruby(document) == [("灯台", "とうだい"), ("灯台守", "とうだいもり"), ("扭", "ね")]


def test_an_old_aozora_heading_has_no_note():
    document = parse(plain, "\u3000\u3000\u3000二\u3000灯台《とうだい》\n光る。")
    assert ([heading.text for heading in document.headings], ruby(document)) == (
        ["二\u3000灯台"],
        [("灯台", "とうだい")],
    )


def test_a_title_in_double_angle_brackets_is_not_ruby():
    assert parse(plain, "彼は絵画《夜の海》を描いた。").original == "彼は絵画《夜の海》を描いた。"


def test_gutenberg():
    document = parse(plain, GUTENBERG)
    assert (document.title, lines(document)) == ("The Light", [("The lamp was lit.", 9)])


def test_a_title_line():
    document = parse(plain, "= 灯台 =\n塔である。")
    assert (document.title, lines(document)) == ("灯台", [("塔である。", 2)])


def test_markdown():
    with pytest.warns(match=":13: 1 block of code left out"):
        document = parse(markdown, MARKDOWN)
    assert (document.title, [heading.text for heading in document.headings]) == ("灯台", ["歴史"])
    expected = [
        ("「灯台」は岬に立つ。", 6),
        ("光を送る。", 7),
        ("古い", 10),
        ("新しい", 11),
        ("a | b", 17),
        ("1 | 2", 19),
        ("終わり。", 21),
    ]
    assert lines(document) == expected
    assert [(link.text, link.target) for link in document.links] == [("岬", "wiki:ja:岬")]


def test_html():
    document = parse(html, HTML)
    assert (document.title, [heading.text for heading in document.headings]) == ("灯台", ["歴史"])
    assert [text for text, _ in lines(document)] == [
        "灯台は岬に立つ。",
        "A & B Ltd が建てた。",
        "古い",
        "新しい",
        "高い",
    ]
    assert document.sentences[0].line == 6
    assert ruby(document) == [("灯", "とう"), ("台", "だい")]
    assert [(link.text, link.target) for link in document.links] == [("岬", "wiki:ja:岬")]
    assert document.provenance.revision == "77"


def test_a_page_from_aozora():
    gaiji = '<img class="gaiji" alt="※(「てへん＋丑」、第4水準2-12-93)">'
    document = parse(html, f'<h1>題</h1><div class="main_text">{gaiji}じる。<br></div><div>底本：海</div>')
    assert (document.title, lines(document)) == ("題", [("扭じる。", 1)])


def test_deep_nesting_is_read_or_refused_but_never_cut_short():
    assert parse(html, "<font>a " * 1500 + "end").original.strip().endswith("end")
    with pytest.raises(MichiyomiError, match="too deeply"):
        parse(html, "<font>a " * 5000 + "end")


def case(name):
    return load(str(Path(__file__).with_name("cases") / name))


def texts(document):
    return [paragraph.text for paragraph in document.paragraphs]


def test_titles_stay_beside_real_ruby():
    [document] = case("title-brackets.txt")
    assert (document.original.count("《"), document.ruby) == (4, ())
    document = parse(plain, "代表作《ひまわり》を灯台《とうだい》で見た。｜本気《マジ》で走《はし》る。")
    assert document.original == "代表作《ひまわり》を灯台で見た。本気で走る。"
    assert ruby(document) == [("灯台", "とうだい"), ("本気", "マジ"), ("走", "はし")]


def test_a_text_that_is_full_of_ruby_keeps_its_rare_readings():
    document = parse(plain, "灯台《とうだい》だ。\n" * 40 + "宇宙《そら》と歌劇《カルメン》。")
    assert (texts(document)[-1], ruby(document)[-1]) == ("宇宙と歌劇《カルメン》。", ("宇宙", "そら"))


def test_an_aozora_heading_in_a_block():
    document = parse(plain, "［＃ここから中見出し］\n第一章\n［＃ここで中見出し終わり］\n光る。")
    assert [(p.text, p.heading) for p in document.paragraphs] == [("第一章", 2), ("光る。", 0)]
    assert document.is_read_whole


def test_ruby_in_any_order_and_with_spaces():
    [tabular], [spaced] = case("ruby-tabular.html"), case("ruby-space.html")
    assert (texts(tabular)[1], ruby(tabular)[3:5]) == ("古い提灯を持つ。", [("提", "ちょう"), ("灯", "ちん")])
    assert texts(spaced) == ["昔、誘惑に負けた。", "彼は腎臓が悪い。", "船が沈んだ。", "海で珊瑚を見た。"]
    assert ruby(spaced)[-1] == ("珊瑚", "さんご")
    document = parse(
        html, "<h1><ruby>岬<rt>みさき</rt></ruby>の灯</h1><p><ruby><rb>今<rb>日<rt>きょう</ruby>だ。"
    )
    assert (document.title, texts(document), ruby(document)) == ("岬の灯", ["今日だ。"], [("今日", "きょう")])


def test_a_gaiji_is_its_alt_text():
    assert texts(case("gaiji.html")[0])[:3] == [
        "犬が骨を嚙んでいる。",
        "彼は噓をついた。",
        "森鷗外の本を読んだ。",
    ]


@pytest.mark.parametrize("module", [html, markdown, wikitext])
def test_raised_and_lowered_text_stays_apart_from_the_digits_before_it(module):
    document = parse(
        module, "10<sup>6</sup>, 10<sup>-3</sup>, 2<sup>x+1</sup>, H<sub>2</sub>O on the 4<sup>th</sup>."
    )
    assert texts(document) == ["10⁶, 10⁻³, 2^x+1, H₂O on the 4th."]


def test_a_mobile_page_has_its_folded_sections_and_no_footnote_marks():
    mark = '<sup class="mw-ref"><a href="./A#cite_note-4"><span>[4]</span></a></sup>'
    document = parse(
        html,
        f'<section data-mw-section-id="0"><p>Lead.{mark}</p></section><section style="display: none;"><p>Body.</p>'
        '<ol class="references"><li id="cite_note-4"><span class="mw-reference-text">A book.</span></ol></section>',
    )
    assert texts(document) == ["Lead.", "Body."]
    assert [document.references_for(sentence) for sentence in document.sentences] == [("A book.",), ()]


def test_a_news_page_loses_its_menus():
    menu = "".join(f'<div><a href="/{n}">Section number {n}</a></div>' for n in range(12))
    story = [
        f"On day {n} the keeper climbed the tower, lit the lamp, and watched for ships till dawn."
        for n in range(6)
    ]
    body = "".join(f"<p>{text}</p>" for text in story)
    page = f'<html><body><div class="menu">{menu}</div><div class="story">{body}</div><div>{menu}</div></body></html>'
    assert texts(parse(html, page)) == story


def test_a_timeline_repeats_the_year_that_spans_rows():
    table = "<table><tr><td rowspan=2>1850<td>Lisbon</tr>\n<tr><td>Madrid</tr>\n<tr><td>1851<td>Rome</table>"
    assert lines(parse(html, table)) == [("1850 | Lisbon", 1), ("1850 | Madrid", 2), ("1851 | Rome", 3)]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Lisbon,^1850/Madrid/Rome,1851", "Lisbon,1850/Madrid,1850/Rome,1851"),
        ("Came,^1850,Lisbon/Left,Madrid/Died,1851,Rome", "Came,1850,Lisbon/Left,1850,Madrid/Died,1851,Rome"),
        (">At sea,^1850,Calm/Came,Lisbon,Rain", "At sea,1850,Calm/Came,Lisbon,1850,Rain"),
    ],
)
@pytest.mark.parametrize("module", [html, wikitext])
def test_a_cell_that_spans_rows_is_repeated_in_any_column_and_in_no_later_row(module, rows, expected):
    spans = {"^": " rowspan=2", ">": " colspan=2"}
    cells = [
        [f"<td{spans.get(c[0], '')}>{c.lstrip('^>')}</td>" for c in row.split(",")] for row in rows.split("/")
    ]
    table = "".join(f"<tr>{''.join(row)}</tr>" for row in cells)
    assert parse(module, f"<table>{table}</table>").original == expected.replace(",", " | ").replace(
        "/", "\n"
    )


def test_markdown_loses_no_table_deep_list_or_html():
    assert texts(case("table.md")[0])[-1] == "22 March 1850 | Marlow arrived in Tokyo on 22 March 1850."
    assert lines(case("nested-list.md")[0])[-1] == ("After it.", 16)
    assert lines(parse(markdown, "He saw <Tokyo>.\n\n<div>Boxed.</div>\n\n    Indented.")) == [
        ("He saw <Tokyo>.", 1),
        ("Boxed.", 3),
        ("Indented.", 5),
    ]
    with pytest.raises(MichiyomiError, match="nested more than 100"):
        parse(markdown, "> " * 500 + "deep")


def test_wikiextractor_files_split_into_articles():
    documents = case("wikiextractor.txt")
    assert [(d.title, d.sentences[0].line) for d in documents] == [("灯台", 4), ("港", 9)]
    assert load(documents[1].provenance.source) == documents[1:]


PIECES = [
    *"猫ね。｜《》※\n #*=[]()`>-",
    *(
        "《ね》",
        "［＃",
        "］",
        "は中見出し］",
        "U+D800",
        "1-99-99",
        "底本：",
        "<p>",
        "</p>",
        "<h1>",
        "<h2>",
        "<br>",
    ),
    *(
        "<ruby>",
        "<rt>",
        "</rt>",
        "</ruby>",
        "<a href='http://['>",
        "</a>",
        "<!--",
        "&#0;",
        "&#10;",
        "(http://[)",
    ),
    *(
        "{{",
        "}}",
        "[[",
        "]]",
        "|",
        "{|",
        "|-",
        "|}",
        "<ref>",
        "</ref>",
        "{{Infobox|born=",
        "{{lang|",
        "\ue000",
    ),
    *("<table>", "<tr>", "<td rowspan=2>", "<sup>", "<rb>", "<table class=infobox>", "{{ruby|a|", "( ", ";)"),
]


@pytest.mark.filterwarnings("ignore::michiyomi.model.notices.MichiyomiWarning")
@pytest.mark.parametrize("module", [plain, markdown, html, wikitext])
@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_markup_gives_a_consistent_document(module, text):
    document = parse(module, text)
    ruby(document)
    assert all(0 <= s.start < s.end <= len(document.original) for s in document.sentences)
