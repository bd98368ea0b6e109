"""The common templates of the English and Japanese Wikipedias, as the wikitext that they stand for."""

import re
from collections.abc import Callable

from michiyomi.model.text.claims import MONTHS

Arguments = dict[str, str]
"""By name, or by position from "1"."""
Template = Callable[[Arguments], str]


def _numbered(arguments: Arguments) -> list[str]:
    return [value for key, value in arguments.items() if key.isdecimal() and value]


def _date(arguments: Arguments, first: int = 1, japanese: bool = False) -> str:
    year, month, day = (arguments.get(str(first + n), "").lstrip("0") for n in range(3))
    if first == 1 and not year:
        year, month, day = (arguments.get(key, "").lstrip("0") for key in ("year", "month", "day"))
    if japanese:
        return "".join(
            f"{n}{unit}" for n, unit in zip((year, month, day), "年月日", strict=True) if n.isdecimal()
        )
    if month.isdecimal() and int(month[:3]) <= len(MONTHS):
        month = MONTHS[int(month[:3]) - 1]
    return " ".join(filter(None, (day, month, year)))


def _marriage(arguments: Arguments) -> str:
    name, start, end = (arguments.get(key, "") for key in "123")
    ending = f"; {arguments.get('end') or arguments.get('reason') or 'until'} {end}" if end else ""
    return f"{name} (m. {start}{ending})" if start else name


def _convert(arguments: Arguments) -> str:
    values = _numbered(arguments)
    is_range = len(values) > 1 and values[1] in ("-", "–", "to", "and", "by", "x", "or")
    return " ".join(values[: 4 if is_range else 2])


def _with_asides(arguments: Arguments, brackets: str = " ()", comma: str = ", ") -> str:
    name, *asides = _numbered(arguments) or [""]
    return f"{name}{brackets[:-1]}{comma.join(asides)}{brackets[-1]}" if asides else name


def _quotation(arguments: Arguments) -> str:
    words = arguments.get("text") or arguments.get("quote") or arguments.get("1", "")
    return f"<blockquote>{words}</blockquote>"


def _link_abroad(arguments: Arguments) -> str:
    title = arguments.get("1", "")
    return f"[[{title}|{arguments.get('lt') or arguments.get('label') or title}]]"


def _like(pattern: str) -> Template:
    """$1 stands for the first argument, and so on."""
    return lambda arguments: re.sub(r"\$(\d)", lambda found: arguments.get(found[1], ""), pattern)


_TEMPLATES: list[tuple[str, Template]] = [
    ("(?:birth|death|start|end|film) date(?: and (?:given )?age)?|bda|dob|dda|dts|date table sorting", _date),
    ("(?:birth|death) year(?: and age)?|(?:birth|death|start|end)-date(?: and age)?|date", _like("$1")),
    ("生年月日と年齢|生年月日|年月日", lambda a: _date(a, japanese=True)),
    # Unlike the English template, this one takes the birth first.
    ("(?:死亡|没)年月日と[没享]年齢?", lambda a: _date(a, 4, japanese=True)),
    ("oldstyledate", _like("$1 $2 (O.S. $3)")),
    ("oldstyledatedy", _like("$1 $2 (O.S. $3 $4)")),
    ("oldstyledateny", _like("$1 (O.S. $2)")),
    ("circa|c\\.|ca\\.?", lambda a: "c. " + " – ".join(_numbered(a))),
    ("floruit|fl\\.?", lambda a: "fl. " + "–".join(_numbered(a))),
    ("reign|r\\.", lambda a: "r. " + "–".join(_numbered(a))),
    ("as of", lambda a: a.get("alt") or f"{'as' if a.get('lc') else 'As'} of {_date(a)}"),
    ("marriage|married", _marriage),
    ("bce?", _like("$1 BC")),
    ("ad|ce", _like("AD $1")),
    ("和暦", _like("$1年")),
    ("nihongo[23]?|nihongo krt", _with_asides),
    ("読み仮名.*", lambda a: _with_asides(a, "（）", "、")),
    ("ruby(?:-ja)?|ルビ|ふりがな|振り仮名", _like("<ruby>$1<rt>$2</rt></ruby>")),
    ("ill|illm|interlanguage link(?: multi)?|仮リンク|日本語版にない記事リンク", _link_abroad),
    (
        "lang|langx|native name|script|rtl-lang|llang|color|font color|fontcolor|fontsize|resize|sort",
        lambda a: a.get("2") or a.get("1", ""),
    ),
    (
        "transl|transliteration|tlit|lang-[a-z-]+|langwithname",
        lambda a: a.get("1", "") if len(a.get("1", "")) > 3 else a.get("3") or a.get("2") or a.get("1", ""),
    ),
    ("zh|lang-zh", lambda a: ", ".join(a[key] for key in "stcp" if a.get(key))),
    ("sortname", _like("$1 $2")),
    *((prefix.lower(), _like(f"{prefix} $1")) for prefix in ("HMS", "USS", "SS", "RMS", "HMAS", "SMS", "MV")),
    ("ship", _like("$1 $2")),
    ("convert|cvt", _convert),
    ("s?frac|fraction|分数", lambda a: " ".join([*_numbered(a)[:-2], "/".join(["1", *_numbered(a)][-2:])])),
    ("sup", _like("<sup>$1</sup>")),
    ("sub", _like("<sub>$1</sub>")),
    ("e", _like("×10<sup>$1</sup>")),
    ("angbr|angle bracket", _like("⟨$1⟩")),
    ("sic", _like("$1$2")),
    ("blockquote|[bc]?quote|quotation|quote box|poem ?quote|引用|cquote2|rquote", _quotation),
    (
        "hlist|ubl|ublist|unbulleted list|bulleted list|ordered list|collapsible list",
        lambda a: "<br>".join(_numbered(a)),
    ),
    (
        "plain ?list|flat ?list|columns-list|div col",
        lambda a: (
            "\n" + "".join(a[key] for key in a if key.isdecimal() and not re.fullmatch(r"\d+(?:em)?", a[key]))
        ),
    ),
    (
        "nowrap|nobr|small(?:er|caps)?|sc|big|larger?|center|em|strong|abbr|tooltip|nobold|noitalic|math|mvar|val"
        "|ipa|unicode|linktext|flag|flagu|flagcountry|formatnum|keypress|vanchor|visible anchor"
        "|(?:citation needed|cn|clarify) span|要出典範囲|独自研究範囲|疑問点範囲|誰範囲2?"
        "|いつ範囲|補助漢字フォント|jis2004フォント"
        "|cp932フォント|拡張漢字|en|ja|fr|de|el|ru|la|it|es",
        lambda a: a.get("1") or a.get("text", ""),
    ),
    ("snd|spnd|spaced (?:en )?n?dash|dash|sndash", _like(" – ")),
    ("ndash|en dash|–", _like("–")),
    ("mdash|em dash|—", _like("—")),
    ("nbsp|sp|spaces?|thinsp", _like(" ")),
    ("·|dot|•|bull", _like(" · ")),
    ("br|break|clear|-", _like("<br>")),
    ("'", _like("&#39;")),
    ("'s", _like("&#39;s")),
    ("=", _like("&#61;")),
    ("!", _like("&#124;")),
]
_PATTERNS = re.compile("|".join(f"(?P<t{index}>{names})" for index, (names, _) in enumerate(_TEMPLATES)))

REFERENCE = re.compile(r"sfn\w*|r|harv\w*|refn|efn(?:-\w+|2)?|refnest|notetag|#tag")
CITATION = re.compile(r"cite .*|citation")
INFOBOX = re.compile(r"infobox.*|基礎情報.*|政治家|actoractress|大統領|軍人|サッカー選手|日本の政治家")
SILENT = re.compile(
    r"citation needed|cn|fact|clarify|dubious|who|whom|by whom|when|where|which|why"
    r"|vague|page needed|rp|sfnref"
    r"|.*(?:needed|inline|icon|link)|failed verification|better source|anchors?|flagicon.*|ipac?-.*"
    r"|respell|audio.*"
    r"|pronunciation|coord|in lang"
    r"|webarchive|wayback|cbignore|isbn2?|issn|asin|oclc|doi|ndl\w*|ncid"
    r"|post-?nom.*"
    r"|要.*|いつ|誰2?|どこ|独自研究.*|未検証|信頼性要検証|出典無効|リンク切れ|疑問点"
    r"|0|shy|wbr|zwsp"
    r"|main.*|see also|further|defaultsort.*|デフォルトソート.*|use .*"
)
"""Marks of upkeep, flags, pronunciations and the like, which add no words to a sentence."""


def citation(arguments: Arguments) -> str:
    """An entry in a list of books."""
    parts = (("author", "last", "last1", "author1"), ("title",), ("year", "date"))
    return ", ".join(filter(None, (next(filter(None, map(arguments.get, keys)), "") for keys in parts)))


def expand(name: str, arguments: Arguments) -> str | None:
    """None for a template that is not known. `name` is in lower case.

    >>> expand("death date and age", {"1": "1852", "2": "11", "3": "27", "4": "1815"})
    '27 November 1852'
    """
    if not (found := _PATTERNS.fullmatch(name)):
        return None
    return _TEMPLATES[int(str(found.lastgroup)[1:])][1](arguments)
