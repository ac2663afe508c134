//! Reads Link's views, and plays it through the engine's commands.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::link_brute::Brute;
use super::player::Player;
use super::rush_player::board_of;
use crate::games::link::board::{Board, Pair};
use crate::games::link::cover::Cover;
use crate::slots::Action;

pub fn field<T: DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// The position that a view shows.
pub fn shown(view: &Value) -> Board {
    let mut board = board_of(view);
    for (cell, cover) in field::<Option<Vec<usize>>>(&view["covers"]).into_iter().flatten().enumerate() {
        board.set_cover(cell, [Cover::None, Cover::Lid, Cover::Ice][cover]);
    }
    board
}

pub fn events(view: &Value) -> Vec<&str> {
    view["events"].as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap()).collect()
}

pub fn link(player: &mut Player, [a, b]: [usize; 2]) -> Value {
    player.tap(a);
    player.tap(b)
}

/// Follows hints to a win with no shuffle, while the brute-force checker replays every move.
pub fn win_by_hints(player: &mut Player) -> Value {
    let mut view = player.open();
    let mut brute = Brute::of(&shown(&view));
    while view["status"] == "playing" {
        let hint = player.act(Action::Hint)["hint"].take();
        assert_eq!(hint["remaining"], field::<usize>(&view["left"]) / 2, "in {view}");
        let [a, b] = field(&hint["cells"]);
        brute = brute.play(Pair::new(a, b)).expect("a hint is legal");
        view = link(player, [a, b]);
        assert_eq!(Brute::of(&shown(&view)), brute);
        assert!(!events(&view).contains(&"shuffled"));
    }
    assert_eq!(view["status"], "won");
    assert!(brute.is_won_by(&[]));
    view
}
