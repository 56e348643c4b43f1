import assert from "node:assert/strict";
import { test } from "node:test";
import { findings, overlay } from "../../web/games/sudoku/cells.js";
import { consequences, groupsOf } from "../../web/play/groups.js";
import { cellsOf, nextCursor } from "../../web/play/model.js";
import { after, atStart } from "../../web/store/history.js";
import { seeded } from "./browsers.js";

const played = (puzzle, ...steps) => steps.reduce(after, atStart("run", { puzzle, hints: [] }));

test("groups take their kinds in order", () => {
  const groupKinds = [
    { kind: "row", capacity: 2, count: 2 },
    { kind: "touch", capacity: 1, count: 1 },
  ];
  const groups = groupsOf({
    groups: [
      [0, 1],
      [2, 3],
      [1, 2],
    ],
    groupKinds,
  });
  assert.deepEqual(
    groups.map(({ kind, capacity }) => `${kind} ${capacity}`),
    ["row 2", "row 2", "touch 1"],
  );
});

test("a value is barred where the other cells of a group hold all that fit", () => {
  const dice = seeded(1);
  const cells = [...Array(8).keys()];
  for (let trial = 0; trial < 500; trial++) {
    const groups = [1, 2, 3].map((capacity) => ({ cells: cells.filter(() => dice() < 0.6), capacity }));
    const values = cells.map(() => dice.pick([0, 0, 1, 1, 2]));
    const count = (group, value, but) =>
      group.cells.filter((cell) => cell !== but && values[cell] === value).length;
    const isBarred = (cell, value) =>
      groups.some((group) => group.cells.includes(cell) && count(group, value, cell) >= group.capacity);
    assert.deepEqual(consequences(groups, values), {
      barred: cells.map((cell) => 2 * isBarred(cell, 1) + 4 * isBarred(cell, 2)),
      clashes: groups.filter((group) => [1, 2].some((value) => count(group, value) > group.capacity)),
    });
  }
});

test("any run of moves, undos and redos shows the board that a stack of boards would", () => {
  const dice = seeded(2);
  const view = { opening: () => [0, 0, 0, 0] };
  let [run, boards] = [played({}), [view.opening()]];
  for (let turn = 0; turn < 500; turn++) {
    if (dice() < 0.6) {
      const cell = dice.pick([0, 1, 2, 3]);
      boards = [...boards.slice(0, run.cursor + 1), boards[run.cursor].with(cell, turn + 1)];
      run = after(run, { marks: [[cell, turn + 1]] });
    } else {
      run = after(run, { cursor: nextCursor(view, run, dice.pick([-1, 1])) ?? run.cursor });
    }
    assert.deepEqual(cellsOf(view, run), boards[run.cursor]);
  }
});

const SUDOKU = {
  rows: ["1..", "...", "..."],
  solution: ["123", "231", "312"],
  groups: [[0, 1, 2]],
  groupKinds: [{ kind: "row", capacity: 1, count: 1 }],
};

test("undo steps over a move that a check has made permanent", () => {
  const view = { opening: () => [1, 0, 0, 0, 0, 0, 0, 0, 0], overlay };
  const run = played(SUDOKU, { marks: [[4, 1]] }, { marks: [[1, 2]] }, { confirmed: [1] });
  assert.equal(nextCursor(view, run, -1), 0);
  assert.deepEqual(cellsOf(view, run, 0).slice(0, 5), [1, 2, 0, 0, 0]);
});

test("a check reports only what no earlier one found", () => {
  const cells = [1, 2, 1, 3, 0, 0, 0, 0, 0];
  assert.deepEqual(findings(cells, played(SUDOKU, { wrong: [[2, 1]] })), { confirmed: [1], wrong: [[3, 3]] });
});
