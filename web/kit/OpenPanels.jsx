import { panel } from "./panels.js";

export function OpenPanels() {
  if (!panel.value) return null;
  const { Component, props, name } = panel.value;
  return <Component key={name} {...props} />;
}
