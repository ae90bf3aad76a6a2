// Timed inside the page, so that the trip to and from the benchmark counts for nothing.
{
  const frame = () => new Promise(requestAnimationFrame);
  // A task that is queued during a frame runs once that frame has been painted.
  const painted = () => new Promise((resolve) => setTimeout(() => resolve(performance.now())));
  const turns = () => document.querySelector("[data-turns]")?.dataset.turns;
  const nameOf = (button) => (button.ariaLabel ?? button.textContent).trim();
  const keys = () =>
    [...document.querySelectorAll("button")].filter((each) => /^[A-D][1-4]/.test(nameOf(each)));

  const found = (find) =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`it never came: ${find}`)), 90_000);
      const look = () => {
        const thing = find();
        if (!thing) return;
        observer.disconnect();
        resolve(thing);
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });
  const drawn = (find) => found(find).then(frame).then(painted);

  const looks = (element) => {
    const { translate, transform, filter, background, boxShadow } = getComputedStyle(element);
    return [translate, transform, filter, background, boxShadow].join();
  };

  self.probes = {
    firstScreen: drawn(
      () => document.querySelector("fy-app h1") && document.querySelector("fy-app .status > *"),
    ),

    async firstPress(square) {
      const key = await found(() => keys().find((each) => nameOf(each).startsWith(square)));
      const before = turns();
      await frame().then(painted);
      key.click();
      return drawn(() => turns() !== before);
    },

    watchPress() {
      const before = turns();
      const resting = new Map(keys().map((key) => [key, looks(key)]));
      const click = new Promise((resolve) => {
        addEventListener("click", resolve, { once: true, capture: true });
      });
      probes.press = click.then(async ({ target, timeStamp }) => {
        const key = target.closest("button");
        const answer = drawn(() => turns() !== before);
        let frames = 0;
        do {
          await frame();
          frames += 1;
        } while (looks(key) === resting.get(key) && turns() === before);
        const shown = await painted();
        return { frames, shown: shown - timeStamp, answered: (await answer) - timeStamp };
      });
    },
  };
}
