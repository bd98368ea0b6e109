"""Words that hint at when in a life, or after it, something happened."""

import re

from michiyomi.model.text.lazy import lazy_regex

_IN_A_SENTENCE = {
    "posthumous": r"\b(?:posthum\w+|after h(?:is|er) death|(?:re)?buri\w+"
    r"|(?:re-?)?interr\w+|exhum\w+|funeral|remains"
    r"|ashes|grave|tomb|(?:canoni[sz]|beatifi|commemorat|memoriali[sz]|rehabilitat|exonerat|venerat|deifi)\w+"
    r"|memorial|statue|monument|plaque|stamp|centen\w+|anniversary|retrospective|of Fame|induct\w+|portray\w+"
    r"|depict\w+|in (?:his |her )?(?:honou?r|memory)|named (?:after|for)|tribute|reissued?|biograph\w+|widow"
    r"|birthplace|documentary)\b|贈|追[号善悼諡]|諡|[死没歿]後|[回周]忌|葬|祀|墓|碑|像|顕彰|記念"
    r"|遺[骨体骸品作稿]"
    r"|列[福聖]|生誕|[大国禅]師号|殿堂|再評価|指定|発見|子孫|[再復]刊|刊行され|出版され|襲名|文庫|周年",
    "honoured": r"\b(?:was|were|been|is) (?:\w+ly |also |later |again )?(?:(?:award|honou?r|nam|rank|vot|list"
    r"|announc|declar|select|recogni[sz]|pardon|featur|includ|publish|releas|play|cit|mention"
    r"|describ)ed|chosen)\b",
    "present": r"\b(?:is|are|has|have|appears|says|writes)\b|[てで]いる|である",
    "family": r"\b(?:(?:grand)?(?:father|mother)s?|parents|family|brother|sister)\b|[父母兄弟姉妹]",
    "wedded": r"\b(?:sons?|daughters?|children|wife|husband|marri\w+|divorc\w+)\b|[妻娘室]"
    r"|[嫡長次三][男女子]|結婚",
    "work": r'["“『《]|\b(?:book|novel|film|interview|wrote|published|essay|article)\b|著',
}
_IN_A_CLAUSE = {
    "back": r"\b(?:had|having|[Ee]arlier|[Pp]reviously|already|formerly|ago)\b|かつて|以前|すでに"
    r"|既に|先立|遡",
    "ahead": r"\b(?:[Ll]ater|would|[Ee]ventually|[Ff]inally|[Ss]ubsequently)\b|後[にのも年]|のち|その後",
    "aside": r"\b(?:[Mm]eanwhile|also|addition|including|such as|example)\b|なお|また|一方",
    "lasting": r"\b(?:until|till|rest of|remain\w*|retain\w*|continu\w*|stay\w*)\b|以[後降来]|累進|まで|に至",
    "next": r"\b(?:[Tt]hen|After|Following|next|again|returned|back|Upon|soon|When)\b|翌|再び|続いて|さらに",
    "first": r"\b(?:first|began|[Bb]eginning|start\w+|debut\w*|early)\b|初|始",
    "last": r"\b(?:last|final|retir\w+|resign\w+|ill|illness|diagnos\w+|suffer\w+|stroke|health)\b"
    r"|晩年|隠居|辞|病|引退",
    "child": r"\b(?:bapti[sz]\w+|adopt\w+|child\w*|boy|girl|school|raised|grew|infan\w+)\b|幼|元服"
    r"|養子|叙爵|宣下",
    "student": r"\b(?:stud\w+|graduat\w+|degree|doctor\w+|Ph\.?D|enrol\w+|enter\w+|attend\w+"
    r"|educat\w+|enlist\w+"
    r"|apprentic\w+|matriculat\w+)\b|卒業|入[学門]|師事|学[ぶびん]|初陣|得度",
    "heir": r"\b(?:succe\w+|inherit\w+|heir\w*|created|proclaimed|crowned|throne|reign\w*"
    r"|betroth\w+)\b|家督|相続|即位|[継嗣]",
    "post": r"\b(?:appointed|elected|professor|served|joined|promoted|founded|president|director"
    r"|command\w*|led"
    r"|fought|worked|taught)\b|任|昇|戦|攻|設立",
    "move": r"\b(?:moved|went|travel\w+|visit\w*|arriv\w+|left|settled|[ei]m+igrat\w+|sailed"
    r"|fled)\b|[移渡赴訪]|下向|上洛",
    "prize": r"\b(?:[Aa]ward\w*|[Pp]rize|[Mm]edal|honorary|[Ff]ellow|knighted|received|won)\b|賞|勲|章",
}
_IN_A_HEADING = (
    "early|youth|childhood|educat|background|origin|生い立ち|出自|幼少|生誕",
    "later|last|final|death|retire|晩年|最期|死",
    "legacy|memor|honou?r|award|recogni|culture|influence|posthum|venerat|評価|没後|死後",
    "personal|private|famil|marri|child|issue|系譜|家族|逸話|人物",
    "work|writ|publi|music|film|research|theor|view|style|作品|著",
    "life|biograph|career|reign|生涯|経歴|略歴|年譜|官[歴職位]",
)
GROWN_UP = lazy_regex(
    r"\b(?:graduat\w+|degree|doctorate|Ph\.?D|universit\w+|professor|lecturer|married|divorced|elected"
    r"|enlisted|hired|founded|published|wrote|taught(?! h\w+self)"
    r"|retired|resigned|commanded|fought|arrested|employed|directed|promoted)\b"
    r"|卒業|大学|教授|当選|結婚|離婚|出陣|従軍|挙兵|著した|執筆|創[立設業]|設立|入社|隠居|武功|戦功"
)
IN_A_SENTENCE = {name: lazy_regex(pattern) for name, pattern in _IN_A_SENTENCE.items()}
IN_A_CLAUSE = {name: lazy_regex(pattern) for name, pattern in _IN_A_CLAUSE.items()}
IN_A_HEADING = [lazy_regex(pattern, re.IGNORECASE) for pattern in _IN_A_HEADING]
