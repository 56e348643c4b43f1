/** The open panel. Each is the default export of panels/<name>/index.jsx, loaded when first opened. */
import { signal } from "@preact/signals";
import { notifyFailure } from "./notices.js";

/** @typedef {{name: string, Component: import("preact").ComponentType<any>, props: object, under: OpenPanel | null}} OpenPanel */

export const panel = signal(/** @type {OpenPanel | null} */ (null));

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
  panel.value = panel.value?.under ?? null;
}
