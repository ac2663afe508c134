// The real commands and saves with no window, by way of `src-tauri/examples/bridge.rs`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

import { built } from "./paths.js";

/** The value of a command's answer. A refusal is thrown as an Error that has its `kind`. */
export function unwrap({ value, error }) {
  if (error === undefined) return value;
  throw Object.assign(new Error(error.message ?? error), { kind: error.kind });
}

export function startBridge(dataDir) {
  const child = spawn(built("examples/bridge"), [dataDir], { stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  const gone = closed.then(() => ({ error: { kind: "internal", message: "the bridge has stopped" } }));
  const waiting = new Map();
  let lastId = 0;

  createInterface({ input: child.stdout }).on("line", (line) => {
    const { id, ...answer } = JSON.parse(line);
    waiting.get(id)(answer);
    waiting.delete(id);
  });
  // A call that comes too late is answered by `gone`.
  child.stdin.on("error", () => {});
  const write = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);

  /** Answers `{value}` or `{error}`. */
  function call(command, args = {}) {
    write({ id: ++lastId, command, args });
    return Promise.race([new Promise((resolve) => waiting.set(lastId, resolve)), gone]);
  }

  return {
    call,
    invoke: (command, args) => call(command, args).then(unwrap),
    choose: (path) => write({ choose: path }),
    /** Saves and exits, or with `kill` is given no chance to. */
    async stop({ kill = false } = {}) {
      if (kill) child.kill("SIGKILL");
      else child.stdin.end();
      await closed;
    },
  };
}
