// Link's words, in each language.

import { translatorWith } from "../../words/index.js";
import en from "./words/en.js";
import zhHant from "./words/zh-Hant.js";
import zh from "./words/zh.js";

export const WORDS = { en, zh, "zh-Hant": zhHant };

/** Takes Link's keys and the shared ones. */
export const t = translatorWith(WORDS);
