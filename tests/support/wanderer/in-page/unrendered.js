// Runs in the page, and keeps Chromium from painting it, which would cost more than all the rest of a walk.
// Layout still happens when it is asked for. What a frame would have told the page, `frame` tells it.

/** A page is not painted while such a script is on its way, and the server never sends this one. */
const blocker = Object.assign(document.createElement("script"), { src: "/never.js", async: true });
blocker.setAttribute("blocking", "render");
new MutationObserver((_, observer) => {
  if (!document.head) return;
  document.head.append(blocker);
  observer.disconnect();
}).observe(document, { childList: true, subtree: true });

/** @type {Set<{ read: () => string, tell: () => void, last?: string }>} */
const watches = new Set();
const watch = (read, tell) => watches.add({ read, tell, last: read() });

watch(
  () => `${innerWidth} ${innerHeight}`,
  () => window.dispatchEvent(new Event("resize")),
);

const { matchMedia } = window;
window.matchMedia = (query) => {
  const list = matchMedia(query);
  watch(
    () => `${list.matches}`,
    () => list.dispatchEvent(new Event("change")),
  );
  return list;
};

window.ResizeObserver = class {
  #watches = new Map();

  constructor(callback) {
    this.callback = callback;
  }
  observe(target) {
    this.unobserve(target);
    this.#watches.set(target, {
      read: () => `${target.clientWidth} ${target.clientHeight}`,
      tell: () => this.callback([{ target, contentRect: target.getBoundingClientRect() }], this),
    });
    watches.add(this.#watches.get(target));
  }
  unobserve(target) {
    watches.delete(this.#watches.get(target));
    this.#watches.delete(target);
  }
  disconnect() {
    for (const target of this.#watches.keys()) this.unobserve(target);
  }
};

window.unrendered = {
  frame() {
    for (const each of watches) {
      const last = each.last;
      each.last = each.read();
      if (each.last !== last) each.tell();
    }
  },
  /** For a screenshot. */
  paint: () => blocker.remove(),
};
