// Says what each treat on offer does, on a card between its dish and the end of the field.

import { h, keepFilled, styled } from "../../../parts/dom.js";
import { DISH } from "../draw/offer.js";
import { t } from "../words.js";
import { treatLine } from "./lists.js";
import { say } from "./speech.js";

/** @import { GuardView } from "../../../types" */

export function offerCards() {
  const root = h("ul", "offer-cards");
  const show = keepFilled(root, (/** @type {[name: string, line: string][]} */ cards) => {
    say(...cards.flat());
    return cards.map(([name, line]) => h("li", "", h("b", "", name), " ", line));
  });

  /** @param {GuardView | null} view Null puts the cards away. */
  function update(view) {
    if (!view?.treats.waiting) return void (root.firstChild && show([]));
    const { offered } = view.treats;
    const along = offered[0].at[1] / view.field.height;
    root.dataset.end = along < 0.5 ? "first" : "last";
    styled(root, { room: Math.min(along, 1 - along) - DISH / 2 / view.field.height });
    show(offered.map(({ kind }) => [t(`guard.treat.${kind}`), treatLine(kind, view)]));
  }
  return { root, update };
}
