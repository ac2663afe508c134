//! Random setups and commands, as proptest strategies.

use dimsum_engine::{Action, Answer, ErrorKind, Game, Job};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::testing::Player;

/// Checks `property` on the same `cases` values at every run, and on `SOAK` times as many if that is set.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl FnMut(S::Value)) {
    let soak = std::env::var("SOAK").map_or(1, |times| times.parse().unwrap());
    let config = Config {
        cases: cases * soak,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let property = std::cell::RefCell::new(property);
    let result = TestRunner::new(config).run(&strategy, |value| {
        property.borrow_mut()(value);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// A player's first round in a game, and what they do next.
#[derive(Clone, Debug)]
pub struct Script {
    pub game: Game,
    pub setup: Value,
    pub commands: Vec<Command>,
}

impl Script {
    pub fn player(&self) -> Player {
        Player::playing(self.game, self.setup.clone())
    }

    pub fn played(&self) -> Player {
        let mut player = self.player();
        play(&mut player, &self.commands, |_, _| ());
        player
    }
}

/// Keeps to rounds that have stars and a history, which a run lacks.
pub fn script(game: Game, length: usize) -> impl Strategy<Value = Script> {
    (setup(game), commands(game, length)).prop_map(move |(setup, commands)| Script { game, setup, commands })
}

/// Like `script`, but a third of its setups are for the game's other kinds of round: its run, or Swap.
pub fn script_with_runs(game: Game, length: usize) -> impl Strategy<Value = Script> {
    let swaps = prop::collection::vec(prop::option::weighted(0.35, (3..5, any::<bool>())), length + 1);
    (script(game, length), swaps).prop_map(move |(mut script, swaps)| {
        let later = script.commands.iter_mut().filter_map(|command| match command {
            Command::Start(setup) => Some(setup),
            _ => None,
        });
        for (setup, swap) in [&mut script.setup].into_iter().chain(later).zip(swaps) {
            *setup = match (game, swap) {
                (Game::Link, Some((_, fresh))) => json!({"rush": {}, "today": "2027-01-04", "fresh": fresh}),
                (Game::Slide, Some((side, false))) if setup.get("custom").is_some() => {
                    json!({"custom": {"cols": side - 1, "rows": 2, "rule": "swap"}})
                }
                (Game::Slide, Some((3, true))) if setup.get("level").is_none() => {
                    json!({"code": "slide:3x2:swap:2,3,1,4,6,5"})
                }
                (Game::Slide, Some((side, fresh))) => json!({"speed": {"side": side}, "fresh": fresh}),
                _ => continue,
            };
        }
        script
    })
}

#[derive(Clone, Debug)]
pub enum Command {
    Start(Value),
    Open,
    Retry,
    /// Opens the challenge of the last result, as if a friend had sent it, with or without `keep`.
    Race(bool),
    Relax(bool),
    Act(Vec<Action>),
    FollowHint,
    /// Taps a cell, and then one like it, which in Link is often a pair.
    TapAlike(Index, Index),
    /// Holds back the slow work of this action, or else finishes the work that was held back.
    Overlap(Action),
}

/// Small boards, so that random play wins, gets stuck and loses.
fn setup(game: Game) -> impl Strategy<Value = Value> {
    let drift = select(&["none", "down", "inward", "shear-cols"][..]);
    let traps = select(
        &[("2x2", "abba"), ("4x3", "abcdbadc.##."), ("5x3", "######a#a######"), ("3x2", "abcbac")][..],
    );
    let flag = (select(&["fresh", "keep"][..]), any::<bool>());
    (0..6, 0..20_usize, (2..5_usize, 2..4_usize), drift, traps, flag).prop_map(
        move |(kind, pick, (cols, rows), drift, (size, cells), (flag, on))| {
            let mut setup = match (game, kind) {
                (Game::Guard, 0) => json!({"level": 1}),
                (_, 0) if pick >= 14 => {
                    json!({"level": 1 + pick % 3, "pack": "endless", "portion": (["small", "medium"][pick / 19])})
                }
                (_, 0) => json!({"level": 1 + pick % 3}),
                (Game::Slide, 1) => json!({"level": 1, "picture": "koi-pond"}),
                (_, 1) => json!({"daily": (["2027-01-04", "2027-01-10"][pick % 2])}),
                (Game::Link, 2) if pick < 9 => json!({"level": 1 + pick % 3 * 10, "pack": "specials"}),
                (Game::Link, 2) => json!({"level": 11}),
                (Game::Link, 3) => json!({"code": format!("link:{size}:{drift}:{cells}")}),
                (Game::Link, _) => {
                    json!({"custom": {"cols": cols, "rows": 4, "kinds": cols + rows - 1, "drift": drift}})
                }
                (Game::Slide, 3) => {
                    json!({"custom": {"cols": cols.min(3), "rows": rows, "shuffle": "light"}})
                }
                (Game::Flip, 3) => json!({"level": 1 + pick, "pack": "shapes"}),
                (Game::Flip, 2) => json!({"level": 1 + pick, "pack": "puzzles"}),
                (Game::Guard, 2 | 3) => json!({"level": 1 + pick % 12, "pack": "feast"}),
                (Game::Guard, _) => json!({"custom": {"walkers": ([1, 40][pick % 2])}}),
                _ => json!({"custom": {"cols": cols.min(3), "rows": rows}}),
            };
            setup[flag] = on.into();
            setup
        },
    )
}

fn tick() -> impl Strategy<Value = Action> {
    let ms = select(&[0.0, 0.1, 16.667, 100.0, 2999.9, 22_000.0, 46_000.0, 125_000.0, 3_600_000.0][..]);
    let target = prop_oneof![1 => Just(None), 2 => [-100.0..1100.0, -100.0..1700.0].prop_map(Some), 1 => Just(Some([1e300, -1e300]))];
    (ms, target).prop_map(|(ms, target)| Action::Tick { ms, target })
}

pub fn commands(game: Game, length: usize) -> impl Strategy<Value = Vec<Command>> {
    use Action::*;

    let moves = if game == Game::Guard {
        tick().prop_map(|tick| Command::Act(vec![tick; 20])).boxed()
    } else {
        prop_oneof![
            1 => tick().prop_map(|tick| Command::Act(vec![tick])),
            1 => tick().prop_map(|tick| Command::Act(vec![tick, Untimed])),
            4 => Just(Command::FollowHint),
            7 => any::<(Index, Index)>().prop_map(|(first, second)| Command::TapAlike(first, second)),
        ]
        .boxed()
    };
    let others =
        select(&[Undo, Undo, Undo, Redo, Redo, Restart, PutAway, Shuffle, Rewind, Untimed, Firecracker][..]);
    let command = prop_oneof![
        2 => setup(game).prop_map(Command::Start),
        2 => Just(Command::Open),
        1 => Just(Command::Retry),
        2 => any::<bool>().prop_map(Command::Race),
        2 => prop::bool::weighted(0.3).prop_map(Command::Relax),
        4 => select(&[Hint, Rewind, Action::Advise { reveal: true }][..]).prop_map(Command::Overlap),
        3 => prop::bool::weighted(0.2).prop_map(|reveal| Command::Act(vec![Action::Advise { reveal }])),
        12 => others.prop_map(|action| Command::Act(vec![action])),
        26 => moves,
    ];
    prop::collection::vec(command, length / 2..=length)
}

/// Gives each command, and then calls `check`. Any command may be refused.
pub fn play(player: &mut Player, commands: &[Command], mut check: impl FnMut(&mut Player, &Command)) {
    let mut held: Option<Job> = None;
    let mut challenge = None;
    for command in commands {
        challenge = player.try_send("Ann").ok().or(challenge);
        match command {
            Command::Start(setup) => drop(player.try_start(setup.clone())),
            Command::Open => drop(player.open()),
            Command::Retry => drop(player.engine.retry(player.game)),
            Command::Race(keep) => {
                let opened =
                    challenge.as_ref().map(|code| player.try_start(json!({"code": code, "keep": keep})));
                match opened {
                    Some(Ok(view)) => assert_eq!(view["rival"]["name"], "Ann"),
                    Some(Err(error)) => assert_eq!(error.kind(), ErrorKind::WouldReplace),
                    None => {}
                }
            }
            Command::Relax(relaxed) => drop(player.set(json!({"relaxed": relaxed}))),
            Command::Act(actions) => act(player, actions.iter().copied()),
            Command::FollowHint => {
                let hinted = player.try_act(Action::Hint).unwrap_or_default();
                let taps = hinted["hint"]["cells"].as_array().into_iter().flatten();
                act(player, taps.map(|cell| Action::Tap(cell.as_u64().unwrap() as usize)));
            }
            Command::TapAlike(first, second) => {
                let view = player.try_act(Action::Tick { ms: 0.0, target: None }).unwrap_or_default();
                let cells = view["cells"].as_array().cloned().unwrap_or_default();
                let first = first.index(cells.len() + 1);
                let alike: Vec<_> = (0..cells.len())
                    .filter(|&cell| cell != first && cells.get(cell) == cells.get(first))
                    .collect();
                let second = (!alike.is_empty()).then(|| *second.get(&alike));
                act(player, [first].into_iter().chain(second).map(Action::Tap));
            }
            Command::Overlap(action) => {
                if let Some(job) = held.take() {
                    player.engine.finish(Answer::Pending(job)).ok();
                } else if let Ok(Answer::Pending(job)) = player.engine.act(player.game, *action) {
                    held = Some(job);
                }
            }
        }
        check(player, command);
    }
}

fn act(player: &mut Player, actions: impl Iterator<Item = Action>) {
    for action in actions {
        player.try_act(action).ok();
    }
}
