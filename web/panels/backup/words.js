import en from "../../../purrplex/locales/en/shell/backup.json";
import zh from "../../../purrplex/locales/zh/shell/backup.json";
import { addWords } from "../../words.js";

addWords(en, zh);
