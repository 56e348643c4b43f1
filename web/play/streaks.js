/** The streaks as Python last counted them, kept for the first screen. */
import { kept } from "../store/kept.js";
import * as schemas from "../store/schemas.js";
import { Slot } from "../store/slots.js";
import { today } from "./today.js";

export const [streaks, changeStreaks] = kept(new Slot("streaks", schemas.streaks), {});

/** @param {string} game */
export function streakOf(game) {
  const { current = 0, best = 0, until } = streaks.value[game] ?? {};
  return { current: until && today.value <= until ? current : 0, best };
}
