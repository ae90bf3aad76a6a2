// Pencilling the hidden grid as the manual's method does. `Sketch` in manual/method.py is its model.

function stopsOf(round, start, button, rivals) {
  const stops = [];
  let cell = start;
  for (const direction of tables.buttons[button].steps) {
    const exit = tables.exits[cell][direction];
    const isRival = rivals.includes(exit?.cell);
    if (!exit || round.marks[exit.edge] === "wall" || (isRival && rivals.length === 1)) break;
    if (round.marks[exit.edge] !== "passage" || isRival) stops.push(cell);
    cell = exit.cell;
  }
  return [...stops, cell];
}

// Notes that leave the pawn nowhere are wrong, and then it may be anywhere.
function setDots(round, cells) {
  round.dots = tables.cells.filter((cell) => cells.length === 0 || cells.includes(cell));
  if (round.dots.length === 1) [round.counters.pawn] = round.dots;
}

function followSlide(round, { press, reply }) {
  const [you, ...others] = stopsOf(round, round.counters.you, press, round.dots);
  round.lost ||= others.length > 0;
  if (!round.lost) round.counters.you = you;
  setDots(round, round.lost ? [] : round.dots.flatMap((dot) => stopsOf(round, dot, reply, [you])));
}

function followGreen(round, dug) {
  round.lost = false;
  const isFree = (cell) => cell !== dug && cell !== round.counters.you;
  setDots(round, round.dots.filter(isFree));
  const isPassage = (edge) => round.marks[edge] === "passage";
  for (const [edge, { cells }] of Object.entries(tables.edges)) {
    if (!isPassage(edge) && joinedTo(cells[0], isPassage).has(cells[1])) round.marks[edge] = "wall";
  }
}

function followRed(round, press) {
  const exit = tables.exits[round.counters.you][tables.buttons[press].dig];
  if (round.lost || !exit || round.marks[exit.edge] === "wall") return;
  if (round.marks[exit.edge] === "passage") setDots(round, [exit.cell]);
  else round.marks[exit.edge] = round.dots.includes(exit.cell) ? "doubt" : "wall";
}
