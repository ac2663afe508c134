//! Two devices are played at random in every mode, killed, and restored from old and new backups of either.
//! After each step, what a device would open on is compared with a simple model of what it should hold.

use std::collections::{BTreeMap, BTreeSet};

use dimsum_engine::{Action, Engine, File, Game, Part};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::random_play::for_all;
use crate::testing::Player;

#[derive(Clone, Debug)]
enum Deed {
    /// Starts or resumes a round and makes so many moves, which may end it.
    Play {
        game: Game,
        setup: Value,
        moves: usize,
        helped: bool,
        pauses: bool,
    },
    Choose(&'static str, Value),
    Kill,
    BackUp,
    /// Restores one of all the backups so far. A kill after so many files makes the player do it again.
    Restore {
        backup: Index,
        take: bool,
        killed_after: Option<usize>,
    },
}

fn deed() -> impl Strategy<Value = Deed> {
    let shared = [
        json!({"level": 2}),
        json!({"level": 3}),
        json!({"daily": "2027-01-04"}),
        json!({"daily": "2027-01-11"}),
    ];
    let mut rounds: Vec<_> =
        crate::PUZZLES.iter().flat_map(|&game| shared.clone().map(|setup| (game, setup))).collect();
    rounds.extend([
        (Game::Link, json!({"level": 1, "pack": "specials"})),
        (Game::Link, json!({"custom": {"cols": 4, "rows": 2, "kinds": 4}})),
        (Game::Flip, json!({"level": 9, "pack": "puzzles"})),
        (Game::Flip, json!({"level": 9, "pack": "shapes"})),
        (Game::Slide, json!({"code": "4 1 2/7 5 3/0 8 6"})),
        (Game::Guard, json!({"level": 1})),
        (Game::Guard, json!({"level": 1, "pack": "feast"})),
        (Game::Guard, json!({"daily": "2027-01-04"})),
    ]);
    let runs = vec![(Game::Link, json!({"rush": {}})), (Game::Slide, json!({"speed": {"side": 3}}))];
    let play = (
        prop_oneof![3 => select(rounds), 2 => select(runs)],
        select(&[0, 1, 1, 2, usize::MAX, usize::MAX][..]),
        [prop::bool::weighted(0.2), prop::bool::weighted(0.1), prop::bool::weighted(0.7)],
    );
    let choices = vec![("theme", json!("dark")), ("theme", json!("system")), ("dots", json!(true))];
    let restore = (any::<Index>(), any::<bool>(), prop::option::weighted(0.3, 0..8_usize));
    prop_oneof![
        12 => play.prop_map(|((game, mut setup), moves, [fresh, helped, pauses])| {
            setup["fresh"] = fresh.into();
            Deed::Play { game, setup, moves, helped, pauses }
        }),
        1 => select(choices).prop_map(|(name, value)| Deed::Choose(name, value)),
        2 => Just(Deed::Kill),
        3 => Just(Deed::BackUp),
        4 => restore.prop_map(|(backup, take, killed_after)| Deed::Restore { backup, take, killed_after }),
    ]
}

/// A round with play in it that can go on.
#[derive(Clone, Debug, PartialEq)]
struct Round {
    id: u64,
    /// What a player sees of it.
    position: Value,
}

impl Round {
    fn of(view: &Value) -> Self {
        let fields = ["level", "daily", "runSetup", "cells", "moves", "step", "walkers"];
        let mut position: Value = fields.into_iter().map(|field| (field, view[field].clone())).collect();
        position["rushScore"] = json!(view["runSetup"].get("rush").map(|_| &view["score"]));
        position["unranked"] = json!(view["run"]["unranked"] == true);
        Self { id: view["id"].as_u64().unwrap(), position }
    }

    fn looks_like(&self, other: &Self) -> bool {
        let ranked = |round: &Self| {
            let mut position = round.position.clone();
            position["unranked"].take();
            position
        };
        ranked(self) == ranked(other)
    }
}

/// What a device should hold.
#[derive(Clone, Default)]
struct Model {
    under_way: BTreeMap<(Game, String), Round>,
    ended: BTreeSet<u64>,
    /// By game, pack and level.
    won: BTreeSet<(Game, String, u64)>,
    /// Dailies by game and date: those won at the first try, and those that can be no longer.
    first_tries: BTreeSet<(Game, String)>,
    tried: BTreeSet<(Game, String)>,
    /// By round. An abandoned solve has no time.
    rushes: BTreeMap<u64, u64>,
    solves: BTreeMap<u64, Option<u64>>,
    settings: BTreeMap<&'static str, Value>,
}

impl Model {
    fn count_rush(&mut self, id: u64, score: u64) {
        self.rushes.entry(id).and_modify(|best| *best = score.max(*best)).or_insert(score);
    }

    fn count_solve(&mut self, id: u64, ms: Option<u64>) {
        self.solves.entry(id).and_modify(|best| *best = best.iter().copied().chain(ms).min()).or_insert(ms);
    }

    /// The player leaves `old` for `new`, which may be another copy of it.
    fn give_up(&mut self, game: Game, old: &Round, new: &Round) {
        let score = |round: &Round| round.position["rushScore"].as_u64();
        if old.id == new.id {
            score(old).filter(|_| score(old) > score(new)).inspect(|&score| self.count_rush(old.id, score));
            return;
        }
        self.tried.extend(old.position["daily"].as_str().map(|day| (game, day.into())));
        if let Some(score) = score(old) {
            self.count_rush(old.id, score);
        } else if old.position["runSetup"].is_null() {
            return;
        } else if old.position["unranked"] == false && !self.ended.contains(&old.id) {
            self.count_solve(old.id, None);
        }
        self.ended.insert(old.id);
    }

    fn end(&mut self, game: Game, view: &Value) {
        let round = Round::of(view);
        self.ended.insert(round.id);
        if let Some(day) = view["daily"].as_str().map(|day| (game, day.to_owned())) {
            if self.tried.insert(day.clone()) && view["status"] == "won" {
                self.first_tries.insert(day);
            }
        } else if let Some(score) = round.position["rushScore"].as_u64() {
            (score > 0).then(|| self.count_rush(round.id, score));
        } else if view["run"]["unranked"] == false {
            self.count_solve(round.id, view["run"]["result"]["ms"].as_u64());
        } else if let (Some(pack), true) = (view["pack"].as_str(), view["status"] == "won") {
            self.won.insert((game, pack.into(), view["level"].as_u64().unwrap()));
        }
    }

    /// Gives how many questions the player is asked.
    fn restore(&mut self, backup: &Self, take: bool) -> usize {
        let mut asked = 0;
        for (slot, theirs) in &backup.under_way {
            let ours = self.under_way.get(slot).cloned();
            if self.ended.contains(&theirs.id) || ours.as_ref().is_some_and(|ours| ours.looks_like(theirs)) {
                continue;
            }
            asked += usize::from(ours.is_some());
            if take || ours.is_none() {
                ours.inspect(|ours| self.give_up(slot.0, ours, theirs));
                self.under_way.insert(slot.clone(), theirs.clone());
            }
        }
        self.ended.extend(&backup.ended);
        self.won.extend(backup.won.clone());
        self.first_tries.extend(backup.first_tries.clone());
        self.tried.extend(backup.tried.clone());
        backup.rushes.iter().for_each(|(&id, &score)| self.count_rush(id, score));
        backup.solves.iter().for_each(|(&id, &ms)| self.count_solve(id, ms));
        for (name, value) in &backup.settings {
            self.settings.entry(name).or_insert(value.clone());
        }
        asked
    }
}

struct Device {
    player: Player,
    disk: BTreeMap<Part, Value>,
    model: Model,
    /// The seed of the latest launch.
    seed: u64,
    is_clock_running: bool,
}

impl Device {
    fn new(seed: u64) -> Self {
        let player = Player { engine: Engine::new(seed), game: Game::Link };
        Self { player, disk: BTreeMap::new(), model: Model::default(), seed, is_clock_running: false }
    }

    fn write(&mut self, files: usize) {
        for part in self.player.engine.take_unsaved().into_iter().take(files) {
            self.disk.insert(part, self.player.engine.snapshot_part(part).into_json());
        }
    }

    fn launched(&self) -> Player {
        let mut engine = Engine::new(self.seed);
        for (&part, json) in &self.disk {
            assert!(engine.load_part(part, json.clone()).unwrap().is_whole());
        }
        Player { engine, game: Game::Link }
    }

    fn kill(&mut self) {
        self.seed += 1;
        self.player = self.launched();
        let solve = self.model.under_way.get_mut(&(Game::Slide, "speed".into()));
        if let Some(solve) = solve.filter(|_| std::mem::take(&mut self.is_clock_running)) {
            solve.position["unranked"] = true.into();
        }
    }

    fn pause(&mut self) {
        self.player.engine.pause();
        self.is_clock_running = false;
        self.write(usize::MAX);
    }

    fn play(&mut self, game: Game, setup: &Value, moves: usize, helped: bool) {
        self.player.game = game;
        let mut view = self.player.start(setup.clone());
        let slot = ["rush", "speed", "daily"].into_iter().find(|slot| setup.get(slot).is_some());
        let slot = (game, slot.or(view["pack"].as_str()).unwrap_or("custom").to_owned());
        let old = self.model.under_way.remove(&slot);
        let is_resumed = old.as_ref().is_some_and(|old| view["id"] == old.id);
        old.inspect(|old| self.model.give_up(game, old, &Round::of(&view)));
        if slot.1 == "speed" {
            self.is_clock_running = is_resumed && self.is_clock_running || moves > 0;
        }
        for _ in 0..moves {
            view = self.make_move(&view, moves == usize::MAX);
            if view["status"] != "playing" {
                return self.model.end(game, &view);
            }
        }
        if moves > 0 && helped && game != Game::Guard && view["runSetup"].is_null() {
            self.player.act(Action::Hint);
            self.model.tried.extend(view["daily"].as_str().map(|day| (game, day.into())));
        }
        if moves > 0 || is_resumed {
            self.model.under_way.insert(slot, Round::of(&view));
        }
    }

    /// A puzzle's move is the one that a friend is hinted for the same position, so that it is no help.
    fn make_move(&mut self, view: &Value, to_the_end: bool) -> Value {
        let (game, player) = (self.player.game, &mut self.player);
        let is_rush = view["runSetup"]["rush"].is_object();
        if game == Game::Guard || is_rush && to_the_end {
            player.tick(if is_rush { 3_600_000.0 } else { 100.0 });
            return player.look();
        }
        let cells: Vec<i64> = serde_json::from_value(view["cells"].clone()).unwrap();
        if is_rush {
            let pairs = (0..cells.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
            let pairs: Vec<_> = pairs.filter(|&[a, b]| cells[a] > 0 && cells[a] == cells[b]).collect();
            return pairs.iter().find_map(|pair| linked(player, *pair, view)).unwrap();
        }
        if view["run"].is_object() {
            player.tick(10.0 * (self.seed % 97 + 1) as f64);
        }
        let board: Vec<String> = cells.iter().map(i64::to_string).collect();
        let mut friend = match game {
            Game::Slide => Player::playing(
                game,
                json!({"code": format!("slide:{}x{}:{}", view["cols"], view["rows"], board.join(","))}),
            ),
            _ => player.relaunched(),
        };
        player.taps(
            &serde_json::from_value::<Vec<_>>(friend.act(Action::Hint)["hint"]["cells"].take()).unwrap(),
        )
    }

    /// Gives how many conflicts there were.
    fn restore(&mut self, files: &[Value], take: bool) -> usize {
        let mut backup = Engine::new(0);
        for (file, json) in File::all().zip(files) {
            assert!(backup.load_whole(file, json.clone()).unwrap().is_whole());
        }
        let conflicts = self.player.engine.conflicts_with(&backup);
        let taken: Vec<_> = conflicts.iter().filter(|_| take).map(|pair| (pair.game, pair.slot)).collect();
        self.player.engine.restore(backup, &taken);
        conflicts.len()
    }

    fn assert_holds_the_model(&self) {
        let (mut player, model) = (self.launched(), &self.model);
        let home = player.home();
        let (mut under_way, mut first_tries) = (BTreeMap::new(), BTreeSet::new());
        for game in crate::GAMES {
            player.game = game;
            for (day, best) in player.save()["progress"]["dailies"].as_object().unwrap() {
                first_tries.extend((best["firstTry"] == true).then(|| (game, day.clone())));
            }
            for round in player.summary()["unfinished"].as_array().unwrap() {
                if round["begun"] == true {
                    let mut found = Round::of(&player.start(json!({"slot": round["slot"]})));
                    let slot = (game, round["slot"].as_str().unwrap().to_owned());
                    // This launch is a kill that the model has not had.
                    if slot.1 == "speed" && self.is_clock_running {
                        found.position["unranked"] = model.under_way[&slot].position["unranked"].clone();
                    }
                    under_way.insert(slot, found);
                }
            }
        }
        assert_eq!(under_way, model.under_way);
        assert_eq!(player.engine.found_rounds(None), None);

        for (game, pack, level) in &model.won {
            let levels = json!(
                player.engine.levels(*game, serde_json::from_value(json!(pack)).unwrap(), None).unwrap()
            );
            assert!(levels[*level as usize - 1]["best"].is_object(), "{game:?} {pack} {level}");
        }
        assert_eq!(first_tries, model.first_tries);
        for (name, value) in &model.settings {
            assert_eq!(&home["settings"][name], value);
        }

        let figures = |bests: &Value, name: &str| -> Vec<u64> {
            bests.as_array().into_iter().flatten().map(|run| run["result"][name].as_u64().unwrap()).collect()
        };
        let times = &home["games"]["slide"]["own"]["speed"]["3"];
        let (mut scores, mut solves): (Vec<_>, Vec<_>) =
            (model.rushes.values().copied().collect(), model.solves.values().flatten().copied().collect());
        scores.sort_by(|a, b| b.cmp(a));
        solves.sort_unstable();
        assert_eq!(figures(&home["games"]["link"]["own"]["rush"], "score"), scores[..scores.len().min(10)]);
        assert_eq!(figures(&times["bests"], "ms"), solves[..solves.len().min(10)]);
        assert_eq!(times["latest"]["solves"].as_array().map_or(0, Vec::len), model.solves.len().min(12));
    }
}

/// Tries a pair in Rush, and leaves nothing selected if it cannot be linked.
fn linked(player: &mut Player, pair: [usize; 2], before: &Value) -> Option<Value> {
    let view = player.taps(&pair);
    view["selected"].as_u64().map(|cell| player.tap(cell as usize));
    (view["moves"] != before["moves"]).then_some(view)
}

#[test]
fn nothing_is_lost_that_the_player_did_not_choose_to_give_up() {
    let mut reached = BTreeMap::<&str, usize>::new();
    for_all(60, prop::collection::vec((0..2_usize, deed()), 20..60), |deeds| {
        let mut devices = [1000, 2000].map(Device::new);
        let mut backups: Vec<(Vec<Value>, Model)> = Vec::new();
        for (which, deed) in deeds {
            let device = &mut devices[which];
            match deed {
                Deed::Play { game, setup, moves, helped, pauses } => {
                    device.play(game, &setup, moves, helped);
                    pauses.then(|| device.pause());
                }
                Deed::Choose(name, value) => {
                    device.player.set(json!({ name: value })).unwrap();
                    device.model.settings.insert(name, value);
                }
                Deed::Kill => device.kill(),
                Deed::BackUp => {
                    device.pause();
                    backups.push((device.player.files(), device.model.clone()));
                }
                Deed::Restore { .. } if backups.is_empty() => {}
                Deed::Restore { backup, take, killed_after } => {
                    let (files, model) = backup.get(&backups);
                    device.pause();
                    let has_ended = |round: &&Round| device.model.ended.contains(&round.id);
                    *reached.entry("ended").or_default() +=
                        model.under_way.values().filter(has_ended).count();
                    let asked = device.restore(files, take);
                    assert_eq!(asked, device.model.restore(model, take));
                    *reached.entry("asked").or_default() += asked;
                    if let Some(files_written) = killed_after {
                        device.write(files_written);
                        device.kill();
                        device.restore(files, take);
                    }
                }
            }
            device.write(usize::MAX);
            device.assert_holds_the_model();
        }
        let model = &devices[0].model;
        for (name, count) in [("first tries", model.first_tries.len()), ("solves", model.solves.len())] {
            *reached.entry(name).or_default() += count;
        }
    });
    assert!(reached.len() == 4 && reached.values().all(|&count| count > 20), "{reached:?}");
}
