/** The open panel. Each is the default export of panels/<name>/index.jsx, loaded when first opened. */
import { computed, signal } from "@preact/signals";
import { notifyFailure } from "./notices.js";

/** @typedef {{name: string, Component: import("preact").ComponentType<any>, props: object, under: OpenPanel | null}} OpenPanel */

export const panel = signal(/** @type {OpenPanel | null} */ (null));

/** @param {OpenPanel | null} top @returns {OpenPanel[]} */
const stackUnder = (top) => (top ? [...stackUnder(top.under), top] : []);

/** From the first that was opened to the one on screen. */
export const openPanels = computed(() => stackUnder(panel.value));

let requests = 0;

/** One that is opened from another panel gets a way back to it. @param {string} name @param {object} [props] */
export async function openPanel(name, props = {}) {
  const request = ++requests;
  try {
    const { default: Component } = await import(`../panels/${name}/index.jsx`);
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
