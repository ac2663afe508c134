//! A player with a data folder of their own, who can close the app and open it again.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use dimsum_engine::{File, Part};
use serde_json::{Value, json};
use tauri::{Manager, State};
use tempfile::TempDir;

use super::mock::Shell;
use super::pictures;
use crate::app::App;

pub struct Player {
    pub shell: Shell,
    folder: TempDir,
}

impl Player {
    pub fn new() -> Self {
        Self::after(|_| {})
    }

    /// Launched once `prepare` has filled the folder.
    pub fn after(prepare: impl FnOnce(&Path)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        prepare(folder.path());
        Self { shell: Shell::launch(folder.path(), next_seed()), folder }
    }

    /// In Flip's level 4, with these taps on disk one by one.
    pub fn after_taps(cells: &[usize]) -> Self {
        let player = Self::new();
        player.start("flip", json!({ "level": 4 }));
        for &cell in cells {
            player.tap("flip", cell);
            player.flush();
        }
        player
    }

    /// Launched on a copy of a folder's files.
    pub fn with_saves(saves: &Path) -> Self {
        Self::after(|folder| copy_files(saves, folder))
    }

    pub fn app(&self) -> State<'_, App> {
        self.shell.webview.state()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Exits as the app does, lets `meanwhile` at the folder, and launches again.
    pub fn relaunch(&mut self, meanwhile: impl FnOnce(&Path)) {
        let _ = self.app().saver.flush_here(Duration::MAX, true);
        meanwhile(self.folder.path());
        self.shell = Shell::launch(self.folder.path(), next_seed());
    }

    pub fn ok(&self, command: &str, args: Value) -> Value {
        let answer = self.shell.invoke(command, args);
        if ["open", "start", "retry"].contains(&command) {
            self.await_background_work();
        }
        answer.unwrap_or_else(|error| panic!("{command} was refused: {error}"))
    }

    /// A round's par is part of its save, and would otherwise arrive between two looks that a test compares.
    fn await_background_work(&self) {
        if let Some(work) = self.app().read(|engine| Ok(engine.prefetch())).unwrap() {
            work();
        }
    }

    /// The kind of a command's refusal.
    pub fn refusal(&self, command: &str, args: Value) -> String {
        let error = self.shell.invoke(command, args).expect_err(command);
        assert!(error["message"].as_str().is_some_and(|text| text.len() < 1000), "{command}: {error}");
        error["kind"].as_str().unwrap().into()
    }

    pub fn act(&self, command: &str, game: &str) -> Value {
        self.ok(command, json!({ "game": game }))
    }

    pub fn start(&self, game: &str, setup: Value) -> Value {
        self.ok("start", Value::from_iter([("game", game.into()), ("setup", setup)]))
    }

    pub fn tap(&self, game: &str, cell: usize) -> Value {
        self.ok("tap", json!({ "game": game, "cell": cell }))
    }

    pub fn follow_hint(&self, game: &str) -> Value {
        let cells: Vec<usize> =
            serde_json::from_value(self.act("hint", game)["hint"]["cells"].take()).unwrap();
        let mut views: Vec<_> = cells.into_iter().map(|cell| self.tap(game, cell)).collect();
        views.pop().unwrap()
    }

    pub fn win(&self, game: &str, setup: Value) {
        self.start(game, setup);
        while self.follow_hint(game)["status"] != "won" {}
    }

    /// Starts a Rush and makes one link.
    pub fn begin_rush(&self, today: &str) {
        self.start("link", json!({ "rush": {}, "today": today, "fresh": true }));
        self.link_in_rush();
    }

    /// Makes a Rush's first link. A run has no hints, so it tries each pair of a kind.
    pub fn link_in_rush(&self) {
        let view = self.start("link", json!({ "slot": "rush" }));
        let kinds: Vec<u8> = serde_json::from_value(view["cells"].clone()).unwrap();
        for (first, kind) in kinds.iter().enumerate().filter(|&(_, &kind)| kind > 0) {
            for second in (first + 1..kinds.len()).filter(|&second| kinds[second] == *kind) {
                self.tap("link", first);
                let view = self.tap("link", second);
                if view["moves"] == 1 {
                    return;
                }
                if let Some(selected) = view["selected"].as_u64() {
                    self.tap("link", selected as usize);
                }
            }
        }
        panic!("a run's board has a pair");
    }

    /// Solves a 3×3 of Speed in `ms`, or stops after its first move. The way is found in the custom slot.
    pub fn play_speed(&self, today: &str, ms: u32, finishes: bool) {
        let setup = json!({ "speed": { "side": 3 }, "today": today, "fresh": true });
        let code = self.start("slide", setup)["code"].take();
        self.start("slide", json!({ "code": code }));
        let mut view = self.follow_hint("slide");
        while view["status"] == "playing" {
            view = self.follow_hint("slide");
        }
        let taps: Vec<usize> = serde_json::from_value(view["solution"].take()).unwrap();
        self.start("slide", json!({ "slot": "speed" }));
        self.tap("slide", taps[0]);
        self.ok("tick", json!({ "game": "slide", "ms": ms }));
        for &cell in taps[1..].iter().filter(|_| finishes) {
            self.tap("slide", cell);
        }
    }

    pub fn add_face(&self, side: u16) -> Value {
        self.ok("add_face", json!({ "jpeg": crate::photos::Bytes(pictures::jpeg(side, side)) }))
    }

    pub fn add_photo(&self, side: u16) -> Value {
        self.ok("add_photo", pictures::upload(&pictures::jpeg(side, side)))
    }

    pub fn flush(&self) {
        self.ok("flush", json!({}));
    }

    pub fn home(&self) -> Value {
        self.ok("home", json!({}))
    }

    /// Each notice as its kind and its file.
    pub fn notices(&self) -> Vec<String> {
        let word = |notice: &Value| format!("{} {}", notice["kind"], notice["file"]).replace('"', "");
        self.home()["notices"].as_array().unwrap().iter().map(word).collect()
    }

    pub fn stars(&self, game: &str) -> Value {
        self.home()["games"][game]["stars"].take()
    }

    pub fn photos(&self) -> Vec<Value> {
        serde_json::from_value(self.ok("photos", json!({}))).unwrap()
    }

    /// Every record, of levels and of dailies, and the best of each run, by a name for it.
    pub fn records(&self) -> BTreeMap<String, Value> {
        let mut records = BTreeMap::new();
        let games = self.home()["games"].take();
        for (run, figure) in [("link/own/rush", "score"), ("slide/own/speed/3/bests", "ms")] {
            if let Some(best) = games.pointer(&format!("/{run}/0/result/{figure}")) {
                records.insert(run.into(), json!({ figure: best }));
            }
        }
        for (game, summary) in games.as_object().unwrap() {
            for (date, best) in self.part(&format!("{game}-daily-records"))["dailies"].as_object().unwrap() {
                records.insert(format!("{game} {date}"), best.clone());
            }
            for pack in summary["packs"].as_array().unwrap().iter().map(|pack| &pack["pack"]) {
                for level in self.ok("levels", json!({ "game": game, "pack": pack })).as_array().unwrap() {
                    records.insert(format!("{game} {pack} {}", level["level"]), level["best"].clone());
                }
            }
        }
        records.retain(|_, best| !best.is_null());
        records
    }

    pub fn back_up(&self) -> PathBuf {
        let path = self.path("backup.json");
        self.shell.choose(&path);
        assert_eq!(self.ok("back_up", json!({})), true);
        path
    }

    pub fn restore(&self, backup: &Path) -> Value {
        self.shell.choose(backup);
        self.ok("restore", json!({}))
    }

    /// Finishes a restore that has clashed. `take` settles every conflict in the backup's favour.
    pub fn settle(&self, clash: &Value, take: bool) -> Value {
        let conflicts = clash["conflicts"].as_array().unwrap().iter().filter(|_| take);
        let take: Value =
            conflicts.map(|pair| json!({ "game": pair["game"], "slot": pair["slot"] })).collect();
        self.ok("finish_restore", json!({ "take": take }))
    }

    /// All that the engine would save, by game.
    pub fn state(&self) -> BTreeMap<&'static str, Value> {
        let json = |file| self.app().read(|engine| Ok(engine.snapshot(file))).unwrap().into_json();
        File::all().map(|file| (file.name(), json(file))).collect()
    }

    /// What the engine would write to a part's file.
    pub fn part(&self, name: &str) -> Value {
        self.app().read(|engine| Ok(engine.snapshot_part(part_named(name)))).unwrap().into_json()
    }

    pub fn is_on_disk(&self, part: &str) -> bool {
        read_json(&self.path(&format!("{part}.json"))) == Some(self.part(part))
    }
}

/// Each launch in a test has a seed of its own, and the same one at every run.
fn next_seed() -> u64 {
    thread_local!(static LAUNCHES: Cell<u64> = const { Cell::new(0) });
    LAUNCHES.replace(LAUNCHES.get() + 1)
}

pub fn part_named(name: &str) -> Part {
    Part::all().find(|part| part.name() == name).expect(name)
}

/// The names and bytes of the files directly in a folder.
pub fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().flatten().filter(|entry| entry.path().is_file());
    files.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())).collect()
}

pub fn copy_files(from: &Path, to: &Path) {
    for (name, bytes) in files_in(from) {
        fs::write(to.join(name), bytes).unwrap();
    }
}

/// Puts a folder in a file's place, which even root cannot read or write. The file waits inside it.
pub fn make_unreadable(path: &Path) {
    let bytes = fs::read(path);
    let _ = fs::remove_file(path);
    fs::create_dir(path).unwrap();
    if let Ok(bytes) = bytes {
        fs::write(path.join("original"), bytes).unwrap();
    }
}

/// Undoes [`make_unreadable`].
pub fn make_readable(path: &Path) {
    let bytes = fs::read(path.join("original"));
    fs::remove_dir_all(path).unwrap();
    if let Ok(bytes) = bytes {
        fs::write(path, bytes).unwrap();
    }
}

pub fn read_json(path: &Path) -> Option<Value> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// Waits for the saver. The deadline only ends a test that has failed; `scripts/kill-test` measures speed.
pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "never: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
