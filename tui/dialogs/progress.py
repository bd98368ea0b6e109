"""A reader's progress: what they have read and learned, then the thesis's plots and the Q-table."""

from functools import cache

from michiyomi.model.store.profile import Profile
from michiyomi.model.views.achievements import Achievements
from michiyomi.tui.charts import achievement_rows
from michiyomi.tui.plots import four_plots, heat_map
from michiyomi.tui.widgets.screen import BaseScreen
from michiyomi.tui.widgets.sheet import show_sheet

_WIDEST = 130


def show_progress(screen: BaseScreen, profile: Profile) -> None:
    ratings, values, setting = profile.history().ratings, profile.learner.values(), profile.suggest()

    done = Achievements.of(profile)

    @cache
    def rows(width: int) -> list[str]:
        plots = (
            four_plots(ratings, width - 2) if ratings else ["Rate what you read, and four plots appear here."]
        )
        table = [f"The Q-table of the {profile.learner_name} learner", *heat_map(values, setting, width - 3)]
        return [f" {row}" for row in (*achievement_rows(done, width - 2), "", *plots, "", *table)]

    count = f"{len(ratings)} rating{'s' * (len(ratings) != 1)}"
    show_sheet(screen, f"Progress: {count}; next {setting}", rows, _WIDEST)
