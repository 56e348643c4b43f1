import { useSignal } from "@preact/signals";
import { isOfflineFile, loadData } from "../../assets.js";
import { installPrompt } from "../../install.js";
import { Button } from "../../kit/buttons.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { Say } from "../../kit/Say.jsx";
import { t } from "../../words.js";
import "./about.css";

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
          <p>{t("about.offline.how")}</p>
          <div class="actions even">
            {installPrompt.value && (
              <Button kind="primary" onClick={installPrompt.value}>
                {t("about.install")}
              </Button>
            )}
            <a class="button" href="purrplex-offline.html" download>
              {t("about.download")}
            </a>
          </div>
        </>
      )}
      <details class="notices" onToggle={loadNotices}>
        <summary>{t("about.notices")}</summary>
        <pre lang="en">{notices.value}</pre>
      </details>
    </Panel>
  );
}
