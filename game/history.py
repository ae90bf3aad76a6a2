"""Past games: their results, their rounds to review, and the medals that they have earned."""

from ..common.errors import InputError
from .coach.reviews import PlayedRound
from .coach.scores import Medal, medal_for, score_of
from .profile import Profile
from .saves.games import LIMIT_MEGABYTES
from .saves.results import RESULTS, GameResult, add_score, record_of


def result_names(profile: Profile) -> list[str]:
    """The game begun last comes first. No file is opened, so thousands take no time."""
    return sorted(profile.store.names(RESULTS, ".json"), reverse=True)


def rounds_of(profile: Profile, result: GameResult) -> list[PlayedRound]:
    """Those that can be reviewed. Raises `InputError` if the record is lost or damaged."""
    from ..rules.formats.reading import read_transcripts  # A game starts sooner without it.

    def parse(text: str) -> list[PlayedRound]:
        transcripts = list(read_transcripts(text))
        has_modules = len({each.module for each in transcripts}) > 1
        return [
            PlayedRound(each.replay(), result.opponent, each.module if has_modules else None)
            for each in transcripts
            if each.exchanges and each.layout.hidden.is_perfect
        ]

    return profile.store.peek(record_of(result.name), parse, LIMIT_MEGABYTES)


def with_score(profile: Profile, result: GameResult) -> GameResult:
    """A result that has no score yet gets one from its record, and keeps it. This may be slow."""
    if result.accuracy is not None:
        return result
    try:
        rounds = tuple(played.round_ for played in rounds_of(profile, result))
        if score := score_of(rounds, result.opponent):
            result = result._replace(accuracy=score.accuracy, luck=score.luck)
            add_score(profile, result.name, score.accuracy, score.luck)
    except InputError:
        pass  # The result is still worth showing, and the score can be worked out again.
    return result


def medal_of(result: GameResult) -> Medal | None:
    """Only for a bomb defused without the coach, whose presses would earn any medal."""
    if result.won and not result.hints and result.accuracy is not None:
        return medal_for(result.accuracy)
    return None
