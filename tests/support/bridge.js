// The real commands and saves with no window, by way of `src-tauri/examples/bridge.rs`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { built } from "./paths.js";

/** @typedef {{ value?: unknown, error?: { kind: string, message: string } | string }} Answer */

const STOPPED = { error: { kind: "internal", message: "the bridge has stopped" } };

/** The value of a command's answer. A refusal is thrown as an Error that has its `kind`. */
export function unwrap({ value, error }) {
  if (error === undefined) return value;
  throw Object.assign(new Error(error.message ?? error), { kind: error.kind });
}

/** Gives a function that lays each of Guard's frames over the last whole view that it was given, as the page does. */
function guardFollower() {
  let view;
  return (answer) => {
    if (answer?.type === "guard") view = answer;
    if (!view || !answer?.walkers || answer.type) return undefined;
    const done = answer.events.flatMap(({ mission }) => mission ?? []);
    return (view = { ...view, missionsDone: [...view.missionsDone, ...done], ...answer });
  };
}

let launches = 0;

/**
 * @param {string} dataDir the folder of the saves
 * @param {number | null} [seed] fixes custom deals, shuffles and Guard's runs, and null leaves them to chance.
 *   Without one, each launch in a test file has its own, and the same one at every run.
 */
export function startBridge(dataDir, seed = launches++) {
  const env = { ...process.env, DIMSUM_SEED: seed ?? undefined };
  // In a process group of its own, it is not killed by Ctrl+C before it can save. It exits when its input ends.
  const options = { stdio: ["pipe", "pipe", "inherit"], detached: true, env };
  const child = spawn(built("examples/bridge"), [dataDir], options);
  /** @type {Map<number, (answer: Answer) => void>} */
  const waiting = new Map();
  let lastId = 0;
  let running = true;
  const wholeView = guardFollower();

  const exited = once(child, "close").then(([status]) => {
    running = false;
    for (const answer of waiting.values()) answer(STOPPED);
    return status === 0;
  });
  createInterface({ input: child.stdout }).on("line", (line) => {
    // A bridge that exits in the middle of an answer leaves half a line.
    if (child.stdout.readableEnded) return;
    const { id, ...answer } = JSON.parse(line);
    waiting.get(id)(answer);
    waiting.delete(id);
  });
  // A write fails only when the bridge is stopping, and then its call is answered with `STOPPED`.
  child.stdin.on("error", () => {});
  const write = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);

  /** @type {(command: string, args?: object) => Promise<Answer>} */
  async function call(command, args = {}) {
    if (!running) return STOPPED;
    write({ id: ++lastId, command, args });
    const answer = await new Promise((resolve) => waiting.set(lastId, resolve));
    // The page is sent the answer as JSON, which so leaves this out.
    return Object.defineProperty(answer, "whole", {
      value: command !== "rehearse" && wholeView(answer.value),
    });
  }

  return {
    child,
    call,
    /** Where Guard answers with a frame, this gives the whole view. */
    invoke: (command, args) => call(command, args).then((answer) => answer.whole || unwrap(answer)),
    /** Makes `path` the choice in the next file dialog. */
    choose: (path) => write({ choose: path }),
    /** Resolves when the bridge has exited: to true if it saved first. */
    exited,
    /** Saves and exits, or with `kill` is given no chance to. */
    async stop({ kill = false } = {}) {
      if (kill) child.kill("SIGKILL");
      else child.stdin.end();
      await exited;
    },
  };
}
