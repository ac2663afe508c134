// Serves the page from disk to a browser, under the app's own CSP, and passes its commands on.
// `scripts/preview` and the touch tests share it. It uses only Node, so a preview installs nothing from npm.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";

import { root, tauriConfig } from "./paths.js";

/** @import { IncomingMessage, Server } from "node:http" */
/** @typedef {(command: string, args: object) => Promise<import("./bridge.js").Answer>} Call */
/** @typedef {{ status?: number, type?: string, body: string | Buffer }} Reply */

/** The script that stands in for `window.__TAURI__`. */
export const STAND_IN = path.join(root, "tests/support/tauri-stand-in.js");
const STAND_IN_URL = "/tauri-stand-in.js";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": Object.entries(tauriConfig.app.security.csp)
    .map((rule) => rule.join(" "))
    .join("; "),
  "Cross-Origin-Resource-Policy": "same-origin",
  "X-Frame-Options": "SAMEORIGIN",
};

/** Headers for a run during which no file changes. A page loads in a third of the time from the cache. */
export const CACHED = { "Cache-Control": "max-age=86400" };

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/**
 * Starts to listen on 127.0.0.1.
 * @param {Call} call answers each command that the page invokes
 * @param {number} [port] any free one by default
 * @param {object} [options]
 * @param {Record<string, string>} [options.headers] replace the usual ones of the same name
 * @param {Map<string, string>} [options.bundled] a bundled page's files by their paths, served in place of `ui`
 * @param {string} [options.unanswered] a path whose requests are left waiting
 * @returns {Promise<{ server: Server, url: string }>}
 */
export async function servePage(call, port = 0, { headers, bundled, unanswered } = {}) {
  const server = createServer(async (request, response) => {
    if (request.url === unanswered) return;
    const reply = await replyTo(request, call, bundled).catch((error) => ({
      status: 400,
      body: error.message,
    }));
    response.writeHead(reply.status ?? 200, {
      ...HEADERS,
      ...headers,
      "Content-Type": reply.type ?? "text/plain",
    });
    response.end(reply.body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://127.0.0.1:${server.address().port}/` };
}

/** @type {(request: IncomingMessage, call: Call, bundled?: Map<string, string>) => Promise<Reply>} */
async function replyTo(request, call, bundled) {
  if (!isFromOwnPage(request)) return { status: 403, body: "This server answers only its own page." };
  const name = decodeURIComponent(new URL(request.url, "http://127.0.0.1").pathname);
  if (request.method === "POST" && name === "/invoke") {
    return { type: MEDIA_TYPES[".json"], body: await answerCall(await text(request), call) };
  }
  if (!["GET", "HEAD"].includes(request.method)) return { status: 405, body: "Files can only be read." };
  return pageFile(name === "/" ? "/index.html" : name, bundled);
}

/**
 * Any site that is open in the browser can send requests here. `Origin` gives such a site away, and `Host`
 * gives away one that has pointed its own name at this machine. The port is free to differ, for a tunnel.
 * @param {IncomingMessage} request
 */
function isFromOwnPage({ method, headers: { host = "", origin } }) {
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) return false;
  return origin === undefined ? method !== "POST" : origin === `http://${host}`;
}

/**
 * Answers the stand-in's `callBridge`.
 * @type {(json: string, call: Call) => Promise<string>}
 */
export async function answerCall(json, call) {
  const { command, args } = parseCall(json);
  return JSON.stringify(await call(command, args));
}

/**
 * The bridge exits on a line that it cannot read, so such a call is refused here.
 * @type {(json: string) => { command: string, args: object }}
 */
function parseCall(json) {
  const call = JSON.parse(json, (key, value) => {
    if (/\p{Surrogate}/u.test(typeof value === "string" ? `${key} ${value}` : key)) {
      throw new Error("The text is not valid Unicode.");
    }
    return value;
  });
  if (typeof call?.command !== "string") throw new Error("A call must name a command.");
  return call;
}

/** @type {(name: string, bundled?: Map<string, string>) => Promise<Reply>} */
async function pageFile(name, bundled) {
  const folders = (bundled ? ["assets"] : ["ui", "assets"]).map((folder) => path.join(root, folder));
  // Resolving the name from a root removes every `..`, so it cannot lead out of a folder.
  const inFolders = folders.map((folder) => path.join(folder, path.normalize(name)));
  const files = name === STAND_IN_URL ? [STAND_IN] : inFolders;
  const body =
    bundled?.get(name) ?? (await Promise.any(files.map((file) => readFile(file))).catch(() => null));
  if (!body) return { status: 404, body: "The page has no such file." };
  const type = MEDIA_TYPES[path.extname(name)] ?? "application/octet-stream";
  if (name !== "/index.html") return { type, body };
  // The page's own scripts are modules, which wait for the whole document, so this one runs first.
  return { type, body: String(body).replace("</head>", `<script src="${STAND_IN_URL}"></script></head>`) };
}
