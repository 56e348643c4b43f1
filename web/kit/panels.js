/** The open panel. Each is loaded when it is first opened. */
import { computed, signal } from "@preact/signals";
import { notifyFailure } from "./notices.js";

/** @typedef {{name: string, Component: import("preact").ComponentType<any>, props: object, under: OpenPanel | null}} OpenPanel */

export const panel = signal(/** @type {OpenPanel | null} */ (null));

/** @param {OpenPanel | null} top @returns {OpenPanel[]} */
const stackUnder = (top) => (top ? [...stackUnder(top.under), top] : []);

/** From the first that was opened to the one on screen. */
export const openPanels = computed(() => stackUnder(panel.value));

/** @typedef {() => Promise<{default: OpenPanel["Component"]}>} PanelLoader */

/** @type {(name: string) => ReturnType<PanelLoader>} */
let loadShared;

/** The shared panels lie above this layer, so the app says how to load one. @param {typeof loadShared} load */
export function loadPanelsWith(load) {
  loadShared = load;
}

let requests = 0;

/**
 * One that is opened from another panel gets a way back to it.
 * @param {string} name
 * @param {object} [props]
 * @param {PanelLoader} [load] for a game's own panel
 */
export async function openPanel(name, props = {}, load = () => loadShared(name)) {
  const request = ++requests;
  try {
    const { default: Component } = await load();
    const under = panel.value?.name === name ? panel.value.under : panel.value;
    if (request === requests) panel.value = { name, Component, props, under };
  } catch (error) {
    closePanel();
    notifyFailure(error);
  }
}

export function closePanel() {
  requests++;
  panel.value = null;
}

export function backPanel() {
  requests++;
  panel.value = panel.value?.under ?? null;
}
