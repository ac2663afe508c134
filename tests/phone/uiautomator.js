// Reads what `uiautomator dump` says is on an Android screen.

/** @type {(dump: string) => import("./checks.js").Label[]} */
export function labelsOf(dump) {
  return [...dump.matchAll(/<node [^>]*>/g)].flatMap(([node]) => {
    const attribute = (name) => node.match(new RegExp(` ${name}="([^"]*)"`))?.[1] ?? "";
    const [left, top, right, bottom] = attribute("bounds").match(/-?\d+/g).map(Number);
    // Which of the two holds an element's name depends on the webview's version.
    const text = (attribute("text") || attribute("content-desc")).replaceAll("&#10;", " ").trim();
    const isShown = text && right > left && bottom > top;
    return isShown ? [{ text, x: (left + right) >> 1, y: (top + bottom) >> 1 }] : [];
  });
}
