"""What the screens of one browser tab share."""

from dataclasses import dataclass, field

from ...common.errors import InputError
from ...game.profile import Profile
from ...game.saves.settings import SettingsFile


@dataclass
class Tab:
    profile: Profile
    settings: SettingsFile
    notices: list[str] = field(default_factory=list)

    def tell(self, news: str | InputError) -> None:
        self.notices.append(news if isinstance(news, str) else news.sentence)

    def take_notices(self) -> list[str]:
        """Each once, with any trouble that the store has had."""
        for problem in filter(None, (*self.profile.problems, self.settings.problem)):
            self.tell(problem)
        self.profile.problems.clear()
        self.settings.problem = None
        notices, self.notices = self.notices, []
        return list(dict.fromkeys(notices))
