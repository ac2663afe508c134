// Modal sheets, which stack above the screen.

import { swallow } from "../core/settling.js";
import { isBehindSheet, isOpen, pushSheet, removeSheet, topSheet } from "../core/sheet-stack.js";
import { t } from "../words/index.js";
import { button } from "./controls.js";
import { byId, h } from "./dom.js";
import { withNames } from "./names.js";

/** @import { Sheet } from "../core/sheet-stack.js" */
/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {Child} contents
 */
export function openSheet(title, contents) {
  const opener = document.activeElement;
  const panel = h(
    "div",
    { class: "sheet", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
    h(
      "div",
      "sheet-title",
      h("h2", "", withNames(title)),
      button(t("close"), close, { icon: "close", look: "round" }),
    ),
    contents,
  );
  const root = h("div", "scrim", panel);
  root.addEventListener("click", (event) => event.target === root && close());
  root.addEventListener("keydown", (event) => event.key === "Tab" && keepFocusIn(panel, event));

  let done = () => {};
  /** @type {Sheet} */
  const sheet = { root, close, closed: new Promise((resolve) => (done = resolve)) };

  function close() {
    if (!isOpen(sheet)) return;
    root.remove();
    removeSheet(sheet);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    done();
  }

  byId("sheets").append(root);
  pushSheet(sheet);
  panel.focus({ preventScroll: true });
  return sheet;
}

/** Does the work of `inert`, which Android's WebView has only from 102, and iOS from 15.5. */
export function guardBehindSheets() {
  /** @param {Event} event */
  const isBehind = ({ target }) => target instanceof Element && isBehindSheet(target);

  /** @param {Event} event */
  function takeFocusBack(event) {
    if (!isBehind(event)) return;
    swallow(event);
    const panel = topSheet()?.root.firstElementChild;
    if (panel instanceof HTMLElement) panel.focus({ preventScroll: true });
  }

  window.addEventListener("focus", takeFocusBack, true);
  window.addEventListener("click", (event) => event.isTrusted && isBehind(event) && swallow(event), true);
}

/**
 * @param {HTMLElement} panel
 * @param {KeyboardEvent} tab
 */
function keepFocusIn(panel, tab) {
  const stops = /** @type {HTMLElement[]} */ ([
    ...panel.querySelectorAll("button, input, select, textarea, [tabindex='0']"),
  ]);
  const [from, to] = tab.shiftKey ? [stops[0], stops[stops.length - 1]] : [stops[stops.length - 1], stops[0]];
  if (document.activeElement === from || document.activeElement === panel) {
    tab.preventDefault();
    to.focus();
  }
}

/**
 * Asks a question. Closing the sheet gives no answer.
 * @template Answer
 * @param {string} title
 * @param {Child} text
 * @param {{ label: string, answer: Answer, icon?: string }[]} answers The likeliest first.
 * @returns {Promise<Answer | undefined>}
 */
export async function ask(title, text, answers) {
  /** @type {Answer | undefined} */
  let given;
  const buttons = answers.map(({ label, answer, icon }, at) => {
    const give = () => {
      given = answer;
      sheet.close();
    };
    return button(label, give, { icon, look: at === 0 ? "primary" : "card" });
  });
  const sheet = openSheet(title, [h("p", "", text), buttons]);
  await sheet.closed;
  return given;
}

/**
 * @param {string} title
 * @param {Child} text
 * @param {string} yes What the button that agrees says.
 */
export async function confirm(title, text, yes) {
  const answers = [
    { label: yes, answer: true },
    { label: t("cancel"), answer: false },
  ];
  return (await ask(title, text, answers)) === true;
}
