// Acts in the page as a player does, and times it. The benchmark evaluates this file.
window.bench = (() => {
  const cells = () => [...document.querySelectorAll("main [role=gridcell]")];
  const looks = () =>
    cells()
      .map((cell) => `${cell.ariaLabel} ${cell.style.cssText}`)
      .join();
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const painted = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

  function press(key, shiftKey = false) {
    const event = new KeyboardEvent("keydown", { key, shiftKey, bubbles: true, cancelable: true });
    document.querySelector("main [role=gridcell][tabindex='0']").dispatchEvent(event);
  }

  function tap(cell, { left, top }) {
    const where = { clientX: left + 5, clientY: top + 5, isPrimary: true, bubbles: true };
    for (const type of ["pointerdown", "pointerup"]) cell.dispatchEvent(new PointerEvent(type, where));
  }

  /** The handlers, the save and the render, which all run before the browser gets its turn. */
  async function work(act) {
    const before = looks();
    await pause(30);
    const started = performance.now();
    act();
    for (let turn = 0; turn < 10; turn++) await null;
    const ms = performance.now() - started;
    if (looks() === before) throw new Error(`The board did not change: ${act}`);
    return ms;
  }

  /** Until the frame that first shows `done` has been drawn. */
  async function wait(act, done) {
    await painted();
    const started = performance.now();
    act();
    for (let shown = false; !shown; ) {
      if (performance.now() - started > 20_000) throw new Error(`Nothing came of ${act}`);
      await new Promise(requestAnimationFrame);
      shown = done();
    }
    await pause(0);
    return performance.now() - started;
  }

  return {
    /** The times of a move, its undo and its redo. In a game with a `key`, a tap only selects. */
    async move([number, key]) {
      const cell = cells()[number];
      const box = cell.getBoundingClientRect();
      if (key) {
        tap(cell, box);
        await painted();
      }
      const move = await work(() => (key ? press(key) : tap(cell, box)));
      return [move, await work(() => press("u")), await work(() => press("u", true))];
    },

    next() {
      const before = looks();
      return wait(
        () => press("n"),
        () => looks() !== before,
      );
    },

    /** From the choice of a file in the open panel to these words in one. */
    choose([type, base64, words]) {
      const chosen = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      chosen.items.add(new File([bytes], "chosen", { type }));
      const input = document.querySelector("dialog[open] input[type=file]");
      input.files = chosen.files;
      return wait(
        () => input.dispatchEvent(new Event("change", { bubbles: true })),
        () => new RegExp(words).test([...document.querySelectorAll("dialog[open]")].at(-1)?.textContent),
      );
    },

    /** From a click to a new panel that waits for nothing more. */
    open(button) {
      const before = [...document.querySelectorAll("dialog[open]")];
      const isWorking = (status) => status.textContent.endsWith("…");
      const isReady = (dialog) =>
        !before.includes(dialog) && ![...dialog.querySelectorAll("[role=status]")].some(isWorking);
      return wait(
        () => button.click(),
        () => [...document.querySelectorAll("dialog[open]")].some(isReady),
      );
    },
  };
})();
