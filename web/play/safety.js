/** When to offer the way to safer storage. */
import { computed, effect } from "@preact/signals";
import { isOfflineFile } from "../assets.js";
import { installPrompt, isInstalled, isIOS } from "../install.js";
import { progress } from "../store/progress.js";
import { hasSeen, results, solvesIn } from "../store/records.js";

/** There is progress to lose after a daily or two solves, and again after 20 and 200. The name of that offer, or none. */
const stage = computed(() => {
  const solves = solvesIn(results.value) + Object.keys(results.value.days).length;
  return solves < 2 ? null : `safety-${Math.floor(Math.log10(solves / 2))}`;
});

const isSafari = isIOS || navigator.vendor.startsWith("Apple");

/** The tip to mark as seen when the offer is dismissed. */
export const safetyOffer = computed(() => {
  const canInstall = !isInstalled && !isOfflineFile && (isSafari || installPrompt.value);
  return canInstall && stage.value && !hasSeen(stage.value) ? stage.value : null;
});

/** An installed app with nothing in it yet, whose player may have come from the browser. */
export const isNewInstall = computed(
  () => isInstalled && !Object.keys(progress.value.stretches).length && !stage.value && !hasSeen("carry"),
);

// Firefox asks the player, so this waits until the question makes sense, and is not put at every visit.
let askedAt = stage.peek();
effect(() => {
  if (stage.value && stage.value !== askedAt) navigator.storage?.persist?.();
  askedAt = stage.value;
});
