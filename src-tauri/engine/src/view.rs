//! What the page draws. It is all that the page knows of a round.

use serde::Serialize;
use ts_rs::TS;

use crate::date::Date;
use crate::game::{Game, Pack, Status};
use crate::grid::Cell;
use crate::guard::GuardView;
use crate::link::Drift;
use crate::progress::Record;
use crate::setup::{Custom, Origin};

/// A round as it stands after a command. Its JSON is described in `docs/api.md`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View(pub(crate) AnyView);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(untagged)]
pub enum AnyView {
    Puzzle(Box<PuzzleView>),
    Guard(Box<GuardView>),
}

/// Which round this is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Heading {
    pub game: Game,
    pub pack: Option<Pack>,
    pub level: Option<u32>,
    pub daily: Option<Date>,
    pub custom: Option<Custom>,
    /// The level that follows, if there is one.
    pub next: Option<u32>,
    /// The record of this level or daily, this round included.
    pub best: Option<Record>,
}

impl Heading {
    pub fn of(game: Game, origin: Origin) -> Self {
        let bare = Self { game, pack: None, level: None, daily: None, custom: None, next: None, best: None };
        match origin {
            Origin::Level { pack, level } => Self { pack: Some(pack), level: Some(level), ..bare },
            Origin::Daily(date) => Self { daily: Some(date), ..bare },
            Origin::Custom(custom) => Self { custom: Some(custom), ..bare },
            Origin::Code => bare,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "a view is a flat report, not a state machine")]
pub struct PuzzleView {
    #[serde(flatten)]
    pub heading: Heading,
    pub cols: usize,
    pub rows: usize,
    pub cells: Vec<i8>,
    pub status: Status,
    pub moves: u32,
    /// The tiles, pieces or cells still to be dealt with.
    pub left: usize,
    pub elapsed_ms: f64,
    pub par: Option<u32>,
    /// Whether `par` is proven to be the fewest moves.
    pub par_optimal: bool,
    /// The most moves that earn three stars, and two.
    pub targets: Option<[u32; 2]>,
    /// The time bar, while there is one.
    pub timer: Option<Timer>,
    /// The stars won, or else the most that a win can still give.
    pub stars: u8,
    /// Whether a hint or a requested shuffle has capped the round at two stars.
    pub assisted: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub code: String,
    pub hint: Option<Hint>,
    /// The taps that a new player is shown, free of charge, at the start of a first level.
    pub coach: Vec<Cell>,
    pub intro: Option<&'static str>,
    pub picture: Option<String>,
    pub drift: Option<Drift>,
    pub selected: Option<Cell>,
    pub score: u32,
    /// The multiplier of the combo under way, or 0.
    pub combo: u32,
    pub events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_field_names, reason = "the suffix is the unit")]
pub struct Timer {
    pub left_ms: f64,
    pub limit_ms: u32,
    /// The most elapsed time that earns three stars.
    pub target_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// The taps of one move. There are none where no solution was found.
    pub cells: Vec<Cell>,
    /// The moves left, this one included.
    pub remaining: usize,
    pub optimal: bool,
    /// Whether `rewind` has a winnable position to go back to.
    pub can_rewind: bool,
}

/// What a command did, in order, so that the page animates without knowing a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "PuzzleEvent")]
pub enum Event {
    Selected {
        cell: Cell,
    },
    Deselected {
        cell: Cell,
    },
    Mismatched {
        cells: [Cell; 2],
    },
    /// A line's ends and corners as `[x, y]`, with the ring at -1, `cols` and `rows`.
    Linked {
        path: Vec<[i32; 2]>,
    },
    Scored {
        points: u32,
        combo: u32,
    },
    /// Tiles that moved at once, as `[from, to]`.
    Moved {
        tiles: Vec<[Cell; 2]>,
    },
    /// Cells that turned over, the tapped one first.
    Flipped {
        cells: Vec<Cell>,
    },
    /// No move was left, which is why a shuffle follows.
    Stuck,
    Shuffled,
    Undone,
    Restarted,
}
