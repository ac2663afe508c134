// The real binary as a screen reader meets it: through AT-SPI, on a display and on buses of its own.

import { execFileSync } from "node:child_process";

import { endGroup, startDisplay, startGroup, startServer, until } from "./desktop.js";
import { built, installed, scratch } from "./paths.js";
import { makeHome } from "./webkit.js";

/** From `AtspiRole`. WebKit gives a role only as its number. */
const ROLES = {
  dialog: 16,
  image: 27,
  button: 43,
  status: 54,
  table: 55,
  cell: 56,
  paragraph: 73,
  heading: 83,
  document: 95,
};
const DESKTOP = ["org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"];

/** Sends one D-Bus message, and gives the answer. */
function busctl(address, ...words) {
  const args = [`--address=${address}`, "--json=short", "--", ...words.map(String)];
  return JSON.parse(execFileSync(installed("busctl"), args, { encoding: "utf8", stdio: "pipe" })).data;
}

/** One object of the accessibility tree. Nothing is cached, so each read asks the app. */
class Accessible {
  #bus;
  #reference;

  constructor(bus, reference) {
    this.#bus = bus;
    this.#reference = reference;
  }

  #call(face, ...words) {
    return busctl(this.#bus, "call", ...this.#reference, `org.a11y.atspi.${face}`, ...words)[0];
  }

  get name() {
    return busctl(this.#bus, "get-property", ...this.#reference, "org.a11y.atspi.Accessible", "Name");
  }

  get text() {
    return this.#call("Text", "GetText", "ii", 0, -1).trim();
  }

  /** The page, which is the only child of an only child all the way down from the desktop. */
  get page() {
    if (this.#call("Accessible", "GetRole") === ROLES.document) return this;
    return new Accessible(this.#bus, this.#call("Accessible", "GetChildAtIndex", "i", 0)).page;
  }

  /** All that it holds of a role, in reading order. */
  all(role) {
    const bits = new Int32Array(4);
    bits[ROLES[role] >> 5] = 1 << (ROLES[role] % 32);
    // A rule is states, attributes, roles and interfaces, each a counted list that must all match, and not inverted.
    const rule = [0, 1, 0, 1, bits.length, ...bits, 1, 0, 1, false];
    const [inReadingOrder, noLimit, deep] = [1, 0, true];
    const query = ["(aiia{ss}iaiiasib)uib", ...rule, inReadingOrder, noLimit, deep];
    return this.#call("Collection", "GetMatches", ...query).map((it) => new Accessible(this.#bus, it));
  }

  /** Waits for it to hold something of this role and name. */
  find(role, name) {
    return until(() => this.#first(role, "name", name), `the ${role} "${name}"`);
  }

  /** Waits for it to hold something of this role and text. */
  read(role, text) {
    return until(() => this.#first(role, "text", text), `a ${role} to say "${text}"`);
  }

  /** Does the default action of something that it holds. If the page replaces that first, it is found again. */
  async activate(role, name) {
    const act = () => this.#first(role, "name", name).#call("Action", "DoAction", "i", 0);
    await until(act, `the action of the ${role} "${name}"`);
  }

  #first(role, property, wanted) {
    const all = this.all(role);
    const found = all.find((it) => it[property] === wanted);
    if (!found) throw new Error(`There are only: ${all.map((it) => it[property]).join("; ")}`);
    return found;
  }
}

/** Opens the app for a new player, and gives its page. All that it starts is ended with the test `t`. */
export async function launchForScreenReader(t) {
  const display = await startDisplay({
    ...makeHome(scratch()).variables,
    // The accessibility bus puts its socket here, where it would otherwise replace the developer's own.
    XDG_RUNTIME_DIR: scratch(),
    AT_SPI_BUS_ADDRESS: undefined,
    NO_AT_BRIDGE: undefined,
  });
  t.after(display.stop);
  const session = await startServer("dbus-daemon", ["--session", "--print-address"], display.env);
  t.after(session.stop);
  // Being asked for the accessibility bus makes the session start it, in the session's process group.
  const [bus] = busctl(
    session.address,
    "call",
    "org.a11y.Bus",
    "/org/a11y/bus",
    "org.a11y.Bus",
    "GetAddress",
  );

  const app = startGroup(built("dimsum"), [], {
    env: { ...display.env, DBUS_SESSION_BUS_ADDRESS: session.address },
  });
  t.after(() => endGroup(app));
  return until(() => new Accessible(bus, DESKTOP).page, "the page to appear on the accessibility bus");
}
