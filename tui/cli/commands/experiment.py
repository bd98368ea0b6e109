"""`michiyomi experiment`: the thesis's chapter 6, with a real or a simulated reader."""

import shutil
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.tui.cli.options import Json, Seed
from michiyomi.tui.cli.output import complain, say, say_json

if TYPE_CHECKING:
    from michiyomi.model.reading.article import Article

_EPISODES = range(1, 10_001)


def _ask(article: "Article", done: int) -> int | None:
    from michiyomi.model.learning.setting import SCORES, parse_number
    from michiyomi.tui.cli.printed_article import print_article

    # The dialogue goes to stderr, so that the results can be redirected.
    with redirect_stdout(sys.stderr):
        print_article(article, glosses=False)
        while True:
            say(tr("\nRating {done}, from -10 to 10 (q stops):", done=done + 1))
            line = sys.stdin.buffer.readline().decode(errors="replace")
            if not line or line.strip() == "q":
                return None
            try:
                return parse_number("rating", line.strip(), SCORES)
            except MichiyomiError as error:
                complain(str(error))


def command(
    source: Annotated[str, typer.Argument(help="The article.")] = "sample:reinforcement-learning",
    learner: Annotated[str | None, typer.Option(help="default or thesis. Default: each in turn.")] = None,
    simulate: Annotated[
        str | None,
        typer.Option(
            metavar="SHAPE",
            help="Let a simulated reader rate: peaked, cone, bowl, flat-topped, lopsided, noisy, harsh or "
            "drifting. Default: you do.",
        ),
    ] = None,
    ratings: Annotated[int, typer.Option(help="How many ratings each learner gets.")] = 20,
    png: Annotated[Path | None, typer.Option(help="Also draw the plots in this file.")] = None,
    as_json: Json = False,
    seed: Seed = None,
) -> None:
    """Rerun the thesis's experiment on one article, with its four plots. No profile is touched."""
    import random
    from statistics import fmean

    from michiyomi.model import sources
    from michiyomi.model.learning import LEARNERS, Setting, new_learner
    from michiyomi.model.learning.curves import experiment_curves
    from michiyomi.model.learning.export import rating_rows, write_png
    from michiyomi.model.learning.setting import check_range
    from michiyomi.model.learning.simulation import baseline_losses, random_reader
    from michiyomi.model.reading.article import open_article
    from michiyomi.model.reading.experiment import run_experiment, simulated_judge
    from michiyomi.tui.plots import line_plots

    check_range("number of ratings", ratings, _EPISODES)
    seed = random.getrandbits(32) if seed is None else seed
    learners = {name: new_learner(name, seed) for name in ([learner] if learner else LEARNERS)}
    reader = random_reader(simulate, random.Random(seed)) if simulate else None
    documents = sources.load(source)
    if len(documents) != 1:
        raise MichiyomiError(
            tr("the experiment takes one article, not {count}", count=len(documents)), source
        )
    article = open_article(documents[0], Setting())
    runs = {
        name: list(run_experiment(article, each, simulated_judge(reader, seed) if reader else _ask, ratings))
        for name, each in learners.items()
    }
    lost: dict[str, float] = {}
    if reader:
        for name, run in runs.items():
            lost[name] = fmean(reader.loss(rating.reading.setting, done) for done, rating in enumerate(run))
        lost |= baseline_losses(reader, ratings, random.Random(seed))
    curves = {name: experiment_curves(run) for name, run in runs.items()}
    if as_json:
        rows = {name: rating_rows(run) for name, run in runs.items()}
        say_json({"simulated": simulate, "seed": seed, "lost": lost, **rows})
    else:
        if reader:
            liked = Setting(int(reader.rate), int(reader.level))
            say(tr("A simulated {simulate} reader, who likes {setting}.\n", simulate=simulate, setting=liked))
        for name, each in curves.items():
            say(tr("The {name} learner on {title}", name=name, title=article.document.title))
            say("", *line_plots(each, shutil.get_terminal_size().columns), "")
        if lost:
            say(tr("Points lost at each rating, beside a fixed middle setting and a random one:"))
            say(*(f"  {name:8}{points:5.1f}" for name, points in lost.items()))
    if png:
        write_png(curves, png)
