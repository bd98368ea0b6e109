"""The places where one clause is joined to the next, and the word that says the same between sentences."""

import re
from itertools import takewhile
from typing import NamedTuple

from michiyomi.model.reading.simplify.sentences.predicates import Predicate, predicates
from michiyomi.model.reading.simplify.sentences.skeleton import COMMAS, is_noun, starts_phrase, subjects
from michiyomi.model.text.tokens import text_of


class Link(NamedTuple):
    name: str
    written: str
    """A regular expression for what follows a finished predicate."""
    connective: str


AND = Link("and", "", "")
THEN = Link("then", "", "そして")
PARTLY = Link("and", "", "それもあって")
"""After 説得もあって, which gives one cause among others."""
CONTINUING = (AND, THEN, PARTLY)
"""Those that follow a predicate with no tense."""
UPON = Link("upon", "と、", "すると")
"""Only in the past, where it tells what happened next and is no condition."""
LINKS = (
    Link("but", "(?:が|けれども?|けど)、?|(?:ものの|にも(?:かかわ|関わ|拘わ?)らず)、", "しかし"),
    Link("so", "(?:ため|為)に?、|(?:ため|ので)(?![はもにのでだかとあすしな。])、?|から、", "そのため"),
    Link("so", "(?:こと|事)(?:から|もあり|もあって)、", "そのため"),
    Link("so", "結果、|(?:こと|事)(?:により|によって|で)、", "その結果"),
    Link("after", "(?:後|のち|あと)[にで]?、", "その後"),
    Link("after", "(?:際|とき|時)に?、", "そのとき"),
    Link("after", "(?:うえ|上)で、", "その上で"),
    Link("after", "ところ、", "すると"),
    UPON,
    Link(
        "also",
        "し、|(?:ほか|他|うえ|上)に?、|(?:こと|事)に加えて?、|(?:と(?:とも|共|同時)に|のに加えて?)、",
        "また",
    ),
    Link("while", "(?:一方で?|反面|のに(?:対|たい)して?)、", "一方"),
)
_LINKS = [(re.compile(link.written.replace("、", "[、，,]")), link) for link in LINKS]
_PARTICLE_LIKE = re.compile(
    "(?:に(?:[よ依因拠][りっら]|対し|関し|(?:伴|ともな)[いっ]|(?:基|もと)づ[きい]|加え|比べ|くらべ|つ[れきい]|連れ"
    "|(?:従|したが)[いっ]|応じ|際し|(?:[あわ当]た|[亘渡]|(?:代|か|替)わ)[りっ]|かけ|(?:続|つづ)[きい]|次[ぎい]|先立[ちっ]"
    "|沿[いっ]|向け|[合あ]わせ|とっ|[お於][いき]|(?:限|かぎ)ら|も?(?:かかわ|[関拘]わ?)ら|反し|至っ|因[みん]|ちな[みん])"
    "|を(?:(?:除|のぞ)[きい]|含め|はじめ|[始初]め|通[じし]|[も以]っ|(?:めぐ|巡)[りっ]|問わ|踏まえ|介し|[経へ])"
    "|と(?:(?:違|ちが)[いっ]|異な[りっ]|並[びん]|比べ|比較し|[い言]っ|[合あ]わせ|相まっ|同じく)|[こそ]れを[受う]け|から[見み]"
    "|つまり|(?:堪|たま|思わ|絶え|相変わ|残|少なか)ら?ず|(?:だけ|のみ|ばかり)(?:では?なく|なら)|(?:こと|[間ま]も|でも|関係|と)なく"
    "|(?:^|[、は])(?:[そこ]うし|続い|つづい|転じ|総じ|併せ|あわせ|加え|従っ|したがっ|よっ|対し|代わっ|同じく)"
    "|(?:^|[、のでに]|[^がはも])[古多近広長早]く)[てでず]?$"
)
"""Verbs and adjectives that do the work of a particle or an adverb, and make no clause."""
_NOT_COPULA = re.compile(
    "(?:[中上下間内後前際方面頃点形元歳]|かたち|もと|なか|うえ|うち|など|等|[^の]こと|ため|影響|関係|理由|原因|目的|意味|結果|状態|状況"
    "|過程|段階|[戦争い乱変役会宴式席場]|会[議談見]|事[件故情]|形[式態]|方[法式]|条件|前提|立場|名[義目]|範囲|単位|規模|場合|分野|まで|きっかけ"
    "|との.{2,3}|せい|おかげ|ところ|独自|単独|共同|全体|合計|都合|感覚|手|語|[各全][地国])$"
)
_SURELY_COPULA = (
    "一つ",
    "ひとつ",
    "1つ",
    "１つ",
    "一種",
    "一人",
    "1人",
    "もの",
    "名称",
    "総称",
    "出身",
    "名手",
    "中心",
)
_SUBJECT_REACH = 4
_MEANS = re.compile(
    "使う|用いる|利用|使用|記念|[称評題]する?|指す|まとめる|求める|目指す|願う|備える|考慮|合わせる"
    "|[見み]る|言う|ちなむ"
)
"""With て, these say how or why the next thing is done."""
_AIMS = (
    "避ける",
    "狙う",
    "恐れる",
    "目指す",
    "記念",
    "考慮",
    "引き続く",
    "かねる",
    "ちなむ",
    "伴う",
    "連れる",
    "引き連れる",
    "並行",
    "前後",
)
"""These give the aim or the manner of the next clause, with or without て."""
_VIEWPOINT = re.compile("[見み]る|比べる|比較|概観|よる|[い言]う|考える|まとめる|する|合わせる")
_INVOLUNTARY = ("なる", "かかる", "起こる", "生じる", "変わる", "似る", "伴う", "見える", "流れる", "違う")


class Joint(NamedTuple):
    predicate: Predicate
    link: Link
    stop: int
    """The token with which the next clause begins."""
    has_comma: bool


def _is_copula(predicate: Predicate) -> bool:
    """A bare で is more often the particle of place or means."""
    before = predicate.sentence[: predicate.first]
    if not before or predicate.before.endswith(_SURELY_COPULA):
        return bool(before)
    noun = before[-1]
    if _NOT_COPULA.search(predicate.before) or not (is_noun(noun) or noun.text in ("のみ", "だけ")):
        return False
    if noun.tag.startswith("名詞,形容動詞語幹"):
        return True
    if noun.tag.startswith(("名詞,固有名詞,地域", "名詞,接尾,地域", "名詞,代名詞")) or noun.text[0] == "『":
        return False
    rest = predicate.sentence[predicate.stop :]
    following = next(predicates(rest), None)
    # 信長は京都の寺で、茶会を開いた goes on with what its subject did there.
    describes = following is None or following.is_state or following.is_passive
    if subjects(before):
        # チームは実験で、薬が効くことを示した has one topic throughout.
        is_defined = "は" in subjects(before) and not noun.tag.startswith("名詞,サ変")
        return describes or "は" in subjects(rest) or (is_defined and bool(subjects(rest)))
    # With its subject unsaid, it follows a noun that is described, and no one else then acts.
    is_described = any(token.text == "の" or token.form == "基本形" for token in before)
    is_named = any("固有名詞" in token.tag for token in takewhile(is_noun, reversed(before)))
    is_dated = any(token.text in COMMAS for token in before) and "年" in text_of(before)
    is_acted_at = is_dated or is_named or noun.tag.startswith("名詞,サ変") or "が" in subjects(rest)[:1]
    return is_described and not is_acted_at and (describes or "は" in subjects(rest))


def _unfinished(predicate: Predicate) -> Link | None:
    last = predicate.last
    if _PARTICLE_LIKE.search(predicate.before + predicate.text):
        return None
    if predicate.kind == "verbal noun":
        return AND
    if predicate.kind == "copula" and predicate.text == "で":
        return AND if _is_copula(predicate) else None
    if predicate.text in ("あり", "あって") and predicate.before.endswith("も"):
        noun = predicate.sentence[max(predicate.first - 2, 0)]
        if predicate.text == "あって" or noun.text in ("事情", "理由", "背景", "影響", "化"):
            return PARTLY
        if "サ変" in noun.tag:
            # 弾圧もあり gives a cause and 活動もあり adds a fact, and nothing here tells which.
            return None
    if predicate.word in _AIMS and not predicate.is_passive and not predicate.is_ongoing:
        return None
    if last.tag.startswith("助詞"):
        is_means = _MEANS.fullmatch(predicate.word) or (
            predicate.before.endswith(("に", "と")) and predicate.text == "して"
        )
        return AND if predicate.is_state else None if is_means else THEN
    return AND if last.form.startswith("連用") else None


def _is_meant(link: Link, predicate: Predicate, written: str) -> bool:
    """After a verb that someone wills, ため gives a purpose and ことで a means. Neither is a cause."""
    if written.startswith("し") and predicate.text == "ない":
        # After a noun, ないし means "or".
        return predicate.before.endswith(("は", "も", "が", "で"))
    if link is UPON:
        is_event = predicate.kind == "verb" and not (predicate.is_past or predicate.is_state)
        is_linked = predicate.sentence[predicate.stop].tag.startswith("助詞,接続")
        return is_event and is_linked and not _VIEWPOINT.fullmatch(predicate.word)
    if link.name == "after" or written.startswith("結果"):
        return predicate.is_past
    if written.startswith(("ため", "為", "ことで", "ことに", "事で", "事に")) and not predicate.is_past:
        is_cause = predicate.is_state or predicate.is_passive or predicate.word in _INVOLUNTARY
        return is_cause and not (predicate.is_negative and "よう" in predicate.before[-4:])
    return True


def joint_after(predicate: Predicate) -> Joint | None:
    tokens, stop = predicate.sentence, predicate.stop
    if stop + 2 >= len(tokens) or predicate.kind == "noun":
        return None
    if predicate.last.form not in ("基本形", "体言接続"):
        link, has_comma = _unfinished(predicate), tokens[stop].text in COMMAS
        # With no comma, て more often tells how the next thing was done, unless that has its own subject.
        is_turn = link is AND or (subjects(tokens[stop : stop + _SUBJECT_REACH]) and subjects(tokens[:stop]))
        is_clause = (
            is_turn
            and tokens[stop + 1].text not in COMMAS
            and predicate.kind == "verb"
            and is_noun(tokens[stop])
            and starts_phrase(*tokens[stop - 1 : stop + 1])
        )
        is_joint = has_comma or is_clause
        return Joint(predicate, link, stop + has_comma, has_comma) if link and is_joint else None
    for pattern, link in _LINKS:
        if (found := pattern.match(predicate.after)) and _is_meant(link, predicate, found[0]):
            left = len(found[0])
            while left > 0:
                left, stop = left - len(tokens[stop].text), stop + 1
            if not left and stop + 1 < len(tokens) and not tokens[stop].tag.startswith("助"):
                return Joint(predicate, link, stop, found[0].endswith(COMMAS))
    return None
