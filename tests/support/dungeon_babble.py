"""Random typing for Dungeon, and what must hold whatever is typed."""

import random

from fossoyeur.adventure.dungeon.master.events import Happened, Notice
from fossoyeur.adventure.dungeon.narrator.references import plain_name
from fossoyeur.adventure.dungeon.parser.vocabulary import vocabulary_of
from fossoyeur.adventure.tables import comma_list, read_table
from fossoyeur.common.language import speaking

MOVES = ("go", "go", "go", "enter", "back", "run", "descend", "ascend", "follow", "head", "jump")
ODDITIES = ("", "0", "-5", "1e9", "999999999999", "2.5", "?", ",", '"', "'", "\x1b[2J", "{x}", "%s")


class Babbler:
    """Half of its lines are sensible enough to get about; the rest are any words in any order."""

    def __init__(self, seed, language):
        self._random = random.Random(seed)
        self._language = language
        vocabulary = vocabulary_of(language)
        self._verbs = vocabulary.verb_names
        roles = read_table("dungeon", "vocabulary", f"{language}.toml")["words"]
        usual = {role: comma_list(words)[0] for role, words in roles.items() if words.strip()}
        self._roles = [word.rstrip("~") for word in usual.values()]
        self._sides = [usual[side] for side in ("left", "right", "yes", "no")]

    def line(self, observation):
        pick, chance = self._random.choice, self._random.random()
        view = observation.view
        things = [*view.things, *observation.held]
        if chance < 0.25:
            ways = [self._name(way) for way in view.ways]
            return f"{self._verbs[pick(MOVES)]} {pick(['', *self._sides[:2], *ways])}"
        if chance < 0.33:
            return pick([*self._sides, "1", "2", "3"])
        verb = pick(list(self._verbs.values()))
        names = [self._name(seen) for seen in self._some([*things, *view.ways], 2)]
        if chance < 0.7:
            return " ".join([verb, *names[: pick((1, 1, 2))]])
        words = [*names, *self._some(self._roles, 3), pick(ODDITIES), str(pick(range(200)))]
        words = self._some([*words, pick(list(self._verbs.values()))], pick(range(1, 7)))
        line = " ".join([verb, *words] if chance < 0.9 else words)
        cut = pick(range(len(line) + 1))
        return line[:cut] + line[cut + 1 :] if chance > 0.85 else line

    def _some(self, items, count):
        return self._random.sample(items, min(count, len(items)))

    def _name(self, seen):
        with speaking(self._language):
            return f"{plain_name(seen):bare} {seen.number or ''}"


def babble(table, seed, count):
    """Types so many lines, checking each answer. Returns the places seen."""
    babbler, places = Babbler(seed, table.language), set()
    for _ in range(count):
        line, before = babbler.line(table.conversation.observe()), table.status
        place = table.place
        table.history.clear()
        try:
            table.type(line)
            _check(table, line, before)
        except Exception as error:
            error.add_note(f"seed {seed}, in {place}, typing {line!r}")
            raise
        places.add(table.place)
    return places


def _check(table, line, before):
    after = table.status
    was_undone = table.game.is_guided and after != before
    has_restarted = Happened(Notice.STARTED_OVER) in table.events
    assert table.text or table.requests or table.events, "no answer"
    own_words = " ".join([line, *table.game.notes, *table.game.nicknames.values()])
    assert "{" not in table.text or "{" in own_words, "a placeholder shows"
    assert table.master.broken_invariants() == []
    if not table.events and not was_undone:
        assert after.clock == before.clock, "an unread line took time"
    if not (has_restarted or was_undone):
        assert after.clock >= before.clock
        assert after.power >= before.power
