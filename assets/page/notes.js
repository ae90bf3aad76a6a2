// A module's notes are a list of entries, each one tap or one typed line, and the round is
// worked out afresh from them. So undoing drops the last entry, and storing keeps the list.
// An entry is a list of facts such as ["press", "B1"].

// In the order in which the pencil goes through them.
const MARKS = ["unknown", "wall", "passage", "doubt"];
const OUTCOMES = ["red", "green", "solved", "strike"];
const TURN_FACTS = ["press", "shown", "dug", "reply"];

function blankRound() {
  const letters = BLANK.repeat(tables.cells.length);
  const hidden = { marks: {}, counters: { ...tables.start }, dots: [tables.start.pawn] };
  return { letters, turns: [], ...hidden, lost: false, lookout: false };
}

function lastTurn(round) {
  return round.turns[round.turns.length - 1];
}

// The kind of fact that the round needs next.
function awaited(round) {
  const turn = lastTurn(round);
  if (round.letters.includes(BLANK) && !round.lookout) return "colours";
  if (!turn || turn.reply) return "press";
  if (turn.result) return "over";
  if (isDig(turn.press) && !turn.shown) return "shown";
  return turn.shown === "green" && !turn.dug ? "dug" : "reply";
}

function outOfOrder(stage) {
  return new Refusal(say("refuse.order", { wanted: say(`ask.${stage}`) }));
}

function expectStage(round, stage) {
  if (awaited(round) !== stage) throw outOfOrder(awaited(round));
}

// For what no control can enter, and only damaged storage can hold.
function insist(condition) {
  if (!condition) throw new TypeError();
}

// How each kind of fact changes the round.
const FACTS = {
  round(round) {
    Object.assign(round, blankRound());
  },

  lookout(round) {
    round.lookout = true;
  },

  colour(round, cell, letter) {
    insist(tables.cells.includes(cell) && has(tables.colours, letter));
    const letters = tables.cells.map((each, index) =>
      each === cell ? letter : round.letters[index],
    );
    round.letters = letters.join("");
  },

  press(round, press) {
    expectStage(round, "press");
    insist(has(tables.buttons, press));
    round.turns.push({ press });
  },

  shown(round, outcome) {
    expectStage(round, "shown");
    insist(OUTCOMES.includes(outcome));
    const turn = lastTurn(round);
    if (outcome === "solved" && !canWin(turn.press)) {
      throw new Refusal(say("refuse.win", { press: tables.buttons[turn.press].label }));
    }
    if (outcome === "solved" || outcome === "strike") turn.result = outcome;
    else turn.shown = outcome;
    if (outcome === "red" && round.follows) followRed(round, turn.press);
  },

  dug(round, cell) {
    expectStage(round, "dug");
    const turn = lastTurn(round);
    const { reach, label } = tables.buttons[turn.press];
    if (!has(reach, cell)) throw new Refusal(say("refuse.reach", { press: label, cell }));
    turn.dug = cell;
    if (reach[cell].result !== "open") turn.result = reach[cell].result;
    round.marks[reach[cell].edge] = "passage";
    round.counters.you = reach[cell].from;
    if (round.follows) followGreen(round, cell);
  },

  reply(round, reply) {
    expectStage(round, "reply");
    const turn = lastTurn(round);
    const { replies, label } = tables.buttons[turn.press];
    if (!replies.includes(reply)) {
      throw new Refusal(say("refuse.reply", { press: label, reply: tables.buttons[reply].label }));
    }
    turn.reply = reply;
    if (round.follows && !isDig(reply)) followSlide(round, turn);
  },

  mark(round, edge, mark) {
    insist(has(tables.edges, edge) && MARKS.includes(mark));
    round.marks[edge] = mark;
  },

  counter(round, piece, cell) {
    insist(has(tables.start, piece) && tables.cells.includes(cell));
    round.counters[piece] = cell;
    if (piece === "pawn") round.dots = [cell];
    else round.lost = false;
  },
};

// A correction takes the place of one turn's facts, and everything entered since stays.
function corrected(facts, number, replacement) {
  insist(replacement.every(([kind]) => TURN_FACTS.includes(kind)));
  const start = facts.map(([kind]) => kind).lastIndexOf("round");
  let turn = 0;
  const result = facts.flatMap((fact, index) => {
    if (index <= start || !TURN_FACTS.includes(fact[0])) return [fact];
    if (fact[0] === "press") turn += 1;
    if (turn !== number) return [fact];
    return fact[0] === "press" ? replacement : [];
  });
  if (!(number >= 1 && number <= turn)) throw new Refusal(say("refuse.turn", { number }));
  return result;
}

// Throws if an entry does not fit those before it.
function roundOf(entries, follows) {
  let facts = [];
  for (const fact of entries.flat()) {
    if (fact[0] === "fix") facts = corrected(facts, fact[1], fact[2]);
    else facts.push(fact);
  }
  const round = { ...blankRound(), follows };
  for (const [kind, ...values] of facts) {
    insist(has(FACTS, kind));
    FACTS[kind](round, ...values);
  }
  return round;
}

// The round with all that follows from it.
function situationOf(entries, { digRule, follows }) {
  const round = roundOf(entries, follows);
  return { ...round, ...track(round, digRule), ...survey(round.letters), stage: awaited(round) };
}

// Turns on their own, as they are while a correction is entered.
function draftOf(facts) {
  const round = roundOf([[["lookout"], ...facts]], false);
  return { turns: round.turns, stage: awaited(round) };
}

// What a button or an outcome means, tapped or typed, depends on how far the turn has come.
function turnFacts(values, stageAfter) {
  const facts = [];
  for (const value of values) {
    const stage = stageAfter(facts);
    const fits = has(tables.buttons, value) ? ["press", "dug", "reply"] : ["shown"];
    if (!fits.includes(stage)) throw outOfOrder(stage);
    facts.push([stage, value]);
  }
  return facts;
}

// Only the round just ended is kept for undoing, so that the notes never outgrow the storage.
function sinceLastRound(entries) {
  const starts = entries.map((entry) => entry.some(([kind]) => kind === "round"));
  return entries.slice(starts.lastIndexOf(true) + 1);
}
