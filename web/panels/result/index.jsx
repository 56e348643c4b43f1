import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isOfflineFile } from "../../assets.js";
import { Button } from "../../kit/buttons.jsx";
import { CopyButton } from "../../kit/CopyButton.jsx";
import { download } from "../../kit/files.js";
import { Panel } from "../../kit/Panel.jsx";
import { run } from "../../play/session.js";
import { streakOf } from "../../play/today.js";
import { days } from "../../store/records.js";
import { clock, gradeOf, helpOf, t, titleOf, winOf } from "../../words.js";
import { drawCard } from "./card.js";
import "./result.css";

export default function Result() {
  const { puzzle, date } = run.value;
  const streak = date ? streakOf(puzzle.game).current : 0;
  const heading = `Purrplex · ${t(`game.${puzzle.game}`)}`;
  const title = `${titleOf({ ...run.value, replay: run.value.replay && !date })} · ${gradeOf(puzzle)}`;
  // A daily that is played again still shares its first result.
  const result = /** @type {import("../../types").Result} */ (
    (date && days.value[puzzle.game]?.[date]) || run.value.result
  );
  const time = result.seconds === undefined ? t("solved") : clock(result.seconds);
  const help = run.value.untimed ? t("win.untimed") : helpOf(result);
  const facts = [help, streak && t("streak", { count: streak })].filter(Boolean).join(" · ");
  const address = isOfflineFile ? [] : [location.origin + location.pathname];
  const text = [heading, title, `${winOf(result)} · ${facts}`, ...address].join("\n");

  const card = useSignal(/** @type {{file: File, url: string} | null} */ (null));
  useEffect(() => {
    drawCard({ heading, title, time, facts }).then((blob) => {
      if (blob)
        card.value = {
          file: new File([blob], "purrplex.png", { type: blob.type }),
          url: URL.createObjectURL(blob),
        };
    });
    return () => URL.revokeObjectURL(card.value?.url ?? "");
  }, [heading, title, time, facts, card]);

  const file = card.value?.file;
  const shareable = file && navigator.canShare?.({ files: [file] });
  // Closing the system's share sheet rejects, and needs no message.
  const share = () => file && navigator.share({ text, files: [file] }).catch(() => {});
  const footer = (
    <>
      <Button disabled={!file} onClick={() => file && download(file.name, file)}>
        {t("result.save")}
      </Button>
      <CopyButton kind={shareable ? undefined : "primary"} label={t("result.copy")} text={() => text} />
      {shareable && (
        <Button kind="primary" onClick={share}>
          {t("menu.share")}
        </Button>
      )}
    </>
  );
  return (
    <Panel title={t("win.share")} class="two-columns" footer={footer}>
      <div class="result-card">{card.value && <img src={card.value.url} alt={t("result.card")} />}</div>
      <p class="card result-text">{text}</p>
    </Panel>
  );
}
