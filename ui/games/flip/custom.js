// The sheet on which a player sets up a scrambled Flip board.

import { choice } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { openCustomForm } from "../../screens/custom-form.js";
import { t } from "./words.js";

/** @import { Difficulty } from "../../types" */

export const openCustom = () =>
  openCustomForm("flip", {
    title: t("custom.title"),
    numbers: [
      ["cols", t("custom.cols")],
      ["rows", t("custom.rows")],
    ],
    contents({ wanted, choices, fields }) {
      /** @type {[Difficulty | undefined, string][]} */
      const options = /** @type {Difficulty[]} */ (choices.difficulty).map((name) => [
        name,
        t(`custom.${name}`),
      ]);
      return [
        h("div", "fields", fields),
        choice(t("custom.difficulty"), options, wanted.difficulty, (name) => (wanted.difficulty = name)),
      ];
    },
  });
