"""The part that each Japanese word plays in a question."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest

from michiyomi.model.journey.questions.parsing.japanese import vocabulary
from michiyomi.model.journey.questions.parsing.japanese.unlisted import CHANGES_THE_QUESTION
from michiyomi.model.journey.questions.parsing.roles import QuestionWord, Role, roles
from michiyomi.model.text.tokens import Token, tokenize

GOVERNOR_SIDE = 1
"""A particle follows its noun."""
POINTS_BACK = re.compile("(?:その|この)(?:地域|地方|土地|地|町|場所|辺り)|同地")

# Names and dates are tokenised as these, so that a strange name cannot upset the words around it.
_STAND_INS = {"person": "太郎", "place": "東京", "date": "昨日", "phrase": "東京"}
_LONGEST_ENTRY = 7
_COMPOUNDS: dict[str, tuple[Role, ...]] = {
    **dict.fromkeys(("没年", "命日", "没年月日"), ("death", "when")),
    **dict.fromkeys(("没地", "終焉"), ("death", "where")),
}
_FROM_POTENTIAL = str.maketrans("えけげせてねべめれ", "うくぐすつぬぶむる")
_COUNTS = ("何年", "何日")
_PLACES = (
    "町",
    "街",
    "都市",
    "国",
    "場所",
    "地域",
    "地方",
    "あたり",
    "辺り",
    "辺",
    "へん",
    "宿",
    "村",
    "土地",
    "県",
    "地",
    "地点",
    "エリア",
)

# A word is listed as it is written, or by its lemma.
_ROLES = roles(
    {
        "where": """宿場, 村, 県, 地方,
            どこ, 何処, どこら, どこらへん, どこか, 居場所, 現在地, 宿泊地, 宿泊先, 所在,
            所在地, 滞在先, 滞在地, 行き先, 位置, 場所, 足取り, 目的地, 訪問先, 訪問地, 滞在国,
            滞在場所, 到着地, 宿泊場所, 居所, 居どころ, 消息, 行方, 先, 地点, 何県, 何国, 何州, 何市,
            何藩, 立ち寄り先, 移動先, 経由地, 宿, ところ, 所, 動き, 動向, 足どり, 拠点, 本拠地, 地, 町,
            街, 都市, 国, 土地, 地名, 地域, """
        + ", ".join(
            f"{word}{noun}" for word in ("どの", "どこの", "何という", "なんという") for noun in _PLACES
        ),
        "when": """いつ, 期間, いつか, いつからいつまで, いつから, 何時, いつごろ, いつ頃, 何年, 何月,
            何日, 何月何日, 時期, 日付, 日, 年, 日時, 日にち, 年月日, 年代, 日程, タイミング, どの時期,
            どの年, 何年何月, 季節, どの季節, 紀元前何年, 西暦何年""",
        "which": "どれ, 選ぶ, 選べ, 次のうち, 次の中, どっち, どちら, いずれ, 指す, さす, 意味",
        "eat": "食べる, 食う, とる, とれる, 取る, 取れる, 摂る",
        "death": """没, 最期, 死, 世を去る, 最期を迎える, 最期を遂げる, 生涯を終える, 生涯を閉じる,
            息を引き取る, 命を落とす""",
        "he": "彼, 彼女, 本人, 主人公, 大王, 王, この人, その人, 作者, 筆者",
        "they": "二人, 2人, ふたり, 両者, 彼ら, 両名",
        "or": "それとも, または, あるいは, もしくは",
        "and": "と, や",
        "meet": """会う, 逢う, 会える, 逢える, 出会う, 出会える, 出逢う, 会見, 会談, 面会, 対面, 再会,
            合流, 落ち合う, 遭遇, 面識, 接触, 鉢合わせ, 顔合わせ, ともに, 共に, 一緒, いっしょ, 同行,
            同じ場所, 同じ町, 同じところ, 同じ所, 顔を合わせる, すれ違う, 居合わせる, 出くわす,
            出くわし, 接点, 対決, 対峙, 相まみえる, まみえる, 邂逅, めぐり会う, 巡り会う, 巡り合う,
            行動を共に, 行動をともに, 同席, 連れ立つ, 同道, 随行, 同伴, 連れる, 伴う, 従える, 相対,
            話し合う, デート, そば, 側, 傍ら, 隣, 同じ街, 同じ都市, 同じ土地, 同じ宿, 言葉を交わす,
            謁見, 待ち合わせる, 待ち合わせ, お供""",
        "with": "同時, 同じ時期, 同じ時, 同じ日",
        "before": "前, 一つ前, ひとつ前, 手前, 以前, 直前, までに, より前",
        "after": "後, あと, のち, 次, 次に, 以後, 以降, 直後, より後",
        "first": "初めて, はじめて, 最初",
        "last": "最後, 再び, ふたたび, 戻る, 帰る, 帰還",
        "leave": """発つ, たつ, 立つ, 旅立つ, 出発, 出立, 出る, 出港, 出航, 出国, 離れる, 去る,
            立ち去る, 後にする""",
        "deed": "戦い, 合戦, 会戦, 戦う, 包囲戦, 話す, 見かける, 見掛ける, 目撃, 対戦, 交戦, 激突",
        "outcome": "勝つ, 破る, 敗れる, 勝利, 負ける",
        "go": """いる, 居る, いたって, おる, いらっしゃる, 行っ, 滞在中, 足を踏み入れる, 足を延ばす,
            たどる, 辿る, 通りかかる, いける, 来れる, 間に合う, 入り, 着, 行き, 泊, お参り, 参る, 詣で,
            活動, 足をのばす, 足を伸ばす, 足を向ける, おいで, お越し, 通り抜ける, 通り過ぎる, 寄り道,
            経路, 宿をとる, 宿を取る, 存在, 現れる, 姿を見せる, 降り立つ, 降りる, 軍を進める,
            兵を進める, 土を踏む, 地を踏む, 旅程, 行程, ルート, 含む""",
        "at": "で, にて, を",
        "to": "に, へ, まで",
        "from": "から, より",
        "subject": "は, が, って, も",
        "not": "ない, 無い, ぬ, ません, ず, 以外",
        "filler": """する, ある, なる, できる, 出来る, 得る, ありえる, あり得る, ありうる, える, うる,
            れる, られる, こと, 事, の, ん, もの, 可能, 可能性, 可能性はどのくらい, 可能性はどれくらい,
            確率はどのくらい, 確率はどれくらい, 確率, 本当, ほんと, ほんとう, ホント, 本当に, 事実,
            正しい, 実際, 実際に, 一体, いったい, だいたい, 大体, およそ, 頃, ごろ, ころ, あたり,
            くらい, ぐらい, 時点, 当時, 間, 中, うち, ほう, 方, かどうか, 教える, おしえる,
            くださる, 下さる, くれる, もらえる, いただける, ほしい, 欲しい, 知りたい, 知る, 分かる,
            わかる, 思う, お願い, おねがい, すみません, ちょっと, ねえ, あの, さて, では, じゃあ, もう,
            すでに, 既に, まだ, 一度, 一度でも, てる, いう, 言う, という, っていう, とは, 本文,
            によると, によれば, 現地時間, 足を運ぶ, 行われる, 起きる, 起こる, 機会, かしら, けど, お,
            ご, 合う, あう, あっ, 確か, たしか, まじ, マジ, 説, 話, 場合, 見込み, 可否, 余地, 理論上,
            書く, 載る, 記す, テキスト, 文章, 記事, 資料, 推定, 推測, 予想, 言える, いえる, みる,
            しまう, ちゃう, おく, ください, ちょうだい, よろしく, ちなみに, えっと, 実は, 主に,
            おそらく, たぶん, 多分, なら, らしい, そう, よう, みたい, わけ, 件, について, 時, とき, 際,
            なんて, なんか, 記録, 証拠, 記述, 形跡, 経験, 正確, 具体的, おおよそ, 大まか, 結局, やはり,
            やっぱり, 果たして, はたして, 本当は, そもそも, ところで, 質問, 聞きたい, 伺いたい, 調べる,
            確認, 物理的, 時間的, 現実的, かもしれる, かもしれない, 考える, ちょうど, すぐ, 済み, 済,
            西暦, 旧暦で, 生涯, 一生, 生前, 人生, 見なす, みなす, 地図, 見せる, 表示, よい, いい, 良い,
            ごはん, ご飯, ○, ×, 〇, たり, チャンス, 名前, 名, ほんま, っぽい, 挙げる, 答える, 述べる,
            示す, 特定, 推理, 判断, 判定, 検証, 説明, 確かめる, 確認したい, 確かめたい, 調べたい,
            教えてほしい, うかがう, 伺う, 存じる, ご存じ, ご存知, いただく, 頂く, 頂ける, もらう,
            ございます, ござる, なさる, いたす, 致す, 恐れ入る, として, 最も, もっとも, 一番, いちばん,
            妥当, 適切, 有力, 自然, 確実, 確からしい, ありそう, 高い, 正解, 答え, 候補, 史実, 真実,
            間違いない, 間違いありません, おかしくない, 気になる, 覚える, 聞く, きく, 読む, 読み取れる,
            根拠, 史料, 文献, 記載, 情報, 文中, 内容, 上, 的, における, において, にかけて, に関して,
            にあたる, 以内, 現在, 段階, 前後, その, この, それ, これ, 当日, 旅, 旅の途中, 道中, 途中,
            無事, 直接, 偶然, 一応, はず, だっけ, っす, やろ, やっけ, ねん, かいな, ですかね, 余裕,
            十分,
            による, 文章から, 本文から, 記事から, 史料から, 資料から, 記録から""",
    }
)
_BY_LEMMA: tuple[tuple[frozenset[str], Role], ...] = (
    (vocabulary.DYING, "death"),
    (vocabulary.STAYING | vocabulary.ARRIVING | vocabulary.VISITING | vocabulary.HEADING_FOR, "go"),
    (vocabulary.TAKING, "deed"),
)
# Any other particle or auxiliary would change what is asked: だけ, しか, たい, まい.
_HARMLESS = re.compile(
    "た|だ|です|ます|う|て|で|か|の|ね|よ|な|なあ|かな|かい|っけ|け|わ|さ|ば|かも|や|やん|じゃ|[?!、。,.・:;()「」『』…〜~\\s-]+"
)


def _role(token: Token) -> Role:
    # 帰れる is listed as 帰る.
    plain = token.lemma[:-2] + token.lemma[-2:-1].translate(_FROM_POTENTIAL)
    forms = {token.lemma, plain} if token.conjugation == "一段" else {token.lemma}
    role = next((role for lemmas, role in _BY_LEMMA if forms & lemmas), None)
    is_manner = token.tag.startswith(("副詞", "感動詞", "フィラー")) and not CHANGES_THE_QUESTION.match(
        token.text
    )
    return role or ("filler" if is_manner or _HARMLESS.fullmatch(token.lemma) else "unknown")


def _entry(tokens: Sequence[Token]) -> tuple[int, Role]:
    """The longest entry that the tokens start with: its length and its role."""
    for length in range(min(len(tokens), _LONGEST_ENTRY), 0, -1):
        lead, last = "".join(token.text for token in tokens[: length - 1]), tokens[length - 1]
        if role := _ROLES.get(lead + last.text) or _ROLES.get(lead + last.lemma):
            # で and ん are also forms of the copula and of the negative.
            is_auxiliary = length == 1 and last.tag.startswith("助動詞")
            return length, (_ROLES.get(last.lemma, "filler") if is_auxiliary else role)
    # どの宿場に asks where, as any kind of place does.
    nouns = len(list(takewhile(lambda token: token.tag.startswith("名詞"), tokens[1:])))
    if tokens[0].text == "どの" and nouns and vocabulary.SITE.search(tokens[nouns].text):
        return nouns + 1, "where"
    return 1, _role(tokens[0])


def _parts(word: QuestionWord) -> list[QuestionWord]:
    return [replace(word, role=role) for role in _COMPOUNDS.get(word.text, (word.role,))]


def words(text: str, named: Sequence[QuestionWord]) -> list[QuestionWord]:
    """All the words of `text`, given its names and dates in order."""
    plain, reached = "", 0
    starts: dict[int, QuestionWord] = {}
    for name in named:
        plain += text[reached : name.start]
        starts[len(plain)] = name
        plain, reached = plain + _STAND_INS[name.role], name.end
    plain += text[reached:]
    found: list[QuestionWord] = []
    position, shift = 0, 0
    for start, following in (*starts.items(), (len(plain), None)):
        tokens = [token for token in tokenize(plain) if token.start < start and token.end > position]
        if any(token.start < position or token.end > start for token in tokens):
            # A stand-in has run into its neighbour, so this stretch is read alone.
            tokens, offset = list(tokenize(plain[position:start])), position + shift
        else:
            offset = shift
        while tokens:
            length, role = _entry(tokens)
            first, last = tokens[0].start + offset, tokens[length - 1].end + offset
            found.append(QuestionWord(role, first, last, text[first:last]))
            tokens = tokens[length:]
        if following:
            found.append(following)
            position = start + len(_STAND_INS[following.role])
            shift = following.end - position
    found = [part for word in found for part in _parts(word)]
    # 何日いた asks how long, and not on what day.
    return [
        replace(word, role="unknown")
        if word.role == "when"
        and word.text in _COUNTS
        and after
        and (after.role == "go" or after.text == "間")
        else word
        for word, after in zip_longest(found, found[1:])
    ]


def spelled_for_names(text: str) -> list[str]:
    return [text]


def is_ordinary(text: str) -> bool:
    """Whether this is a question's own word, whatever town it might also be."""
    return text in _ROLES


def tells_of_leaving(sentence: str, name: str) -> bool:
    following = tokenize(sentence.partition(name)[2])[:2]
    return [_ROLES.get(token.lemma) for token in following] in (["at", "leave"], ["from", "leave"])
