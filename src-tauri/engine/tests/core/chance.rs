//! Random commands and random damage, from a seed.

use dimsum_engine::{Action, Answer, Game, Job};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::testing::Player;

pub struct Chance {
    rng: ChaCha8Rng,
    /// Slow work that finishes some commands later.
    held: Option<Job>,
}

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), held: None }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.rng.random_range(0..limit)
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options.choose(&mut self.rng).unwrap().clone()
    }

    /// Small boards, so that random play wins, gets stuck and loses.
    pub fn setup(&mut self, game: Game) -> Value {
        let (cols, rows) = (2 + self.below(3), 2 + self.below(2));
        let drift = self.pick(&["none", "down", "inward", "shear-cols"]);
        let mut setup = match (game, self.below(6)) {
            (Game::Guard, 0) => json!({"level": 1}),
            (_, 0) => json!({"level": 1 + self.below(3)}),
            (Game::Slide, 1) => json!({"level": 1, "picture": "koi-pond"}),
            (_, 1) => json!({"daily": self.pick(&["2027-01-04", "2027-01-10"])}),
            (Game::Link, 2) => json!({"level": 11}),
            (Game::Link, 3) => {
                let boards =
                    [("2x2", "abba"), ("4x3", "abcdbadc.##."), ("5x3", "######a#a######"), ("3x2", "abcbac")];
                let (size, cells) = self.pick(&boards);
                json!({"code": format!("link:{size}:{drift}:{cells}")})
            }
            (Game::Link, _) => {
                json!({"custom": {"cols": cols, "rows": 4, "kinds": cols + rows - 1, "drift": drift}})
            }
            (Game::Flip, 2) => json!({"level": 1 + self.below(20), "pack": "puzzles"}),
            (Game::Guard, 2 | 3) => json!({"level": 1 + self.below(12), "pack": "feast"}),
            (Game::Guard, _) => json!({"custom": {"walkers": self.pick(&[1, 40])}}),
            _ => json!({"custom": {"cols": cols.min(3), "rows": rows}}),
        };
        setup[self.pick(&["fresh", "keep"])] = (self.below(2) == 0).into();
        setup
    }

    fn tick(&mut self) -> Action {
        let ms = self.pick(&[0.0, 0.1, 16.667, 100.0, 2999.9, 40_000.0, 3_600_000.0]);
        let place = [self.rng.random_range(-100.0..1100.0), self.rng.random_range(-100.0..1700.0)];
        Action::Tick { ms, target: self.pick(&[None, Some(place), Some(place), Some([1e300, -1e300])]) }
    }

    /// Gives a command or a few. Any may be refused.
    pub fn command(&mut self, player: &mut Player) {
        use Action::*;

        let view = player.try_act(Tick { ms: 0.0, target: None }).unwrap_or_default();
        let cells = view["cells"].as_array().cloned().unwrap_or_default();
        let actions = match self.below(24) {
            0 => return drop(player.try_start(self.setup(player.game))),
            1 => return drop(player.open()),
            2 => return drop(player.set(json!({"relaxed": self.below(3) == 0}))),
            3 | 4 => return self.overlap_slow_work(player),
            5..=10 => vec![self.pick(&[Undo, Undo, Undo, Redo, Redo, Restart, Shuffle, Rewind, Untimed])],
            _ if player.game == Game::Guard => vec![self.tick(); 20],
            11 => vec![self.tick()],
            12 => vec![self.tick(), Untimed],
            13..=16 => {
                let hinted = player.try_act(Hint).unwrap_or_default();
                let taps = hinted["hint"]["cells"].as_array().into_iter().flatten();
                taps.map(|cell| Tap(cell.as_u64().unwrap() as usize)).collect()
            }
            // A cell, and then any like it, which in Link is often a pair.
            _ => {
                let first = self.below(cells.len() + 1);
                let alike =
                    (0..cells.len()).filter(|&cell| cell != first && cells.get(cell) == cells.get(first));
                let second = alike.collect::<Vec<_>>().choose(&mut self.rng).copied();
                [first].into_iter().chain(second).map(Tap).collect()
            }
        };
        for action in actions {
            player.try_act(action).ok();
        }
    }

    fn overlap_slow_work(&mut self, player: &mut Player) {
        if let Some(job) = self.held.take() {
            player.engine.finish(Answer::Pending(job)).ok();
        } else if let Ok(Answer::Pending(job)) =
            player.engine.act(player.game, self.pick(&[Action::Hint, Action::Rewind]))
        {
            self.held = Some(job);
        }
    }

    /// Changes, drops or repeats a character.
    pub fn mistype(&mut self, text: &str) -> String {
        let mut chars: Vec<char> = text.chars().collect();
        let (at, other) = (self.below(chars.len() + 1), self.below(chars.len() + 1));
        let odd = self.pick(&"0139ax:,.# -９。字\u{200b}\0ﷺ".chars().collect::<Vec<_>>());
        match self.below(6) {
            _ if at.max(other) == chars.len() => chars.push(odd),
            0 => chars[at] = odd,
            1 => chars.insert(at, odd),
            2 => drop(chars.remove(at)),
            3 => chars.truncate(at),
            _ => chars.swap(at, other),
        }
        chars.into_iter().collect()
    }

    /// Damages one place in `json`, mostly in a way that still has the right type.
    pub fn damage(&mut self, json: &mut Value) {
        let mut places = Vec::new();
        list_places(json, "", &mut places);
        // Picking a depth first keeps long lists from drawing all the damage.
        let depth = |place: &String| place.matches('/').count();
        let deepest = places.iter().map(depth).max().unwrap();
        let wanted = self.below(deepest + 1).max(self.below(deepest + 1));
        places.retain(|place| depth(place) == wanted);
        let sibling = json.pointer(&self.pick(&places)).unwrap().clone();
        let value = json.pointer_mut(&self.pick(&places)).unwrap();
        match (self.below(6), &mut *value) {
            (0, _) => *value = sibling,
            (1, _) => {
                *value =
                    self.pick(&[json!(null), json!(0), json!(""), json!([]), json!({}), json!("hopeless")]);
            }
            (_, Value::Bool(flag)) => *flag = !*flag,
            (_, Value::String(text)) => *text = self.mistype(text),
            (_, Value::Number(number)) => {
                let near = number.as_i64().unwrap_or(0).saturating_add(self.pick(&[-1, 1, 2, 100]));
                let far = json!([
                    0,
                    -1,
                    255,
                    65_535,
                    i32::MIN,
                    i32::MAX,
                    u32::MAX,
                    i64::MIN,
                    u64::MAX,
                    0.5,
                    1e300,
                    -1e300
                ]);
                *value = if self.below(3) == 0 { near.into() } else { self.pick(far.as_array().unwrap()) };
            }
            (way, Value::Array(items)) if !items.is_empty() => {
                let (at, other) = (self.below(items.len()), self.below(items.len()));
                match way {
                    2 => drop(items.remove(at)),
                    3 => items.truncate(at),
                    4 => items.swap(at, other),
                    _ => items.insert(at, items[other].clone()),
                }
            }
            (way, Value::Object(fields)) if !fields.is_empty() => {
                let name = self.pick(&fields.keys().cloned().collect::<Vec<_>>());
                let field = fields.remove(&name).unwrap();
                if way > 3 {
                    fields.insert(
                        self.pick(&["0", "1", "4294967295", "selected", "comboFromMs"]).into(),
                        field,
                    );
                }
            }
            _ => *value = 1.into(),
        }
    }
}

/// The JSON pointer of every value within `json`, which is itself at `place`.
pub fn list_places(json: &Value, place: &str, places: &mut Vec<String>) {
    places.push(place.to_owned());
    for (name, field) in json.as_object().into_iter().flatten() {
        list_places(field, &format!("{place}/{}", name.replace('~', "~0").replace('/', "~1")), places);
    }
    for (index, item) in json.as_array().into_iter().flatten().enumerate() {
        list_places(item, &format!("{place}/{index}"), places);
    }
}
