//! Every bad argument is refused with its kind, and changes nothing.

use dimsum_engine::{Action, ErrorKind, Game, Pack, Setup};
use serde_json::{Value, json};

use crate::testing::Player;
use crate::{GAMES, PUZZLES};

fn player(game: Game) -> Player {
    Player::playing(game, json!({"level": 1}))
}

#[track_caller]
fn assert_refused(games: &[Game], kind: ErrorKind, setups: impl IntoIterator<Item = Value>) {
    for setup in setups {
        for &game in games {
            assert_eq!(
                player(game).refusal(|player| player.try_start(setup.clone())),
                kind,
                "{game:?} {setup}"
            );
        }
    }
}

#[test]
fn a_setup_names_one_round() {
    let setups =
        [json!({}), json!({"level": 1, "daily": "2027-01-04"}), json!({"custom": {}, "code": "flip:1x1:0"})];
    assert_refused(&GAMES, ErrorKind::BadArgument, setups);
    let pictures = ["", "../secret", "Tea", &"a".repeat(41)].map(|name| json!({"level": 1, "picture": name}));
    assert_refused(&[Game::Slide], ErrorKind::BadArgument, pictures);

    let level = serde_json::from_value(json!({"level": 1})).unwrap();
    assert_eq!(
        player(Game::Flip).refusal(|player| player.engine.start(None, &level)),
        ErrorKind::BadArgument
    );
}

#[test]
fn a_setup_of_the_wrong_shape_cannot_be_read() {
    for setup in [
        json!("level 1"),
        json!({"level": -1}),
        json!({"level": 1.5}),
        json!({"levle": 1}),
        json!({"level": 1, "pack": "secret"}),
        json!({"custom": {"drift": "up"}}),
        json!({"custom": {"cols": "6"}}),
    ] {
        assert!(serde_json::from_value::<Setup>(setup.clone()).is_err(), "{setup}");
    }
}

#[test]
fn levels_must_exist() {
    assert_refused(&GAMES, ErrorKind::BadLevel, [0, u32::MAX].map(|level| json!({"level": level})));
    assert_refused(&[Game::Flip], ErrorKind::BadLevel, [json!({"level": 61})]);
    assert_refused(&PUZZLES, ErrorKind::BadLevel, [json!({"level": 1, "pack": "feast"})]);
    let refusal =
        player(Game::Link).refusal(|player| player.engine.levels(Game::Link, Some(Pack::Puzzles), None));
    assert_eq!(refusal, ErrorKind::BadLevel);
}

#[test]
fn dates_must_be_real_and_written_in_full() {
    let dates =
        ["", "today", "2027-02-29", "2027-13-01", "1969-12-31", "2027-1-4", " 2027-1-04", "+2027-1-04"];
    assert_refused(&GAMES, ErrorKind::BadDate, dates.map(|date| json!({"daily": date})));
    for date in dates {
        assert_eq!(
            player(Game::Flip).refusal(|player| player.engine.overview(Some(date))),
            ErrorKind::BadDate
        );
    }
}

#[test]
fn custom_setups_must_be_within_the_limits() {
    let sized = |(cols, rows): (usize, usize)| json!({"custom": {"cols": cols, "rows": rows}});
    assert_refused(&PUZZLES, ErrorKind::BadSize, [(0, 4), (4, 0), (usize::MAX, usize::MAX)].map(sized));
    assert_refused(&[Game::Link], ErrorKind::BadSize, [(31, 2)].map(sized));
    assert_refused(&[Game::Slide], ErrorKind::BadSize, [(1, 4), (4, 9)].map(sized));
    assert_refused(&[Game::Flip], ErrorKind::BadSize, [(61, 1)].map(sized));
    assert_refused(&[Game::Link], ErrorKind::OddCells, [(5, 5)].map(sized));
    let custom = |name: &str, count: usize| json!({"custom": {name: count}});
    assert_refused(
        &[Game::Link],
        ErrorKind::BadKinds,
        [0, 31, usize::MAX].map(|count| custom("kinds", count)),
    );
    assert_refused(
        &[Game::Guard],
        ErrorKind::BadWalkers,
        [0, usize::MAX].map(|count| custom("walkers", count)),
    );
}

#[test]
fn commands_are_checked_before_they_act() {
    use Action::*;

    let tick = |ms| Tick { ms, target: None };
    let aim = |x| Tick { ms: 16.0, target: Some([x, 0.0]) };
    let causes: [(&[Game], ErrorKind, &[Action]); 6] = [
        (&PUZZLES, ErrorKind::BadCell, &[Tap(3600), Tap(usize::MAX)]),
        (&[Game::Flip], ErrorKind::BadCell, &[Tap(1)]),
        (&GAMES, ErrorKind::BadTime, &[-0.1, 3_600_000.1, f64::NAN, f64::INFINITY].map(tick)),
        (&GAMES, ErrorKind::BadArgument, &[f64::NAN, f64::NEG_INFINITY].map(aim)),
        (&[Game::Slide, Game::Flip, Game::Guard], ErrorKind::Unsupported, &[Shuffle, Rewind, Untimed]),
        (&[Game::Guard], ErrorKind::Unsupported, &[Tap(0), Undo, Redo, Hint]),
    ];
    for (games, kind, actions) in causes {
        for &game in games {
            for &action in actions {
                assert_eq!(
                    player(game).refusal(|player| player.try_act(action)),
                    kind,
                    "{game:?} {action:?}"
                );
            }
        }
    }
}

#[test]
fn a_command_needs_a_round() {
    for game in GAMES {
        assert_eq!(Player::new(game).refusal(|player| player.try_act(Action::Restart)), ErrorKind::NoRound);
    }
}

#[test]
fn one_bad_setting_refuses_them_all() {
    for changes in [json!({"sound": false, "volume": 3}), json!({"sound": "no"}), json!({"language": null})] {
        assert_eq!(player(Game::Flip).refusal(|player| player.set(changes)), ErrorKind::BadArgument);
    }
}

#[test]
fn a_rehearsal_is_checked_like_a_round() {
    let refusal = |code, taps| {
        player(Game::Flip).refusal(|player| player.engine.finish(player.engine.rehearse(code, taps, false)?))
    };
    assert_eq!(refusal("flip:2x1:01", vec![]), ErrorKind::CodeUnsolvable);
    assert_eq!(refusal("flip:2x1:00", vec![2]), ErrorKind::BadCell);
    assert_eq!(refusal("flip:2x1:00", vec![0; 1001]), ErrorKind::BadArgument);
}
