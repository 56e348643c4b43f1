/** The most pressing thing to tell the player, in words that they understand. */
import { signal } from "@preact/signals";
import { engine } from "../engine/client.js";
import { updateReady } from "../install.js";
import { Button, IconButton } from "../kit/buttons.jsx";
import { ICONS } from "../kit/Icon.jsx";
import { notice } from "../kit/notices.js";
import { openPanel } from "../kit/panels.js";
import { isNewInstall, safetyOffer } from "../play/safety.js";
import { table } from "../play/session.js";
import { failing } from "../store/disk.js";
import { markSeen } from "../store/records.js";
import { unreadable } from "../store/slots.js";
import { t } from "../words.js";

/** @typedef {import("../kit/notices.js").Notice & {key: string, tip?: string}} Lasting with `tip`, it is dismissed for good */

const dismissed = signal(/** @type {string[]} */ ([]));

/** @param {string} label @param {string} panel */
const opening = (label, panel) => ({ label, act: () => openPanel(panel) });

/** What holds for as long as its cause does. @returns {Lasting[]} */
function lasting() {
  const backup = opening("notice.export", "backup");
  const tip = table.value?.run.won && safetyOffer.value;
  return [
    failing.value && { key: "notice.storage", action: backup },
    ...Object.values(unreadable.value).map((why) => ({ key: `notice.${why}`, action: backup })),
    engine.value.state === "unavailable" && { key: "notice.engine" },
    updateReady.value && {
      key: "notice.update",
      calm: true,
      action: { label: "notice.update.now", act: () => location.reload() },
    },
    isNewInstall.value && {
      key: "notice.carry",
      calm: true,
      tip: "carry",
      action: opening("notice.carry.now", "carry"),
    },
    tip && { key: "notice.safety", calm: true, tip, action: opening("notice.safety.now", "safety") },
  ].flatMap((each) => each || []);
}

export function Notice() {
  const all = lasting();
  const shown = notice.value ?? all.find(({ key }) => !dismissed.value.includes(key));
  if (!shown) return null;
  const { key = "", text = t(key), action, calm } = shown;
  function dismiss() {
    notice.value = null;
    for (const { key, tip } of all.filter(({ key }) => t(key) === text)) {
      if (tip) markSeen(tip);
      else dismissed.value = [...dismissed.value, key];
    }
  }
  return (
    <div key={text} class={calm ? "notice calm" : "notice"} role={calm ? "status" : "alert"}>
      <p>{text}</p>
      {action && <Button onClick={action.act}>{t(action.label)}</Button>}
      <IconButton icon={ICONS.close} label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}
