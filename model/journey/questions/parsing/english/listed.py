"""The part that each English word plays in a question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from michiyomi.model.journey.questions.parsing.english.verbs import Sense, verb_of
from michiyomi.model.journey.questions.parsing.roles import QuestionWord, Role, roles

GOVERNOR_SIDE = -1
"""A preposition stands before its noun."""
POINTS_BACK = re.compile(
    r"\b(?:the|that|this) (?:area|region)\b|\bthere(?= (?:mean|refer))",
    re.IGNORECASE,
)

_TOKEN = re.compile(r"[^\W_]+(?:['’][a-z]+)?|[^\s?!.,;:()\"'’“”…~–—-]", re.IGNORECASE)
_CONTRACTION = re.compile(r"['’](?:s|d|ve|re|m|ll)$")
# "I am trying to work out when ...": the question proper starts after it.
_LEAD_IN = re.compile(
    r"(?:i|i['’]m|we|can|could|would|do|does|help|please|let|just|any(?:one|body))\b[^?]{0,60}?"
    r"\b(?:know|knows|out|me|us|ask|wonder|wondering|remember|recall|check|see|sure|curious|idea|say|determine)"
    r",? (?=(?:where|when|whether|if|which|what)\b)",
    re.IGNORECASE,
)
_HOW_SURELY = re.compile(
    "(?:[a-z]+[ai]b|[a-z]+ical|[a-z]+ed|definite|certain|sure|tru|genuine|real|actual|eventual|final|ultimate|apparent"
    "|evident|potential|serious|frank|general|brief|safe|successful|simp|like|usual|typical|exact|official)ly"
)
_NO_KIND_OF_PLACE = re.compile("mood|condition|health|shape|role|battle|war|office|rank|kind|sort|trouble")
_LONGEST_ENTRY = 5
_PLACES = (
    "place",
    "city",
    "town",
    "country",
    "region",
    "area",
    "location",
    "village",
    "province",
    "stop",
    "territory",
    "land",
    "kingdom",
    "state",
    "spot",
    "site",
    "port",
)
_PLURALS = ("places", "cities", "towns", "countries", "regions", "areas", "locations", "stops", "part")
_TIMES = ("year", "month", "day", "date", "time", "season", "years", "months", "days", "dates", "point")

# A verb is listed by its lemma.
_ROLES = roles(
    {
        "where": """where, what come, what follow, whereabouts, where abouts, locate, find, track down,
            destination, location, position, route, itinerary, wheres, where in the world,
            what part of the world, which part of the world, where on earth, movements, """
        + ", ".join(f"{word} {noun}" for word in ("what", "which") for noun in (*_PLACES, *_PLURALS)),
        "when": """when, when abouts, whenabouts, timing, year of, what time of year, how long ago,
            how far back, what period, date, dates, whens, how early, """
        + ", ".join(f"{word} {noun}" for word in ("what", "which") for noun in _TIMES),
        "which": "which, which one, which of, refer, mean, likelier, more likely, pick, pick one, choose",
        "what": "what",
        "eat": "eat, grab, dine, enjoy",
        "he": """he, she, him, her, his, himself, herself, the traveller, the traveler, the king,
            the queen, the poet, the man, the author, this guy""",
        "they": "they, them, their, the two, the two of them, both of them",
        "or": "or, vs, versus",
        "and": "and, &",
        "meet": """meet, meet up, meeting, encounter, run into, bump into, come across, cross paths,
            routes, routes cross, ways cross, paths, together, each other, one another, same place,
            same city, same town, same spot, face to face, accompany, join, overlap, coincide,
            intersect, shake hands, interact, reunite, in contact, get together, catch up with,
            rendezvous, confront, same area, same location, travel companion, in the same room,
            share a meal""",
        "with": "with, both, see, alongside, at the same time",
        "before": "before, prior to, by, earlier than, previous, no later than, until, till",
        "after": "after, next, subsequently, afterwards, later than, since, following",
        "first": "first, first time, for the first time, earliest, initially, originally",
        "last": "last, last time, for the last time, latest, return, come back, go back, get back",
        "leave": """leave, pull out of, pull out from, withdraw from, get out of, head out of, depart,
            departure, set out, set off, set sail, quit""",
        "death": "die, death, pass away, life end, perish, meet his end, breathe his last",
        "deed": """fall, fallen, surrender, build,
            battle, siege, fight, found, take, lay siege, campaign, work, study, capture,
            conquest, speak, talk, catch, face, set eyes on, lay eyes on, clash, chat, spot, greet""",
        "outcome": "defeat, beat, win, lose",
        "go": """entrance, entry, make his entrance, make her entrance,
            go, travels bring, travels ever bring, journey bring, route bring, stop for the night,
            stay the night, stay for the night, as far as, all the way, get round, swing by, call at,
            detour, trip, journey, presence, turn up, show up, hang out, drop by, pass through,
            get as far as, get, visit, reach, arrive, arrival, come, enter, stay, stop, pass, pass by,
            stop by, make it, set foot, travel, spend, sleep, live, cross, head, end up,
            spend the night, spend time, spend any time, spend some time, make his way, make her way,
            find himself, find herself, wind up, stop over, stopover, stop off, drop in, call in,
            pay a visit, touch down, roll into, venture, sojourn, put up, lodge, overnight, hang around,
            stick around, come through, get over, make a stop, go by way of, gotten, show his face,
            show her face, spend part of, spend some of, the route take, his route take, her route take,
            the journey take, journey include, route include, travels include, itinerary include,
            his travels take, her travels take, on the route, on his route, on her route,
            on the itinerary, on his itinerary, one of his stops""",
        "at": """in, at, through, inside, within, via, over in, out in, up in, down in, back in,
            back at, home in""",
        "to": "to, into, for, towards, toward",
        "from": "from",
        "not": """not, never, no, neither, nor, without, except, cannot, didnt, wasnt, couldnt, nowhere,
            outside""",
        "filler": """at any stage, at some stage, wikipedia, close enough, near enough,
            be, am, being, do, have, could, can, would, will, might, may, the, a, an, of, on,
            during, between, around, about, circa, c, ca, roughly, approximately, exactly, please, pls,
            plz, thanks, thank you, hi, hello, hey, ok, okay, so, um, tell me, show me, give me, list,
            you, know, i like to know, i would like to know, i want to know, i wonder, i be wonder,
            i am wonder, any idea, think, if, whether, that, it, possible, possibly, possibility, true,
            right, correct, really, actually, ever, at all, at any point, at some point, at any time,
            sometime, some time, likely, most likely, probably, how likely, chance, chances, any chance,
            odds, plausible, feasible, maybe, perhaps, able, manage, located, found out, present, there,
            already, still, just, then, yes or no, or not, take place, happen, what about,
            according to the text, according to the texts, the text say, the texts say, place, places,
            city of, town of, these, local time, check, find out, true or false, any way, some way,
            in any way, somehow, the text, the texts, text, texts, the source, the sources, the article,
            the book, according to, put, say, suggest, mention, show, confirm, verify, indicate, record,
            claim, seem, appear, suppose, suppose to, reckon, guess, estimate, believe, the case,
            case that, fair to say, safe to say, accurate, sure, certain, probable, probability,
            likelihood, how probable, how plausible, theoretically, in theory, realistically,
            conceivably, honestly, basically, specifically, mostly, mainly, once, at least once, yet,
            at the time, at that time, back then, at that point, here, question, lol, yo, btw,
            many thanks, thanks a lot, for me, for sure, u, evidence, any evidence, any record,
            any sign, do we know, we, me, tell, like to know, curious, i be curious, wonder, kindly,
            cheers, thx, hmm, well, and so, indeed, in fact, even, also, too, physically, personally,
            in person, time for, enough time, have time, conceivable, realistic, best guess,
            your best guess, approx, precisely, immediately, directly, currently, base, can i ask,
            may i ask, quick question, sorry, anywhere, somewhere, in time, back, home, so far,
            the year, the month of, the day of, period, era, as of, round about, thereabouts, or so,
            more or less, give or take, ballpark, rough, approximate, exact, precise, known,
            do you know, remind me, let me know, look up, work out, figure out, identify, name, state,
            provide, specify, pinpoint, determine, establish, assume, infer, conclude, deduce, prove,
            proof, imply, support, suppose that, reason to think, reason to believe, reasonable,
            credible, believable, doable, viable, a fact, fact, consistent, possible that, way, some,
            any, this, those, our, your, my, best, most, account, the account, the story, the narrative,
            the data, the documents, the records, the evidence, sources, based on, going by, judging by,
            as far as we know, to your knowledge, if at all, if ever, am i right, is that right,
            what be the odds, what be the chance, what be the chances, what be the probability,
            what be the likelihood, or be that wrong, or am i wrong, opportunity, an opportunity,
            occasion, in the flesh, sound, valid, tenable, justified, hold up, add up, check out, huh,
            eh, oh, ah, dude, man, mate, again please, now, anyway, by any chance, by the way,
            out of curiosity, i need, i need to know, i heard, i read, i think, i guess, i suppose, i,
            we know, happen to, get to be""",
    }
)
_BY_SENSE: dict[Sense, Role] = {
    "arrive": "go",
    "move": "go",
    "stay": "go",
    "visit": "deed",
    "live": "deed",
}


def _forms(token: str) -> tuple[str, str]:
    """The word as typed, and its lemma."""
    plain = _CONTRACTION.sub("", token.lower())
    if plain.endswith(("n't", "n’t")):
        return "not", "not"
    verb = verb_of(plain)
    if verb and verb.lemma == plain and verb.sense == "other":
        # The tables of verbs lack a few that only questions use.
        return plain, re.sub("(?:ed|ing)$", "", plain)
    return plain, verb.lemma if verb else {"ate": "eat", "eaten": "eat"}.get(plain, plain)


def _entry(forms: Sequence[tuple[str, str]]) -> tuple[int, Role]:
    """The longest entry that the words start with: its length and its role."""
    spellings, found = [""], None
    for length, pair in enumerate(forms[:_LONGEST_ENTRY], 1):
        spellings = [f"{start} {form}".lstrip() for start in spellings for form in dict.fromkeys(pair)]
        found = next(((length, _ROLES[each]) for each in spellings if each in _ROLES), found)
    verb = verb_of(forms[0][0])
    if not found and _HOW_SURELY.fullmatch(forms[0][0]):
        return 1, "filler"
    return found or (1, _BY_SENSE.get(verb.sense, "unknown") if verb else "unknown")


def _stretch(text: str, start: int, end: int) -> Iterator[QuestionWord]:
    # What is left of "Alexander's" once the name is taken.
    start += 2 * (start > 0 and text[start : start + 2] in ("'s", "’s"))
    tokens = list(_TOKEN.finditer(text, start, end))
    forms = [_forms(token[0]) for token in tokens]
    index = 0
    while index < len(tokens):
        length, role = _entry(forms[index:])
        first, last = tokens[index].start(), tokens[index + length - 1].end()
        # In "his next stop", the noun asks where.
        is_noun = forms[index][0] == "stop" and index and forms[index - 1][0] in ("next", "previous", "the")
        yield QuestionWord("where" if is_noun else role, first, last, text[first:last])
        index += length


def _with_kinds_of_place(words: list[QuestionWord]) -> list[QuestionWord]:
    """ "What corner of the empire was he in" asks where, whatever the noun."""
    roles = [word.role for word in words]
    for at, word in enumerate(words[:-1]):
        is_in = "at" in roles[max(at - 1, 0) : at] or any(
            one in ("person", "he") and other in ("at", "go") for one, other in pairwise(roles[at:])
        )
        if word.role in ("what", "which") and roles[at + 1] == "unknown" and is_in and "place" not in roles:
            if _NO_KIND_OF_PLACE.search(words[at + 1].text):
                break
            return [
                *words[:at],
                replace(word, role="where"),
                replace(words[at + 1], role="aside"),
                *words[at + 2 :],
            ]
    return words


def words(text: str, named: Sequence[QuestionWord]) -> list[QuestionWord]:
    """All the words of `text`, given its names and dates in order."""
    found: list[QuestionWord] = []
    lead_in = _LEAD_IN.match(text, 0, named[0].start if named else len(text))
    reached = lead_in.end() if lead_in else 0
    for name in named:
        found += (*_stretch(text, reached, name.start), name)
        reached = name.end
    return _with_kinds_of_place([*found, *_stretch(text, reached, len(text))])


def spelled_for_names(text: str) -> list[str]:
    """The gazetteer finds names by their capitals, which people do not type."""
    capitalised = list(text)
    for word in words(text, ()):
        if word.role == "unknown" and len(capital := word.text[0].upper()) == 1:
            capitalised[word.start] = capital
        elif word.text.isupper():
            capitalised[word.start : word.end] = (letter.lower()[0] for letter in word.text)
    return list(dict.fromkeys((text, "".join(capitalised))))


def is_ordinary(text: str) -> bool:
    """Whether these are a question's own words, whatever town or month they might also be."""
    return all(word.role != "unknown" for word in words(text, ()))


def tells_of_leaving(sentence: str, name: str) -> bool:
    leaving = r"\b(?:left|departed|(?:departed|set out|set off|sailed) from)\s"
    return bool(re.search(leaving + re.escape(name), sentence))
