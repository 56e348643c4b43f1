import colours from "../../../purrplex/cats/locales/zh/shell/colours.json";
import view from "../../../purrplex/cats/locales/zh/shell/view.json";

export default { ...view, ...colours };
