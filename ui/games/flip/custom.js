// The sheet on which a player sets up a scrambled Flip board.

import { go } from "../../core/go.js";
import { button, choice, stepper } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { openSheet } from "../../parts/sheet.js";
import { t } from "./words.js";

/** @import { Difficulty } from "../../types" */

const DIFFICULTIES = /** @type {const} */ (["easy", "medium", "hard"]);

const last = { cols: 5, rows: 5, difficulty: /** @type {Difficulty} */ ("medium") };

export function openCustom() {
  const cols = stepper(t("custom.cols"), last.cols, [1, 60], (value) => (last.cols = value));
  const rows = stepper(t("custom.rows"), last.rows, [1, 60], (value) => (last.rows = value));
  /** @type {[Difficulty, string][]} */
  const options = DIFFICULTIES.map((name) => [name, t(`custom.${name}`)]);
  openSheet(t("custom.title"), [
    h("div", "fields", cols.root, rows.root),
    choice(t("custom.difficulty"), options, last.difficulty, (value) => (last.difficulty = value)),
    button(t("play"), () => go.start("flip", { custom: last }), { icon: "play", look: "primary" }),
  ]);
}
