"""Whom each clause is about. Japanese drops a subject for as long as it stays the topic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from michiyomi.model.journey.extract.japanese import vocabulary as v
from michiyomi.model.journey.extract.japanese.clauses import Clause, Noun, text_of
from michiyomi.model.text.script import KATAKANA

_FOREIGN_NAME = re.compile(f"[{KATAKANA}]{{3}}(?:[0-9０-９一二三四五六七八九十]{{1,3}}世)?$")
_SWITCHES = ("と", "ば", "が", "ので", "から", "のに", "なら", "けれど")
"""Endings after which a が subject gives way to the topic again."""
_WITH = ("と", "とともに", "と共に", "や")


@dataclass(frozen=True)
class Subject:
    kind: Literal["people", "other", "thing"]
    people: tuple[str, ...] = ()
    """The journey's people, by name."""
    named: bool = False
    """This sentence names them, where it might have left them understood."""


NOBODY = Subject("other")
THING = Subject("thing")


@dataclass(frozen=True)
class Scene:
    """What is understood at the start of a sentence."""

    topic: Subject = NOBODY
    forces: frozenset[tuple[str, str]] = frozenset()
    """Armies and parties, each with the person who has been said to lead it."""


def _force(noun: Noun) -> str:
    return noun.head.rstrip("0123456789０１２３４５６７８９,，万千人") if v.FORCE.search(noun.head) else ""


def person_in(noun: Noun) -> str:
    """The journey's person whom `noun` means: 芭蕉, 芭蕉翁 and 芭蕉の一行, but not 芭蕉の弟子."""
    for index, part in enumerate(noun.parts[-2:], -min(len(noun.parts), 2)):
        for at, word in enumerate(part):
            if word.mark and word.mark.person:
                rest = text_of(part[at + 1 :])
                if index == -1 and (v.TITLE.fullmatch(rest) or v.FORCE.search(rest)):
                    return word.mark.person
                if index == -2 and v.TITLE.fullmatch(rest) and _force(noun):
                    return word.mark.person
    return ""


def _meant(noun: Noun, scene: Scene) -> Subject | None:
    """None for a word that only looks like a topic: その後は."""
    if not noun.parts:
        return None
    last = noun.parts[-1][-1]
    if person := person_in(noun) or next(
        (who for force, who in sorted(scene.forces) if force == _force(noun)), ""
    ):
        return Subject("people", (person,), named=True)
    if noun.head in v.PRONOUNS and (len(noun.parts) == 1 or text_of(noun.parts[0]) in v.PRONOUNS):
        return scene.topic
    if (
        "副詞可能" in last.tag
        or last.text in (*v.TIME_CLAUSES, "こと")
        or ("助数詞" in last.tag and last.text not in "人世")
    ):
        return None
    if "地域" in last.tag:
        return THING
    if last.mark and (last.mark.there or (last.mark.place and last.mark.place.confidence >= 0.5)):
        return THING
    is_loanword = last.is_known and last.tag.startswith(("名詞,一般", "名詞,サ変")) and not last.mark
    is_name = (
        "人名" in last.tag
        or "固有名詞" in last.tag
        or not last.is_known
        or (_FOREIGN_NAME.search(noun.head) and not is_loanword)
    )
    return NOBODY if is_name or v.HUMAN.search(noun.head) or _force(noun) else THING


def _marked(clause: Clause, scene: Scene, *particles: str) -> Subject | None:
    """The last subject with one of these particles, and anyone joined to it: 芭蕉と曾良は."""
    for index in reversed(range(len(clause.nouns))):
        noun = clause.nouns[index]
        is_cause = any(
            each.head in v.CAUSES and each.particle == "で" for each in clause.nouns[index + 1 :][:1]
        )
        if (
            noun.particle in particles
            and not (is_cause and noun.particle == "が")
            and (subject := _meant(noun, scene))
        ):
            if noun.particle == "も" and subject.kind == "thing":
                continue
            before = clause.nouns[index - 1] if index else Noun()
            if before.particle in _WITH and (person := person_in(before)):
                return Subject("people", (person, *subject.people), named=True)
            return subject
    return None


def _described(clause: Clause, scene: Scene, current: Subject) -> Subject:
    """The subject of a relative clause: its own, else the noun that it describes, if that can act."""
    assert clause.modifies
    if own := _marked(clause, scene, "が"):
        return own
    head = _meant(clause.modifies, scene)
    if head and head.kind != "thing":
        return head
    # 江戸で買った本 tells of his doings; 江戸へ行く道 and 江戸で作られた本 do not.
    is_deed = clause.ends("た") and not clause.is_passive and clause.modifies.particle not in ("は", "が")
    # In 浦賀に来た黒船, it is the thing that comes.
    return current if is_deed and not clause.has(v.ARRIVING | v.LEAVING) else THING


def _leaders(clause: Clause, subject: Subject) -> set[tuple[str, str]]:
    if not clause.has(v.LEADING):
        return set()
    if clause.modifies and (force := _force(clause.modifies)):
        return {(force, person) for noun in clause.nouns if (person := person_in(noun))}
    forces = [_force(noun) for noun in clause.marked("を")]
    return {(force, person) for force in forces if force for person in subject.people[:1]}


def subjects_of(clauses: Sequence[Clause], scene: Scene) -> tuple[list[Subject], Scene]:
    """Each clause's subject, and the scene that the sentence leaves."""
    topics = [_marked(c, scene, "は") for c in clauses if not any(map(_force, c.marked("は")))]
    # In 江戸を発ち、芭蕉は北へ向かった the topic comes after its first verb.
    topic = next((each for each in topics if each and each.kind != "thing"), scene.topic)
    before, stated = scene.topic, False
    running: Subject | None = None
    subjects = []
    for clause in clauses:
        if new := _marked(clause, scene, "は", "も"):
            topic, running, stated = new, None, True
            scene = scene if new.kind == "thing" else replace(scene, topic=new)
        if clause.is_relative:
            subject = _described(clause, scene, running or topic)
        else:
            own = _marked(clause, scene, "が")
            subject = own or running or topic
            if own and own.kind != "thing" and (own.people or not stated or topic.kind == "thing"):
                running = own
                scene = replace(scene, topic=own) if own.people and not stated else scene
            if (
                clause.modifies
                or clause.ends(*_SWITCHES)
                or (clause.has(v.DYING) and clause is not clauses[-1])
            ):
                running = running if running and running.people else None
        subjects.append(subject)
        scene = replace(scene, forces=scene.forces | _leaders(clause, subject))
    if clauses and clauses[-1].has(v.DYING) and not subjects[-1].people:
        return subjects, replace(scene, topic=before)  # The dead go nowhere.
    if running and not (stated and topic.people):
        scene = replace(scene, topic=running)
    return subjects, replace(scene, topic=replace(scene.topic, named=False))


def company(clause: Clause) -> tuple[str, ...]:
    """The journey's people whom the clause's subject meets, fights or travels with."""
    meets = clause.has(v.MEETING | v.FIGHTING | v.ACCOMPANYING)
    is_somewhere = clause.has(v.GOING | v.STAYING) or any(noun.has_place for noun in clause.marked(*v.AT))
    found = []
    for noun, following in zip(clause.nouns, (*clause.nouns[1:], Noun()), strict=False):
        together = noun.particle in ("とともに", "と共に") or (
            noun.particle == "と" and (following.head in ("一緒", "共", "とも") or is_somewhere)
        )
        if (together or (meets and noun.particle in ("と", "に", "を"))) and (person := person_in(noun)):
            found.append(person)
    return tuple(found)


def agent(clause: Clause) -> str:
    """The journey's person by whom a passive clause's deed is done."""
    agents = clause.marked("に", "によって", "により", "によ") if clause.is_passive else []
    return next(filter(None, map(person_in, agents)), "")


def person_sent(clause: Clause) -> str:
    """The journey's person whom the subject sends or summons: 幕府は沢庵を出羽に流した."""
    sends = clause.has(v.BEING_TAKEN) or (clause.is_causative and clause.has(v.ARRIVING))
    return (
        next(filter(None, map(person_in, clause.marked("を"))), "") if sends and not clause.is_passive else ""
    )
