// Runs in the page: what a player sees, and what a finger does. It knows roles and text, and little markup.

/**
 * @typedef {object} Part An element, as the words in it.
 * @property {string[]} says Its pieces of text and its names for a screen reader, in order.
 */

const { system } = window;
const all = (root, selector) => [...root.querySelectorAll(selector)];
const layers = () => all(document, "main, [role=dialog]");

/** The controls that were last seen. A step names one by its place here. */
let controls = [];

function says(node, phrases = []) {
  if (node.nodeType === Node.TEXT_NODE && node.data.trim()) phrases.push(node.data.trim());
  if (!(node instanceof Element) || node.matches("[hidden], [role=grid], kbd, textarea, #toasts, .licence"))
    return phrases;
  if (node.ariaLabel) phrases.push(node.ariaLabel);
  for (const child of node.childNodes) says(child, phrases);
  return phrases;
}

const describeControl = (element) => ({
  says: says(element),
  tag: element.localName,
  kind: element.classList[0] ?? "",
  game: element.closest("[data-game]")?.dataset.game,
  enabled: !element.disabled && element.ariaDisabled !== "true",
  current: element.hasAttribute("aria-current"),
  pressed: element.ariaPressed === "true",
});

const CONTROLS = "button, input[type=text], textarea, select";

function describeLayer(layer) {
  const result = layer.querySelector("section[aria-label]:not(.best-way)");
  return {
    title: layer.querySelector("h1, h2")?.textContent ?? "",
    game: layer.dataset.game,
    says: says(layer),
    controls: all(layer, CONTROLS).map(describeControl),
    tools: all(layer, ".tools .label").map((label) => label.textContent),
    rows: all(layer, "tbody tr").map((row) => says(row)),
    cells: layer.querySelectorAll("[role=gridcell]").length,
    hasCanvas: layer.querySelector("canvas:not(button *)") !== null,
    result: result && says(result),
    showsBestWay: layer.querySelector(".best-way") !== null,
  };
}

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/** Sends the events of a tap to an element. */
function tap(element, at) {
  const init = { bubbles: true, cancelable: true, pointerType: "touch", pointerId: 1, ...at };
  element.dispatchEvent(new PointerEvent("pointerdown", { ...init, buttons: 1 }));
  element.dispatchEvent(new PointerEvent("pointerup", init));
  element.dispatchEvent(new PointerEvent("click", { ...init, detail: 1 }));
}

const DEEDS = {
  wait() {},
  back: () => system.back(),
  hide: () => system.setHidden(true),
  show: () => system.setHidden(false),
  setDate: system.setDate,

  /** Presses whatever a finger would meet in the middle of a control, and names it if that is something else. */
  press(index) {
    const control = controls[index];
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const at = middleOf(control);
    const met = document.elementFromPoint(at.clientX, at.clientY);
    if (control.contains(met)) return tap(met, at);
    if (control.closest("[data-settling]")) return;
    return `a finger meets ${met ? `<${met.localName} class="${met.className}">` : "the edge of the screen"}`;
  },

  /** Does a second deed before the first is through: at once, or after some of Rust's answers. */
  async hurry([first, ...firstArgs], answers, [second, ...secondArgs]) {
    const layer = layers().at(-1);
    DEEDS[first](...firstArgs);
    await system.awaitAnswers(answers);
    // A finger cannot be aimed at what has gone.
    if (second === "back" ? system.back : layers().at(-1) === layer) DEEDS[second](...secondArgs);
  },

  enter(index, value) {
    const control = controls[index];
    if (control.localName === "select") control.selectedIndex = Number(value) % control.length;
    else control.value = value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  },

  /** Taps as a screen reader does, which reaches a cell wherever the board has been zoomed to. */
  tapCells(cells) {
    const layer = layers().at(-1);
    layer.querySelector(".unread > *")?.click();
    for (const cell of cells) tap(layer.querySelector(`[role=gridcell][data-cell="${cell}"]`));
  },

  steer(across, down) {
    const canvas = document.querySelector("main canvas");
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: left + across * width, clientY: top + down * height };
    const init = { bubbles: true, pointerType: "touch", pointerId: 1, buttons: 1, ...at };
    canvas.dispatchEvent(new PointerEvent("pointerdown", init));
  },
};

/** What the round's line says, if nothing lies over any corner of it. */
function sentenceInView() {
  const sentence = document.querySelector("main .sentence");
  if (!sentence) return "";
  const { left, top, right, bottom } = sentence.getBoundingClientRect();
  const corners = [left + 2, right - 2].flatMap((x) => [top + 2, bottom - 2].map((y) => [x, y]));
  return corners.every((at) => document.elementFromPoint(...at) === sentence) ? sentence.textContent : "";
}

function look() {
  const [main, ...sheets] = layers();
  controls = main ? all(sheets.at(-1) ?? main, CONTROLS) : [];
  return {
    now: Date.now(),
    today: new Date().toLocaleDateString("sv"),
    main: main && describeLayer(main),
    sheets: sheets.map(describeLayer),
    /** For each control of the top layer, whether it is drawn. */
    drawn: controls.map((control) => control.checkVisibility({ visibilityProperty: true })),
    sentence: sentenceInView(),
    toasts: all(document, "#toasts > *").map((toast) => says(toast)),
    hidden: document.hidden,
    canGoBack: system.back !== null,
    clipboard: system.clipboard,
  };
}

/** Does one of `DEEDS`, lets time pass, and says what is then on screen. JSON is the quickest way out. */
window.play = async ({ deed: [name, ...args], ms = 0, jumps = 1 }) => {
  const obstacle = await DEEDS[name](...args);
  await system.settle();
  if (ms > 0) await system.pass(ms, jumps);
  return JSON.stringify({ ...look(), obstacle: typeof obstacle === "string" ? obstacle : null });
};
