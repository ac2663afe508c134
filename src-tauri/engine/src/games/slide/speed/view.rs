//! What the page draws of Speed. A field that a puzzle's view has too means the same here.

use serde::Serialize;
use ts_rs::TS;

use super::{Speed, Times};
use crate::basics::game::Status;
use crate::games::slide::Event;
use crate::games::slide::board::home;
use crate::puzzle::Puzzle;
use crate::slots::{CommonFields, Events};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SpeedView {
    #[ts(type = r#""speed""#)]
    r#type: &'static str,
    #[serde(flatten)]
    common: CommonFields,
    cols: usize,
    rows: usize,
    cells: Vec<i8>,
    status: Status,
    moves: u32,
    left: usize,
    /// Counted from the first move.
    elapsed_ms: f64,
    code: String,
    run: RunView,
    #[ts(as = "Vec<Event>")]
    events: Events,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SpeedRun")]
struct RunView {
    /// How many rows are in order, from the top.
    rows_done: usize,
    /// Whether it enters no list and no average: the scramble is a friend's, or the app was killed as the clock ran.
    unranked: bool,
    /// The records of this size, which hold this solve once it is over.
    times: Times,
    result: Option<SolveResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SpeedResult")]
struct SolveResult {
    /// The time, cut to hundredths.
    ms: u32,
    /// Null if the solve took no time.
    moves_per_second: Option<f64>,
    /// Its place among the ten best, from 1.
    place: Option<usize>,
    /// By how much it beat the best time, and each best average. Null where it did not.
    gain_ms: Option<u32>,
    ao5_gain_ms: Option<u32>,
    ao12_gain_ms: Option<u32>,
}

impl SpeedView {
    pub(super) fn of(speed: &Speed, mut common: CommonFields, events: Events, times: Times) -> Self {
        let Speed { id, ref board, moves, elapsed_ms, unranked, .. } = *speed;
        let result = speed.result().map(|figures| SolveResult {
            ms: figures.ms,
            moves_per_second: (figures.ms > 0).then(|| f64::from(moves) * 1000.0 / f64::from(figures.ms)),
            place: times.bests.place_of(id),
            gain_ms: times.gain_by(id),
            ao5_gain_ms: times.ao5.gain_by(id),
            ao12_gain_ms: times.ao12.gain_by(id),
        });
        if let Some((earned, result)) = common.earned.as_mut().zip(result) {
            (earned.recorded, earned.new_best) = (!unranked, result.gain_ms.is_some());
        }
        let first_empty_home =
            board.placed().filter(|&(piece, cell)| home(piece) != cell).map(|(piece, _)| home(piece)).min();
        let rows_done = first_empty_home.map_or(board.size.rows, |cell| board.size.place(cell).1);
        Self {
            r#type: "speed",
            common,
            cols: board.size.cols,
            rows: board.size.rows,
            cells: board.cells(),
            status: board.status(),
            moves,
            left: board.left(),
            elapsed_ms,
            code: speed.deal.code(),
            run: RunView { rows_done, unranked, times, result },
            events,
        }
    }
}
