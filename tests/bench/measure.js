// What the benchmarks of the real app share.

import { execFileSync } from "node:child_process";

export const percentile = (values, percent) =>
  [...values].sort((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

export const median = (values) => percentile(values, 50);

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

/** The app and its webview's processes, among those that this script has started. */
export function appProcesses() {
  const lines = execFileSync("ps", ["-eo", "pid=,ppid=,rss=,comm="], { encoding: "utf8" }).trim().split("\n");
  const all = lines.map((line) => line.trim().split(/\s+/));
  const family = (parent) =>
    all.filter(([, ppid]) => ppid === parent).flatMap((it) => [it, ...family(it[0])]);
  return family(String(process.pid))
    .map(([pid, , kilobytes, name]) => ({ pid, name, megabytes: kilobytes / 1024 }))
    .filter(({ name }) => /^(dimsum|WebKit(WebProc|Network|GPU))/.test(name));
}
