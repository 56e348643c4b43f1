/** @import { Backup } from "./format.js" */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import en from "../../../purrplex/locales/en/shell/backup.json";
import zh from "../../../purrplex/locales/zh/shell/backup.json";
import { Button } from "../../kit/buttons.jsx";
import { CopyButton } from "../../kit/CopyButton.jsx";
import { download } from "../../kit/files.js";
import { announce } from "../../kit/notices.js";
import { Panel } from "../../kit/Panel.jsx";
import { resume } from "../../play/modes.js";
import { table } from "../../play/session.js";
import { today } from "../../play/today.js";
import { failing } from "../../store/disk.js";
import { discardDamaged, inEpoch, stale, startEpoch, unreadable } from "../../store/slots.js";
import { addWords, t } from "../../words.js";
import { MOST_BYTES, readBackup, saveCode, Unusable } from "./format.js";
import { apply, plan, proveAll, rawStorage, takeBackup } from "./transfer.js";

addWords(en, zh);

/** @param {string} name @param {unknown} data */
const saveFile = (name, data) =>
  download(
    `purrplex-${name}-${today.value}.json`,
    new Blob([JSON.stringify(data)], { type: "application/json" }),
  );

/** A button that asks once more. @param {{label: string, warning: string, act: () => void}} props */
function Careful({ label, warning, act }) {
  const asked = useSignal(false);
  const toggle = () => {
    asked.value = !asked.value;
  };
  if (!asked.value)
    return (
      <Button kind="danger" onClick={toggle}>
        {label}
      </Button>
    );
  return (
    <>
      <p class="error" role="alert">
        {warning}
      </p>
      <Button onClick={toggle}>{t("backup.cancel")}</Button>
      <Button kind="danger" onClick={act}>
        {t("backup.sure")}
      </Button>
    </>
  );
}

function Export() {
  const code = useSignal("");
  useEffect(() => {
    saveCode(takeBackup()).then((made) => {
      code.value = made;
    });
  }, [code]);
  return (
    <div class="actions even">
      <Button onClick={() => saveFile("backup", takeBackup())}>{t("backup.file")}</Button>
      {code.value && <CopyButton label={t("backup.code")} text={() => code.value} />}
    </div>
  );
}

function Recovery() {
  const reasons = Object.values(unreadable.value);
  return (
    <>
      <h3>{t("backup.recovery")}</h3>
      <p>{t("backup.recovery.why")}</p>
      <div class="actions even">
        <Button onClick={() => saveFile("recovery", rawStorage())}>{t("backup.recovery.export")}</Button>
        {reasons.includes("damaged") && (
          <Careful
            label={t("backup.recovery.discard")}
            warning={t("backup.recovery.warning")}
            act={discardDamaged}
          />
        )}
      </div>
    </>
  );
}

function erase() {
  table.value = null;
  startEpoch(["settings", "language"]);
  location.reload();
}

/** @param {{text?: string}} props a backup that was pasted elsewhere */
export default function BackupPanel({ text }) {
  const offer = useSignal(/** @type {{backup: Backup, changes: Record<string, number>} | null} */ (null));
  const fault = useSignal(/** @type {Unusable | null} */ (null));
  const source = useSignal(/** @type {string | File} */ (text ?? ""));

  /** @param {unknown} error */
  function refuse(error) {
    offer.value = null;
    fault.value = error instanceof Unusable ? error : new Unusable("backup.foreign");
  }

  /** @param {string | File} given */
  async function examine(given) {
    if (given instanceof File && given.size > MOST_BYTES) throw new Unusable("backup.too-large");
    const backup = await readBackup(given instanceof File ? await given.text() : given);
    await proveAll(backup);
    return { backup, changes: plan(backup).changes };
  }

  const given = source.value;
  useEffect(() => {
    offer.value = fault.value = null;
    if (!given) return;
    examine(given).then(
      (found) => {
        if (source.value === given) offer.value = found;
      },
      (error) => source.value === given && refuse(error),
    );
  }, [given]);

  async function confirm() {
    if (!offer.value || stale.value || !inEpoch()) return;
    try {
      apply(offer.value.backup);
    } catch (error) {
      return refuse(error);
    }
    // What is on the table may no longer be what its slot holds.
    table.value = null;
    await resume();
    announce(t("backup.done"), true);
  }

  /** @param {string | File | undefined} chosen */
  function choose(chosen) {
    source.value = chosen ?? "";
  }

  if (offer.value) {
    const changes = Object.entries(offer.value.changes).filter(([, count]) => count > 0);
    const footer = (
      <>
        <Button onClick={() => choose("")}>{t("backup.cancel")}</Button>
        <Button kind="primary" onClick={confirm}>
          {t("backup.import")}
        </Button>
      </>
    );
    return (
      <Panel title={t("backup")} footer={footer}>
        <div role="status">
          <p>{t(changes.length ? "backup.changes" : "backup.no-changes")}</p>
          <ul>
            {changes.map(([name, count]) => (
              <li key={name}>{t(`backup.change.${name}`, { count })}</li>
            ))}
          </ul>
        </div>
      </Panel>
    );
  }
  return (
    <Panel title={t("backup")}>
      <p class={failing.value ? "error" : undefined}>{t(failing.value ? "notice.storage" : "backup.why")}</p>
      <Export />
      {Object.keys(unreadable.value).length > 0 && <Recovery />}
      <h3>{t("backup.restore")}</h3>
      <textarea
        rows={2}
        aria-label={t("backup.paste")}
        placeholder={t("backup.paste")}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => choose(event.currentTarget.value)}
      />
      {fault.value && (
        <p
          class="error"
          role="alert"
        >{`${t(fault.value.message, fault.value.params)} ${t("backup.unchanged")}`}</p>
      )}
      {given && !fault.value && (
        <p class="quiet" role="status">
          {t("backup.checking")}
        </p>
      )}
      <label class="button file-button">
        {t("backup.choose")}
        <input
          type="file"
          class="unseen"
          accept=".json,.txt,application/json,text/plain"
          onChange={(event) => choose(event.currentTarget.files?.[0])}
        />
      </label>
      <h3>{t("backup.afresh")}</h3>
      <div class="actions even">
        <Careful label={t("backup.erase")} warning={t("backup.erase.warning")} act={erase} />
      </div>
    </Panel>
  );
}
