/** Opens the board in the page's address. It is played only once it is proved. */
import { useEffect } from "preact/hooks";
import { engine } from "../../engine/client.js";
import { Button } from "../../kit/buttons.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { closePanel } from "../../kit/panels.js";
import { useCall } from "../../kit/useCall.jsx";
import { t } from "../../words.js";
import Preview from "../preview/index.jsx";

/** @param {{link: string}} props */
export function Link({ link }) {
  const { result, status } = useCall("read_text", { text: new URL(link).hash });
  // Until then a reload tries the link again.
  useEffect(
    () => () => {
      const done = location.href === link && engine.value.state !== "unavailable";
      if (done) history.replaceState(null, "", link.split("#")[0]);
    },
    [link],
  );
  if (result) return <Preview {...result} title={t("import.link")} playAtOnce />;
  return (
    <Panel title={t("import.link")} footer={<Button onClick={closePanel}>{t("import.link.leave")}</Button>}>
      {status}
    </Panel>
  );
}
