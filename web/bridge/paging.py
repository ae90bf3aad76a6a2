"""Long lists, which the page shows a few more of at a time."""

from .screen import Screen, action

ROWS_AT_A_TIME = 20


class ListScreen(Screen):
    rows_shown = ROWS_AT_A_TIME

    @action
    def show_more(self) -> None:
        self.rows_shown += ROWS_AT_A_TIME
