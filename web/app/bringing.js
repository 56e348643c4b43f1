/** A board that arrives as a link, a paste or a drop goes straight to the import panel. */
import { openPanel } from "../kit/panels.js";

function openLink() {
  if (location.hash.startsWith("#p=")) openPanel("import", { link: location.href });
}

/** @param {Event} event @param {DataTransfer | null} transfer */
function bring(event, transfer) {
  const brought = transfer?.files[0] ?? transfer?.getData("text");
  if (!brought || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  openPanel("import", { brought });
}

export function listenForBoards() {
  openLink();
  window.addEventListener("hashchange", openLink);
  window.addEventListener("paste", (event) => bring(event, event.clipboardData));
  window.addEventListener("drop", (event) => bring(event, event.dataTransfer));
  window.addEventListener("dragover", (event) => event.preventDefault());
}
