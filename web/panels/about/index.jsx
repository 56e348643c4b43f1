import { useSignal } from "@preact/signals";
import en from "../../../purrplex/locales/en/shell/about.json";
import zh from "../../../purrplex/locales/zh/shell/about.json";
import { isOfflineFile, loadData } from "../../assets.js";
import { installPrompt, isInstalled, isIOS } from "../../install.js";
import { Button } from "../../kit/buttons.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { Say } from "../../kit/Say.jsx";
import { addWords, t } from "../../words.js";
import "./about.css";

addWords(en, zh);

const OFFLINE_NAME = "purrplex-offline.html";

function WaysOffline() {
  // iOS has no install dialog, and shows a saved page without running its scripts.
  if (isIOS) return <p>{t(isInstalled ? "about.offline.installed" : "about.offline.ios")}</p>;
  return (
    <>
      <p>{t("about.offline.how")}</p>
      <div class="actions even">
        {installPrompt.value && (
          <Button kind="primary" onClick={installPrompt.value}>
            {t("about.install")}
          </Button>
        )}
        <a class="button" href={OFFLINE_NAME} download={OFFLINE_NAME}>
          {t("about.download")}
        </a>
      </div>
    </>
  );
}

export default function About() {
  const notices = useSignal("");
  async function loadNotices() {
    notices.value = await loadData("notices").catch(() => t("notice.not-loaded"));
  }
  return (
    <Panel title={t("about")}>
      <Say mood="pleased">{t("about.promise")}</Say>
      <p>{t("about.private")}</p>
      {!isOfflineFile && (
        <>
          <h3>{t("about.offline")}</h3>
          <WaysOffline />
        </>
      )}
      <details class="notices" onToggle={loadNotices}>
        <summary>{t("about.notices")}</summary>
        <pre lang="en">{notices.value}</pre>
      </details>
    </Panel>
  );
}
