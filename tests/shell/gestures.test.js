import assert from "node:assert/strict";
import { test } from "node:test";
import { pointerHandlers } from "../../web/board/gestures.js";

/** A 3×3 grid of 100 px cells, and what it has been told. */
function grid(context, names = ["onTap", "onDrag", "onLongPress"]) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const told = [];
  const listeners = names.map((name) => [name, (cells) => told.push(`${name} ${cells}`)]);
  const props = { size: 3, onPress() {}, ...Object.fromEntries(listeners) };
  const handlers = pointerHandlers(
    () => props,
    () => 0,
  );
  const currentTarget = { getBoundingClientRect: () => ({ left: 0, top: 0, width: 300, height: 300 }) };
  const finger = { pointerId: 1, isPrimary: true, button: 0, width: 9, timeStamp: 0, currentTarget };
  const at = (clientX) => ({ ...finger, clientX, clientY: 50 });
  return {
    told,
    wait: (ms) => context.mock.timers.tick(ms),
    down: (x) => handlers.onPointerDown(at(x)),
    move: (x) => handlers.window.pointermove(at(x)),
    cancel: handlers.window.pointercancel,
    up(x) {
      handlers.window.pointerup(at(x));
      handlers.onClick(at(x));
    },
  };
}

test("a long press is told while it is held, and is then no tap", (context) => {
  const { told, wait, down, move, up } = grid(context);
  down(150);
  move(153);
  wait(500);
  assert.deepEqual(told, ["onLongPress 1"]);
  up(153);
  assert.deepEqual(told, ["onLongPress 1"]);
});

test("a long press may become a drag", (context) => {
  const { told, wait, down, move, up } = grid(context);
  down(150);
  wait(500);
  move(250);
  up(250);
  assert.deepEqual(told, ["onLongPress 1", "onDrag 1,2", "onDrag 1,2"]);
});

test("two quick taps, a slow drag and a cancelled press are no long press", (context) => {
  const { told, wait, down, move, up, cancel } = grid(context);
  for (const x of [50, 150]) {
    down(x);
    wait(300);
    up(x);
  }
  down(50);
  move(150);
  wait(900);
  up(150);
  down(50);
  cancel();
  wait(900);
  assert.deepEqual(told, ["onTap 0", "onTap 1", "onDrag 0,1", "onDrag 0,1"]);
});

test("where a long press has no meaning it is a tap", (context) => {
  const { told, wait, down, up } = grid(context, ["onTap"]);
  down(50);
  wait(900);
  up(50);
  assert.deepEqual(told, ["onTap 0"]);
});
