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
  if (!isDig(reply) || !has(tables.pawnDigs[digRule], at.pawn)) return "open";
  const direction = tables.buttons[reply].dig;
  const dug = lookUp(tables.pawnDigs[digRule], letters, at.pawn, direction, at.you);
  return dug ? tables.pawnDigResults[dug] : "open";
}

function canWin(press) {
  return Object.values(tables.buttons[press].reach).some((dig) => dig.result === "solved");
}

// Where the pieces stand, and whether a dig risks a strike. A strike shows no reply, so a reply
// that would have been one means that something was misheard: `misheard` is that turn's number.
function track(round, digRule) {
  const { letters, turns } = round;
  const at = { ...tables.start };
  const result = turns[turns.length - 1]?.result ?? "open";
  if (letters.includes(BLANK)) return { at, result, threat: false, misheard: 0 };
  const strikes = (reply) => resultOfReply(reply, letters, at, digRule) === "strike";
  let misheard = 0;
  turns.forEach((turn, index) => {
    at.you = cellAfter(turn.press, letters, at.you, at.pawn);
    if (!turn.reply) return;
    at.pawn = cellAfter(turn.reply, letters, at.pawn, at.you);
    if (strikes(turn.reply)) misheard = index + 1;
  });
  return { at, result, misheard, threat: Object.keys(tables.buttons).some(strikes) };
}

function joinedTo(start, isPassage) {
  const cells = new Set([start]);
  for (const cell of cells) {
    for (const exit of tables.exits[cell]) if (exit && isPassage(exit.edge)) cells.add(exit.cell);
  }
  return cells;
}

function loopAndSealed(walls) {
  const isOpen = (edge) => !walls.includes(edge);
  const isOnLoop = (edge) => {
    const [first, second] = tables.edges[edge].cells;
    return isOpen(edge) && joinedTo(first, (other) => other !== edge && isOpen(other)).has(second);
  };
  const looped = Object.keys(tables.edges).filter(isOnLoop);
  const reached = joinedTo(tables.start.you, isOpen);
  return {
    loop: tables.cells.filter((cell) => tables.exits[cell].some((to) => looped.includes(to?.edge))),
    sealed: tables.cells.filter((cell) => !reached.has(cell)),
  };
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
  const openBorders = tables.cells.filter(isOpen);
  const agrees = !letters.includes(BLANK) && clashes.length + openBorders.length === 0;
  return { walls, clashes, openBorders, loop: [], sealed: [], ...(agrees && loopAndSealed(walls)) };
}
