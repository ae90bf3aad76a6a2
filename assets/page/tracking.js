// Following a round on the known grid. Every answer is looked up in the engine's tables.

// Stands for a square whose colour has not been given.
const BLANK = ".";

function letterOn(letters, cell) {
  return letters[tables.cells.indexOf(cell)];
}

// The cell that a table of moves gives, or undefined for a blocked dig.
function lookUp(moves, letters, cell, direction, rival) {
  const byRival = moves[cell][letterOn(letters, cell)][direction];
  return tables.cells[parseInt(byRival[tables.cells.indexOf(rival)], 16)];
}

function cellAfter(button, letters, cell, rival) {
  const step = (from, direction) => lookUp(tables.steps, letters, from, direction, rival);
  return tables.buttons[button].steps.reduce(step, cell);
}

function isDig(button) {
  return tables.buttons[button].dig !== null;
}

function resultOfReply(reply, letters, at, digRule) {
  if (!isDig(reply)) return "open";
  const direction = tables.buttons[reply].dig;
  const dug = lookUp(tables.pawnDigs[digRule], letters, at.pawn, direction, at.you);
  return dug ? tables.pawnDigResults[dug] : "open";
}

function canWin(press) {
  return Object.values(tables.buttons[press].reach).some((dig) => dig.result === "solved");
}

// The turns with their results, where the pieces stand, and whether a dig risks a strike.
function track(round, digRule) {
  const { letters } = round;
  const at = { ...tables.start };
  const turns = round.turns.map((turn) => {
    at.you = cellAfter(turn.press, letters, at.you, at.pawn);
    if (!turn.reply) return turn;
    at.pawn = cellAfter(turn.reply, letters, at.pawn, at.you);
    return { ...turn, result: resultOfReply(turn.reply, letters, at, digRule) };
  });
  const strikes = (reply) => resultOfReply(reply, letters, at, digRule) === "strike";
  const threat = !letters.includes(BLANK) && Object.keys(tables.buttons).some(strikes);
  return { at, turns, threat, result: turns[turns.length - 1]?.result ?? "open" };
}

// The edges that are walls, those that their two squares dispute, and the squares with no border.
function survey(letters) {
  const walls = [];
  const clashes = [];
  for (const [name, edge] of Object.entries(tables.edges)) {
    const [first, second] = edge.cells.map((cell) => letterOn(letters, cell));
    if (edge.clashes[first]?.includes(second)) clashes.push(name);
    else if (edge.walledBy[0].includes(first) || edge.walledBy[1].includes(second))
      walls.push(name);
  }
  const isOpen = (cell) => tables.openBorders[cell].includes(letterOn(letters, cell));
  return { walls, clashes, openBorders: tables.cells.filter(isOpen) };
}
