import { signal } from "@preact/signals";
import { localDate } from "../store/dates.js";
import { streakOn } from "../store/records.js";

export const today = signal(localDate());
export const visible = signal(!document.hidden);

function refresh() {
  today.value = localDate();
  visible.value = !document.hidden;
}
setInterval(refresh, 5000);
document.addEventListener("visibilitychange", refresh);

/** @param {string} game */
export const streakOf = (game) => streakOn(game, today.value);
