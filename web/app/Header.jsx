import { Badge } from "../kit/Badge.jsx";
import { IconButton } from "../kit/buttons.jsx";
import { Cat } from "../kit/Cat.jsx";
import { ICONS, Icon } from "../kit/Icon.jsx";
import { openPanel } from "../kit/panels.js";
import { playDaily } from "../play/modes.js";
import { streakOf, today } from "../play/today.js";
import { days } from "../store/records.js";
import { t } from "../words.js";

/** @param {{game: string}} props */
export function Header({ game }) {
  const solved = Boolean(days.value[game]?.[today.value]);
  const { current } = streakOf(game);
  return (
    <header class="top">
      <h1>
        <Cat />
        <span>Purrplex</span>
      </h1>
      <button
        type="button"
        class={solved ? "button daily" : "button daily due"}
        onClick={() => playDaily(game)}
      >
        <Icon path={solved ? ICONS.check : ICONS.daily} />
        {t("daily")}
        {solved && <span class="unseen">{t("daily.solved")}</span>}
        <Badge count={current} words="streak" />
      </button>
      <IconButton icon={ICONS.plus} label={t("new")} onClick={() => openPanel("endless")} />
      <IconButton icon={ICONS.menu} label={t("menu")} onClick={() => openPanel("menu")} />
    </header>
  );
}
