"""Which sentences cannot stand without their neighbours."""

from michiyomi.model.text.lazy import lazy_regex

_CONJUNCTIONS = (
    "しかし|だが|ですが|ところが|けれど|でも、|とはいえ|とは言え|にもかかわらず|にも関わらず|もっとも、|ただし|但し|ただ、"
    "|また(?!が|ぐ|ぎ|は、?$)|又、|そして|さらに|更に|しかも|加えて|なお|尚、|ちなみに|因みに|一方|他方|逆に|反対に|対して|反面"
    "|したがって|従って|よって|ゆえに|故に|だから|すると|つまり|すなわち|即ち|要するに|言い換え|なぜなら|というのも"
    "|例えば|たとえば|例として|具体的に|特に|とりわけ|中でも|なかでも|あるいは|或いは|もしくは|むしろ|やがて|続いて|次いで|次に"
    "|結果、|結果として|結果的に|結局|[他ほ]か?に[もは、]|いずれ[もにの]|どちらも|前者|後者|両者|上記|以上の|以[後来降]|直後|代わりに"
)
_POINTERS = (
    "これ|それ(?!ぞれ)|[こそ]の|[こそ]こ[でにはかもへのを]|[こそ]ちら|[こそ]う(?:し|い|な|す)|[こそ]んな|かくして"
    "|彼(?![岸方])|同(?:年|月|日|じ|様|時|氏|書|社|地|寺|作|校|国|市|県)|翌|のち、|後、"
)
_QUOTATIVE = "と[、言い述語答記書]"
_ENGLISH = (
    "But|However|Yet|And|Also|So|Then|Thus|Hence|Therefore|Moreover|Furthermore|Nevertheless|Nonetheless|Instead"
    "|Meanwhile|Consequently|Similarly|Likewise|Additionally|Conversely|Otherwise|Afterwards?|In addition"
    "|(?:In|By) contrast|As a result|For (?:example|instance)|On the other hand|The (?:former|latter)"
    "|Later(?=, | that)|Another|The same"
    "|(?:In|At|By|For|From|After|During|Despite) (?:this|that|these|those|the same)"
    "|This|That|These|Those|Such|Here|He|She|They|It|His|Her|Their|Its"
)
_AFTER_A_SHORT_PHRASE = "[^、]{1,15}(?:、|は、?)(?:これ(?!まで)|この(?!世)|その[間後際時]|同[年月日])"
_DAY_WITHOUT_A_YEAR = r"\d{1,2}月(?:\d{1,2}日)?\s?[-－–:：]"
"""In a chronology, the year is on an earlier line."""
_LEANING = lazy_regex(
    rf"[（(]?(?:{_CONJUNCTIONS}|{_POINTERS}|{_QUOTATIVE}|{_AFTER_A_SHORT_PHRASE}|{_DAY_WITHOUT_A_YEAR}"
    rf"|(?:{_ENGLISH})\b)"
)
_FULL_STOPS = tuple("。．！？.!?")
_LONGEST_LABEL = 30
_FEW_WORDS = lazy_regex(r"\S+(?: \S+){0,3}\.")
_FINITE_VERB = lazy_regex(r"\b(?:[Ii]|[Hh]e|[Ss]he|[Ii]t|[Ww]e|[Tt]hey|is|are|was|were|has|had|[a-z]+ed)\b")
_ANNOUNCING = lazy_regex(
    "(?:以下|下記|次)(?:を[指示]|の(?:通り|とおり|よう|[\\d一二三四五]|表|もの)|に[示挙記述列]|がある)|[下右左][図表]"
    "|^(?:次|以下)[はの]|例を[示挙]|(?:逸話|エピソード|話|歌)が(?:ある|残|伝わ)[^、]{0,6}$"
    "|参照(?:のこと|されたい)?。|as follows|the following|[:：]$"
)


def leans_on_previous(sentence: str) -> bool:
    """Whether `sentence` opens with a conjunction, or with a word that points back.

    >>> leans_on_previous("しかし、雨だった。"), leans_on_previous("それぞれの県に置かれる。")
    (True, False)
    """
    return bool(_LEANING.match(sentence))


def leans_on_next(sentence: str) -> bool:
    """Whether `sentence` announces something, or sends the reader elsewhere."""
    return bool(_ANNOUNCING.search(sentence))


def is_label(line: str) -> bool:
    """Whether a line on its own could be a term or a heading. English ones may end in a full stop.

    >>> [is_label(line) for line in ("概要", "Early history.", "It was sacked.", "雨が降った。")]
    [True, True, False, False]
    """
    if len(line) > _LONGEST_LABEL:
        return False
    return is_fragment(line) or (bool(_FEW_WORDS.fullmatch(line)) and not _FINITE_VERB.search(line))


def is_fragment(sentence: str) -> bool:
    """Whether `sentence` is a label or an item of a list, which have no full stop."""
    return not sentence.rstrip("」』）)\"'”’]").endswith(_FULL_STOPS)
