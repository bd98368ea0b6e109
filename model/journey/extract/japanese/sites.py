"""The places at which a clause puts its subject, going by its verb and its particles."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from michiyomi.model.journey.extract.japanese import vocabulary as v
from michiyomi.model.journey.extract.japanese.clauses import Clause, Compound, Noun, text_of
from michiyomi.model.journey.extract.japanese.marks import COUNTRY_KM, Mark
from michiyomi.model.journey.extract.japanese.subjects import person_sent
from michiyomi.model.journey.extract.mention import Action
from michiyomi.model.journey.places.match import NameMatch
from michiyomi.model.text.script import KATAKANA

INDIRECT = 0.7
"""The weight of a place that is only near the point: ロンドンの友人を訪ねた."""
_KATAKANA_NAME = re.compile(f"[{KATAKANA}・]{{3,}}")
_PART_OF_A_LAND = re.compile(
    "[東西南北中央]{1,3}(?:部|岸|海岸|端)|国?内|各地|全土|本[土国]|方面|地方|奥地|沿岸|領|[島州省国]|大陸|半島"
)
_SCHOOL = re.compile("(?:大学|学校|高校)$")
_PUBLIC_BUILDING = re.compile("(?:.宮|駅|港|温泉|ホテル|病院|公園)$")
_DIVISION = re.compile(".{2,}[国郡県府市]|.+州")
_SURE_NAME, _BEYOND_DOUBT = 0.5, 0.8
_NOT_PLACING = v.NOT_GOING_TO | v.NOT_BEING_THERE | v.INTENDING
_TAKEN: dict[str, Action] = {"に": "arrive", "へ": "arrive", "から": "leave"}
_NATIVE = ("出身", "生まれ")
_COPULAS = ((), ("だ",), ("です",))
_PLACING = v.GOING | v.TAKING | v.STAYING | v.DYING | v.BEING_BORN


@dataclass(frozen=True)
class Site:
    match: NameMatch | None = None
    name: str = ""
    """As written. With no `match` and not `there`, the map lacks it."""
    there: bool = False
    action: Action = "visit"
    weight: float = 1.0
    event: str = ""
    ahead: bool = False
    """He only sets out for it."""
    times: tuple[Mark, ...] = ()
    """Dates that belong to this place alone."""


def _site_in(noun: Noun) -> tuple[Site, str] | None:
    """The narrowest place in a noun phrase, and what follows it: its compound's end, or の and the head."""
    for index in reversed(range(len(noun.parts))):
        part, is_head = noun.parts[index], index == len(noun.parts) - 1
        for at in reversed(range(len(part))):
            if (mark := part[at].mark) and (mark.place or mark.there):
                suffix = text_of(part[at + 1 :])
                is_region = mark.place is not None and mark.place.place.radius_km > 0
                if v.NOT_A_SITE.search(suffix) or (is_region and suffix in ("湾", "洋", "海")):
                    break
                is_country = mark.place is not None and mark.place.place.radius_km >= COUNTRY_KM
                if (
                    is_country
                    and suffix
                    and not (
                        _PART_OF_A_LAND.fullmatch(suffix)
                        or v.TRIP.fullmatch(suffix)
                        or _event(suffix)
                        or _continues_address(part[at:])
                    )
                ):
                    break  # 日本銀行 says nothing of where in Japan.
                is_namesake = suffix and (is_region or not v.SITE.search(suffix)) and not _event(suffix)
                if is_namesake and not v.TRIP.search(suffix) and Noun(noun.parts[:index]).has_place:
                    break  # 京都の近江屋 is in Kyoto.
                if _continues_address(part[at:]):
                    suffix = ""
                if suffix and not is_head and not (v.SITE.search(suffix) or _event(suffix)):
                    return None
                site = Site(mark.place, mark.place.text if mark.place else part[at].text, mark.there)
                return replace(site, times=noun.times), suffix if is_head else f"の{noun.head}"
    return None


def _continues_address(words: Compound) -> bool:
    """但馬国出石 is in 但馬国, even if the map lacks 出石."""
    if (
        len(words) < 2
        or v.HUMAN.search(text_of(words))
        or v.TRIP.search(text_of(words))
        or words[-1].text in _NATIVE
    ):
        return False
    return (
        words[0].text.endswith(tuple("国郡県府州市区"))
        or "地域" in words[-1].tag
        or words[-1].text.endswith(("筋", "通り", "丁目"))
    )


def _event(words: str) -> str:
    return next((kind for ending, kind in v.EVENTS.items() if words.endswith(ending)), "")


def _unplaced(noun: Noun) -> Site | None:
    head = noun.parts[-1]
    is_place = any("地域" in word.tag and "接尾" not in word.tag for word in head) and (
        "地域" in head[-1].tag or v.SITE.search(noun.head)
    )
    is_foreign = _KATAKANA_NAME.fullmatch(noun.head) and not head[-1].is_known and noun.particle != "を"
    return Site(name=noun.head) if is_place or is_foreign else None


def _is_bare(noun: Noun) -> bool:
    """It ends in a town's name. A land or a domain may be who sends him: イギリスから招かれた."""
    mark = noun.parts[-1][-1].mark if noun.parts else None
    return bool(mark and mark.place and not mark.place.place.radius_km and not noun.head.endswith("藩"))


def _role(clause: Clause, noun: Noun) -> Site | None:
    """What the verb and the particle say of a noun, if it is a place."""
    particle = noun.particle
    if particle in ("に", "へ") and person_sent(clause):
        return Site(action="arrive", weight=INDIRECT)
    if particle in ("に", "と", "を") and clause.has(v.BECOMING) and v.RESIDENT.search(noun.head):
        return Site(action="arrive", weight=INDIRECT)
    if particle == "として" and clause.has(v.APPOINTING) and v.RESIDENT.search(noun.head):
        is_told = any(each.has_place for each in clause.marked("に", "へ"))
        return None if is_told else Site(action="arrive", weight=INDIRECT)
    if _is_base(clause, noun):
        return Site(action="arrive" if particle != "を" else "visit", weight=INDIRECT)
    if clause.is_causative:
        if particle == "を":
            return Site() if clause.has(v.FORCING_TO_YIELD) else None
        return Site() if particle in v.AT else None
    if particle in v.AT:
        is_said_of = clause.has(v.NOT_BEING_THERE) or (clause.is_passive and clause.has(v.SAYING))
        return None if is_said_of else Site()
    if clause.is_passive:
        action = _TAKEN.get(particle)
        return (
            Site(action=action)
            if action and clause.has(v.BEING_TAKEN) and (action == "arrive" or _is_bare(noun))
            else None
        )
    sets_out = clause.has(v.LEAVING) and not clause.has(v.ARRIVING) and particle in ("に", "へ", "へと")
    if clause.verbs == ("向ける",) and clause.marked("を"):
        return None
    if sets_out or (clause.has(v.HEADING_FOR) and particle in ("に", "へ", "を", "へと")):
        return Site(action="arrive", weight=INDIRECT, ahead=True)
    for verbs, particles, action in v.ROLES:
        if clause.has(verbs) and particle in particles:
            return Site(action=action)
    return _likely_role(clause, noun)


def _is_base(clause: Clause, noun: Noun) -> bool:
    """パリを拠点に活動する, and 拠点をパリに移す."""
    if noun.particle == "を":
        after = (other for one, other in pairwise(clause.nouns) if one is noun)
        return any(v.BASE.fullmatch(each.head) and each.particle != "を" for each in after)
    things = ("の".join(map(text_of, each.parts)) for each in clause.marked("を"))
    return noun.particle in ("に", "へ") and clause.has(v.BASING) and any(map(v.BASE.search, things))


def _is_sure_spot(noun: Noun) -> bool:
    """A town or a province beyond doubt, or a building there. A country or a domain may be a party."""
    site, rest = _site_in(noun) or (Site(), "")
    return (
        site.match is not None
        and site.match.confidence >= _BEYOND_DOUBT
        and site.match.place.radius_km < COUNTRY_KM
        and not noun.head.endswith(("藩", "家", "宮", "院", "方", "側", "社", "部", "局"))
        and (not rest or bool(v.SITE.search(rest)))
    )


def _likely_role(clause: Clause, noun: Noun) -> Site | None:
    particle = noun.particle
    if particle == "を":
        is_school = clause.has(v.FINISHING) and _SCHOOL.search(noun.head)
        is_tour = clause.ends(*v.ROAMING) or noun.head.endswith(v.HERE_AND_THERE)
        is_tour = is_tour and not clause.has(v.NOT_BEING_THERE | v.NOT_TOURING)
        return Site(weight=INDIRECT) if is_school or is_tour else None
    if particle == "から" and clause.has(v.BOARDING):
        return Site(action="leave")
    if not particle and clause.verbs == ("発",):
        return Site(action="leave")
    is_open = particle == "に" and clause.verbs and not clause.has(_NOT_PLACING) and not clause.marked("を")
    if is_open and not clause.verbs[0].endswith("い") and _is_sure_spot(noun):
        return Site(action="arrive", weight=INDIRECT)
    # A verb that no list has: へ says that it is one of going, and so may its kanji.
    goes = particle == "へ" or (particle == "に" and any(map(v.MOVES.fullmatch, clause.verbs)))
    if goes and clause.verbs and not clause.marked("を") and not clause.has(v.INTENDING):
        return Site(action="arrive", weight=INDIRECT)
    is_route = particle == "と" and noun.listed and clause.has(v.GOING)
    return (
        Site()
        if is_route or (particle == "" and not noun.comma and clause.has(v.GOING | v.STAYING))
        else None
    )


def _occasion(clause: Clause, noun: Noun, site: Site, rest: str) -> Site | None:
    """The place of a battle or a trip that the subject has a part in: 関ヶ原の戦い, インドへの遠征."""
    if event := _event(rest):
        is_setting = noun.particle in (*v.AT, "に", "によって", "により")
        takes_part = is_setting or clause.has(v.FIGHTING) or clause.has(v.UNDERTAKING)
        return replace(site, event=event) if takes_part and not clause.has(v.NOT_BEING_THERE) else None
    undertaken = clause.has(v.UNDERTAKING | v.ACCOMPANYING) and not clause.is_causative
    is_setting = rest.endswith(("後", "中", "時")) or noun.particle in v.AT
    return replace(site, weight=INDIRECT) if undertaken or is_setting else None


def _is_spelled_out(name: str, rest: str) -> bool:
    """The words around a doubtful name are those of a place: 越前国天筒山, 関東各地, 東京帝国大学."""
    is_building = not rest.startswith("の") and (_SCHOOL.search(rest) or _PUBLIC_BUILDING.search(rest))
    return bool(is_building or _PART_OF_A_LAND.fullmatch(rest) or _DIVISION.fullmatch(name))


def _site(clause: Clause, noun: Noun, role: Site | None, is_nearest: bool) -> Site | None:
    """`is_nearest` says that no noun with the same particle stands between this one and the verb."""
    needs_a_place = role is not None and (clause.has(_PLACING) or role.action != "visit")
    if (found := _site_in(noun)) is None:
        unplaced = _unplaced(noun) if needs_a_place else None
        return replace(role, name=unplaced.name) if unplaced and role else None
    site, rest = found
    if rest.endswith(_NATIVE) and not noun.particle and clause.verbs in _COPULAS:
        return replace(site, action="birth", weight=INDIRECT)
    if _event(rest) or v.TRIP.search(rest):
        return _occasion(clause, noun, site, rest)
    is_doubtful = site.match is not None and site.match.confidence < _SURE_NAME
    # で is cue enough for a doubtful name, unless that may be a loanword: メディアで.
    is_setting = (noun.located or (noun.particle in v.AT and not rest)) and not _KATAKANA_NAME.fullmatch(
        site.name
    )
    if is_doubtful and not (needs_a_place or is_setting or _is_spelled_out(site.name, rest)):
        return None
    if role is None:
        is_during = noun.particle == "に" and rest.endswith("中")
        acts_there = noun.located and (is_during or (noun.particle == "を" and not v.SITE.search(rest)))
        return replace(site, weight=INDIRECT) if acts_there and not clause.has(v.NOT_BEING_THERE) else None
    site = replace(site, action=role.action, ahead=role.ahead)
    if not rest or v.SITE.search(rest):
        return replace(site, weight=role.weight)
    # Whatever is a town's is in it, as ロンドンのカフェ is. A country's, such as its help, need not be.
    in_town = noun.particle in v.AT and site.match is not None and not site.match.place.radius_km
    is_near = rest.startswith("の") and (noun.located or in_town or clause.has(v.MEETING) or needs_a_place)
    is_part = clause.has(v.DWELLING) and not v.HUMAN.search(rest)
    is_near = is_near or is_part or bool(v.RESIDENT.search(rest) and clause.has(v.BECOMING | v.APPOINTING))
    return replace(site, weight=INDIRECT) if is_near and is_nearest else None


def sites_of(clause: Clause) -> Iterator[Site]:
    """In the order of the words, which is that of the journey."""
    nearest = {noun.particle: noun for noun in clause.nouns if noun.parts}
    for noun in clause.nouns:
        role = _role(clause, noun)
        for each in (*noun.listed, noun) if noun.parts else ():
            each = replace(each, particle=noun.particle, located=noun.located)
            if site := _site(clause, each, role, nearest[noun.particle] is noun):
                yield site
    # 芭蕉が訪れた平泉. With no subject of its own, the clause may tell what the place did.
    is_deed = clause.ends("た") and clause.marked("が") and not clause.is_passive
    if clause.modifies and is_deed and clause.has(v.VISITING | v.STAYING | v.TAKING | v.ARRIVING):
        found = _site_in(clause.modifies)
        if found and not found[1]:
            yield found[0]


def origins(clause: Clause) -> Iterator[Site]:
    """伊賀出身の俳人である."""
    for noun in clause.nouns[-1:] if clause.verbs in _COPULAS else ():
        for part in noun.parts[:-1] if not noun.particle and not v.KIN.search(noun.head) else ():
            if part[-1].text in _NATIVE and (found := _site_in(Noun((part,)))):
                yield replace(found[0], action="birth", weight=INDIRECT)


def birthplaces(clause: Clause) -> Iterator[Site]:
    """The place of the family that he was born into: 土佐国の郷士の子として生まれる."""
    for noun in clause.marked("として", "に", ""):
        if found := _site_in(noun):
            yield replace(found[0], weight=INDIRECT)


def taken_places(clause: Clause) -> Iterator[Site]:
    """The places that are a passive clause's subject: バビロンは征服された."""
    if clause.has(v.TAKING | v.VISITING):
        for noun in clause.marked("は", "が"):
            for each in (*noun.listed, noun):
                if (found := _site_in(each)) and (not found[1] or v.SITE.search(found[1])):
                    yield found[0]


def bare_places(clause: Clause, is_alone: bool) -> Iterator[Site]:
    """The places of an entry with no verb: 4月1日　日光. After other clauses, 下野 may be the verb."""
    is_stated = is_alone and clause.verbs in _COPULAS and len([n for n in clause.nouns if n.parts]) == 1
    for noun in clause.nouns if not clause.verbs or is_stated else ():
        if noun.particle in ("へ", "に", *v.AT) or (not noun.particle and (is_alone or noun.listed)):
            for each in (*noun.listed, noun):
                if (found := _site_in(each)) and (
                    not found[1] or v.SITE.search(found[1]) or _event(found[1])
                ):
                    yield replace(found[0], event=_event(found[1]))
