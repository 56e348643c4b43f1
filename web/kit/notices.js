/** Things to tell the player. */
import { signal } from "@preact/signals";
import { t } from "../words.js";

/** A dictionary key, or words that Python gave. It stays until it is dismissed. */
export const notice = signal(/** @type {{key?: string, text?: string} | null} */ (null));

/** Read out by screen readers, and shown for a moment if `visible`. */
export const announcement = signal({ text: "", visible: false });

/** @param {string} key */
export function notify(key) {
  notice.value = { key };
}

/** @param {unknown} error from a call or a download */
export function failureWords(error) {
  const { code, message } = /** @type {{code?: unknown, message: string}} */ (error);
  if (typeof code !== "string") return t("notice.not-loaded");
  if (code === "engine.unavailable") return t("notice.engine");
  return code.startsWith("engine.") ? t("notice.failed") : message;
}

/** @param {unknown} error */
export function notifyFailure(error) {
  notice.value = { text: failureWords(error) };
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @param {string} text */
export function announce(text, visible = false) {
  announcement.value = { text, visible };
  clearTimeout(fading);
  fading = setTimeout(() => {
    announcement.value = { text: "", visible: false };
  }, 4000);
}
