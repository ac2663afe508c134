//! Short solutions of large boards, by a beam search: after each step, only the most promising positions stay.

mod judge;
mod terms;

use self::judge::{Focus, Judge};
pub use self::terms::{WEIGHTS, Weights};
use crate::basics::cancel::CancelToken;
use crate::basics::grid::Cell;
use crate::games::slide::board::{Board, GAP, MOST_CELLS, Piece};

/// The width times the most steps. It bounds the time, and the memory at four bytes a node.
const NODES: usize = 6_500_000;
const WIDEST: usize = 25_000;
/// Scores are sorted into this many buckets, each `GRAIN` wide. The last takes all that are worse.
const BUCKETS: usize = 512;
const GRAIN: usize = 8;
/// For about this many steps, a position is not entered again.
const MEMORY_STEPS: usize = 16;

/// A solution of an unsolved board in fewer than `limit` steps, if the beam finds one.
pub fn solve(board: &Board, limit: usize, cancel: &CancelToken) -> Option<Vec<Cell>> {
    search(board, limit, WIDEST.min(NODES / limit), &WEIGHTS, cancel)
}

#[derive(Clone, Copy)]
struct Node {
    pieces: [Piece; MOST_CELLS],
    hash: u64,
    /// The part of the score that does not depend on `focus`.
    disorder: i32,
    focus: Focus,
    gap: u8,
    gap_before: u8,
}

/// A step from a node. It is judged first, and made only if it stays in the beam.
#[derive(Clone, Copy, Default)]
struct Child {
    link: Link,
    hash: u64,
    score: i32,
    disorder: i32,
    focus: Focus,
}

/// A node's place in the beam, and the cell tapped there.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    fn new(parent: usize, cell: Cell) -> Self {
        Self((parent * MOST_CELLS + cell) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize / MOST_CELLS
    }

    fn cell(self) -> Cell {
        self.0 as usize % MOST_CELLS
    }
}

pub fn search(
    board: &Board,
    limit: usize,
    width: usize,
    weights: &Weights,
    cancel: &CancelToken,
) -> Option<Vec<Cell>> {
    let mut beam = Beam::new(board, width, weights);
    for _ in (1..limit).take_while(|_| !cancel.is_cancelled()) {
        if let Some(last) = beam.judge_children() {
            return Some(beam.retrace(last));
        }
        beam.rank_children()?;
        beam.choose_children();
        beam.advance();
    }
    None
}

struct Beam {
    judge: Judge,
    width: usize,
    nodes: Vec<Node>,
    seen: Seen,
    /// How each node of each step so far came about.
    history: Vec<Vec<Link>>,
    // These are kept only to save allocating them at every step.
    parents: Vec<Node>,
    children: Vec<Child>,
    ranked: Vec<Child>,
}

impl Beam {
    fn new(board: &Board, width: usize, weights: &Weights) -> Self {
        let judge = Judge::new(board.size, weights);
        let (pieces, gap) = (std::array::from_fn(|cell| board.at(cell)), board.gap as u8);
        // Only differences matter, so the hash and the disorder both count from the start.
        let start =
            Node { pieces, hash: 0, disorder: 0, focus: judge.focus(&pieces, 0), gap, gap_before: gap };
        Self {
            judge,
            width,
            nodes: vec![start],
            seen: Seen(vec![0; (width * MEMORY_STEPS).next_power_of_two()]),
            history: Vec::new(),
            parents: Vec::new(),
            children: Vec::new(),
            ranked: Vec::new(),
        }
    }

    /// Scores every step but the one straight back. Stops at a step that wins, and gives it.
    fn judge_children(&mut self) -> Option<Link> {
        let judge = &self.judge;
        self.children.clear();
        for (parent, node) in self.nodes.iter().enumerate() {
            for step in judge.steps(node.gap, node.gap_before) {
                let link = Link::new(parent, step.from.into());
                let focus = judge.focus_after(&node.pieces, node.focus, step);
                if judge.is_solved(focus) {
                    return Some(link);
                }
                let disorder = node.disorder + judge.change(&node.pieces, step);
                let piece = node.pieces[link.cell()];
                let hash = node.hash ^ key(piece, step.from) ^ key(piece, node.gap);
                self.children.push(Child {
                    link,
                    hash,
                    score: disorder + judge.detour(focus, step),
                    disorder,
                    focus,
                });
            }
        }
        None
    }

    /// Sorts by score, best first, unless there are no children. A counting sort is quicker here than
    /// a comparing one, and keeps ties in order, so that every device gets the same answer.
    fn rank_children(&mut self) -> Option<()> {
        let best = self.children.iter().map(|child| child.score).min()?;
        let bucket = |child: &Child| ((child.score - best) as usize / GRAIN).min(BUCKETS - 1);
        let mut starts = [0_u32; BUCKETS];
        for child in &self.children {
            starts[bucket(child)] += 1;
        }
        let mut before = 0;
        for start in &mut starts {
            before += std::mem::replace(start, before);
        }
        self.ranked.resize(self.children.len(), Child::default());
        for child in &self.children {
            let start = &mut starts[bucket(child)];
            self.ranked[*start as usize] = *child;
            *start += 1;
        }
        Some(())
    }

    /// Keeps the best children that lead somewhere new.
    fn choose_children(&mut self) {
        // No branch depends on `seen`, so that its slow look-ups overlap.
        let mut kept = 0;
        for at in 0..self.ranked.len() {
            let child = self.ranked[at];
            self.ranked[kept] = child;
            kept += usize::from(self.seen.insert(child.hash));
            if kept == self.width {
                break;
            }
        }
        self.ranked.truncate(kept);
    }

    /// Makes the chosen steps.
    fn advance(&mut self) {
        std::mem::swap(&mut self.nodes, &mut self.parents);
        self.nodes.resize(self.ranked.len(), self.parents[0]);
        for (node, &Child { link, hash, disorder, focus, .. }) in self.nodes.iter_mut().zip(&self.ranked) {
            let (parent, from) = (&self.parents[link.parent()], link.cell());
            *node = Node { hash, disorder, focus, gap: from as u8, gap_before: parent.gap, ..*parent };
            (node.pieces[from], node.pieces[usize::from(parent.gap)]) = (GAP, parent.pieces[from]);
        }
        self.history.push(self.ranked.iter().map(|child| child.link).collect());
    }

    fn retrace(&self, mut link: Link) -> Vec<Cell> {
        let mut steps = vec![link.cell()];
        for links in self.history.iter().rev() {
            link = links[link.parent()];
            steps.push(link.cell());
        }
        steps.reverse();
        steps
    }
}

/// Scattered bits for a piece in a cell. A position's hash is the exclusive or of its pieces' keys.
fn key(piece: Piece, cell: u8) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (u64::from(piece) << 8 | u64::from(cell)).wrapping_mul(ODD);
    (mixed ^ mixed >> 29).wrapping_mul(ODD).rotate_left(24)
}

/// Recent positions. A newcomer evicts whatever shares its place, which at worst lets a repeat into the beam.
struct Seen(Vec<u16>);

impl Seen {
    fn insert(&mut self, hash: u64) -> bool {
        let (place, mark) = (hash as usize & (self.0.len() - 1), (hash >> 32) as u16 | 1);
        std::mem::replace(&mut self.0[place], mark) != mark
    }
}
