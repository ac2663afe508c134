//! What a deal asks of the player, and the stars that follow from it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::clock::Pace;
use super::{Puzzle, PuzzleRound};
use crate::basics::game::Status;
use crate::progress::NextStar;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Goal {
    /// Few moves. A par that is slow to find is left out, and worked out in the background.
    Moves(Option<Par>),
    /// A quick win, with a time bar.
    Time(TimeLimit),
    NoShuffle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Par {
    pub moves: u32,
    /// Whether `moves` is proven to be the fewest.
    pub optimal: bool,
    /// The most moves that earn three stars, and two.
    pub three_stars: u32,
    pub two_stars: u32,
}

impl Par {
    /// Par earns three stars, and twice par earns two.
    pub fn new(moves: u32, optimal: bool) -> Self {
        Self { moves, optimal, three_stars: moves, two_stars: 2 * moves }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_field_names, reason = "the suffix is the unit")]
pub struct TimeLimit {
    /// The time on the bar at the start.
    pub limit_ms: u32,
    /// What each move adds to the bar.
    pub bonus_ms: u32,
    /// The most time that earns three stars.
    pub target_ms: u32,
}

/// The goal, and how the round stands against it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "Goal")]
pub enum GoalView {
    Moves {
        /// The most moves that keep the stars on offer. Null with one star left, or while par is unknown.
        most: Option<u32>,
        /// The target that was last missed.
        missed: Option<u32>,
    },
    Time {
        target_ms: u32,
        /// The time until the target, or 0 once it has passed.
        left_ms: f64,
    },
    NoShuffle,
}

/// Why a round has fewer than three stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum StarLost {
    Moves,
    /// The target time passed.
    Time,
    /// The time bar ran out.
    Overtime,
    Shuffle,
    Help,
}

/// How a win without help compares with par. Only a par that is not proven can be beaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ParResult {
    Matched,
    Beaten,
}

impl<P: Puzzle> PuzzleRound<P> {
    pub(super) fn par(&self) -> Option<Par> {
        if let Goal::Moves(par) = self.goal() { par } else { None }
    }

    /// The stars won, or else the most that a win can still give, and why they are not three.
    pub(super) fn stars(&self) -> (u8, Option<StarLost>) {
        if self.came_solved() {
            return (0, None);
        }
        let earned = match self.goal() {
            Goal::Moves(_) => match self.missed_targets().count() {
                0 => None,
                missed => Some((3 - missed as u8, StarLost::Moves)),
            },
            Goal::Time(_) => match self.attempt().pace {
                Pace::RanOut | Pace::Overtime => Some((1, StarLost::Overtime)),
                Pace::Late => Some((2, StarLost::Time)),
                Pace::InTime if self.relaxed && !self.shuffle_forgiven => self.lost_to_shuffle(),
                Pace::InTime => None,
            },
            Goal::NoShuffle => self.lost_to_shuffle(),
        };
        let capped = self.assisted.then_some((2, StarLost::Help));
        let fewest = capped.into_iter().chain(earned).min_by_key(|&(stars, _)| stars);
        fewest.map_or((3, None), |(stars, why)| (stars, Some(why)))
    }

    /// What a replay must do for more stars than a win in this position has.
    pub(super) fn star_missed(&self) -> Option<NextStar> {
        let (stars, why) = self.stars();
        let (why, next) = (why?, NextStar { stars: stars + 1, ..NextStar::default() });
        Some(match self.goal() {
            Goal::Moves(_) => {
                let most = self.targets().map(|[three, two]| if next.stars == 3 { three } else { two });
                let missed_by = most.map_or(0, |most| self.history.now().moves.saturating_sub(most));
                NextStar { moves: most, missed_by, ..next }
            }
            Goal::Time(_) if self.replay_is_relaxed => NextStar { stars: 3, ..next },
            Goal::Time(TimeLimit { target_ms, .. }) if why != StarLost::Overtime => {
                let missed_by = (self.elapsed_ms().ceil() as u32).saturating_sub(target_ms);
                NextStar { ms: Some(target_ms), missed_by, ..next }
            }
            Goal::Time(_) | Goal::NoShuffle => next,
        })
    }

    fn lost_to_shuffle(&self) -> Option<(u8, StarLost)> {
        self.board().is_shuffled().then_some((2, StarLost::Shuffle))
    }

    /// The targets that no win can meet any more. An unfinished round needs at least one more move.
    fn missed_targets(&self) -> impl Iterator<Item = u32> {
        let fewest = self.history.now().moves + u32::from(self.board().status() != Status::Won);
        self.targets().into_iter().flatten().filter(move |&target| fewest > target)
    }

    fn targets(&self) -> Option<[u32; 2]> {
        self.par().map(|par| [par.three_stars, par.two_stars])
    }

    pub(super) fn goal_view(&self) -> GoalView {
        match self.goal() {
            Goal::Moves(_) => {
                let most =
                    self.targets().and_then(|targets| targets.get(usize::from(3 - self.stars().0)).copied());
                GoalView::Moves { most, missed: self.missed_targets().last() }
            }
            Goal::Time(TimeLimit { target_ms, .. }) if !self.relaxed => {
                GoalView::Time { target_ms, left_ms: (f64::from(target_ms) - self.elapsed_ms()).max(0.0) }
            }
            Goal::Time(_) | Goal::NoShuffle => GoalView::NoShuffle,
        }
    }

    pub(super) fn par_result(&self) -> Option<ParResult> {
        let unaided_win = self.board().status() == Status::Won && !self.assisted && !self.came_solved();
        let (moves, par) = (self.history.now().moves, self.par().filter(|_| unaided_win)?.moves);
        (moves <= par).then_some(if moves < par { ParResult::Beaten } else { ParResult::Matched })
    }

    pub(super) fn came_solved(&self) -> bool {
        self.history.deal().status() == Status::Won
    }
}
