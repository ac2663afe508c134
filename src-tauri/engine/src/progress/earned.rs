//! What a result has earned, as its view tells it.

use serde::Serialize;
use ts_rs::TS;

use super::{NextDish, Record, Usual};

/// What a finished round has brought.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Earned {
    /// Whether it beat an earlier record. A first result, or an equal one, does not.
    pub new_best: bool,
    /// By how much it did.
    pub gain: Option<Gain>,
    /// For a won daily, the player's usual on its weekday, once there is one.
    pub usual: Option<Usual>,
    /// Whether the round keeps a record at all, as a level or a won daily does.
    pub recorded: bool,
    pub next_star: Option<NextStar>,
    /// The stars that it won apart from its record, as a Guard run does by missions. Absent if none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub bonus_stars: Option<u32>,
    /// The dishes that its stars brought.
    pub dishes: Vec<&'static str>,
    /// The dishes that play has brought and no result has served yet, in order.
    pub unserved: Vec<&'static str>,
    /// The last of `unserved`, which is the one to picture and to give to `dish_seen`.
    pub to_serve: Option<&'static str>,
    /// Null once the table is full, and in a round that keeps no record and won no bonus star.
    pub next_dish: Option<NextDish>,
    pub closes: Option<Closes>,
    /// The picture that it put in the album.
    pub picture: Option<String>,
}

/// How much better than an earlier record a result is. A figure that is no better is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Gain {
    stars: u8,
    score: u32,
    /// Counted in a game with no score.
    moves: u32,
    /// In whole seconds, as times are shown. A quicker time counts only with as many stars and no more moves.
    ms: u32,
}

impl Gain {
    /// None unless `result` beats `before`.
    pub fn of(result: Record, before: Record) -> Option<Self> {
        let excess = |a: Option<u32>, b: Option<u32>| a.zip(b).map_or(0, |(a, b)| a.saturating_sub(b));
        let seconds = |record: Record| record.ms.map(|ms| ms.div_ceil(1000));
        let is_as_good = result.stars >= before.stars && excess(result.moves, before.moves) == 0;
        let gain = Self {
            stars: result.stars.saturating_sub(before.stars),
            score: excess(result.score, before.score),
            moves: if result.score.is_none() { excess(before.moves, result.moves) } else { 0 },
            ms: if is_as_good { excess(seconds(before), seconds(result)).saturating_mul(1000) } else { 0 },
        };
        (gain != Self::default()).then_some(gain)
    }
}

/// What one more star than a result has would take. If no figure is given, it takes only a win, and in
/// a puzzle one that avoids whatever cost the star.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct NextStar {
    /// How many stars that would make.
    pub stars: u8,
    /// The most moves, the most time, or the least score.
    pub moves: Option<u32>,
    pub ms: Option<u32>,
    pub score: Option<u32>,
    /// By how much the result missed that figure. It is 0 where only help stood in the way.
    pub missed_by: u32,
}

/// The chapter or pack whose last level has been won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Closes {
    pub kind: ClosesKind,
    /// The level's chapter.
    pub chapter: Option<&'static str>,
    /// The stars won in the chapter or pack, and the most that it has to give.
    pub stars: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClosesKind {
    Chapter,
    Pack,
}
