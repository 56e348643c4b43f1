/** Boards drawn in the editor. Each page writes under ids of its own, so a drawing changed in two places is kept twice. */
/** @import { SavedDrawing } from "../types" */
import { isClosed } from "./history.js";
import { add, newId, progress, stamp } from "./progress.js";
import { close, closing } from "./shelf.js";

/** @typedef {SavedDrawing & {id: string}} Kept */
/** @template D @typedef {D extends unknown ? Omit<D, "at" | "edits"> : never} Unstamped */
/** @typedef {Unstamped<SavedDrawing>} Drawn */

/** @type {Set<string>} */
const ours = new Set();

/** @param {Kept} drawing */
const pointOf = ({ id, edits }) => ({ stretch: id, steps: edits });

/** The newest first. @returns {Kept[]} */
export const drawingsOf = (all = progress.value) =>
  Object.entries(all.drawings)
    .map(([id, drawing]) => ({ ...drawing, id }))
    .filter((drawing) => !isClosed(all, pointOf(drawing)))
    .sort((a, b) => b.at - a.at);

/** Stores a drawing, in place of the one that it was made from. @param {Drawn} drawing @param {Kept} [from] @returns {Kept} */
export function saveDrawing(drawing, from) {
  const id = from && ours.has(from.id) ? from.id : newId();
  const saved = { ...drawing, at: stamp(drawingsOf(progress.peek())[0]?.at), edits: (from?.edits ?? 0) + 1 };
  ours.add(id);
  add({ drawings: { [id]: saved }, ...closing(from && from.id !== id ? [pointOf(from)] : []) });
  return { ...saved, id };
}

/** @param {Kept} drawing @returns {() => void} brings it back */
export function discardDrawing(drawing) {
  const { id, ...saved } = drawing;
  return close([pointOf(drawing)], { drawings: { [id]: saved } });
}
