/** Keeps one entry in the browser's history for each open panel, so that Back closes one. */
import { effect } from "@preact/signals";
import { backPanel, openPanels } from "./panels.js";

/** How many of the entries up to the present one stand for panels. A reload keeps the entries, but no panel. */
let depth = Math.min(history.state?.depth ?? 0, history.length - 1);
/** Going back takes a moment, and an entry that is added meanwhile would be lost. */
let returning = false;
/** Whether the present entry was reached by Back or Forward, and not by a link. */
let revisited = false;

const stamp = (address = location.href) => history.replaceState({ depth }, "", address);

function matchPanels() {
  const wanted = openPanels.peek().length;
  if (returning) return;
  if (wanted < depth) {
    returning = true;
    history.go(wanted - depth);
  }
  while (wanted > depth) {
    stamp();
    history.pushState({ depth: ++depth }, "");
  }
}

/** A link in the address is about to open a panel, which takes over the link's entry. */
function arrive() {
  stamp();
  if (!location.hash) matchPanels();
}

addEventListener("popstate", ({ state }) => {
  const asked = returning;
  returning = false;
  revisited = Boolean(state);
  depth = state?.depth ?? depth + 1;
  if (!revisited) return arrive();
  while (!asked && openPanels.peek().length > depth) backPanel();
  matchPanels();
});

// A link that has been dealt with may still stand in an older entry, and must not open again.
addEventListener("hashchange", (event) => {
  if (!revisited || !location.hash) return;
  event.stopImmediatePropagation();
  stamp(event.oldURL);
});

let shown = 0;
effect(() => {
  const { length } = openPanels.value;
  // Later, so that several changes make one journey.
  if (length || shown) queueMicrotask(matchPanels);
  shown = length;
});
arrive();
