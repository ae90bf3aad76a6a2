"""No tag of the rules, and no worked case, is left without a test that types commands."""

import ast
from pathlib import Path

from dungeon_rules import CASES, TAGS


def labels_shown():
    for path in Path(__file__).parent.rglob("test_*.py"):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            for mark in getattr(node, "decorator_list", ()):
                if ast.unparse(mark).startswith("shows(") and node.name.startswith("test_"):
                    yield from (label.value for label in mark.args)


def test_every_tag_and_every_case_is_shown():
    assert (len(TAGS), len(CASES)) == (79, 72)
    assert {*TAGS, *CASES} - set(labels_shown()) == set()
