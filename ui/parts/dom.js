// Builds elements. Strings always become text nodes, so no text is ever parsed as markup.

import { isOnSheet, readSvg, svgOf, urlOf } from "./svg-files.js";

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] A string gives the classes.
 * @param {Child[]} children
 */
export function h(tag, attributes = "", ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat(4).filter(Boolean)));
}

/**
 * Sets custom properties, which the content security policy allows only this way.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, string | number>} properties Named without their dashes.
 */
export function styled(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * An element that is built again only when `data` changes, so that a still screen stays still.
 * @template Data
 * @param {HTMLElement} element
 * @param {(data: Data) => Child} build
 * @returns {(data: Data) => void}
 */
export function keepFilled(element, build) {
  let shown = "";
  return (data) => {
    const key = JSON.stringify([data]);
    if (key !== shown) fill(element, build(data));
    shown = key;
  };
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Document} */
let icons;

/** Reads the file that holds every icon. No icon can be shown before it has. */
export async function loadIcons() {
  icons = await readSvg("icons");
}

/** @param {string} name */
export function iconPath(name) {
  const path = icons.getElementById(name);
  if (!path) throw new Error(`assets/icons.svg has no path called ${name}`);
  return path;
}

/**
 * A line icon in the colour of the text around it.
 * @param {string} name The id of a path in `assets/icons.svg`.
 */
export function icon(name) {
  const svg = /** @type {HTMLElement | SVGElement} */ (document.importNode(icons.documentElement));
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.importNode(iconPath(name))).removeAttribute("id");
  return svg;
}

/**
 * Decorative art.
 * @param {string} name Such as `tiles/apple`.
 * @param {string} [classes]
 * @returns {HTMLElement}
 */
export function art(name, classes) {
  const image = h("img", { "data-art": name, alt: "", class: classes, draggable: "false" });
  if (isOnSheet(name)) svgOf(name).then((svg) => (image.src = urlOf(svg)));
  else image.src = `/${name}.svg`;
  return image;
}

/**
 * Square art from a sheet, as elements of the page. Where there are dozens, that takes a third of the work of `art`,
 * since the webview makes a document of each image.
 * @type {typeof art}
 */
export function inlineArt(name, classes = "") {
  const frame = h("span", { "data-art": name, class: `inline-art ${classes}`, "aria-hidden": "true" });
  svgOf(name).then((svg) => frame.appendChild(document.importNode(svg, true)).removeAttribute("id"));
  return frame;
}

/** One clear pixel, which holds a square's place. */
const BLANK = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

/**
 * A square picture in a long list, which is loaded once it scrolls into view. `loading="lazy"` would load all that
 * are within several screens, and each costs as much as a frame.
 * @type {typeof art}
 */
export function artOnceSeen(name, classes) {
  const image = h("img", { src: BLANK, "data-art": name, alt: "", class: classes, draggable: "false" });
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    image.src = `/${name}.svg`;
  });
  observer.observe(image);
  return image;
}
