// Keeping the notebook across reloads. docs/experts-page.md describes the format.

const VERSION = 1;
// Letters mean other walls under another table, so each table has notes of its own.
const STORAGE_KEY = `fossoyeur.worksheet.${code}`;
const MODULE_NUMBERS = [...document.getElementsByName("module")].map((box) => Number(box.value));

function blankNotebook() {
  return { version: VERSION, module: 1, digRule: "manual", entries: MODULE_NUMBERS.map(() => []) };
}

// Null unless every entry of every module can be played again.
function parseNotebook(text) {
  try {
    const { version, module, digRule, entries } = JSON.parse(text);
    insist(version === VERSION && MODULE_NUMBERS.includes(module));
    insist(has(tables.pawnDigs, digRule) && entries.length === MODULE_NUMBERS.length);
    insist(entries.every((notes) => Array.isArray(notes) && notes.every(Array.isArray)));
    entries.forEach((notes) => situationOf(notes, digRule));
    return { version, module, digRule, entries };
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

// Whether the browser took it.
function storeNotebook(notebook) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(notebook));
    return true;
  } catch {
    return false;
  }
}
