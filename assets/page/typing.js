// Reading typed lines.

// Squares need no separator, so "B1A3" is two words.
const WORD = /\p{L}\d+|\p{L}+|\d+/gu;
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

function lettersIn(word) {
  const letters = [...word.toUpperCase()];
  const isRun = letters.every((letter) => has(tables.colours, letter));
  if (isRun && !has(words.colours, folded(word))) return letters;
  const letter = meaningOf(word, words.colours);
  if (!letter) throw unknownWord(word);
  return [letter];
}

// Colours fill the squares from the one chosen or named. A whole grid starts at the first.
function readColours(line, chosen) {
  const isCell = (item) => tables.cells.includes(item);
  const items = wordsIn(line).flatMap((word) =>
    isCell(word.toUpperCase()) ? [word.toUpperCase()] : lettersIn(word),
  );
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

// Buttons and outcomes, in the order in which they would be tapped.
function readTurn(line) {
  return wordsIn(line).map((word) => {
    if (has(tables.buttons, word.toUpperCase())) return word.toUpperCase();
    const outcome = meaningOf(word, words.outcomes);
    if (!outcome) throw unknownWord(word);
    return outcome;
  });
}
