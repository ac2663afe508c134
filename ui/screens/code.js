// The sheet that takes a pasted code, or a day's card.

import { api } from "../api.js";
import { dayName, today } from "../core/dates.js";
import { go } from "../core/go.js";
import { stillHere } from "../core/router.js";
import { button } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { confirm, openSheet } from "../parts/sheet.js";
import { t } from "../words/index.js";
import { games } from "./games.js";
import { refusalText } from "./refusals.js";

/**
 * Opens the round or the day's card in some text. For a card whose day has not come, it gives the words to say.
 * @param {string} text
 */
export async function playCode(text) {
  const isWanted = stillHere();
  const basket = await api.readCard(text, today());
  if (!isWanted()) return undefined;
  if (basket?.future)
    return t("card.early", { date: dayName(basket.day, { year: "numeric", month: "long", day: "numeric" }) });
  await (basket ? go.basket(basket.day) : startCode(text));
  return undefined;
}

/**
 * If only a challenge's result is damaged, this offers its board.
 * @param {string} code
 */
async function startCode(code) {
  const isWanted = stillHere();
  try {
    await go.start(undefined, { code, today: today() });
  } catch (error) {
    const { plain } = /** @type {Partial<import("../types").Refusal>} */ (error);
    if (!plain) throw error;
    if (isWanted() && (await confirm(t("damaged.title"), t("damaged.text"), t("damaged.play"))))
      await startCode(plain);
  }
}

export function openCode() {
  const field = h("textarea", {
    rows: 3,
    placeholder: Object.values(games).find((ui) => ui.exampleCode)?.exampleCode,
    autocapitalize: "off",
    spellcheck: "false",
    "aria-label": t("code.title"),
  });
  const refusal = h("p", { class: "warning", role: "alert" });
  async function start() {
    refusal.textContent = (await playCode(field.value).catch(refusalText)) ?? "";
  }
  field.addEventListener("input", () => refusal.replaceChildren());
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    start();
  });
  openSheet(t("code.title"), [
    h("p", "", t("code.text")),
    field,
    refusal,
    button(t("play"), start, { icon: "play", look: "primary" }),
  ]);
  field.focus();
}
