/** Two tabs may show one game. Only the one last used saves its clock, since a save reopens it. */

const otherTabs = new BroadcastChannel("fossoyeur-last-used");
let isLast = false;

function claim(): void {
  if (!isLast) otherTabs.postMessage(null);
  isLast = true;
}

otherTabs.addEventListener("message", () => (isLast = false));
for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, claim);
claim();

export function isLastUsedTab(): boolean {
  return isLast;
}
