//! How a puzzle's commands become moves. Most puzzles use [`OneTap`]; Link has controls of its own.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Countdown, Puzzle, Round};
use crate::basics::error::Result;
use crate::basics::grid::Cell;
use crate::basics::random::Rng;
use crate::slots::{Action, Outcome};

/// A value of this type is what a game remembers between moves, such as a selection. It goes back to its
/// default at each change of position, and its fields are saved among the round's.
pub trait Controls<P: Puzzle>:
    Clone + Debug + Default + Serialize + DeserializeOwned + Send + 'static
{
    /// Carries out taps and the game's own commands, and passes the rest to [`Round::act_as_usual`].
    /// A tap's cell is on the board.
    fn act(round: &mut Round<P>, action: Action, rng: &mut Rng) -> Result<Outcome<Round<P>>>;

    /// Drops a half-made move, so that a hint's taps can be followed as they are.
    fn make_way_for_hint(&mut self) {}

    /// Gives up whatever a nudge costs in this game, besides time.
    fn nudged(&mut self) {}

    fn details(_round: &Round<P>) -> Details {
        Details::default()
    }

    /// Whether the state that was loaded from a save fits the round's position.
    fn is_sound(_round: &Round<P>) -> bool {
        true
    }
}

/// What every puzzle's view reports, though only some games have it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details {
    pub score: Option<u32>,
    pub combo: u32,
    pub combo_time: Option<Countdown>,
    pub selected: Option<Cell>,
    pub drift: Option<&'static str>,
    /// Whether a shuffle led to this position, which misses the goal of playing with none.
    pub shuffled: bool,
}

/// A tap on a cell is the move of that cell, and does nothing if that move is not legal.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct OneTap {}

impl<P: Puzzle<Move = Cell>> Controls<P> for OneTap {
    fn act(round: &mut Round<P>, action: Action, _: &mut Rng) -> Result<Outcome<Round<P>>> {
        match action {
            Action::Tap(cell) if round.is_playing() => Ok(round.play(cell)),
            _ => round.act_as_usual(action),
        }
    }
}
