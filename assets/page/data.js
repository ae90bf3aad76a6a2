// What Python exported: the rules as tables, the texts, and the words that may be typed.

const { code, tables, texts, words } = JSON.parse(document.getElementById("data").textContent);

function say(name, values = {}) {
  return texts[name].replace(/\{(\w+)\}/g, (_, placeholder) => values[placeholder]);
}

// Typed and stored words are used as keys, and "constructor" must not count as one.
function has(table, key) {
  return typeof key === "string" && Object.prototype.hasOwnProperty.call(table, key);
}

// An entry that cannot be taken. Its message is for the expert.
class Refusal extends Error {}
