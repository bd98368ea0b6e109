"""Mentions that lean on the story around them: "there" points back, and "sailed for Tahiti" ahead."""

from collections.abc import Iterator, Sequence

from michiyomi.model.journey.extract.mention import Mention

_MOST_CANDIDATES = 3
_PARAGRAPHS_BACK = 1
_POINTS_BACK = 0.8
_MENTIONS_AHEAD = 20


def pointed_back(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """ "There" is the last place that the story has reached, or another of the same sentence."""
    recent: list[Mention] = []
    for mention in mentions:
        if mention.refers_back and recent:
            last = recent[-1]
            paragraphs = mention.sentence.paragraph - last.sentence.paragraph
            # A heading counts as a paragraph, and the story may run on past it.
            is_near = paragraphs - (mention.section - last.section) <= _PARAGRAPHS_BACK
            if last.places and is_near and (last.section == mention.section or last.thread == mention.thread):
                peers = [each for each in recent if each.sentence == last.sentence and each.action != "leave"]
                places = tuple(dict.fromkeys(each.places[0] for each in (last, *peers[::-1]) if each.places))
                weight = mention.weight * _POINTS_BACK
                mention = mention._replace(places=places[:_MOST_CANDIDATES], weight=weight)
                mention = mention._replace(implied=mention.implied or last.implied)
        elif (
            mention.action != "death"
            and (mention.name or mention.places)
            and (mention.thread is not None or not recent or recent[-1].thread is None)
        ):
            recent = [*recent[-_MOST_CANDIDATES:], mention]
        yield mention


def _is_reached(goal: Mention, later: Sequence[Mention]) -> bool:
    on_the_way = [each for each in later if each.thread == goal.thread and each.places and not each.is_goal]
    return any(each.places[0] == goal.places[0] for each in on_the_way[1:])


def without_announced_goals(mentions: Sequence[Mention]) -> Iterator[Mention]:
    """A goal that the story reaches after other stops was only announced, and is no stop yet."""
    for index, mention in enumerate(mentions):
        is_told_ahead = mention.is_goal and mention.places and mention.thread is not None
        if not (is_told_ahead and _is_reached(mention, mentions[index + 1 : index + 1 + _MENTIONS_AHEAD])):
            yield mention
