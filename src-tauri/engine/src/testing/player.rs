//! Plays the engine in tests as the page does: JSON in, JSON out.

use serde_json::{Value, json};

use crate::{Action, Answer, Engine, Error, ErrorKind, File, Game, Part};

pub struct Player {
    pub engine: Engine,
    pub game: Game,
}

impl Player {
    pub fn new(game: Game) -> Self {
        Self { engine: Engine::new(1), game }
    }

    fn view(&mut self, answer: Result<Answer, Error>) -> Result<Value, Error> {
        Ok(json!(self.engine.finish(answer?)?))
    }

    pub fn try_start(&mut self, setup: Value) -> Result<Value, Error> {
        let answer = self.engine.start(Some(self.game), &serde_json::from_value(setup).unwrap());
        self.view(answer)
    }

    pub fn start(&mut self, setup: Value) -> Value {
        self.try_start(setup).unwrap()
    }

    pub fn open(&mut self) -> Value {
        let answer = self.engine.open(self.game);
        self.view(answer).unwrap()
    }

    pub fn retry(&mut self) -> Value {
        let answer = self.engine.retry(self.game);
        self.view(answer).unwrap()
    }

    /// The game as a backup holds it.
    pub fn save(&self) -> Value {
        self.engine.snapshot(File::Game(self.game)).into_json()
    }

    /// The whole view of the current round, which is left as it is.
    pub fn look(&mut self) -> Value {
        if self.game == Game::Guard {
            self.start(json!({ "slot": self.save()["current"] }))
        } else {
            self.tick(0.0)
        }
    }

    /// The highest level of a pack that the picker offers.
    pub fn unlocked(&self, pack: &str) -> usize {
        let levels =
            json!(self.engine.levels(self.game, serde_json::from_value(json!(pack)).unwrap(), None).unwrap());
        levels.as_array().unwrap().iter().take_while(|level| level["locked"] == false).count()
    }

    pub fn try_act(&mut self, action: Action) -> Result<Value, Error> {
        let answer = self.engine.act(self.game, action);
        self.view(answer)
    }

    pub fn act(&mut self, action: Action) -> Value {
        self.try_act(action).unwrap()
    }

    pub fn tap(&mut self, cell: usize) -> Value {
        self.act(Action::Tap(cell))
    }

    pub fn tick(&mut self, ms: f64) -> Value {
        self.act(Action::Tick { ms, target: None })
    }

    /// Asks for a hint and plays it.
    pub fn follow_hint(&mut self) -> Value {
        let mut view = self.act(Action::Hint);
        let cells: Vec<usize> = serde_json::from_value(view["hint"]["cells"].clone()).unwrap();
        assert!(!cells.is_empty(), "no hint in {view}");
        for cell in cells {
            view = self.tap(cell);
        }
        view
    }

    pub fn advise(&mut self, reveal: bool) -> Value {
        self.act(Action::Advise { reveal })
    }

    /// Asks to be shown a step, and makes its taps.
    pub fn follow_advice(&mut self) -> Value {
        let mut view = self.advise(true);
        let taps: Vec<usize> = serde_json::from_value(view["advice"]["taps"].clone()).unwrap();
        assert!(!taps.is_empty(), "no taps in {view}");
        for cell in taps {
            view = self.tap(cell);
        }
        view
    }

    /// The same player after the app was closed, with its clocks paused, and opened again.
    pub fn relaunched(&self) -> Self {
        let mut next = Self::new(self.game);
        for part in Part::all() {
            let text = self
                .engine
                .snapshot_part(part)
                .into_json()
                .to_string()
                .replace(r#""running":true"#, r#""running":false"#);
            assert!(next.engine.load_part(part, serde_json::from_str(&text).unwrap()).unwrap().is_whole());
        }
        next
    }

    /// Puts a game or the settings, as a backup holds them, in place of what is here. It is an error if any of it
    /// had to be left out.
    pub fn load(&mut self, file: File, json: Value) -> Result<(), Error> {
        let mut engine = Engine::new(1);
        for other in File::all().filter(|&other| other != file) {
            engine.load_whole(other, self.engine.snapshot(other).into_json())?;
        }
        let is_whole = engine.load_whole(file, json)?.is_whole();
        self.engine = engine;
        is_whole.then_some(()).ok_or_else(|| ErrorKind::SaveDamaged.because("some of it was left out"))
    }

    /// Restores a backup. `take` settles every conflict in its favour.
    pub fn merge(&mut self, backup: Engine, take: bool) {
        let conflicts = self.engine.conflicts_with(&backup).into_iter().filter(|_| take);
        self.engine
            .restore(backup, &conflicts.map(|conflict| (conflict.game, conflict.slot)).collect::<Vec<_>>());
    }
}
