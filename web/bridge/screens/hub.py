"""The puzzles beyond the campaign: endless, by theme, and from the player's own games."""

from typing import NamedTuple

from ....common.errors import InputError
from ....common.language import tr
from ....game.puzzles.choosing import ENDLESS, OWN_GAMES, Topic
from ....game.puzzles.progress import read_progress
from ..addresses import challenge_in, game_address, list_address, topic_in
from ..screen import Screen, action
from ..tab import Tab
from .playing import challenge_screen


class TopicRow(NamedTuple):
    field: str
    label: str
    detail: str
    choices: list[str]
    chosen: int


class HubView(NamedTuple):
    figures: list[tuple[str, int]]
    topic: list[TopicRow]
    # Addresses
    endless: str
    own_games: str
    practice: str


class HubScreen(Screen):
    def __init__(self, tab: Tab, topic: Topic) -> None:
        super().__init__(tab)
        self._topic = topic

    @property
    def address(self) -> str:
        return "puzzles" if self._topic == topic_in({}) else list_address(self._topic.challenge)

    def view(self) -> HubView:
        topic = self._topic
        rows = [
            TopicRow(
                field,
                tr(f"puzzle.hub.{field}"),
                tr(f"puzzle.kind.{topic.kind}_detail") if field == "kind" else "",
                list(choices.values()),
                list(choices).index(getattr(topic, field)),
            )
            for field, choices in topic.choices().items()
        ]
        addresses = map(game_address, (ENDLESS, OWN_GAMES, topic.challenge))
        return HubView(list(read_progress(self.tab.profile).figures.items()), rows, *addresses)

    @action
    def choose(self, field: str, place: int) -> None:
        self._topic = self._topic.choosing(field, list(self._topic.choices()[field])[place])


def open_hub(tab: Tab, query: dict[str, str]) -> Screen:
    if challenge := challenge_in(query, tab.profile.today):
        try:
            return challenge_screen(tab, challenge)
        except InputError as error:
            tab.tell(error)
    return HubScreen(tab, topic_in(query))
