"""Agreement with games recorded from the original module."""

import json
from collections import Counter

import pytest

from fossoyeur.rules.classic import classic_odds, peek
from fossoyeur.rules.formats.reading import read_transcripts

from examples import json_lines


def essentials(records):
    return [[record[key] for key in ("own", "hidden", "turns", "result")] for record in records]


@pytest.mark.parametrize(
    ("name", "flags"), [("games.jsonl", []), ("quirk-games.jsonl", ["--dig-rule", "original"])]
)
def test_every_turn_is_worked_out_as_recorded(fossoyeur, recordings, name, flags):
    recorded = json_lines((recordings / name).read_text("utf-8"))
    bare = [
        {
            "own": record["own"],
            "hidden": record["hidden"],
            "turns": [{"press": t["press"], "flash": t["flash"]} for t in record["turns"]],
        }
        for record in recorded
    ]
    run = fossoyeur("replay", "-", "--json", *flags, typed="\n".join(map(json.dumps, bare)))
    assert (run.status, run.err) == (0, "")
    assert essentials(json_lines(run.out)) == essentials(recorded)


def test_the_manuals_rule_parts_from_the_quirk_where_recorded(fossoyeur, recordings):
    path = recordings / "quirk-games.jsonl"
    replayed = json_lines(fossoyeur("replay", path, "--json").out)
    for ours, theirs in zip(replayed, json_lines(path.read_text("utf-8")), strict=True):
        turn = theirs["divergence"]
        assert ours["turns"][:turn] == theirs["turns"][:turn]
        assert ours["turns"][turn] != theirs["turns"][turn]


def test_the_logs_read_as_expected(fossoyeur, recordings):
    logs = sorted((recordings / "logs").glob("*.log"))
    assert logs
    for log in logs:
        rounds = [
            {
                **{key: record[key] for key in ("module", "own", "hidden", "result")},
                "presses": [turn["press"] for turn in record["turns"]],
                "opponent_presses": [turn["flash"] for turn in record["turns"]],
            }
            for record in json_lines(fossoyeur("replay", log, "--json").out)
        ]
        assert rounds == json.loads(log.with_suffix(".expected.json").read_text("utf-8")), log.name


def test_the_recorded_replies_come_with_the_classic_opponents_odds(recordings):
    found, expected = Counter(), Counter()
    for transcript in read_transcripts((recordings / "games.jsonl").read_text("utf-8")):
        round_ = transcript.replay()
        for index, turn in enumerate(round_.turns):
            if turn.reply is not None:
                odds = dict(classic_odds(peek(round_.first(index)), turn.press.digs))
                assert turn.reply in odds
                found[turn.reply] += 1
                expected.update({reply: odds[reply] / sum(odds.values()) for reply in odds})
    chi_square = sum((found[reply] - count) ** 2 / count for reply, count in expected.items())
    assert chi_square < 36  # passed 999 times in 1,000, with 14 degrees of freedom
