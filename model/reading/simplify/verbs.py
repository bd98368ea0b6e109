"""Put a new verb into the form that the old one had."""

import re
from functools import cache
from typing import Literal, get_args

from michiyomi.model.reading.lexicon import jmdict
from michiyomi.model.text.tokens import Token, tokenize

Form = Literal[
    "plain",
    "stem",
    "te",
    "ta",
    "negative",
    "zu",
    "conditional",
    "volitional",
    "passive",
    "causative",
    "potential",
]
Inflected = tuple[str, int]
"""The new words, and where in the sentence the words that they stand for end."""

_FORMS = get_args(Form)[1:]
_ENDINGS = {
    "う": "い って った わ わ え お われ わせ え",
    "く": "き いて いた か か け こ かれ かせ け",
    "ぐ": "ぎ いで いだ が が げ ご がれ がせ げ",
    "す": "し して した さ さ せ そ され させ せ",
    "つ": "ち って った た た て と たれ たせ て",
    "ぬ": "に んで んだ な な ね の なれ なせ ね",
    "ぶ": "び んで んだ ば ば べ ぼ ばれ ばせ べ",
    "む": "み んで んだ ま ま め も まれ ませ め",
    "る": "り って った ら ら れ ろ られ らせ れ",
    "行く": "き って った か か け こ かれ かせ け",
    "一段": " て た   れ よ られ させ られ",
    "する": "し して した し せ すれ しよ され させ でき",
    "くる": "き きて きた こ こ くれ こよ こられ こさせ こられ",
}
# These describe a state already, so they have no ている, no potential and no volitional.
_STATES = ("ある", "いる", "要る")
_INVOLUNTARY = (*_STATES, "できる", "分かる", "わかる", "見える", "聞こえる", "れる", "られる")
_NO_PASSIVE = (
    *_INVOLUNTARY, "もらう", "受ける", "やる", "くれる", "あげる", "せる", "させる", "なくす", "持つ",
)  # fmt: skip
_MAKING = re.compile("(?<!大切)(?<!明らか)(?<!必要)(?<!大事)(?<!もと)(?<!手本)[くに]する$")
_MOTIONS = (
    "通る",
    "回る",
    "進む",
    "出る",
    "行く",
    "いく",
    "渡る",
    "過ぎる",
    "離れる",
    "こえる",
    "越える",
    "超える",
)
_WILLED = ("する", "行く", "住む", "入る", "乗る", "帰る", "戻る", "働く", "勝つ", "会う", "逃げる")
_AFTER_STEM = (
    "ます",
    "たい",
    "ながら",
    "つつ",
    "やすい",
    "にくい",
    "始める",
    "はじめる",
    "続ける",
    "つづける",
)
_AFTER_TA = ("た", "だ", "たり", "だり")


def head(verb: str) -> Token:
    """The token that inflects. A particle goes before it, or janome may take a lone verb for a noun."""
    return tokenize(f"それを{verb}。")[-2]


@cache
def _paradigm(verb: str, conjugation: str = "") -> tuple[str, str] | None:
    """The part of `verb` that never changes, and the name of its endings."""
    if not conjugation:
        token = head(verb)
        if not token.tag.startswith("動詞") or token.form != "基本形":
            return None
        conjugation = token.conjugation
    if conjugation.startswith("サ変") and verb.endswith("する"):
        return verb[:-2], "する"
    if verb.endswith(("てくる", "でくる")) or conjugation == "カ変・クル":
        return verb[:-2], "くる"
    if conjugation.startswith(("一段", "カ変・来ル")):
        return verb[:-1], "一段"
    if conjugation.startswith("五段") and verb[-1] in _ENDINGS:
        goes = verb.endswith(("行く", "ていく", "でいく")) or (verb == "いく" and "促音便" in conjugation)
        return verb[:-1], "行く" if goes else verb[-1]
    return None


def is_verb(phrase: str, conjugation: str = "") -> bool:
    return _paradigm(phrase, conjugation) is not None


def conjugate(verb: str, form: Form, conjugation: str = "") -> str:
    """`verb` up to the point where every verb goes on alike: 書か(ない), 書かれ(る), 書こ(う).

    `conjugation` is janome's name for its class, where that is known.
    """
    paradigm = _paradigm(verb, conjugation)
    if form == "plain" or paradigm is None:
        return verb
    root, endings = paradigm
    return root + _ENDINGS[endings].split(" ")[_FORMS.index(form)]


def is_transitive(verb: str) -> bool:
    token = head(verb)
    if token.lemma == "する":
        return "を" not in verb
    senses = jmdict.senses(token.lemma, token.reading)
    return bool(senses) and "transitive verb" in senses[0].tags


def is_making(verb: str) -> bool:
    """Whether it is one like 強くする or 一つにする, whose passive sounds like something suffered."""
    return bool(_MAKING.search(verb))


def takes_object(verb: str) -> bool:
    """Whether を can come before it: an object, or the way that it goes."""
    return is_transitive(verb) or head(verb).lemma in (*_MOTIONS, "せる", "させる")


def _voice(verb: str, after: Token) -> Inflected | None:
    if head(verb).lemma in _NO_PASSIVE or "を" in verb or is_making(verb) or not is_transitive(verb):
        return None
    if after.lemma in ("れる", "られる"):
        return conjugate(verb, "passive"), after.start + len(after.lemma) - 1
    if verb.endswith("する"):
        return None
    return conjugate(verb, "causative"), after.start + len(after.lemma) - 1


def _te_form(verb: str, rest: tuple[Token, ...]) -> Inflected | None:
    """`rest` starts at the て."""
    helper = rest[1] if len(rest) > 1 and rest[1].tag.startswith("動詞,非自立") else None
    if helper and head(verb).lemma in _STATES:
        return inflect(verb, rest[1:]) if helper.lemma in ("いる", "おる") else None
    has_helper = verb.endswith(("てくる", "でくる", "ていく", "でいく"))
    if helper and has_helper and helper.lemma not in ("いる", "おる"):
        return None
    return conjugate(verb, "te"), rest[0].start + 1


def pause(verb: str) -> str:
    """The form that ends a clause before a comma. A bare 見、 or い、 is hard to read, so it takes て."""
    stem = conjugate(verb, "stem")
    paradigm = _paradigm(verb)
    is_short = paradigm and paradigm[1] in ("一段", "くる") and len(head(verb).reading) <= 2
    return conjugate(verb, "te") if is_short else stem


def _continuative(verb: str, old: Token, rest: tuple[Token, ...]) -> Inflected | None:
    after = rest[0]
    if after.lemma in ("て", "で") and after.tag.startswith("助詞,接続助詞"):
        return _te_form(verb, rest)
    if after.lemma in _AFTER_TA and (old.form == "連用タ接続" or after.text.startswith("た")):
        return conjugate(verb, "ta"), after.start + 1
    if after.lemma in _AFTER_STEM:
        if after.lemma != "ます" and head(verb).lemma in (*_STATES, after.lemma):
            return None
        return conjugate(verb, "stem"), old.end
    if after.text in "、，,":
        return pause(verb), old.end
    # With no comma, the clause ends here only if a whole word follows: 含め家族が, but not 含め方.
    is_whole_word = old.lemma == "する" or len(after.text) > 1 or after.tag.startswith("名詞,数")
    if not is_whole_word or after.tag.startswith(("名詞,接尾", "名詞,非自立")):
        return None
    return (conjugate(verb, "te"), old.end) if after.tag.startswith(("名詞", "副詞", "連体詞")) else None


def _irrealis(verb: str, old: Token, after: Token) -> Inflected | None:
    if after.lemma in ("れる", "られる", "せる", "させる"):
        return _voice(verb, after)
    if after.lemma == "う":
        return None if head(verb).lemma in _INVOLUNTARY else (conjugate(verb, "volitional"), old.end)
    if head(verb).lemma == "ある":
        return (verb.removesuffix("ある"), old.end) if after.lemma == "ない" else None
    if after.lemma == "ない":
        return conjugate(verb, "negative"), old.end
    return (conjugate(verb, "zu"), old.end) if after.text == "ず" else None


def inflect(verb: str, tokens: tuple[Token, ...]) -> Inflected | None:
    """`verb` in place of `tokens[0]`, given the tokens that follow; None where that is not safe."""
    old, rest = tokens[0], tokens[1:]
    # janome takes the 請う of 請うた for a dictionary form.
    if not is_verb(verb) or (old.form == "基本形" and rest and rest[0].text in ("た", "て")):
        return None
    if old.form == "基本形" or (old.form == "文語基本形" and rest and rest[0].lemma == "べし"):
        return verb, old.end
    if not rest:
        return None
    if old.form.startswith("連用"):
        return _continuative(verb, old, rest)
    if old.form.startswith("未然"):
        # されたい is a stiff request, which no plain verb can make.
        is_request = len(rest) > 1 and rest[0].lemma == "れる" and rest[1].lemma == "たい"
        return None if is_request else _irrealis(verb, old, rest[0])
    if old.form == "仮定形" and rest[0].text == "ば":
        return conjugate(verb, "conditional"), old.end
    return None


def potential(verb: str, dekiru: Token) -> Inflected | None:
    """`verb` in place of a サ変 noun and its できる."""
    if not is_verb(verb) or head(verb).lemma in ("せる", "させる", *_INVOLUNTARY):
        return None
    # A verb such as 達する has no 達できる.
    if len(verb) == len("達する") and verb.endswith("する"):
        return None
    # Made from an intransitive verb, it would often spell another word: 届く gives 届ける.
    if not is_transitive(verb) and not verb.endswith(_WILLED):
        return None
    # 捨てられる would be read as a passive.
    potential = conjugate(verb, "potential")
    is_ambiguous = potential == conjugate(verb, "passive")
    return f"{verb}ことができ" if is_ambiguous else potential, dekiru.start + len(dekiru.lemma) - 1
