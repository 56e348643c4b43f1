/** The way into a try. The rest of it is loaded when one begins. */
import { effect, signal } from "@preact/signals";
import { notifyFailure } from "../kit/notices.js";
import { isTrying } from "../play/session.js";

export const tryTools = signal(/** @type {typeof import("../play/try.jsx") | null} */ (null));

async function load() {
  tryTools.value = await import("../play/try.jsx");
  return tryTools.value;
}

effect(() => void (isTrying.value && load().catch(notifyFailure)));

export const startTry = () => load().then(({ begin }) => begin(), notifyFailure);
