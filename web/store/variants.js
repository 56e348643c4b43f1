/** A variant's key names it in dictionaries, libraries and records: the game, then `-` and any variant but the classic. */

/** @param {{game: string, variant?: string}} puzzle */
export const variantKey = ({ game, variant }) => (variant ? `${game}-${variant}` : game);

/** What a call takes in place of a key. @param {string} key @returns {{game: string, variant?: string}} */
export function identityOf(key) {
  const [game, variant] = key.split("-");
  return { game, variant };
}
