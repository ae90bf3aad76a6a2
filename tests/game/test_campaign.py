"""The campaign is data, so these check the data. Its benchmark plays the bombs."""

from itertools import groupby

import pytest

from fossoyeur import design
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.puzzles import kinds

LEVELS = design.load("campaign").entries
# A level that brings a chapter's idea in may need only what leads up to it.
IDEAS = (
    {"two_grids", "counting"},
    {"two_grids"},
    {"finding_yourself"},
    {"wall_or_pawn", "following_the_pawn"},
    {"no_loops", "nothing_sealed"},
    {"guard"},
    {"let_out"},
    {"mirror", "two_grids"},
)
CHAPTERS = [list(levels) for _, levels in groupby(LEVELS, lambda level: level.chapter)]


@pytest.mark.parametrize(("chapter", "idea"), list(zip(CHAPTERS, IDEAS, strict=True)))
def test_a_chapter_is_sound_puzzles_on_one_idea_and_then_a_bomb(chapter, idea):
    *puzzles, bomb = chapter
    assert (len(puzzles), bomb.kind, bomb.playable.turn_limit > 0) == (6, None, True)
    grades = []
    for level in puzzles:
        found = kinds.examine(level.playable)
        assert idea & set(found.solution.themes), level.name
        assert not any((found.spare_edges, found.spare_turns, found.spare_graves)), level.name
        grades.append(found.solution.grade)
    assert grades[-1] == max(grades) > grades[0]


def test_each_level_has_its_own_words_in_every_language():
    texts = []
    for language in LANGUAGES:
        with speaking(language):
            texts += [text for level in LEVELS for text in (level.title, level.note)]
    assert all(texts)
    assert len(set(texts)) == len(texts)
    assert len({level.code for level in LEVELS}) == len(LEVELS) >= 48
