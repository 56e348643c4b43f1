/** The words of the import, preview, editor and share panels. */
import enImport from "../../../purrplex/locales/en/shell/import.json";
import zhImport from "../../../purrplex/locales/zh/shell/import.json";
import { addWords } from "../../words.js";

addWords(enImport, zhImport);
