//! How long scripted players last in Rush, and what its boards are like.

use serde_json::Value;

use super::heading;
use crate::basics::random::seeded;
use crate::games::link::rush::stages;
use crate::testing::link_samples::difficulty;
use crate::testing::rush_player::play_run;
use crate::tools::{mean, percentile, timed};

const RUNS: u64 = 100;
const DEALS: usize = 200;

pub fn players() {
    heading("A link takes | Firecrackers | Lasts, median | 5th to 95th percentile | Boards cleared | Score");
    for pace_ms in [4000.0, 2000.0, 1000.0, 500.0, 100.0] {
        for spends in [false, true] {
            let runs: Vec<Value> = (0..RUNS).map(|seed| play_run(pace_ms, spends, seed)).collect();
            let of = |field: &str, percent| {
                let values = runs.iter().filter_map(|view| view.pointer(field)?.as_f64());
                percentile(&values.collect::<Vec<_>>(), percent)
            };
            let lasts = |percent| {
                let seconds = (of("/elapsedMs", percent) / 1000.0).round() as u32;
                format!("{}:{:02}", seconds / 60, seconds % 60)
            };
            println!(
                "| {} s | {} | {} | {} to {} | {} | {} |",
                pace_ms / 1000.0,
                if spends { "spent" } else { "kept" },
                lasts(50),
                lasts(5),
                lasts(95),
                of("/run/boards", 50),
                of("/score", 50),
            );
        }
    }
}

pub fn boards() {
    heading(
        "Board | Tiles | Drift | Search | Dead ends | A link adds | A combo waits | Deal, 99th percentile",
    );
    let mut rng = seeded(0);
    for cleared in 0..15 {
        let (boards, deal_ms): (Vec<_>, Vec<_>) =
            (0..DEALS).map(|_| timed(|| stages::board(cleared, &mut rng))).unzip();
        let (search, stuck): (Vec<_>, Vec<_>) =
            boards.iter().map(|board| difficulty(board, 5)).map(|found| (found.search, found.stuck)).unzip();
        println!(
            "| {} | {} | {} | {:.1} | {:.0}% | {} ms | {} ms | {:.2} ms |",
            cleared + 1,
            boards[0].tile_count(),
            boards[0].drift.name(),
            mean(&search),
            mean(&stuck) * 100.0,
            stages::link_ms(cleared),
            stages::combo_wait_ms(cleared),
            percentile(&deal_ms, 99),
        );
    }
}
