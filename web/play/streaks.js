/** The streaks as Python last counted them, kept for the first screen. */
import { kept } from "../store/kept.js";
import { records } from "../store/records.js";
import * as schemas from "../store/schemas.js";
import { Slot } from "../store/slots.js";
import { today } from "./today.js";

export const [streaks, changeStreaks] = kept(new Slot("streaks", schemas.streaks), {});

/** No current streak is shown while the count lags behind the solved days. @param {string} game */
export function streakOf(game) {
  const { current = 0, best = 0, until = "", days } = streaks.value[game] ?? {};
  const counted = days === Object.keys(records.value.days[game] ?? {}).length;
  return { current: counted && today.value <= until ? current : 0, best };
}
