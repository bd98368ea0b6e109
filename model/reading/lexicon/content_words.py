"""A text's content words by Sudachi alone: much quicker than `units`, for counting over many texts."""

from michiyomi.model.reading.lexicon import sudachi
from michiyomi.model.text.script import has_japanese

_ROLES: dict[int, str] = {}
_CONTENT = ("動詞", "形容詞", "形状詞", "副詞", "連体詞", "接続詞")
_PARTICLES = frozenset(("による", "におく", "につく", "に対する", "に関する", "にとる", "という", "とする"))
"""A particle with the lemma after it, where the two are one particle: によって, における, として."""
_GRAMMAR = frozenset(
    (
        "こと",
        "もの",
        "ため",
        "よう",
        "そう",
        "はず",
        "わけ",
        "とき",
        "事",
        "頃",
        "うち",
        "第",
        "ころ",
        "まま",
        "しれる",
        "いける",
    )
)


def _role(tag: tuple[str, ...]) -> str:
    if tag[:2] == ("名詞", "普通名詞"):
        return "loose noun" if tag[2] in ("副詞可能", "助数詞可能") else "noun"
    if tag[0] == "接頭辞" or tag[:2] == ("接尾辞", "名詞的"):
        return "affix"
    if tag[:2] in (("名詞", "固有名詞"), ("名詞", "数詞")):
        return "name or number"
    if tag[0] in _CONTENT:
        return "word or ending" if tag[1] == "非自立可能" else "word"
    return ""


def words(text: str) -> list[list[str]]:
    """Each word's lemma, or those of a compound's parts. `text` may have up to 12,000 characters.

    Names, numbers and the いる of している are left out.
    """
    found: list[list[str]] = []
    before, surface, in_compound = "", "", False
    with sudachi.LOCK:
        for token in sudachi.tokenizer().tokenize(text.encode(errors="replace").decode()):
            number = token.part_of_speech_id()
            if (role := _ROLES.get(number)) is None:
                role = _ROLES[number] = _role(token.part_of_speech())
            if not role:
                before, surface, in_compound = role, token.surface(), False
                continue
            lemma = token.dictionary_form()
            is_ending = role == "word or ending" and (before == "noun" or surface in ("て", "で"))
            belongs_to_a_name = before == "name or number" and role in ("affix", "loose noun")
            is_ending = is_ending or surface + lemma in _PARTICLES
            counts = role != "name or number" and not (is_ending or belongs_to_a_name or lemma in _GRAMMAR)
            if counts := counts and has_japanese(lemma):
                if in_compound and role in ("noun", "loose noun", "affix"):
                    found[-1].append(lemma)
                elif role != "affix" or token.part_of_speech()[0] == "接頭辞":
                    found.append([lemma])
                else:
                    counts = False
            before, surface, in_compound = role, token.surface(), counts and role in ("noun", "affix")
    return found


def parts(word: str) -> list[str]:
    """The shortest words that make up a compound."""
    from sudachipy import SplitMode

    with sudachi.LOCK:
        found = sudachi.tokenizer().tokenize(word, SplitMode.A)
        return [part.dictionary_form() for part in found if not part.part_of_speech()[0].startswith("助")]
