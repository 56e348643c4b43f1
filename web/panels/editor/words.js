/** The editor's words, some of which the preview uses too. */
import en from "../../../purrplex/locales/en/shell/editor.json";
import zh from "../../../purrplex/locales/zh/shell/editor.json";
import { addWords } from "../../words.js";

addWords(en, zh);
