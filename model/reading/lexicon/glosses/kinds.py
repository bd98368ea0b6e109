"""The kinds of name, with the endings and the English words that give each away."""

import re
from typing import NamedTuple


class Kind(NamedTuple):
    ja: str
    en: str
    endings: tuple[str, ...] = ()
    english: str = ""
    """A pattern for what JMdict says of such a name."""

    def label(self, language: str) -> str:
        return self.ja if language == "ja" else self.en


def _kind(ja: str, en: str, endings: str = "", english: str = "") -> Kind:
    return Kind(f"{ja}の名前", en, tuple(endings.split()), english)


KINDS = {
    "name": Kind("名前", "a name"),
    "era": Kind("年の名前（年号）", "an era's name", (), r"\bera\b"),
    "province": _kind("日本の昔の国", "an old province of Japan", "", "former province"),
    "old province": _kind("場所（昔の国）", "a place name (an old province)"),
    "shogunate": _kind("武士の政府", "a shogunate's name", "幕府"),
    "law": _kind("昔の法律", "a legal code's name", "律令 式目 法度", r"\bCode\b"),
    "war": _kind(
        "戦いや事件",
        "a war's or incident's name",
        "の戦い の乱 の変 の役 の陣 合戦 戦争 事件 騒動 一揆 事変",
        r"\b(War|[Bb]attle|[Rr]ebellion|Incident|Disturbance)\b",
    ),
    "period": _kind("時代", "a period's name", "時代", r" period( \(|$)"),
    "sect": _kind("教えのグループ", "a sect's name", "宗", r"\bsect\b|school of"),
    "school of art": _kind("わざや教えのグループ", "a school's or lineage's name", "派 流"),
    "religion": _kind("宗教", "a religion's name"),
    "sutra": _kind("お経", "a sutra's name", "", r"\b[Ss]utra\b"),
    "book": _kind(
        "本",
        "a book's title",
        "物語 日記 歌集 書紀 記 抄 集 録 草子 草紙 縁起 絵巻 絵詞 文書 系図",
        r"\b(text|[Cc]hronicles?|[Bb]ook|[Aa]nthology|[Tt]ales?|[Cc]ollection|novel|Records?)\b",
    ),
    "work": _kind("本や作品", "the title of a book or work"),
    "buddha": _kind("仏", "a Buddhist deity's name", "如来 菩薩 観音 明王", r"\b([Bb]odhisattva|Buddha)\b"),
    "god": _kind("神", "a god's name", "大神 大御神 明神 権現 神 命 尊", r"\b(god|goddess|deity|deva)\b"),
    "old country": _kind("昔の国", "an old country's name", "", r"[Dd]ynasty|[Kk]ingdom|ancient .*state"),
    "country": _kind("国", "a country's name", "共和国 王国 帝国 連邦"),
    "emperor": _kind("天皇", "an emperor's name", "天皇 上皇 法皇"),
    "prince": _kind("天皇の家族", "a name in the imperial family", "親王 内親王 皇子 皇女 皇后"),
    "monk": _kind("お坊さん", "a monk's name", "上人 法師 大師 禅師 国師 和尚 聖人"),
    "lady": _kind("身分の高い女の人", "a noble lady's name", "門院 御前 局 姫 郎女 媛"),
    "shrine": _kind("神社", "a shrine's name", "神社 社 神宮 大社 八幡宮 天満宮 東照宮"),
    "palace": _kind("神社や天皇の家、家族", "a shrine's, palace's or prince's name", "宮"),
    "temple": _kind("寺", "a temple's name", "寺"),
    "cloister": _kind("寺や身分の高い人", "a temple's or a noble's name", "院"),
    "castle": _kind("城", "a castle's name", "城"),
    "station": _kind("駅", "a station's name", "駅"),
    "junction": _kind(
        "高速道路の出入り口など", "a motorway junction's name", "インターチェンジ ジャンクション"
    ),
    "mountain": _kind("山", "a mountain's name", "山脈 山地 山 岳 峠"),
    "river": _kind("川", "a river's name", "川 河"),
    "sea": _kind("海", "a sea's name", "海峡 海 湾 灘"),
    "lake": _kind("湖や池", "a lake's or pond's name", "湖 池"),
    "island": _kind("島", "an island's name", "諸島 列島 島"),
    "road": _kind("道", "a road's name", "街道 通 通り 大路 小路 高速道路 道路 道"),
    "bridge": _kind("橋", "a bridge's name", "橋"),
    "line": _kind("鉄道や道", "a railway line's or a road's name", "線"),
    "port": _kind("港や空港", "a port's or airport's name", "港"),
    "park": _kind("公園や庭", "a park's or garden's name", "公園 庭園 御苑"),
    "domain": _kind("江戸時代の大名の国", "a feudal domain's name", "藩"),
    "family": _kind("一族", "a clan's or family's name", "氏 家 源氏 平氏"),
    "theatre": _kind("劇場やグループ", "a theatre's or troupe's name", "座 劇場"),
    "museum": _kind("博物館や図書館", "a museum's or library's name", "博物館 美術館 図書館 文庫"),
    "school": _kind(
        "学校", "a school's name", "大学 大学校 高等学校 中学校 小学校 女学校 高校 学校 学園 学院 塾"
    ),
    "railway company": _kind("鉄道の会社", "a railway company's name", "鉄道 電鉄 電気鉄道 軌道"),
    "company": _kind(
        "会社", "a company's name", "銀行 会社 新聞社 電力 商事 工業 製作所 電機 書店 書房 放送 テレビ"
    ),
    "newspaper": _kind("新聞", "a newspaper's name", "新聞"),
    "group": _kind("グループ", "an organisation's name", "組 隊 党 協会 連盟 連合"),
    "treaty": _kind("国と国の約束", "a treaty's name", "条約"),
    "prize": _kind("賞", "a prize's name", "賞"),
    "capital": _kind("昔の都", "an old capital's name", "京"),
    "festival": _kind("祭り", "a festival's name", "祭"),
    "tomb": _kind("昔の墓", "a tomb's name", "古墳 陵"),
    "building": _kind("建物", "a building's name", "堂 殿 館 亭 庵 邸 御所 離宮"),
    "region": _kind("地方", "a region's name", "地方", r"\bregion\b"),
    "place": _kind(
        "場所",
        "a place name",
        "県 府 市 区 町 村 郡 郷 荘 庄 州 省 半島 平野 盆地 遺跡 温泉",
        r"\b(city|[Pp]refecture|China|country|district|island|capital)\b",
    ),
    "person": _kind("人", "a person's name"),
    "surname": _kind("人や一族", "a person's or family's name"),
    "either": _kind("人や場所", "a person's or place's name"),
}
_BY_ENDING = {ending: name for name, kind in KINDS.items() for ending in kind.endings}
ENDINGS = tuple(_BY_ENDING)


def by_ending(text: str) -> tuple[str, str]:
    """The longest ending that leaves something of the name, and its kind; or two empty strings."""
    endings = (text[at:] for at in range(1, len(text)))
    return next(((ending, _BY_ENDING[ending]) for ending in endings if ending in _BY_ENDING), ("", ""))


def by_english(gloss: str) -> str:
    """What comes before any bracket counts first: "Genji (novel of the Heian period)" is no period."""
    for text in (gloss.partition(" (")[0], gloss):
        for name, kind in KINDS.items():
            if kind.english and re.search(kind.english, text):
                return name
    return ""
