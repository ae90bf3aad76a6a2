// What each control does.

let notebook;
let now; // the situation on the module shown
let chosen; // the square that the next colour goes on
let correction; // the number of the turn being corrected, and the facts given so far
let undone = []; // the entries that Redo brings back, the next one last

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
  showTurn(now, correction);
  showHiddenGrid(now, currentTool());
  byId("undo").setAttribute("aria-disabled", entries().length === 0 && !correction);
  byId("redo").setAttribute("aria-disabled", undone.length === 0);
}

function needsColours() {
  return now.stage === "colours" || (now.turns.length === 0 && faultTexts(now).length > 0);
}

function revealNextStep() {
  if (needsColours()) byId("colour-panel").open = true;
  if (needsColours()) reveal("#colour-board", "#palette");
  else reveal(now.turns.length === 0 ? "#clues-form" : "#prompt", "#outcomes");
}

function store() {
  tabModule(notebook.module);
  if (!storeNotebook(notebook)) showText("storage-note", say("storage.missing"));
}

// Throws a Refusal, and changes nothing, if the entries do not fit together.
function setEntries(changed) {
  now = situationOf(changed, notebook);
  notebook.entries[notebook.module - 1] = changed;
  store();
}

function enter(facts) {
  setEntries([...entries(), facts]);
  undone = [];
}

// After anything that may have put another round on the sheet.
function openRound() {
  now = situationOf(entries(), notebook);
  correction = undefined;
  chosen = firstBlank() ?? tables.cells[0];
  byId("colour-panel").open = (now.turns.length === 0 && !now.lookout) || faultTexts(now).length > 0;
}

function enterColours(facts) {
  if (facts.length === 0) return "";
  const wasFull = !firstBlank();
  enter(facts);
  const [, last] = facts[facts.length - 1];
  const next = tables.cells[tables.cells.indexOf(last) + 1];
  chosen = wasFull || !firstBlank() ? last : (next ?? firstBlank());
  // A long list would bury the sheet, and the rest are listed beside the squares.
  const [fault] = faultTexts(now);
  return fault ?? sentences(`${squareText(now.letters, last)}.`, colourStateText(now, chosen));
}

function enterTurn(values) {
  if (values.length === 0) return "";
  if (correction) return correct(correction, values);
  enter(turnFacts(values, (facts) => situationOf([...entries(), facts], notebook).stage));
  return progressText(now);
}

function typeTurn(line) {
  const [number, rest] = readCorrection(line) ?? [];
  return rest ? correct({ number, facts: [] }, readTurn(rest)) : enterTurn(readTurn(line));
}

// The notes change only once the corrected turn is whole.
function correct({ number, facts: earlier }, values) {
  if (!now.turns[number - 1]) throw new Refusal(say("refuse.turn", { number }));
  const facts = [...earlier, ...turnFacts(values, (more) => draftOf([...earlier, ...more]).stage)];
  const { stage } = draftOf(facts);
  if (stage === "over" && number < now.turns.length) throw new Refusal(say("refuse.ends"));
  if (facts.length > 0 && ["press", "over"].includes(stage)) return replaceTurn(number, facts);
  correction = { number, facts };
  return sentences(say("ask.fix", correction), say(`ask.${stage}`));
}

function replaceTurn(number, facts) {
  enter([["fix", number, facts]]);
  correction = undefined;
  return sentences(say("entry.fix", { number }), progressText(now));
}

function cancelCorrection() {
  correction = undefined;
  return progressText(now);
}

function enterClues(line) {
  const facts = readClues(line);
  if (facts.length === 0) return "";
  enter(facts);
  return say("grid.walls", { edges: edgesText(edgesMarked(now.marks, "wall")) });
}

function startLookout() {
  enter([["lookout"]]);
  openRound();
  return say("entry.lookout");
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
  if (correction) return cancelCorrection();
  if (entries().length === 0) throw new Refusal(say("refuse.undo"));
  const entry = entries()[entries().length - 1];
  const text = entryText(entry, now);
  setEntries(entries().slice(0, -1));
  undone.push(entry);
  afterHistory(entry);
  return sentences(say("done.undo", { entry: text }), stateText(now));
}

function redo() {
  if (undone.length === 0) throw new Refusal(say("refuse.redo"));
  const entry = undone.pop();
  setEntries([...entries(), entry]);
  afterHistory(entry);
  if (entry[0]?.[0] === "colour") chosen = firstBlank() ?? chosen;
  return sentences(say("done.redo", { entry: entryText(entry, now) }), stateText(now));
}

function afterHistory([[kind, cell] = []]) {
  correction = undefined;
  if (kind === "round" || kind === "lookout") openRound();
  if (kind === "colour") chosen = cell;
}

function newRound() {
  // A second tap must not push the last round out of undo's reach.
  const ended = sinceLastRound(entries());
  if (ended.length > 0) setEntries([...ended, [["round"]]]);
  undone = [];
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
  undone = [];
  store();
  openRound();
  return sentences(say("done.module", { number }), progressText(now));
}

function switchDigRule(box) {
  notebook.digRule = box.checked ? box.value : blankNotebook().digRule;
  setEntries(entries());
  return progressText(now);
}

function switchFollowing(box) {
  notebook.follows = box.checked;
  setEntries(entries());
  return hiddenPiecesText(now);
}

// Run an action, show its effect and announce what it returns. Gives the reason if refused.
function act(action, reveals = false) {
  try {
    const neededColours = needsColours();
    const message = action();
    show();
    showMessage(message, faultTexts(now).includes(message) || stateOf(now) === "misheard");
    if (reveals || needsColours() !== neededColours) revealNextStep();
    return "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showMessage(error.message, true);
    return error.message;
  }
}

function onTap(id, action, reveals) {
  byId(id).addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button) act(() => action(button.value), reveals);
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

function followsBox() {
  return document.querySelector("[name=follows]");
}

function load(module) {
  const loaded = loadNotebook();
  notebook = { ...loaded.notebook, module: module ?? loaded.notebook.module };
  undone = [];
  followsBox().checked = notebook.follows;
  showText("storage-note", loaded.problem);
  byId("modules").querySelector(`[value="${notebook.module}"]`).checked = true;
  digRuleBox().checked = notebook.digRule === digRuleBox().value;
  openRound();
  show();
  showMessage(entries().length === 0 ? say("ask.first", { code }) : progressText(now));
}

function start() {
  onTap("squares", chooseSquare);
  onTap("palette", (letter) => enterColours([["colour", chosen, letter]]));
  onTap("no-colours", startLookout);
  onTap("keypad", (button) => enterTurn([button]), true);
  onTap("outcomes", (outcome) => enterTurn([outcome]), true);
  onTap("log", (number) => correct({ number: Number(number), facts: [] }, []), true);
  onTap("remove-turn", () => replaceTurn(correction.number, []));
  onTap("keep-turn", cancelCorrection);
  onTap("edges", pencil);
  onTap("counter-cells", moveCounter);
  onTap("undo", undo);
  onTap("redo", redo);
  onTap("new-round", newRound, true);
  onTap("next-round", nextRound, true);
  onLine("colours", (line) => enterColours(readColours(line, chosen)));
  onLine("turn", typeTurn);
  onLine("clues", enterClues);
  onChange(byId("modules"), (box) => switchModule(Number(box.value)));
  onChange(byId("tools"), () => "");
  onChange(digRuleBox(), switchDigRule);
  onChange(followsBox(), switchFollowing);
  document.querySelectorAll("[role=toolbar]").forEach(steerByArrows);
  // Otherwise two tabs would overwrite each other's notes.
  window.addEventListener("storage", (event) => {
    if (event.key === STORAGE_KEY) load(tabModule(notebook.module));
  });
  load(tabModule());
  byId("no-script").hidden = true;
  byId("sheet").hidden = false;
  if (!location.hash) revealNextStep();
}

start();
