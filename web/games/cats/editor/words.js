import en from "../../../../purrplex/cats/locales/en/shell/editor.json";
import zh from "../../../../purrplex/cats/locales/zh/shell/editor.json";
import { addWords } from "../../../words.js";

addWords(en, zh);
