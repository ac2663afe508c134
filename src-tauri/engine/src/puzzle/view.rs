//! What the page draws of a puzzle. It is all that the page knows of a round.

use serde::Serialize;
use ts_rs::TS;

use super::advice::Advice;
use super::clock::{Countdown, Timer};
use super::goal::{GoalView, ParResult, StarLost};
use super::help::Hint;
use super::{Controls, Puzzle, Round};
use crate::basics::game::Status;
use crate::basics::grid::Cell;
use crate::slots::{Header, Outline};

/// `E` is the game's own event.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleViewOf")]
#[expect(clippy::struct_excessive_bools, reason = "a view is a flat report, not a state machine")]
pub struct PuzzleView<E> {
    #[serde(flatten)]
    header: Header,
    cols: usize,
    rows: usize,
    cells: Vec<i8>,
    /// What is over each cell, on a board whose cells can be covered: 0 for nothing, 1 for a lid and 2 for ice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    covers: Option<Vec<u8>>,
    /// Names the art of the cells, where it is not the game's usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    tile_set: Option<&'static str>,
    status: Status,
    lost_by: Option<LostBy>,
    /// Whether the deal itself was already won. It earns no stars.
    came_solved: bool,
    moves: u32,
    /// The tiles, pieces or cells still to be dealt with.
    left: usize,
    /// How much of what the deal had left has been dealt with, from 0 to 1.
    progress: f64,
    elapsed_ms: f64,

    goal: GoalView,
    par: Option<u32>,
    /// Whether `par` is proven to be the fewest moves.
    par_optimal: bool,
    par_result: Option<ParResult>,
    /// The most moves that earn three stars, and two.
    targets: Option<[u32; 2]>,
    /// The time bar, while there is one.
    timer: Option<Timer>,
    /// The stars won, or else the most that a win can still give.
    stars: u8,
    star_lost: Option<StarLost>,
    /// Whether a hint, *Show me*, a rewind or a requested shuffle has capped the round at two stars.
    assisted: bool,

    /// Cells that may be dotted, as a reminder of this attempt's moves.
    dots: Vec<Cell>,
    can_undo: bool,
    can_redo: bool,
    code: String,
    hint: Option<Hint>,
    advice: Option<Advice>,
    /// The taps of the best known way from the deal, once a round that counts moves is won.
    solution: Option<Vec<Cell>>,
    /// The taps that a new player is shown, free of charge, at the start of a first level.
    coach: Vec<Cell>,
    /// The chapter of a level.
    chapter: Option<&'static str>,
    intro: Option<&'static str>,
    /// Whether a win goes straight on to `next`.
    auto_next: bool,
    /// Whether a win here deserves a word of its own.
    milestone: bool,
    picture: Option<String>,

    #[ts(type = "Drift | null")]
    drift: Option<&'static str>,
    selected: Option<Cell>,
    score: u32,
    /// The multiplier of the combo under way, or 0.
    combo: u32,
    /// How long that combo will wait for its next move.
    combo_time: Option<Countdown>,
    events: Vec<Event<E>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum LostBy {
    Time,
    /// The game's own rules allow no win from here.
    DeadEnd,
}

/// What a command did, in order, so that the page animates without knowing a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "PuzzleEventOf")]
pub enum Event<E> {
    Round(RoundEvent),
    Game(E),
}

/// The events that every puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RoundEvent {
    Undone,
    Restarted,
}

impl<E> PuzzleView<E> {
    pub(super) fn of<P: Puzzle<Event = E>>(round: &Round<P>, header: Header, events: Vec<Event<E>>) -> Self {
        let (board, deal, heading) = (round.board(), round.history.deal(), &header.heading);
        let outline =
            heading.pack.zip(heading.level).map_or(Outline::PLAIN, |(pack, level)| P::outline(pack, level));
        let (details, (stars, star_lost), status) =
            (P::Controls::details(round), round.stars(), round.status());
        let lost_by = if board.status() == Status::Lost { LostBy::DeadEnd } else { LostBy::Time };
        Self {
            cols: board.size().cols,
            rows: board.size().rows,
            cells: board.cells(),
            covers: board.covers(),
            tile_set: board.tile_set(),
            status,
            lost_by: (status == Status::Lost).then_some(lost_by),
            came_solved: round.came_solved(),
            moves: round.history.now().moves,
            left: board.left(),
            progress: (1.0 - board.left() as f64 / deal.left().max(1) as f64).max(0.0),
            elapsed_ms: round.elapsed_ms(),
            goal: round.goal_view(),
            par: round.par().map(|par| par.moves),
            par_optimal: round.par().is_some_and(|par| par.optimal),
            par_result: round.par_result(),
            targets: round.targets(),
            timer: round.timer(),
            stars,
            star_lost,
            assisted: round.assisted,
            dots: P::dots(round),
            can_undo: round.can_undo(),
            can_redo: round.can_redo(),
            code: deal.code(),
            hint: round.shown_hint(),
            advice: round.shown_advice(),
            solution: round.best_way(),
            coach: round.coaching(heading),
            chapter: outline.chapter,
            intro: outline.intro,
            auto_next: outline.auto_next && header.next_is_current,
            milestone: outline.milestone,
            picture: round.picture.clone(),
            drift: details.drift,
            selected: details.selected,
            score: details.score.unwrap_or(0),
            combo: details.combo,
            combo_time: details.combo_time,
            events,
            header,
        }
    }
}
