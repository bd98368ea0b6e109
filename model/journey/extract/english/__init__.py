"""English, as the reader needs it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from michiyomi.model.journey.extract.english.names import namer, opening_names
from michiyomi.model.journey.extract.language import (
    AFTER_DEATH,
    NEGATED,
    PLANNED,
    SUPPOSED,
    Cues,
    Language,
    Word,
)

_WORD = re.compile(r"['’]s\b|[^\W\d_]+|\d+|\S")
# The words that stand around a town's name in that of an institution or an event.
_AROUND_A_PLACE = re.compile(
    r"\b(?:Battle|Siege|Council|Diet|Congress|Synod|University|College|School|Academy|Institute|Conservato\w+"
    r"|Polytechnic\w*|Seminary|Gymnasium|Hospital|Infirmary|Museum|Observatory|Opera|Theatre|Theater|Castle|Abbey"
    r"|Cathedral|Priory|Palace|Prison|Gaol|Harbou?r|Airport|Base|Station|Festival|Conference|Speedway|Colony|Empire"
    r"|High|Grammar|Central|Technical|Technology|Law|Medical|Medicine|Arts?|Fine|Music|Sciences?|Royal|National"
    r"|General|Military|Naval|Air Force|Film|International|Theological|Normal|Teachers|Community"
    r"|Catholic|Free"
    r"|Imperial|State|City|First|Second|Third|Stadium|Olympics|Games|Grand Prix|Prefecture|Province"
    r"|Kingdom"
    r"|(?:North|South|East|West)ern)\b|(?<![\w'’-])[a-z]+(?![\w'’-])|['’]s\b"
)
_A_WATER = re.compile(r"(.+) (Straits?|Gulf|Bay|Sea|Lake)")
"""It may be known the other way round: the Magellan Strait is the Strait of Magellan."""
_A_SAINT = re.compile(r"(?:St\.?|Saint) (?!Andrews|Louis|Petersburg|Albans|Gall)")
_LONGEST_TITLE, _MOST_TITLE_WORDS = 70, 9
_IN_A_SENTENCE = re.compile(
    r"^(?:He|She|I|We|They)\b|\b(?:[a-z]{2,}ed|is|was|were|had|left|went|came|took|met|saw|fell|won|fled|spent)\b"
    r"|\d(?:st|nd|rd|th| BCE?)?\.?(?::|--|—| [-–] )\s?[A-Za-z]|\d [A-Z][a-z]+(?:s|ed) [a-z]|[,;:]$"
)


@lru_cache(maxsize=8192)
def _features(word: str) -> tuple[str, ...]:
    if word.isdigit():
        return (f"w:<{min(len(word), 5)} digits>",)
    lower = word.lower().replace("’", "'")
    shape = "x" if word == lower else "X" if word.isupper() else "Xx"
    return f"w:{lower}", f"s:{lower[-3:]}", f"c:{shape}"


def words(text: str, cuts: Sequence[int]) -> Iterator[Word]:
    return ((word.start(), word.end(), _features(word[0])) for word in _WORD.finditer(text))


def place_names(name: str, year: int) -> Iterator[str]:
    """Hattin for the Battle of Hattin, and Leeds for the University of Leeds."""
    if water := _A_WATER.fullmatch(name):
        yield from (f"{water[2]} of {water[1]}", f"{water[2]} {water[1]}")
    rest = [part.strip(" ,–-") for part in _AROUND_A_PLACE.split(name)]
    yield from (
        part
        for part in reversed(rest)
        if part and part != name and part[0].isupper() and not _A_SAINT.match(part)
    )


def is_title(line: str) -> bool:
    if len(line) > _LONGEST_TITLE or not (line[0].isupper() or line[0].isdigit()):
        return False
    ends_a_sentence = line[-1] == "." and " " in line
    is_prose = ends_a_sentence or len(line.split()) > _MOST_TITLE_WORDS or _IN_A_SENTENCE.search(line)
    return line.isupper() or not is_prose


_DEPARTS = (
    r"(?:sailed|departed|started|resumed|weighed|put to sea|set (?:out|off|sail)|moved on"
    r"|left(?= (?:on|in|again|the (?:island|port|harbou?r|bay|town|city|camp|fort))\b))"
)
_CUES = Cues(
    pointer=re.compile(r"T?[Hh]ere|It|(?:(?:The|That|This|His|Her) )?[a-z ]+"),
    goal=re.compile(
        r"\b(?:(?:(?:sail|head|depart|embark|steer|start)\w*|left|out|off|bound|made|stood"
        r"|[A-Z]\w+) for"
        r"|(?:course|passage|way|road|voyage|bound)(?: was \w+)? to) (?:the )?§(?!,? (?:which|where"
        r"|and|arriv|reach))|\btowards? (?:the )?§(?!,? (?:which|where|arriv|reach))"
    ),
    origin=re.compile(r"\bfrom (?:the )?§"),
    earlier=re.compile(r"\bafter (?:having )?\w+(?:ing|ed) (?:\w+ )?(?:the )?§", re.I),
    some_time_on=re.compile(r"\b(?:some ?time|some years|much) (?:later|afterwards?|thereafter)\b"),
    left_behind=re.compile(
        r"\bafter (?:(?:having )?[a-z]+(?:ing|ed)|a (?:visit|stop|stay)) (?:(?!\band\b)[^,;]){0,60}§"
    ),
    departs=re.compile(
        rf"\b{_DEPARTS}(?: [a-z]+){{0,4}} §|§,? (?:[\w'’]+ ){{1,4}}{_DEPARTS}\b(?: [a-z]+){{0,6}}[,.]"
        r"|\b(?:there|stayed|remained|waited)(?: [a-z]+){0,3} (?:until|till) (?:the )?§"
    ),
    scene=re.compile(r"\b(?:near|present-day|modern(?:-day)?|what is now|site of) (?:the )?§"),
    calls=re.compile(
        r"(?:\b(?:[Hh]e|[Ss]he|[Tt]hey|[Ww]e|and|(?:[Tt]he|[Hh]is|[Hh]er|[Tt]heir|[Oo]ur|remaining|whole)"
        r" (?:army|troops|men|party|expedition|[Cc]orps|fleet|ships?))|[\"”])"
        r"(?: (?:had|then|next|\w+ly))? (?:reached|entered|rounded|passed|sighted|crossed|put into"
        r"|(?P<leaves>left|departed(?: from)?|sailed from)|[a-z]+ed (?:at|off)"
        r"|(?:arriv|anchor|land|winter|camp)ed (?:in|on|near)|(?:drift|sail|return|continu|proceed)ed to)"
        r" (?:the )?(?:(?:port|island|mouth|coast) of (?:the )?)?§(?!['’])"
    ),
    then=re.compile(r"(?:\band|\bthen|\bbefore) (?:\w+ly )?[a-z]+(?:ed|ing)\b"),
    river=re.compile(r"\b(?:up|down|along|(?:follow|ascend|descend)\w*|banks? of|(?P<mouth>mouth of)) the §"),
    at_a_place=re.compile(
        r"\b(?:in|at|to|near|(?:Battle|Siege|Council|Congress|Diet|Synod|University) of) (?:the )?§(?!['’])"
    ),
    flashback=re.compile(
        r"\b(?:had (?:\w+ly |already |also |first )?(?:\w+e[dn]|left|gone|met|spent|come|taught|fought)"
        r"|having|(?<!by )(?<!an )(?<!of )earlier|previously|formerly)\b[^;]{0,80}§"
        r"|§[^,;]{0,30}\b(?:earlier|previously)\b"
    ),
    throughout=re.compile(
        r"\b(?:remain|stay|winter|camp|encamp|halt|imprison|detain|confin|intern|was|were)(?:ed|ing)?"
        r" (?:in|at|on) (?:the )?§"
    ),
    battle=re.compile(r"\b[Bb]attle of (?:the )?§|^[Bb]attle of"),
    siege=re.compile(r"\b(?:[Ss]iege (?:of|to)|besieged) (?:the )?§|^[Ss]iege of"),
    lasting=re.compile(r"\b(?:stay|remain|spen[dt]|linger|rest|wait|halt|camp(?!aign)|liv)"),
    hedge=re.compile(
        r"\b(?:probably|possibly|perhaps|reportedly|allegedly|supposedly|apparently|presumably|reputedly"
        r"|(?:may|might|(?:said|thought|believed) to) have)\b"
    ),
    to_the_area=re.compile(
        r"\b(?:explored|visited|reached|entered|crossed|(?:returned|came|went) to|(?:stayed"
        r"|remained|arrived) in)"
        r" (the (?:area|region|city|town|country|island))\b(?! of)"
    ),
    new_clause=re.compile(
        r"(?:;|\band|\bbut|\bthen|, \w+ing),? (?:later |again )?(?:in|on|by|from|during) (?:the )?$"
    ),
    travelling=re.compile(
        r"\b(?:(?:arriv|reach|enter|land|anchor|return|start|depart|sail|travell?|march|walk|proceed|cross|pass"
        r"|visit|stay|remain|stopp|camp|lodg|din|mov|ascend|descend|climb)(?:ed|e?s|ing)|[Ll]e(?:ft|aving)|came|went|rode"
        r"|drove|flew|slept|spent|got|set (?:out|off|sail)|(?:am|are) (?:in|at))\b(?:(?!\b(?:than"
        r"|like|as)\b)[^;]){0,60}§",
        re.I,
    ),
    being_born=re.compile(
        r"[Bb]orn|[Bb]irth|\bb\.|[Nn]ative|[Bb]apti[sz]|christen|\b(?:from|son|daughter|the world)\b"
    ),
    dying=re.compile(
        r"\b(?<!nearly )(?<!almost )"
        r"(?:[Dd]ie[ds]|dying|dead|killed(?! (?:the|an?|his) )|execut|murder|assassinat|drown"
        r"|d\. |passed|called home|went home|slipped away|[Kk]illed in|KIA|suicide|hanged|behead|shot"
        r"|fell|perish|slain|succumb|martyr|burn|guillotin|fatal|lost h\w\w life|death "
        r"(?:\S+ ){0,5}(?:in|at|near) [A-Z]\w+\b(?<!BC))"
    ),
    party=re.compile(
        r"\b(?:[Tt]hey|them|[Tt]he(?: [\w-]+){1,3} (?:[a-z]+ed|left|set|went|came|made|took))\b"
    ),
    meeting=re.compile(
        r"\b(?:met|meets?|meeting|fought|defeated|joined|married|visited|received|accompanied|together"
        r"|(?:travell?ed|sailed|dined|stayed|went|walked|lunch|dinner|breakfast) with)\b"
    ),
    coming=re.compile(
        r"\b(?:(?:fell|surrendered|submitted) to|(?:took|taken|conquered) (?:it|the \w+|by))\b|"
        r"\b(?:visit|arriv|land|occup|captur|conque|besieg|sack|found|enter|invad|invas|stopp|pass)(?:e[ds]?|al|ied"
        r"|ation|st|red|ion)?\b(?! (?:of |at )?(?:the )?[A-Z](?!\w+ (?:in|on) \d))"
    ),
)

_PLACE = r"(?:the )?§"
_VETOES = {
    # He never saw Rome. But "he did not reach Rome until May".
    NEGATED: re.compile(
        r"(?:\bnever|(?:did|could|would|was|had|has) not|n't|failed to|unable to|refused to) "
        r"(?!only|far|long|yet|left|leave)"
        rf"(?:[a-z]+ ){{1,3}}{_PLACE}(?![^,.;]*\b(?:until|before|again)\b)"
    ),
    # He hoped to reach Cairo. He ordered Craterus to march to Susa.
    PLANNED: re.compile(
        r"\b(?:(?:plann?|hop|intend|wish|want|propos|threaten|expect)(?:ed|e?s|ing)|(?<!was )"
        r"(?<!been )ordered(?: \w+){1,3}"
        rf"|an? (?:bid|attempt)) to (?:[a-z]+ ){{1,3}}(?:[A-Z]\w+ and (?:[a-z]+ ){{0,2}})?{_PLACE}"
        r"|\b(?:sent|detached|dispatched) the §|\b[Tt]he § was (?:sent|detached|dispatched)"
    ),
    # He would have reached Lyon. According to legend, he visited Tokyo.
    SUPPOSED: re.compile(
        rf"\b(?:[Ii]f|[wc]ould have) (?:\w+ ){{1,5}}{_PLACE}|\b[Aa]ccording to (?:\w+ )?legend\b.*§"
    ),
    # He was buried in Memphis.
    AFTER_DEATH: re.compile(
        r"(?:\b(?:is|was|were|and|be) (?:\w+ )?(?:buried|(?:re)?interred|reburied|cremated"
        r"|entombed)|\b[Aa] (?:statue|memorial|plaque)"
        r"|(?:'s|’s|[Hh]is|[Hh]er) (?:body|remains|ashes|tomb|grave|funeral))\b(?:(?!died|death"
        r"|born|lived|where)[^;]){0,70}§"
    ),
}

LANGUAGE = Language(
    code="en",
    longest_sentence=3000,
    letters_a_word=6,
    words=words,
    namer=namer,
    opening_names=opening_names,
    pronouns=re.compile(
        r"\b(?:(?P<he>[Hh](?:e|is|im|imself))|(?P<she>[Ss]he|[Hh]er(?:self)?)"
        r"|(?P<i>(?<![A-Z][a-z]{2} )(?<![A-Z][a-z]{3} )(?<![A-Z][a-z]{4} )I(?= [a-z])|[Ww]e|[Oo]ur"
        r"|[Mm]y|us|me))\b"
    ),
    goes_on=re.compile(r"\b(?:[Hh](?:e|is|im|er)|[Ss]he|[Tt]hey|I|[Ww]e|[Oo]ur|[Mm]y|us)\b"),
    may_tell=re.compile(r"(?<!^)\b[A-Z][^\W\d]|\d|\b(?:day|week|month|year|morning|night|there|here)"),
    place_names=place_names,
    is_title=is_title,
    defines=re.compile(r"\s(?:was|is|were)\s"),
    definition=re.compile(r"\b(?:was|is) (?:an?|the|one)\b|\d\)[^.]{0,120} (?:was|is) "),
    byline=re.compile(r"(?<!ed )(?:\bby|author:|(?:diary|journal|log|letters|memoirs) of)\s{1,9}"),
    apparatus=re.compile(
        r"^(?:see also|references|(?:foot)?notes|sources|bibliography|further reading|external links"
        r"|citations|index|contents|(?:in )?(?:popular culture|fiction|legend|film)|cultural depictions)\.?$",
        re.I,
    ),
    topic=re.compile(
        r"\b(?:legacy|personal|private life|character|personality|relationships?|marriages?|children|health"
        r"|views|religion|beliefs|works|writings|honou?rs|awards|memorials?|commemorations?|reputation"
        r"|assessment|influence|appearance|controvers\w+|historiography|generalship|preface|introduction"
        r"|overview)\b",
        re.I,
    ),
    timeline=re.compile(r"\b(?:timeline|chronology)\b", re.I),
    about_a_place=re.compile(
        r"(?:(?:[\w-]+ )?(?:history|geography|timeline|period|battle|siege|kingdom) of (?:the )?)?"
        r"(?:ancient )?"
        r"§(?:$|, | \()",
        re.I,
    ),
    about_a_journey=re.compile(
        r"\b(?:expedition|voyages?|journeys?|travels|circumnavigation|campaigns?|invasion|march|conquest)\b",
        re.I,
    ),
    dateline=re.compile(
        r"\.?\s?(?:--|—|–|-\s|:)\s?|\.(?:\s|$)|\s(?=[A-Z][a-z]+(?:s|ed)\s(?:in|at|to|from|for)\s)"
    ),
    cues=_CUES,
    vetoes=_VETOES,
)
