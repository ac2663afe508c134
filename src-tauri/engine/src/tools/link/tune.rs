//! Finds the kinds, seed and target that put each level of a pack on the intended curve.

use crate::basics::game::Pack;
use crate::games::link::board::Board;
use crate::games::link::cover::Cover;
use crate::games::link::levels::{self, Level};
use crate::games::link::specials;
use crate::testing::link_samples::{difficulty, mindful_difficulty};

const SEEDS: u32 = 24;
const LAST_UNTIMED: u32 = 10;
/// What it is worth that a player who minds the covers avoids the dead ends of one who does not.
const REWARD_FOR_MINDING: f64 = 0.5;

/// The search that a level should take. It rises evenly, but for breathers and each chapter's last.
fn aim(level: &Level) -> f64 {
    // The Specials begin where the first pack opens them, and climb to where it ends.
    let is_special = level.pack == Pack::Specials;
    let (start, slope) = if is_special { (3.0, 0.45) } else { (1.8, 0.16) };
    let rising = start + slope * f64::from(level.number);
    match level.number % 10 {
        _ if !is_special && level.number <= LAST_UNTIMED => rising,
        _ if level.intro.is_some() => rising * if is_special { 0.75 } else { 0.65 },
        1 | 6 => rising * 0.8,
        0 => rising * 1.12,
        _ => rising,
    }
}

/// Two seconds to tap each pair and more to find it, rounded up to five seconds.
fn target_seconds(board: &Board) -> u32 {
    let for_a_link = 2.0 + 0.2 * difficulty(board, 300).search;
    (for_a_link * board.tile_count() as f64 / 10.0).ceil() as u32 * 5
}

/// Whether a Special should reward a player who minds the covers. An untimed one should if it has ice, since
/// nothing is hidden there, and a timed one unless it brings in something new.
fn asks_for_a_plan(level: &Level) -> bool {
    level.pack == Pack::Specials
        && if level.target_seconds.is_none() { level.layout.has(Cover::Ice) } else { level.intro.is_none() }
}

fn tuned(level: &Level) -> (usize, u32) {
    let measure = |dealt, plays| difficulty(&Level { dealt: Some(dealt), ..level.clone() }.deal().0, plays);
    // With four tiles of a kind, a board offers choices. With two, it is only a hunt.
    let most = level.most_kinds().min(level.layout.tile_count() / 3);
    let typical = |kinds| (0..8).map(|seed| measure((kinds, seed), 3).search).sum::<f64>() / 8.0;
    let kinds = (4..most).find(|&kinds| typical(kinds) >= aim(level)).unwrap_or(most);
    // A dead end costs an untimed level its third star, and is a poor way to meet something new.
    let dead_end_cost = if level.target_seconds.is_none() || level.intro.is_some() { 2.0 } else { 0.15 };
    let miss = |seed| {
        let found = measure((kinds, seed), 40);
        let off_the_curve = (found.search / aim(level) - 1.0).abs();
        if !asks_for_a_plan(level) {
            return off_the_curve + dead_end_cost * found.stuck;
        }
        let mindful =
            mindful_difficulty(&Level { dealt: Some((kinds, seed)), ..level.clone() }.deal().0, 40).stuck;
        off_the_curve + dead_end_cost * mindful - REWARD_FOR_MINDING * (found.stuck - mindful)
    };
    let best = (0..SEEDS).map(|seed| (miss(seed), seed)).min_by(|a, b| a.0.total_cmp(&b.0));
    (kinds, best.map_or(0, |(_, seed)| seed))
}

pub fn print_levels(pack: Pack) {
    // The columns before the kinds are not tuned, and are printed as they are.
    let (table, kept) = if pack == Pack::Specials { (specials::TABLE, 5) } else { (levels::TABLE, 3) };
    for line in table.lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let level =
            words.first().and_then(|number| number.parse().ok()).map(|number| levels::of(pack, number));
        let Some(level) = level.filter(|level| level.dealt.is_some()) else {
            println!("{line}");
            continue;
        };
        let (kinds, seed) = tuned(level);
        let (board, _) = Level { dealt: Some((kinds, seed)), ..level.clone() }.deal();
        let target = level.target_seconds.map_or("-".to_owned(), |_| target_seconds(&board).to_string());
        let intro = level.intro.map(|intro| format!(" {intro}")).unwrap_or_default();
        print!("{:<4}{:<12}{:<12}", words[0], words[1], words[2]);
        words[3..kept].iter().for_each(|count| print!("{count:>5}"));
        println!("{kinds:>5}{seed:>5}{target:>7}{intro}");
    }
}
