// Guard (保卫包子).

import { art, h } from "../../parts/dom.js";
import { t } from "../../words/index.js";

/** @type {import("../index.js").GameUi} */
export const ui = {
  emblem: "characters/shiba-head",
  poster: () => h("span", "poster-guard", art("characters/shiba")),
  progress: () => ({ caption: t("pack.feast"), fraction: 0 }),
  menu: () => Promise.reject(new Error("Guard has no menu yet")),
  screen: () => Promise.reject(new Error("Guard has no screen yet")),
  help: () => ({ rules: [], keys: "" }),
};
