// Finds what is wrong with the screen of a round at the window's present size. All of it runs in the page.

/**
 * Checks each size of text, with and without a toast, and gives a line for each fault.
 * It needs `layoutFaults` as a global.
 * @param {{ texts: number[], tip: string }} options `texts` are percentages, the usual size first.
 */
export async function roundFaults({ texts, tip }) {
  const { toast } = await import("/parts/toast.js");
  const root = document.querySelector("main");
  const board = root.querySelector(".board, .arena");
  const finished = Boolean(root.querySelector(".result"));

  const boxOf = (element) => element.getBoundingClientRect();
  const shown = (selector) => [...root.querySelectorAll(selector)].filter((each) => boxOf(each).width > 1);
  const nameOf = (element) => JSON.stringify(element.textContent.trim().slice(0, 24) || element.className);
  const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const removeToasts = () => document.querySelectorAll(".toast").forEach((each) => each.remove());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const tiles = () => boxOf(root.querySelector("[role=grid], .cloth"));

  /** The height of the tiles, were they fitted to the room that the board has now. */
  function boardSize() {
    const [room, { width, height }] = [boxOf(board), tiles()];
    return Math.min((room.width * height) / width || 0, room.height);
  }

  /** The side of a square as large as the tiles, which stays the same if the board turns. */
  const boardSide = () => boardSize() * Math.sqrt(tiles().width / tiles().height);

  function* covering() {
    const needed = shown("button, h1, h2, .figure, .time, .note, .sentence, .result > .stars");
    for (const each of needed) {
      const holders = [root, each.closest("main > *")].filter(
        (holder) => getComputedStyle(holder).overflowY !== "visible",
      );
      if (!holders.every((holder) => within(boxOf(each), boxOf(holder)))) yield `${nameOf(each)} is cut off`;
    }
    const toasts = [...document.querySelectorAll(".toast")];
    const all = [board, ...toasts, ...needed];
    for (const [at, a] of all.entries()) {
      const b = all.slice(at + 1).find((other) => overlap(boxOf(a), boxOf(other)));
      if (b) yield `${nameOf(a)} and ${nameOf(b)} overlap`;
    }
    for (const each of shown(".spectator, .round-art, .combo"))
      if (overlap(boxOf(each), boxOf(board))) yield `${nameOf(each)} covers the board`;
    for (const each of toasts) if (!within(boxOf(each), boxOf(root))) yield "the toast is cut off";
    if (root.scrollHeight > root.clientHeight + 1) yield "the round scrolls";
  }

  function* room(usualSide) {
    const [size, { width, height }] = [boardSize(), tiles()];
    const share = Math.max(size / innerHeight, (size * width) / height / innerWidth);
    if (!(share >= (finished ? 0.14 : 0.36))) yield "the board is too small";
    const isPhone = Math.max(innerWidth, innerHeight) >= 568;
    // In a smaller window, a board opens zoomed in so that its tiles can be tapped.
    if (isPhone && !within(tiles(), boxOf(board))) yield "the tiles are cut off";
    const lacks = (selector) => root.querySelectorAll(selector).length > shown(selector).length;
    if (isPhone && lacks(".tool .icon, .extra")) yield "something that a phone has room for is left out";
    if (finished) return;
    const kept = boardSide() / usualSide;
    // On its side, a window gives text a column of its own, which must widen with it.
    if (kept < (innerWidth > innerHeight ? 0.75 : 0.85))
      yield `large text leaves the board ${Math.round(100 * kept)}% of its size`;
  }

  function* withToast() {
    const before = boxOf(board);
    toast(tip, "tip");
    yield* [...window.layoutFaults(), ...covering()].map((fault) => `with a toast, ${fault}`);
    const still = within(before, boxOf(board)) && within(boxOf(board), before);
    if (!still && !finished && root.matches(".play")) yield "a tip moves the board";
    removeToasts();
  }

  const faults = [];
  let usualSide;
  removeToasts();
  for (const text of texts) {
    document.documentElement.style.fontSize = text === 100 ? "" : `${text}%`;
    await afterFrame();
    usualSide ??= boardSide();
    const plain = [...window.layoutFaults(), ...covering(), ...room(usualSide)];
    const found = plain.length > 0 ? plain : [...withToast()];
    faults.push(...found.map((fault) => `${text}%: ${fault}`));
  }
  document.documentElement.style.fontSize = "";
  return faults;
}

/** The widths and heights, in pixels, at which a media query that styles this screen changes its answer. */
export function breakpoints() {
  const inUse = ({ selectorText }) => document.querySelector(selectorText.replace(/::\w+/g, ""));
  const queries = [...document.styleSheets]
    .flatMap(({ cssRules }) => [...cssRules])
    .filter((rule) => rule.media && [...rule.cssRules].some(inUse))
    .map((rule) => rule.media.mediaText);
  const edges = (side) =>
    [...queries.join().matchAll(new RegExp(`(min|max)-${side}: ([\\d.]+)px`, "g"))].map(([, end, px]) =>
      end === "min" ? Number(px) : Math.floor(px) + 1,
    );
  return { widths: [...new Set(edges("width"))], heights: [...new Set(edges("height"))] };
}
