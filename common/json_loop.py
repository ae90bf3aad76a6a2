"""`--json`: one flushed line of JSON for each line of input."""

from collections.abc import Callable
from typing import Any

from .console import Console
from .errors import InputError
from .jsontext import json_line

Answer = dict[str, Any]


def _error_answer(error: InputError) -> Answer:
    return {"error": str(error)}


def answer_lines(
    answer: Callable[[str], Answer], refuse: Callable[[InputError], Answer] = _error_answer
) -> int:
    """Answer until the input ends. `refuse` words an `InputError`, such as an over-long line."""
    # Standard output holds answers alone, even when a person types the lines.
    console = Console(prompts=False)
    while True:
        try:
            line = console.read_line()
            if line is None:
                return 0
            values = answer(line)
        except InputError as error:
            values = refuse(error)
        console.say(json_line(values))
