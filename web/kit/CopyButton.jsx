import { useSignal } from "@preact/signals";
import { t } from "../words.js";
import { Button } from "./buttons.jsx";
import { copy } from "./files.js";

/** It says for a moment whether it worked. @param {{label: string, text: () => string, kind?: "primary"}} props */
export function CopyButton({ label, text, kind }) {
  const outcome = useSignal("");
  async function press() {
    outcome.value = (await copy(text())) ? "copied" : "not-copied";
    setTimeout(() => {
      outcome.value = "";
    }, 2500);
  }
  return (
    <Button kind={kind} onClick={press}>
      <span aria-live="polite">{outcome.value ? t(outcome.value) : label}</span>
    </Button>
  );
}
