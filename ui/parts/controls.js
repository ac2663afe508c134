// Buttons, fields and gauges, all of them real controls with names.

import { play } from "../feedback/sound.js";
import { VOICES } from "../feedback/voices.js";
import { t } from "../words/index.js";
import { art, h, icon, styled } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */
/** @typedef {[label: string, value: string]} Figure */

/**
 * A button with any contents. While a promise that `action` returned is pending, presses do nothing, so an
 * action that must count every quick press returns nothing.
 * @param {string | Attributes} attributes
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function pressable(attributes, action, ...children) {
  const element = h("button", attributes, ...children);
  element.type = "button";
  let pending = false;
  element.addEventListener("click", () => {
    if (pending || element.getAttribute("aria-disabled") === "true") return;
    play(VOICES.press);
    const result = action();
    if (!(result instanceof Promise)) return;
    pending = true;
    result.finally(() => (pending = false));
  });
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {object} [options]
 * @param {string} [options.icon]
 * @param {"card" | "primary" | "tool" | "chip" | "plain" | "round"} [options.look] A round one shows only its icon.
 * @param {string} [options.key] The shortcut, shown where there is room and a keyboard.
 */
export function button(label, action, { icon: name, look = "card", key } = {}) {
  return pressable(
    { class: `button ${look}`, "aria-keyshortcuts": key, title: look === "round" && label },
    action,
    name && icon(name),
    h("span", look === "round" ? "unseen" : "label", label),
    key && h("kbd", { "aria-hidden": "true" }, key === "Escape" ? "Esc" : key),
  );
}

/** @type {(label: string, icon: string, action: () => unknown, key?: string) => HTMLElement} */
export const tool = (label, icon, action, key) => button(label, action, { icon, look: "tool", key });

/** @param {Child[]} buttons */
export const buttonGrid = (...buttons) => h("div", "button-grid", ...buttons);

/**
 * Moves the focus to a panel's main button, so that Enter presses it.
 * @param {Element} panel
 */
export function focusPrimary(panel) {
  /** @type {HTMLElement | null} */ (panel.querySelector(".primary"))?.focus({ preventScroll: true });
}

/**
 * Makes Enter in a field press the main button of the sheet that it is on.
 * @param {HTMLElement} input
 */
export function pressPrimaryOnEnter(input) {
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    /** @type {HTMLElement | null | undefined} */ (
      input.closest(".sheet")?.querySelector(".primary")
    )?.click();
  });
}

/**
 * Unlike `disabled`, this keeps the focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  if (control.getAttribute("aria-disabled") !== String(!enabled)) {
    control.setAttribute("aria-disabled", String(!enabled));
  }
}

/**
 * @param {string} label
 * @param {boolean} on
 * @param {(on: boolean) => unknown} change
 * @param {string} [detail]
 */
export function toggle(label, on, change, detail) {
  const flip = () => {
    on = !on;
    element.setAttribute("aria-checked", String(on));
    change(on);
  };
  const element = pressable(
    { class: "field", role: "switch", "aria-checked": String(on) },
    flip,
    h("span", "", label, detail && h("small", "", detail)),
    h("span", "switch", icon("check")),
  );
  return element;
}

/**
 * A row of buttons of which one is chosen.
 * @template Value
 * @param {string} label
 * @param {[Value, string | HTMLElement][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} change
 */
export function choice(label, options, chosen, change) {
  const buttons = options.map(([value, name], index) => {
    const choose = () => {
      buttons.forEach((other, at) => other.setAttribute("aria-pressed", String(at === index)));
      change(value);
    };
    return pressable({ "aria-pressed": String(value === chosen) }, choose, name);
  });
  return h("div", { class: "choice", role: "group", "aria-label": label }, buttons);
}

/**
 * A field that shows only the option that is chosen, until it is opened.
 * @template Value
 * @param {Child} label
 * @param {[Value, string][]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} change
 */
export function dropdown(label, options, chosen, change) {
  const items = options.map(([value, name]) => h("option", { selected: value === chosen }, name));
  const select = h("select", "", items);
  select.addEventListener("change", () => change(options[select.selectedIndex][0]));
  return h("label", "field", label, select);
}

/**
 * Reads a whole number as people type it: with spaces, grouped thousands or full-width digits.
 * @param {string} text
 * @returns {number} 0 if it holds none.
 */
function typedNumber(text) {
  const digits = text.normalize("NFKC").replace(/\s|[,.'’。、](?=\s*\d{3})/g, "");
  return Math.max(0, Math.trunc(Number(digits)) || 0);
}

/**
 * A whole number, typed or stepped. What is typed goes to Rust unchecked, which says what is wrong with it.
 * @param {string} label
 * @param {number} value
 * @param {[least: number, most: number]} range
 * @param {(value: number) => unknown} [change] Hears of the player's changes, and not of `set` or `limit`.
 */
export function stepper(label, value, [least, most], change) {
  const input = h("input", {
    type: "text",
    inputmode: "numeric",
    enterkeyhint: "go",
    maxlength: 7,
    value,
    "aria-label": label,
  });
  const read = () => typedNumber(input.value);
  const set = (/** @type {number} */ next) => {
    input.value = String(Math.min(most, Math.max(least, next)));
  };
  /** Changes the range, and brings the number within it. */
  const limit = (/** @type {[least: number, most: number]} */ range) => {
    [least, most] = range;
    // A number that is being typed may pass through values outside the range.
    if (document.activeElement !== input) set(read());
  };
  const step = (/** @type {number} */ by) => () => {
    set(read() + by);
    change?.(read());
  };
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => change?.(read()));
  pressPrimaryOnEnter(input);
  const root = h(
    "div",
    "field",
    h("span", "", label),
    h(
      "span",
      "stepper",
      button(t("stepper.less", { name: label }), step(-1), { icon: "minus", look: "round" }),
      input,
      button(t("stepper.more", { name: label }), step(1), { icon: "plus", look: "round" }),
    ),
  );
  return { root, read, set, limit };
}

/**
 * A decorative bar. The figure that it shows is always written beside it.
 * @param {number} fraction
 */
export const bar = (fraction) =>
  styled(h("span", "bar"), { fill: Math.min(1, Math.max(0, fraction)).toFixed(3) });

/** @param {number} count Of three. */
export function stars(count) {
  const each = [0, 1, 2].map((at) => art(at < count ? "rewards/star" : "rewards/star-empty"));
  return h("span", { class: "stars", role: "img", "aria-label": t("stars.of3", { n: count }) }, each);
}

/** @param {number} count */
export const starCount = (count) =>
  h(
    "span",
    { class: "star-count", role: "img", "aria-label": t("stars", { n: count }) },
    art("rewards/star"),
    `${count}`,
  );

/** @param {Figure} figure */
export const figure = ([label, value]) => h("div", "figure", h("span", "", label), h("b", "", value));

/**
 * A table of best results.
 * @param {string[]} headings
 * @param {Child} rows
 */
export function bestsTable(headings, rows, classes = "bests") {
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  return h("table", classes, h("thead", "", h("tr", "", head)), h("tbody", "", rows));
}
