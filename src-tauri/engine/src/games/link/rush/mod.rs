//! Rush: one clock, and board after board until it runs out. See "Rush" in `docs/link.md`.
//!
//! `rules.rs` has what a command does, and `stages.rs` the boards and their time.

mod bests;
mod rules;
pub mod stages;
#[cfg(test)]
mod tests;
mod view;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::bests::Progress;
use self::bests::RushResult;
pub use self::view::RushView;
use super::board::{Board, STONE};
use crate::basics::date::Date;
use crate::basics::error::{Result, check_saved};
use crate::basics::file::{Json, read};
use crate::basics::game::{Game, Status};
use crate::basics::grid::Cell;
use crate::basics::random::{Rng, seeded};
use crate::progress::{BestRun, Records};
use crate::slots::{
    Action, CommonFields, Effort, Events, Outcome, Round, Standing, Urgency, View, unsupported,
};

/// Raise this with any change to the boards, the time or the points. A test pins them to it.
pub const TUNING: u8 = 1;

/// A run has no history to go back through, so it is saved just as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rush {
    /// Identifies the run among the ten best, so that it is never listed twice.
    id: u32,
    date: Option<Date>,
    /// Decides every board. A run of format 2 has none, and its `tuning` of 0 says so.
    #[serde(default)]
    seed: u32,
    #[serde(default)]
    tuning: u8,
    /// Whether the seed is a friend's, so that the run keeps no record.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    borrowed: bool,
    board: Board,
    /// The kinds that the board was dealt. A save of format 2 lacks them.
    #[serde(default)]
    kinds: Vec<i8>,
    /// The boards cleared.
    boards: u32,
    moves: u32,
    score: u32,
    selected: Option<Cell>,

    elapsed_ms: f64,
    /// All the time that the run has been given. It ends when that has elapsed.
    granted_ms: u32,
    /// The most that the clock has held.
    fullest_ms: u32,

    /// The links of the combo under way, and when it was last fed.
    streak: u32,
    combo_from_ms: f64,
    /// The firecrackers held, a lit one included.
    firecrackers: u32,
    lit: bool,
}

impl Rush {
    pub fn begin(date: Option<Date>, borrowed: Option<u64>, rng: &mut Rng) -> Box<dyn Round> {
        let seed = borrowed.map_or_else(|| rng.random(), |seed| seed as u32);
        let board = stages::board(0, &mut chance(seed, 0, 0));
        Box::new(Self {
            id: rng.random(),
            date,
            seed,
            tuning: TUNING,
            borrowed: borrowed.is_some(),
            kinds: board.distinct_kinds(),
            board,
            boards: 0,
            moves: 0,
            score: 0,
            selected: None,
            elapsed_ms: 0.0,
            granted_ms: stages::START_MS,
            fullest_ms: stages::START_MS,
            streak: 0,
            combo_from_ms: 0.0,
            firecrackers: 0,
            lit: false,
        })
    }

    pub fn load(mut saved: Value) -> Result<Box<dyn Round>> {
        let mut saved: Self = read(saved.get_mut("run").map(Value::take).unwrap_or_default())?;
        let Self { board, elapsed_ms, .. } = &saved;
        check_saved(board.size == stages::TRAY, "a run's board fills its tray")?;
        check_saved(!board.grid().contains(&STONE), "a run has no stones")?;
        check_saved(board.tile_count() > 0 && !board.is_stuck(), "a run's board has a move")?;
        check_saved(saved.selected.is_none_or(|cell| saved.is_tile(cell)), "what is selected can be")?;
        check_saved((0.0..=f64::from(saved.granted_ms)).contains(elapsed_ms), "the time played was given")?;
        check_saved((0.0..=*elapsed_ms).contains(&saved.combo_from_ms), "a combo is in the past")?;
        check_saved(saved.fullest_ms > 0, "a clock has time on it")?;
        check_saved(!saved.lit || saved.firecrackers > 0, "a lit firecracker is held")?;
        if !saved.board.kinds().all(|kind| saved.kinds.contains(&kind)) {
            saved.kinds = saved.board.distinct_kinds();
        }
        Ok(Box::new(saved))
    }

    fn status(&self) -> Status {
        if self.is_over() { Status::Lost } else { Status::Playing }
    }
}

/// The chance that deals the board after `cleared` others, or that shuffles it with `left` tiles on it. Each has a
/// generator of its own, so no play changes the boards that follow.
fn chance(seed: u32, cleared: u32, left: usize) -> Rng {
    seeded(u64::from(seed) << 32 | u64::from(cleared << 8 | left as u32))
}

impl Round for Rush {
    fn act(&mut self, action: Action, _: &mut Rng) -> Result<Outcome> {
        if let Action::Tap(cell) = action {
            self.board.size.check_cell(cell)?;
        }
        let events = match action {
            Action::Tap(_) | Action::Firecracker | Action::Tick { .. } if self.is_over() => Vec::new(),
            Action::Tick { ms, .. } => return Ok(Outcome::quiet(self.tick(ms))),
            Action::Tap(cell) => self.tap(cell),
            Action::Firecracker => self.light(),
            _ => return Err(unsupported(Game::Link, "help, undo or restart in a run")),
        };
        Ok(if events.is_empty() { Outcome::unchanged() } else { Outcome::Done(events.into(), Urgency::Now) })
    }

    fn view(&self, common: CommonFields, events: Events, records: &Records) -> View {
        View::of(RushView::of(self, common, events, records.own()))
    }

    fn standing(&self) -> Standing {
        let (left, moves) = (Some(self.board.tile_count()), Some(self.moves));
        let unranked = self.borrowed.then_some(true);
        Standing { left, moves, score: self.score, unranked, ..Standing::new(self.status(), self.moves > 0) }
    }

    fn retry(&self, rng: &mut Rng) -> Box<dyn Round> {
        Self::begin(self.date, self.borrowed.then_some(self.seed.into()), rng)
    }

    fn save(&self) -> Json {
        Box::new(json!({ "run": self }))
    }

    fn position(&self) -> Value {
        json!([self.id, self.board, self.moves])
    }

    fn effort(&self) -> Option<Effort> {
        let effort = Effort::for_points(self.elapsed_ms as u32, self.score, self.is_over());
        Some(Effort { tuning: Some(self.tuning), seed: Some(self.seed.into()), ..effort })
    }

    fn credit(&self, records: &mut Records) -> Option<&'static str> {
        if self.is_over() {
            self.give_up(records);
        }
        None
    }

    /// A run that is left for a new one keeps the score that it had.
    fn give_up(&self, records: &mut Records) {
        if self.score > 0 && !self.borrowed {
            let result = RushResult { score: self.score, boards: self.boards, ms: self.elapsed_ms as u32 };
            records.change_own(|own: &mut Progress| {
                own.rush.add(BestRun { id: self.id, date: self.date, result });
            });
        }
    }

    fn played_on(&mut self, today: Date) {
        self.date = Some(today);
    }
}
