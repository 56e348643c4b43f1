/** Lets the player say which of a game's variants a board is, where its rows alone do not. */
import catalogue from "purrplex:catalogue";
import { VariantChoice } from "../../play/VariantChoice.jsx";
import { identityOf, variantKey } from "../../store/variants.js";

/** @param {{game: string, variant?: string, onChange: (variant?: string) => unknown}} props */
export const RulesChoice = ({ game, variant, onChange }) => (
  <VariantChoice
    keys={Object.keys(catalogue.variants).filter((key) => identityOf(key).game === game)}
    value={variantKey({ game, variant })}
    onChange={(key) => onChange(identityOf(key).variant)}
  />
);
