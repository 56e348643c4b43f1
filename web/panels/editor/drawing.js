/** The drawing in the editor and its history. The latest is stored, so that a reload loses nothing. */
/** @import { Mark } from "../../types" */
import catalogue from "purrplex:catalogue";
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { Slot } from "../../store/slots.js";

/**
 * @typedef {object} Drawing
 * @property {number[]} regions a region for each cell, from 0
 * @property {number[]} colours a place in the palette for each region; there are as many as the board has rows
 * @property {Mark[]} marks
 * @property {number[]} [flagged] cells to outline
 * @property {Blob} [picture] what it was read from
 * @property {string} [note] why that reading is unsure
 * @property {boolean} [repaired] the flagged cells are those that "Make it unique" changed
 */

export const SMALLEST = 4;
export const LARGEST = 20;
const FIRST_SIZE = 7;
const MOST_STEPS = 500;
const A = "A".charCodeAt(0);

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const slot = new Slot(
  "editor",
  v.pipe(
    v.object({
      regions: v.array(index),
      colours: v.pipe(
        v.array(v.pipe(index, v.maxValue(LARGEST - 1))),
        v.minLength(SMALLEST),
        v.maxLength(LARGEST),
      ),
      marks: v.array(v.strictTuple([index, v.picklist([1, 2])])),
    }),
    v.check(
      ({ regions, colours: { length: size }, marks }) =>
        regions.length === size ** 2 &&
        regions.every((region) => region < size) &&
        marks.every(([cell]) => cell < size ** 2),
    ),
  ),
);

/** @param {number} count */
const upTo = (count) => [...Array(count).keys()];

/** One white region. @param {number} size @returns {Drawing} */
export function blank(size) {
  const white = catalogue.palette.findIndex(({ name }) => name === "white");
  const others = upTo(size).filter((colour) => colour !== white);
  return { regions: Array(size ** 2).fill(0), colours: [white, ...others].slice(0, size), marks: [] };
}

/** @param {number} region */
export const letterOf = (region) => String.fromCharCode(A + region);

/** @param {string[]} rows */
export const regionsOf = (rows) => [...rows.join("")].map((letter) => letter.charCodeAt(0) - A);

/** @param {Drawing} drawing */
export function rowsOf({ regions, colours: { length: size } }) {
  return upTo(size).map((row) =>
    regions
      .slice(row * size, (row + 1) * size)
      .map(letterOf)
      .join(""),
  );
}

/** The last row and column are dropped or repeated. @param {Drawing} drawing @param {number} size @returns {Drawing} */
export function resized({ regions, colours }, size) {
  const old = colours.length;
  const cells = upTo(size ** 2).map(
    (cell) => regions[Math.min(Math.floor(cell / size), old - 1) * old + Math.min(cell % size, old - 1)],
  );
  // The smallest region goes first, and the cells that it had left join the one before them.
  const area = upTo(old).map((region) => cells.filter((each) => each === region).length);
  const gone = size < old ? area.lastIndexOf(Math.min(...area)) : size;
  let latest = cells.find((region) => region !== gone) ?? 0;
  const spare = upTo(catalogue.palette.length).filter((colour) => !colours.includes(colour));
  return {
    regions: cells.map((region) => {
      if (region !== gone) latest = region;
      return latest > gone ? latest - 1 : latest;
    }),
    colours: [...colours.filter((_, region) => region !== gone), ...spare].slice(0, size),
    marks: [],
  };
}

const history = signal({ steps: /** @type {Drawing[]} */ ([slot.read() ?? blank(FIRST_SIZE)]), at: 0 });

export const drawing = computed(() => history.value.steps[history.value.at]);
export const canUndo = computed(() => history.value.at > 0);
export const canRedo = computed(() => history.value.at < history.value.steps.length - 1);

/** @param {Drawing[]} steps @param {number} at */
function goTo(steps, at) {
  if (!steps[at]) return;
  history.value = { steps, at };
  const { regions, colours, marks } = steps[at];
  slot.write({ regions, colours, marks: /** @type {[number, 1 | 2][]} */ (marks) });
}

/** One undo step, unless nothing changes. @param {Drawing} next */
export function draw(next) {
  const { steps, at } = history.value;
  if (next.picture === steps[at].picture && JSON.stringify(next) === JSON.stringify(steps[at])) return;
  const kept = [...steps.slice(0, at + 1), next].slice(-MOST_STEPS);
  goTo(kept, kept.length - 1);
}

export const undo = () => goTo(history.value.steps, history.value.at - 1);
export const redo = () => goTo(history.value.steps, history.value.at + 1);
