// Bundles the page as the packages ship it: one script and one stylesheet.
// The packages write its files to a folder, and the preview and the tests serve them from memory.

import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

import { build } from "esbuild";

import { root, tauriConfig } from "../tests/support/paths.js";

const UI = path.join(root, "ui");
/** It must run in a webview that cannot parse the rest, so it stays a file of its own. */
const OLD_WEBVIEW = "old-webview.js";
const STYLESHEET = / *<link rel="stylesheet" href="(.+?)" \/>\r?\n/g;

const OPTIONS = {
  absWorkingDir: UI,
  target: ["chrome88", `ios${tauriConfig.bundle.iOS.minimumSystemVersion}`],
  format: "esm",
  charset: "utf8",
  // Names are kept, so that an error's stack can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: "silent",
  write: false,
};

/** A stylesheet holds a picture of up to this many bytes, which then needs no request. */
const SMALL_PICTURE = 4096;

/** @type {import("esbuild").Plugin} */
const pictures = {
  name: "pictures",
  setup: (build) =>
    build.onResolve({ filter: /\.svg$/ }, ({ path: url }) => {
      const file = path.join(root, "assets", url);
      return statSync(file).size <= SMALL_PICTURE ? { path: file } : { external: true };
    }),
};

/** @type {(contents: string, loader: "js" | "css") => Promise<string>} */
async function bundle(contents, loader) {
  const stdin = { contents, loader, resolveDir: UI };
  const { outputFiles, warnings } = await build({
    ...OPTIONS,
    stdin,
    bundle: true,
    plugins: [pictures],
    loader: { ".svg": "dataurl" },
  });
  if (warnings.length > 0) throw new Error(`${warnings[0].location?.file}: ${warnings[0].text}`);
  return outputFiles[0].text;
}

/** @returns {Promise<{ file: string, names: string[] }[]>} Each module of the page, and what it exports. */
async function modules() {
  const entryPoints = readdirSync(UI, { recursive: true })
    .filter((file) => file.endsWith(".js") && ![OLD_WEBVIEW, "main.js"].includes(file))
    .sort();
  const { metafile } = await build({ ...OPTIONS, entryPoints, outdir: "unwritten", metafile: true });
  return Object.values(metafile.outputs).map(({ entryPoint, exports }) => ({
    file: entryPoint,
    names: exports,
  }));
}

/**
 * The script exports all that its modules did, so that the tests can reach into the very file that is shipped.
 * @returns {Promise<{ files: Map<string, string>, forwarders: Map<string, string> }>} Each text by its URL's path.
 *   A forwarder stands in for one module, and gives that module's exports out of the bundle.
 */
export async function bundlePage() {
  const entry = ['import "./main.js";'];
  const forwarders = new Map();
  for (const [nth, { file, names }] of (await modules()).entries()) {
    entry.push(`export { ${names.map((name, at) => `${name} as $${nth}_${at}`)} } from "./${file}";`);
    const forwarded = names.map((name, at) => `$${nth}_${at} as ${name}`);
    forwarders.set(`/${file}`, `export { ${forwarded} } from "/main.js";`);
  }

  const read = (/** @type {string} */ file) => readFileSync(path.join(UI, file), "utf8");
  const imports = [];
  const html = read("index.html").replace(STYLESHEET, (link, file) =>
    imports.push(`@import "./${file}";`) === 1 ? link.replace(file, "style.css") : "",
  );
  const files = new Map([
    ["/index.html", html],
    ["/main.js", await bundle(entry.join("\n"), "js")],
    ["/style.css", await bundle(imports.join("\n"), "css")],
    [`/${OLD_WEBVIEW}`, read(OLD_WEBVIEW)],
  ]);
  return { files, forwarders };
}

/** @param {string} folder */
export async function writePage(folder) {
  const { files } = await bundlePage();
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(path.join(folder, name), text);
}
