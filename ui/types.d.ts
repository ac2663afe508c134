// Generated from the Rust types. To regenerate: UPDATE_TYPES=1 cargo test --workspace --lib page_types

export type Advice = {
/**
 * A key to the page's words.
 */
kind: string,
/**
 * Where to look.
 */
cells: Array<number>,
/**
 * The pieces, rows or columns that the sentence names, counted from 1.
 */
numbers: Array<number>,
/**
 * The taps that are left of this step. There are none until they are asked for.
 */
taps: Array<number>, };

export type AlbumPicture = { name: string, won: boolean,
/**
 * Whether the player is offered it for a custom board.
 */
open: boolean,
/**
 * The first level that has it.
 */
level: number, };

/**
 * Each kind of round has a view, and its `type` tells which.
 */
export type AnyView = PuzzleView | RushView | SpeedView | SwapView | GuardView;

/**
 * A refusal that also says why the chosen place could not be written, where the system has told.
 */
export type BackupRefusal = { cause: DiskCause | null, kind: ErrorKind, message: string,
/**
 * The games, or the settings, that the refusal is about.
 */
files?: (Game | "settings")[],
/**
 * The slot of the round that is in the way.
 */
slot?: Slot,
/**
 * The round's own code, where that can be read from a damaged challenge.
 */
plain?: string, };

export type Basket = { day: Day,
/**
 * Whether the day is after today, so that it counts for nothing yet.
 */
future: boolean, dailies: Array<Daily>,
/**
 * From 1 for easy to 3 for hard.
 */
hardness: number,
/**
 * The solar term that the day is in.
 */
season: Season | null,
/**
 * Whether this day's only win has just served or gilded the season's dish. A replay's has not.
 */
bringsDish: boolean,
/**
 * The streak as of today, whichever day this is.
 */
streak: number,
/**
 * The code that ends the day's card.
 */
code: string, };

/**
 * The best of each figure, which need not all come from one round.
 */
export type Best = { stars: number, moves?: number, ms?: number, score?: number,
/**
 * The highest wave reached.
 */
wave?: number,
/**
 * Whether it was won in par with no help, in a game that has a par.
 */
onPar?: boolean,
/**
 * True for a daily that was won at the first try with no help, and otherwise absent.
 */
firstTry?: boolean, };

/**
 * `F` is the figures of a finished run, ordered so that the least is the best.
 */
export type BestRun<F> = {
/**
 * Tells a run that arrives twice, as it does in a restore, from another with the same result.
 */
id: number,
/**
 * The day of its last move, if the page had told the date.
 */
date: Day | null, result: F, };

/**
 * The best first. Of two equal results, the earlier stays ahead.
 */
export type BestRuns<F> = Array<BestRun<F>>;

/**
 * The line of at most two turns that is nearest to being clear.
 */
export type Blocked = {
/**
 * Its ends and corners, as a link's are given.
 */
path: Array<[number, number]>,
/**
 * The tiles and stones that are on it.
 */
by: Array<number>, };

export type BossMoveKind = "summon" | "leap" | "wheel" | "charge" | "turn";

export type Challenge = { code: string, };

/**
 * The chapter or pack whose last level has been won.
 */
export type Closes = { kind: ClosesKind,
/**
 * The level's chapter.
 */
chapter: string | null,
/**
 * The stars won in the chapter or pack, and the most that it has to give.
 */
stars: number, most: number, };

export type ClosesKind = "chapter" | "pack";

/**
 * Two different rounds in play that want the same slot, between which only the player can choose.
 */
export type Conflict = { game: Game, slot: Slot,
/**
 * The round on this device.
 */
ours: RoundSummary,
/**
 * The round that has been brought or found.
 */
theirs: RoundSummary, };

/**
 * Time that is running out, and how much of it makes a full bar.
 */
export type Countdown = { leftMs: number, limitMs: number, };

/**
 * Every game accepts and echoes every field. Each reads those that it knows, and has defaults for them.
 */
export type Custom = { cols?: number, rows?: number, kinds?: number, drift?: Drift, difficulty?: Difficulty, walkers?: number, rule?: "slide" | "swap", shuffle?: "full" | "light", };

export type Daily = { game: Game, best: Best | null,
/**
 * Whether a round of it has been played in, and can be resumed.
 */
underWay: boolean,
/**
 * The first game after this one, round the list, whose daily is still to be won.
 */
next: Game | null, };

export type DailySummary = { won: number, stars: number,
/**
 * How many were won at the first try with no help.
 */
firstTry: number, score: number | null, };

/**
 * A day from 1970 to 9999, written `2027-01-31`.
 */
export type Day = string;

export type Difficulty = "easy" | "medium" | "hard";

export type Dish = { name: string, stars: number, served: boolean, };

export type DiskCause = "noFolder" | "notAllowed" | "full";

export type Drift = "none" | "down" | "left" | "split-rows" | "split-cols" | "gather-rows" | "gather-cols" | "shear-rows" | "shear-cols" | "outward" | "inward";

/**
 * What a finished round has brought.
 */
export type Earned = {
/**
 * Whether it beat an earlier record. A first result, or an equal one, does not.
 */
newBest: boolean,
/**
 * By how much it did.
 */
gain: Gain | null,
/**
 * For a won daily, the player's usual on its weekday, once there is one.
 */
usual: Usual | null,
/**
 * Whether the round keeps a record at all, as a level or a won daily does.
 */
recorded: boolean, nextStar: NextStar | null,
/**
 * The stars that it won apart from its record, as a Guard run does by missions. Absent if none.
 */
bonusStars?: number,
/**
 * The dishes that its stars brought.
 */
dishes: Array<string>,
/**
 * The dishes that play has brought and no result has served yet, in order.
 */
unserved: Array<string>,
/**
 * The last of `unserved`, which is the one to picture and to give to `dish_seen`.
 */
toServe: string | null,
/**
 * Null once the table is full, and in a round that keeps no record and won no bonus star.
 */
nextDish: NextDish | null, closes: Closes | null,
/**
 * The picture that it put in the album.
 */
picture: string | null, };

/**
 * The cause of an [`Error`]. `docs/api.md` lists what each one means.
 */
export type ErrorKind = "badArgument" | "unsupported" | "noRound" | "noResult" | "wouldReplace" | "badCell" | "badTime" | "badLevel" | "badDate" | "badSize" | "oddCells" | "badKinds" | "badWalkers" | "codeTooLong" | "codeMissing" | "codeWrongGame" | "codeBadDrift" | "codeShort" | "codeExtra" | "codeBadCell" | "codeOddKind" | "codeUnsolvable" | "codeAllHoles" | "challengeDamaged" | "saveDamaged" | "saveNewer" | "saveUnreadable" | "backupWrongFile" | "backupDamaged" | "backupNewer" | "backupTooLarge" | "photoEmpty" | "photoNotAPicture" | "photoTruncated" | "photoUnsupported" | "photoBlank" | "photoTooLarge" | "photoTooManyPixels" | "photoShelfFull" | "photoMissing" | "disk" | "internal";

export type FlipEvent = { "type": "flipped", cells: Array<number>, };

export type FlipFields = {
/**
 * The cells that this attempt has tapped an odd number of times. After a win, they are a solution.
 */
dots: Array<number>, };

export type FlipView = PuzzleView & FlipFields;

export type Fuse = { links: number, of: number, };

/**
 * How much better than an earlier record a result is. A figure that is no better is 0.
 */
export type Gain = { stars: number, score: number,
/**
 * Counted in a game with no score.
 */
moves: number,
/**
 * In whole seconds, as times are shown. A quicker time counts only with as many stars and no more moves.
 */
ms: number, };

export type Game = "link" | "slide" | "flip" | "guard";

export type GameSummary = {
/**
 * The current level, and its pack.
 */
pack: Pack, level: number,
/**
 * The stars of its levels.
 */
stars: number,
/**
 * The stars of its own progress, such as Guard's missions.
 */
bonusStars: number,
/**
 * Whether levels are won one after another. Otherwise they are places to start a run from.
 */
ladder: boolean, packs: Array<PackSummary>, dailies: DailySummary, unfinished: Array<RoundSummary>, opens: WayOn,
/**
 * The progress that only this game has, if any.
 */
own?: Partial<LinkProgress & SlideProgress & GuardProgress>, };

/**
 * A level of another pack. Winning it, or any after it, opens the pack that waits for it.
 */
export type Gate = { pack: Pack, level: number, };

/**
 * The goal, and how the round stands against it.
 */
export type Goal = { "kind": "moves",
/**
 * The most moves that keep the stars on offer. Null with one star left, or while par is unknown.
 */
most: number | null,
/**
 * The target that was last missed.
 */
missed: number | null, } | { "kind": "time", targetMs: number,
/**
 * The time until the target, or 0 once it has passed.
 */
leftMs: number, } | { "kind": "noShuffle" };

export type GuardBoss = { id: number, kind: WalkerKind, health: number, maxHealth: number,
/**
 * Whether the hero's spin could hurt it from some side.
 */
open: boolean,
/**
 * The steps for which it will stay dazed.
 */
dazed: number,
/**
 * The heading of its shield, while it holds one up.
 */
shield: number | null, move: GuardBossMove | null, };

/**
 * A move that is being announced, or else made, with `left` of that stage's `steps` to go.
 */
export type GuardBossMove = { kind: BossMoveKind, acting: boolean, left: number, steps: number,
/**
 * Where the boss will go, or what its shield will face.
 */
to: [number, number],
/**
 * Where pups will appear.
 */
spots: Array<[number, number]>, };

/**
 * A pick-up at work, with `left` of its `steps` to go.
 */
export type GuardEffect = { kind: PickupKind, left: number, steps: number, };

/**
 * Positions are `[x, y]` from the top left.
 */
export type GuardEvent = { "type": "hit" } & GuardKnock | { "type": "chain" } & GuardKnock | { "type": "split", at: [number, number], } | { "type": "bite", id: number, at: [number, number], damage: number, } | { "type": "friendHit", at: [number, number], damage: number, } | { "type": "multiplier", multiplier: number, } | { "type": "star", stars: number, } | { "type": "waveStarted", wave: number, boss: boolean, } | { "type": "waveCleared", wave: number, points: number, perfect: boolean,
/**
 * The start that this has opened, if it was not open before.
 */
opens: number | null, } | { "type": "bossArrived", kind: WalkerKind, } | { "type": "bossWarned", kind: WalkerKind, move: BossMoveKind, } | { "type": "bossMoved", kind: WalkerKind, move: BossMoveKind, at: [number, number], } | { "type": "bossDazed", kind: WalkerKind, at: [number, number],
/**
 * Whether the player stopped its move.
 */
foiled: boolean, } | { "type": "clang", kind: WalkerKind, at: [number, number], } | { "type": "bossBeaten", kind: WalkerKind, at: [number, number], } | { "type": "dropped", kind: PickupKind, at: [number, number], } | { "type": "pickedUp", kind: PickupKind, at: [number, number], healed: number, } | { "type": "woreOff", kind: PickupKind, } | { "type": "treatsOffered" } | { "type": "treatTaken", kind: TreatKind, at: [number, number], healed: number, } | { "type": "treatFired", kind: TreatKind, at: [number, number], radius: number, } | { "type": "giddy" } | { "type": "missionDone", mission: GuardMission, } | { "type": "victory" } | { "type": "won" } | { "type": "lost" };

/**
 * What never changes. The ward is in the middle.
 */
export type GuardField = { width: number, height: number, ring: number, heroRadius: number,
/**
 * The most that the hero moves in a step, on each axis.
 */
heroStride: number,
/**
 * The hero's least distance from the middle.
 */
keepOut: number, pickupRadius: number, stepsPerSecond: number,
/**
 * The most that one tick counts.
 */
longestTickMs: number, warningSteps: number,
/**
 * How long a hit shakes the screen.
 */
shakeMs: number, kinds: Array<GuardKind>, states: Array<WalkerState>, };

/**
 * The answer to a tick. Laid over an earlier view of the same run, it brings that view up to date.
 *
 * Android sends an answer of 8,192 bytes or more in a second round trip, and every byte is garbage for the page.
 */
export type GuardFrame = {
/**
 * Only with an event or once the run is over, since no count moves without an event.
 */
missions?: Array<GuardMission>,
/**
 * This and the next two come only once the run is over.
 */
missionsDone?: Array<GuardMission>, best?: Best, earned?: Earned, canChallenge: boolean,
/**
 * Only in a race.
 */
rival?: Rival, status: Status, step: number,
/**
 * The fraction of the next step that has already passed.
 */
carry: number, score: number,
/**
 * What a hit's points are multiplied by.
 */
multiplier: number,
/**
 * How near the multiplier is to rising, from 0 to 1. It is 1 at the top, and 0 where there is none.
 */
charge: number, stars: number, life: number, hero: [number, number],
/**
 * The radius of the hero's spin, which a pick-up and a treat enlarge.
 */
reach: number,
/**
 * For each walker: `x, y, state, id, kind, health, heading`. `state` and `kind` are places in the
 * lists of `field`, and `heading` is in degrees clockwise from the right.
 */
walkers: Array<number>, warnings: Array<GuardWarning>, wave: GuardWave | null,
/**
 * Null until a Feast is won.
 */
victory: GuardVictory | null,
/**
 * The level of Feast that follows the last boss ever beaten.
 */
checkpoint: number | null, table: GuardTable, boss: GuardBoss | null, treats: GuardTreats, friend: GuardFriend | null, pickups: Array<GuardPickup>, effects: Array<GuardEffect>, events: Array<GuardEvent>, };

export type GuardFriend = { at: [number, number], heading: number, dizzy: boolean, };

export type GuardKind = { name: WalkerKind, radius: number,
/**
 * Its health when unhurt. A boss has more in later waves.
 */
health: number, };

export type GuardKnock = { id: number, kind: WalkerKind, at: [number, number],
/**
 * The way that the walker is thrown and its splat points, in degrees clockwise from the right.
 */
heading: number, points: number,
/**
 * How many flying walkers passed the hit on.
 */
chain: number,
/**
 * Whether it is knocked out, rather than left reeling.
 */
out: boolean,
/**
 * The treat that dealt it.
 */
by: TreatKind | null,
/**
 * Whether the rolling pin made it count as two.
 */
heavy: boolean, };

/**
 * A held treat that goes off now and then.
 */
export type GuardMeter = { kind: TreatKind,
/**
 * From 0 to 1, at which it is ready.
 */
charge: number,
/**
 * How far it reaches, from the hero, the friend or the centre.
 */
radius: number, };

export type GuardMission = {
/**
 * How near the goal it is in this run, and the nearest that it has been in any.
 */
count: number, best: number,
/**
 * Its name in saves. A mission whose goal changes needs a new id.
 */
id: string, kind: MissionKind, goal: number,
/**
 * The kind of walker that it is about.
 */
of: WalkerKind | null, };

export type GuardOffered = { kind: TreatKind, at: [number, number], };

/**
 * A pick-up on the field, with `left` of its `steps` to go.
 */
export type GuardPickup = { kind: PickupKind, at: [number, number], left: number, steps: number, };

/**
 * Guard's `own` in a summary.
 */
export type GuardProgress = {
/**
 * Those on offer.
 */
missions: Array<GuardMission>,
/**
 * How many are done, each for a star.
 */
done: number, total: number, };

export type GuardTable = "teahouse" | "market" | "banquet";

export type GuardTreats = {
/**
 * Three, or none.
 */
offered: Array<GuardOffered>,
/**
 * The offers that a later start will make after this one.
 */
owed: number,
/**
 * Whether the next wave is waiting for a treat to be taken.
 */
waiting: boolean,
/**
 * Every helping, in the order taken.
 */
held: Array<TreatKind>,
/**
 * Whether circling the ward has stopped them working.
 */
giddy: boolean, meters: Array<GuardMeter>,
/**
 * For each puddle of syrup, oldest first: `x, y, left`, where `left` is out of `puddleSteps`.
 */
puddles: Array<number>, puddleRadius: number, puddleSteps: number,
/**
 * The tangyuan.
 */
balls: Array<[number, number]>, ballRadius: number,
/**
 * How far beyond its own radius a flying walker hits.
 */
flyerReach: number, };

export type GuardVictory = "fresh" | "past";

/**
 * The whole view, which `open`, `start` and `retry` give.
 */
export type GuardView = { type: "guard",
/**
 * The scores that earn one, two and three stars. Practice has none.
 */
starScores: [number, number, number] | null, maxLife: number, stride: number,
/**
 * The missions on offer, and those that this run has finished. A run that keeps no record has none.
 */
missions: Array<GuardMission>, missionsDone: Array<GuardMission>, field: GuardField,
/**
 * Tells this round from every other, across launches too.
 */
id: number,
/**
 * The code to give a friend: a short one for a level or a daily, or else the deal's.
 */
shareCode: string | null,
/**
 * Whether this is a daily that can still be won at the first try.
 */
firstTry: boolean,
/**
 * The rules to show before play, since the player has not met them.
 */
newRules: Array<string>,
/**
 * Null until the round has ended.
 */
earned: Earned | null,
/**
 * Whether it has a result that `challenge` can send.
 */
canChallenge: boolean,
/**
 * Null unless a challenge opened it.
 */
rival: Rival | null, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, status: Status, step: number,
/**
 * The fraction of the next step that has already passed.
 */
carry: number, score: number,
/**
 * What a hit's points are multiplied by.
 */
multiplier: number,
/**
 * How near the multiplier is to rising, from 0 to 1. It is 1 at the top, and 0 where there is none.
 */
charge: number, stars: number, life: number, hero: [number, number],
/**
 * The radius of the hero's spin, which a pick-up and a treat enlarge.
 */
reach: number,
/**
 * For each walker: `x, y, state, id, kind, health, heading`. `state` and `kind` are places in the
 * lists of `field`, and `heading` is in degrees clockwise from the right.
 */
walkers: Array<number>, warnings: Array<GuardWarning>, wave: GuardWave | null,
/**
 * Null until a Feast is won.
 */
victory: GuardVictory | null,
/**
 * The level of Feast that follows the last boss ever beaten.
 */
checkpoint: number | null, table: GuardTable, boss: GuardBoss | null, treats: GuardTreats, friend: GuardFriend | null, pickups: Array<GuardPickup>, effects: Array<GuardEffect>, events: Array<GuardEvent>, };

/**
 * A walker that will enter at `at`, on the edge, in `left` steps.
 */
export type GuardWarning = { id: number, kind: WalkerKind, at: [number, number], heading: number, left: number, };

export type GuardWave = {
/**
 * During a rest, the wave that comes next.
 */
number: number,
/**
 * The wave that wins the run, until it is passed.
 */
last: number | null,
/**
 * The steps of rest left, which are 0 once the wave has started.
 */
rest: number, boss: boolean, bossKind: WalkerKind | null,
/**
 * Who is new in this wave. If several are, the rest lasts once for each, and this names them in turn.
 */
intro: WalkerKind | "friend" | null, };

export type Hint = {
/**
 * Whether the board is proven winnable, proven lost, or neither.
 */
verdict: Verdict,
/**
 * The taps of one move. There are none where no solution was found.
 */
cells: Array<number>,
/**
 * The moves left, this one included.
 */
remaining: number, optimal: boolean,
/**
 * Whether `rewind` has a winnable position to go back to.
 */
canRewind: boolean, };

export type Home = { notices: Array<Notice>,
/**
 * The game that *Continue* opens. Null until any has been opened.
 */
resume: Game | null,
/**
 * Whether that is the round last started, so that a launch goes straight back to it.
 */
leftInRound: boolean, games: { [key in Game]: GameSummary }, settings: Settings, streak: Streak,
/**
 * The missed days that the current streak has forgiven.
 */
forgiven: Array<Day>, };

/**
 * What decides a race. Equal moves are decided by time.
 */
export type JudgedBy = "time" | "moves" | "score";

export type Language = "system" | "en" | "zh" | "zh-Hant";

export type Leader = "you" | "rival";

export type LeftOut = { kind: LeftOutKind, file: Game | "settings",
/**
 * How many records, rounds, settings, photos or faces. It is 1 where the kind is of a whole file.
 */
count: number, };

export type LeftOutKind = "missing" | "damaged" | "damagedRecords" | "damagedRounds" | "damagedSettings" | "damagedPhotos" | "photosNoRoom" | "photosNotSaved" | "damagedFaces" | "facesNoRoom" | "facesNotSaved" | "newer" | "notSaved";

export type LevelSummary = { level: number, locked: boolean, best: Best | null, cols: number, rows: number, chapter: string | null,
/**
 * What this level is the first to bring in.
 */
intro: string | null, picture: string | null,
/**
 * Whether the picker has a button for it.
 */
offered: boolean, };

export type LinkEvent = { "type": "selected", cell: number, } | { "type": "deselected", cell: number, } | { "type": "mismatched", cells: [number, number],
/**
 * What is in the way, if the two are of one kind.
 */
blocked?: Blocked, } | { "type": "covered", cell: number, } | { "type": "linked", path: Array<[number, number]>, } | { "type": "scored", points: number, combo: number, } | { "type": "lifted", cells: Array<number>, kinds: Array<number>, } | { "type": "thawed", cells: Array<number>, kinds: Array<number>, } | { "type": "moved", tiles: Array<[number, number]>, } | { "type": "stuck" } | { "type": "shuffled" };

/**
 * The fields that only Link's view has.
 */
export type LinkFields = {
/**
 * What is over each cell, on a board whose cells can be covered: 0 for nothing, 1 for a lid and 2 for ice.
 */
covers?: Array<number>,
/**
 * Names the art of the tiles, where it is not the fruit.
 */
tileSet?: string,
/**
 * The kinds that the board was dealt, in order.
 */
kinds: Array<number>, drift: Drift, selected: number | null,
/**
 * The multiplier of the combo under way, or 0.
 */
combo: number,
/**
 * How long that combo will wait for its next link.
 */
comboTime: Countdown | null, };

export type LinkProgress = { rush: BestRuns<RushResult>, };

export type LinkView = PuzzleView & LinkFields;

export type LostBy = "time" | "deadEnd";

/**
 * The figure that a game is played for: its score if it has one, and otherwise its moves.
 */
export type Measure = "score" | "moves";

export type MissionKind = "hits" | "knockOut" | "chain" | "chains" | "wave" | "perfect" | "streak" | "multiplier" | "score" | "treats" | "pickups" | "boss" | "foil" | "flawless";

export type Month = { days: Array<MonthDay>,
/**
 * How many of its days have a win.
 */
daysWon: number, };

export type MonthDay = { day: Day, won: Array<Game>,
/**
 * Whether it was missed, and the current streak has forgiven it.
 */
forgiven: boolean, };

/**
 * One line of at most 16 characters, with no control or direction marks. It may be empty.
 */
export type Name = string;

/**
 * The way to the first dish that is not yet on the table.
 */
export type NextDish = { name: string,
/**
 * The stars still to be won.
 */
needs: number,
/**
 * How much of the way from the dish before has been gone, from 0 to 1.
 */
progress: number, };

/**
 * What one more star than a result has would take. If no figure is given, it takes only a win, and in
 * a puzzle one that avoids whatever cost the star.
 */
export type NextStar = {
/**
 * How many stars that would make.
 */
stars: number,
/**
 * The most moves, the most time, or the least score.
 */
moves: number | null, ms: number | null, score: number | null,
/**
 * By how much the result missed that figure. It is 0 where only help stood in the way.
 */
missedBy: number, };

export type Notice = { id: number, kind: NoticeKind, file: Game | "settings", };

export type NoticeKind = "recovered" | "reset" | "roundLost" | "recordsLost" | "settingLost" | "unreadable" | "newer" | "saveFailed" | "restoreInterrupted" | "photosNotBackedUp" | "facesNotBackedUp";

/**
 * What a form for a custom round may offer.
 */
export type Options = { defaults: Custom,
/**
 * The least and the most of each number in a custom setup, given its other fields.
 */
limits: Record<string, [number, number]>,
/**
 * The names that each of its other fields may hold.
 */
choices: Record<string, string[]>,
/**
 * The bundled pictures.
 */
pictures: Array<string>,
/**
 * The same pictures, with what the player has won.
 */
album: Array<AlbumPicture>,
/**
 * The setup of the last custom round, and the picture that it asked for.
 */
last: Custom | null, lastPicture: string | null, };

export type Pack = "classic" | "puzzles" | "feast" | "specials" | "shapes" | "endless";

export type PackSummary = { pack: Pack, levels: number, level: number,
/**
 * The highest level that is not locked.
 */
highestOpen: number,
/**
 * In Endless, the one last played.
 */
portion: Portion | null,
/**
 * The level to win first, for as long as the whole pack is locked.
 */
opensAfter?: Gate, won: number, stars: number, onPar: number, score: number | null, wave: number | null, };

/**
 * How a win without help compares with par. Only a par that is not proven can be beaten.
 */
export type ParResult = "matched" | "beaten";

/**
 * The formats that at least one platform's webview decodes.
 */
export type PhotoFormat = "jpeg" | "png" | "gif" | "webp" | "avif" | "heic" | "bmp" | "tiff" | "jxl";

/**
 * The dimensions are null where they lie beyond the head.
 */
export type PhotoInfo = { format: PhotoFormat, width: number | null, height: number | null, };

export type PickupKind = "heal" | "big" | "slow" | "gong";

/**
 * How large the boards of Endless are.
 */
export type Portion = "small" | "medium" | "large";

export type PuzzleEvent = RoundEvent | LinkEvent | SlideEvent | FlipEvent;

/**
 * `F` is the fields that only one game has.
 */
export type PuzzleView = { type: "puzzle", cols: number, rows: number, cells: Array<number>, status: Status, lostBy: LostBy | null,
/**
 * Whether the deal itself was already won. It earns no stars.
 */
cameSolved: boolean, moves: number,
/**
 * The tiles, pieces or cells still to be dealt with.
 */
left: number,
/**
 * How much of what the deal had left has been dealt with, from 0 to 1.
 */
progress: number, elapsedMs: number, goal: Goal, par: number | null,
/**
 * Whether `par` is proven to be the fewest moves.
 */
parOptimal: boolean, parResult: ParResult | null,
/**
 * The time bar, while there is one.
 */
timer: Timer | null,
/**
 * The stars won, or else the most that a win can still give.
 */
stars: number, starLost: StarLost | null,
/**
 * Whether a hint, *Show me*, a rewind or a requested shuffle has capped the round at two stars.
 */
assisted: boolean, canUndo: boolean, canRedo: boolean, code: string, hint: Hint | null, advice: Advice | null,
/**
 * The taps of the best known way from the deal, once a round that counts moves is won.
 */
solution: Array<number> | null,
/**
 * The taps that a new player is shown, free of charge, at the start of a first level.
 */
coach: Array<number>,
/**
 * The chapter of a level.
 */
chapter: string | null, intro: string | null,
/**
 * Whether a win goes straight on to `next`.
 */
autoNext: boolean, picture: string | null, score: number, events: PuzzleEvent[],
/**
 * Tells this round from every other, across launches too.
 */
id: number,
/**
 * The code to give a friend: a short one for a level or a daily, or else the deal's.
 */
shareCode: string | null,
/**
 * Whether this is a daily that can still be won at the first try.
 */
firstTry: boolean,
/**
 * The rules to show before play, since the player has not met them.
 */
newRules: Array<string>,
/**
 * Null until the round has ended.
 */
earned: Earned | null,
/**
 * Whether it has a result that `challenge` can send.
 */
canChallenge: boolean,
/**
 * Null unless a challenge opened it.
 */
rival: Rival | null, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, };

export type RaceOutcome = "won" | "lost" | "tied";

export type Racer = {
/**
 * How far they had come at this round's time, from 0 to 1. In a run for points, 1 is the sender's final score.
 */
progress: number, ms: number, moves: number, score: number,
/**
 * Whether the player had help of a kind that caps the stars.
 */
helped: boolean, };

/**
 * Why a command was refused. A refused command changes nothing.
 */
export type Refusal = { kind: ErrorKind, message: string,
/**
 * The games, or the settings, that the refusal is about.
 */
files?: (Game | "settings")[],
/**
 * The slot of the round that is in the way.
 */
slot?: Slot,
/**
 * The round's own code, where that can be read from a damaged challenge.
 */
plain?: string, };

export type Restore = { outcome: RestoreOutcome,
/**
 * After a clash, each pair of rounds to choose between.
 */
conflicts: Array<Conflict>,
/**
 * After a restore, what of the backup is not on this device's disk.
 */
leftOut: Array<LeftOut>, };

export type RestoreOutcome = "cancelled" | "restored" | "clash";

/**
 * The sender of a challenge, with their result, and how this player stands against them.
 */
export type Rival = { name: Name | null, you: Racer, by: JudgedBy,
/**
 * How the race has ended for this player. Null until then.
 */
outcome: RaceOutcome | null,
/**
 * Null while the two are level, and until the end of a race that is not paced.
 */
ahead: Leader | null,
/**
 * Whether there is a pace to race. Otherwise the result is only a figure to beat.
 */
paced: boolean,
/**
 * Whether the challenge was played in a release that has other boards or waves.
 */
retuned: boolean,
/**
 * Whether this is a run on the sender's seed or scramble, which keeps no record.
 */
unranked: boolean,
/**
 * Whether this player has moved, or their clock has.
 */
started: boolean,
/**
 * How far they had come at this round's time, from 0 to 1. In a run for points, 1 is the sender's final score.
 */
progress: number, ms: number, moves: number, score: number,
/**
 * Whether the player had help of a kind that caps the stars.
 */
helped: boolean, };

/**
 * The events that every puzzle has.
 */
export type RoundEvent = { "type": "undone" } | { "type": "restarted" };

export type RoundSummary = { slot: Slot,
/**
 * Whether this is the round that commands act on.
 */
current: boolean,
/**
 * Whether it is a daily that can still be won at the first try.
 */
firstTry: boolean,
/**
 * Whether a challenge opened it.
 */
race: boolean, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, status: Status,
/**
 * Whether replacing the round would lose any play.
 */
begun: boolean,
/**
 * The tiles, pieces or cells left in a puzzle, and the moves made in it.
 */
left: number | null, moves: number | null, score: number, wave: number | null,
/**
 * True for a run whose result will count nowhere, and otherwise absent.
 */
unranked?: boolean, };

/**
 * A run is a mode with no levels, help or undo, which keeps its ten best results. Its JSON is a whole setup.
 */
export type RunSetup = { "rush": RushSetup } | { "speed": SpeedSetup };

export type RushEvent = { "type": "gained", ms: number, } | { "type": "cleared", points: number, } | { "type": "awarded" } | { "type": "lit" } | { "type": "putOut" } | { "type": "blasted", cells: Array<number>, points: number, };

export type RushResult = { score: number,
/**
 * The boards cleared.
 */
boards: number,
/**
 * How long the run lasted.
 */
ms: number, };

export type RushRun = {
/**
 * The boards cleared.
 */
boards: number,
/**
 * What a link adds to the clock on this board.
 */
linkMs: number, firecrackers: number,
/**
 * Whether one is lit, so that the next tile tapped takes its whole kind with it.
 */
lit: boolean,
/**
 * How far the combo is on its way to another firecracker. Null while no more can be held.
 */
fuse: Fuse | null,
/**
 * The best score of any other run. Null on a friend's seed.
 */
toBeat: number | null,
/**
 * By how much this run has beaten that.
 */
gain: number | null,
/**
 * Its place among `bests`, from 1.
 */
place: number | null,
/**
 * The ten best, once the run is over.
 */
bests: Array<BestRun<RushResult>>, };

export type RushSetup = Record<symbol, never>;

export type RushView = { type: "rush", cols: number, rows: number, cells: Array<number>,
/**
 * The kinds that this board was dealt, in order.
 */
kinds: Array<number>, status: Status, lostBy: "time" | null,
/**
 * The links made and firecrackers spent, on all boards.
 */
moves: number, left: number, elapsedMs: number,
/**
 * Its limit is the most that the clock has held.
 */
timer: Countdown, drift: Drift, selected: number | null, score: number, combo: number, comboTime: Countdown | null, run: RushRun, events: Array<RushViewEvent>,
/**
 * Tells this round from every other, across launches too.
 */
id: number,
/**
 * The code to give a friend: a short one for a level or a daily, or else the deal's.
 */
shareCode: string | null,
/**
 * Whether this is a daily that can still be won at the first try.
 */
firstTry: boolean,
/**
 * The rules to show before play, since the player has not met them.
 */
newRules: Array<string>,
/**
 * Null until the round has ended.
 */
earned: Earned | null,
/**
 * Whether it has a result that `challenge` can send.
 */
canChallenge: boolean,
/**
 * Null unless a challenge opened it.
 */
rival: Rival | null, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, };

export type RushViewEvent = LinkEvent | RushEvent;

/**
 * A solar term, and how far the player has come with its dish.
 */
export type Season = { dish: string,
/**
 * How many of its days have any daily won.
 */
daysWon: number, served: boolean, gilded: boolean,
/**
 * The days won that serve the dish, or once it is served, that gild it.
 */
goal: number,
/**
 * Its first day that has come and has no win, from which to make it up.
 */
firstMissed: Day | null,
/**
 * The solar year, which is named for the calendar year that it begins in.
 */
year: number,
/**
 * From 0 for 立春 to 23 for 大寒.
 */
term: number,
/**
 * Its first and last days.
 */
from: Day, to: Day, };

export type Settings = { language: Language, theme: Theme, sound: boolean, music: boolean, haptics: boolean, reducedMotion: boolean,
/**
 * Larger text and art, on plain backdrops.
 */
largePrint: boolean,
/**
 * Link has no time bar.
 */
relaxed: boolean,
/**
 * The pictures on Link's tiles.
 */
tiles: TileChoice,
/**
 * Slide's pieces show their numbers.
 */
numbers: boolean,
/**
 * Slide's Endless shows the player's photos in turn.
 */
endlessPhotos: boolean,
/**
 * Flip marks the cells that have been tapped an odd number of times.
 */
dots: boolean,
/**
 * Guard's hero follows the finger's movement, wherever the finger is.
 */
dragAnywhere: boolean,
/**
 * The name on this player's challenges. It is null until they have been asked, and empty if they want none.
 */
name: Name | null, };

/**
 * The argument of `start`, read from JSON. It has one of `level`, `daily`, `custom`, `code`, `slot`,
 * `rush` and `speed`.
 */
export type Setup = { level?: number, pack?: Pack,
/**
 * In Endless. By default it is the one last played.
 */
portion?: Portion, daily?: string, custom?: Custom, code?: string,
/**
 * Goes back to the round in a slot, which is the only way back to a custom one.
 */
slot?: Slot, rush?: RushSetup, speed?: SpeedSetup,
/**
 * The player's date, which dates a run's result.
 */
today?: string,
/**
 * The name of a bundled picture, or the id of a photo, in a game that has pictures.
 */
picture?: string,
/**
 * Begins again, even if the same level or daily is under way.
 */
fresh?: boolean,
/**
 * Refuses with `wouldReplace` rather than discard a round that has been played in.
 */
keep?: boolean, };

export type SlideEvent = { "type": "moved", tiles: Array<[number, number]>, };

export type SlideFields = { phase: SlidePhase, };

/**
 * How far the method has come: to the upper rows, or to the last two, which it takes column by column.
 */
export type SlidePhase = "rows" | "columns";

/**
 * Slide's `own` in a summary.
 */
export type SlideProgress = {
/**
 * The sides of the boards that Speed offers.
 */
speedSides: Array<number>,
/**
 * The bundled pictures that have been put together, on any board.
 */
album: Array<string>,
/**
 * Speed's times, by the side of the board.
 */
speed: { [key in number]: SpeedTimes }, };

export type SlideView = PuzzleView & SlideFields;

/**
 * A game keeps one round in each slot, so trying one kind of round never discards another.
 */
export type Slot = "daily" | "custom" | "rush" | "speed" | Pack;

export type SpeedAverage = "void" | number;

export type SpeedAverages = {
/**
 * Null until there are enough solves. It is written for the page, and worked out again on loading.
 */
current: SpeedAverage | null, best: SpeedBestAverage | null, };

/**
 * Its fields are ordered so that the least is the best, and the earlier of two equal ones.
 */
export type SpeedBestAverage = { ms: number, date: Day | null,
/**
 * The solve that completed it.
 */
id: number,
/**
 * By how much it beat the best before it, if there was one.
 */
gainMs: number | null, };

/**
 * A finished solve. Of two equal times, the one with fewer moves is the better.
 */
export type SpeedFigures = { ms: number, moves: number, };

export type SpeedResult = {
/**
 * The time, cut to hundredths.
 */
ms: number,
/**
 * Null if the solve took no time.
 */
movesPerSecond: number | null,
/**
 * Its place among the ten best, from 1.
 */
place: number | null,
/**
 * By how much it beat the best time, and each best average. Null where it did not.
 */
gainMs: number | null, ao5GainMs: number | null, ao12GainMs: number | null, };

export type SpeedRun = {
/**
 * How many rows are in order, from the top.
 */
rowsDone: number,
/**
 * Whether it enters no list and no average: the scramble is a friend's, or the app was killed as the clock ran.
 */
unranked: boolean,
/**
 * The records of this size, which hold this solve once it is over.
 */
times: SpeedTimes, result: SpeedResult | null, };

export type SpeedSeries = {
/**
 * The latest day of any solve so far.
 */
date: Day | null,
/**
 * How many solves there have been, abandoned ones included.
 */
count: number,
/**
 * The oldest first.
 */
solves: Array<SpeedSolve>,
/**
 * The very first solve of each series that has joined this one. Two with none in common share no solve.
 */
firsts: Array<number>, };

export type SpeedSetup = {
/**
 * The board's columns, and its rows.
 */
side: number, };

/**
 * Its fields are in the order that sorts solves as they were played.
 */
export type SpeedSolve = {
/**
 * The series' date once it was played, which a clock that is set back does not lower.
 */
date: Day | null,
/**
 * The series' count once it was played. Format 2 has neither this nor the date.
 */
nth: number, id: number,
/**
 * Null if it was abandoned.
 */
ms: number | null, };

export type SpeedTimes = { bests: BestRuns<SpeedFigures>, latest: SpeedSeries, ao5: SpeedAverages, ao12: SpeedAverages, };

export type SpeedView = { type: "speed", cols: number, rows: number, cells: Array<number>, status: Status, moves: number, left: number,
/**
 * Counted from the first move.
 */
elapsedMs: number, code: string, run: SpeedRun, events: Array<SlideEvent>,
/**
 * Tells this round from every other, across launches too.
 */
id: number,
/**
 * The code to give a friend: a short one for a level or a daily, or else the deal's.
 */
shareCode: string | null,
/**
 * Whether this is a daily that can still be won at the first try.
 */
firstTry: boolean,
/**
 * The rules to show before play, since the player has not met them.
 */
newRules: Array<string>,
/**
 * Null until the round has ended.
 */
earned: Earned | null,
/**
 * Whether it has a result that `challenge` can send.
 */
canChallenge: boolean,
/**
 * Null unless a challenge opened it.
 */
rival: Rival | null, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, };

/**
 * Why a round has fewer than three stars.
 */
export type StarLost = "moves" | "time" | "overtime" | "shuffle" | "help";

export type Status = "playing" | "won" | "lost";

/**
 * Lengths in days played. A forgiven day keeps a streak and adds nothing to it.
 */
export type Streak = { current: number, best: number, };

export type SwapEvent = { "type": "swapped", cells: [number, number], };

export type SwapHint = {
/**
 * A piece's cell, and then its home.
 */
cells: [number, number], };

export type SwapRoundEvent = RoundEvent | SwapEvent;

export type SwapView = { type: "swap", cols: number, rows: number, cells: Array<number>,
/**
 * For each cell, whether its piece is at home, where it stays.
 */
placed: Array<boolean>, status: Status, moves: number, left: number,
/**
 * The cell of the first of two taps.
 */
selected: number | null, canUndo: boolean, canRedo: boolean, code: string, hint: SwapHint | null,
/**
 * The taps of a first swap, which a small board shows until a piece is touched.
 */
coach: Array<number>, picture: string, events: Array<SwapRoundEvent>,
/**
 * Tells this round from every other, across launches too.
 */
id: number,
/**
 * The code to give a friend: a short one for a level or a daily, or else the deal's.
 */
shareCode: string | null,
/**
 * Whether this is a daily that can still be won at the first try.
 */
firstTry: boolean,
/**
 * The rules to show before play, since the player has not met them.
 */
newRules: Array<string>,
/**
 * Null until the round has ended.
 */
earned: Earned | null,
/**
 * Whether it has a result that `challenge` can send.
 */
canChallenge: boolean,
/**
 * Null unless a challenge opened it.
 */
rival: Rival | null, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, };

export type Theme = "system" | "light" | "dark";

export type TileChoice = "level" | "fruit" | "tea" | "faces";

export type Timer = { leftMs: number, limitMs: number,
/**
 * The most elapsed time that earns three stars.
 */
targetMs: number,
/**
 * What will be left on the bar when the third star goes. Null once it has gone.
 */
markMs: number | null, };

export type TreatKind = "chopsticks" | "pin" | "tangyuan" | "noodle" | "cracker" | "packet" | "syrup" | "sesame" | "lid" | "chilli" | "tea";

/**
 * A game's latest dailies, the oldest first.
 */
export type Trend = { measure: Measure, from: Day, to: Day, figures: Array<number>,
/**
 * For each figure, the mean of the seven around it.
 */
usual: Array<number>, };

export type Trophies = {
/**
 * The stars of all levels, dailies and missions.
 */
stars: number, dishes: Array<Dish>,
/**
 * Null once the table is full.
 */
nextDish: NextDish | null,
/**
 * Of the games that have enough dailies won.
 */
trends: { [key in Game]: Trend }, };

export type Usual = { measure: Measure, figure: number,
/**
 * Whether the result is better than that.
 */
beaten: boolean, };

/**
 * A [`Verdict`] without its moves.
 */
export type Verdict = "won" | "lost" | "undecided";

export type View = AnyView & { saveFailed: boolean };

/**
 * A kind's number in a view's `walkers` is its place in this list.
 */
export type WalkerKind = "mouse" | "dash" | "pot" | "weave" | "stack" | "pup" | "king" | "trolley" | "wok";

/**
 * A state's number in a view's `walkers` is its place in this list.
 */
export type WalkerState = "walking" | "biting" | "flying" | "reeling";

/**
 * The round that `open` will give.
 */
export type WayOn = { slot: Slot,
/**
 * Whether it is the unfinished round in `slot`, rather than a new one.
 */
underWay: boolean, game: Game, pack: Pack | null, level: number | null,
/**
 * Null outside Endless.
 */
portion: Portion | null,
/**
 * Whether a short code opened the level while it was locked, so that it earns no record.
 */
locked: boolean, daily: Day | null, custom: Custom | null, runSetup: RunSetup | null,
/**
 * The level that follows, if there is one.
 */
next: number | null,
/**
 * The record of this level or daily, this round included.
 */
best: Best | null, };

/**
 * The table of one solar year.
 */
export type Year = { year: number, seasons: Array<Season>,
/**
 * A day of the nearest earlier year with a win.
 */
earlier: Day | null,
/**
 * A day of the nearest later year with a win, or else today if that is in a later year.
 */
later: Day | null, };
