//! Endless in all three puzzles: how soon a board is ready, whether hints win it, and a plot of difficulty.

use std::fmt::Write;
use std::iter::repeat_with;

use serde_json::{Value, json};
use strum::VariantArray;

use super::{flip, heading, link, percentile, slide, timed};
use crate::basics::endless::{EndlessLevel, LEVELS, Portion};
use crate::basics::game::Game;
use crate::testing::link_player::win_by_hints;
use crate::testing::player::Player;

const PLOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/images/endless-difficulty.svg");
const PLOTTED_LEVELS: u32 = 200;
const COLOURS: [&str; 3] = ["#2f8f6b", "#d9932b", "#c8452f"];

type Measure = fn(EndlessLevel) -> f64;

const GAMES: [(Game, &str, Measure); 3] = [
    (Game::Link, "Link: tiles on the board for each legal pair", link::endless_difficulty),
    (Game::Slide, "Slide: par", slide::endless_difficulty),
    (Game::Flip, "Flip: par", flip::endless_difficulty),
];

pub fn run(args: &[String]) -> Result<(), String> {
    match args.first().map(String::as_str) {
        None => ["ready", "plot", "wins"].into_iter().try_for_each(|part| run(&[part.to_owned()])),
        Some("ready") => {
            ready();
            Ok(())
        }
        Some("wins") => wins(),
        Some("plot") => {
            let svg = plot().map_err(|error| error.to_string())?;
            std::fs::write(PLOT, svg).map_err(|error| format!("{PLOT}: {error}"))
        }
        Some(other) => Err(format!("endless has ready, plot and wins, not {other}")),
    }
}

fn setup(level: u32, portion: Portion) -> Value {
    json!({ "pack": "endless", "level": level, "portion": portion })
}

/// From `start` to its view's JSON, for the first thousand levels and the last.
fn ready() {
    heading(
        "Game | Portion | First levels: median | 99th percentile | Last levels: median | 99th percentile",
    );
    for (game, ..) in GAMES {
        for &portion in Portion::VARIANTS {
            let mut player = Player::new(game);
            let [first, last] = [1..=1000, LEVELS - 999..=LEVELS].map(|levels| {
                let times: Vec<_> =
                    levels.map(|level| timed(|| player.start(setup(level, portion))).1).collect();
                format!("{:.2} ms | {:.2} ms", percentile(&times, 50), percentile(&times, 99))
            });
            println!("| {game:?} | {portion:?} | {first} | {last} |");
        }
    }
}

/// Follows the hints through 10,000 levels, with the portions in turn. The brute-force checker replays Link's.
fn wins() -> Result<(), String> {
    const MOST_HINTS: usize = 1000;
    heading("Game | Levels won by hints | Most moves");
    for (game, ..) in GAMES {
        let mut moves = Vec::new();
        // A step of 17 spreads the sample over all the levels, and meets every place in a ten.
        let levels = (0..10_000).map(|index| index * 17 % LEVELS + 1);
        for (level, &portion) in levels.zip(Portion::VARIANTS.iter().cycle()) {
            let mut player = Player::new(game);
            player.start(setup(level, portion));
            let won = if game == Game::Link {
                Some(win_by_hints(&mut player))
            } else {
                repeat_with(|| player.follow_hint()).take(MOST_HINTS).find(|view| view["status"] == "won")
            };
            moves.push(won.ok_or(format!("{game:?} {level} {portion:?} was not won"))?["moves"].as_u64());
        }
        println!("| {game:?} | {} | {} |", moves.len(), moves.iter().flatten().max().unwrap_or(&0));
    }
    Ok(())
}

fn plot() -> Result<String, std::fmt::Error> {
    const PANEL: usize = 230;
    let x = |level: u32| 40.0 + f64::from(level) * 3.75;
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 810 700" font-family="sans-serif" font-size="12" fill="#4a3728">
<rect width="810" height="700" rx="8" fill="#fffaf0"/>
"##,
    );
    for (index, (portion, colour)) in Portion::VARIANTS.iter().zip(COLOURS).enumerate() {
        writeln!(svg, r#"<text x="{}" y="26" fill="{colour}">● {portion:?}</text>"#, 580 + 70 * index)?;
    }
    for (index, (_, title, measure)) in GAMES.into_iter().enumerate() {
        let curve =
            |&portion| (1..=PLOTTED_LEVELS).map(|number| measure(EndlessLevel { number, portion })).collect();
        let curves: Vec<Vec<f64>> = Portion::VARIANTS.iter().map(curve).collect();
        let step = (curves.iter().flatten().fold(0.0_f64, |most, &value| most.max(value)) / 4.0).ceil();
        let y = |value: f64| (index * PANEL + 205) as f64 - value / step * 41.0;
        writeln!(svg, r#"<text x="40" y="{}" font-size="15">{title}</text>"#, index * PANEL + 26)?;
        for value in (0..=4).map(|line| f64::from(line) * step) {
            writeln!(svg, r##"<path d="M40 {}h750" stroke="#dccdb2"/>"##, y(value))?;
            writeln!(svg, r#"<text x="32" y="{}" text-anchor="end">{value}</text>"#, y(value) + 4.0)?;
        }
        for level in (20..=PLOTTED_LEVELS).step_by(20) {
            writeln!(
                svg,
                r#"<text x="{}" y="{}" text-anchor="middle">{level}</text>"#,
                x(level),
                y(0.0) + 16.0
            )?;
        }
        for (curve, colour) in curves.iter().zip(COLOURS) {
            let points = (1..).zip(curve).map(|(level, &value)| format!("{:.0},{:.0}", x(level), y(value)));
            let points = points.collect::<Vec<_>>().join(" ");
            writeln!(
                svg,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-linejoin="round"/>"#
            )?;
        }
    }
    Ok(svg + "</svg>\n")
}
