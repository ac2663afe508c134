//! Plays the engine in tests as the page does: JSON in, JSON out.

use serde_json::{Value, json};

use crate::{Action, Answer, Engine, Error, File, Game};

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
        let answer = self.engine.start(Some(self.game), serde_json::from_value(setup).unwrap());
        self.view(answer)
    }

    pub fn start(&mut self, setup: Value) -> Value {
        self.try_start(setup).unwrap()
    }

    pub fn open(&mut self) -> Value {
        let answer = self.engine.open(self.game);
        self.view(answer).unwrap()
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

    /// The same player after the app was closed and opened again.
    pub fn relaunched(&self) -> Self {
        let mut next = Self::new(self.game);
        for file in File::all() {
            let text = self.engine.snapshot(file).into_json().to_string();
            next.engine.load(file, serde_json::from_str(&text).unwrap()).unwrap();
        }
        next
    }
}
