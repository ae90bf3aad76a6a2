"""The missions as a list to choose from, with the player's best times."""

from typing import NamedTuple

from ...common.language import tr
from ...drawing.words import duration_text, opponent_name
from ..profile import Profile
from ..saves.results import read_results
from .missions import Mission, best_times, missions, retired_missions


class ListedMission(NamedTuple):
    name: str
    title: str
    terms: str
    best_time: str  # empty until it has been won
    is_next: bool


class Ladder(NamedTuple):
    missions: tuple[ListedMission, ...]
    retired_times: str


def read_ladder(profile: Profile) -> Ladder:
    best = {name: duration_text(ms) for name, ms in best_times(read_results(profile)).items()}
    following = next((each for each in missions() if each.name not in best), None)
    listed = tuple(
        ListedMission(
            mission.name,
            f"{number}. {tr(f'missions.{mission.name}')}",
            _terms(mission),
            best.get(mission.name, ""),
            is_next=mission == following,
        )
        for number, mission in enumerate(missions(), 1)
    )
    retired = " · ".join(
        f"{tr(f'missions.{name}')}\xa0{best[name]}" for name in retired_missions() if name in best
    )
    return Ladder(listed, retired and tr("missions.retired", times=retired))


def _terms(mission: Mission) -> str:
    parts = (
        opponent_name(mission.opponent),
        tr("game.saved.turns", count=mission.turns) if mission.limited else "",
        tr(f"variant.name.{mission.variant}") if mission.variant else "",
    )
    return " · ".join(filter(None, parts))
