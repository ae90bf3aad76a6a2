// A situation in words, for the screen and for screen readers.

function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

function squareText(letters, cell) {
  const colour = tables.colours[letterOn(letters, cell)];
  return colour ? say("colours.square", { cell, ...colour }) : say("colours.empty", { cell });
}

function faultTexts({ letters, clashes, openBorders }) {
  const named = (cell) => `${cell} (${tables.colours[letterOn(letters, cell)].name})`;
  const clashText = (edge) => {
    const [first, second] = tables.edges[edge].cells.map(named);
    return say("colours.clash", { first, second });
  };
  const borderText = (cell) => say("colours.border", { square: named(cell) });
  return [...clashes.map(clashText), ...openBorders.map(borderText)];
}

function colourStateText(now, chosen) {
  if (now.stage === "colours") return say("colours.next", { cell: chosen });
  return faultTexts(now).length === 0 ? say("colours.agree") : "";
}

function turnText({ press, shown, dug, reply, result }) {
  return sentences(
    say("turn.press", { press: tables.buttons[press].label }),
    dug ? say("turn.dug", { cell: dug }) : shown && say(`turn.${shown}`),
    reply && say("turn.reply", { reply: tables.buttons[reply].label }),
    result && result !== "open" && say(`turn.${result}`),
  );
}

// One of: "", "safe", "threat", "solved", "strike", or "unexplained" for a strike out of nowhere.
function stateOf({ stage, result, threat, turns }) {
  if (result === "strike" && !threat) return "unexplained";
  if (result !== "open") return result;
  // Until a slide has its reply, nobody knows where the pawn will stand.
  const isSliding = stage === "reply" && !isDig(turns[turns.length - 1].press);
  if (stage === "colours" || isSliding) return "";
  return threat ? "threat" : "safe";
}

// Colours that do not fit leave the tracking in doubt, so no dig is then called safe.
function stateText(now) {
  const state = stateOf(now);
  const [fault] = faultTexts(now);
  if (state === "safe" && fault) return fault;
  return state && say(`state.${state}`, now.at);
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

function hiddenGridText({ counters, marks }) {
  return sentences(
    say("grid.pieces", counters),
    say("grid.walls", { edges: edgesText(edgesMarked(marks, "wall")) }),
    say("grid.passages", { edges: edgesText(edgesMarked(marks, "passage")) }),
  );
}

// What to announce after a turn or a part of one.
function progressText(now) {
  const turn = now.turns[now.turns.length - 1];
  if (now.stage === "over") return stateText(now);
  if (now.stage !== "press" || !turn)
    return sentences(turn && turnText(turn), say(`ask.${now.stage}`));
  return sentences(say("grid.pieces", now.at), stateText(now));
}
