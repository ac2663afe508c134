// The only file that talks to Rust. Its types are generated from Rust, in types.d.ts.

/** @import * as Wire from "./types" */
/** @import { Game, View } from "./types" */

/** @typedef {"undo" | "redo" | "restart" | "put_away" | "shuffle" | "rewind" | "untimed" | "firecracker"} Command */

/**
 * @typedef {object} Tauri
 * @property {{ invoke(command: string, args?: object): Promise<any> }} core
 * @property {{ writeText(text: string): Promise<void> }} clipboardManager
 * @property {{ onBackButtonPress(handler: () => void): Promise<{ unregister(): Promise<void> }> }} [app]
 * @property {Record<"impactFeedback" | "notificationFeedback", (kind: string) => Promise<unknown>>} [haptics] Only on iOS.
 */

export const tauri = /** @type {typeof window & { __TAURI__: Tauri }} */ (window).__TAURI__;

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Tauri does not keep calls in order, so each waits for the one before.
 * @param {string} command
 * @param {object} [args]
 */
function queued(command, args) {
  const answer = unqueued(command, args);
  last = answer.catch(() => {});
  return answer;
}

/**
 * For a slow call. It waits for the calls before it, but later calls do not wait for it.
 * @param {string} command
 * @param {object} [args]
 */
function unqueued(command, args) {
  return last.then(() => tauri.core.invoke(command, args));
}

export const api = {
  /** @type {(today?: string) => Promise<Wire.Home>} */
  home: (today) => queued("home", { today }),
  /** @type {(game: Game, pack: Wire.Pack, around?: number) => Promise<Wire.LevelSummary[]>} */
  levels: (game, pack, around) => queued("levels", { game, pack, around }),
  /** @type {() => Promise<Wire.Trophies>} */
  records: () => queued("records"),
  /** @type {(day: string, today: string) => Promise<Wire.Basket>} */
  basket: (day, today) => queued("basket", { day, today }),
  /** @type {(day: string, today: string) => Promise<Wire.Month>} */
  month: (day, today) => queued("month", { day, today }),
  /** @type {(day: string, today: string) => Promise<Wire.Year | null>} */
  year: (day, today) => queued("year", { day, today }),
  /** @type {(text: string, today: string) => Promise<Wire.Basket | null>} */
  readCard: (text, today) => queued("read_card", { text, today }),
  /** @type {(game: Game, custom?: Wire.Custom) => Promise<Wire.Options>} */
  options: (game, custom) => queued("options", { game, custom }),
  /** @type {() => Promise<string>} It depends on no other call, so Settings opens even behind a slow one. */
  version: () => tauri.core.invoke("version"),
  /** @type {(changes: Partial<Wire.Settings>) => Promise<Wire.Settings>} */
  configure: (changes) => queued("configure", { changes }),
  /** @type {(id: Wire.Notice["id"]) => Promise<Wire.Notice[]>} */
  dismiss: (id) => queued("dismiss", { id }),
  /** @type {(choice?: Pick<Wire.Conflict, "game" | "slot"> & { take: boolean }) => Promise<Wire.Conflict | null>} */
  foundRounds: (choice) => queued("found_rounds", { choice }),
  /** @type {(dish: string) => Promise<void>} */
  dishSeen: (dish) => queued("dish_seen", { dish }),

  /** @type {(game: Game) => Promise<View>} */
  open: (game) => queued("open", { game }),
  /** @type {(game: Game | undefined, setup: Wire.Setup) => Promise<View>} */
  start: (game, setup) => queued("start", { game, setup }),
  /** @type {(game: Game) => Promise<View>} */
  retry: (game) => queued("retry", { game }),
  /** @type {(game: Game, cell: number) => Promise<View>} */
  tap: (game, cell) => queued("tap", { game, cell }),
  /** @type {(game: Game, command: Command) => Promise<View>} */
  act: (game, command) => queued(command, { game }),
  /** @type {(game: Game) => Promise<View>} */
  hint: (game) => unqueued("hint", { game }),
  /** @type {(game: Game, reveal: boolean) => Promise<View>} */
  advise: (game, reveal) => unqueued("advise", { game, reveal }),
  /** @type {(game: Game, ms: number) => Promise<View>} */
  tick: (game, ms) => queued("tick", { game, ms }),
  /** @type {(game: Game, name?: string, code?: string) => Promise<{ code: string }>} */
  challenge: (game, name, code) => queued("challenge", { game, name, code }),
  /** @type {(ms: number, target: [number, number] | null) => Promise<Wire.GuardFrame>} */
  guardTick: (ms, target) => queued("tick", { game: "guard", ms, target }),
  /** @type {() => Promise<Wire.GuardView>} A run of Guard that has not begun, and is kept nowhere. */
  rehearseGuard: () => queued("rehearse", { code: "guard:level:1", taps: [] }),
  /** @type {(code: string, taps: number[], advised?: boolean) => Promise<Wire.PuzzleView>} */
  rehearse: (code, taps, advised) => queued("rehearse", { code, taps, advised }),
  /** @type {(code: string) => Promise<Wire.PuzzleView>} Nobody is waiting for it, so no other call does. */
  rehearseAside: (code) => unqueued("rehearse", { code, taps: [] }),

  /** @type {() => Promise<void>} */
  flush: () => unqueued("flush"),
  /** @type {() => Promise<boolean>} */
  backUp: () => unqueued("back_up"),
  /** @type {() => Promise<Wire.Restore>} */
  restore: () => unqueued("restore"),
  /** @type {(take: Pick<Wire.Conflict, "game" | "slot">[]) => Promise<Wire.Restore>} */
  finishRestore: (take) => queued("finish_restore", { take }),

  /** @type {() => Promise<string | null>} */
  handedPhoto: () => unqueued("handed_photo"),
  /** @type {(head: string, tail: string, bytes: number, size?: number[], forFaces?: boolean) => Promise<Wire.PhotoInfo>} */
  inspectPhoto: (head, tail, bytes, size, forFaces) =>
    queued("inspect_photo", { head, tail, bytes, size, forFaces }),
  /** @type {(file: string) => Promise<string | null>} */
  decodeHeic: (file) => unqueued("decode_heic", { file }),
  /** @type {() => Promise<number>} */
  heicProgress: () => unqueued("heic_progress"),
  /** @type {() => Promise<void>} */
  cancelHeic: () => queued("cancel_heic"),
  /** @type {(jpeg: string, thumb: string, bounds: number[]) => Promise<string>} */
  addPhoto: (jpeg, thumb, bounds) => queued("add_photo", { jpeg, thumb, bounds }),
  /** @type {() => Promise<string[]>} */
  photos: () => queued("photos"),
  /** @type {() => Promise<number>} */
  photoRoom: () => queued("photo_room"),
  /** @type {(id: string, thumb?: boolean) => Promise<string>} */
  photo: (id, thumb) => unqueued("photo", { id, thumb }),
  /** @type {(id: string) => Promise<unknown>} */
  deletePhoto: (id) => queued("delete_photo", { id }),
  /** @type {(id: string) => Promise<number[] | null>} */
  photoBounds: (id) => unqueued("photo_bounds", { id }),
  /** @type {(jpeg: string) => Promise<string>} */
  addFace: (jpeg) => queued("add_face", { jpeg }),
  /** @type {() => Promise<(string | null)[]>} */
  faceFrames: () => queued("face_frames"),
  /** @type {(id: string) => Promise<string>} */
  face: (id) => unqueued("face", { id }),
  /** @type {(id: string) => Promise<unknown>} */
  deleteFace: (id) => queued("delete_face", { id }),
};

/** Has Rust write everything now, the clock included. A failure shows in the next view's `saveFailed`. */
export const saveNow = () => void api.flush().catch(() => {});

/**
 * The kind of a refusal. Anything else that was thrown is our own fault.
 * @param {unknown} error
 */
export function kindOf(error) {
  return /** @type {Partial<Wire.Refusal> | null} */ (error)?.kind ?? "internal";
}
