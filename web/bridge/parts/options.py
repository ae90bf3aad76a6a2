"""An option of a new bomb as a row of a form. The page names a value by its place in the list."""

from typing import Any, NamedTuple

from ....common.language import tr
from ....game.options import Option


class OptionView(NamedTuple):
    name: str
    title: str
    detail: str
    values: list[str]
    chosen: int


def option_view(option: Option, value: object) -> OptionView:
    # The window's title for the rule seed says how to type one there.
    title = tr("web_story.rule_seed") if option.name == "rule_seed" else option.title
    names, chosen = list(option.values.values()), list(option.values).index(value)
    return OptionView(option.name, title, option.detail_for(value), names, chosen)


def value_at(option: Option, place: int) -> Any:
    return list(option.values)[place]
