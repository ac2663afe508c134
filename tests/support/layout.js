// Finds what a designer would call broken on the topmost layer of the page.

/** Runs in the page. Gives a line for each clipped, overlapping or undersized thing. */
export function layoutFaults() {
  const layer = [...document.querySelectorAll("main, .sheet")].pop();
  const faults = [];
  const nameOf = (node) => JSON.stringify(node.textContent.trim().slice(0, 24) || node.className);
  const outside = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  // What scrolls passes under a sticky button.
  const standsApart = ({ overflowY, position }) => overflowY === "auto" || position === "sticky";
  const scroller = (element) =>
    element === layer || standsApart(getComputedStyle(element)) ? element : scroller(element.parentElement);

  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || node.parentElement.closest(".unseen, option, textarea")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    // A combo's badge drops its word on purpose, by wrapping it out of sight.
    const badge = node.parentElement.closest(".combo")?.getBoundingClientRect();
    // A name that is too long is cut short on purpose, so its element is measured and not its letters.
    const name = node.parentElement.closest("bdi");
    const boxes = [...(name ?? range).getClientRects()].filter(
      ({ width, bottom }) => width > 0 && !(badge && bottom > badge.bottom + 2),
    );
    const holders = [layer, scroller(node.parentElement), node.parentElement.closest("button") ?? layer];
    if (boxes.some((box) => holders.some((holder) => outside(box, holder.getBoundingClientRect())))) {
      faults.push(`${nameOf(node)} is clipped`);
    }
    // A time or a number is one word, and so is a short Chinese label on a button or a figure.
    const isLabel = node.parentElement.closest(".tool, .chip, .primary, .figure");
    const words = isLabel ? /\d[\d:,.]*\d|\w{2,}|^\p{Script=Han}{2,4}$/gu : /\d[\d:,.]*\d|\w{2,}/g;
    for (const word of name ? [] : node.data.matchAll(words)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`"${word[0]}" is broken in two`);
    }
    lines.push(...boxes.map((box) => ({ node, box, scroller: scroller(node.parentElement) })));
  }

  // A line's box is taller than its letters, so only the middle halves are compared.
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.abs(a.top + a.height / 2 - b.top - b.height / 2) < (a.height + b.height) / 4;
  lines.forEach((a, at) => {
    const other = lines
      .slice(at + 1)
      .find((b) => a.node !== b.node && a.scroller === b.scroller && overlap(a.box, b.box));
    if (other) faults.push(`${nameOf(a.node)} overlaps ${nameOf(other.node)}`);
  });

  // Two numbers side by side read as one.
  const numbers = lines.filter(({ node }) => /^[\d:,.]+$/.test(node.data));
  for (const a of numbers) {
    const reach = { ...a.box.toJSON(), right: a.box.right + 1 + a.box.height / 4 };
    const next = numbers.find(
      (b) => b.box.left > a.box.left && a.scroller === b.scroller && overlap(reach, b.box),
    );
    if (next) faults.push(`${nameOf(a.node)} runs into ${nameOf(next.node)}`);
  }

  for (const control of layer.querySelectorAll("button, input:not([type=file]), select")) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 43.9) faults.push(`${nameOf(control)} is under 44 px`);
  }
  // At the usual text size, a round is played without scrolling.
  const usual = !document.documentElement.style.fontSize;
  if (usual && layer.matches(".play") && layer.scrollHeight > layer.clientHeight + 1)
    faults.push("the round scrolls");
  return faults;
}
