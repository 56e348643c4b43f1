import en from "../../purrplex/locales/en/shell/tips.json";
import zh from "../../purrplex/locales/zh/shell/tips.json";
import { addWords } from "../words.js";

addWords(en, zh);
