//! A player with a data folder of their own, who can close the app and open it again.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use dimsum_engine::File;
use serde_json::{Value, json};
use tauri::Manager;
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
        let folder = tempfile::tempdir().unwrap();
        Self { shell: Shell::launch(folder.path()), folder }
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

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Exits as the app does, lets `meanwhile` at the folder, and launches again.
    pub fn relaunch(&mut self, meanwhile: impl FnOnce(&Path)) {
        self.shell.webview.state::<App>().saver.stop();
        meanwhile(self.folder.path());
        self.shell = Shell::launch(self.folder.path());
    }

    pub fn ok(&self, command: &str, args: Value) -> Value {
        self.shell.invoke(command, args).unwrap_or_else(|error| panic!("{command} was refused: {error}"))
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

    /// All that the engine would save.
    pub fn state(&self) -> BTreeMap<&'static str, Value> {
        let app = self.shell.webview.state::<App>();
        File::all().map(|file| (file.name(), app.read(|engine| engine.snapshot(file)).into_json())).collect()
    }

    pub fn is_on_disk(&self, name: &str) -> bool {
        read_json(&self.path(&format!("{name}.json"))).as_ref() == Some(&self.state()[name])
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
