import { useSignal } from "@preact/signals";
import en from "../../purrplex/locales/en/shell/copying.json";
import zh from "../../purrplex/locales/zh/shell/copying.json";
import { addWords, t } from "../words.js";
import { Button } from "./buttons.jsx";
import { copy } from "./files.js";

addWords(en, zh);

/** @param {HTMLTextAreaElement | null} box */
function selectAll(box) {
  box?.focus();
  box?.select();
}

/**
 * It says for a moment whether it worked. If the browser refuses, the text is shown, to be copied by hand.
 * @param {{label: string, text: () => string, kind?: "primary"}} props
 */
export function CopyButton({ label, text, kind }) {
  const outcome = useSignal("");
  const refused = useSignal(false);
  async function press() {
    refused.value = !(await copy(text()));
    outcome.value = refused.value ? "not-copied" : "copied";
    setTimeout(() => {
      outcome.value = "";
    }, 2500);
  }
  return (
    <>
      <Button kind={kind} onClick={press}>
        <span aria-live="polite">{outcome.value ? t(outcome.value) : label}</span>
      </Button>
      {refused.value && (
        <label class="by-hand quiet">
          {t("copy.by-hand")}
          <textarea readOnly rows={3} value={text()} ref={selectAll} />
        </label>
      )}
    </>
  );
}
