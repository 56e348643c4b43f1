/** The first screen in Chinese, loaded only when it is chosen. */
export { default } from "../purrplex/locales/zh/shell/play.json";
