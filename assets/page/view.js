// Showing a situation. Controls are never replaced or disabled outright, so focus stays put.
// Only what has changed is written, which spares screen readers as well as the browser.

function byId(id) {
  return document.getElementById(id);
}

function buttonsIn(id) {
  return [...byId(id).querySelectorAll("button")];
}

function showText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function showAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

// Lists grow at the top, so items are matched from the bottom.
function showList(id, lines) {
  const list = byId(id);
  while (list.children.length > lines.length) list.firstElementChild.remove();
  while (list.children.length < lines.length) list.prepend(document.createElement("li"));
  [...list.children].forEach((item, index) => {
    if (item.textContent !== lines[index]) item.textContent = lines[index];
  });
}

// Of a board's walls, clashes or passages, show those on these edges.
function showEdges(board, kind, edges) {
  for (const part of byId(board).querySelectorAll(`[data-${kind}]`)) {
    part.classList.toggle("drawn", edges.includes(part.dataset[kind]));
  }
}

function showPieces(board, cells) {
  for (const piece of byId(board).querySelectorAll("[data-piece]")) {
    if (piece.dataset.cell === cells[piece.dataset.piece]) continue;
    piece.dataset.cell = cells[piece.dataset.piece];
    // A square's button already knows where its cell is.
    const square = byId("squares").querySelector(`[value="${piece.dataset.cell}"]`);
    piece.style.cssText = square.style.cssText;
  }
}

function showSquare(button, now, chosen) {
  const cell = button.value;
  const letter = letterOn(now.letters, cell);
  if (button.dataset.letter !== letter) {
    const swatch = byId("palette").querySelector(`[value="${letter}"] svg`);
    button.replaceChildren(swatch?.cloneNode(true) ?? "");
    button.dataset.letter = letter;
  }
  const isDisputed = now.clashes.some((edge) => tables.edges[edge].cells.includes(cell));
  const isAtFault = [now.openBorders, now.loop, now.sealed].some((cells) => cells.includes(cell));
  button.classList.toggle("faulty", isDisputed || isAtFault);
  showAttribute(button, "aria-label", squareText(now.letters, cell));
  showAttribute(button, "aria-current", cell === chosen);
}

function showColours(now, chosen) {
  buttonsIn("squares").forEach((button) => showSquare(button, now, chosen));
  showEdges("colour-board", "wall", now.walls);
  showEdges("colour-board", "clash", now.clashes);
  showList("faults", faultTexts(now));
  showText("colour-state", colourStateText(now, chosen));
  byId("no-colours").hidden = now.stage !== "colours";
}

function showOwnGrid(now, number) {
  showEdges("own-board", "wall", now.walls);
  showEdges("own-board", "clash", now.clashes);
  showPieces("own-board", now.at);
  const isTracked = !now.lookout || !now.letters.includes(BLANK);
  const pieces = isTracked && say("grid.pieces", now.at);
  byId("own-board").hidden = !isTracked;
  showText("own-pieces", sentences(say("done.module", { number }), pieces));
  showText("own-walls", say("grid.walls", { edges: edgesText(now.walls) }));
  showText("state", stateText(now));
  const isInDoubt = stateOf(now) === "safe" && faultTexts(now).length > 0;
  byId("state").dataset.state = isInDoubt ? "doubt" : stateOf(now);
}

// The keys and outcomes that can be taken now.
function offered({ stage, turns }) {
  if (stage === "press") return Object.keys(tables.buttons);
  const press = turns[turns.length - 1]?.press;
  if (stage === "reply") return tables.buttons[press].replies;
  if (stage === "dug") return Object.keys(tables.buttons[press].reach);
  if (stage === "shown") return ["red", "green", "strike", ...(canWin(press) ? ["solved"] : [])];
  return [];
}

// While a turn is corrected, the keys are for the correction.
function showTurn(situation, correction) {
  const now = correction ? draftOf(correction.facts) : situation;
  const usable = offered(now);
  for (const button of [...buttonsIn("keypad"), ...buttonsIn("outcomes")]) {
    showAttribute(button, "aria-disabled", !usable.includes(button.value));
  }
  for (const key of buttonsIn("keypad")) {
    key.classList.toggle("risky", now.stage === "press" && !!now.threat && isDig(key.value));
    // While the white square is asked for, the keys stand for cells.
    showAttribute(
      key,
      "aria-label",
      now.stage === "dug" ? key.value : tables.buttons[key.value].label,
    );
  }
  byId("turn-panel").dataset.stage = now.stage;
  byId("next-round").hidden = now.stage !== "over";
  byId("correction").hidden = !correction;
  showText("prompt", sentences(correction && say("ask.fix", correction), say(`ask.${now.stage}`)));
  showLog(situation.turns, correction?.number);
}

function showLog(turns, corrected) {
  const list = byId("log");
  while (list.children.length > turns.length) list.firstElementChild.remove();
  while (list.children.length < turns.length) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.value = list.children.length + 1;
    list.prepend(document.createElement("li"));
    list.firstElementChild.append(button);
  }
  for (const button of buttonsIn("log")) {
    const text = turnText(turns[button.value - 1]);
    if (button.textContent !== text) button.textContent = text;
    showAttribute(button, "aria-current", Number(button.value) === corrected);
  }
  byId("no-turns").hidden = turns.length > 0;
  byId("log-help").hidden = turns.length === 0;
}

// Scrolls as little as it takes to show the elements between the two bars.
function reveal(first, last) {
  const edge = (selector) => document.querySelector(selector).getBoundingClientRect();
  const above = edge(first).top - edge(".top-bar").height;
  const below = edge(last).bottom + edge(".message-bar").height + 4 - window.innerHeight;
  window.scrollBy(0, Math.max(below, Math.min(above, 0)));
}

function copyHiddenGrid() {
  const [board, earlier] = [byId("hidden-board"), byId("hidden-copy").firstElementChild];
  const isSame = earlier?.firstElementChild.isEqualNode(board.firstElementChild);
  if (isSame && earlier.className === board.className) return;
  const copy = board.cloneNode(false);
  copy.removeAttribute("id");
  copy.append(board.firstElementChild.cloneNode(true));
  byId("hidden-copy").replaceChildren(copy);
}

function showHiddenGrid(now, tool) {
  showEdges("hidden-board", "wall", edgesMarked(now.marks, "wall"));
  showEdges("hidden-board", "passage", edgesMarked(now.marks, "passage"));
  showEdges("hidden-board", "doubt", edgesMarked(now.marks, "doubt"));
  const isSpread = now.follows && now.dots.length > 1;
  showEdges("hidden-board", "dot", isSpread ? now.dots : []);
  showPieces("hidden-board", now.counters);
  byId("hidden-board").classList.toggle("spread", isSpread);
  byId("hidden-board").classList.toggle("lost", now.follows && now.lost);
  copyHiddenGrid();
  showText("hidden-pieces", hiddenPiecesText(now));
  showText("hidden-notes", hiddenGridText(now));
  for (const button of buttonsIn("edges")) {
    showAttribute(button, "aria-label", edgeText(now.marks, button.value));
  }
  for (const button of buttonsIn("counter-cells")) {
    showAttribute(button, "aria-label", button.value);
    showAttribute(button, "aria-current", now.counters[tool] === button.value);
  }
  byId("edges").hidden = tool !== "pencil";
  byId("counter-cells").hidden = tool === "pencil";
}

function showMessage(text, isAlarming = false) {
  byId("message").textContent = text;
  byId("message").classList.toggle("alarming", isAlarming);
}
