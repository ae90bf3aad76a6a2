"""The variants of the rules, chosen at the start and frozen for the game (rule 1.5)."""

from dataclasses import dataclass

# The first value is the default.
CHOICES: dict[str, tuple[object, ...]] = {
    "phase": (1800, 3600),
    "nights": (True, False),
    "light": ("classic", "torch_always", "bright_days"),
    "doors": ("numbered", "positional"),
    "respawn": ("nearest", "boundary"),
}


@dataclass(frozen=True)
class Options:
    phase: int = 1800
    nights: bool = True
    light: str = "classic"
    doors: str = "numbered"
    respawn: str = "nearest"

    def __post_init__(self) -> None:
        for name, allowed in CHOICES.items():
            if getattr(self, name) not in allowed:
                raise ValueError(name)
