//! Scrambled boards. Each is a blue board after some taps, so the same taps win it.

use rand::RngExt;
use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::board::{Board, LONGEST_SIDE};
use super::solve::{leftovers, shortest_solution};
use crate::basics::custom::{Custom, Options, parse_choice};
use crate::basics::date::Date;
use crate::basics::error::Result;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;

const DEFAULT_SIZE: Size = Size::new(5, 5);

/// The size and par of each weekday's daily, from Monday.
const WEEK: [(Size, usize); 7] = [
    (Size::new(5, 5), 5),
    (Size::new(5, 5), 6),
    (Size::new(5, 6), 7),
    (Size::new(6, 6), 8),
    (Size::new(6, 6), 9),
    (Size::new(6, 7), 10),
    (Size::new(7, 7), 12),
];

/// From this day, a daily from Wednesday to Sunday is dealt again while one chase alone would win it.
/// The dailies before it were released as they are.
const NO_BLIND_WINS_FROM: &str = "2027-01-01";
const WEDNESDAY: usize = 2;

/// How often to scramble in search of the par that was asked for.
const TRIES: usize = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, TS, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
#[ts(rename_all = "camelCase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

pub fn options() -> Options {
    let mut options = Options::of_board(DEFAULT_SIZE, 1, LONGEST_SIDE);
    options.defaults.difficulty = Some(<&str>::from(Difficulty::default()).into());
    options.choices.insert("difficulty", Difficulty::VARIANTS.iter().map(Into::into).collect());
    options
}

pub fn daily(date: Date, rng: &mut Rng) -> Board {
    let needs_top_row =
        date.weekday() >= WEDNESDAY && Date::parse(NO_BLIND_WINS_FROM).is_ok_and(|first| date >= first);
    loop {
        let board = of_weekday(date, rng);
        if !needs_top_row || leftovers(&board) != 0 {
            return board;
        }
    }
}

/// A board of the weekday's size and par, whether or not a chase wins it.
pub fn of_weekday(date: Date, rng: &mut Rng) -> Board {
    let (size, par) = WEEK[date.weekday()];
    scramble(size, par, Spread::Tangled, rng)
}

pub fn custom(custom: &Custom, rng: &mut Rng) -> Result<Board> {
    let size = custom.size_or(DEFAULT_SIZE).within(1, LONGEST_SIDE)?;
    // Par grows with the side and not the area, and only so far, to keep the game short.
    let (taps_in_five_sides, most, spread) =
        match parse_choice(custom.difficulty.as_deref(), Difficulty::default())? {
            Difficulty::Easy => (3, 8, Spread::Anywhere),
            Difficulty::Medium => (6, 16, Spread::Tangled),
            Difficulty::Hard => (9, 30, Spread::Tangled),
        };
    let par = (size.cells().isqrt() * taps_in_five_sides / 5).clamp(1, most);
    Ok(scramble(size, par, spread, rng))
}

#[derive(Clone, Copy, PartialEq)]
enum Spread {
    Anywhere,
    /// Each tap's cross overlaps an earlier one. Lone crosses on a large board would be no puzzle.
    Tangled,
}

/// A board with this par, or else the nearest that turned up. It is never already won.
fn scramble(size: Size, par: usize, spread: Spread, rng: &mut Rng) -> Board {
    let mut best = (1, Board::all_blue(size).after(pick_taps(size, 1, spread, rng)));
    for _ in 0..TRIES {
        if best.0 == par {
            break;
        }
        // Some taps may add up to nothing, or to fewer taps elsewhere.
        let board = Board::all_blue(size).after(pick_taps(size, par, spread, rng));
        let found = shortest_solution(&board).map_or(0, |taps| taps.len());
        if found > best.0 {
            best = (found, board);
        }
    }
    best.1
}

/// `count` different cells, or all of them if there are fewer.
fn pick_taps(size: Size, count: usize, spread: Spread, rng: &mut Rng) -> Vec<Cell> {
    let overlap = |a, b| {
        let ((a_col, a_row), (b_col, b_row)) = (size.place(a), size.place(b));
        a_col.abs_diff(b_col) + a_row.abs_diff(b_row) <= 2
    };
    let mut taps: Vec<Cell> = Vec::new();
    while taps.len() < count.min(size.cells()) {
        let anywhere = spread == Spread::Anywhere || taps.is_empty();
        let open: Vec<Cell> = (0..size.cells())
            .filter(|&cell| !taps.contains(&cell) && (anywhere || taps.iter().any(|&tap| overlap(tap, cell))))
            .collect();
        taps.push(open[rng.random_range(0..open.len() as u32) as usize]);
    }
    taps
}
