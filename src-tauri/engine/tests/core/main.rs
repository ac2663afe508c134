//! Tests of what the games share, through the engine's public API. Each game tests its own rules.

mod advice;
mod backups;
mod basket;
mod cards;
mod challenge_codes;
mod challenges;
mod clock;
mod codes;
mod earned;
mod endless;
mod first_try;
mod hints;
mod new_rules;
mod parts;
mod progress;
mod properties;
mod random_damage;
mod random_play;
mod refusals;
mod results;
mod rounds;
mod saves;
mod slots;
#[path = "../../src/testing/player.rs"]
#[allow(dead_code, reason = "the games' own tests use the rest")]
mod testing;
mod truth;
mod two_devices;
mod way_on;

use dimsum_engine::{Action, Answer, Engine, Error, ErrorKind, File, Game, Job, Part};
use serde_json::{Value, json};

use crate::testing::Player;

const PUZZLES: [Game; 3] = [Game::Link, Game::Slide, Game::Flip];
const GAMES: [Game; 4] = [Game::Link, Game::Slide, Game::Flip, Game::Guard];

/// Asserts the named fields of a JSON object, and ignores the others.
macro_rules! assert_has {
    ($actual:expr, $fields:tt) => {{
        let actual = &$actual;
        for (name, expected) in serde_json::json!($fields).as_object().unwrap() {
            assert_eq!(actual.get(name), Some(expected), "{name} in {actual}");
        }
    }};
}
use assert_has;

impl Player {
    fn playing(game: Game, setup: Value) -> Self {
        let mut player = Self::new(game);
        player.start(setup);
        player
    }

    fn taps(&mut self, cells: &[usize]) -> Value {
        cells.iter().map(|&cell| self.tap(cell)).last().unwrap()
    }

    fn win_by_hints(&mut self) -> Value {
        let mut views = std::iter::repeat_with(|| self.follow_hint()).take(1000);
        views.find(|view| view["status"] == "won").unwrap()
    }

    /// Starts a round of Flip and wins it in par, with the hints that another player gets for its code.
    fn win_unaided(&mut self, setup: Value) -> Value {
        let mut view = self.start(setup);
        let mut friend = Self::playing(Game::Flip, json!({"code": view["code"]}));
        while view["status"] == "playing" {
            let cell = friend.follow_hint()["events"][0]["cells"][0].as_u64().unwrap();
            view = self.tap(cell as usize);
        }
        view
    }

    /// Gives a command that needs slow work, and holds the work back.
    fn job(&mut self, action: Action) -> Job {
        match self.engine.act(self.game, action).unwrap() {
            Answer::Pending(job) => job,
            Answer::Ready(view) => panic!("{action:?} was answered at once with {}", json!(view)),
        }
    }

    fn finish_job(&mut self, job: Job) -> Value {
        json!(self.engine.finish(Answer::Pending(job)).unwrap())
    }

    fn set(&mut self, changes: Value) -> Result<Value, Error> {
        self.engine.configure(serde_json::from_value(changes).unwrap()).map(|settings| json!(settings))
    }

    fn home(&self) -> Value {
        json!(self.engine.overview(None).unwrap())
    }

    /// This game's part of the home screen.
    fn summary(&self) -> Value {
        self.home()["games"][File::Game(self.game).name()].take()
    }

    fn files(&self) -> Vec<Value> {
        File::all().map(|file| self.engine.snapshot(file).into_json()).collect()
    }

    /// Why `command` is refused. It must change nothing, and ask for no write.
    #[track_caller]
    fn refusal<T>(&mut self, command: impl FnOnce(&mut Self) -> Result<T, Error>) -> ErrorKind {
        let before = self.files();
        self.engine.take_unsaved();
        let error = command(self).err().expect("a refusal");
        assert_eq!(self.files(), before);
        assert!(self.engine.take_unsaved().is_empty());
        error.kind()
    }
}
