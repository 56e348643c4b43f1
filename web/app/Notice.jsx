/** The most pressing thing that is wrong, in words that a player understands. */
import { signal } from "@preact/signals";
import { engine } from "../engine/client.js";
import { Button, IconButton } from "../kit/buttons.jsx";
import { ICONS } from "../kit/Icon.jsx";
import { notice } from "../kit/notices.js";
import { openPanel } from "../kit/panels.js";
import { failing } from "../store/disk.js";
import { unreadable } from "../store/slots.js";
import { t } from "../words.js";

const dismissed = signal(/** @type {string[]} */ ([]));

export function Notice() {
  const lasting = [
    ...(failing.value ? ["notice.storage"] : []),
    ...Object.values(unreadable.value).map((why) => `notice.${why}`),
    ...(engine.value.state === "unavailable" ? ["notice.engine"] : []),
  ];
  const { key = "", text } = notice.value ?? { key: lasting.find((each) => !dismissed.value.includes(each)) };
  function dismiss() {
    notice.value = null;
    dismissed.value = [...dismissed.value, ...lasting.filter((each) => t(each) === (text ?? t(key)))];
  }
  if (!key && !text) return null;
  return (
    <div class="notice" role="alert">
      <p>{text ?? t(key)}</p>
      {/storage|damaged|newer/.test(key) && (
        <Button onClick={() => openPanel("backup")}>{t("notice.export")}</Button>
      )}
      <IconButton icon={ICONS.close} label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}
