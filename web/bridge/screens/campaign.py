"""The campaign: a row of levels for each chapter, which ends with a bomb."""

from typing import NamedTuple

from ....common.language import tr
from ....designer.descriptions import kind_name
from ....designer.layouts import Entry
from ....game.challenges.overviews import Campaign
from ..addresses import challenge_in, game_address
from ..parts.awards import Award, standing_award
from ..screen import Screen
from ..tab import Tab
from .playing import challenge_screen


class CampaignLevel(NamedTuple):
    number: int
    name: str
    kind: str
    is_bomb: bool
    address: str
    award: Award | None


class CampaignChapter(NamedTuple):
    title: str
    is_done: bool
    levels: list[CampaignLevel]


class CampaignView(NamedTuple):
    tally: str
    share_won: float
    chapters: list[CampaignChapter]
    next_level: CampaignLevel | None
    onwards: tuple[str, str]  # the words that lead to it, or else to the endless puzzles
    is_newcomer: bool


class CampaignScreen(Screen):
    def view(self) -> CampaignView:
        campaign = Campaign.of(
            self.tab.profile, tutorial_done=self.tab.settings.current.tutorial_done
        )

        def level(entry: Entry) -> CampaignLevel:
            address = game_address(campaign.run.challenge(entry))
            award = standing_award(campaign.standing.get(entry.number))
            kind = kind_name(entry.kind)
            return CampaignLevel(entry.number, entry.name, kind, not entry.kind, address, award)

        chapters = [
            CampaignChapter(entries[0].chapter, campaign.is_done(entries), [*map(level, entries)])
            for entries in campaign.chapters
        ]
        next_level, onwards = campaign.next_level, (tr("menu.puzzles"), campaign.advice)
        if next_level:
            onwards = tr("puzzle.campaign.play", number=next_level.number), next_level.title
        return CampaignView(
            campaign.tally,
            len(campaign.standing) / len(campaign.run.pack.entries),
            chapters,
            next_level and level(next_level),
            onwards,
            campaign.is_newcomer,
        )


def open_campaign(tab: Tab, query: dict[str, str]) -> Screen:
    challenge = challenge_in(query, tab.profile.today)
    return challenge_screen(tab, challenge) if challenge else CampaignScreen(tab)
