// Runs in the page, before its own scripts: a phone's clock, Back button and clipboard, under the test's control.

const realTimeout = window.setTimeout.bind(window);

const clock = window.sinon.useFakeTimers({
  now: Number(new URLSearchParams(location.search).get("now")),
  toFake: [
    ...["Date", "performance", "setTimeout", "clearTimeout", "setInterval", "clearInterval"],
    ...["requestAnimationFrame", "cancelAnimationFrame"],
  ],
});
// The page tells a double tap by the times of its events.
Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });

/** The commands that Rust has yet to answer, and the pictures and files that have yet to load. */
const pending = new Set();
function track(promise) {
  const done = promise.catch(() => {}).then(() => pending.delete(done));
  pending.add(done);
  return promise;
}

const answers = new Map();
let lastCall = 0;
let isDead = false;
window.callBridge = (json) =>
  track(
    new Promise((answer) => {
      answers.set(++lastCall, answer);
      if (!isDead) window.sendCall(JSON.stringify([lastCall, json]));
    }),
  );

window.Image = class extends window.Image {
  constructor() {
    super();
    track(new Promise((done) => ["load", "error"].forEach((type) => this.addEventListener(type, done))));
  }
};

const realFetch = window.fetch.bind(window);
window.fetch = (url) =>
  track(
    realFetch(url).then(async (response) => {
      const text = await response.text();
      return { ok: response.ok, text: async () => text, json: async () => JSON.parse(text) };
    }),
  );

/** A task of the lowest priority waits for all others, such as those that import a module already loaded. */
const nextTask = () => scheduler.postTask(() => {}, { priority: "background" });

const system = {
  clipboard: "",
  /** @type {(() => void) | null} The page's handler, without which Android would close the app. */
  back: null,

  answer(call, json) {
    answers.get(call)(json);
    answers.delete(call);
  },
  /** A killed page sends nothing, not even as it is unloaded. */
  async die() {
    await system.settle();
    isDead = true;
  },

  /** Waits until the page has done all that it can without time passing. */
  async settle() {
    for (let quiet = 0; quiet < 2; quiet++) {
      if (pending.size > 0) quiet = 0;
      await Promise.all(pending);
      await nextTask();
    }
    window.unrendered.frame();
  },

  async awaitAnswers(count) {
    for (let answer = 0; answer < count; answer++) await Promise.all(pending);
    // What needs no answer is done before any finger can land.
    for (let task = 0; task < 20; task++) await null;
  },

  /** Lets time pass in jumps. Each timer that is due fires once in a jump. */
  async pass(ms, jumps = 1) {
    for (let jump = 0; jump < jumps; jump++) {
      clock.jump(ms / jumps);
      await system.settle();
    }
  },

  setDate: (ms) => clock.setSystemTime(ms),

  setHidden(hidden) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    window.dispatchEvent(new Event(hidden ? "blur" : "focus"));
    document.dispatchEvent(new Event("visibilitychange"));
  },

  /** Waits for the first screen. Then it loads every font, because `settle` cannot see one on its way. */
  async launched() {
    for (let looks = 0; looks < 1000 && !document.querySelector("main"); looks++)
      await new Promise((done) => realTimeout(done, 50));
    await Promise.all([...document.fonts].map((font) => font.load()));
  },
};

window.__TAURI__.app = {
  async onBackButtonPress(handler) {
    const listener = () => handler();
    system.back = listener;
    return { unregister: async () => system.back === listener && (system.back = null) };
  },
};
window.__TAURI__.clipboardManager.writeText = async (text) => void (system.clipboard = text);
window.system = system;
