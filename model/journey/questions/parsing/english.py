"""Questions in English."""

import re

from michiyomi.model.journey.places.world import word_zipf
from michiyomi.model.journey.questions.parsing.grammar import Grammar, Refusal, patterns

_HE = r"\b(?:he|she|him|her|his|the (?:\w+ )?(?:king|queen|poet|man|woman|author|travell?er))\b"
_THEY = r"\b(?:they|them|their|the two)\b"
_WHO = rf"(?:¶|{_HE})"
_A_PLACE = (
    "places?|cit(?:y|ies)|towns?|countr(?:y|ies)|regions?|areas?|locations?|villages?|provinces?|stops?"
    "|territory|land|state|port|part|corner|district|schools?|universit(?:y|ies)|colleges?"
)
_A_TIME = "years?|months?|days?|dates?|time|season|point|period"
# What may be his without being someone or something else.
_HIS_OWN = (
    rf"(?:{_A_PLACE}|{_A_TIME}|whereabouts|position|routes?|paths?|journey|travels|itinerary|movements"
    rf"|visits?"
    r"|stay|arrival|departure|presence|entrance|way|face|trips?|life\w*|birth\w*|death|end|age|homes?"
    r"|residence"
    r"|length|duration|education|studies|career|childhood|youth|marriage|wedding|meeting|breakfast|lunch|dinner|and|¤"
    r"|§)(?!\w)"
)
_BESIDE = r"(?:(?:next|previous|first|last|likely|final|own|main) )*+"
_AUXILIARY = r"(?:was|were|is|did|does|had|has|have|could|would|might|can|'s|'d)"
_TIMES = "times|visits|trips|occasions"
_GOES = (
    r"be|been|go(?:es|ing|ne)?|went|visit\w*|reach\w*|arriv\w+|c[ao]me|enter\w*|stay\w*|stop\w*|pass\w*"
    r"|get|got\w*"
    r"|travel\w*|spen[dt]|cross\w*|head\w*|sail\w*|fl[ye]w?n?|walk\w*|r[io]de|march\w*|return\w*|mov\w+"
    r"|ma[dk]e|set"
    r"|le(?:ave|ft)|depart\w*|liv\w+|resid\w+|settl\w+|sle(?:ep|pt)|lodg\w+|camp\w*|winter\w*|s(?:ee|aw"
    r"|een)|land\w*"
    r"|turn|show|end|locat\w+|present|bas\w+|die[ds]?|born|meet|met|ha(?:ve|d|ving)|eat\w*|ate|grab|slipped"
)
_SMALL_WORDS = (
    r"(?:\w+ly|ever|still|already|first|last|also|just|even|back|to|able|have|had|be|been|manage\w*|when"
    r"|where"
    r"|supposed|must|anywhere|somewhere|in|at|on|from|for|and|or|with|by|before|after|during|between"
    r"|around|the)"
)
_BEFORE_A_PLACE = re.compile(
    rf"(?:\b(?:in|at|to|into|from|through|via|of|for|or|after|before|near|as|{_GOES}|[a-z]+ed|[a-z]+ing)"
    rf"|[,:-])"
    r" (?:the )?$",
    re.IGNORECASE,
)
_NAME = re.compile(
    r"(?<![\w'’])(?!(?:I|Wikipedia|UTC|GMT|BCE?|AD|CE|OK|\w+(?= (?:king"
    r"|queen)))\b)[A-ZÀ-Þ][\w'’-]*(?: [A-ZÀ-Þ][\w'’-]*)*"
)
_AS_A_PLACE = re.compile(
    r"\b(?:in|at|to|into|from|through|or|visit\w*|reach\w*|leave) (?:the )?([^\W\d_]{3,})"
)
_AS_A_PERSON = re.compile(
    rf"^(?:wh\w+ ?)?{_AUXILIARY} ((?:the )?[^\W\d_]+) (?:in|at|on|go|visit|born|die|ever)\b", re.I
)
_EVERYDAY_ZIPF = 3.2


def _before_a_place(text: str, start: int, end: int) -> bool:
    return bool(_BEFORE_A_PLACE.search(text, 0, start))


def _strangers(frame: str) -> list[tuple[Refusal, str]]:
    """A capital marks a name. Without one, a name is a rare word after "in", or a subject that is no one."""
    found: list[tuple[Refusal, str]] = []
    for name in _NAME.finditer(frame if not frame.isupper() else ""):
        if frame[: name.start()].strip()[-1:] not in ("", ".", "?", "!", ":"):
            is_place = _before_a_place(frame, *name.span()) and not frame[: name.start()].endswith("meet ")
            found.append(
                ("place" if is_place else "word" if frame[name.start() - 2] == "¶" else "person", name[0])
            )
    found += (("place", word[1]) for word in _AS_A_PLACE.finditer(frame) if _is_rare(word[1].lower()))
    if not re.search(f"{_WHO}|{_THEY}", frame, re.I) and (subject := _AS_A_PERSON.search(frame)):
        found += [("person", subject[1])] * (subject[1].lower() not in ("it", "there"))
    return found


def _is_rare(word: str) -> bool:
    return word_zipf(word) < _EVERYDAY_ZIPF and not word.endswith(("ing", "ed"))


GRAMMAR = Grammar(
    cues=patterns(
        where=rf"\bwhere|\b(?:wh(?:at|ich)) (?:\w+ )?(?:{_A_PLACE})\b|\b(?:location|position|birthplace"
        rf"|locate)\b"
        r"|\b(?:next|previous) stop\b|\bwhat c[ao]me|\bplace of (?:birth|death)",
        when=rf"\bwhen(?! {_WHO} (?:died|was born)).|\bwh(?:at|ich) (?:\w+ )?(?:{_A_TIME})\b"
        rf"|\bhow (?:long ago|far back)"
        rf"|^(?:the )?(?:date|year)\b|\b(?:the|a) dates? (?:of|for|{_WHO})|\bbirth ?(?:date|day)"
        rf"|\bdate of\b|\bwhen\W*$",
        which=r"\b(?:which|or|vs|versus|refer\w*|means?)\b",
        long=r"\bhow (?:long(?! ago)|many (?:years|months|weeks|days|nights)(?! old)|much time)\b"
        r"|\b(?:length|duration) of",
        age=r"\bhow (?:many years )?old\b|\b(?:what|which) age\b|\bage\b",
        count=rf"\b(?:how many|number of) (?:{_TIMES})\b|\bhow often\b",
        meet=r"\b(?:meets?|meeting(?! in)|met|encounter\w*|(?:r[ua]n|bump\w*) into|together|each other"
        r"|accompan\w+|face to face"
        r"|same (?:place|city|town)|(?:paths|routes)\b.*\b(?:cross|intersect)\w*|cross\w* paths)\b",
        he=_HE,
        they=_THEY,
        before=r"\b(?:before|prior to|previous)\b(?! (?:the )?¤)",
        after=r"\b(?:after|next|following|once)\b(?! (?:the )?¤).*§|§.*\b(?:next|afterwards|after that)\b",
        first=r"\b(?:first|earliest|initially)\b",
        last=r"\b(?:last(?! name)|final|latest|return\w*|(?:c[ao]me|go|went|get|got) back)\b",
        leave=r"\b(?:leave|left|depart\w*|set (?:out|off|sail)|pull\w* out|withdr[ae]w|move on|quit)\b",
        birth=r"\b(?:born|birth\w*)\b",
        death=r"\b(?:die[ds]?|death|pass\w* away|life end\w*|perish\w*|killed)\b",
        live=r"\b(?:liv(?:e[ds]?|ing)|resid\w+|settled?|homes?(?! in))\b",
        study=r"\b(?:stud(?:y|ie[ds]|ying)|educat\w+|schools?|universit\w+|colleges?|graduated?)\b",
        work=r"\b(?:work(?:ed|ing)?(?! out)|employed|teach|taught)\b",
        company=r"\b(?:with|both|alongside|s(?:ee|aw|een)|f(?:ight|ought)|sp(?:eak|oken?)|talk\w*|catch"
        r"|share)\b",
    ),
    refusals=(
        (
            "negated",
            re.compile(
                r"\b(not|never|\w+n['’]t|didnt|wasnt|without|except|anywhere but"
                r"|out(?:side)? of(?= §)(?<!pull out of))\b",
                re.I,
            ),
        ),
        (
            "form",
            re.compile(
                r"\b(how(?! (?:long|old|often|likely|probable|plausible|far back|much time"
                r"|many (?:times|visits|trips|occasions|years|months|weeks|days|nights)))"
                r"|what (?:happen\w*|did (?!.*\brefer)|language)|(?:leave|left|set out|set off"
                r"|depart\w*) for|defeat\w*|beat|w[io]n|los[et])(?!\w)",
                re.I,
            ),
        ),
        # A wish, a deed done from afar or a limit is more, or less, than being there.
        (
            "word",
            re.compile(
                r"\b(why|who|whom|whose|(?:plan|want|wish|hop|intend|dream|avoid|skip|miss|refus|fail|rul"
                r"|govern|own)(?:e?[sd]?|ned|ped|n?ing)"
                r"|sen[dt]"
                r"|(?:write|wrote)(?= to)|hear\w*|news|g[ai]ve up|call(?= ¶)"
                r"|leave(?= an? )|popular|famous|buried"
                r"|false(?= that)"
                r"|throughout|always|only|alone|twice|(?:year|month|week|day)s?(?= (?:after|before|later"
                r"|earlier))"
                r"|(?<=for a )(?:year|month|week|day))\b",
                re.I,
            ),
        ),
        ("word", re.compile(rf"(?:¶['’]s|\bhis) {_BESIDE}(?!{_HIS_OWN})(\w+)", re.I)),
        ("word", re.compile(rf"\b{_AUXILIARY} her {_BESIDE}(?!{_HIS_OWN})(\w+)", re.I)),
        ("word", re.compile(rf"\b(?!{_HIS_OWN}|either|both)(\w+) of ¶", re.I)),
        ("date", re.compile(r"((?:\S*\d\S* ?)+)")),
    ),
    idle=re.compile(
        r", ?(?:(?:did|was|is|were|had|has|could)n['’]?t (?:he|she|it|they)|no)\W{0,3}$|\bor not\b"
        r"|\byes or no\b"
        r"|\btrue or false\b|\bor (?:is that|am i) wrong|\bI (?:do ?n['’o]?t|can['’]?t|want to) (?:know"
        r"|remember)"
        r"|\b(?:a scenario )?in which(?= ¶)|\bdo the dates work\b",
        re.I,
    ),
    pointer=re.compile(r"\b(?:the|that|this) (?:area|region)\b|\bthere(?= (?:mean|refer))", re.I),
    before_a_place=_before_a_place,
    strangers=_strangers,
    deed=re.compile(
        rf"{_WHO} (?:{_SMALL_WORDS} )*+(?!(?:{_GOES}|{_SMALL_WORDS})\b)"
        r"(?P<deed>[a-z]+(?: (?!(?:in|at|on|to|into|for|from|during|when|before|after)\b)[a-z]+)*)",
        re.I,
    ),
    stem=re.compile(r"\b(?!(?:the|his|her|get|got)\b)[A-Za-z]{3,4}"),
    told=patterns(
        study=r"\b(?:stud(?:y|ie[ds]|ying|ent)|educat|attend|enrol|graduat|matricul|degree|doctorate|Ph\.?D"
        r"|[BM]\.?[AS]\.?\b|school(?:ed|ing)|trained|pupil|apprentic|scholarship|bachelor|master's|entered)",
        work=r"\b(?:work|employ|taught|teach|professor|lectur|appoint|serv(?:ed|ing)|post\b|position|job"
        r"|practi[cs]"
        r"|joined|director|assistant|clerk|editor|career|chair\b|research|played for)",
    ),
)
