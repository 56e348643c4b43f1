import catalogue from "purrplex:catalogue";

/** The regions' colours, from purrplex/cats/colours.py. */
export const PALETTE = /** @type {{name: string, light: string, dark: string}[]} */ (
  catalogue.games.cats.palette
);
