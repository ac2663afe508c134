//! Challenges, for every kind of round: sending one, opening one, and how the race stands.
//!
//! A round takes part by giving its [`Effort`]. Its slot keeps its pace and its rival.

use std::cmp::Ordering;

use serde::Serialize;
use ts_rs::TS;

use super::state::{GameState, SlotRound};
use super::{NewRound, Origin, Standing, pace};
use crate::basics::challenge::{Challenge, Figures};
use crate::basics::code;
use crate::basics::error::{ErrorKind, Result};
use crate::basics::game::Status;
use crate::basics::name::Name;

/// Two racers are level within one pair of tiles, and this share of the whole way.
const LEVEL_STEP: f64 = 2.0;
const LEVEL_SHARE: f64 = 0.02;

/// What a race needs to know of a round, besides its [`Standing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    pub by: JudgedBy,
    pub ms: u32,
    /// The tiles, pieces or cells that have been dealt with, or else the score.
    pub done: u32,
    /// What `done` is once the board is won. A run for points has none.
    pub whole: Option<u32>,
    /// Whether it has a result that can be sent and judged.
    pub has_result: bool,
    /// The catalogue's `tuning` when the round began, if a later release may deal it otherwise.
    pub tuning: Option<u8>,
    /// What the catalogue's `begin` needs to deal it again, if its code does not say.
    pub seed: Option<u64>,
}

impl Effort {
    /// A board that had `dealt` things to deal with, and has `left`.
    pub fn on_board(by: JudgedBy, ms: u32, dealt: usize, left: usize) -> Self {
        let (done, whole) = (dealt.saturating_sub(left) as u32, Some(dealt as u32));
        Self { by, ms, done, whole, has_result: left == 0 && dealt > 0, tuning: None, seed: None }
    }

    pub fn for_points(ms: u32, score: u32, has_result: bool) -> Self {
        Self { by: JudgedBy::Score, ms, done: score, whole: None, has_result, tuning: None, seed: None }
    }

    fn figures(self, standing: Standing) -> Figures {
        let Standing { moves, score, assisted, .. } = standing;
        Figures { ms: self.ms, moves: moves.unwrap_or(0), score, helped: assisted }
    }
}

/// What decides a race. Equal moves are decided by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum JudgedBy {
    Time,
    Moves,
    Score,
}

impl JudgedBy {
    /// The better result is the greater.
    fn compare(self, ours: Figures, theirs: Figures) -> Ordering {
        match self {
            Self::Time => theirs.ms.cmp(&ours.ms),
            Self::Moves => (theirs.moves, theirs.ms).cmp(&(ours.moves, ours.ms)),
            Self::Score => ours.score.cmp(&theirs.score),
        }
    }
}

/// The sender of a challenge, with their result, and how this player stands against them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[expect(clippy::struct_excessive_bools, reason = "a view is a flat report, not a state machine")]
pub struct Rival {
    name: Option<Name>,
    #[serde(flatten)]
    theirs: Racer,
    you: Racer,
    by: JudgedBy,
    /// How the race has ended for this player. Null until then.
    outcome: Option<RaceOutcome>,
    /// Null while the two are level, and until the end of a race that is not paced.
    ahead: Option<Leader>,
    /// Whether there is a pace to race. Otherwise the result is only a figure to beat.
    paced: bool,
    /// Whether the challenge was played in a release that has other boards or waves.
    retuned: bool,
    /// Whether this is a run on the sender's seed or scramble, which keeps no record.
    unranked: bool,
    /// Whether this player has moved, or their clock has.
    started: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
struct Racer {
    #[serde(flatten)]
    figures: Figures,
    /// How far they had come at this round's time, from 0 to 1. In a run for points, 1 is the sender's final score.
    progress: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum RaceOutcome {
    Won,
    Lost,
    Tied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum Leader {
    You,
    Rival,
}

impl GameState {
    /// The code of a challenge to beat the current round's result.
    pub fn challenge(&self, name: Name) -> Result<String> {
        let entry = self.current().ok_or_else(|| ErrorKind::NoRound.because("no round has been played"))?;
        let SlotRound { origin, round, pace, .. } = entry;
        let effort = round.effort().filter(|effort| effort.has_result);
        let effort = effort.ok_or_else(|| ErrorKind::NoResult.because("the round has no result to send"))?;
        let challenge = Challenge {
            name,
            result: effort.figures(round.standing()),
            pace: pace.shares(effort),
            run: if let Origin::Run(setup) = *origin { Some(setup) } else { None },
            tuning: effort.tuning,
            seed: effort.seed,
        };
        let by_name = || format!("{}:{}", self.catalogue.game.name(), origin.slot().name());
        Ok(challenge.write(&self.share_code(entry).unwrap_or_else(by_name)))
    }

    /// The round that a challenge asks for, or why it cannot be played.
    pub fn request_of_challenge(&self, own_code: &str, rival: Challenge) -> Result<NewRound> {
        let coded = code::find(own_code).next().map(|(_, code)| self.request_of(code)).transpose()?;
        let request = match rival.run {
            Some(setup) => NewRound { code: coded.and_then(|coded| coded.code), ..Origin::Run(setup).into() },
            None => coded.ok_or_else(code::missing)?,
        };
        // Under other tuning the seed would not give the sender's run, so the player has one of their own.
        Ok(NewRound { seed: rival.seed.filter(|_| !self.is_retuned(&rival)), rival: Some(rival), ..request })
    }

    fn is_retuned(&self, rival: &Challenge) -> bool {
        rival.tuning.is_some_and(|tuning| tuning != self.catalogue.tuning)
    }

    pub(super) fn rival(&self, entry: &SlotRound) -> Option<Rival> {
        let (rival, effort, standing) =
            (entry.rival.as_ref()?, entry.round.effort()?, entry.round.standing());
        let (ours, retuned) = (effort.figures(standing), self.is_retuned(rival));
        let paced = effort.by != JudgedBy::Moves && !retuned;
        let whole = f64::from(effort.whole.unwrap_or(rival.result.score));
        let progress = pace::progress_of(rival, effort.ms);
        let result = if effort.has_result {
            Some(effort.by.compare(ours, rival.result))
        } else {
            (standing.status == Status::Lost).then_some(Ordering::Less)
        };
        // The rival glides while the player goes in steps, so a close race counts as level until the rival is home.
        let (lead, slack) = (f64::from(effort.done) - progress * whole, LEVEL_STEP + whole * LEVEL_SHARE);
        let is_level = lead.abs() <= slack && effort.ms <= rival.result.ms;
        let so_far = (paced && !is_level).then(|| lead.total_cmp(&0.0));
        Some(Rival {
            name: Some(rival.name.clone()).filter(|name| !name.is_empty()),
            theirs: Racer { figures: rival.result, progress },
            you: Racer { figures: ours, progress: (f64::from(effort.done) / whole.max(1.0)).min(1.0) },
            by: effort.by,
            outcome: result.map(|result| match result {
                Ordering::Greater => RaceOutcome::Won,
                Ordering::Less => RaceOutcome::Lost,
                Ordering::Equal => RaceOutcome::Tied,
            }),
            ahead: result.or(so_far).and_then(|lead| match lead {
                Ordering::Greater => Some(Leader::You),
                Ordering::Less => Some(Leader::Rival),
                Ordering::Equal => None,
            }),
            paced,
            retuned,
            unranked: standing.unranked.is_some(),
            started: standing.begun || effort.ms > 0,
        })
    }
}
