//! Speed: Slide against the clock, on plain numbered tiles. See "Speed" in `docs/slide.md`.

mod average;
mod series;
#[cfg(test)]
mod tests;
mod times;
mod view;

use std::ops::RangeInclusive;

use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::average::HUNDREDTH_MS;
use self::times::Figures;
pub use self::times::Times;
pub use self::view::SpeedView;
use super::progress::Progress;
use super::{Board, deal};
use crate::basics::code::BoardCode;
use crate::basics::date::Date;
use crate::basics::error::{ErrorKind, Result, check_saved};
use crate::basics::file::{Json, read};
use crate::basics::game::Status;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::basics::run_setup::SpeedSetup;
use crate::progress::Records;
use crate::puzzle::Puzzle;
use crate::slots::{Action, CommonFields, Effort, Events, JudgedBy, Outcome, Round, Standing, Urgency, View};

pub const SIDES: RangeInclusive<usize> = 3..=6;
/// The clock stops here, after more than eleven days, so that every time fits a record.
const LONGEST_MS: f64 = 1e9;

/// One solve. With no undo there are no steps to keep, so it is saved just as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Speed {
    /// Names it among the records, so that it is counted once however often it is credited.
    id: u32,
    date: Option<Date>,
    #[serde(with = "AsCode")]
    deal: Board,
    #[serde(with = "AsCode")]
    board: Board,
    moves: u32,
    elapsed_ms: f64,
    /// Whether time may have passed that the page has yet to report.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    running: bool,
    /// Whether the scramble is a friend's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    borrowed: bool,
    /// Whether the solve counts nowhere, because it is borrowed or because a kill has given time back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unranked: bool,
}

serde_with::serde_conv!(AsCode, Board, Board::code, |code: String| Board::from_code(&code));

impl Speed {
    /// `borrowed` is a friend's scramble.
    pub fn begin(
        setup: SpeedSetup,
        borrowed: Option<BoardCode>,
        today: Option<Date>,
        rng: &mut Rng,
    ) -> Result<Box<dyn Round>> {
        let size = Size::new(setup.side, setup.side).within(*SIDES.start(), *SIDES.end())?;
        let Some(mut code) = borrowed else {
            return Ok(Self::of(deal::shuffled(size, rng), false, today, rng));
        };
        let deal = Board::read(code.size, &mut code.rest)?;
        if deal.size != size || deal.misplaced() == 0 {
            return Err(ErrorKind::BadSize.because(format!("the code is no scramble of {size}")));
        }
        Ok(Self::of(deal, true, today, rng))
    }

    pub fn load(mut saved: Value) -> Result<Box<dyn Round>> {
        let solve: Self = read(saved.get_mut("run").map(Value::take).unwrap_or_default())?;
        let Self { ref deal, ref board, moves, elapsed_ms, .. } = solve;
        let Size { cols, rows } = deal.size;
        check_saved(cols == rows && SIDES.contains(&cols) && board.size == deal.size, "Speed has this size")?;
        check_saved(deal.misplaced() > 0, "a deal is not solved")?;
        check_saved((0.0..=LONGEST_MS).contains(&elapsed_ms), "the clock is in range")?;
        check_saved(moves > 0 || (board == deal && elapsed_ms == 0.0), "nothing happens before a move")?;
        Ok(Box::new(solve))
    }

    fn of(deal: Board, borrowed: bool, date: Option<Date>, rng: &mut Rng) -> Box<Self> {
        let (id, board, unranked) = (rng.random(), deal.clone(), borrowed);
        Box::new(Self {
            id,
            date,
            deal,
            board,
            moves: 0,
            elapsed_ms: 0.0,
            running: false,
            borrowed,
            unranked,
        })
    }

    fn side(&self) -> usize {
        self.board.size.cols
    }

    fn is_solved(&self) -> bool {
        self.board.status() == Status::Won
    }

    /// As on a stopwatch, a hundredth counts once it is complete.
    fn stopwatch_ms(&self) -> u32 {
        // Sums of fractional ticks can stop a hair short of a whole hundredth.
        let whole_ms = (self.elapsed_ms + 1e-3) as u32;
        whole_ms - whole_ms % HUNDREDTH_MS
    }

    fn result(&self) -> Option<Figures> {
        self.is_solved().then_some(Figures { ms: self.stopwatch_ms(), moves: self.moves })
    }

    fn tap(&mut self, cell: Cell) -> Outcome {
        let Some(played) = self.board.play(&cell).filter(|_| !self.is_solved()) else {
            return Outcome::unchanged();
        };
        self.board = played.board;
        self.moves = self.moves.saturating_add(played.count);
        self.running = !self.is_solved();
        Outcome::Done(played.events.into(), if self.is_solved() { Urgency::Awaited } else { Urgency::Now })
    }

    fn tick(&mut self, ms: f64) -> Urgency {
        if self.moves == 0 || self.is_solved() || ms == 0.0 {
            return Urgency::Unchanged;
        }
        let before = self.elapsed_ms;
        self.elapsed_ms = LONGEST_MS.min(before + ms);
        let was_running = std::mem::replace(&mut self.running, true);
        if was_running { Urgency::of_running_clock(before, self.elapsed_ms) } else { Urgency::Now }
    }

    /// `result` is none for a solve that is abandoned.
    fn count(&self, result: Option<Figures>, records: &mut Records) {
        if !self.unranked {
            records.change_own(|own: &mut Progress| {
                own.speed.entry(self.side()).or_default().add(self.id, self.date, result);
            });
        }
    }
}

impl Round for Speed {
    fn act(&mut self, action: Action, _: &mut Rng) -> Result<Outcome> {
        match action {
            Action::Tap(cell) => self.board.size.check_cell(cell).map(|()| self.tap(cell)),
            Action::Tick { ms, .. } => Ok(Outcome::quiet(self.tick(ms))),
            _ => Err(ErrorKind::Unsupported.because("Speed takes only taps and ticks")),
        }
    }

    fn view(&self, common: CommonFields, events: Events, records: &Records) -> View {
        let times = records.own::<Progress>().speed.get(&self.side()).cloned().unwrap_or_default();
        View::of(SpeedView::of(self, common, events, times))
    }

    fn standing(&self) -> Standing {
        let (left, moves) = (Some(self.board.left()), Some(self.moves));
        let unranked = self.unranked.then_some(true);
        Standing { left, moves, unranked, ..Standing::new(self.board.status(), self.moves > 0) }
    }

    /// A board that has been seen would be easier, so this deals another, except in a race.
    fn retry(&self, rng: &mut Rng) -> Box<dyn Round> {
        let deal = if self.borrowed { self.deal.clone() } else { deal::shuffled(self.board.size, rng) };
        Self::of(deal, self.borrowed, self.date, rng)
    }

    fn save(&self) -> Json {
        Box::new(json!({ "run": self }))
    }

    fn position(&self) -> Value {
        json!([self.deal.code(), self.board.code(), self.moves])
    }

    fn code(&self) -> Option<String> {
        Some(self.deal.code())
    }

    fn effort(&self) -> Option<Effort> {
        Some(Effort::on_board(JudgedBy::Time, self.stopwatch_ms(), self.deal.left(), self.board.left()))
    }

    fn credit(&self, records: &mut Records) -> Option<&'static str> {
        if self.is_solved() {
            self.count(self.result(), records);
        }
        None
    }

    fn give_up(&self, records: &mut Records) {
        self.count(None, records);
    }

    fn played_on(&mut self, today: Date) {
        self.date = Some(today);
    }

    fn stop_clock(&mut self, killed: bool) -> bool {
        self.unranked |= killed && self.running;
        std::mem::take(&mut self.running)
    }
}
