/** Moves what format 1 left in storage into the progress. A tab of the older version may leave more at any time. */
import * as disk from "./disk.js";
import { fromFormat1, slots } from "./format-1.js";
import { join } from "./join.js";
import { arrived, progress, replace } from "./progress.js";
import { anything, id } from "./schemas.js";
import { find, names } from "./slots.js";

/** @param {boolean} removing not while an older tab is writing, which would answer by writing again */
export function upgrade(removing) {
  const epoch = find("epoch", id, 1).data;
  /** @type {Record<string, any[]>} */
  const found = {};
  /** @type {disk.Writes} */
  const removals = [];
  for (const name of names(1)) {
    const [sort] = name.split(":");
    const stored = find(
      name,
      /** @type {Record<string, import("valibot").GenericSchema>} */ (slots)[sort] ?? anything,
      1,
    );
    // An older tab that is still open would take the loss of its epoch for an erasure.
    if (!stored.text || sort === "epoch") continue;
    removals.push([stored.key, null]);
    const erased = epoch && stored.epoch !== epoch && !["settings", "language"].includes(sort);
    if (!erased) found[sort] = [...(found[sort] ?? []), stored.data];
  }
  if (!removals.length) return;
  const { run: runs, bookmark: bookmarks, ...singles } = found;
  const save = {
    runs,
    bookmarks,
    ...Object.fromEntries(Object.entries(singles).map(([sort, [data]]) => [sort, data])),
  };
  const all = join(progress.peek(), fromFormat1(save, "storage"));
  // The old keys go only as the new ones come. Without room for that they stay, and play goes on from memory.
  if (!removing || !replace(all, (writes) => disk.writeAll([...removals, ...writes]))) replace(all);
  arrived();
}
