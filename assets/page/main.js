// What each control does.

let notebook;
let now; // the situation on the module shown
let chosen; // the square that the next colour goes on

function entries() {
  return notebook.entries[notebook.module - 1];
}

function currentTool() {
  return byId("tools").querySelector(":checked").value;
}

function firstBlank() {
  return tables.cells[now.letters.indexOf(BLANK)];
}

function show() {
  showColours(now, chosen);
  showOwnGrid(now, notebook.module);
  showTurn(now);
  showHiddenGrid(now, currentTool());
  byId("undo").setAttribute("aria-disabled", entries().length === 0);
}

function store() {
  if (!storeNotebook(notebook)) showText("storage-note", say("storage.missing"));
}

// Throws a Refusal, and changes nothing, if the entries do not fit together.
function setEntries(changed) {
  now = situationOf(changed, notebook.digRule);
  notebook.entries[notebook.module - 1] = changed;
  store();
}

function enter(facts) {
  setEntries([...entries(), facts]);
}

// After anything that may have put another round on the sheet.
function openRound() {
  now = situationOf(entries(), notebook.digRule);
  chosen = firstBlank() ?? tables.cells[0];
  byId("colour-panel").open = now.turns.length === 0 || faultTexts(now).length > 0;
}

function enterColours(facts) {
  if (facts.length === 0) return "";
  enter(facts);
  const [, last] = facts[facts.length - 1];
  const next = tables.cells[tables.cells.indexOf(last) + 1];
  chosen = next ?? firstBlank() ?? last;
  // A long list would bury the sheet, and the rest are listed beside the squares.
  const [fault] = faultTexts(now);
  return fault ?? sentences(`${squareText(now.letters, last)}.`, colourStateText(now, chosen));
}

function enterTurn(values) {
  if (values.length === 0) return "";
  const facts = [];
  let { stage } = now;
  for (const value of values) {
    facts.push(turnFact(value, stage));
    ({ stage } = situationOf([...entries(), facts], notebook.digRule));
  }
  enter(facts);
  return progressText(now);
}

function chooseSquare(cell) {
  chosen = cell;
  return say("colours.next", { cell });
}

function pencil(edge) {
  const place = MARKS.indexOf(now.marks[edge] ?? "unknown");
  enter([["mark", edge, MARKS[(place + 1) % MARKS.length]]]);
  return edgeText(now.marks, edge);
}

function moveCounter(cell) {
  enter([["counter", currentTool(), cell]]);
  return say("grid.counter", { piece: say(`piece.${currentTool()}`), cell });
}

function undo() {
  if (entries().length === 0) throw new Refusal(say("refuse.undo"));
  const [[kind, cell] = []] = entries()[entries().length - 1];
  setEntries(entries().slice(0, -1));
  if (kind === "round") openRound();
  if (kind === "colour") chosen = cell;
  return sentences(say("done.undo"), progressText(now));
}

function newRound() {
  // A second tap must not push the last round out of undo's reach.
  const ended = sinceLastRound(entries());
  if (ended.length > 0) setEntries([...ended, [["round"]]]);
  openRound();
  return say("done.round");
}

// Its button vanishes with the round, and the colours may be far up the page.
function nextRound() {
  const message = newRound();
  buttonsIn("squares")[0].focus();
  return message;
}

function switchModule(number) {
  notebook.module = number;
  store();
  openRound();
  return sentences(say("done.module", { number }), progressText(now));
}

function switchDigRule(box) {
  notebook.digRule = box.checked ? box.value : blankNotebook().digRule;
  setEntries(entries());
  return progressText(now);
}

// Run an action, show its effect and announce what it returns. Gives the reason if refused.
function act(action) {
  try {
    const message = action();
    show();
    showMessage(message, faultTexts(now).includes(message));
    return "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(error.message, true);
    return error.message;
  }
}

function onTap(id, action) {
  byId(id).addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) act(() => action(button.value));
  });
}

function onChange(element, action) {
  element.addEventListener("change", (event) => act(() => action(event.target)));
}

// A refused line stays in its field, to be mended.
function onLine(name, action) {
  const field = byId(`${name}-text`);
  byId(`${name}-form`).addEventListener("submit", (event) => {
    event.preventDefault();
    const problem = act(() => action(field.value));
    showText(`${name}-problem`, problem);
    field.setAttribute("aria-invalid", problem !== "");
    if (!problem) field.value = "";
  });
}

function digRuleBox() {
  return document.querySelector("[name=dig-rule]");
}

function load(kept = {}) {
  const loaded = loadNotebook();
  notebook = { ...loaded.notebook, ...kept };
  showText("storage-note", loaded.problem);
  byId("modules").querySelector(`[value="${notebook.module}"]`).checked = true;
  digRuleBox().checked = notebook.digRule === digRuleBox().value;
  openRound();
  show();
  showMessage(progressText(now));
}

function start() {
  onTap("squares", chooseSquare);
  onTap("palette", (letter) => enterColours([["colour", chosen, letter]]));
  onTap("keypad", (button) => enterTurn([button]));
  onTap("outcomes", (outcome) => enterTurn([outcome]));
  onTap("edges", pencil);
  onTap("counter-cells", moveCounter);
  onTap("undo", undo);
  onTap("new-round", newRound);
  onTap("next-round", nextRound);
  onLine("colours", (line) => enterColours(readColours(line, chosen)));
  onLine("turn", (line) => enterTurn(readTurn(line)));
  onChange(byId("modules"), (box) => switchModule(Number(box.value)));
  onChange(byId("tools"), () => "");
  onChange(digRuleBox(), switchDigRule);
  document.querySelectorAll("[role=toolbar]").forEach(steerByArrows);
  // Otherwise two tabs would overwrite each other's notes.
  window.addEventListener("storage", (event) => {
    if (event.key === STORAGE_KEY) load({ module: notebook.module });
  });
  load();
  byId("no-script").hidden = true;
  byId("sheet").hidden = false;
}

start();
