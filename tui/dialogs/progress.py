"""A reader's progress: what they have read and learned, then their ratings and the Q-table."""

from functools import cache

from michiyomi.model.learning.curves import progress_curves
from michiyomi.model.messages import tr, tr_count
from michiyomi.model.store.profile import Profile
from michiyomi.model.views.achievements import Achievements
from michiyomi.tui.plots import achievement_rows, heat_map, line_plots
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.sheet import show_sheet

_WIDEST = 130


def show_progress(screen: BaseScreen, profile: Profile) -> None:
    ratings, values, setting = profile.history().ratings, profile.learner.values(), profile.suggest()
    done = Achievements.of(profile)

    @cache
    def rows(width: int) -> list[str]:
        plots = [tr("Rate what you read, and its plots appear here.")]
        if ratings:
            plots = line_plots(progress_curves(ratings), width - 2)
        title = tr("The Q-table of the {learner} learner", learner=profile.learner_name)
        table = [title, *heat_map(values, setting, width - 3)]
        return [f" {row}" for row in (*achievement_rows(done, width - 2), "", *plots, "", *table)]

    count = tr_count(len(ratings), "{n} rating", "{n} ratings")
    show_sheet(screen, tr("Progress: {count}; next {setting}", count=count, setting=setting), rows, _WIDEST)
