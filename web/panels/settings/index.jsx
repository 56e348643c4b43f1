import { Button } from "../../kit/buttons.jsx";
import { notifyFailure } from "../../kit/notices.js";
import { Choice, Panel, Switch } from "../../kit/Panel.jsx";
import { openPanel } from "../../kit/panels.js";
import { view } from "../../play/session.js";
import { choose, setting } from "../../store/settings.js";
import { chooseLanguage, language, t } from "../../words.js";

const THEMES = /** @type {const} */ (["auto", "light", "dark"]);

export default function Settings() {
  const switches = [
    ...(view.value.switches ?? []),
    "timer",
    "sound",
    ...("vibrate" in navigator ? ["vibration"] : []),
  ];
  return (
    <Panel title={t("menu.settings")} class="two-columns">
      <Choice
        label={t("settings.language")}
        options={[
          ["en", "English"],
          ["zh", "中文"],
        ]}
        value={language.value}
        onChange={(chosen) => chooseLanguage(chosen).catch(notifyFailure)}
      />
      <Choice
        label={t("settings.theme")}
        options={THEMES.map((theme) => [theme, t(`settings.theme.${theme}`)])}
        value={String(setting("theme") ?? "auto")}
        onChange={(theme) => choose("theme", theme)}
      />
      {switches.map((name) => (
        <Switch key={name} name={name} label={t(`settings.${name}`)} note={t(`settings.${name}.note`)} />
      ))}
      <div class="actions even">
        <Button onClick={() => openPanel("backup")}>{t("backup")}</Button>
        <Button onClick={() => openPanel("about")}>{t("about")}</Button>
      </div>
    </Panel>
  );
}
