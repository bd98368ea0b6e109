"""`michiyomi stats`: a user's ratings, and what the learner made of them."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from michiyomi.model.messages import later, tr, tr_count
from michiyomi.tui.cli.options import Json, Seed, User, profile_of
from michiyomi.tui.cli.output import say, say_json, say_table

_LISTED = 10
# Suggesting costs the default learner more than learning does, so a long replay shows only its end.
_SUGGESTED = 200


def _say_ratings(rows: list[dict[str, object]]) -> None:
    suggested = [later("suggested")] * ("suggested" in rows[-1])
    columns = later("episode"), later("score"), later("rate"), later("level"), *suggested
    columns += later("reason"), later("title")
    say_table(columns, (["" if row[c] is None else row[c] for c in columns] for row in rows))


def command(
    replay: Annotated[
        str | None,
        typer.Option(
            metavar="LEARNER", help="Teach the history to a new default or thesis learner, and show that."
        ),
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Export every rating; - prints them.")
    ] = None,
    png: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw the plots in this file.")
    ] = None,
    as_json: Json = False,
    user: User = None,
    seed: Seed = None,
) -> None:
    """Show what you have read and learned, then your ratings, their plots and the Q-table."""
    from dataclasses import asdict

    from michiyomi.model.disk.exports import export_text
    from michiyomi.model.learning import new_learner
    from michiyomi.model.learning.curves import progress_curves
    from michiyomi.model.learning.export import COLUMNS, rating_rows, write_png
    from michiyomi.model.learning.history import suggestions
    from michiyomi.model.text.safe_csv import csv_text
    from michiyomi.model.views.achievements import Achievements
    from michiyomi.tui.plots import achievement_rows, heat_map, line_plots

    profile = profile_of(user, seed)
    history = profile.history()
    rows = rating_rows(history.ratings)
    name, learner, coming = profile.learner_name, profile.learner, profile.suggest()
    if replay:
        name, learner = replay, new_learner(replay, profile.seed if seed is None else seed)
        for row, setting in zip(rows[-_SUGGESTED:], suggestions(history, learner, _SUGGESTED), strict=True):
            row["suggested"] = asdict(setting) if as_json else f"{setting.rate}% {setting.level}"
        coming = learner.suggest()
    if png:
        write_png({profile.name: progress_curves(history.ratings)}, png)
    if csv == Path("-"):
        say(csv_text(COLUMNS, rows).rstrip())
        return
    if csv:
        export_text(csv, csv_text(COLUMNS, rows))
    done = Achievements.of(profile)
    if as_json:
        tables = {key: table for key, table in learner.state().items() if key in ("q", "bonus")}
        facts = {"user": profile.name, "learner": name, "ratings": len(rows), "next": asdict(coming)}
        facts |= asdict(done)
        say_json(facts | {"mean_reward": rows[-1]["mean_reward"] if rows else None, "history": rows} | tables)
        return
    width = shutil.get_terminal_size().columns
    say(*achievement_rows(done, width), "")
    count = tr_count(len(rows), "{n} rating", "{n} ratings")
    how = tr("replayed through the {name} learner" if replay else "taught to the {name} learner", name=name)
    say(tr("{name}: {count}, {how}. Next: {coming}.", name=profile.name, count=count, how=how, coming=coming))
    if rows:
        say("", *line_plots(progress_curves(history.ratings), width), "")
        _say_ratings(rows[-_LISTED:])
    say("", tr("Q-table"), *heat_map(learner.values(), coming, width))
