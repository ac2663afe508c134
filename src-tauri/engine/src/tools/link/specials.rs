//! Lids and ice: how sound and fast their deals and hints are, and what they do to the Specials.

use rand::seq::IndexedRandom;
use strum::VariantArray;

use super::heading;
use super::help::{HINT_COLUMNS, hint_row};
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::link::board::Board;
use crate::games::link::drift::Drift;
use crate::games::link::levels::{CHAPTER_LEVELS, Level};
use crate::games::link::specials::{self, CHAPTERS, COUNT};
use crate::testing::link_brute::Brute;
use crate::testing::link_samples::{covered, difficulty, mindful_difficulty};
use crate::tools::{mean, percentile, timed};

const SIZES: [Size; 3] = [Size::new(6, 6), Size::new(8, 12), Size::new(9, 14)];
const PLAYS: usize = 300;

pub fn deals() {
    const DEALS: usize = 10_000;
    heading("With covers, all drifts in turn | Deals won | Mean | 99th percentile");
    for size in SIZES {
        let (mut ms, mut won) = (Vec::new(), 0);
        for (seed, &drift) in (0..).zip(Drift::VARIANTS.iter().cycle().take(DEALS)) {
            // The quicker of two runs leaves out the moments when another program had the core.
            let deal = || timed(|| covered(size, drift, &mut seeded(seed)));
            let ((board, proof), took) = deal();
            ms.push(took.min(deal().1));
            won += usize::from(Brute::of(&board).is_won_by(&proof));
        }
        let (mean, p99) = (mean(&ms), percentile(&ms, 99));
        println!("| {}×{} | {won} of {DEALS} | {mean:.2} ms | {p99:.2} ms |", size.cols, size.rows);
    }
    let ms: Vec<f64> = levels().map(|level| timed(|| level.deal()).1.min(timed(|| level.deal()).1)).collect();
    let won = levels().map(Level::deal).filter(|(board, proof)| Brute::of(board).is_won_by(proof)).count();
    println!("| The Specials | {won} of {COUNT} | {:.2} ms | {:.2} ms |", mean(&ms), percentile(&ms, 99));
}

pub fn hints() {
    heading(HINT_COLUMNS);
    for size in SIZES {
        let name = format!("{}×{} with covers", size.cols, size.rows);
        hint_row(&name, 2000, |rng| covered(size, *Drift::VARIANTS.choose(rng).unwrap(), rng));
    }
    let deals: Vec<_> = levels().map(Level::deal).collect();
    hint_row("The Specials", 2000, |rng| deals.choose(rng).unwrap().clone());
}

fn levels() -> impl Iterator<Item = &'static Level> {
    (1..=COUNT).map(specials::get)
}

/// Sets each deal beside the same tiles with no covers, and a careless player beside one who minds them.
pub fn curve() {
    const COLUMNS: &str = "Tiles | Covered | Search | Bare | Dead ends | Bare | Minding the covers";
    let measured: Vec<_> = levels().map(|level| measure(&level.deal().0)).collect();
    heading(&format!("Chapter | {COLUMNS}"));
    for (name, chapter) in CHAPTERS.iter().zip(measured.chunks(CHAPTER_LEVELS as usize)) {
        print_row(name, chapter);
    }
    heading(&format!("Special | {COLUMNS}"));
    for (number, level) in (1..).zip(measured) {
        print_row(&format!("{number}"), &[level]);
    }
}

fn measure(board: &Board) -> [f64; 7] {
    let (careless, bare) = (difficulty(board, PLAYS), difficulty(&board.uncovered(), PLAYS));
    let (tiles, covers) = (board.tile_count(), board.tiles().filter(|&cell| !board.is_free(cell)).count());
    let stuck = [careless, bare, mindful_difficulty(board, PLAYS)].map(|found| found.stuck * 100.0);
    [tiles as f64, covers as f64, careless.search, bare.search, stuck[0], stuck[1], stuck[2]]
}

fn print_row(name: &str, levels: &[[f64; 7]]) {
    let [tiles, covers, search, bare_search, stuck, bare_stuck, mindful] =
        std::array::from_fn(|column| mean(&levels.iter().map(|level| level[column]).collect::<Vec<_>>()));
    println!(
        "| {name} | {tiles:.0} | {covers:.0} | {search:.1} | {bare_search:.1} | {stuck:.0}% | {bare_stuck:.0}% | {mindful:.0}% |"
    );
}
