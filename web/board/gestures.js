/** Turns pointer events into taps, long presses and drags over the cells of a square grid. */

/**
 * @typedef {object} Gestures
 * @property {(cell: number) => void} [onTap]
 * @property {(cell: number) => void} [onSecondaryTap] a right-click
 * @property {(cell: number) => void} [onLongPress] called while the press is still held. It is then no tap, but may become a drag
 * @property {(cells: number[], done: boolean) => void} [onDrag] the cells so far; none, and done, if it is cancelled
 */

/** A press that moves less than this is a tap, even across a border. */
const JITTER_PX = 8;

export const LONG_PRESS_MS = 450;

/** The click that a press ends with comes within this time, or never. */
const CLICK_MS = 400;

/**
 * @param {() => Gestures & {size: number, onPress: (cell: number) => void}} latest the grid's present props
 * @param {(event: Event) => number} cellOf the cell that an event was sent to, or -1
 */
export function pointerHandlers(latest, cellOf) {
  /** When a press ended whose click is still to come. */
  let released = -Infinity;
  /** @type {{id: number, box: DOMRect, x: number, y: number, cells: Set<number>, secondary: boolean, moved: boolean, long?: boolean} | null} */
  let press = null;

  /** @param {DOMRect} box @param {number} x @param {number} y */
  function cellAt(box, x, y) {
    const { size } = latest();
    const column = Math.floor(((x - box.left) / box.width) * size);
    const row = Math.floor(((y - box.top) / box.height) * size);
    return Math.min(row, column) >= 0 && Math.max(row, column) < size ? row * size + column : null;
  }

  function cancel() {
    if (press?.moved) latest().onDrag?.([], true);
    press = null;
  }

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (press?.id !== pointerId) return;
    const [dx, dy] = [clientX - press.x, clientY - press.y];
    const distance = Math.hypot(dx, dy);
    if (!press.moved && distance < JITTER_PX) return;
    const known = press.cells.size;
    // Walks the whole line, because a fast swipe reports few points.
    for (let steps = Math.ceil(distance / 3), step = 1; step <= steps; step++) {
      const cell = cellAt(press.box, press.x + (dx * step) / steps, press.y + (dy * step) / steps);
      if (cell !== null) press.cells.add(cell);
    }
    Object.assign(press, { x: clientX, y: clientY, moved: true });
    if (press.cells.size > known) latest().onDrag?.([...press.cells], false);
  }

  return {
    /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
    onPointerDown(event) {
      cancel();
      const { pointerId: id, clientX: x, clientY: y, button, currentTarget: grid } = event;
      const box = grid.getBoundingClientRect();
      // A screen reader's pointer has no size, and may say that it is anywhere.
      const cell = event.width || cellOf(event) < 0 ? cellAt(box, x, y) : cellOf(event);
      // A second finger is a pinch.
      if (!event.isPrimary || cell === null || (button !== 0 && button !== 2)) return;
      press = {
        id,
        box,
        x,
        y,
        cells: new Set([cell]),
        secondary: button === 2 || event.ctrlKey,
        moved: false,
      };
      latest().onPress(cell);
      const begun = press;
      setTimeout(() => {
        const { onLongPress } = latest();
        if (press !== begun || press.moved || press.secondary || !onLongPress) return;
        // Its click is spent, however late that comes.
        press.long = true;
        released = Infinity;
        onLongPress(cell);
      }, LONG_PRESS_MS);
    },
    /** A quick drag would count as a fling, and the next tap anywhere would only stop it. @param {TouchEvent} event */
    onTouchMove(event) {
      if (press?.moved && event.touches.length === 1 && event.cancelable && latest().onDrag)
        event.preventDefault();
    },
    /** A click that no press has handled, such as a screen reader's, is one tap. @param {MouseEvent} event */
    onClick(event) {
      const handled = event.timeStamp - released < CLICK_MS;
      const cell = cellOf(event);
      released = -Infinity;
      if (handled || cell < 0) return;
      latest().onPress(cell);
      latest().onTap?.(cell);
    },
    // The rest listen on the window: a drag may leave the grid, and a second finger may land outside it.
    window: {
      pointerdown: (/** @type {PointerEvent} */ event) => event.isPrimary || cancel(),
      pointermove: follow,
      pointercancel: cancel,
      /** @param {PointerEvent} event */
      pointerup(event) {
        follow(event);
        if (press?.id !== event.pointerId) return;
        const { secondary, long } = press;
        const cells = [...press.cells];
        press = null;
        if (event.button === 0) released = event.timeStamp;
        const { onDrag, onTap, onSecondaryTap } = latest();
        if (cells.length > 1) onDrag?.(cells, true);
        else if (!long) (secondary ? onSecondaryTap : onTap)?.(cells[0]);
      },
    },
  };
}
