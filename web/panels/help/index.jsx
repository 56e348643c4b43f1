import { Panel } from "../../kit/Panel.jsx";
import { run, view } from "../../play/session.js";
import { t } from "../../words.js";
import { Emblem } from "../lessons/Emblem.jsx";
import "../../play/tip-words.js";
import "./help.css";

/** The rules of cats, each with the picture from its lesson. */
const PICTURED = ["cat-row", "cat-column", "cat-region", "cat-neighbours"];

const SHARED_KEYS = [
  ["← ↑ → ↓", "keys.move"],
  ["Home, End", "keys.ends"],
  ["U, Ctrl Z", "undo"],
  ["Shift Z", "redo"],
  ["H", "hint"],
  ["N", "new"],
  ["R", "keys.clear"],
  ["P", "pause"],
  ["?", "keys.help"],
];

export default function Help() {
  const { game } = run.value.puzzle;
  return (
    <Panel title={t("help")}>
      {game === "cats" && (
        <div class="help-pictures">
          {PICTURED.map((rule) => (
            <p key={rule}>
              <Emblem rule={rule} />
              {t(`cats.rule.${rule}`)}
            </p>
          ))}
        </div>
      )}
      <p class="card rules">{t(`${game}.rules`)}</p>
      <p>{t("help.hints")}</p>
      <h3>{t("keys")}</h3>
      <dl class="keys">
        {[...view.value.keys, ...SHARED_KEYS].map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(", ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t(does)}</dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
