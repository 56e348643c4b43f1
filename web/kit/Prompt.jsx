import { t } from "../words.js";
import { Button } from "./buttons.jsx";
import { Dialog } from "./Dialog.jsx";
import { question } from "./questions.js";

/** The open question. The answer that changes nothing has the focus. */
export function Prompt() {
  if (!question.value) return null;
  const { title, text, yes, no = t("cancel"), danger, answer } = question.value;
  return (
    <Dialog key={title} class="prompt" label={title} onClose={() => answer(false)}>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="actions">
        <Button onClick={() => answer(false)}>{no}</Button>
        <Button kind={danger ? "danger" : "primary"} onClick={() => answer(true)}>
          {yes}
        </Button>
      </div>
    </Dialog>
  );
}
