//! Link's own commands: two taps for a link, combos and shuffles.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::blocked::blocked;
use super::board::Pair;
use super::cover::Cover;
use super::position::{Move, POINTS, solution_of};
use super::rewind::rewind;
use super::shuffle::shuffle;
use super::{Event, Position, combo};
use crate::basics::error::Result;
use crate::basics::grid::Cell;
use crate::basics::random::Rng;
use crate::puzzle::{self, Countdown, PuzzleRound};
use crate::slots::{Action, Outcome, Urgency};

#[serde_with::skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    pub selected: Option<Cell>,
    /// When the last link was made, while a combo can build on it.
    pub combo_from_ms: Option<f64>,
}

/// The fields that only Link's view has.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LinkFields {
    /// What is over each cell, on a board whose cells can be covered: 0 for nothing, 1 for a lid and 2 for ice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    covers: Option<Vec<u8>>,
    /// Names the art of the tiles, where it is not the fruit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    tile_set: Option<&'static str>,
    /// The kinds that the board was dealt, in order.
    kinds: Vec<i8>,
    #[ts(type = "Drift")]
    drift: &'static str,
    selected: Option<Cell>,
    /// The multiplier of the combo under way, or 0.
    combo: u32,
    /// How long that combo will wait for its next link.
    combo_time: Option<Countdown>,
}

impl LinkFields {
    pub fn of(round: &PuzzleRound<Position>) -> Self {
        let board = &round.board().board;
        Self {
            covers: board.is_tea().then(|| board.covers().iter().map(|&cover| cover as u8).collect()),
            tile_set: board.is_tea().then_some("tea"),
            kinds: round.history.deal().board.distinct_kinds(),
            drift: board.drift.name(),
            selected: round.controls.selected,
            combo: live_combo(round),
            combo_time: combo_time(round),
        }
    }
}

pub fn act(round: &mut PuzzleRound<Position>, action: Action, rng: &mut Rng) -> Result<Outcome> {
    Ok(match action {
        Action::Tap(_) | Action::Shuffle if !round.is_playing() => Outcome::unchanged(),
        // Only a code can open with no move, and its first tap shuffles it.
        Action::Tap(_) if round.board().board.is_stuck() => shuffle_now(round, true, rng),
        Action::Tap(cell) => tap(round, cell, rng),
        Action::Shuffle => shuffle_now(round, false, rng),
        Action::Rewind => rewind(round),
        Action::Untimed => round.go_on_untimed(),
        _ => return round.act_as_usual(action),
    })
}

/// The multiplier of the last link, while the next can still build on it.
fn live_combo(round: &PuzzleRound<Position>) -> u32 {
    combo_time(round).map_or(0, |_| round.board().combo)
}

fn combo_time(round: &PuzzleRound<Position>) -> Option<Countdown> {
    let from = round.controls.combo_from_ms.filter(|_| round.board().combo > 0)?;
    combo::time_left(round.elapsed_ms() - from, combo::wait_ms(&round.history.deal().board, round.goal()))
}

fn tap(round: &mut PuzzleRound<Position>, cell: Cell, rng: &mut Rng) -> Outcome {
    let (selected, event) = match round.controls.selected {
        _ if round.board().board.cover(cell) != Cover::None => {
            return Outcome::Done(vec![Event::Covered { cell }].into(), Urgency::Unchanged);
        }
        _ if !round.board().board.is_free(cell) => return Outcome::unchanged(),
        None => (Some(cell), Event::Selected { cell }),
        Some(first) if first == cell => (None, Event::Deselected { cell }),
        Some(first) => match link(round, Pair::new(first, cell), rng) {
            Some(outcome) => return outcome,
            None => (
                Some(cell),
                Event::Mismatched {
                    cells: [first, cell],
                    blocked: blocked(&round.board().board, first, cell),
                },
            ),
        },
    };
    round.controls.selected = selected;
    Outcome::Done(vec![event].into(), Urgency::Now)
}

/// Links a pair if it has a line, and shuffles if that leaves no move.
fn link(round: &mut PuzzleRound<Position>, pair: Pair, rng: &mut Rng) -> Option<Outcome> {
    let combo = combo::LONGEST.min(live_combo(round).saturating_add(1));
    let mut events =
        round.history.play(if combo == 1 { Move::Link(pair) } else { Move::Combo(pair, combo) })?;
    events.push(Event::Scored { points: POINTS * combo, combo });
    if round.board().board.is_stuck() {
        events.extend(play_shuffle(round, true, rng));
    }
    let outcome = moved(round, events);
    round.controls.combo_from_ms = Some(round.elapsed_ms());
    Some(outcome)
}

fn shuffle_now(round: &mut PuzzleRound<Position>, free: bool, rng: &mut Rng) -> Outcome {
    let events = play_shuffle(round, free, rng);
    moved(round, events)
}

/// A `free` shuffle is one that a dead end forces. Any other counts as help.
fn play_shuffle(round: &mut PuzzleRound<Position>, free: bool, rng: &mut Rng) -> Vec<Event> {
    let Some((board, proof)) = shuffle(&round.board().board, rng) else {
        return round.history.play(Move::Hopeless).unwrap_or_default();
    };
    let events =
        round.history.play(if free { Move::FreeShuffle(board.into()) } else { Move::Shuffle(board.into()) });
    round.history.learn(round.history.at(), solution_of(proof));
    round.assisted |= !free;
    events.expect("a shuffle keeps the tiles")
}

fn moved(round: &mut PuzzleRound<Position>, events: Vec<Event>) -> Outcome {
    round.moved(events.into_iter().map(puzzle::Event::Game).collect())
}
