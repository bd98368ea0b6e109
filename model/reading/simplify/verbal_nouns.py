"""Turn a サ変 noun back into a verb: 寺の再建を行った becomes 寺を建て直した."""

import re

from michiyomi.model.reading.lexicon.units import Unit
from michiyomi.model.reading.simplify import verbs
from michiyomi.model.reading.simplify.cues import WordContext
from michiyomi.model.reading.simplify.placing import Edit

_LIGHT_VERBS = ("行う", "行なう", "おこなう")
# Before these the noun is something to be done, so the word before の is its object and not its subject.
_AIM = re.compile(
    "を(?:目的|目標|目指|めざ|命じ|命令|求め|許|決め|決定|決意|試み|禁|計画|提案|要求|認め|願|主張|依頼|担当)"
    "|に(?:成功|失敗|努め|尽力|反対|賛成|貢献)|[がは](?:必要|困難|難し|可能|不可能|でき|出来)"
)
_LONGEST_OBJECT = 12
_PURPOSE = "のため"
_CLAUSE_PARTICLES = ("は", "が", "も", "に", "で", "から", "て", "ば")
_LIST_MARKS = ("や", "・", "と", "および", "及び")


def governing(unit: Unit, context: WordContext) -> WordContext | None:
    """The context that the noun would have as a verb; None unless a plain noun and の come before it."""
    owner = context.argument
    if not (owner and context.previous and context.previous.text == "の" and owner.tag.startswith("名詞")):
        return None
    if owner.tag.startswith(
        ("名詞,副詞可能", "名詞,非自立", "名詞,接尾,副詞可能", "名詞,接尾,助数詞", "名詞,形容動詞語幹")
    ):
        return None
    # Whatever else modifies the noun, or is listed with it, would be left with nothing to hold on to.
    for token in reversed(context.tokens[max(0, unit.first - _LONGEST_OBJECT) : unit.first - 1]):
        if token.text in _CLAUSE_PARTICLES:
            break
        if token.text in _LIST_MARKS or token.tag.startswith(("助詞", "動詞", "助動詞", "形容詞")):
            return None
    return context._replace(has_object=True, voice="")


def unfolded(verb: str, unit: Unit, context: WordContext) -> Edit | None:
    """The edit runs from the の before the noun."""
    if "を" in verb or not verbs.is_verb(verb) or not verbs.is_transitive(verb):
        return None
    start, after = unit.start - len("の"), context.after
    if len(after) > 2 and after[0].text in ("を", "が") and after[1].lemma in _LIGHT_VERBS:
        inflected = verbs.inflect(verb, after[1:])
        return inflected and Edit(start, inflected[1], after[0].text + inflected[0], unit.lemma)
    if context.sentence.startswith(_PURPOSE, unit.end):
        return Edit(start, unit.end + len("の"), f"を{verb}", unit.lemma)
    if _AIM.match(context.sentence, unit.end):
        return Edit(start, unit.end, f"を{verb}こと", unit.lemma)
    return None
