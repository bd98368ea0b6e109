"""Japanese, as the reader needs it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from michiyomi.model.journey.extract.japanese.names import namer, opening_names
from michiyomi.model.journey.extract.japanese.subjects import roles
from michiyomi.model.journey.extract.language import (
    AFTER_DEATH,
    NEGATED,
    PLANNED,
    SUPPOSED,
    Cues,
    Language,
    Word,
)
from michiyomi.model.text.tokens import tokenize

_CAPITALS = ((1869, "東京"), (794, "京都"))
_TO_THE_CAPITAL = re.compile("再?[上入帰在出離退滞]京|[京都]")
_GOES_TO = re.compile("再?[上入帰在渡訪来出参滞留東](.)")
_DESTINATIONS = {
    "洛": "京都",
    "府": "江戸",
    "日": "日本",
    "朝": "日本",
    "阪": "大阪",
    "坂": "大坂",
    "欧": "ヨーロッパ",
    "米": "アメリカ",
    "英": "イギリス",
    "仏": "フランス",
    "独": "ドイツ",
    "露": "ロシア",
    "台": "台湾",
    **dict.fromkeys("唐宋元明清隋中", "中国"),
}
_AROUND_A_PLACE = re.compile(
    "(?:第.次)?(.{2,}?)(?:の(?:戦い?|陣|役|変|乱|合戦)|[合海]?戦|[夏冬]の陣|攻め|征伐|藩主?|城[主下代]?)"
)
_LONGEST_TITLE = 30
_NOT_A_TITLE = re.compile("[。．！？]|[はがを].{0,30}(?:[たるだす]|いく|行く)$|[、,：:]$")


def words(text: str, cuts: Sequence[int]) -> Iterator[Word]:
    for token in tokenize(text):
        edges = [token.start, *(cut for cut in cuts if token.start < cut < token.end), token.end]
        for start, end in pairwise(edges):
            lemma = token.lemma if len(edges) == 2 and token.lemma != "*" else text[start:end]
            if not lemma.isspace():
                word = "<number>" if lemma.isdigit() else lemma
                form = f"p:{token.tag}" if token.form == "*" else f"p:{token.tag[:6]}{token.form}"
                yield start, end, (f"w:{word}", f"a:{lemma[0]}", f"s:{lemma[-1]}", form)


def place_names(name: str, year: int) -> Iterator[str]:
    """京都 for 上洛, and 関ヶ原 for 関ヶ原の戦い."""
    if _TO_THE_CAPITAL.fullmatch(name):
        yield next((city for since, city in _CAPITALS if year >= since), "奈良")
    elif (verb := _GOES_TO.fullmatch(name)) and verb[1] in _DESTINATIONS:
        yield _DESTINATIONS[verb[1]]
    elif short := _AROUND_A_PLACE.fullmatch(name):
        yield from (short[1], f"{short[1]}城")


def is_title(line: str) -> bool:
    return len(line) <= _LONGEST_TITLE and not _NOT_A_TITLE.search(line)


_CUES = Cues(
    pointer=re.compile("[そこ]こで?|[同当現][地市町村島城国港所寺校院]|同大学?|(?:その|この|かの).{1,2}"),
    goal=re.compile("§(?:[にへ]と?向[かけ]|を目[指ざ前])"),
    origin=re.compile("§(?:から|より)"),
    earlier=re.compile("§[^、。]{1,8}[ただ](?:後|あと|のち)"),
    left_behind=re.compile("§(?:を[発出た][っ]?て|に来て)(?:以来|から)|§から(?:供|同行|随行)"),
    some_time_on=re.compile("しばらく(?:して|後)|後年"),
    departs=re.compile("§[^。§]{0,30}(?<![をりら])(?:出[発港航帆立]|発[っつ])"),
    scene=re.compile("現在の§(?:の?[付附]近|の?あたり|[にで])"),
    calls=re.compile(
        "^(?![^§]*敵)[^§]*(?:一行|船団|隊)[はが][^。はが]{0,20}§"
        "(?:に(?:到[着達]|[入寄]港|上陸|着)|(?P<leaves>を出[発港航]))"
    ),
    then=re.compile("を経[て由]"),
    river=re.compile("§(?:を[下遡]|(?P<mouth>の?河口))"),
    at_a_place=re.compile("§(?:[にでへ]|の戦い)"),
    flashback=re.compile("(?:かつて|以前|すでに|既に|先立)[^、]{0,20}、?[^、]{0,20}§"),
    throughout=re.compile("§(?:に|で)(?:滞在|逗留|留ま|とどま|幽閉|い[たる])"),
    battle=re.compile("^[^ ]*(?:の戦い|合戦) "),
    siege=re.compile("§を?(?:包囲|攻囲)"),
    lasting=re.compile("滞在|逗留|暮ら|過ご|留ま|泊"),
    hedge=re.compile("という。|とされ|と伝[えわ]|[と言い]われ|らしい|説[がも]あ|ともいう"),
    to_the_area=re.compile("(同地|[そこ]の(?:地域?|辺り))[にへを](?:訪|戻|入|着|滞在|探検)"),
    new_clause=re.compile("[しりきみびてで]、$"),
    travelling=re.compile("§"),
    being_born=re.compile("[生誕産]|出[身自]|の[人出]"),
    dying=re.compile("[死没歿亡逝薨卒寂害刃殺刑討斬去終果臥倒]|崩|なくな|他界|切腹|遷化|往生|入滅|永眠|息を"),
    party=re.compile("(?:一行|艦隊|船団|[一-龥]軍)[はが]"),
    meeting=re.compile(
        "[にと]出?会[っいう]|と(?:戦[っいう]|[共と]も?に|会見|対面|合流)|を伴|[にと]同行|と[^、。]{1,12}(?:食事|[はが])"
    ),
    coming=re.compile("訪[れ問]|来訪|到着|占領|征服|滞在|建設"),
)

_VETOES = {
    # 長崎には行かなかった。
    NEGATED: re.compile(
        "§[にへを]は?(?:(?!ざる|[離出去動])[^、。てでにをがは]){1,5}(?:ことは|ことも)?(?:でき)?なかった"
    ),
    # パリに渡ろうとした。部下に長崎へ行くよう命じた。
    PLANNED: re.compile(
        "§(?:[にへを]?[^、。てで]{0,6}(?:[おこごそとのぼもろよ]うと[しす]|予定|つもり|たかった|よう命じ[たて])|(?:行き)?を断念)"
    ),
    SUPPOSED: re.compile("(?:伝説|説話|物語)では.*§"),
    # 墓所は妙心寺。
    AFTER_DEATH: re.compile("(?:墓所?|墓地|菩提寺)は[^。]{0,30}§|§(?:内?に|へ)(?:葬|埋葬|改葬|祀)"),
}

LANGUAGE = Language(
    code="ja",
    longest_sentence=1000,
    letters_a_word=2.5,
    words=words,
    namer=namer,
    opening_names=opening_names,
    pronouns=re.compile(
        "(?P<she>彼女)|(?P<he>彼)(?![ら等岸方])|(?P<i>私|僕|わたし|我々)(?=[はがのもた達ら])"
    ),
    goes_on=re.compile("彼|私|一行|^[^は]*$|^[^は]*[にで後]は[^は]*$"),
    may_tell=re.compile("."),
    place_names=place_names,
    is_title=is_title,
    defines=re.compile("(?<=[)）])\\s?と?は|は、"),
    definition=re.compile("^[^。]*(?:である|であった|[家者人王帝僧将主士師官名臣族])。"),
    byline=re.compile("著者?[:：\\s]*"),
    apparatus=re.compile(
        "伝説|伝承|登場|関連|脚注|参考|出典|外部リンク|死後|没後|後世|顕彰|記念|子孫|系譜|フィクション"
    ),
    topic=re.compile("^(?:概要|概説|人物|評価|逸話|エピソード|業績|思想|作品|家族)"),
    timeline=re.compile("年表|年譜|年次|履歴|官歴"),
    about_a_place=re.compile("§(?:の歴史|の戦い)?(?:$| ?[(（])"),
    about_a_journey=re.compile("遠征|旅|航海|紀行|探検"),
    dateline=re.compile(r"[\s:：\-–—－]+"),
    cues=_CUES,
    vetoes=_VETOES,
    roles=roles,
)
