//! What a result says that it has earned, against a twin that only compares the records before and after it.

use std::collections::{BTreeMap, BTreeSet};

use dimsum_engine::{Action, Engine, File, Game, Part};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::random_play::for_all;
use crate::testing::Player;
use crate::{GAMES, assert_has};

/// How to win a puzzle: first wasting some moves and some time, and perhaps taking a hint.
#[derive(Clone, Debug)]
struct Win {
    game: Game,
    setup: Value,
    waste: usize,
    ms: f64,
    help: bool,
}

fn unaided(game: Game, setup: Value) -> Win {
    Win { game, setup, waste: 0, ms: 0.0, help: false }
}

/// The taps that win each deal, by its code, as another player's hints found them.
#[derive(Default)]
struct Solutions(BTreeMap<String, Vec<usize>>);

impl Solutions {
    fn of(&mut self, game: Game, code: &str) -> &[usize] {
        self.0.entry(code.into()).or_insert_with(|| {
            let (mut friend, mut taps) = (Player::playing(game, json!({"code": code})), Vec::new());
            while friend.look()["status"] == "playing" {
                let cells: Vec<usize> =
                    serde_json::from_value(friend.act(Action::Hint)["hint"]["cells"].take()).unwrap();
                friend.taps(&cells);
                taps.extend(cells);
            }
            taps
        })
    }

    fn win(&mut self, player: &mut Player, win: &Win) -> Value {
        let mut setup = win.setup.clone();
        (player.game, setup["fresh"]) = (win.game, true.into());
        let view = player.start(setup);
        let (cells, cols) = (view["cells"].as_array().unwrap(), number(&view["cols"]) as usize);
        let gap = cells.iter().position(|cell| cell == 0).unwrap_or(0);
        for _ in 0..win.waste / 2 {
            match win.game {
                Game::Slide => drop(player.taps(&[gap.checked_sub(cols).unwrap_or(gap + cols), gap])),
                Game::Flip => drop(player.taps(&[0, 0])),
                _ => {}
            }
        }
        if player.tick(win.ms)["status"] == "lost" {
            player.act(Action::Untimed);
        }
        if win.help {
            player.act(Action::Hint);
        }
        player.taps(self.of(win.game, view["code"].as_str().unwrap()))
    }
}

fn number(value: &Value) -> i64 {
    value.as_i64().unwrap_or(0)
}

/// All that the reports say of a player's records.
struct Reported {
    trophies: Value,
    levels: Value,
    dailies: Value,
    album: Value,
}

impl Reported {
    fn of(player: &Player, game: Game, setup: &Value) -> Self {
        let pack = serde_json::from_value(setup["pack"].clone()).unwrap();
        let options = player.engine.options(Game::Slide, &dimsum_engine::CustomSetup::default());
        Self {
            trophies: json!(player.engine.trophies()),
            levels: json!(player.engine.levels(game, pack, None).unwrap()),
            dailies: player.engine.snapshot(File::Game(game)).into_json()["progress"]["dailies"].take(),
            album: json!(options)["album"].take(),
        }
    }

    fn best(&self, view: &Value) -> Value {
        let level = self.levels.as_array().unwrap().iter().find(|level| level["level"] == view["level"]);
        level
            .map_or(&self.dailies[view["daily"].as_str().unwrap_or_default()], |level| &level["best"])
            .clone()
    }

    fn served(&self) -> Vec<Value> {
        names_with(&self.trophies["dishes"], "served")
    }
}

fn names_with(list: &Value, flag: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .filter(|each| each[flag] == true)
        .map(|each| each["name"].clone())
        .collect()
}

fn added(before: &[Value], after: Vec<Value>) -> Vec<Value> {
    after.into_iter().filter(|name| !before.contains(name)).collect()
}

/// What `earned` should say of a won puzzle, but for the dish to serve and the next star.
fn by_comparing(view: &Value, before: &Reported, after: &Reported) -> Value {
    let (old, new) = (before.best(view), after.best(view));
    let rise = |figure: &str| number(&new[figure]) - number(&old[figure]);
    let seconds = |best: &Value| (number(&best["ms"]) + 999) / 1000;
    let is_as_good =
        number(&view["stars"]) >= number(&old["stars"]) && number(&view["moves"]) <= number(&old["moves"]);
    let gain = json!({
        "stars": rise("stars"),
        "score": rise("score"),
        "moves": if new["score"].is_null() { -rise("moves") } else { 0 },
        "ms": if is_as_good { 1000 * (seconds(&old) - seconds(&new)) } else { 0 },
    });
    let new_best = !old.is_null() && gain.as_object().unwrap().values().any(|figure| figure != 0);

    let stars = number(&after.trophies["stars"]);
    let prices = after.trophies["dishes"].as_array().unwrap();
    let next = prices.iter().find(|dish| dish["served"] == false).unwrap();
    let from = prices.iter().rfind(|dish| dish["served"] == true).map_or(0, |dish| number(&dish["stars"]));
    let next_dish = json!({
        "name": next["name"],
        "needs": number(&next["stars"]) - stars,
        "progress": (stars - from) as f64 / (number(&next["stars"]) - from) as f64,
    });

    let levels = after.levels.as_array().unwrap();
    let closes = levels.iter().find(|level| level["level"] == view["level"]).and_then(|won| {
        let chapter: Vec<_> = levels.iter().filter(|level| level["chapter"] == won["chapter"]).collect();
        let ends = [("pack", levels.iter().collect()), ("chapter", chapter)];
        let (kind, within) = ends.into_iter().find(|(_, within)| within.last() == Some(&won))?;
        let stars: i64 = within.iter().map(|level| number(&level["best"]["stars"])).sum();
        Some(json!({"kind": kind, "chapter": won["chapter"], "stars": stars, "most": 3 * within.len()}))
    });
    json!({
        "newBest": new_best,
        // These players have only one daily, and so no usual.
        "usual": null,
        "gain": new_best.then_some(gain),
        "recorded": !new.is_null(),
        "dishes": added(&before.served(), after.served()),
        "nextDish": (!new.is_null()).then_some(next_dish),
        "closes": closes,
        "picture": added(&names_with(&before.album, "won"), names_with(&after.album, "won")).pop(),
    })
}

#[derive(Clone, Debug)]
enum Step {
    Win(Win),
    /// Takes back the last move of the round just won, and makes it again.
    WinAgain,
    /// Restores the backup of another device, which has just won this.
    Restore(Win),
    SeeDish,
    Relaunch,
}

fn any_win() -> impl Strategy<Value = Win> {
    let level = |game, level: u32| (game, json!({"level": level}));
    let puzzle = |level: u32| (Game::Flip, json!({"level": level, "pack": "puzzles"}));
    let rounds = vec![
        level(Game::Link, 2),
        level(Game::Link, 10),
        level(Game::Link, 11),
        level(Game::Slide, 1),
        level(Game::Slide, 2),
        level(Game::Slide, 15),
        level(Game::Flip, 3),
        level(Game::Flip, 10),
        puzzle(14),
        puzzle(15),
        puzzle(30),
        puzzle(60),
        (Game::Flip, json!({"daily": "2027-01-04"})),
        (Game::Slide, json!({"code": "1 2 3/4 5 6/7 0 8"})),
    ];
    let ms = select(&[0.0, 400.0, 900.0, 5000.0, 46_000.0, 200_000.0][..]);
    (select(rounds), select(&[0, 0, 2, 4, 30][..]), ms, prop::bool::weighted(0.2))
        .prop_map(|((game, setup), waste, ms, help)| Win { game, setup, waste, ms, help })
}

#[test]
fn a_result_says_what_comparing_the_records_before_and_after_it_would() {
    let step = prop_oneof![
        12 => any_win().prop_map(Step::Win),
        2 => Just(Step::WinAgain),
        1 => any_win().prop_map(Step::Restore),
        2 => Just(Step::SeeDish),
        2 => Just(Step::Relaunch),
    ];
    let (mut solutions, mut reached) = (Solutions::default(), BTreeSet::new());
    for_all(16, prop::collection::vec(step, 30), |steps| {
        let (mut player, mut other_device) = (Player::new(Game::Flip), Player::new(Game::Flip));
        let (mut unseen, mut last) = (Vec::new(), None::<Win>);
        for step in steps {
            let win = match &step {
                Step::Win(win) => win.clone(),
                Step::WinAgain if last.is_some() => last.clone().unwrap(),
                Step::WinAgain => continue,
                Step::Restore(win) => {
                    solutions.win(&mut other_device, win);
                    player.merge(other_device.relaunched().engine, false);
                    last = None;
                    continue;
                }
                Step::SeeDish => {
                    unseen.pop().inspect(|dish: &Value| player.engine.dish_seen(dish.as_str().unwrap()));
                    unseen.clear();
                    continue;
                }
                Step::Relaunch => {
                    player = player.relaunched();
                    continue;
                }
            };
            let before = Reported::of(&player, win.game, &win.setup);
            let view = if matches!(step, Step::WinAgain) {
                assert_has!(player.act(Action::Undo), {"earned": null});
                player.act(Action::Redo)
            } else {
                solutions.win(&mut player, &win)
            };
            let mut expected = by_comparing(&view, &before, &Reported::of(&player, win.game, &win.setup));
            unseen.extend(expected["dishes"].as_array().unwrap().clone());
            (expected["toServe"], expected["nextStar"]) =
                (json!(unseen.last()), view["earned"]["nextStar"].clone());
            expected["unserved"] = json!(unseen);
            assert_eq!(view["earned"], expected, "{step:?}");
            assert_eq!(player.relaunched().look()["earned"], expected, "after a relaunch");

            let gains = expected["gain"].as_object().into_iter().flatten().filter(|(_, by)| **by != 0);
            reached.extend(gains.map(|(figure, _)| figure.clone()));
            let names = [&expected["closes"]["kind"], &expected["dishes"][0], &expected["picture"]];
            reached.extend(names.into_iter().filter_map(|name| name.as_str().map(String::from)));
            last = Some(win);
        }
    });
    for corner in ["stars", "moves", "ms", "chapter", "pack", "tea", "har-gow", "siu-mai", "red-sails"] {
        assert!(reached.contains(corner), "no result had {corner}");
    }
}

#[test]
fn doing_just_what_the_next_star_asks_wins_it_and_a_little_less_does_not() {
    let mut solutions = Solutions::default();
    let mut play = |win: &Win| solutions.win(&mut Player::new(win.game), win);
    for_all(60, any_win(), |win| {
        let view = play(&win);
        let next = &view["earned"]["nextStar"];
        if view["stars"] == 3 {
            return assert!(next.is_null());
        }
        assert_eq!(number(&next["stars"]), number(&view["stars"]) + 1);
        let missed_by = number(&next["missedBy"]);
        let (enough, too_little) = if next["moves"].is_number() {
            assert_eq!(missed_by, (number(&view["moves"]) - number(&next["moves"])).max(0));
            // Moves are wasted in pairs.
            let waste = win.waste - (missed_by as usize).next_multiple_of(2);
            (Win { waste, help: false, ..win.clone() }, Win { waste: waste + 2, help: false, ..win })
        } else if next["ms"].is_number() {
            let ms = win.ms - missed_by as f64;
            (Win { ms, help: false, ..win.clone() }, Win { ms: ms + 1.0, help: false, ..win })
        } else {
            (unaided(win.game, win.setup.clone()), win)
        };
        assert!(number(&play(&enough)["stars"]) >= number(&next["stars"]), "{view}");
        assert!(missed_by == 0 || play(&too_little)["stars"] == view["stars"], "{view}");
    });
}

/// Goes for the walker that is nearest the ward until `enough`, and then stands in a corner until the run is lost.
/// It takes any treat that a wave waits for.
fn guard_until(player: &mut Player, enough: impl Fn(&Value) -> bool) -> Value {
    let mut view = player.look();
    let stride = number(&view["stride"]) as usize;
    while view["status"] == "playing" {
        let walkers: Vec<i64> = serde_json::from_value(view["walkers"].clone()).unwrap();
        let hungry = walkers.chunks(stride).filter(|walker| walker[2] < 2);
        let nearest = hungry.min_by_key(|walker| (walker[0] - 500).pow(2) + (walker[1] - 800).pow(2));
        let target = nearest.map(|walker| [walker[0] as f64, walker[1] as f64]);
        assert!(number(&view["step"]) < 100_000, "the run never ends: {view}");
        let treat: Option<_> = serde_json::from_value(view["treats"]["offered"][0]["at"].clone()).unwrap();
        let target = treat.or(if enough(&view) { Some([50.0, 1550.0]) } else { target });
        view = player.act(Action::Tick { ms: 100.0, target });
    }
    view
}

#[test]
fn a_run_tells_at_its_end_of_the_dish_that_it_brought_on_the_way() {
    let mut player = Player::playing(Game::Guard, json!({"level": 1, "pack": "feast"}));
    let first = guard_until(&mut player, |view| view["stars"] == 1);
    let next_star = json!({"stars": 2, "moves": null, "ms": null, "score": 12_000, "missedBy": 12_000 - number(&first["score"])});
    assert_has!(first["earned"], {"newBest": false, "nextStar": next_star, "closes": null});
    // Its missions' stars count with the one that its score has won.
    let missions = first["missionsDone"].as_array().unwrap().len();
    assert!((7..17).contains(&missions), "{missions}");
    assert_has!(first["earned"], {"bonusStars": missions, "dishes": ["tea", "har-gow"], "toServe": "har-gow"});
    assert_has!(first["earned"]["nextDish"], {"name": "siu-mai", "needs": 18 - 1 - missions});

    // Runs differ, and some are lost too soon.
    let is_better = |view: &Value| number(&view["score"]) > number(&first["score"]);
    let mut runs = (0..20).map(|_| {
        player.retry();
        guard_until(&mut player, is_better)
    });
    let second = runs.find(is_better).unwrap();
    assert_has!(second["earned"], {"dishes": [], "toServe": "har-gow", "newBest": true});
    assert_has!(second["earned"]["gain"], {"score": number(&second["score"]) - number(&first["score"])});

    player.start(json!({"daily": "2027-01-04"}));
    assert_has!(guard_until(&mut player, |_| true)["earned"]["nextStar"], {"stars": 1, "score": null});
}

#[test]
fn a_run_that_was_left_with_no_point_is_no_record_to_beat() {
    let mut player = Player::playing(Game::Guard, json!({"level": 1, "pack": "feast"}));
    player.tick(100.0);
    assert_has!(player.look(), {"score": 0, "best": null});
    player.start(json!({"level": 1, "pack": "feast", "fresh": true}));
    let view = guard_until(&mut player, |view| number(&view["score"]) > 0);
    assert_has!(view["earned"], {"recorded": true, "newBest": false});
}

#[test]
fn a_dish_that_a_kill_kept_from_its_result_is_served_with_the_next_and_only_once() {
    let mut player = Player::new(Game::Flip);
    let views = [1, 2, 3].map(|level| player.win_unaided(json!({"level": level})));
    assert_has!(views[2]["earned"], {"unserved": ["tea", "har-gow"], "toServe": "har-gow"});
    player.engine.dish_seen("har-gow");
    assert_has!(player.relaunched().win_unaided(json!({"level": 4}))["earned"], {"unserved": []});
}

#[test]
fn a_kill_between_any_two_writes_of_a_win_leaves_its_dish_to_be_served_once() {
    let mut player = Player::playing(Game::Flip, json!({"level": 2}));
    player.taps(&[0, 1, 2]);
    player.engine.take_unsaved();
    let json_of = |player: &Player, part| (part, player.engine.snapshot_part(part).into_json());
    let mut disk: BTreeMap<_, _> = Part::all().map(|part| json_of(&player, part)).collect();
    player.tap(3);
    for written in player.engine.take_unsaved() {
        disk.extend([json_of(&player, written)]);
        let mut again = Player::new(Game::Flip);
        for (&part, json) in &disk {
            again.engine.load_part(part, json.clone()).unwrap();
        }
        let has_tea = json!(again.engine.trophies())["dishes"][0]["served"] == true;
        assert_has!(again.win_unaided(json!({"custom": {}}))["earned"], {"toServe": has_tea.then_some("tea")});
        assert_has!(again.win_unaided(json!({"level": 1}))["earned"], {"toServe": "tea"});
        again.engine.dish_seen("tea");
        assert_has!(again.relaunched().look()["earned"], {"toServe": null});
    }
}

#[test]
fn a_better_record_from_a_backup_takes_back_a_new_best_and_one_s_own_backup_does_not() {
    let (mut solutions, level) = (Solutions::default(), unaided(Game::Flip, json!({"level": 3})));
    let (mut player, mut other_device) = (Player::new(Game::Flip), Player::new(Game::Flip));
    let _ = [8, 4].map(|waste| solutions.win(&mut player, &Win { waste, ..level.clone() }));
    player.merge(player.relaunched().engine, false);
    assert_has!(player.start(json!({"slot": "classic"}))["earned"]["gain"], {"moves": 4});
    solutions.win(&mut other_device, &level);
    player.merge(other_device.engine, false);
    assert_has!(player.start(json!({"slot": "classic"}))["earned"], {"newBest": false, "gain": null});
}

fn format_1(file: File) -> Value {
    let path = format!("{}/../../tests/saves/v1/{}.json", env!("CARGO_MANIFEST_DIR"), file.name());
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn the_dishes_of_a_first_release_save_are_on_the_table_and_none_is_served() {
    let mut player = Player::new(Game::Flip);
    for file in GAMES.map(File::Game) {
        player.load(file, format_1(file)).unwrap();
    }
    assert_has!(json!(player.engine.trophies())["dishes"][1], {"served": true});
    assert_has!(player.win_unaided(json!({"custom": {}}))["earned"], {"dishes": [], "toServe": null});
}

#[test]
fn a_first_release_round_that_its_next_move_wins_is_measured_against_the_record() {
    let file = File::Game(Game::Flip);
    let mut save = format_1(file);
    let rounds = save["rounds"].as_array_mut().unwrap();
    rounds.retain(|slot| slot["origin"]["level"]["pack"] == "classic");
    rounds[0]["origin"]["level"]["level"] = 1.into();
    let fields = json!({"deal": "flip:1x1:0", "steps": [], "at": 0, "plans": {}, "assisted": false, "hinted": false,
        "attempts": [rounds[0]["round"]["attempts"][0]]});
    rounds[0]["round"].as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    save["current"] = "classic".into();
    let mut player = Player { engine: Engine::new(1), game: Game::Flip };
    player.load(file, save).unwrap();
    assert_has!(player.tap(0)["earned"]["gain"], {"stars": 1});
}
