//! A round in a save file: its deal and its steps. Loading replays them, which checks every rule.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::advice::ShownTip;
use super::clock::Attempt;
use super::help::Finding;
use super::history::{Step, most_useful};
use super::{Deal, Goal, Puzzle, PuzzleRound, Solution};
use crate::basics::custom::is_picture_name;
use crate::basics::error::{Result, broken_save, check_saved};

/// `M` is the game's move, and `C` its controls.
#[serde_with::skip_serializing_none]
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRound<M, C> {
    deal: String,
    goal: Goal,
    #[serde(default)]
    relaxed: bool,
    /// A relaxed round has this from format 3 on.
    shuffle_forgiven: Option<bool>,
    picture: Option<String>,
    steps: Vec<Step<M>>,
    /// How many of the steps have been taken. The rest can be redone.
    at: usize,
    /// Ways to win, by the number of steps that lead to their position. One that is quick to find is null.
    plans: BTreeMap<usize, Option<Solution<M>>>,
    attempts: Vec<Attempt>,
    hint: Option<Finding>,
    advice: Option<ShownTip<M, String>>,
    assisted: bool,
    #[serde(flatten)]
    controls: C,
}

impl<M: Clone, C: Clone> SavedRound<M, C> {
    pub fn of<P: Puzzle<Move = M, Controls = C>>(round: &PuzzleRound<P>) -> Self {
        let later =
            round.history.solutions().filter(|&(at, _)| at > 0).map(|(at, plan)| (at, plan.to_solution()));
        let plans = round.deal_solution().map(|solution| (0, solution)).into_iter().chain(later);
        Self {
            deal: round.history.deal().code(),
            goal: round.goal(),
            relaxed: round.relaxed,
            shuffle_forgiven: round.relaxed.then_some(round.shuffle_forgiven),
            picture: round.picture.clone(),
            steps: round.history.frames()[1..].iter().map(|frame| frame.step.clone()).collect(),
            at: round.history.at(),
            plans: plans.map(|(at, solution)| (at, (!P::SOLVES_QUICKLY).then_some(solution))).collect(),
            attempts: round.attempts.clone(),
            hint: round.hint,
            advice: round.tip.clone().and_then(|tip| tip.with_kind(|kind| Some(kind.to_owned()))),
            assisted: round.assisted,
            controls: round.controls.clone(),
        }
    }

    pub fn replay<P: Puzzle<Move = M, Controls = C>>(mut self) -> Result<PuzzleRound<P>> {
        check_saved(self.attempts.iter().all(Attempt::is_sound), "the time played is a time")?;
        check_saved(
            !matches!(self.goal, Goal::Time(limit) if limit.limit_ms == 0),
            "a time bar has time on it",
        )?;
        check_saved(self.at <= self.steps.len(), "the position is in the history")?;
        check_saved(self.picture.as_deref().is_none_or(is_picture_name), "the picture has a name")?;
        let deal = P::from_code(&self.deal).map_err(|error| broken_save(&error.to_string()))?;
        let mut round = PuzzleRound {
            relaxed: self.relaxed,
            picture: self.picture,
            attempts: self.attempts,
            assisted: self.assisted,
            controls: self.controls,
            ..PuzzleRound::new(Deal::new(deal, self.goal))
        };

        let history = &mut round.history;
        for step in self.steps {
            match step {
                Step::Move(mv) => check_saved(history.play(mv).is_some(), "moves are legal")?,
                Step::Deal | Step::Restart => history.restart(),
            }
        }
        for at in most_useful(self.plans.keys().copied(), self.at) {
            let board =
                &history.frames().get(at).ok_or_else(|| broken_save("a solution has a position"))?.board;
            if let Some(solution) = self.plans.remove(&at).flatten().or_else(|| board.solution()) {
                check_saved(board.is_won_by(&solution.moves), "a solution wins")?;
                history.learn(at, solution);
            }
        }
        history.go_to(self.at);
        check_saved(
            history.frames().iter().all(|frame| frame.attempt < round.attempts.len()),
            "each attempt has a time",
        )?;
        check_saved(round.board().fits(&round.controls), "what is selected can be")?;

        // Before format 3, a relaxed round kept its third star through a shuffle until the target time.
        let is_in_time =
            matches!(self.goal, Goal::Time(limit) if round.elapsed_ms() <= f64::from(limit.target_ms));
        round.shuffle_forgiven = self.shuffle_forgiven.unwrap_or(is_in_time && round.board().is_shuffled());

        // Format 1 did not say what a hint had found, so that follows from whether there is a plan.
        let is_planned = round.history.now().plan.is_some();
        round.hint = self.hint.map(|finding| match finding {
            _ if is_planned => Finding::Won,
            Finding::Won => Finding::Undecided,
            finding => finding,
        });
        if let Some(advice) = self.advice {
            round.restore_tip(advice);
        }
        round.update_pace();
        Ok(round)
    }
}
