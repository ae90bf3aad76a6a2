import json

import pytest

from fossoyeur.adventure.paper import LONGEST_NOTE, Paper, read_paper


def test_a_line_is_the_same_drawn_from_either_end_and_is_erased_a_stroke_at_a_time():
    paper = Paper().with_line((0, 0), (3, 0))
    assert paper == paper.with_line((3, 0), (0, 0))
    assert paper.erased_at(1.5, 0.1).strokes == (((0, 0), (1, 0)), ((2, 0), (3, 0)))
    assert paper.with_line((0, 0), (501, 0)) == paper


def test_a_note_is_short_printable_text():
    paper = Paper().with_note((1, 2), "\x1bdog" + "!" * 50)
    assert paper.notes == (((1, 2), "dog".ljust(LONGEST_NOTE, "!")),)
    assert paper.with_note((1, 2), "") == paper.erased_at(1.5, 2.5) == Paper()


def test_paper_is_saved_as_json():
    paper = Paper().with_line((-2, 1), (1, 3)).with_note((0, 0), "Пёс")
    assert read_paper(json.loads(json.dumps(paper.values()))) == paper


@pytest.mark.parametrize(
    "marks",
    [
        {"strokes": [[0, 0, 5, 0]]},
        {"strokes": [[0, 0, 1.0, 0]]},
        {"strokes": [[0, 0]]},
        {"notes": [[0, 0, 7]]},
        {"notes": [[900, 0, "far"]]},
    ],
)
def test_marks_that_cannot_have_been_drawn_are_refused(marks):
    with pytest.raises((ValueError, TypeError)):
        read_paper(Paper().values() | marks)
