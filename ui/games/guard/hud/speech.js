// What a screen reader is told of a run. One tick may end a wave, finish a mission and offer treats, and each
// announcement would replace the one before. So all that is said at once is joined.

import { announce } from "../../../parts/toast.js";

/** @type {string[]} */
const unsaid = [];

/** @param {string} text */
const fullStop = (text) => (/\p{Script=Han}/u.test(text) ? "。" : ".");

/** @param {(string | false | null | undefined)[]} sentences */
export function say(...sentences) {
  for (const text of sentences) {
    if (!text) continue;
    if (unsaid.length === 0) queueMicrotask(() => announce(unsaid.splice(0).join(" ")));
    unsaid.push(/[.!?。！？]$/.test(text) ? text : text + fullStop(text));
  }
}
