import catalogue from "purrplex:catalogue";
import offers from "purrplex:offers";
import { useState } from "preact/hooks";
import en from "../../../purrplex/locales/en/shell/booklet.json";
import zh from "../../../purrplex/locales/zh/shell/booklet.json";
import { engine } from "../../engine/client.js";
import { Button } from "../../kit/buttons.jsx";
import { download } from "../../kit/files.js";
import { failureWords } from "../../kit/notices.js";
import { Choice, Panel } from "../../kit/Panel.jsx";
import { endlessChoice } from "../../play/pool.js";
import { run } from "../../play/session.js";
import { among, madeVariants, VariantChoice } from "../../play/VariantChoice.jsx";
import { identityOf, variantKey } from "../../store/variants.js";
import { addWords, t } from "../../words.js";
import { useBooklet } from "./useBooklet.js";
import "./print.css";

addWords(en, zh);

const COUNTS = [6, 12, 24, 48, 96];
const PER_PAGE = [1, 2, 4, 6];
const AUTOMATIC = 0;
const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO)\b/;

export default function Print() {
  const playing = among(madeVariants(run.value.puzzle.game), variantKey(run.value.puzzle));
  const [wish, setWish] = useState({
    key: playing,
    ...endlessChoice(playing),
    count: 12,
    perPage: AUTOMATIC,
    paper: LETTER_LANDS.test(navigator.language) ? "letter" : "a4",
  });
  const { key, size, count, perPage, paper } = wish;
  const { game, variant } = identityOf(key);
  const { served, usual } = offers[key];
  const sizes = Object.keys(served).map(Number);
  const tiers = served[size];
  const tier = tiers.find((one) => one === wish.tier) ?? usual[size];
  const booklet = useBooklet({ game, variant, size, tier, count, paper, per_page: perPage || null });
  /** @param {Partial<typeof wish>} change */
  const choose = (change) => setWish({ ...wish, ...change });
  /** @param {string} key */
  const chooseVariant = (key) => choose({ key, ...endlessChoice(key) });
  return (
    <Panel
      title={t("booklet.title")}
      class="print two-columns"
      footer={<Outcome booklet={booklet} count={count} />}
    >
      <Choice
        quiet
        label={t("booklet.game")}
        options={Object.keys(catalogue.games).map((each) => [each, t(`game.${each}`)])}
        value={game}
        onChange={chooseVariant}
      />
      <VariantChoice keys={madeVariants(game)} value={key} onChange={chooseVariant} />
      {sizes.length > 1 && (
        <Choice
          label={t("size")}
          options={sizes.map((each) => [each, `${each}`])}
          value={size}
          onChange={(size) => choose({ size })}
        />
      )}
      <Choice
        label={t("tier")}
        options={tiers.map((each) => [each, t(`tier.${each}`)])}
        value={tier}
        onChange={(tier) => choose({ tier })}
      />
      <Choice
        label={t("booklet.count")}
        options={COUNTS.map((each) => [each, `${each}`])}
        value={count}
        onChange={(count) => choose({ count })}
      />
      <div class="print-pair">
        <Choice
          label={t("booklet.per-page")}
          options={[AUTOMATIC, ...PER_PAGE].map((each) => [each, `${each || t("booklet.automatic")}`])}
          value={perPage}
          onChange={(perPage) => choose({ perPage })}
        />
        <Choice
          label={t("booklet.paper")}
          options={["a4", "letter"].map((each) => [each, t(`booklet.paper.${each}`)])}
          value={paper}
          onChange={(paper) => choose({ paper })}
        />
      </div>
    </Panel>
  );
}

/**
 * The last button is one element in every state, so that it keeps the focus.
 * @param {{booklet: ReturnType<typeof useBooklet>, count: number}} props
 */
function Outcome({ booklet: { made, file, pages, error, make, cancel }, count }) {
  const working = made !== undefined;
  const waiting = engine.value.state === "loading" ? "solver.loading" : "booklet.working";
  // On a phone the share sheet is the way to a printer.
  const shared = file && navigator.canShare?.({ files: [file] });
  return (
    <>
      <p class={`print-status ${error ? "error" : "quiet"}`} role="status">
        {error && failureWords(error)}
        {file && t("booklet.saved", { pages })}
        {!error && !file && t(working ? waiting : "booklet.about")}
      </p>
      {working && <progress class="print-progress" aria-label={t(waiting)} max={count} value={made} />}
      {file && (
        <Button onClick={() => (shared ? share(file) : download(file.name, file))}>
          {t(shared ? "booklet.share" : "booklet.again")}
        </Button>
      )}
      <Button kind={working ? undefined : "primary"} onClick={working ? cancel : make}>
        {t(working ? "booklet.cancel" : file ? "booklet.another" : "booklet.make")}
      </Button>
    </>
  );
}

/** @param {File} file */
function share(file) {
  navigator
    .share({ files: [file] })
    .catch((error) => error.name === "AbortError" || download(file.name, file));
}
