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
    rf"(?:{_A_PLACE}|{_A_TIME}|whereabouts|position|routes?|paths?|journey|travels|itinerary|movements|timeline"
    rf"|visits?"
    r"|stay|arrival|departure|presence|entrance|way|face|trips?|life\w*|birth\w*|death|end|age|home(?:s|town)?|dob"
    r"|residence"
    r"|length|duration|education|studies|career|childhood|youth|marriage|wedding|meeting|breakfast|lunch|dinner|and|¤"
    r"|§)(?!\w)"
)
_BESIDE = r"(?:(?:next|previous|first|last|likely|final|own|main) )*+"
_AUXILIARY = r"(?:was|were|is|did|does|had|has|have|could|would|might|can|'s|'d)"
_TIMES = "times|visits|trips|occasions"
_TALLY = rf"\bhow many (?:different )?(?:{_A_PLACE})\b"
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
    r"|s?he|supposed|must|anywhere|somewhere|in|at|on|from|for|and|or|with|by|before|after|during|between"
    r"|around|outside|the)"
)
_EMPTY = (
    "an?|of|as|into|up|out|off|about|under|that|this|it|its|there|s?he|hi[ms]|her|they|their|i|me|you|do|are"
    "|wh(?:at|ich|o|om|y|en|ere)s?|how|many|long|old|age|years?|date|time|please|tell|know|happen|places?"
    "|cit(?:y|ies)|towns?|countr(?:y|ies)"
    "|get|got|go|went|take|took|make|receive|earn|obtain|come|famous|known|name|called"
    "|list|all|every(?:where)?|give|show|timeline|different"
)
_IRREGULAR = (
    "writes?|wrote|written|writing buil[dt]|building meet|met|meeting f(?:ight|ought)|fighting"
    " sen[dt] flee|fled los[et] sell|sold buy|bought r[au]n lead|led s[aiu]ng fl(?:y|ew|own)"
)
_ALIKE = {
    r"marr(?:y|ie[sd]|iage)|wed(?:ding)?": r"marr[iy]|wed(?:ded|ding|s)?\b",
    "wife|husband|spouse": "wife|wives|husband|marr[iy]",
    "phd|doctorate": r"ph\.? ?d|doctora|d\.?phil",
    "bec[ao]me": r"bec[ao]m|appointed|elected|named|made|crowned|proclaimed|promoted|succeeded"
    r"|elevated|created|nominated|consecrated|as\b|\(\d",
    "made|appointed|named": "made|appointed|named|nominated|created|became",
    "teach|taught": "teach|taught|professor|lectur",
    "now|currently|today": r"now\b|currently|today",
    "join(?:ed)?": r"join|enter|enlist|enrol|sign(?:ed|ing)|member",
    "start(?:ed)?|beg[ai]n": r"start|beg[aiu]n|debut|since\b|from \d",
    "leave|left|quit": "leav|left|quit|resign|abandon",
    "publish(?:ed)?|released?": "publi(?:sh|cation)|releas|appeared|issued",
    "w[io]n": r"w[io]n(?:s|ning|ner)?\b|awarded|received",
    "buried|burial|grave|tomb": r"buri[ea]|interred|grave\b|tomb\b",
    "die[ds]?|death": r"die[ds]?\b|death|killed|murdered|executed|assassinated",
    "gr[eo]w|raised": "gr(?:[eo]w|owing) up|raised|childhood|brought up",
    "found(?:ed)?|establish(?:ed)?|open(?:ed)?": r"found(?:ed|ing|er)\b|establish|opened|set up",
    "graduated?": "graduat|degree",
    "child(?:ren)?|kids": r"child(?:ren)?\b|sons?\b|daughters?\b",
    **{forms: rf"(?:{forms})\b" for forms in _IRREGULAR.split()},
}
_BEFORE_A_PLACE = re.compile(
    rf"(?:\b(?:in|at|to|into|from|through|via|of|for|or|after|before|near|outside|as|{_GOES}"
    rf"|[a-z]+ed|[a-z]+ing)|[,:-])"
    r" (?:the )?$",
    re.IGNORECASE,
)
_NAME = re.compile(
    r"(?<![\w'’])(?!(?:I|Wikipedia|UTC|GMT|BCE?|AD|CE|OK|\w+(?= (?:king"
    r"|queen)))\b)[A-ZÀ-Þ][\w'’-]*(?: [A-ZÀ-Þ][\w'’-]*)*"
)
_AS_A_PLACE = re.compile(
    r"\b(?:in|at|to|into|from|through|outside|or|visit\w*|reach\w*|leave) (?:the )?([^\W\d_]{3,})"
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
            is_part = frame[name.start() - 2] == "¶" or not name[0].strip("IVX")
            found.append(("place" if is_place else "word" if is_part else "person", name[0]))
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
        r"|\b(?:next|previous) stop\b|\bwhat c[ao]me|\bplace of (?:birth|death)|\bhome ?town\b"
        rf"|\b(?:list|name|give me|tell me|show me)(?: all| of| the| every)* (?:{_A_PLACE})\b"
        r"|\b(?:timeline(?= of| for|\W*$)|everywhere)\b",
        when=rf"(?:^|know |tell me |remember )when\b|\bwhen(?! {_WHO} (?:died|was born))."
        rf"|\bwh(?:at|ich) (?:\w+ )?(?:{_A_TIME})\b"
        rf"|\bhow (?:long ago|far back)"
        rf"|^(?:the )?(?:date|year)\b|\b(?:the|a) dates? (?:of|for|{_WHO})|\bbirth ?(?:date|day|year)"
        rf"|\bdo[bd]\b|\blife ?(?:span|dates)|\bdeath ?date|\bdate of\b|\bwhen\W*$",
        which=r"\b(?:which|or|vs|versus|refer\w*|means?)\b",
        long=r"\bhow (?:long(?! ago)|many (?:years|months|weeks|days|nights)(?! old)|much time)\b"
        r"|\b(?:length|duration) of",
        age=r"\bhow (?:many years )?old\b|\b(?:what|which) age\b|\bage\b",
        count=rf"\b(?:how many|number of) (?:{_TIMES})\b|\bhow often\b|{_TALLY}",
        tally=_TALLY,
        order=r"§.*\b(?:before|after|(?:earlier|later) than) (?:\w+ ){0,3}§|^(?:before|after) §.*§"
        r"|\b(?:first|earlier|later)\b.*§ or (?:\w+ )?§|§ or (?:\w+ )?§.*\b(?:first|earlier|later)\b",
        longest=r"\b(?:longest|most (?:of (?:his|her|the) )?(?:life|time|years))\b",
        late=r"\b(?:now|currently|these days|(?:last|later|final) years|old age|end(?:ed)? up)\b",
        abroad=r"\b(?:abroad|overseas)\b",
        outside=r"\boutside(?= (?:the )?§)",
        countries=r"\bcountries\b",
        then=r"\b(?:after|before|while|childhood|youth|as an? (?:child|kid|boy|girl|teen\w*|young))\b"
        r"|\bduring (?!(?:his|her) (?:life|journey|travels|career))",
        **{"return": r"(?<!last )\b(?:return\w*|(?:c[ao]me|go|went|get|got|moved?) back)\b"},
        meet=r"\b(?:meets?|meeting(?! in)|met|encounter\w*|(?:r[ua]n|bump\w*) into|together|each other"
        r"|accompan\w+|face to face"
        r"|same (?:place|city|town)|(?:paths|routes)\b.*\b(?:cross|intersect)\w*|cross\w* paths)\b",
        beyond=r"\b(?:why|who|whom|whose|what (?:did|happen\w*)|how did|(?:until|till) when)\b",
        he=_HE,
        they=_THEY,
        before=r"\b(?:before|prior to|previous)\b(?! (?:the )?¤)",
        after=r"\b(?:after|next|following|once)\b(?! (?:the )?¤).*§|§.*\b(?:next|afterwards|after that)\b",
        first=r"\b(?:first|earliest|initially)\b",
        last=r"\b(?:last(?! name)|final|latest|return\w*|(?:c[ao]me|go|went|get|got) back)\b",
        leave=r"\b(?:leave|left|depart\w*|set (?:out|off|sail)|pull\w* out|withdr[ae]w|move on|quit"
        r"|(?<!just )outside(?= (?:the )?§)"
        r"|(?<!from )(?:abroad|overseas)|(?:return\w*|back)(?: home)? from(?= (?:the )?§))\b",
        move=r"\b(?:moved?|relocated?|[ei]m+igrated?) to\b|\bsettled? in\b|\bmoved?(?: house)?\W*$",
        region=r"\bwh(?:at|ich) (?:country|state|region|province|county)\b|many (?:\w+ )?countries",
        alive=rf"\b(?:alive|still living|life ?(?:span|dates))\b|\bwhen did {_WHO} live\W*$",
        birth=rf"\b(?:born|birth\w*|dob|home ?town)\b|{_WHO} (?:originally |come )?from(?: §)?\W*$",
        death=r"\b(?:die[ds]?|dead|dod|death|pass\w* away|life end\w*|perish\w*|killed)\b",
        live=r"\b(?:liv(?:e[ds]?|ing)|resid\w+|settled?|homes?(?! in| town))\b",
        study=r"\b(?:stud(?:y|ie[ds]|ying)|educat\w+|schools?|uni(?:versit\w+)?|colleges?|graduated?)\b",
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
                rf"|many (?:different )?(?:{_TIMES}|{_A_PLACE}|years|months|weeks|days|nights)))"
                r"|why|who|whom|whose|(?:until|till) when"
                r"|what (?:happen\w*|did (?!.*\brefer)|language)|(?:leave|left|set out|set off"
                r"|depart\w*) for|defeat\w*|beat|w[io]n|los[et])(?!\w)",
                re.I,
            ),
        ),
        # A wish, a deed done from afar or a limit is more, or less, than being there.
        (
            "word",
            re.compile(
                r"\b((?:plan|want|wish|hop|intend|dream|avoid|skip|miss|refus|fail|rul"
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
    native=re.compile(
        r"(?:(?<=in )|(?<=to )|(?<=leave ))(?:(?:his|her) (?:home ?town|birthplace)"
        r"|the same (?:place|city|town) (?:that |where )?s?he was born(?: in)?)",
        re.I,
    ),
    aged=re.compile(
        r"\b(?:when s?he was|at (?:the )?age(?: of)?|aged) (\d\d?)\b(?! (?:day|week|month))(?: years old)?",
        re.I,
    ),
    before_a_place=_before_a_place,
    strangers=_strangers,
    deed=re.compile(
        rf"{_WHO} (?:{_SMALL_WORDS} )*+(?!(?:{_GOES}|{_SMALL_WORDS})\b)"
        r"(?P<deed>[a-z]+(?: (?!(?:in|at|on|to|into|for|from|during|when|before|after)\b)[a-z]+)*)",
        re.I,
    ),
    word=re.compile(rf"(?<![\w'’])(?!(?:{_SMALL_WORDS}|{_AUXILIARY}|{_EMPTY})\b)\w[\w+&]*", re.I),
    goes=re.compile(rf"(?!return|mov)(?:{_GOES})", re.I),
    ending=re.compile(r"(?<=\w{3})(?:(?<=(\w))\1)?(?:i?e[sd]?|ing|ion|ment|y|(?<!s)s)$", re.I),
    alike=_ALIKE,
    not_from="(?<!from ){}",
    relative=re.compile(
        r"\b(?:\w*(?:father|mother|parent|daughter)|son|wife|husband|brother|sister|child)", re.I
    ),
    told=patterns(
        study=r"\b(?:stud(?:y|ie[ds]|ying|ent)|educat|attend|enrol|graduat|matricul|degree|doctorate|Ph\.?D"
        r"|[BM]\.?[AS]\.?\b|school(?:ed|ing)|trained|pupil|apprentic|scholarship|bachelor|master's|entered)",
        work=r"\b(?:work|employ|taught|teach|professor|lectur|appoint|serv(?:ed|ing)|post\b|position|job"
        r"|practi[cs]"
        r"|joined|director|assistant|clerk|editor|career|chair\b|research|played for)",
    ),
)
