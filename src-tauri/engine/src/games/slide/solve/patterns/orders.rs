//! Numbers the orders in which a group's pieces can follow one another, and says what a step makes of each.
//!
//! An order's number begins with the places of all but four pieces, and ends with how those four lie among
//! themselves. So orders come in *blocks* of 24, and a step turns a whole block into another.

use std::sync::Arc;

/// In order 0, the pieces follow one another as their homes do.
pub type Order = u16;

const MOST_PIECES: usize = 6;
/// The orders of four pieces.
pub const BLOCK: usize = 24;

/// A piece's passing of others in reading order: its place before times `MOST_PIECES`, plus its place after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shift(u8);

/// The answers of [`Shift::of_step`], by its arguments.
static SHIFTS: [[[Shift; 8]; 8]; 2] = {
    let (mut shifts, mut at) = ([[[Shift::NONE; 8]; 8]; 2], 0_usize);
    while at < 2 * 8 * 8 {
        let (forward, after, passed) = (at / 64, at / 8 % 8, at % 8);
        let count = passed.count_ones() as usize;
        let before = if forward == 1 { after.saturating_sub(count) } else { after + count };
        if before != after {
            shifts[forward][after][passed] = Shift((before * MOST_PIECES + after) as u8);
        }
        at += 1;
    }
    shifts
};

impl Shift {
    /// The shift of every step that passes no piece.
    pub const NONE: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOST_PIECES * MOST_PIECES).map(|number| Self(number as u8))
    }

    /// The shift of a piece that ends in the place `after`. Of the cells that it goes by, which are at most
    /// three on a board of up to four columns, `passed` has a bit for each that holds another of the group.
    #[inline]
    pub fn of_step(after: usize, passed: u8, is_forward: bool) -> Self {
        SHIFTS[usize::from(is_forward)][after][usize::from(passed % 8)]
    }

    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// The new place of the piece that was in `place`.
    fn moved(self, place: usize) -> usize {
        let (before, after) = (self.number() / MOST_PIECES, self.number() % MOST_PIECES);
        let among_others = place - usize::from(place > before);
        if place == before { after } else { among_others + usize::from(among_others >= after) }
    }
}

#[derive(Clone)]
pub struct Orders {
    pub count: usize,
    /// What each shift makes of each order.
    shifted: Arc<[Order]>,
}

impl Orders {
    pub fn new(pieces: usize) -> Self {
        let count = (1..=pieces).product();
        let all: Vec<Vec<usize>> = (0..count).map(|order| unrank(order, pieces)).collect();
        let after = |shift: Shift, places: &[usize]| {
            rank(&places.iter().map(|&place| shift.moved(place)).collect::<Vec<_>>())
        };
        let shifted = Shift::all().flat_map(|shift| all.iter().map(move |places| after(shift, places)));
        Self { count, shifted: shifted.collect() }
    }

    pub fn blocks(&self) -> usize {
        self.count.div_ceil(BLOCK)
    }

    #[inline]
    pub fn after(&self, order: Order, shift: Shift) -> Order {
        self.shifted[shift.number() * self.count + usize::from(order)]
    }
}

/// The order of a group whose pieces, taken by their homes, are in these places or cells.
pub fn rank(places: &[usize]) -> Order {
    let smaller_after = |at: usize| places[at..].iter().filter(|&&other| other < places[at]).count();
    (0..places.len()).fold(0, |rank, at| rank * (places.len() - at) + smaller_after(at)) as Order
}

fn unrank(order: usize, pieces: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..pieces).collect();
    (1..=pieces).rev().map(|count| left.remove(order / (1..count).product::<usize>() % count)).collect()
}
