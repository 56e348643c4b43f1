/** The first screen in Chinese, loaded only when it is chosen. */
import bands from "../purrplex/locales/zh/shell/bands.json";
import colours from "../purrplex/locales/zh/shell/colours.json";
import play from "../purrplex/locales/zh/shell/play.json";

export default { ...play, ...bands, ...colours };
