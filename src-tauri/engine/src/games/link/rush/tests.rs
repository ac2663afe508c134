use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::rules::{FUSE_LINKS, MOST_FIRECRACKERS};
use super::{Rush, TUNING, chance, stages};
use crate::basics::random::seeded;
use crate::games::link::board::{Board, EMPTY};
use crate::games::link::scan::legal_pairs;
use crate::slots::Action;
use crate::testing::link_brute::Brute;
use crate::testing::player::Player;
use crate::testing::rush_player::{board_of, play_run};
use crate::{Engine, ErrorKind, File, Game};

fn rushing() -> Player {
    let mut player = Player::new(Game::Link);
    player.start(json!({ "rush": {}, "today": "2027-01-31" }));
    player
}

/// Makes `count` links, with no time between them.
fn link(player: &mut Player, count: u32) -> Value {
    (0..count).fold(player.tick(0.0), |view, _| {
        let [a, b] = legal_pairs(&board_of(&view))[0].cells();
        player.tap(a);
        player.tap(b)
    })
}

fn event<'a>(view: &'a Value, kind: &str) -> Option<&'a Value> {
    view["events"].as_array().unwrap().iter().find(|event| event["type"] == kind)
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_clock_starts_at_a_minute_and_ends_the_run_whatever_relaxed_says() {
    let mut player = rushing();
    player.engine.configure(json!({ "relaxed": true }).as_object().unwrap().clone()).unwrap();
    assert_eq!(player.tick(59_999.0)["timer"], json!({ "leftMs": 1.0, "limitMs": 60_000 }));
    let over = player.tick(5000.0);
    assert_eq!(json!([over["status"], over["lostBy"], over["elapsedMs"]]), json!(["lost", "time", 60_000.0]));
    assert_eq!(over["run"]["bests"], json!([]), "a run with no link is no result");
    assert_eq!(link(&mut player, 1)["cells"], over["cells"]);
}

#[test]
fn the_last_link_of_a_board_pays_for_it_and_brings_the_next() {
    let mut player = rushing();
    assert_eq!(link(&mut player, 9)["timer"]["leftMs"], 69_000.0);
    let next = link(&mut player, 1);
    assert_eq!(event(&next, "cleared").unwrap()["points"], 100);
    assert_eq!(next["timer"], json!({ "leftMs": 78_000.0, "limitMs": 78_000 }));
    assert_eq!([&next["run"]["boards"], &next["left"], &next["score"], &next["combo"]], [1, 30, 900, 5]);
    assert_eq!(event(&link(&mut player, 1), "gained").unwrap()["ms"], 950);
}

#[test]
fn every_link_agrees_with_the_slow_rules_and_no_dead_end_is_left_standing() {
    let (mut player, mut rng, mut shuffles) = (rushing(), seeded(0), 0);
    let mut view = player.open();
    while view["run"]["boards"] != 30 {
        let before = Brute::of(&board_of(&view));
        let pair = *legal_pairs(&board_of(&view)).choose(&mut rng).expect("there is a move");
        let after = before.play(pair).unwrap();
        player.tap(pair.cells()[0]);
        let kinds = view["kinds"].take();
        view = player.tap(pair.cells()[1]);
        let dealt = event(&view, "cleared").map_or(kinds, |_| json!(board_of(&view).distinct_kinds()));
        assert_eq!(view["kinds"], dealt);
        if event(&view, "cleared").is_some() {
            assert!(after.is_won_by(&[]));
        } else if event(&view, "shuffled").is_some() {
            assert_eq!(after.legal_pairs(), []);
            let board = board_of(&view);
            assert_eq!(board.census(), Board::new(board.size, board.drift, &after.cells).census());
            shuffles += 1;
        } else {
            assert_eq!(view["cells"], json!(after.cells));
        }
    }
    assert!(shuffles > 0, "the run met no dead end");
}

#[test]
fn boards_grow_and_are_dealt_at_rest() {
    let mut rng = seeded(0);
    let boards: Vec<Board> = (0..16).map(|cleared| stages::board(cleared, &mut rng)).collect();
    assert_eq!([0, 1, 5, 8, 15].map(|at| boards[at].tile_count()), [20, 30, 56, 70, 70]);
    for mut board in boards {
        board.settle(|from, _| panic!("the tile in {from} is not at rest"));
    }
}

#[test]
fn a_long_combo_earns_firecrackers_and_a_broken_one_starts_again() {
    let mut player = rushing();
    assert_eq!(player.act(Action::Firecracker)["run"]["lit"], false);
    let nearly = link(&mut player, FUSE_LINKS - 1);
    assert_eq!(nearly["run"]["fuse"], json!({ "links": FUSE_LINKS - 1, "of": FUSE_LINKS }));
    let broken = player.tick(number(&nearly["comboTime"]["leftMs"]));
    assert_eq!(
        json!([broken["combo"], broken["comboTime"], broken["run"]["fuse"]["links"]]),
        json!([0, null, 0])
    );
    assert_eq!(link(&mut player, FUSE_LINKS - 1)["run"]["firecrackers"], 0);
    assert!(event(&link(&mut player, 1), "awarded").is_some());
    let full = link(&mut player, 4 * FUSE_LINKS);
    assert_eq!(json!([full["run"]["firecrackers"], full["run"]["fuse"]]), json!([MOST_FIRECRACKERS, null]));
}

#[test]
fn a_firecracker_clears_one_kind_and_pays_for_each_pair() {
    let mut player = rushing();
    // The first link of the third board, whose tiles fall.
    let before = link(&mut player, 26);
    let board = board_of(&before);
    let cell = board.tiles().last().unwrap();
    let kind = board.grid()[cell];
    let pairs = board.census()[kind as usize] as f64 / 2.0;

    player.tap(cell);
    assert_eq!(player.act(Action::Firecracker)["selected"], Value::Null);
    assert_eq!(player.act(Action::Firecracker)["run"], before["run"], "putting it out costs nothing");
    player.act(Action::Firecracker);
    assert_eq!(player.tap(0)["run"]["lit"], true, "an empty cell does not set it off");
    let after = player.tap(cell);

    let mut cells: Vec<i8> =
        board.grid().iter().map(|&each| if each == kind { EMPTY } else { each }).collect();
    let tiles: Vec<[usize; 2]> =
        serde_json::from_value(event(&after, "moved").unwrap()["tiles"].clone()).unwrap();
    for &[from, _] in &tiles {
        cells[from] = EMPTY;
    }
    for &[from, to] in &tiles {
        cells[to] = board.grid()[from];
    }
    assert_eq!(after["cells"], json!(cells));
    board_of(&after).settle(|from, _| panic!("the tile in {from} has not fallen"));
    let gained = |field| number(after.pointer(field).unwrap()) - number(before.pointer(field).unwrap());
    let gains = ["/score", "/timer/leftMs", "/run/firecrackers", "/run/fuse/links"].map(gained);
    assert_eq!(gains.to_vec(), [100.0 * pairs, 900.0 * pairs, -1.0, 0.0]);
}

#[test]
fn a_run_has_no_help_or_undo_and_a_level_no_firecracker() {
    use Action::{Advise, Firecracker, Hint, Redo, Restart, Rewind, Shuffle, Tap, Undo, Untimed};
    let mut player = rushing();
    link(&mut player, 2);
    let before = player.open();
    for action in [Hint, Advise { reveal: true }, Undo, Redo, Restart, Rewind, Shuffle, Untimed] {
        assert_eq!(player.try_act(action).unwrap_err().kind(), ErrorKind::Unsupported);
    }
    assert_eq!(player.try_act(Tap(70)).unwrap_err().kind(), ErrorKind::BadCell);
    assert_eq!(player.open(), before);
    player.start(json!({ "level": 1 }));
    assert_eq!(player.try_act(Firecracker).unwrap_err().kind(), ErrorKind::Unsupported);
}

#[test]
fn the_best_runs_are_kept_with_their_dates_even_one_that_was_left() {
    let mut player = rushing();
    link(&mut player, 2);
    let first = player.tick(100_000.0)["run"].take();
    assert_eq!(json!([first["place"], first["gain"]]), json!([1, null]));
    player.start(json!({ "rush": {}, "today": "2027-02-01" }));
    link(&mut player, 1);
    player.start(json!({ "rush": {}, "today": "2027-02-02", "fresh": true }));
    link(&mut player, 3);
    player = player.relaunched();
    let run = player.tick(100_000.0)["run"].take();
    assert_eq!([&run["place"], &run["toBeat"], &run["gain"]], [1, 60, 60]);
    let bests =
        run["bests"].as_array().unwrap().iter().map(|best| json!([best["date"], best["result"]["score"]]));
    assert_eq!(
        bests.collect::<Value>(),
        json!([["2027-02-02", 120], ["2027-01-31", 60], ["2027-02-01", 20]])
    );
}

#[test]
fn a_damaged_run_is_refused() {
    let sound = json!(Rush::begin(None, None, &mut seeded(0)).save())["run"].take();
    let load = |run: Value| Rush::load(json!({ "run": run })).map(drop);
    assert!(load(sound.clone()).is_ok());
    let tray = |cells: &str| json!(format!("link:7x10:none:{cells:.<70}"));
    for (field, value) in [
        ("board", json!("link:2x1:none:aa")),
        ("board", tray("")),
        ("board", tray("aa#")),
        ("board", tray("ab.....ba")),
        ("selected", json!(0)),
        ("selected", json!(700)),
        ("elapsedMs", json!(-1)),
        ("elapsedMs", json!(1e300)),
        ("comboFromMs", json!(5)),
        ("fullestMs", json!(0)),
        ("lit", json!(true)),
    ] {
        let mut damaged = sound.clone();
        damaged[field] = value.clone();
        assert!(load(damaged).is_err(), "{field} may be {value}");
    }
}

#[test]
fn players_who_take_4_2_and_1_s_a_link_last_about_1_5_3_and_6_minutes() {
    for (pace_ms, minutes) in [(4000.0, 1.5), (2000.0, 3.0), (1000.0, 6.0)] {
        for spends in [false, true] {
            let lasted =
                (0..5).map(|seed| number(&play_run(pace_ms, spends, seed)["elapsedMs"])).sum::<f64>();
            let ratio = lasted / 5.0 / 60_000.0 / minutes;
            assert!((0.85..1.15).contains(&ratio), "{pace_ms} ms a link lasts {ratio} of its time");
        }
    }
}

#[test]
fn no_player_is_quick_enough_to_last_for_ever() {
    assert_eq!([20, u32::MAX].map(|board| stages::link_ms(board) + stages::clearing_ms(board)), [0, 0]);
    assert!(number(&play_run(200.0, true, 0)["elapsedMs"]) < 8.0 * 60_000.0);
}

/// A friend with another release must meet these boards too, or else be told that `TUNING` has changed.
#[test]
fn the_boards_of_a_seed_and_what_they_pay_are_pinned() {
    let boards =
        |seed| (0..20).map(move |cleared| stages::board(cleared, &mut chance(seed, cleared, 0)).code());
    let all: String = [0, 7, u32::MAX].into_iter().flat_map(boards).collect();
    let run = play_run(900.0, true, 7);
    assert_eq!(
        (TUNING, crc32fast::hash(all.as_bytes()), run["score"].as_u64()),
        (1, 3_888_941_838, Some(58_400))
    );
}

/// Someone with other luck, who has opened the challenge of a run once its time was up.
fn racing(sender: &mut Player) -> Player {
    sender.tick(3_600_000.0);
    let mut friend = Player { engine: Engine::new(2), game: Game::Link };
    friend.start(json!({ "code": sender.engine.challenge(Game::Link, None, None).unwrap() }));
    friend
}

#[test]
fn a_friend_meets_the_same_boards_however_they_play_and_keeps_no_record() {
    let boards_met = |player: &mut Player, seed: u64| {
        let (mut rng, mut view, mut shuffles) = (seeded(seed), player.look(), 0);
        let mut boards = vec![view["cells"].clone()];
        while boards.len() < 20 {
            let [a, b] = legal_pairs(&board_of(&view)).choose(&mut rng).unwrap().cells();
            let blasts = seed == 2 && view["run"]["firecrackers"] != 0;
            player.act(if blasts { Action::Firecracker } else { Action::Tap(a) });
            view = player.tap(b);
            shuffles += usize::from(event(&view, "shuffled").is_some());
            boards.extend(event(&view, "cleared").map(|_| view["cells"].clone()));
        }
        (boards, shuffles)
    };
    let mut ann = rushing();
    let (boards, shuffles) = boards_met(&mut ann, 1);
    let mut bo = racing(&mut ann);
    assert!(shuffles > 0 && boards_met(&mut bo, 2).0 == boards);

    // Even the shuffles are the same, if the play is.
    bo.retry();
    let mut bo = bo.relaunched();
    assert_eq!(boards_met(&mut bo, 1), (boards, shuffles));
    let end = bo.tick(3_600_000.0);
    assert_eq!(json!([end["rival"]["outcome"], end["rival"]["unranked"]]), json!(["tied", true]));
    assert_eq!(json!([end["run"]["bests"], end["run"]["place"]]), json!([[], null]));
}

#[test]
fn a_run_of_format_2_has_no_seed_to_send_and_is_only_a_figure_to_beat() {
    let (mut ann, mut save) = (Player::new(Game::Link), rushing().save());
    let run = save["rounds"][0]["round"]["run"].as_object_mut().unwrap();
    run.retain(|field, _| !["seed", "tuning"].contains(&field.as_str()));
    ann.load(File::Game(Game::Link), save).unwrap();
    assert_eq!(link(&mut ann, 10)["run"]["boards"], 1);

    let mut bo = racing(&mut ann);
    link(&mut bo, 1);
    let end = bo.tick(3_600_000.0);
    let told =
        json!([end["rival"]["retuned"], end["rival"]["paced"], end["rival"]["outcome"], end["run"]["place"]]);
    assert_eq!(told, json!([true, false, "lost", 1]));
}
