"""Questions in Japanese."""

import re

from michiyomi.model.journey.questions.parsing.grammar import Grammar, Refusal, patterns
from michiyomi.model.text.script import KANJI, KATAKANA
from michiyomi.model.text.tokens import tokenize

_NOUN = f"[{KANJI}{KATAKANA}・]+"
_HE = "彼女?(?!ら)|本人|主人公|大王|[そこ]の人|作者|筆者"
_A_PLACE = (
    "居?場所|居所|所在|位置|現在地|足取り|行方|動[き向]|拠点|(?:宿泊|滞在|訪問|目的|到着|出生|居住|生誕"
    "|終焉の|埋葬|没)[地先国]|行き先|出身地|生地"
)
_A_TIME = "時期|日付|日時|日程|期間|年月日|生?没年|生年|命日|誕生日"
# What may be his without being someone or something else.
_HIS_OWN = (
    f"[§¤]|{_A_PLACE}|{_A_TIME}|旅程|行程|経路|現在|滞在|到着|出発|訪問|生涯|一生|死|最期|誕生|年齢|享年"
    f"|住|家(?![族臣来])|母校|学校|職場|勤|出身|生"
)
_PERSON = re.compile(".*[母父妻夫兄弟姉妹娘子友軍]|門人|家[族来臣]")
_NAMED = re.compile(
    f"([{KANJI}{KATAKANA}・]{{2,}}(?:[0-9]世)?|[母父妻夫兄弟姉妹娘])(?:さん|くん|ちゃん)?([はがとにへ]"
    f"|って|の(?:次|前|後|あと))"
)
_EMPTY = (
    "何.?|[年月日歳才時頃間誰人]|教|知|場所|時期|名前|有名|一体|最[初後]|初|彼女?|本人"
    "|(?:(?<=どの)|(?<=どこの))国"
)
_TALLY = "何[かカヶ箇][国所]|いくつの(?:国|町|都市|場所)|(?:国|町|都市|場所)(?:はいくつ|の数)"
_GOES = (
    "行|来|着|居|訪|泊|寄|通|入|出|発|去|離|戻|帰|向|進|渡|住|暮|死|亡|生|会|食|到[着達]|滞在|経由|移動"
    "|上陸|立|足|宿|旅|歩"
    "|一緒|合流|間|可能|本当|昼|夕|朝|晩|ランチ|土|同|何"
)


def _before_a_place(text: str, start: int, end: int) -> bool:
    return bool(re.match("[にへでを]|まで|から", text[end:]))


def _strangers(frame: str) -> list[tuple[Refusal, str]]:
    """A proper noun, or a word for a person, that a particle makes the subject or the place."""
    found: list[tuple[Refusal, str]] = []
    for named in _NAMED.finditer(frame):
        tokens = tokenize(named[1])
        is_name = any("固有名詞" in token.tag or not token.reading for token in tokens)
        if named[2] in "はがとって":
            is_someone = is_name or bool(_PERSON.fullmatch(named[1]))
            # In 一茶は日光に, the dictionary need not know the name.
            is_someone = is_someone or (
                not named.start()
                and "¶" not in frame
                and not re.search(f"{_A_PLACE}|{_A_TIME}|出身|享年|年齢", named[1])
                and bool(re.match("[¤§、]|(?:いつ|どこ|何).*(?:生まれ|死|亡くな|没)", frame[named.end() :]))
            )
            found += [("person", named[1])] * bool(
                is_someone and not re.fullmatch(f"{_HE}|二人|両者", named[1])
            )
        elif re.fullmatch("(?:海外|外国)[にへ]", named[0]):
            continue
        elif is_name or ("§" not in frame and re.match(f"(?:{_GOES})|い[たるま]", frame[named.end() :])):
            is_met = re.match("会|出会", frame[named.end() :])
            is_cue = re.search(f"何|{_A_PLACE}|最[初後]|次|一緒|実際|本当", named[1]) or re.search(
                "ど[のこ]の?$", frame[: named.start()]
            )
            found += [("person" if is_met else "place", named[1])] * (not is_cue)
    return found


GRAMMAR = Grammar(
    cues=patterns(
        where=f"どこ|何処|どちら(?![のか])|どの(?!くらい|ぐらい|時|年|季節|頃)|何[県国州市藩]"
        f"|(?:{_A_PLACE})(?!です)|(?<!§)(?<!§の)(?:出身|生まれ)は?[?。]?$"
        "|(?:先|ところ|[たのだ]国|町|都市|地域|宿場|学校|大学)(?:[はを](?:[?。]|$|教|知)|の名)|母校",
        when=f"いつ(?!も)|何[年月日](?!間|[いく]|泊|滞在|住|暮)|どの(?:時期|年|季節|頃)"
        f"|(?:{_A_TIME})(?!的)|[日年][はを](?:[?。]|$|教|答|知|調)",
        which="どれ(?!くらい|ぐらい|だけ)|どっち|どちら|いずれ|それとも|または|選|指[すし]|のこと"
        "|§(?:です)?[か?]、?§",
        long="滞在(?:期間|日数)|何(?:[年日]間|[ヶかカケ]月|週間|泊|[年日](?:[いく]|滞在|住|暮|生))|ど[のれ](?:[くぐ]らい"
        "|だけ)(?:の(?:間|期間)|[いく]|滞在|住|暮|生|§)",
        age="何[歳才]|いくつ(?=[でだ]|の(?:時|とき|頃|ころ))|年齢|享年",
        count=f"何[回度]|回数|{_TALLY}",
        tally=_TALLY,
        order="§.*§.*(?:(?:どちら|どっち)が|より)(?:先|前|後|あと)|§(?:の|より)(?:先|前|後|あと).*§",
        longest="(?:一番|いちばん|最も|もっとも)長",
        late="晩年|現在(?![地位])|今は?どこ",
        abroad="海外|外国|帰国",
        outside="(?<=§)(?:の|国)外(?=[にへで])",
        countries="^[^¤]*(?:(?:どこ|ど)の国|国々)[^¤]*$",
        then="(?<![最午])後|(?<![名午])前|時代|[のたい](?:頃|ころ|とき|時(?!期))",
        **{"return": "(?<!最後に)[戻帰]"},
        meet="[会逢][ういえっわ]|会[見談]|[面再]会|対[面決峙]|合流|落ち合|遭遇|面識|接[点触]|一緒|いっしょ"
        "|同[行席道]|共に"
        "|同じ(?:場所|[町街宿所]|ところ)|顔を合わせ|居合わせ|出くわ",
        beyond="なぜ|どうして|誰|だれ|何を|(?<!から)いつまで(?!に)",
        he=_HE,
        they="[二2]人|ふたり|両[者名]|彼ら",
        before="§[^¤]*前(?!後)",
        after="§[^¤]*(?:(?<![最前午])後(?!に[しす])|あと|のち|次(?!のうち)|から(?!いつ))",
        first="初めて|はじめて|最初|§[にへ]出[たて]",
        last="最後|再び|戻|帰",
        leave="§[をか]ら?(?:[^§]*)(?:発[ちつっ]|旅立|出発|出立|出[たるてま港航国]|離れ|去[っりる]|後にし)"
        "|(?:海外|外国)(?!から)|§から[帰戻]|§[の国]外[にへ]",
        move="移[住りっる]|転居|引っ?越",
        region="何[県国州]|何[かカヶ]国|いくつの国|国[はの](?:いくつ|数)|(?:どこ|ど)の(?:国|県|州)",
        alive="生きて|存命|生没年",
        birth="生まれ|産まれ|誕生|出生|生誕|生年|生地|出身(?![校大])",
        death="[歳才]まで生|崩御|薨|逝去|他界|殺され|討たれ|処刑され|自[害刃]|死|[亡な]くな[っりる]|亡くな|没(?!頭)|最期|終焉|世を去|命日|享年|生涯を[終閉]|息を引き取",
        live="住[んみむ]|居住|暮らし|住まい",
        study="学[んびぶ]|勉強|留学|学校|大学|母校|卒業|修行",
        work="働|勤[めむ務]|仕事|職場",
        inclusive="以[前降後]",
        company="戦|話[すし]|見かけ|連れ|伴|そば|デート|相対",
    ),
    refusals=(
        ("negated", re.compile("(ない|なかっ|ません|以外|無理)")),
        (
            "form",
            re.compile(
                "(なぜ|(?<!から)いつまで(?!に)|どうして|どう(?:やって|思)|どんな|誰|だれ|何[をがでキ人]|何です|§[へに](?:出発"
                "|旅立)|勝[っちつ]|破[っりる])"
            ),
        ),
        # A wish, a deed done from afar or a limit is more, or less, than being there.
        (
            "word",
            re.compile(
                "(たかっ|たがっ|[うお]と[決思し]|予定|計画|つもり|望[んみむ]|やめ|断念|噂|うわさ|懐かし|好き|有名"
                "|嘘|手紙|電話|送[っりる]|行かせ"
                "|支配|統治|埋葬|出身(?=[校大])|ずっと|(?<!どれ)(?<!いた)だけ|しか(?!ら)|常に)"
            ),
        ),
        ("word", re.compile(f"¶の(?!{_HIS_OWN})({_NOUN})")),
        ("date", re.compile("([0-9]+[年月日][0-9年月日]*)")),
    ),
    idle=re.compile(
        "かもしれ(?:ない|ません)|間違い(?:ない|ありません)|すみません|おかしくない|(?<=ではい)ないか"
        "|[○〇]か×か"
    ),
    pointer=re.compile("(?:その|この)(?:地域|地方|土地|地|町|場所|辺り)|同地"),
    native=re.compile("(?:生まれ)?故郷(?=[でにへを])"),
    aged=re.compile("(?<![0-9])([0-9]{1,2})[歳才](?:の?(?:頃|ころ|とき|時)|(?=で))"),
    before_a_place=_before_a_place,
    strangers=_strangers,
    deed=re.compile(f"(?:§で|どこで|いつ|¶が)(?!{_GOES})(?P<deed>{_NOUN}(?:[をに]{_NOUN})?)(?=[ぁ-ん])"),
    word=re.compile(f"(?<![{KANJI}{KATAKANA}])(?!(?:{_EMPTY})(?![{KANJI}])){_NOUN}|[A-Za-z]+"),
    goes=re.compile(f"{_GOES}|訪問|出発"),
    ending=re.compile("(?<=[父母])親$|(?<=..)(?:場所|時期|先|地)$"),
    alike={
        "結婚": "結婚|婚姻|嫁[いぐ]|娶|[室妻][とに]",
        "墓所?|墓地|埋?葬": "墓|葬",
        "継|相続": "継|相続",
        "流罪?|配流": "流罪|配流|流刑|流さ",
        "就任": "就任|任[じぜ官命]|就[いく]|[とに]な[るっり]",
        "建|創建|建立": "建[てつ立]|創[建立]|開[いく山基]",
        "出家": "出家|剃髪|得度|落飾",
        "死因?|亡": "死|没|亡くな|薨|崩御",
    },
    not_from="{}(?!から)",
    relative=re.compile("(?:[父母親妻夫兄弟姉妹娘子]|門人|家[族来臣])[のがは]"),
    told=patterns(
        study="学[んびぶ]|入学|卒業|留学|遊学|進学|師事|入門|修[行業]|勉",
        work="働|勤[めむ務]|就[任職]|赴任|着任|出仕|仕え|任[じぜ官]|教[授師鞭]|入社|奉職",
    ),
)
