// Keeping the notebook across reloads. docs/experts-page.md describes the format.

const VERSION = 2;
// Letters mean other walls under another table, so each table has notes of its own.
const STORAGE_KEY = `fossoyeur.worksheet.${code}`;
const MODULE_NUMBERS = [...document.getElementsByName("module")].map((box) => Number(box.value));

function blankNotebook() {
  const entries = MODULE_NUMBERS.map(() => []);
  return { version: VERSION, module: 1, digRule: "manual", follows: true, entries };
}

// Null unless every entry of every module can be played again.
function parseNotebook(text) {
  try {
    const { version, module, digRule, follows = false, entries } = JSON.parse(text);
    insist([1, VERSION].includes(version) && MODULE_NUMBERS.includes(module));
    insist(has(tables.pawnDigs, digRule) && entries.length === MODULE_NUMBERS.length);
    insist(entries.every((notes) => Array.isArray(notes) && notes.every(Array.isArray)));
    entries.forEach((notes) => situationOf(notes, { digRule, follows }));
    return { version: VERSION, module, digRule, follows, entries };
  } catch {
    return null;
  }
}

function unusedDamagedKey(number = 1) {
  const key = `${STORAGE_KEY}.damaged-${number}`;
  return localStorage.getItem(key) === null ? key : unusedDamagedKey(number + 1);
}

// The notebook, and what to tell the expert if it is not the one that was stored.
function loadNotebook() {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    const notebook = text === null ? blankNotebook() : parseNotebook(text);
    if (notebook) return { notebook, problem: "" };
    const key = unusedDamagedKey();
    localStorage.setItem(key, text);
    localStorage.removeItem(STORAGE_KEY);
    return { notebook: blankNotebook(), problem: say("storage.damaged", { key }) };
  } catch {
    return { notebook: blankNotebook(), problem: say("storage.missing") };
  }
}

// Each tab keeps to its own module across a reload.
function tabModule(module) {
  try {
    const kept = module ?? Number(sessionStorage.getItem(STORAGE_KEY));
    if (module) sessionStorage.setItem(STORAGE_KEY, module);
    return MODULE_NUMBERS.includes(kept) ? kept : undefined;
  } catch {
    return module;
  }
}

// Whether the browser took it.
function storeNotebook(notebook) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(notebook));
    return true;
  } catch {
    return false;
  }
}
