"""Which of the journey's people a sentence puts together."""

from collections.abc import Sequence

from michiyomi.model.journey.dates import FoundDate
from michiyomi.model.journey.extract.language import Language
from michiyomi.model.journey.extract.mention import Mention
from michiyomi.model.journey.extract.passages import ReadSentence
from michiyomi.model.journey.extract.stops import dated
from michiyomi.model.messages import tr


def with_company(
    mentions: Sequence[Mention], read: ReadSentence, dates: Sequence[FoundDate], language: Language
) -> list[Mention]:
    """`mentions`, with those that several people share made one. `dates` are the people's own.

    People are together if the tagger puts each at the same words, or if the sentence says that they met.
    A meeting with a date and no place is a mention too.
    """
    named = [naming.person for naming in read.namings if naming.person]
    people = list(dict.fromkeys([*(person for person in read.tags if person not in named), *named]))
    if len(people) < 2:
        return list(mentions)
    if named and read.namings[0].start == 0 and not language.pronouns.search(read.sentence.text):
        # "Ben was in Paris" says nothing of Ana, though it stands in her story.
        people = list(dict.fromkeys(named))
        mentions = [each for each in mentions if each.person in people]
        if len(people) < 2:
            return mentions
    met = bool(language.cues.meeting.search(read.sentence.text))
    if met and dates and not mentions:
        mention = dated(Mention(people[0], read.sentence, companions=tuple(people[1:])), dates[0])
        return [mention.explained(tr("read as a meeting, which the routes place"))]
    joined: dict[tuple[str, object], Mention] = {}
    for mention in sorted(mentions, key=lambda each: people.index(each.person)):
        is_shared = mention.action not in ("birth", "death")
        first = joined.setdefault((mention.name, mention.window if is_shared else mention), mention)
        others = [*first.companions, *(people if met and is_shared else [mention.person])]
        companions = tuple(name for name in dict.fromkeys(others) if name != first.person)
        joined[mention.name, mention.window if is_shared else mention] = first._replace(companions=companions)
    return list(joined.values())
