// A name that someone typed, inside a sentence of ours. It may be very wide, or run from right to left.

import { h } from "./dom.js";

/**
 * Unicode's isolates keep a name from reordering the words around it, even in a label or an announcement.
 * Rust has taken any such mark out of the name itself.
 * @param {string} name
 */
export const isolate = (name) => `\u2068${name}\u2069`;

/**
 * Gives each isolated name in a text an element, which the stylesheets cut to fit.
 * @param {string} text
 */
export const withNames = (text) =>
  text.split(/[\u2068\u2069]/).map((part, at) => (at % 2 ? h("bdi", "", part) : part));
