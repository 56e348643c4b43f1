import { kept } from "./kept.js";
import * as schemas from "./schemas.js";
import { Slot } from "./slots.js";

export const [settings, changeSettings] = kept(new Slot("settings", schemas.settings, true), {
  theme: "auto",
  switches: {},
  endless: {},
});

const ON_AT_FIRST = ["autoX", "timer"];

/** @param {string} name */
export const isOn = (name) => settings.value.switches[name] ?? ON_AT_FIRST.includes(name);

/** @param {string} name @param {boolean} on */
export const turn = (name, on) =>
  changeSettings((old) => ({ ...old, switches: { ...old.switches, [name]: on } }));
