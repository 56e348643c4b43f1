/** Level 1 teaches by playing, from the steps that Python shipped with it. */
/** @import { Frame } from "../../types" */
import catalogue from "purrplex:catalogue";
import { computed } from "@preact/signals";
import { cells, run } from "../../play/session.js";
import { t } from "../../words.js";
import { CAT, X } from "./Board.jsx";

/** @type {import("@preact/signals").ReadonlySignal<Frame | null>} */
export const guideFrame = computed(() => {
  if (run.value.level !== 1 || run.value.puzzle.variant) return null;
  const steps = /** @type {{cell: number, area: number[], kind: string}[]} */ (catalogue.firstLevel.guide);
  const stray = cells.value.findIndex(
    (value, cell) => value === CAT && !steps.some((step) => step.cell === cell),
  );
  if (stray >= 0) return { text: t("guide.stray"), areas: [[stray]], evidence: [], marks: [] };
  const next = steps.findIndex(({ cell }) => cells.value[cell] !== CAT);
  if (next < 0) return null;
  const { cell, area, kind } = steps[next];
  const key = cells.value[cell] === X ? "guide.again" : `guide.${next + 1}`;
  return { text: t(key, { unit: t(`guide.${kind}`) }), areas: [area], evidence: [], marks: [] };
});
