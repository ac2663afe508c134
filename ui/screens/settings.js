// The settings, with backing up and restoring.

import { api } from "../api.js";
import { go } from "../app/go.js";
import { applySettings, configure, settings } from "../app/settings.js";
import { button, choice, toggle } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { page } from "../parts/page.js";
import { ask } from "../parts/sheet.js";
import { toast } from "../parts/toast.js";
import { t } from "../words/index.js";

/** @import { Language, Theme } from "../types" */

/** @returns {import("../app/navigation.js").Screen} */
export function settingsScreen() {
  // Each language is named in itself, so that it can be found from any other.
  /** @type {[Language, string][]} */
  const languages = [
    ["system", t("settings.system")],
    ["en", "English"],
    ["zh", "简体中文"],
  ];
  /** @type {[Theme, string][]} */
  const themes = [
    ["system", t("settings.system")],
    ["light", t("settings.light")],
    ["dark", t("settings.dark")],
  ];

  /** @type {(name: "sound" | "haptics" | "reducedMotion" | "relaxed" | "numbers" | "dragAnywhere", detail?: string) => HTMLElement} */
  const setting = (name, detail) =>
    toggle(t(`settings.${name}`), settings[name], (on) => configure({ [name]: on }), detail);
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
        setting("sound"),
        setting("haptics", t("settings.hapticsDetail")),
        setting("reducedMotion"),
      ),
      section(
        t("settings.games"),
        h(
          "div",
          "fields panel",
          setting("relaxed", t("settings.relaxedDetail")),
          setting("numbers", t("settings.numbersDetail")),
          setting("dragAnywhere", t("settings.dragAnywhereDetail")),
        ),
      ),
      section(
        t("backup.title"),
        h("p", "note", t("backup.text")),
        h(
          "div",
          "button-grid",
          button(t("backup.save"), backUp, { icon: "save" }),
          button(t("backup.restore"), restore, { icon: "open" }),
        ),
      ),
    ],
  });
}

async function backUp() {
  if (await api.backUp()) toast(t("backup.saved"));
}

async function restore() {
  const { outcome, games } = await api.restore();
  if (outcome === "cancelled") return;
  if (outcome === "clash") {
    const text = t("backup.clashText", { games: games.map((game) => t(`game.${game}`)).join(" · ") });
    const replace = await ask(t("backup.clashTitle"), text, [
      { label: t("backup.keepMine"), answer: false },
      { label: t("backup.takeTheirs"), answer: true },
    ]);
    if (replace === undefined) return;
    await api.finishRestore(replace);
  }
  applySettings((await api.home()).settings);
  await go.settings();
  toast(t("backup.restored"));
}
