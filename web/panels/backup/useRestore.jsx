/** @import { Progress } from "../../types" */
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../kit/buttons.jsx";
import { preview, Unusable } from "../../store/backup.js";
import { t } from "../../words.js";
import { MOST_BYTES, readBackup } from "./format.js";
import { bringIn, proveAll } from "./transfer.js";
import "./words.js";

/** @param {string | File} given */
async function examine(given) {
  if (given instanceof File && given.size > MOST_BYTES) throw new Unusable("backup.too-large");
  const theirs = await readBackup(given instanceof File ? await given.text() : given);
  await proveAll(theirs);
  return theirs;
}

/** Follows the progress, so it stays true if another tab plays meanwhile. @param {{theirs: Progress}} props */
function Changes({ theirs }) {
  const changes = Object.entries(preview(theirs).changes);
  return (
    <div role="status">
      <p>{t(changes.length ? "backup.changes" : "backup.no-changes")}</p>
      <ul>
        {changes.map(([name, count]) => (
          <li key={name}>{t(`backup.change.${name}`, { count })}</li>
        ))}
      </ul>
    </div>
  );
}

/** The form that takes a backup, and once one is sound, a panel's contents that offer it. @param {string} [text] */
export function useRestore(text = "") {
  const [given, setGiven] = useState(/** @type {string | File} */ (text));
  const [found, setFound] = useState(
    /** @type {{of: unknown, theirs?: Progress, fault?: Unusable}} */ ({ of: "" }),
  );
  const { theirs, fault } = found.of === given ? found : {};
  /** @param {unknown} error */
  const refuse = (error) =>
    setFound({ of: given, fault: error instanceof Unusable ? error : new Unusable("backup.foreign") });

  useEffect(() => {
    let wanted = true;
    if (given)
      examine(given).then(
        (theirs) => wanted && setFound({ of: given, theirs }),
        (error) => wanted && refuse(error),
      );
    return () => {
      wanted = false;
    };
  }, [given]);

  const offer = theirs && {
    children: <Changes theirs={theirs} />,
    footer: (
      <>
        <Button onClick={() => setGiven("")}>{t("cancel")}</Button>
        <Button kind="primary" onClick={() => bringIn(theirs).catch(refuse)}>
          {t("backup.import")}
        </Button>
      </>
    ),
  };
  const form = (
    <>
      <textarea
        rows={2}
        aria-label={t("backup.paste")}
        placeholder={t("backup.paste")}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        ref={(box) => box?.setAttribute("autocorrect", "off")}
        onInput={(event) => setGiven(event.currentTarget.value)}
      />
      {fault && (
        <p class="error" role="alert">{`${t(fault.message, fault.params)} ${t("backup.unchanged")}`}</p>
      )}
      {given && !fault && (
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
          onChange={(event) => setGiven(event.currentTarget.files?.[0] ?? "")}
        />
      </label>
    </>
  );
  return { offer, form };
}
