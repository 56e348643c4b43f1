import { useEffect, useState } from "preact/hooks";
import { CopyButton } from "../../kit/CopyButton.jsx";
import { t } from "../../words.js";
import { saveCode } from "./format.js";
import "./words.js";

/** The code is made beforehand, because Safari copies only during the tap itself. @param {{kind?: "primary"}} props */
export function CodeButton({ kind }) {
  const [code, setCode] = useState("");
  useEffect(() => {
    saveCode().then(setCode);
  }, []);
  return code && <CopyButton kind={kind} label={t("backup.code")} text={() => code} />;
}
