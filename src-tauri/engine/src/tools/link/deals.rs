//! How sound, how fair and how fast the deals are, and how fast pairs are listed.

use super::{heading, percent};
use crate::basics::grid::Size;
use crate::basics::random::seeded;
use crate::games::link::deal::scrambled;
use crate::games::link::drift::Drift;
use crate::games::link::scan::legal_pairs;
use crate::games::link::solve::solve;
use crate::puzzle::Verdict;
use crate::testing::link_brute::Brute;
use crate::testing::link_samples::{dealt, equal_neighbours, expected_equal_neighbours, wander};
use crate::tools::{mean, percentile, timed};
use strum::VariantArray;

/// Deals of one size, beside uniform arrangements of the same tiles.
#[derive(Default)]
struct Batch {
    ms: Vec<f64>,
    won: usize,
    equal: usize,
    uniform_equal: f64,
}

impl Batch {
    fn of(size: Size, kinds: usize, drifts: impl Iterator<Item = Drift>) -> Self {
        let mut batch = Self::default();
        for (seed, drift) in (0..).zip(drifts) {
            // The quicker of two runs leaves out the moments when another program had the core.
            let deal = || timed(|| dealt(size, kinds, drift, &mut seeded(seed)));
            let ((board, proof), ms) = deal();
            batch.ms.push(ms.min(deal().1));
            batch.won += usize::from(Brute::of(&board).is_won_by(&proof));
            batch.equal += equal_neighbours(&board);
            batch.uniform_equal += expected_equal_neighbours(&board);
        }
        batch
    }

    fn columns(&self) -> String {
        let excess = 100.0 * (self.equal as f64 / self.uniform_equal - 1.0);
        format!("{} of {} | {excess:+.1}%", self.won, self.ms.len())
    }
}

pub fn by_drift() {
    const UNIFORM_DEALS: usize = 100;
    let (size, kinds, mut rng) = (Size::new(8, 12), 30, seeded(2));
    heading("8×12, 30 kinds | Deals won | Equal neighbours | Uniform: won | lost | undecided");
    for &drift in Drift::VARIANTS {
        let (board, _) = dealt(size, kinds, drift, &mut rng);
        let mut counts = [0; 3];
        for _ in 0..UNIFORM_DEALS {
            match solve(&scrambled(&board, &mut rng), None) {
                Verdict::Won(_) => counts[0] += 1,
                Verdict::Lost => counts[1] += 1,
                Verdict::Undecided => counts[2] += 1,
            }
        }
        let ours = Batch::of(size, kinds, std::iter::repeat_n(drift, 1000)).columns();
        let uniform = counts.map(|count| percent(count, UNIFORM_DEALS)).join(" | ");
        println!("| `{}` | {ours} | {uniform} |", drift.name());
    }
}

pub fn by_size() {
    heading("All drifts in turn | Deals won | Equal neighbours | Mean | 99th percentile");
    for (cols, rows, kinds, count) in
        [(6, 6, 9, 10_000), (8, 12, 30, 10_000), (9, 14, 30, 10_000), (30, 16, 30, 1100), (30, 30, 30, 550)]
    {
        let batch =
            Batch::of(Size::new(cols, rows), kinds, Drift::VARIANTS.iter().copied().cycle().take(count));
        let (mean, p99) = (mean(&batch.ms), percentile(&batch.ms, 99));
        println!("| {cols}×{rows}, {kinds} kinds | {} | {mean:.2} ms | {p99:.2} ms |", batch.columns());
    }
}

pub fn listing() {
    heading("All pairs of 30×16, 30 kinds | Pairs | Scan | Brute force | Ratio");
    let mut rng = seeded(3);
    for played in [0, 60, 120, 180] {
        let (mut pairs, mut fast, mut slow) = (Vec::new(), Vec::new(), Vec::new());
        for drift in Drift::VARIANTS.iter().copied().cycle().take(220) {
            let (mut board, _) = dealt(Size::new(30, 16), 30, drift, &mut rng);
            wander(&mut board, played, &mut rng);
            let brute = Brute::of(&board);
            let ((mut found, fast_ms), (all, slow_ms)) =
                (timed(|| legal_pairs(&board)), timed(|| brute.legal_pairs()));
            found.sort();
            assert_eq!(found, all);
            pairs.push(all.len() as f64);
            fast.push(fast_ms * 1000.0);
            slow.push(slow_ms * 1000.0);
        }
        let (pairs, fast, slow) = (mean(&pairs), percentile(&fast, 50), percentile(&slow, 50));
        println!("| After {played} moves | {pairs:.0} | {fast:.1} µs | {slow:.0} µs | {:.0}× |", slow / fast);
    }
}
