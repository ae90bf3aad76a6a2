// Each block of buttons is one stop for the Tab key, and the arrow keys move within it.

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

// The nearest button below (sign 1) or above (sign -1). A tie goes the same way in reading
// order, so that Up takes back Down on the staggered edges.
function nearest(buttons, from, sign) {
  const origin = centreOf(from);
  const distance = (button) => {
    const { x, y } = centreOf(button);
    return Math.hypot(x - origin.x - sign, y - origin.y);
  };
  const beyond = buttons.filter((button) => (centreOf(button).y - origin.y) * sign > 2);
  return beyond.sort((first, second) => distance(first) - distance(second))[0];
}

const FOCUS_MOVES = {
  ArrowLeft: (buttons, from) => buttons[buttons.indexOf(from) - 1],
  ArrowRight: (buttons, from) => buttons[buttons.indexOf(from) + 1],
  ArrowUp: (buttons, from) => nearest(buttons, from, -1),
  ArrowDown: (buttons, from) => nearest(buttons, from, 1),
  Home: (buttons) => buttons[0],
  End: (buttons) => buttons[buttons.length - 1],
};

function steerByArrows(block) {
  const buttons = buttonsIn(block.id);
  const stopAt = (stop) => {
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  stopAt(buttons[0]);
  block.addEventListener("focusin", (event) => stopAt(event.target));
  block.addEventListener("keydown", (event) => {
    if (!has(FOCUS_MOVES, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    FOCUS_MOVES[event.key](buttons, event.target)?.focus();
  });
}
