//! Guard's figures: how scripted players fare, what each treat is worth, what a step costs, and the memory of a long run.

use std::hint::black_box;

use crate::basics::date::Date;
use crate::basics::game::{Game, Status};
use crate::basics::random::seeded;
use crate::games::guard::event::Events;
use crate::games::guard::field::STEPS_PER_SECOND;
use crate::games::guard::mode::Mode;
use crate::games::guard::run::Run;
use crate::games::guard::treats::{CAP, Treat};
use crate::games::guard::{GuardFrame, Progress};
use crate::slots::CommonFields;
use crate::testing::guard_players::{
    CIRCLES, MIDDLING, Pilot, QUICK, SLOW, Script, median, play, play_holding, play_until,
};
use crate::tools::{HEAP, WEEKDAYS, heading, mean, percentile, timed};

const RUNS: u64 = 101;
/// A treat's worth is the small difference of two noisy means, and so takes more.
const TREAT_RUNS: u64 = 500;
const FEAST: Mode = Mode::Feast { first: 1 };
const MINUTE: u32 = 60 * STEPS_PER_SECOND;
const PLAYERS: [(&str, Script); 3] = [("Slow", SLOW), ("Middling", MIDDLING), ("Quick", QUICK)];

/// Prints the tables that `args` name, or all of them.
pub fn run(args: &[String]) -> Result<(), String> {
    let tables: [(&str, fn()); 6] = [
        ("players", players),
        ("beginner", beginner),
        ("treats", treats),
        ("daily", daily),
        ("step", step),
        ("memory", memory),
    ];
    if let Some(unknown) = args.iter().find(|arg| tables.iter().all(|(name, _)| name != arg)) {
        return Err(format!("{unknown} is none of players, beginner, treats, daily, step and memory"));
    }
    for (name, print) in tables {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            print();
        }
    }
    Ok(())
}

fn clock(steps: u32) -> String {
    format!("{}:{:02}", steps / MINUTE, steps % MINUTE / STEPS_PER_SECOND)
}

fn players() {
    heading("Mode | Player | Lasts | Middle 80% | Score | Wave | Victories");
    for (name, mode) in [("Feast", FEAST), ("Classic", Mode::Classic)] {
        let runs = |script| (0..RUNS).map(|seed| play(mode, script, seed)).collect::<Vec<_>>();
        let row = |player: &str, runs: &[Run]| {
            let steps: Vec<_> = runs.iter().map(|run| f64::from(run.step)).collect();
            let [low, middle, high] = [10, 50, 90].map(|percent| clock(percentile(&steps, percent) as u32));
            let wave = median(runs, |run| run.wave.map_or(0, |wave| wave.number));
            let wave = if wave == 0 { String::new() } else { wave.to_string() };
            let score = median(runs, |run| run.score);
            let won = runs.iter().filter(|run| run.victory().is_some()).count();
            println!(
                "| {name} | {player} | {middle} | {low} to {high} | {score} | {wave} | {won} of {RUNS} |"
            );
        };
        row("Still", &runs(Script::Still));
        row("Pacing at 300", &runs(Script::Pacing(300)));
        let circles = CIRCLES.into_iter().map(|radius| (radius, runs(Script::Circling(radius))));
        if let Some((radius, runs)) = circles.max_by_key(|(_, runs)| median(runs, |run| run.score)) {
            row(&format!("Circling at {radius}"), &runs);
        }
        for (player, script) in PLAYERS {
            row(player, &runs(script));
        }
    }
}

/// The median life of a player who only circles the ward.
fn beginner() {
    heading("Circling at | Life after 11 s | After wave 1 | After wave 2");
    let moments: [fn(&Run) -> bool; 3] = [
        |run| run.step >= 11 * STEPS_PER_SECOND,
        |run| run.wave.is_some_and(|wave| wave.number > 1),
        |run| run.wave.is_some_and(|wave| wave.number > 2),
    ];
    for radius in CIRCLES {
        let [early, one, two] = moments.map(|moment| {
            let run = |seed| play_until(FEAST, Script::Circling(radius), seed, moment);
            median(&(0..RUNS).map(run).collect::<Vec<_>>(), |run| run.life)
        });
        println!("| {radius} | {early} | {one} | {two} |");
    }
}

fn treats() {
    // The mean score, and its standard error.
    let score = |treats: &[Treat]| {
        let run = |seed| f64::from(play_holding(treats, FEAST, MIDDLING, seed).score);
        let scores: Vec<_> = (0..TREAT_RUNS).map(run).collect();
        let middle = mean(&scores);
        let squares: Vec<_> = scores.iter().map(|score| (score - middle).powi(2)).collect();
        (middle, (mean(&squares) / scores.len() as f64).sqrt())
    };
    let (plain, error) = score(&[]);
    println!("\nWith no treat the mean score is {plain:.0} ± {error:.0}.");
    heading("Treat | One helping | Two");
    for treat in Treat::lasting() {
        let [one, two] = [1, CAP].map(|helpings| {
            let (score, error) = score(&vec![treat; helpings]);
            format!("{:+.0}% ± {:.0}", 100.0 * (score / plain - 1.0), 100.0 * error / plain)
        });
        println!("| {treat:?} | {one} | {two} |");
    }
}

fn daily() {
    heading("Daily | Slow wins | Middling wins | Quick wins | A win takes | A win scores");
    let dates = (1..=12).flat_map(|month| (1..=31).map(move |day| format!("2027-{month:02}-{day:02}")));
    let dates: Vec<_> = dates.filter_map(|text| Date::parse(&text).ok()).collect();
    for (weekday, day) in WEEKDAYS.into_iter().enumerate() {
        let dates = || dates.iter().filter(|date| date.weekday() == weekday);
        let wins = PLAYERS.map(|(_, script)| {
            let runs = dates().map(|&date| play(Mode::Daily(date), script, 0));
            runs.filter(|run| run.status() == Status::Won).collect::<Vec<_>>()
        });
        let [slow, middling, quick] = wins.each_ref().map(|wins| 100 * wins.len() / dates().count());
        let wins = wins.concat();
        let (time, score) = (clock(median(&wins, |run| run.step)), median(&wins, |run| run.score));
        println!("| {day} | {slow}% | {middling}% | {quick}% | {time} | {score} |");
    }
}

fn practice(walkers: usize) -> (Run, Pilot) {
    (Run::new(Mode::Practice { walkers }, &mut seeded(1)), Pilot::new(Script::Circling(300)))
}

fn json(run: &Run, events: Events) -> String {
    let view =
        GuardFrame::of(run, CommonFields::unsaved(Game::Guard), events.listed().into(), &Progress::default());
    serde_json::to_string(&view).unwrap_or_default()
}

fn step() {
    heading("Walkers | Step, mean | 99th percentile");
    for walkers in [100, 1000] {
        let ((mut run, mut pilot), mut steps) = (practice(walkers), Vec::new());
        for _ in 0..5 * MINUTE {
            let (target, mut events) = (pilot.target(&run), Events::default());
            steps.push(timed(|| run.advance(target, &mut events)).1 * 1000.0);
        }
        println!("| {walkers} | {:.1} µs | {:.1} µs |", mean(&steps), percentile(&steps, 99));
    }
}

fn memory() {
    heading("Minute | Heap held | Heap at its peak | Save");
    let before = HEAP.current_usage();
    let kb = |bytes: usize| bytes.saturating_sub(before) / 1000;
    let (mut run, mut pilot) = practice(1000);
    for minute in 1..=10 {
        HEAP.reset_peak_usage();
        for _ in 0..MINUTE {
            let mut events = Events::default();
            run.advance(pilot.target(&run), &mut events);
            black_box(json(&run, events));
        }
        let (held, peak) = (kb(HEAP.current_usage()), kb(HEAP.peak_usage()));
        let save = serde_json::to_string(&run).map_or(0, |text| text.len() / 1000);
        if [1, 2, 5, 10].contains(&minute) {
            println!("| {minute} | {held} kB | {peak} kB | {save} kB |");
        }
    }
}
