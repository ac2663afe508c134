// Uses every command, setup, option, event and error of the first release's API that a caller can reach. That
// leaves out `internal`, and `saveDamaged` and `saveNewer`, which arrive as notices.

import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";

import { startBridge } from "../../support/bridge.js";
import { stubJpeg as jpeg, upload } from "../../support/jpeg.js";
import { root, scratch } from "../../support/paths.js";
import { chase } from "../../support/play.js";

const V1 = path.join(root, "tests/saves/v1");
const PUZZLES = ["link", "slide", "flip"];

/** A code's par may still be being worked out. */
const LATE_PAR = ["par:number?", "parOptimal", "targets:object?"];
const RANDOM_DEAL = ["cells", "code", "left", "events", ...LATE_PAR];
/** Runs are random, and Feast's waves are tuning. */
const RANDOM_RUN = ["walkers", "warnings:object", "health", "reach", "wave", "friend", "charge"];

const picked = (bytes) => ({
  head: bytes.toString("base64"),
  tail: bytes.toString("base64"),
  bytes: bytes.length,
});

/** Plays a scene on a new device, and gives each step to pin as `{call, answer, loose}`. */
export async function runScene(name) {
  const steps = [];
  let bridge = startBridge(scratch());
  const shorten = (_, value) => (value?.length > 60 ? `(${value.length} long)` : value);
  const app = {
    /** Fields whose types alone are pinned, from here on. */
    loose: [],
    /** Makes a call without pinning its answer. */
    invoke: (command, args) => bridge.invoke(command, args),
    choose: (file) => bridge.choose(file),
    note: (call, answer, loose = []) => steps.push({ call, answer, loose: [...loose, ...app.loose] }),
    /** Makes a call, and pins its answer or refusal. */
    async pin(command, args = {}, loose = []) {
      const { value, error } = await bridge.call(command, args);
      const call = `${command} ${JSON.stringify(args, shorten).replace(/photo-\d{9,}/, "photo-ID")}`;
      app.note(call, error ? { error } : value, loose);
      return value;
    },
    async moveTo(folder) {
      await bridge.stop();
      bridge = startBridge(folder);
    },
  };
  try {
    await SCENES[name](app);
  } finally {
    await bridge.stop({ kill: true });
  }
  return steps;
}

/** Pins calls to one game. */
function playerOf(app, game) {
  return {
    act: (command, args, loose) => app.pin(command, { game, ...args }, loose),
    start: (setup, loose) => app.pin("start", { game, setup }, loose),
    async tap(...cells) {
      for (const cell of cells) await app.pin("tap", { game, cell });
    },
  };
}

async function winByHints(app, game, setup) {
  let view = await app.invoke("start", { game, setup });
  while (view.status !== "won") {
    const { hint } = await app.invoke("hint", { game });
    for (const cell of hint.cells) view = await app.invoke("tap", { game, cell });
  }
}

async function flip(app) {
  const { act, start, tap } = playerOf(app, "flip");
  await act("open");
  await act("tick", { ms: 900.5 });
  await tap(0);
  await act("open");
  app.loose = ["coach"];
  await tap(0, 1);
  for (const command of ["undo", "redo", "redo", "restart", "undo"]) await act(command);
  await start({ level: 2 });
  await start({ level: 3, keep: true });
  await start({ level: 2, fresh: true });
  await start({ level: 3, pack: "classic", keep: true });
  await act("hint");
  await tap(4);
  await start({ level: 1, pack: "puzzles" });
  await start({ daily: "2026-12-30" });
  await start({ slot: "classic" });
  await start({ slot: "daily" });
  for (const difficulty of ["easy", "medium", "hard"]) {
    await start({ custom: { cols: 5, rows: 4, difficulty } }, RANDOM_DEAL);
  }
  await start({ custom: {} }, RANDOM_DEAL);
  app.loose = LATE_PAR;
  await app.pin("start", { setup: { code: "Try ＦＬＩＰ:3×3: 101 000 101 today" } });
  await act("open");
  await start({ code: "flip:3x3:101000101" });
  await tap(4);
  await start({ slot: "custom" });
  await app.pin("rehearse", { code: "flip:3x3:000000000", taps: [0, 4] });
}

async function slide(app) {
  const { act, start, tap } = playerOf(app, "slide");
  await act("open");
  await start({ level: 5 });
  await start({ daily: "2027-02-01" }, LATE_PAR);
  await start({ custom: { cols: 3, rows: 2 } }, RANDOM_DEAL);
  const { picture } = await start({ custom: {}, picture: "koi-pond" }, RANDOM_DEAL);
  app.note("the picture that was asked for", picture);
  app.loose = LATE_PAR;
  await start({ code: "3x3:1,2,3,4,5,6,0,7,8" });
  await start({ code: "slide:3x3:1,2,3,4,5,6,0,7,8" });
  await tap(1, 0);
  for (const command of ["undo", "redo", "restart", "hint"]) await act(command);
  await act("tick", { ms: 1500 });
  await tap(7, 8);
  await app.pin("rehearse", { code: "slide:2x2:1,2,0,3", taps: [0] });
}

async function link(app) {
  const { act, start, tap } = playerOf(app, "link");
  await act("open");
  await start({ level: 11 });
  await act("tick", { ms: 1000 });
  await act("tick", { ms: 3_600_000 }, ["elapsedMs"]);
  await act("untimed", {}, ["elapsedMs"]);
  await start({ daily: "2027-02-01" });
  await start({ custom: {} }, RANDOM_DEAL);
  await start(
    { custom: { cols: 4, rows: 3, kinds: 3, drift: "left", difficulty: "hard", walkers: 2 } },
    RANDOM_DEAL,
  );
  await start({ code: "link:4x2:down:ab.#ab.#" });
  await tap(2, 0, 0, 0, 1, 5);
  for (const command of ["undo", "redo", "hint"]) await act(command);
  await tap(0, 4);
  await start({ code: "link:3x2:none:abacbc" });
  await tap(0, 2);
  await act("restart");
  await act("shuffle", {}, ["cells", "tiles"]);
  // Linking the two c's leaves a crossed square, in which no move is left.
  await start({ code: "link:2x3:none:ccabba" });
  await tap(0);
  await act("tap", { cell: 1 }, ["cells", "tiles"]);
  // Linking the middle pair leaves two tiles that the stones keep apart.
  await start({ code: "link:5x5:none:###bb#a.####aa####a######" });
  await app.invoke("hint", { game: "link" });
  await tap(12, 13);
  await act("hint");
  await act("rewind");
  const drifts =
    "none down left split-rows split-cols gather-rows gather-cols shear-rows shear-cols outward inward";
  for (const drift of drifts.split(" ")) {
    await app.pin("rehearse", { code: `link:4x4:${drift}:abcdeffgbcaddgde`, taps: [5, 6] });
  }
  await app.pin("configure", { changes: { relaxed: true } });
  await start({ level: 12 });
}

async function guard(app) {
  const { act, start } = playerOf(app, "guard");
  app.loose = RANDOM_RUN;
  await act("open");
  await act("tick", { ms: 25 });
  await act("tick", { ms: 1000, target: [500, 1200] });
  await act("restart");
  await start({ level: 1 });
  await start({ level: 1, pack: "feast" });
  await start({ level: 6, pack: "feast" });
  await start({ daily: "2027-02-01" });
  await start({ custom: { walkers: 3 } });
  await start({ custom: {} });
  await start({ slot: "feast" });
}

const GUARD_EVENTS =
  `hit chain bite friendHit split bossBeaten multiplier star waveStarted waveCleared bossArrived
  woreOff dropped pickedUp won lost`.split(/\s+/);
const GUARD_PARTS = ["boss", "checkpoint", "warnings", "pickups", "effects"];

/** Plays until each event and each passing part of a view has turned up, and pins their types. */
async function guardEvents(app) {
  const seen = {};
  const lacks = (names) => names.some((name) => !(name in seen));
  const wanted = [...GUARD_EVENTS, ...GUARD_PARTS];
  for (let run = 0; run < 20 && lacks(wanted); run++) {
    const setup = lacks(["won"]) ? { daily: `${2027 + run * 28}-02-01` } : { pack: "feast", level: 6 };
    let view = await app.invoke("start", { game: "guard", setup: { ...setup, fresh: true } });
    while (view.status === "playing" && lacks(wanted)) {
      const standsStill = !lacks(wanted.filter((name) => name !== "lost" && name !== "bite"));
      view = await app.invoke("tick", { game: "guard", ms: 100, target: standsStill ? null : chase(view) });
      for (const event of view.events) seen[event.type] = event;
      for (const part of GUARD_PARTS)
        if (view[part] !== null && view[part].length !== 0) seen[part] = view[part];
    }
  }
  for (const name of wanted) app.note(`Guard's ${name}`, seen[name], [""]);
}

/** The boards of all levels and of five weeks of dailies, and the pickers' outlines, as digests. */
async function boards(app) {
  const digest = (list) => createHash("sha256").update(JSON.stringify(list)).digest("hex").slice(0, 16);
  async function pinDeals(game, name, setups) {
    const codes = [];
    for (const setup of setups) codes.push((await app.invoke("start", { game, setup })).code);
    app.note(`the boards of ${game} ${name}`, digest(codes));
  }
  for (const [game, pack] of [...PUZZLES.map((game) => [game, "classic"]), ["flip", "puzzles"]]) {
    const levels = await app.invoke("levels", { game, pack });
    const outlines = levels.map(({ level, cols, rows, chapter, intro }) => [
      level,
      cols,
      rows,
      chapter,
      intro,
    ]);
    app.note(`the levels of ${game} ${pack}`, {
      length: levels.length,
      first: levels[0],
      all: digest(outlines),
    });
    for (let from = 0; from < levels.length; from += 20) {
      const setups = levels.slice(from, from + 20).map(({ level }) => ({ pack, level }));
      await pinDeals(game, `${pack} from ${from + 1}`, setups);
    }
  }
  for (const monday of ["1970-01-05", "2026-12-21", "2027-02-01", "2031-06-02", "9999-12-20"]) {
    const week = [0, 1, 2, 3, 4, 5, 6].map((day) => new Date(Date.parse(monday) + day * 86_400_000));
    const setups = week.map((date) => ({ daily: date.toISOString().slice(0, 10) }));
    for (const game of PUZZLES) {
      // From 2027, Flip's dailies of Wednesday to Sunday may be dealt again.
      await pinDeals(
        game,
        `dailies from ${monday}`,
        game === "flip" && monday > "2027" ? setups.slice(0, 2) : setups,
      );
    }
  }
  await app.pin("levels", { game: "guard" });
  app.note("the first wave of Feast", (await app.invoke("levels", { game: "guard", pack: "feast" }))[0]);
}

async function progress(app) {
  await app.pin("home");
  await app.pin("records");
  await app.pin("configure", { changes: { language: "zh", theme: "dark", sound: false, haptics: false } });
  await app.pin("configure", { changes: { language: "en", theme: "light", numbers: false } });
  await app.pin("configure", { changes: { reducedMotion: true, relaxed: true, dragAnywhere: true } });
  await app.pin("configure", { changes: { language: "system", theme: "system" } });
  for (const game of PUZZLES) await winByHints(app, game, { level: 1 });
  for (const daily of ["2026-12-21", "2026-12-22", "2026-12-24"]) await winByHints(app, "flip", { daily });
  await app.invoke("start", { game: "flip", setup: { level: 3 } });
  await app.invoke("tap", { game: "flip", cell: 0 });
  await app.pin("flush");
  await app.pin("home", { today: "2026-12-24" });
  app.note("the streak a week later", (await app.invoke("home", { today: "2026-12-31" })).streak);
  app.note("the dailies won", (await app.invoke("records")).dailies);
  for (const game of PUZZLES) app.note(`${game}'s first level`, (await app.invoke("levels", { game }))[0]);
}

async function photos(app) {
  await app.pin("inspect_photo", picked(jpeg(40, 24)));
  const start = picked(jpeg().subarray(0, 20));
  await app.pin("inspect_photo", { ...start, bytes: 2 << 20 });
  await app.pin("inspect_photo", { ...start, bytes: 2 << 20, size: [300, 200] });
  const files = [Buffer.alloc(0), Buffer.from("Some words of text"), Buffer.from("8BPS\0\x01 with layers")];
  for (const bytes of [...files, jpeg().subarray(0, -2), jpeg(20_000)])
    await app.pin("inspect_photo", picked(bytes));
  await app.pin("inspect_photo", { ...picked(jpeg()), bytes: 65 << 20 });
  for (const bytes of [
    ...files.slice(0, 2),
    jpeg().subarray(0, -2),
    jpeg(1537),
    jpeg(16, 8),
    Buffer.alloc(5 << 20),
  ]) {
    await app.pin("add_photo", upload(bytes));
  }
  const id = await app.pin("add_photo", upload(jpeg(16)), [""]);
  app.note("an id is photo- and digits", /^photo-\d+$/.test(id));
  await app.pin("photo", { id });
  await app.pin("photo", { id, thumb: true });
  const view = await app.invoke("start", { game: "slide", setup: { custom: {}, picture: id } });
  app.note("a round takes the photo", view.picture === id);
  const ids = [id];
  while (ids.length < 40) ids.unshift(await app.invoke("add_photo", upload(jpeg())));
  app.note("photos are listed newest first", String(await app.pin("photos", {}, [""])) === String(ids));
  await app.pin("add_photo", upload(jpeg()));
  await app.pin("inspect_photo", picked(jpeg()));
  for (const command of ["delete_photo", "photo", "delete_photo"]) await app.pin(command, { id });
  await app.pin("photo", { id: "../settings" });
}

async function backups(app) {
  const file = path.join(scratch(), "backup.json");
  const withFile = (command, chosen = file) => (app.choose(chosen), app.pin(command));
  const noteMoves = async () => app.note("Flip's moves", (await app.invoke("open", { game: "flip" })).moves);
  await app.pin("back_up");
  await app.pin("restore");
  await app.pin("finish_restore", { replace: true });
  await app.invoke("start", { game: "flip", setup: { level: 4 } });
  await app.invoke("tap", { game: "flip", cell: 0 });
  await withFile("back_up");
  for (const replace of [false, true]) {
    await app.moveTo(scratch());
    await app.invoke("start", { game: "flip", setup: { level: 4 } });
    for (const cell of [5, 6]) await app.invoke("tap", { game: "flip", cell });
    await withFile("restore");
    await app.pin("finish_restore", { replace });
    await noteMoves();
  }
  await app.moveTo(scratch());
  await withFile("restore", path.join(V1, "backup.json"));
  await app.pin("photos");
  app.note("the restored dailies", (await app.invoke("records")).dailies);

  const text = readFileSync(path.join(V1, "backup.json"), "utf8");
  const newer = text.replace('"version":1', '"version":99');
  for (const wrong of ["", '{"a":1}', text.slice(0, 999), text.replace('"stars":2', '"stars":3'), newer]) {
    writeFileSync(file, wrong);
    await withFile("restore");
  }
  writeFileSync(file, text);
  truncateSync(file, 257 << 20);
  await withFile("restore");
  for (const command of ["restore", "back_up"])
    await withFile(command, path.join(scratch(), "gone/backup.json"));
}

async function saves(app) {
  let folder = scratch();
  for (const name of [...PUZZLES, "guard", "settings"]) {
    copyFileSync(path.join(V1, `${name}.json`), path.join(folder, `${name}.json`));
  }
  await app.moveTo(folder);
  await app.pin("home", { today: "2027-02-02" });
  for (const game of PUZZLES) await app.pin("open", { game });

  folder = scratch();
  copyFileSync(path.join(V1, "link.json"), path.join(folder, "link.bak"));
  for (const name of ["link.json", "slide.json"]) writeFileSync(path.join(folder, name), "{");
  writeFileSync(path.join(folder, "flip.json"), '{"version":99}');
  await app.moveTo(folder);
  const { notices } = await app.invoke("home");
  app.note("the notices", notices, ["id"]);
  app.note("the notices that dismiss leaves", await app.invoke("dismiss", { id: notices[0].id }), ["id"]);

  // No folder can be made inside a file.
  await app.moveTo(path.join(folder, "flip.json/data"));
  await app.invoke("open", { game: "flip" });
  await app.pin("flush");
  app.note("saveFailed", (await app.invoke("open", { game: "flip" })).saveFailed);
  const failed = (await app.invoke("home")).notices.filter(({ file }) => file === "flip");
  app.note("Flip's notices", failed, ["id"]);
}

async function refusals(app) {
  await app.pin("tap", { game: "link", cell: 0 });
  await app.pin("start", { game: "link", setup: { slot: "daily" } });
  for (const game of ["flip", "slide", "guard"]) {
    await app.invoke("open", { game });
    for (const command of ["shuffle", "rewind", "untimed"]) await app.pin(command, { game });
  }
  for (const command of ["undo", "redo", "hint", "tap"]) await app.pin(command, { game: "guard", cell: 0 });
  for (const cell of [1, -1, 0.5, null]) await app.pin("tap", { game: "flip", cell });
  for (const ms of [-1, 3_600_001, "1"]) await app.pin("tick", { game: "flip", ms });
  await app.pin("tick", { game: "guard", ms: 1, target: [1] });
  await app.pin("open", { game: "chess" });
  await app.pin("home", { today: "2027-02-30" });
  await app.pin("home", { today: "2".repeat(2000) });
  await app.pin("levels", { game: "link", pack: "feast" });
  for (const changes of [{ theme: "pink" }, { colour: true }]) await app.pin("configure", { changes });
  await app.pin("rehearse", { code: "flip:1x1:0", taps: Array(1001).fill(0) });
  await app.pin("start", { setup: { level: 1 } });
  const setups = {
    flip: [
      {},
      { level: 1, daily: "2027-02-01" },
      { size: 1 },
      { level: 0 },
      { level: 61 },
      { daily: "1969-12-31" },
    ],
    slide: [{ custom: { cols: 9 } }, { custom: {}, picture: "No!" }, { code: "flip:1x1:0" }],
    link: [
      { custom: { cols: 3, rows: 3 } },
      { custom: { kinds: 31 } },
      { custom: { cols: 32 } },
      { custom: { drift: "up" } },
    ],
    guard: [{ custom: { walkers: 0 } }, { custom: { walkers: 1001 } }, { level: 2 }],
  };
  for (const [game, list] of Object.entries(setups)) {
    for (const setup of list) await app.pin("start", { game, setup });
  }
  const codes = `hello flip:2x2:0 flip:2x2:00000 flip:2x2:0200 flip:61x1:0 flip:2x1:01 slide:2x2:2,1,3,0
    slide:2x2:1,1,3,0 link:2x1:up:aa link:2x1:none:ab`.split(/\s+/);
  for (const code of [...codes, "0".repeat(20_000)]) await app.pin("start", { setup: { code } });
}

export const SCENES = {
  flip,
  slide,
  link,
  guard,
  guardEvents,
  boards,
  progress,
  photos,
  backups,
  saves,
  refusals,
};
