// A desktop of the tests' own: an X server, and WebKit's WebDriver on it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { installed, scratch } from "./paths.js";

const running = new Set();
process.on("exit", () => running.forEach(endGroup));
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** Starts a program in a process group of its own, so that whatever it starts can be ended with it. */
export function startGroup(program, args, options) {
  const stdio = ["ignore", "ignore", process.env.DIMSUM_LOG ? "inherit" : "ignore"];
  const child = spawn(program, args, { detached: true, stdio, ...options });
  running.add(child);
  return child;
}

export function endGroup(child) {
  running.delete(child);
  signal(-child.pid, "SIGTERM");
}

/** Whether the process was there to be signalled. */
export function signal(pid, name) {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** The first truthy value of `probe`, which may throw until then. */
export async function until(probe, what = String(probe), timeoutMs = 30_000) {
  const deadline = Date.now() + timeoutMs;
  for (let cause; ; await sleep(15)) {
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}`, { cause });
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a server in a group of its own, and waits for the `address` that it prints once it listens. */
export async function startServer(program, args, env) {
  const server = startGroup(installed(program), args, { env, stdio: ["ignore", "pipe", "ignore"] });
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  await until(() => printed.includes("\n"), `${program} to start`);
  return { address: printed.split("\n")[0], stop: () => endGroup(server) };
}

/** An X server, and the `env` that puts a program on it. `variables` are added to that. */
export async function startDisplay(variables) {
  const screen = ["-displayfd", "1", "-screen", "0", "1600x1400x24", "-nolisten", "tcp", "-noreset"];
  const pixels = scratch();
  const xvfb = await startServer("Xvfb", [...screen, "-nocursor", "-fbdir", pixels]);
  const env = {
    ...process.env,
    DISPLAY: `:${xvfb.address}`,
    GDK_BACKEND: "x11",
    // Nothing of the developer's own session is used or disturbed.
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
    ...variables,
  };
  return { env, screenFile: `${pixels}/Xvfb_screen0`, stop: xvfb.stop };
}

/** `variables` are added to the environment of the driver, and so of the app. */
export async function startDesktop(variables) {
  const display = await startDisplay(variables);
  const { env, screenFile } = display;
  const port = await freePort();
  const driver = startGroup(installed("WebKitWebDriver"), [`--port=${port}`], {
    // The page is drawn as it is for a player with no GPU, which the app leaves to its driver to ask for.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", ...env, TAURI_WEBVIEW_AUTOMATION: "true" },
  });

  /** Sends one WebDriver command, and gives its value. */
  async function send(method, route, body) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(90_000) };
    const response = await fetch(`http://127.0.0.1:${port}${route}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${route}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send("GET", "/status"), "WebKitWebDriver to start");

  function stop() {
    endGroup(driver);
    display.stop();
  }
  return { env, send, screenFile, stop };
}
