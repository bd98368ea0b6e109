"""What the words beside a name say of it: a person, a longer name, or the place after all."""

from michiyomi.model.journey.places.match import DOUBTFUL, FAMOUS, WELL_KNOWN, NameMatch
from michiyomi.model.journey.places.names import name_key
from michiyomi.model.journey.places.senses import not_places
from michiyomi.model.text.lazy import lazy_regex
from michiyomi.model.text.script import KANJI, KATAKANA

_REACH = 30
_LONGEST_ACRONYM = 4
_WORD_BEFORE = lazy_regex(r"(?:^|(?<=[\s(\"“]))([A-ZÀ-Þ][^\W\d]*)(\.?)\s$")
_WORD_AFTER = lazy_regex(r"\s([A-ZÀ-Þ][^\W\d]*)")
_PARTICLE = lazy_regex(r"\b(?:[Ii]bn|[Bb]in|von|van|Abu|Abd)\s$")
_HYPHENATED = lazy_regex(r"-[a-z]{1,3}-[A-Z]")
_REGNAL = lazy_regex(r"[IVX]{2,5}|[VX]")
_TITLE = lazy_regex(
    "Mr|Mrs|Miss|Dr|Sir|Lord|Lady|King|Queen|Prince|Princess|Emperor|Empress|Pope|Sultan|Shah|Sheikh|Duke"
    "|Captain|Capt|Admiral|General|Colonel|Major|Lieutenant|Commander|Commodore|Governor|President|Professor"
    "|Bishop|Father|Don|Rev|HMS|USS|SS|RMS|[A-Z]"
)
_ABBREVIATED = lazy_regex("Mr|Mrs|Dr|Capt|Rev|St|Mt|[A-Z]")
_MAKES_ANOTHER_PLACE = lazy_regex(
    "New|Port|Porto|Puerto|Cape|Mount|Mt|Lake|Fort|San|Santa|Saint|St|Point|Little"
)
_AT_THE_PLACE = lazy_regex(
    "Harbou?r|Dockyard|Docks|City|Town|Castle|Cathedral|Abbey|Palace|Airport|Station|Oasis"
    "|University|Province|Prefecture|County|District|Region|Peninsula|Archipelago|Desert|Coast|Delta|Plateau"
)
_NAMED_AFTER_ANYTHING = lazy_regex(
    "Bay|Sound|Roads?|Islands?|Isles?|River|Creek|Lake|Mountains?|Hills?|Range|Valley|Straits?|Channel|Pass|Point"
)

_KANJI, _KATAKANA = lazy_regex(f"[{KANJI}]"), lazy_regex(f"[{KATAKANA}]")
_JAPANESE_GENERIC = lazy_regex(
    "城下町?|[市県国町村島藩府都州省領][内中]|地方|半島|諸島|[市町村県国郡府都州省宿藩城港島湾領駅](?![民人王主長語])"
)
_JAPANESE_NO_PLACE = lazy_regex(
    "[人語氏様殿公卿君]|さん|[0-9０-９一二三四五六七八九十]{1,2}世|家(?![族屋])|[式風製産派]|時代|幕府|宮(?![殿古崎城島津])"
)
_LEADS_TO_A_PLACE = lazy_regex(
    "(?:[年月日頃後朝夜晩春夏秋冬旬初末時再度旧現東西南北国県郡府都州市領]|首都|一路|直接|途中)$"
)
_HAPPENS_AT_A_PLACE = lazy_regex(
    "到着|出発|滞在|上陸|入[りっ城港国]|出[港国身立]|訪問|遠征|攻[略めの]|包囲|征服|占領|侵[攻入]|経由|通過|[着発行沖間内等]"
    "|近[郊く辺海]|付近|周辺|郊外|方面|[東西南北中]部|[東西南北]岸|沿岸|[河湖]畔|生ま|旅行|留学|帰還|測量|合戦|[川山峠]|神[宮社]|遊学|在住"
)


def _obscured(match: NameMatch) -> NameMatch:
    """Perhaps the place, perhaps another of its name. Only the route can vouch for it."""
    loss = max(match.fame - (WELL_KNOWN - 1), 0)
    candidates = tuple(each._replace(fame=each.fame - loss) for each in match.candidates)
    return match._replace(candidates=candidates).doubted()


def _through(match: NameMatch, text: str, end: int) -> NameMatch:
    return match._replace(end=end, text=text[match.start : end])


def in_english(match: NameMatch, text: str, trusted: bool) -> NameMatch | None:
    """`trusted` is for a name that the user listed, which only a clear sign makes something else."""
    lead = text[max(match.start - _REACH, 0) : match.start]
    before, after = _WORD_BEFORE.search(lead), _WORD_AFTER.match(text, match.end)
    word = before[1] if before and (not before[2] or _ABBREVIATED.fullmatch(before[1])) else ""
    following = after[1] if after else ""
    if _REGNAL.fullmatch(following) or _PARTICLE.search(lead):
        return None
    # Lone letters are initials only with their full stop.
    if _TITLE.fullmatch(word) and (len(word) > 1 or (before and before[2] and lead[-4:-3] != ".")):
        return None
    if _MAKES_ANOTHER_PLACE.fullmatch(word):
        return match._replace(confidence=DOUBTFUL) if trusted and word != "New" else None
    if trusted:
        return match
    if match.fame < WELL_KNOWN and _HYPHENATED.match(text, match.end):
        return None
    if match.text.isupper():
        # Among capitals, neighbours say nothing. A short word in them is an abbreviation.
        return match if len(match.text) > _LONGEST_ACRONYM or match.fame >= FAMOUS else None
    if word and name_key(word) in not_places("people"):
        return None
    if after and _AT_THE_PLACE.fullmatch(following):
        return _through(match, text, after.end())
    if after and _NAMED_AFTER_ANYTHING.fullmatch(following):
        match = _through(match, text, after.end())
        return (
            match
            if match.place.radius_km and match.fame >= WELL_KNOWN and following != "Sound"
            else _obscured(match)
        )
    if following and following != "I" and name_key(following) not in not_places("words"):
        return match.doubted() if match.confidence > 0.5 else None
    opens = before and not lead[: before.start()].strip(' "“(') and len(lead) < _REACH
    if word and not opens and name_key(word) not in not_places("words") and match.fame < FAMOUS:
        return match.doubted()
    return match


def in_japanese(match: NameMatch, text: str, trusted: bool, joined: tuple[bool, bool]) -> NameMatch | None:
    """`joined` says whether other places' names end just before this one, and start just after."""
    if _JAPANESE_NO_PLACE.match(text, match.end) and not joined[1]:
        return None
    if generic := _JAPANESE_GENERIC.match(text, match.end):
        match = _through(match, text, generic.end())
        match = match._replace(confidence=max(match.confidence, 0.7 if match.confidence else 0))
    lead, trail = text[max(match.start - 2, 0) : match.start], text[match.end : match.end + 2]
    if _KATAKANA.match(match.text):
        in_a_name = (lead[1:] in ("・", "＝") and _KATAKANA.match(lead) and not joined[0]) or (
            trail[:1] in ("・", "＝") and _KATAKANA.match(trail[1:]) and not joined[1]
        )
        if in_a_name:
            return match._replace(confidence=DOUBTFUL) if trusted else None
        return match
    starts = joined[0] or not _KANJI.match(lead[-1:]) or _LEADS_TO_A_PLACE.search(lead)
    ends = joined[1] or generic or not _KANJI.match(trail) or _HAPPENS_AT_A_PLACE.match(trail)
    if starts and ends:
        return match
    if len(match.text) == 1 or not (trusted or (starts and match.confidence >= 0.9)):
        return None
    return match._replace(confidence=0.6 if trusted and starts else DOUBTFUL)
