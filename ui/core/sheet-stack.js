// The sheets that are open, with the top one last. The router sends Back and keys by this.

/** @typedef {{ root: HTMLElement, close(): void, closed: Promise<void> }} Sheet */

/** @type {Sheet[]} */
const stack = [];
/** @type {((stack: readonly Sheet[]) => void)[]} */
const listeners = [];

let opened = 0;

/** How many sheets have ever been opened. */
export const sheetsOpened = () => opened;

/** @returns {Sheet | undefined} */
export const topSheet = () => stack[stack.length - 1];

/** @param {Node} node */
export const isBehindSheet = (node) => topSheet()?.root.contains(node) === false;

/** @param {Sheet} sheet */
export const isOpen = (sheet) => stack.includes(sheet);

/** @param {(stack: readonly Sheet[]) => void} listener */
export const onSheetsChanged = (listener) => listeners.push(listener);

/** @param {Sheet} sheet */
export function pushSheet(sheet) {
  opened++;
  stack.push(sheet);
  listeners.forEach((listener) => listener(stack));
}

/** @param {Sheet} sheet */
export function removeSheet(sheet) {
  stack.splice(stack.indexOf(sheet), 1);
  listeners.forEach((listener) => listener(stack));
}

export function closeAllSheets() {
  for (const sheet of [...stack].reverse()) sheet.close();
}
