//! What Link, Slide and Flip each supply. History, hints, stars, codes and saving are written once, over it.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::code::{self, Reader};
use crate::date::Date;
use crate::error::Result;
use crate::game::{Game, Pack};
use crate::grid::{Cell, Size};
use crate::link::Drift;
use crate::play::Outline;
use crate::random::Rng;
use crate::setup::Custom;
use crate::view::Event;

/// A position of a puzzle, with its rules. Deals and solvers may be slow: they run with no lock held.
pub trait Puzzle: Clone + Debug + PartialEq + Send + Sync + 'static {
    const GAME: Game;
    /// Each pack with its number of levels. A new player starts in the first.
    const PACKS: &'static [(Pack, u32)];
    /// How moves score, in a game that has a score.
    const SCORING: Option<Scoring> = None;
    /// Whether the game has `shuffle` and `rewind`, because a player can spoil a board.
    const CAN_BE_SPOILT: bool = false;

    /// One move, in one spelling only, so that equal moves compare equal. Saves hold its JSON.
    type Move: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// Describes a level cheaply, without dealing it. Here and in `level`, the level exists.
    fn outline(pack: Pack, level: u32) -> Outline;
    fn level(pack: Pack, level: u32) -> Deal<Self>;
    fn daily(date: Date, rng: &mut Rng) -> Deal<Self>;
    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>>;
    /// Makes a deal of a board that came from a code.
    fn adopt(self) -> Deal<Self>;

    /// Reads what follows `game:COLSxROWS:` in a code. It is quick, and checks the size first.
    fn read(size: Size, code: &mut Reader) -> Result<Self>;
    /// The inverse of `read`.
    fn write(&self) -> String;

    fn size(&self) -> Size;
    /// The cells as a view gives them.
    fn cells(&self) -> Vec<i8>;
    /// How many tiles, pieces or cells are still to be dealt with. At 0 the board is won.
    fn left(&self) -> usize;
    fn drift(&self) -> Option<Drift> {
        None
    }

    /// What a tap means. `cell` is on the board.
    fn tap(&self, selected: Option<Cell>, cell: Cell) -> Tap<Self::Move>;
    /// The taps that make a move.
    fn taps(mv: Self::Move) -> Vec<Cell>;
    /// Makes a move, or gives `None` if it is not legal. Moves also come from saves, so any value may arrive.
    fn play(&self, mv: Self::Move) -> Option<Played<Self>>;

    /// A way to win from here, if one is found within a fixed number of nodes.
    fn solve(&self, trail: Option<&Trail<Self>>) -> Option<Solution<Self::Move>>;
    /// The par of a deal that came without one. `None` in a game that has no par.
    fn par(&self) -> Option<Par> {
        None
    }
    /// Builds ahead of time whatever `solve` will need for boards like this one.
    fn prepare(&self) {}

    /// Whether the board is unfinished and has no legal move.
    fn is_stuck(&self) -> bool {
        false
    }
    /// The same tiles as a winnable board, with its proof, or `None` if there is no such board.
    fn shuffle(&self, _rng: &mut Rng) -> Option<(Self, Vec<Self::Move>)> {
        None
    }
    /// Whether a shuffle of this board could have given `other`, winnable or not.
    fn shuffles_to(&self, _other: &Self) -> bool {
        false
    }

    fn code(&self) -> String {
        format!("{}:{}:{}", Self::GAME.name(), self.size(), self.write())
    }

    /// The inverse of `code`.
    fn from_code(text: &str) -> Result<Self> {
        let found = code::find(text)?.into_iter().find(|code| code.game == Self::GAME);
        let mut code = found.ok_or_else(code::missing)?;
        Self::read(code.size, &mut code.rest)
    }

    /// Whether `moves` are legal from here, and win.
    fn is_won_by(&self, moves: &[Self::Move]) -> bool {
        let end = moves.iter().try_fold(self.clone(), |board, &mv| Some(board.play(mv)?.board));
        end.is_some_and(|board| board.left() == 0)
    }
}

/// A start position and the terms on which it is played.
#[derive(Clone, Debug)]
pub struct Deal<P: Puzzle> {
    pub board: P,
    /// A way to win, where dealing gave one.
    pub proof: Option<Solution<P::Move>>,
    /// Left out where it is slow to find. It is then worked out in the background.
    pub par: Option<Par>,
    pub clock: Option<Clock>,
    pub picture: Option<&'static str>,
}

impl<P: Puzzle> Deal<P> {
    pub fn of(board: P) -> Self {
        Self { board, proof: None, par: None, clock: None, picture: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Par {
    pub moves: u32,
    /// Whether `moves` is proven to be the fewest.
    pub optimal: bool,
    /// The most moves that earn three stars. Twice as many earn two.
    pub three_stars: u32,
}

/// The time bar of a timed deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_field_names, reason = "the suffix is the unit")]
pub struct Clock {
    /// The time on the bar at the start.
    pub limit_ms: u32,
    /// What each move adds to the bar.
    pub bonus_ms: u32,
    /// The most time that earns three stars.
    pub target_ms: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Scoring {
    /// What a move earns, before the combo multiplies it.
    pub points: u32,
    /// Moves less than this far apart build a combo.
    pub combo_ms: f64,
    pub longest_combo: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap<M> {
    Nothing,
    Select,
    Deselect,
    /// The tapped cell does not go with the selected one, and is selected instead.
    Mismatch,
    Move(M),
}

#[derive(Clone, Debug)]
pub struct Played<P> {
    pub board: P,
    /// What the move adds to the move counter.
    pub count: u32,
    pub events: Vec<Event>,
}

/// Moves that win, each of which counts as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    pub moves: Vec<M>,
    pub optimal: bool,
}

/// How the player left the last known way to win. A solver may mend that way rather than start afresh.
#[derive(Clone, Debug)]
pub struct Trail<P: Puzzle> {
    /// The last position with a known solution.
    pub from: P,
    pub solution: Vec<P::Move>,
    /// The player's moves since.
    pub strayed: Vec<P::Move>,
}
