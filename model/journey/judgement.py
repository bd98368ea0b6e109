"""Make the rules' flags and the engine's verdicts tell one story: a verdict is flagged if a flag is on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from michiyomi.model.journey.constraint import Constraint, Extraction
from michiyomi.model.journey.flag import Flag
from michiyomi.model.journey.rules.life import SURE, Life
from michiyomi.model.journey.rules.two_places import SAME_PLACE_KM, km_apart
from michiyomi.model.journey.time import MONTH, Window
from michiyomi.model.journey.verdict import Verdict
from michiyomi.model.messages import tr
from michiyomi.model.text import Document, Sentence

ENGINE_RULES = {
    "clash": "two stops cannot both be true, by the top speed, a stay, a battle's one date or a stated order",
    "route": "a stop is far from where the others put the person then",
}
"""The flags that come from the engine's verdicts."""
_LONGEST_TRIP = 2 * MONTH
# A claim that a rule has flagged is not solved for. These are about how often such a one is true anyway.
_IF_EVEN, _IF_DOUBTFUL, _IF_IMPOSSIBLE = 0.5, 0.3, 0.05


def _by_sentence(constraints: Iterable[Constraint]) -> dict[Sentence | None, list[Constraint]]:
    found = defaultdict(list)
    for constraint in constraints:
        found[constraint.sentence].append(constraint)
    return found


def attached(flags: Iterable[Flag], constraints: Sequence[Constraint]) -> Iterator[Flag]:
    """Each flag with the constraints that it is about. What the user has pinned is never flagged."""
    told, pinned = _by_sentence(constraints), {each.id for each in constraints if each.pinned}
    for flag in flags:
        own = (each for each in told[flag.sentence] if each.person == flag.person and not each.inferred)
        ids = flag.constraints or tuple(e.id for e in own if flag.window and flag.window.overlaps(e.window))
        if pinned.isdisjoint(ids):
            yield replace(flag, constraints=ids)


def with_references(flags: Iterable[Flag], documents: Iterable[Document]) -> Iterator[Flag]:
    citing = {document.file: document for document in documents if document.references}
    for flag in flags:
        if flag.sentence and (document := citing.get(flag.sentence.file)):
            flag = replace(flag, references=document.references_for(flag.sentence))
        yield flag


def undismissed(flags: Sequence[Flag], dismissed: frozenset[str]) -> list[Flag]:
    """To dismiss one side of a clash is to dismiss the other."""
    pairs = {(f.rule, other, f.sentence) for f in flags if f.id in dismissed for other in f.against}
    return [
        flag
        for flag in flags
        if flag.id not in dismissed
        and not (
            flag.even and flag.against and all((flag.rule, flag.sentence, e) in pairs for e in flag.against)
        )
    ]


def notes_among(flags: Sequence[Flag]) -> Iterator[Flag]:
    """Those that are only notes, unless a flag already sets the same sentences against each other."""
    raised = {(each.sentence, each.against) for each in flags if each.against and not each.is_note}
    return (each for each in flags if each.is_note and (each.sentence, each.against) not in raised)


def _other_tellings(life: Life) -> Iterator[tuple[Constraint, str]]:
    for kind, best in (("birth", life.birth), ("death", life.death)):
        told = [each for each in life.constraints if kind in (each.action, each.kind) and each.places]
        told.sort(key=lambda each: (not each.pinned, each.place.radius_km, -each.weight))
        if kind == "death" and not best and life.is_living:
            yield from ((each, tr("The opening has the person still living.")) for each in told)
        kept = None
        for each in told if best else ():
            is_then = each.pinned or each.inferred or not best or each.window.overlaps(best.window)
            kept = kept or (each if is_then else None)
            if not (is_then and kept and km_apart(kept, each) <= SAME_PLACE_KM):
                yield each, tr("The route follows another telling of the {kind}.", kind=tr(kind))


def _goes_on(life: Life) -> bool:
    """Whether most dated stops follow a death that no opening or record gives, so that it is another's."""
    death = life.death
    if not death or death.event.in_opening or death.sentence not in life.prose:
        return False
    later = [each.window.start >= death.window.end for each in life.constraints if not each.inferred]
    return sum(later) > max(len(later) / 2, 2)


def set_aside(lives: Iterable[Life], flags: Iterable[Flag], span: Window) -> dict[str, str]:
    """By id, the constraints that the rules have settled, so that the engine is not given them, and why."""
    blamed = {id_ for flag in flags if not (flag.even or flag.is_note) for id_ in flag.constraints}
    aside: dict[str, str] = {}
    for life in lives:
        reasons = list(_other_tellings(life))
        is_pinned_death = any(each.pinned and each.kind == "death" for each in life.constraints)
        is_the_end = not (is_pinned_death or _goes_on(life))
        for each in life.constraints:
            if not each.window.overlaps(span):
                reasons.append((each, tr("This is outside {span}, so it is not on the route.", span=span)))
            elif each.id in blamed:
                reasons.append((each, ""))
            elif life.death and each.window.start >= life.death.window.end and is_the_end:
                reasons.append((each, tr("This is after the death, so it is not on the route.")))
        aside |= {
            each.id: why
            for each, why in reasons
            if each.places and each.sentence and not (each.pinned and each.window.overlaps(span))
        }
    return aside


def _is_plain(claim: Constraint, rival: Constraint, life: Life) -> bool:
    """Whether a clash rests on what two sentences say, and not on a year or a place that we supplied."""
    if not (claim.sentence and rival.sentence):
        return True
    if claim.sentence == rival.sentence and claim.window == rival.window:
        return False
    is_beside = (claim.sentence.file, claim.sentence.paragraph) == (
        rival.sentence.file,
        rival.sentence.paragraph,
    )
    # The rules on time speak for dates that are farther apart than any trip takes.
    return abs(claim.window.middle - rival.window.middle) < _LONGEST_TRIP and all(
        each.place.radius_km <= SAME_PLACE_KM / 2
        and each.weight >= SURE
        and any(
            told.window.overlaps(each.window)
            and life.is_plainly_own(told)
            and (is_beside or told.date.year == "stated")
            for told in life.dated_in(sentence)
        )
        for each, sentence in ((claim, claim.sentence), (rival, rival.sentence))
    )


def flag_of(verdict: Verdict, flagged: set[str], biography: Life | None) -> Flag:
    """`flagged` has the ids of all the constraints that the engine flagged.

    A `biography` whose top speed was only guessed leaves time for nearly any trip, so there an objection
    is more often our misreading than the text's error, and only a plain clash is more than a note.
    """
    claim, is_proved = verdict.constraint, verdict.status == "unsatisfiable"
    is_even = any(rival.id in flagged for rival in verdict.rivals)
    is_sound = not biography or (
        is_proved and all(_is_plain(claim, each, biography) for each in verdict.rivals)
    )
    return Flag(
        "clash" if is_proved else "route",
        "doubtful" if not is_proved else "conflict" if is_even else "impossible",
        claim.person,
        claim.sentence,
        verdict.reason,
        tuple(dict.fromkeys(rival.sentence for rival in verdict.rivals if rival.sentence)),
        verdict.would_fit,
        claim.window,
        is_even,
        not is_sound,
        constraints=(claim.id,),
    )


def under(flags: Sequence[Flag], verdicts: Iterable[Verdict], extraction: Extraction) -> Iterator[Verdict]:
    """The verdicts as the flags that stand leave them."""
    on = {id_: flag for flag in reversed(flags) if not flag.is_note for id_ in flag.constraints}
    noted = {id_ for flag in flags if flag.is_note for id_ in flag.constraints}
    told = _by_sentence(each for each in extraction.constraints if each.places)
    for verdict in verdicts:
        flag = on.get(verdict.constraint.id)
        if flag and flag.rule not in ENGINE_RULES:
            is_doubtful = flag.severity == "doubtful"
            yield replace(
                verdict,
                status="doubtful" if is_doubtful else "unsatisfiable",
                probability=_IF_EVEN if flag.even else _IF_DOUBTFUL if is_doubtful else _IF_IMPOSSIBLE,
                reason=flag.reason,
                rivals=tuple(each for sentence in flag.against for each in told[sentence]),
                allies=(),
                would_fit=flag.would_fit,
            )
        elif verdict.flagged and not flag:
            label = tr("Only a note") if verdict.constraint.id in noted else tr("Dismissed")
            yield replace(verdict, status="unverified", reason=f"{label}: {verdict.reason}")
        else:
            yield verdict
