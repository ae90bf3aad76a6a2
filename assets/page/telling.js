// A situation in words, for the screen and for screen readers.

function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

function squareText(letters, cell) {
  const colour = tables.colours[letterOn(letters, cell)];
  return colour ? say("colours.square", { cell, ...colour }) : say("colours.empty", { cell });
}

function faultTexts({ letters, clashes, openBorders, loop, sealed }) {
  const named = (cell) => `${cell} (${tables.colours[letterOn(letters, cell)].name})`;
  const clashText = (edge) => {
    const [first, second] = tables.edges[edge].cells.map(named);
    return say("colours.clash", { first, second });
  };
  const borderText = (cell) => say("colours.border", { square: named(cell) });
  const shapeTexts = [
    loop.length > 0 && say("colours.loop", { cells: loop.join(", ") }),
    sealed.length > 0 && say("colours.sealed", { cells: sealed.join(", ") }),
  ];
  return [...clashes.map(clashText), ...openBorders.map(borderText), ...shapeTexts.filter(Boolean)];
}

function colourStateText(now, chosen) {
  if (now.stage === "colours") return say("colours.next", { cell: chosen });
  return faultTexts(now).length === 0 && !now.letters.includes(BLANK) ? say("colours.agree") : "";
}

function turnText({ press, shown, dug, reply, result }) {
  return sentences(
    say("turn.press", { press: tables.buttons[press].label }),
    dug ? say("turn.dug", { cell: dug }) : shown && say(`turn.${shown}`),
    reply && say("turn.reply", { reply: tables.buttons[reply].label }),
    result && result !== "open" && say(`turn.${result}`),
  );
}

// One of: "", "safe", "threat", "lookout", "misheard", "solved", "strike", or "unexplained" for a
// strike out of nowhere.
function stateOf({ stage, result, threat, turns, letters, misheard }) {
  const isUntracked = letters.includes(BLANK);
  if (result === "strike" && !threat && !isUntracked) return "unexplained";
  if (result !== "open") return result;
  if (misheard) return "misheard";
  // Until a slide has its reply, nobody knows where the pawn will stand.
  const isSliding = stage === "reply" && !isDig(turns[turns.length - 1].press);
  if (stage === "colours" || isSliding) return "";
  if (isUntracked) return "lookout";
  return threat ? "threat" : "safe";
}

// Colours that do not fit leave the tracking in doubt, so no dig is then called safe.
function stateText(now) {
  const state = stateOf(now);
  const [fault] = faultTexts(now);
  if (state === "safe" && fault) return fault;
  return state && say(`state.${state}`, { ...now.at, number: now.misheard });
}

function edgesText(edges) {
  return edges.join(", ") || say("grid.none");
}

function edgesMarked(marks, mark) {
  return Object.keys(tables.edges).filter((edge) => marks[edge] === mark);
}

function edgeText(marks, edge) {
  const [first, second] = tables.edges[edge].cells;
  return say("grid.edge", { first, second, mark: say(`mark.${marks[edge] ?? "unknown"}`) });
}

function hiddenPiecesText({ counters, dots, lost, follows }) {
  if (follows && lost) return say("grid.lost");
  return say("grid.pieces", follows ? { ...counters, pawn: dots.join(", ") } : counters);
}

function hiddenGridText({ marks }) {
  return sentences(
    say("grid.walls", { edges: edgesText(edgesMarked(marks, "wall")) }),
    say("grid.passages", { edges: edgesText(edgesMarked(marks, "passage")) }),
    say("grid.doubts", { edges: edgesText(edgesMarked(marks, "doubt")) }),
  );
}

// What to announce after a turn or a part of one.
function progressText(now) {
  const turn = now.turns[now.turns.length - 1];
  if (now.stage === "over") return stateText(now);
  if (now.stage !== "press" || !turn)
    return sentences(turn && turnText(turn), say(`ask.${now.stage}`));
  if (now.follows && now.lost) return sentences(stateText(now), say("grid.lost"));
  return sentences(!now.lookout && say("grid.pieces", now.at), stateText(now));
}

// What an entry did, given the situation with it.
function entryText(entry, now) {
  const [kind, first, second] = entry[entry.length - 1] ?? [];
  if (TURN_FACTS.includes(kind)) {
    const presses = entry.filter(([each]) => each === "press").length;
    const [number, turn] = [now.turns.length, turnText(now.turns[now.turns.length - 1])];
    if (presses > 1) return say("entry.turns", { first: number - presses + 1, number });
    return say(entry[0][0] === "press" ? "entry.turn" : "entry.part", { number, turn });
  }
  if (entry.length > 1) return say(`entry.${kind}s`, { number: entry.length });
  if (kind === "colour") return `${squareText(now.letters, first)}.`;
  if (kind === "mark") return `${edgeText(now.marks, first)}.`;
  if (kind === "counter") return say("grid.counter", { piece: say(`piece.${first}`), cell: second });
  return kind ? say(`entry.${kind}`, { number: first }) : "";
}
