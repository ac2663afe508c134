//! A round in a save file: its deal and its steps. Loading replays them, which checks every rule.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{Frame, History, Step};
use super::stars::Attempt;
use super::{LONGEST_PLAY_MS, Round};
use crate::error::{Result, broken_save, check_saved};
use crate::grid::Cell;
use crate::puzzle::{Clock, Deal, Par, Puzzle, Solution, Tap};
use crate::setup::is_picture_name;

#[serde_with::skip_serializing_none]
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedRound<M> {
    deal: String,
    steps: Vec<SavedStep<M>>,
    /// How many of the steps have been taken. The rest can be redone.
    at: usize,
    /// Ways to win, by the number of steps that lead to their position.
    plans: BTreeMap<usize, SavedPlan<M>>,
    par: Option<Par>,
    clock: Option<Clock>,
    picture: Option<String>,
    attempts: Vec<Attempt>,
    combo_from_ms: Option<f64>,
    selected: Option<Cell>,
    hinted: bool,
    assisted: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum SavedStep<M> {
    /// A move and its multiplier.
    Combo(M, u32),
    /// The code of the board that a shuffle gave.
    Shuffle(String),
    FreeShuffle(String),
    Hopeless,
    Restart,
    #[serde(untagged)]
    Move(M),
}

#[derive(Debug, Serialize, Deserialize)]
struct SavedPlan<M> {
    moves: Vec<M>,
    optimal: bool,
}

pub fn save<P: Puzzle>(round: &Round<P>) -> SavedRound<P::Move> {
    let frames = round.history.frames();
    let plans = frames.iter().enumerate().filter_map(|(at, frame)| {
        let plan = frame.plan.as_ref().filter(|plan| !plan.inherited)?;
        Some((at, SavedPlan { moves: plan.moves().to_vec(), optimal: plan.optimal }))
    });
    SavedRound {
        deal: round.history.deal().code(),
        steps: frames.iter().filter_map(save_step).collect(),
        at: round.history.at(),
        plans: plans.collect(),
        par: round.known_par(),
        clock: round.clock,
        picture: round.picture.clone(),
        attempts: round.attempts.clone(),
        combo_from_ms: round.combo_from_ms,
        selected: round.selected,
        hinted: round.hinted,
        assisted: round.assisted,
    }
}

fn save_step<P: Puzzle>(frame: &Frame<P>) -> Option<SavedStep<P::Move>> {
    Some(match frame.step {
        Step::Deal => return None,
        Step::Move { mv, combo: 1 } => SavedStep::Move(mv),
        Step::Move { mv, combo } => SavedStep::Combo(mv, combo),
        Step::Shuffle { free: false } => SavedStep::Shuffle(frame.board.code()),
        Step::Shuffle { free: true } => SavedStep::FreeShuffle(frame.board.code()),
        Step::Hopeless => SavedStep::Hopeless,
        Step::Restart => SavedStep::Restart,
    })
}

pub fn load<P: Puzzle>(mut saved: SavedRound<P::Move>) -> Result<Round<P>> {
    let is_time = |attempt: &Attempt| (0.0..=LONGEST_PLAY_MS).contains(&attempt.played_ms);
    check_saved(saved.attempts.iter().all(is_time), "the time played is a time")?;
    check_saved(saved.at <= saved.steps.len(), "the position is in the history")?;
    check_saved(saved.picture.as_deref().is_none_or(is_picture_name), "the picture has a name")?;
    check_saved(saved.par.is_none_or(|par| par.moves <= par.three_stars), "par earns three stars")?;

    let deal = Deal { par: saved.par, clock: saved.clock, ..Deal::of(board::<P>(&saved.deal)?) };
    let mut round = Round {
        picture: saved.picture,
        attempts: saved.attempts,
        combo_from_ms: saved.combo_from_ms,
        selected: saved.selected,
        hinted: saved.hinted,
        assisted: saved.assisted,
        ..Round::new(deal)
    };
    let history = &mut round.history;
    load_plan(history, saved.plans.remove(&0))?;
    for step in &saved.steps {
        load_step(history, step)?;
        load_plan(history, saved.plans.remove(&history.at()))?;
    }
    history.go_to(saved.at);
    let timed = |frame: &Frame<P>| frame.attempt < round.attempts.len();
    check_saved(round.history.frames().iter().all(timed), "each attempt has a time")?;

    let board = round.board();
    let can_select = |cell| cell < board.size().cells() && board.tap(None, cell) == Tap::Select;
    check_saved(saved.selected.is_none_or(can_select), "the selection is a tile")?;
    Ok(round)
}

fn board<P: Puzzle>(code: &str) -> Result<P> {
    P::from_code(code).map_err(|error| broken_save(&error.to_string()))
}

fn load_step<P: Puzzle>(history: &mut History<P>, step: &SavedStep<P::Move>) -> Result<()> {
    let play = |history: &mut History<P>, mv, combo| {
        let longest = P::SCORING.map_or(1, |scoring| scoring.longest_combo);
        check_saved((1..=longest).contains(&combo) && history.play(mv, combo).is_some(), "moves are legal")
    };
    match *step {
        SavedStep::Move(mv) => play(history, mv, 1)?,
        SavedStep::Combo(mv, combo) => play(history, mv, combo)?,
        SavedStep::Shuffle(ref code) | SavedStep::FreeShuffle(ref code) => {
            let board = board(code)?;
            check_saved(history.now().board.shuffles_to(&board), "a shuffle keeps the tiles")?;
            history.shuffle(board, matches!(step, SavedStep::FreeShuffle(_)));
        }
        SavedStep::Hopeless => {
            check_saved(P::CAN_BE_SPOILT, "this game cannot be lost")?;
            history.give_up();
        }
        SavedStep::Restart => history.restart(),
    }
    Ok(())
}

fn load_plan<P: Puzzle>(history: &mut History<P>, plan: Option<SavedPlan<P::Move>>) -> Result<()> {
    if let Some(SavedPlan { moves, optimal }) = plan {
        check_saved(history.now().board.is_won_by(&moves), "a solution wins")?;
        history.learn(history.at(), Solution { moves, optimal });
    }
    Ok(())
}
