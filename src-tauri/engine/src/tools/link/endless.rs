//! How hard the levels of Endless are.

use strum::VariantArray;

use crate::basics::endless::{EndlessLevel, Portion};
use crate::games::link::endless::proven;
use crate::testing::link_samples::difficulty;
use crate::tools::{heading, mean, percentile};

const MEASURED: u32 = 700;

/// The tiles on show for each legal pair.
pub fn endless_difficulty(level: EndlessLevel) -> f64 {
    difficulty(&proven(level).0, 40).search
}

pub fn report() {
    heading("Portion | Effort | Tiles | Kinds | Search | Dead ends | In the worst level of a hundred");
    for &portion in Portion::VARIANTS {
        for efforts in [0..=24, 25..=49, 50..=74, 75..=100] {
            let levels = (1..=MEASURED).map(|number| EndlessLevel { number, portion });
            let measured: Vec<_> =
                levels.filter(|level| efforts.contains(&level.effort())).map(measure).collect();
            let columns = std::array::from_fn(|at| measured.iter().map(|row| row[at]).collect::<Vec<_>>());
            let [tiles, kinds, search, stuck] = columns.each_ref().map(|column| mean(column));
            let (name, worst) = (portion.name(), percentile(&columns[3], 99));
            println!(
                "| {name} | {efforts:?} | {tiles:.0} | {kinds:.0} | {search:.1} | {stuck:.0}% | {worst:.0}% |"
            );
        }
    }
}

fn measure(level: EndlessLevel) -> [f64; 4] {
    let (board, _) = proven(level);
    let (found, kinds) = (difficulty(&board, 40), board.census().iter().filter(|&&count| count > 0).count());
    [board.tile_count() as f64, kinds as f64, found.search, found.stuck * 100.0]
}
