//! The boards of Endless: a frame, with or without holes, and a mirrored pattern of crosses on it.
//!
//! A level's board is the same for good, so no figure or order here may change.

use rand::seq::SliceRandom;

use super::board::{Board, HOLE};
use super::pattern::{self, Mirror};
use crate::basics::endless::{EndlessLevel, Portion};
use crate::basics::grid::Size;
use crate::basics::random::Rng;
use crate::puzzle::{Deal, Puzzle};
use crate::slots::Outline;

const OUTLINES: &str = include_str!("outlines.txt");

/// The lists that levels take in turn.
const HOLES: u8 = 1;
const FRAMES: u8 = 2;

type Symmetry = &'static [Mirror];

/// The more mirrors, the fewer patterns there are, so most levels get past the first of these.
const UPRIGHT: &[Symmetry] = &[
    &[Mirror::Upright, Mirror::Level, Mirror::Falling],
    &[Mirror::Upright, Mirror::Level],
    &[Mirror::Upright],
];
const SIDEWAYS: &[Symmetry] = &[&[Mirror::Level]];
/// The eye hardly sees a slanting mirror, so it is the last resort.
const SLANTING: &[Symmetry] = &[&[Mirror::Falling], &[Mirror::Rising]];

pub fn outline(_number: u32) -> Outline {
    Outline::PLAIN
}

pub fn deal(level: EndlessLevel) -> Deal<Board> {
    board(level).into_deal()
}

pub fn par(level: EndlessLevel) -> usize {
    match level.portion {
        Portion::Small => level.between(3, 5),
        Portion::Medium => level.between(5, 10),
        Portion::Large => level.between(8, 16),
    }
}

pub fn board(level: EndlessLevel) -> Board {
    let mut rng = level.rng();
    let (first, others) = frames(level, &mut rng);
    let ladder =
        [(&first, UPRIGHT), (&first, SIDEWAYS), (&others, UPRIGHT), (&others, SIDEWAYS), (&first, SLANTING)];
    let choices = ladder.into_iter().cycle().flat_map(|(frames, symmetries)| {
        frames.iter().flat_map(move |frame| symmetries.iter().map(move |mirrors| (frame, mirrors)))
    });
    let mut found =
        choices.filter_map(|(frame, mirrors)| pattern::find(level, par(level), frame, mirrors, &mut rng));
    found.next().expect("the choices go round for ever")
}

/// The blue boards that the level would like, and those to try next, since few patterns fit a small frame.
fn frames(level: EndlessLevel, rng: &mut Rng) -> (Vec<Board>, Vec<Board>) {
    let turn = level.number - 1;
    if level.is_showpiece() {
        let mut figures =
            drawn(if level.portion == Portion::Small { "small figures" } else { "large figures" });
        return (vec![figures.swap_remove(turn as usize / 10 % figures.len())], Vec::new());
    }
    let mut own_first = |mut frames: Vec<Board>| {
        if frames.len() > 1 {
            let own = level.in_turn(FRAMES, turn, frames.len());
            frames.swap(0, own);
            frames[1..].shuffle(rng);
        }
        frames
    };
    let (whole, holed) = (own_first(whole(level)), own_first(drawn(level.portion.name())));
    if level.number > 1 && level.in_turn(HOLES, turn, 4) == 0 { (holed, whole) } else { (whole, holed) }
}

/// The frames without holes on which advice reads a pattern of this par. With more taps it would chase.
fn whole(level: EndlessLevel) -> Vec<Board> {
    let sizes: &[_] = match (level.portion, par(level)) {
        (Portion::Small, _) => &[(4, 5), (5, 4), (5, 5), (5, 6), (6, 5), (6, 6), (5, 7), (7, 5)],
        (Portion::Medium, ..=6) => &[(5, 6), (6, 6), (5, 7), (6, 7), (7, 6), (7, 7)],
        (Portion::Medium, 7) => &[(7, 8), (8, 7), (7, 9)],
        (Portion::Medium, 8) => &[(8, 8)],
        (Portion::Large, 8) => &[(8, 8), (8, 9), (9, 8), (9, 9)],
        (Portion::Large, 9) => &[(8, 9), (9, 8), (9, 9)],
        (Portion::Large, 10) => &[(9, 9)],
        _ => &[],
    };
    sizes.iter().map(|&(cols, rows)| Board::all_blue(Size::new(cols, rows))).collect()
}

/// The outlines under a title of `outlines.txt`. A colon ends a title.
fn drawn(title: &str) -> Vec<Board> {
    let mut frames = Vec::new();
    for mut lines in OUTLINES.split("\n\n").map(str::lines) {
        if lines.next().and_then(|line| line.split(':').next()) != Some(title) {
            continue;
        }
        let rows: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
        for (at, top) in rows[0].iter().enumerate() {
            let letters = rows.iter().flat_map(|row| row[at].bytes());
            let cells: Vec<i8> = letters.map(|letter| if letter == b'#' { 1 } else { HOLE }).collect();
            frames.push(Board::of_cells(Size::new(top.len(), rows.len()), &cells));
        }
    }
    frames
}
