"""Everything that is said about a question, in English and in Japanese."""

from michiyomi.model.journey.dates.calendars import date_of
from michiyomi.model.journey.time import DAY, HOUR, Calendar, Window, civil, clock_name, rounded_duration

_SAYINGS = {
    # Why a question is refused.
    "empty": ("The question is empty.", "質問が空です。"),
    "too long": ("A question may have up to {most} characters.", "質問は{most}文字までです。"),
    "word": ('"{word}" is not understood.', "「{word}」が読み取れません。"),
    "negated": (
        "A negated question is not read; ask it without the negation.",
        "否定の形の質問は読み取れません。",
    ),
    "place": ('"{word}" is not a known place.', "「{word}」という場所は地図にありません。"),
    "near miss": (
        '"{word}" is not a known place; is it {name}?',
        "「{word}」という場所は地図にありません。{name}ですか？",
    ),
    "person": (
        '"{word}" is no one in this journey ({people}).',
        "「{word}」はこの旅の人物（{people}）ではありません。",
    ),
    "date": ('"{word}" is not a date that can be read.', "「{word}」は日付として読めません。"),
    "vague date": (
        '"{word}" fits this journey more than once; give the date in full.',
        "「{word}」がいつのことか決まりません。年月日で書いてください。",
    ),
    "two dates": ("Give one date, or one range.", "日付は一つ、または一つの期間にしてください。"),
    "two places": (
        'Name one place, or join several with "or".',
        "場所は一つにするか、「どちら」で聞いてください。",
    ),
    "one thing": ("Ask about one thing at a time.", "一度に聞けるのは一つのことです。"),
    "one person": ("Ask about one person at a time.", "一度に聞けるのは一人についてです。"),
    "two people": ("A meeting needs two people; name them.", "会った二人の名前を書いてください。"),
    "no place": ("The question names no place.", "質問に場所がありません。"),
    "form": ("That kind of question is not answered.", "この形の質問には答えられません。"),
    "untold": (
        'No sentence was read as answering that for "{word}".',
        "「{word}」について答えになる文は読み取れませんでした。",
    ),
    "see": (' This may help ({source}): "{text}"', "参考（{source}）：「{text}」"),
    # How it was read.
    "read as": ("Read as: {reading}", "解釈：{reading}"),
    "where?": ("Where was {who}{at}{when}?", "{who}は{when}{at}どこにいたか？"),
    "where before?": ("Where was {who} before {place}{when}?", "{who}は{when}{place}の前にどこにいたか？"),
    "where after?": ("Where was {who} after {place}{when}?", "{who}は{when}{place}の次にどこにいたか？"),
    "where death?": ("Where did {who} die{when}?", "{who}は{when}どこで死んだか？"),
    "where birth?": ("Where was {who} born{when}?", "{who}は{when}どこで生まれたか？"),
    "where live?": ("Where did {who} live{at}{when}?", "{who}は{when}{at}どこに住んだか？"),
    "where study?": ("Where did {who} study{at}{when}?", "{who}は{when}{at}どこで学んだか？"),
    "where work?": ("Where did {who} work{at}{when}?", "{who}は{when}{at}どこで働いたか？"),
    "where deed?": ('Where was "{word}", in the texts about {who}?', "{who}の「{word}」はどこでのことか？"),
    "when deed?": ('When was "{word}", in the texts about {who}?', "{who}の「{word}」はいつのことか？"),
    "long deed?": (
        'How long was "{word}", in the texts about {who}?',
        "{who}の「{word}」はどのくらいの間か？",
    ),
    "when alive?": ("When did {who} live?", "{who}はいつからいつまで生きたか？"),
    "whether alive?": ("Was {who} alive{when}?", "{who}は{when}生きていたか？"),
    "when move?": ("When did {who} move to {place}{when}?", "{who}は{when}いつ{place}に移ったか？"),
    "which birth?": ("Where was {who} born{when}: {place}?", "{who}が{when}生まれたのは{place}のどれか？"),
    "which death?": ("Where did {who} die{when}: {place}?", "{who}が{when}死んだのは{place}のどれか？"),
    "when birth?": ("When was {who} born{at}{when}?", "{who}は{when}いつ{at}生まれたか？"),
    "whether birth?": ("Was {who} born{at}{when}?", "{who}は{when}{at}生まれたか？"),
    "whether live?": ("Did {who} live{at}{when}?", "{who}は{when}{place}に住んだか？"),
    "whether study?": ("Did {who} study{at}{when}?", "{who}は{when}{at}学んだか？"),
    "whether work?": ("Did {who} work{at}{when}?", "{who}は{when}{at}働いたか？"),
    "age?": ("How old was {who}{when}?", "{who}は{when}何歳だったか？"),
    "age place?": ("How old was {who} in {place}{when}?", "{who}は{when}{place}にいたとき何歳だったか？"),
    "age death?": ("How old was {who} at death?", "{who}は何歳で死んだか？"),
    "age deed?": ('How old was {who} at "{word}"?', "{who}は「{word}」のとき何歳だったか？"),
    "long?": ("How long was {who} in {place}{when}?", "{who}は{when}{place}にどのくらいいたか？"),
    "count?": ("How many times was {who} in {place}{when}?", "{who}は{when}{place}に何回行ったか？"),
    "when?": ("When was {who} in {place}{when}?", "{who}は{when}いつ{place}にいたか？"),
    "when first?": ("When was {who} first in {place}{when}?", "{who}が{when}初めて{place}にいたのはいつか？"),
    "when last?": ("When was {who} last in {place}{when}?", "{who}が{when}最後に{place}にいたのはいつか？"),
    "when return?": ("When did {who} return to {place}{when}?", "{who}は{when}いつ{place}に戻ったか？"),
    "count return?": (
        "How many times did {who} return to {place}{when}?",
        "{who}は{when}{place}に何回戻ったか？",
    ),
    "count move?": ("How many times did {who} move{when}?", "{who}は{when}何回住まいを移したか？"),
    "whether leave?": ("Did {who} leave {place}{when}?", "{who}は{when}{place}を離れたか？"),
    "whether return?": ("Did {who} return to {place}?", "{who}は{place}に戻ったか？"),
    "age leave?": (
        "How old was {who} on leaving {place}{when}?",
        "{who}は{when}{place}を離れたとき何歳だったか？",
    ),
    "which first?": ("Where was {who} first{when}: {place}?", "{who}が{when}先にいたのは{place}のどちらか？"),
    "first": (" (The first place.)", "（最初の場所）"),
    "last": (" (The last place.)", "（最後の場所）"),
    "longest": (" (The longest stay.)", "（最も長くいた場所）"),
    "places": (" (How many places.)", "（場所の数）"),
    "countries": (" (How many countries.)", "（国の数）"),
    "when leave?": ("When did {who} leave {place}{when}?", "{who}は{when}いつ{place}を離れたか？"),
    "when death?": ("When did {who} die{at}{when}?", "{who}は{when}いつ{at}死んだか？"),
    "whether?": ("Was {who} in {place}{when}?", "{who}は{when}{place}にいたか？"),
    "whether death?": ("Did {who} die{at}{when}?", "{who}は{when}{at}死んだか？"),
    "met?": ("Did {who} meet{at}{when}?", "{who}は{when}{at}会ったか？"),
    "met where?": ("Where did {who} meet{at}{when}?", "{who}は{when}{at}どこで会ったか？"),
    "met when?": ("When did {who} meet{at}{when}?", "{who}は{when}いつ{at}会ったか？"),
    "which?": ("Which was {who} in{when}: {place}?", "{who}が{when}いたのは{place}のどれか？"),
    "phrase?": (
        'Which place is "{phrase}" for {who}{when}{among}?',
        "{who}が{when}いた「{phrase}」はどこか{among}？",
    ),
    "among": (": {place}", "（{place}）"),
    "at": (" in {place}", "{place}で"),
    "time": (" during {time}", "{time}に"),
    "time before": (" before {time}", "{time}より前に"),
    "time by": (" by {time}", "{time}までに"),
    "time after": (" after {time}", "{time}より後に"),
    "time since": (" during or after {time}", "{time}以降に"),
    "local": ("{time} local time", "{time}（現地時間）"),
    "deed too": (' (And does a text say "{word}"?)', "（本文に「{word}」とあるかも確かめます。）"),
    "live": ("live", "住む"),
    "study": ("study", "学ぶ"),
    "work": ("work", "働く"),
    "not that": ('They do not mention "{word}".', "「{word}」については書かれていません。"),
    "deed": (
        ' (Only being there is checked, not "{word}".)',
        "（確かめるのは居場所だけで、「{word}」かどうかではありません。）",
    ),
    "and": (" and ", "と"),
    "or": (" or ", "、"),
    "to": (" - ", "〜"),
    "comma": (", ", "、"),
    "space": (" ", ""),
    # The answer.
    "yes": ("Yes", "はい"),
    "no": ("No", "いいえ"),
    "possible": ("Possible", "可能性はあります"),
    "unknown": ("Not known", "分かりません"),
    "probability": ("{headline} (probability {p})", "{headline}（確率 {p}）"),
    "chance": ("{headline} (chance that it happened: {p})", "{headline}（実際にそうだった確率 {p}）"),
    "evidence": ("Evidence", "根拠"),
    "flagged": ("Flagged", "疑わしい記述"),
    "stop": ("{place} ({time})", "{place}（{time}）"),
    "stated": ("The texts put {person} in {stops}.", "本文によれば、{person}は{stops}にいました。"),
    "died": ("{person} died in {stops}.", "{person}は{stops}で亡くなりました。"),
    "birth date": ("{who} was born: {time}.", "{who}の生まれは{time}です。"),
    "death date": ("{who} died: {time}.", "{who}が亡くなったのは{time}です。"),
    "birth place": ("The birth was in {place}.", "生まれた場所は{place}です。"),
    "death place": ("The death was in {place}.", "亡くなった場所は{place}です。"),
    "no birth": (
        "No birth of {who} was read from the texts.",
        "{who}の生まれは本文から読み取れませんでした。",
    ),
    "no death": ("No death of {who} was read from the texts.", "{who}の死は本文から読み取れませんでした。"),
    "living": ("{who} was alive when the text was written.", "本文が書かれた時点で、{who}は存命です。"),
    "deed place": ('A sentence with "{word}" names {place}.', "「{word}」のある文に{place}とあります。"),
    "home": ("The home of {who} then was most likely {place}.", "当時の{who}の住まいは{place}とみられます。"),
    "beside": (
        "A sentence about {who} names {place} beside that date, but was not read as a stop.",
        "{who}についての文に、その日付と並んで{place}とありますが、滞在とは読めませんでした。",
    ),
    "off the map": (
        "A sentence names {word}, which is not on the map.",
        "本文には{word}とありますが、地図にはありません。",
    ),
    "within": ("{word}, {place}", "{place}の{word}"),
    "last home": ("The last known home is {place}.", "分かっている最後の住まいは{place}です。"),
    "long ago": ("That is too far from the time to go by.", "時期が離れすぎていて、手がかりになりません。"),
    "unplaced": (
        "No stop of {who} was read from the texts.",
        "{who}の居場所は本文から読み取れませんでした。",
    ),
    "never": (
        "No sentence was read as putting {who} in {place}{when}.",
        "{who}が{when}{place}にいたと読み取れた文はありません。",
    ),
    "no such stop": (
        "No sentence was read as giving a place for that.",
        "その場所を読み取れた文はありません。",
    ),
    "no such date": (
        "No sentence was read as giving a date for that.",
        "その時期を読み取れた文はありません。",
    ),
    "no length": ("No length of the stay was read.", "滞在の長さは読み取れませんでした。"),
    "unread": ("The sentences below may bear on it.", "下の文が関係するかもしれません。"),
    "sentence": ("Sentence", "本文"),
    "deed date": ('A sentence with "{word}" gives {time}.', "「{word}」のある文の日付は{time}です。"),
    "other times": ("Others give {times}.", "ほかの文には{times}とあります。"),
    "aged": ("Aged {years}", "満{years}歳"),
    "stays": ("The time there is taken as {times}.", "滞在は{times}とみなしました。"),
    "visits": ("The texts tell of these visits: {times}.", "本文にある訪問は{times}です。"),
    "count": ("Visits told of: {n}", "{n}回"),
    "tally": ("{n} told of: {names}", "{n}（{names}）"),
    "then": ("{first}, then {second}", "{first}が先、{second}が後"),
    "claimed": (
        "A text claims {stops}, but that claim is flagged.",
        "{stops}とする記述がありますが、ほかの記述と合いません。",
    ),
    "nearest": (
        "The nearest in time puts {person} in {stops}.",
        "時期が最も近い記述では、{person}は{stops}にいました。",
    ),
    "outside": ("That is outside the journey's span, {time}.", "旅の期間（{time}）の外です。"),
    "trip": (
        "{there} is {km} from {here}: {trip} at {speed} km a day.",
        "{here}から{there}までは{km}あり、1日{speed} kmで{trip}かかります。",
    ),
    "flight": (
        "{there} is {km} from {here}: a flight of {trip}.",
        "{here}から{there}までは{km}あり、飛行時間は{trip}です。",
    ),
    "at least": ("at least {km}", "少なくとも{km}"),
    "about": ("about {km}", "約{km}"),
    "ahead": (
        "The time difference is {hours:g} hours, so {asked} in {there} is {converted} in {here}.",
        "時差は{hours:g}時間で、{there}の{asked}は{here}の{converted}に当たります。",
    ),
    "same zone": ("There is no time difference.", "時差はありません。"),
    "too late": ("At most {most} lie between the two.", "その間は長くても{most}しかありません。"),
    "stayed": ("That stay covers the time.", "その間はずっと滞在しています。"),
    "no gap": ("Together these leave no time.", "これらを合わせると、行く時間はありません。"),
    "in time": (
        "It can be reached in time, and no stop says so.",
        "時間の上では間に合いますが、そう読み取れた文はありません。",
    ),
    "only just": (
        "It can only just be reached in time, and no stop says so.",
        "時間の上ではぎりぎり間に合いますが、そう読み取れた文はありません。",
    ),
    "not exactly": (
        "That allows it, but is not exact enough to say.",
        "ありえますが、本文からはそこまで詳しく分かりません。",
    ),
    "detour": (
        "Going to {place} would add {km} to the route, or {trip} at top speed.",
        "{place}へ行くと{km}の遠回りになり、最速でも{trip}かかります。",
    ),
    "between": (
        "No stop is dated then, but {who} was between {first} and {second}.",
        "その時期の滞在地は読み取れませんが、{who}は{first}から{second}へ向かう間でした。",
    ),
    "nearest place": ("The nearest named place is {shares}.", "最も近い地名は{shares}です。"),
    "share": ("{place} ({p:.2f})", "{place}（{p:.2f}）"),
    "scores": ("Scores: {shares}.", "得点は{shares}です。"),
    "none of them": ("{who} can have been in none of them.", "{who}はそのどれにもいなかったはずです。"),
    "other visits": ("Other visits: {times}.", "ほかに{times}にも訪れています。"),
    "next": ("The next stop is {stops}.", "次は{stops}です。"),
    "previous": ("The stop before is {stops}.", "その前は{stops}です。"),
    "no neighbour": ("The texts go no further.", "その先は本文にありません。"),
    "passes": (
        "The likeliest route comes within {km} of it, in {time}.",
        "最もありそうな経路は{time}に{km}まで近づきます。",
    ),
    "no phrase": (
        'No sentence that places {who} has "{phrase}".',
        "「{phrase}」を含み、{who}の居場所を伝える文はありません。",
    ),
    "means": ('In {source}, "{phrase}" is {stops}.', "{source}の「{phrase}」は{stops}です。"),
    "together": ("The texts put {who} together in {stops}.", "本文によれば、{who}は{stops}で一緒でした。"),
    "apart": ("They were too far apart to meet.", "遠すぎて会うことはできません。"),
    "no meeting": (
        "No meeting{at}{when} was read from the texts.",
        "{when}{at}会ったと読み取れた文はありません。",
    ),
    "closest": (
        "At their closest ({time}), their routes are usually {km} apart.",
        "最も近づく{time}の二人の距離は、およそ{km}です。",
    ),
    "not ruled out": ("Nothing rules it out.", "会えなかったとする根拠もありません。"),
}
_JAPANESE_UNITS = {"minute": "分", "hour": "時間", "day": "日", "month": "か月", "year": "年"}


def saying(language: str, key: str, **values: object) -> str:
    return _SAYINGS[key][language == "ja"].format(**values)


def probability_name(probability: float) -> str:
    """What is possible is never shown as 0.00."""
    return "<0.01" if probability < 0.005 else f"{probability:.2f}"


def length_name(language: str, minutes: float) -> str:
    """Under a day it is given to the minute, so that rounding hides no proof."""
    if HOUR <= minutes < DAY:
        hours, rest = divmod(round(minutes), HOUR)
        parts = [(hours, "hour"), *([(rest, "minute")] if rest else [])]
    else:
        parts = [rounded_duration(minutes)]
    if language == "ja":
        return "".join(f"{count}{_JAPANESE_UNITS[unit]}" for count, unit in parts)
    return " ".join(f"{count} {unit}{'s' * (count != 1)}" for count, unit in parts)


def _japanese_range(window: Window, calendar: Calendar) -> str:
    def parts(minute: int) -> list[str]:
        year, month, day, leap = date_of(calendar, minute)
        year_name = f"紀元前{1 - year}年" if year < 1 else f"{year}年"
        return [year_name, f"{'閏' * leap}{month}月", f"{day}日", clock_name(minute)]

    first, last, before, after = map(parts, (window.start, window.end - 1, window.start - 1, window.end))
    # Only as many parts as it takes: both ends of a whole month differ from their neighbours by the month.
    depth = next((n for n in (1, 2, 3) if first[:n] != before[:n] and last[:n] != after[:n]), 4)
    depth = min(depth, 3) if window.minutes >= 3 * DAY else depth
    shared = next((n for n in range(depth) if first[n] != last[n]), depth)
    return "〜".join(filter(None, ("".join(first[:depth]), "".join(last[shared:depth]))))


def window_name(language: str, window: Window, calendar: Calendar = "western") -> str:
    """In Japanese, a journey told in the lunisolar calendar gets its dates in both."""
    if language != "ja":
        return str(window)
    if window.calendar != "western" and (years := _japanese_range(window, window.calendar)).endswith("年"):
        return years
    western = _japanese_range(window, "western")
    if calendar == "western" or window.precision == "year":
        return western
    lunar = _japanese_range(window, calendar).removeprefix(f"{civil(window.start)[0]}年")
    return f"{western}〈旧暦{lunar}〉"
