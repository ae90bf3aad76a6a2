// Reading typed lines.

// Squares need no separator, so "B1A3" is two words.
const WORD = /\(\p{L}\)|\p{L}\d+|\p{L}+|\d+/gu;
const SHORTEST_STEM = 3;

function wordsIn(line) {
  return line.normalize("NFKC").match(WORD) ?? [];
}

// As Python folded the known words: no case and no accents.
function folded(word) {
  return word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

// What a word means if it is known, or is clearly the beginning or another form of a known one.
function meaningOf(word, meanings) {
  const spelling = folded(word);
  if (has(meanings, spelling)) return meanings[spelling];
  const stems = ["", ...words.endings]
    .filter((ending) => spelling.endsWith(ending))
    .map((ending) => spelling.slice(0, spelling.length - ending.length))
    .filter((stem) => stem.length >= SHORTEST_STEM);
  const alike = Object.keys(meanings).filter((each) => stems.some((stem) => each.startsWith(stem)));
  const found = new Set(alike.map((each) => meanings[each]));
  return found.size === 1 ? meanings[alike[0]] : undefined;
}

// Some Cyrillic letters look like one Latin letter and sound like another, so no guess is safe.
function unknownWord(word) {
  const isLookAlike = /^(\p{sc=Cyrillic}\d|[АВКМНОРСУ]+)$/iu.test(word);
  return new Refusal(say(isLookAlike ? "refuse.cyrillic" : "refuse.word", { word }));
}

function isRun(word) {
  return [...word.toUpperCase()].every((letter) => has(tables.colours, letter));
}

function isFiller(word) {
  return words.fillers.includes(folded(word));
}

function spelledLetter(word) {
  return has(words.alphabet, folded(word)) ? words.alphabet[folded(word)] : undefined;
}

// Among names, "mag" is magenta. Among letters it is three colours.
function lettersIn(word, amongNames) {
  const isName = amongNames || has(words.colours, folded(word));
  const letter = isName && (spelledLetter(word) ?? meaningOf(word, words.colours));
  if (has(tables.colours, letter)) return [letter];
  if (!isRun(word)) throw unknownWord(word);
  return [...word.toUpperCase()];
}

// Colour letters, and the cells that say where they go. A row's number stands for its first cell.
function colourItems(line) {
  const all = wordsIn(line).filter((word) => !isFiller(word));
  const cellOf = (word) => tables.cells.find((cell) => [cell, cell[1]].includes(word.toUpperCase()));
  const names = all.filter((word) => !cellOf(word) && !word.startsWith("("));
  const isShortName = (word) => word.length === SHORTEST_STEM && meaningOf(word, words.colours);
  const isName = (word) => !isRun(word) || has(words.colours, folded(word));
  const amongNames = names.some(isName) || names.every(isShortName);
  const items = [];
  for (const word of all) {
    if (cellOf(word)) items.push(cellOf(word));
    else if (!word.startsWith("(")) items.push(...lettersIn(word, amongNames));
    else if (word[1].toUpperCase() !== items[items.length - 1]) {
      throw new Refusal(say("refuse.echo", { word }));
    }
  }
  return items;
}

// Colours fill the squares from the one chosen or named. A whole grid starts at the first.
function readColours(line, chosen) {
  const isCell = (item) => tables.cells.includes(item);
  const items = colourItems(line);
  const isWholeGrid = items.length === tables.cells.length && !items.some(isCell);
  let index = isWholeGrid ? 0 : tables.cells.indexOf(chosen);
  const facts = [];
  for (const item of items) {
    if (isCell(item)) {
      index = tables.cells.indexOf(item);
    } else if (index < tables.cells.length) {
      facts.push(["colour", tables.cells[index], item]);
      index += 1;
    } else {
      throw new Refusal(say("refuse.too_many"));
    }
  }
  return facts;
}

// "Bravo 1" is the square B1.
function withSquares(line) {
  const all = wordsIn(line).filter((word) => !isFiller(word));
  const isSpelt = (index) => spelledLetter(all[index] ?? "") && /^\d$/.test(all[index + 1]);
  return all
    .map((word, index) => (isSpelt(index) ? spelledLetter(word) + all[index + 1] : word))
    .filter((_, index) => !isSpelt(index - 1));
}

// Buttons and outcomes, in the order in which they would be tapped.
function readTurn(line) {
  const values = [];
  let replyFirst = false;
  for (const word of withSquares(line)) {
    const [earlier, last] = [values[values.length - 2], values[values.length - 1]];
    const isButton = has(tables.buttons, word.toUpperCase());
    const meaning = isButton ? word.toUpperCase() : meaningOf(word, words.turn);
    if (!meaning) throw unknownWord(word);
    // "Green, dug C3" and "green, C3 dug" name their outcome twice.
    const isRepeated = meaning === last || (meaning === "green" && earlier === "green");
    if (isButton && replyFirst && earlier === "green") values.splice(-1, 0, meaning);
    else if (isButton || (OUTCOMES.includes(meaning) && !isRepeated)) values.push(meaning);
    if (meaning === "reply" && last === "green") replyFirst = true;
    else if (isButton && last !== "green") replyFirst = false;
  }
  return values;
}

// The turn's number and the rest, of a line such as "fix 3 B1 A2".
function readCorrection(line) {
  const [first, number, ...rest] = wordsIn(line).filter((word) => !isFiller(word));
  if (!words.fix.includes(folded(first ?? ""))) return undefined;
  if (!/^\d+$/.test(number) || rest.length === 0) throw new Refusal(say("refuse.fix"));
  return [Number(number), rest.join(" ")];
}

// Marks for a serial number, and for each scrap that has one of the walls named.
function readClues(line) {
  const all = withSquares(line).map((word) => word.toUpperCase());
  const numbers = all.filter((word) => /^\d+$/.test(word)).join("");
  const parts = (numbers.match(/\d{1,3}/g) ?? []).map((number) => {
    if (!has(tables.serials, number)) throw new Refusal(say("refuse.serial", { number }));
    return tables.serials[number];
  });
  const cells = all.filter((word) => /^\p{L}\d/u.test(word));
  if (cells.length > 1 && cells.length % 2 && has(tables.scraps, cells[0])) cells.shift();
  const walls = [];
  for (let index = 0; index < cells.length; index += 2) {
    const pair = cells.slice(index, index + 2);
    const names = [pair.join("-"), [...pair].reverse().join("-")];
    const wall = names.find((name) => Object.values(tables.scraps).flat().includes(name));
    if (!wall) throw new Refusal(say("refuse.wall", { word: names[0] }));
    walls.push(wall);
  }
  for (const edges of Object.values(tables.scraps)) {
    if (edges.some((edge) => walls.includes(edge))) parts.push({ edges, walls });
  }
  if (parts.length === 0 && line.trim()) throw unknownWord(line);
  const markOf = (part, edge) => ["mark", edge, part.walls.includes(edge) ? "wall" : "passage"];
  return parts.flatMap((part) => part.edges.map((edge) => markOf(part, edge)));
}
