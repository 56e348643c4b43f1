// How the engine stands, and how a call fails.
import { signal } from "@preact/signals";

/** @typedef {{state: "loading" | "ready" | "unavailable", progress: number, thread: "worker" | "main"}} Status */

export const engine = signal(/** @type {Status} */ ({ state: "loading", progress: 0, thread: "worker" }));

/** @param {Partial<Status>} change */
export function setStatus(change) {
  engine.value = { ...engine.peek(), ...change };
}

/**
 * @param {string} code
 * @param {string} [message]
 */
export const failure = (code, message = code) => Object.assign(new Error(message), { code });
