import pytest
from hypothesis import given
from hypothesis import strategies as st

from fossoyeur import InputError
from fossoyeur.rules import limits
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.formats.code_digits import ALPHABET, find_codes
from fossoyeur.rules.formats.maze_numbers import PERFECT_MAZES, maze_number, numbered_maze
from fossoyeur.rules.formats.share_codes import BOMB_CODES, decode, encode

from examples import plan

CODE = encode(plan())
DIGITS = CODE.replace("-", "")


@given(st.integers(0, PERFECT_MAZES - 1))
def test_each_number_is_a_different_perfect_maze(number):
    maze = numbered_maze(number)
    assert maze.is_perfect
    assert maze_number(maze) == number


@given(
    st.builds(
        plan,
        seed=st.integers(),
        modules=st.sampled_from(limits.MODULES),
        seconds=st.sampled_from(limits.SECONDS),
        strike_limit=st.sampled_from(limits.STRIKES),
        opponent=st.sampled_from(limits.OPPONENTS),
        rule_seed=st.just(1) | st.integers(0, limits.RULE_SEEDS[-1]),
        variant=st.sampled_from(limits.VARIANTS),
        turn_limit=st.just(0) | st.sampled_from(limits.TURN_LIMITS),
        reward=st.text("04 aé«Ж🎲", max_size=limits.LONGEST_REWARD),
    )
)
def test_a_code_holds_the_whole_plan(bomb_plan):
    assert decode(encode(bomb_plan)) == bomb_plan


def test_one_module_takes_fifteen_characters():
    assert len(DIGITS) == 15


def test_case_separators_and_look_alikes_do_not_matter():
    retyped = f" {CODE.lower().replace('-', ' ').replace('1', 'l').replace('0', 'о')}\n"
    assert decode(retyped) == decode(DIGITS) == plan()


def test_every_single_typo_and_swap_is_caught():
    places = range(len(DIGITS))
    typos = {DIGITS[:i] + digit + DIGITS[i + 1 :] for i in places for digit in ALPHABET}
    swaps = {DIGITS[:i] + DIGITS[i + 1] + DIGITS[i] + DIGITS[i + 2 :] for i in places[:-1]}
    for code in (typos | swaps) - {DIGITS}:
        with pytest.raises(InputError, match=r"typo|length"):
            decode(code)


@pytest.mark.parametrize(
    ("code", "complaint"), [(CODE[:-1], "length is 14"), (CODE[:6] + "U" + CODE[7:], "character 6")]
)
def test_other_damage_is_named(code, complaint):
    with pytest.raises(InputError, match=complaint):
        decode(code)


def test_a_later_version_asks_for_a_newer_release(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(share_codes, "PLAIN", "4")
        code = encode(plan())
    with pytest.raises(InputError, match="newer release"):
        decode(code)


@pytest.mark.parametrize(
    "text",
    [
        "\u202a{}\u202c",
        "three-level-maze, code {}",
        "**Share code:** `{}`.",
        "_{}_ 0 1 2",
        "0 or 1 {} 12345-67890-12345",
        "https://example.org/index.html#code={}&x=1",
        "1GCP0-PG030-W4TW1 was wrong, try\n{}",
    ],
)
@pytest.mark.parametrize("dash", ["-", "–", " — ", "\u2212", " ", "", "-\n", "\u200b-", "\xad"])
def test_a_code_is_found_among_other_words(text, dash):
    for design in (plan(), plan(modules=3, rule_seed=7), plan(reward="4711")):
        assert decode(text.format(encode(design).replace("-", dash))) == design


@pytest.mark.parametrize("between", [" ", "\n", ", ", "-"])
def test_every_code_in_a_text_is_found(between):
    plans = [plan(seed=1), plan(seed=2, modules=2), plan(seed=3, turn_limit=9), plan(seed=4)]
    assert find_codes(between.join(map(encode, plans)), BOMB_CODES) == plans


def test_the_error_is_about_the_words_that_look_most_like_a_code():
    with pytest.raises(InputError, match=r"1GCP0-PG030-W4TW1.*typo"):
        decode("three-level-maze, code 1GCP0–PG030–W4TW1")


def test_the_longest_reward_fits():
    longest = plan(modules=6, rule_seed=2**31 - 1, reward="🎲" * limits.LONGEST_REWARD)
    assert decode(encode(longest)) == longest


def test_a_reward_does_not_show_in_its_code():
    assert "4711" not in encode(plan(reward="4711")).replace("-", "")
