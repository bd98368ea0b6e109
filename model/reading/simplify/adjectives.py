"""Put a new adjective into the form that the old one had. The two may be of different kinds."""

from michiyomi.model.reading.simplify.verbs import Inflected, head
from michiyomi.model.text.tokens import Token

# What follows a な-adjective, and what says the same after the stem of an い-adjective. Longest first.
_NA_TO_I = (
    ("ではなかった", "くなかった"),
    ("であった", "かった"),
    ("であれば", "ければ"),
    ("であるが", "いが"),
    ("であっても", "くても"),
    ("であろう", "いだろう"),
    ("ではない", "くない"),
    ("ではなく", "くなく"),
    ("でない", "くない"),
    ("であり、", "く、"),
    ("である", "い"),
    ("でした", "かったです"),
    ("だった", "かった"),
    ("だろう", "いだろう"),
    ("ならば", "ければ"),
    ("です", "いです"),
    ("となる", "くなる"),
    ("となっ", "くなっ"),
    ("となり", "くなり"),
    ("とされ", "いとされ"),
    ("で、", "くて、"),
    ("だ", "い"),
    ("な", "い"),
    ("に", "く"),
    ("さ", "さ"),
)
_I_TO_NA = (
    ("くなかった", "ではなかった"),
    ("かった", "だった"),
    ("ければ", "なら"),
    ("くても", "でも"),
    ("くない", "ではない"),
    ("いです", "です"),
    ("くて", "で"),
    ("く、", "で、"),
)
_NOT_COPULAS = (
    "など",
    "なら",
    "ながら",
    "なく",
    "なし",
    "ない",
    "だけ",
    "には",
    "にも",
    "による",
    "により",
    "によっ",
    "について",
    "に対",
)


def _i_stem(adjective: str) -> str:
    """Empty unless it is an い-adjective, or a phrase that inflects as one."""
    if adjective.endswith("い") and head(adjective).conjugation.startswith(
        ("形容詞", "特殊・ナイ", "特殊・タイ")
    ):
        return adjective[:-2] + "よ" if head(adjective).text == "いい" else adjective[:-1]
    return ""


def _join(adjective: str, ending: str) -> str:
    return adjective + ending[1:] if ending.startswith("い") else _i_stem(adjective) + ending


def for_na(adjective: str, sentence: str, end: int) -> Inflected | None:
    """`adjective` in place of the stem of a な-adjective that ends at `end`."""
    if adjective.endswith("な") and sentence.startswith("で", end):
        return adjective[:-1], end
    found = next(((old, new) for old, new in _NA_TO_I if sentence.startswith(old, end)), None)
    if sentence.startswith("なる", end):
        return None
    if found is None or (len(found[0]) == 1 and sentence.startswith(_NOT_COPULAS, end)):
        return None
    old, new = found
    if old == "な" and sentence.startswith("なの", end) and adjective.endswith("の"):
        return adjective[:-1], end
    if adjective.endswith(("な", "の")):
        if old == "な":
            return adjective, end + 1
        return None if old == "さ" and adjective.endswith("の") else (adjective[:-1], end)
    if _i_stem(adjective):
        if old in ("に", "さ") and adjective.endswith(("ない", "いい")):
            return None
        return _join(adjective, new), end + len(old)
    return (adjective, end + 1) if old == "な" else None


def for_i(adjective: str, sentence: str, old: Token, after: Token | None) -> Inflected | None:
    """`adjective` in place of the い-adjective `old`."""
    stem_end = old.start + len(old.lemma) - 1
    if not old.text.startswith(old.lemma[:-1]) or old.form.startswith(("体言接続", "文語")):
        return None
    if _i_stem(adjective):
        if old.form == "ガル接続" and (
            adjective.endswith(("ない", "いい")) or not after or after.text != "さ"
        ):
            return None
        return _join(adjective, sentence[stem_end : old.end]), old.end
    before_noun = old.form == "基本形" and after is not None and after.tag.startswith("名詞")
    if before_noun and not (after and after.text == "の" and adjective.endswith("の")):
        return adjective, old.end
    if not adjective.endswith(("な", "の")):
        return None
    stem = adjective[:-1]
    for ending, new in _I_TO_NA:
        if sentence.startswith(ending, stem_end):
            return stem + new, stem_end + len(ending)
    if old.form == "基本形" and (after is None or after.text in ("。", "が", "と", "から", "けれど", "し")):
        return stem + "だ", old.end
    if old.form == "基本形" and after and after.text in ("ので", "のに"):
        return stem + "な", old.end
    if old.form == "連用テ接続" and after and after.tag.startswith("動詞"):
        return stem + "に", old.end
    return None
