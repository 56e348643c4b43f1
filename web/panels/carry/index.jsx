/** Takes the save code that brings a browser's progress into the installed app. */
import { Panel } from "../../kit/Panel.jsx";
import { t } from "../../words.js";
import { useRestore } from "../backup/useRestore.jsx";

export default function Carry() {
  const { offer, form } = useRestore();
  if (offer) return <Panel title={t("carry")} {...offer} />;
  return (
    <Panel title={t("carry")}>
      <p>{t("carry.how")}</p>
      {form}
    </Panel>
  );
}
