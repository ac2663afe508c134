// The settings, with backing up and restoring.

import { go } from "../core/go.js";
import { configure, settings } from "../core/settings.js";
import { button, buttonGrid, choice } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { settingSwitch } from "../parts/setting-switch.js";
import { LANGUAGES, WORDS, t } from "../words/index.js";
import { about } from "./about.js";
import { backUp, restore } from "./backup.js";
import { nameSetting } from "./challenge/name.js";
import { games } from "./games.js";

/** @import { Language, Theme } from "../types" */

export async function settingsScreen() {
  const aboutTheApp = await about();
  /** @type {[Language, string | HTMLElement][]} */
  const languages = [["system", t("settings.system")]];
  for (const language of LANGUAGES) {
    const { "language.tag": lang, "language.name": name } = WORDS[language];
    languages.push([language, h("span", { lang }, name)]);
  }
  /** @type {[Theme, string][]} */
  const themes = [
    ["system", t("settings.system")],
    ["light", t("settings.light")],
    ["dark", t("settings.dark")],
  ];

  /** @type {(title: string, ...contents: HTMLElement[]) => HTMLElement} */
  const section = (title, ...contents) => h("section", "column", h("h2", "", title), contents);

  return page({
    title: t("settings.title"),
    body: [
      section(
        t("settings.language"),
        choice(t("settings.language"), languages, settings.language, (language) =>
          configure({ language }).then(go.settings),
        ),
      ),
      section(
        t("settings.theme"),
        choice(t("settings.theme"), themes, settings.theme, (theme) => configure({ theme })),
      ),
      h(
        "div",
        "fields panel",
        settingSwitch("largePrint", t("settings.largePrint")),
        settingSwitch("music", t("settings.music")),
        settingSwitch("sound", t("settings.sound")),
        settingSwitch("haptics", t("settings.haptics"), { detail: t("settings.hapticsDetail") }),
        settingSwitch("reducedMotion", t("settings.reducedMotion")),
      ),
      section(
        t("settings.games"),
        h("div", "fields panel", ...Object.values(games).map((ui) => ui.settings?.())),
      ),
      section(t("name.section"), h("div", "fields panel", nameSetting())),
      section(
        t("backup.title"),
        h("p", "note", t("backup.text")),
        buttonGrid(
          button(t("backup.save"), backUp, { icon: "save" }),
          button(t("backup.restore"), restore, { icon: "open" }),
        ),
      ),
      section(t("about.title"), ...aboutTheApp),
    ],
  });
}
