"""What a verb, or the noun made from one, says about where its subject is."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from michiyomi.model.journey.questions.parsing.english.word_classes import word_set

Sense = Literal[
    "arrive",  # its date is the destination's
    "leave",  # its date is the origin's
    "move",
    "visit",  # its object is a place where the subject was
    "stay",
    "live",  # like stay, but with absences
    "meet",
    "carry",  # its subject and its object both move
    "send",  # only its object moves
    "act",  # done on the spot, though its object is no place
    "birth",
    "death",
    "burial",
    "plan",  # what follows with "to" may never have happened
    "manage",  # what follows with "to" did happen
    "tell",  # its object is only spoken or thought of
    "remote",  # done from a distance
    "happen",
    "be",
    "other",
]
Form = Literal["base", "present", "past", "participle", "ing", "noun"]


@dataclass(frozen=True)
class Verb:
    lemma: str
    sense: Sense
    form: Form


_SENSES: dict[Sense, str] = {
    "arrive": """arrive reach enter reenter re-enter land anchor dock moor berth disembark return come regain
        rejoin alight sight touch
        beach""",
    "leave": "leave depart embark quit evacuate abandon start set weigh flee escape",
    "move": """go travel journey sail march ride walk fly drive move proceed advance continue head push press
        turn cross recross pass traverse retreat withdraw retire hurry hasten rush steer steam row paddle trek
        hike wander roam voyage cruise emigrate immigrate migrate relocate defect descend ascend climb follow
        pursue chase round double skirt circumnavigate navigate venture penetrate drift run sweep swing slip
        float cycle ski sledge race ford detour commute embark board portage tow""",
    "visit": """visit revisit tour explore survey chart map conquer reconquer capture recapture seize invade
        occupy besiege blockade storm sack raze burn destroy loot plunder pillage ravage raid attack assault
        subdue subjugate liberate overrun retake annex found refound discover inspect scale
        summit attend see bombard establish build reconnoitre reconnoiter demolish devastate fortify rebuild
        pacify ransack despoil beleaguer reoccupy""",
    "stay": """stay remain spend winter overwinter stop halt pause rest camp encamp lodge sleep linger wait
        sojourn imprison detain confine intern jail maroon strand tarry quarter bivouac refit resupply
        reprovision careen becalm""",
    "live": "live reside settle dwell study work teach serve grow educate base station enrol enroll practise",
    "meet": """meet encounter join fight battle defeat beat rout confront face engage
        accompany receive welcome
        greet host entertain marry wed interview vanquish crush repel repulse ambush""",
    "carry": "take bring carry lead convey escort transfer guide ferry",
    "send": "send dispatch despatch transport exile banish deport post summon recall assign admit keep",
    "act": """win lose crown wound injure arrest shipwreck wreck preach lecture perform speak sign graduate
        celebrate campaign sacrifice appear observe witness collect buy find mutiny surrender abdicate
        baptise baptize ordain convalesce recover hold deliver erect
        participate trade eat dine""",
    "birth": "bear",
    "death": "die perish kill murder assassinate execute behead drown hang succumb martyr",
    "burial": "bury rebury inter reinter entomb cremate commemorate embalm",
    "plan": """plan intend hope want wish decide resolve determine prepare propose try attempt seek aim mean
        expect promise offer threaten refuse decline fail consider contemplate dream vow urge advise ask order
        command instruct commission schedule desire long apply request forbid prevent avoid
        cancel postpone insist""",
    "manage": "manage begin succeed force compel oblige choose help prompt cause enable allow permit",
    "tell": """say write describe mention note report record state claim believe think suggest argue tell hear
        learn read know recount relate call name rename compare refer praise declare proclaim announce
        remark conclude suppose imagine regard view remember publish depict portray discuss predict
        prophesy speculate assert allege add show consider feel admire criticise criticize""",
    "remote": """rule govern control inherit cede grant give appoint elect influence
        inspire fund finance sell export import own support oppose represent demand extend acquire invite
        belong appeal object respond reply contribute donate bequeath listen allude adapt""",
    "happen": "happen occur arise last end culminate ensue",
    "be": "be become",
    "other": """have do make put get fall lay stand strike break rise sink catch pay draw throw shoot
        bind cut let sit bid overthrow undertake undergo wear steal spread hit hide""",
}

# The past, and the participle where it differs.
_IRREGULAR_FORMS = word_set(
    """arise:arose/arisen bear:bore/born beat:beat/beaten become:became/become begin:began/begun bid:bade
    bind:bound break:broke/broken bring:brought build:built burn:burnt buy:bought catch:caught
    choose:chose/chosen come:came/come cut:cut do:did/done draw:drew/drawn drive:drove/driven
    dwell:dwelt eat:ate/eaten fall:fell/fallen feel:felt fight:fought find:found flee:fled fly:flew/flown
    forbid:forbade/forbidden get:got give:gave/given go:went/gone grow:grew/grown have:had hear:heard
    hide:hid/hidden hit:hit hold:held keep:kept know:knew/known lay:laid lead:led learn:learnt
    leave:left let:let lose:lost make:made mean:meant meet:met overrun:overran/overrun
    overthrow:overthrew/overthrown pay:paid put:put quit:quit read:read rebuild:rebuilt retake:retook/retaken
    ride:rode/ridden rise:rose/risen run:ran/run say:said see:saw/seen seek:sought sell:sold send:sent
    set:set shoot:shot sink:sank/sunk sit:sat sleep:slept speak:spoke/spoken spend:spent spread:spread
    stand:stood steal:stole/stolen strike:struck sweep:swept swing:swung take:took/taken teach:taught
    tell:told think:thought throw:threw/thrown undergo:underwent/undergone
    undertake:undertook/undertaken wear:wore/worn win:won withdraw:withdrew/withdrawn
    write:wrote/written be:was/been"""
)
_IRREGULAR = dict(entry.split(":") for entry in _IRREGULAR_FORMS)


_NOT_PAST = word_set("""hundred sacred indeed speed need seed bed red shed naked wicked kindred hatred""")
_NOT_PARTICIPLE = word_set(
    """during according including following king spring morning evening nothing something anything
    everything thing wing string ring building concerning regarding notwithstanding surrounding
    neighbouring neighboring remaining"""
)


def _forms(lemma: str) -> dict[str, Form]:
    """Every spelling that the lemma might take. Those that English lacks do no harm."""
    stems = {lemma.removesuffix("e"), lemma + lemma[-1]}
    forms: dict[str, Form] = {lemma + "s": "present", lemma + "es": "present", lemma[:-1] + "ies": "present"}
    forms |= {stem + "ing": "ing" for stem in (*stems, lemma, lemma.replace("ie", "y"))}
    if lemma not in _IRREGULAR or lemma in ("burn", "learn", "dwell"):
        forms |= {stem + "ed": "past" for stem in (*stems, lemma[:-1] + "i" if lemma[-1] == "y" else lemma)}
    forms[lemma] = "base"
    past, _, participle = _IRREGULAR.get(lemma, "").partition("/")
    if past:
        forms[past] = "past"
    if participle and participle != lemma:
        forms[participle] = "participle"
    return forms


_VERBS = {
    word: Verb(lemma, sense, form)
    # Reversed, so that a verb's first sense is the one kept.
    for sense, lemmas in reversed(_SENSES.items())
    for lemma in lemmas.split()
    for word, form in _forms(lemma).items()
}
_VERBS |= {word: Verb("be", "be", "past" if word[0] == "w" else "present") for word in ("were", "is", "are")}
_VERBS |= {"found": Verb("find", "act", "past"), "has": Verb("have", "other", "present")}


@lru_cache(maxsize=50_000)
def verb_of(word: str) -> Verb | None:
    """The verb that a lower-case word may be. Whether it is one depends on its neighbours."""
    if word in _NOT_PARTICIPLE:
        return None
    if known := _VERBS.get(word):
        return known
    if word.endswith("ed") and word not in _NOT_PAST and "-" not in word:
        return Verb(word, "other", "past")
    if word.endswith("ing") and "-" not in word:
        return Verb(word, "other", "ing")
    return None
