//! One round of any puzzle: its commands, and how it answers as a [`Round`].

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::advice::ShownTip;
use super::clock::{Attempt, Pace};
use super::help::Finding;
use super::history::{History, Step};
use super::saved::SavedRound;
use super::view::{Event, PuzzleView, RoundEvent};
use super::{Deal, Goal, Puzzle, Solution};
use crate::basics::cancel::CancelOnDrop;
use crate::basics::code;
use crate::basics::endless::EndlessLevel;
use crate::basics::error::Result;
use crate::basics::file::{Json, read};
use crate::basics::game::Status;
use crate::basics::grid::Cell;
use crate::basics::random::Rng;
use crate::basics::settings::Settings;
use crate::progress::{NextStar, Record, Records};
use crate::slots::{
    Action, CommonFields, Effort, Events, JudgedBy, NewRound, Origin, Outcome, Round, Standing, Urgency,
    View, unsupported,
};

/// The controls of a puzzle that remembers nothing between moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct NoControls {}

/// A deal's best solution, and the goal with the par that follows from it.
type Solved<M> = (Solution<M>, Goal);

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct PuzzleRound<P: Puzzle> {
    pub history: History<P>,
    pub controls: P::Controls,
    /// The goal as it was dealt. [`Self::goal`] adds a par that has been worked out since.
    pub(super) goal: Goal,
    /// Whether the round has lost its time bar to the setting *Relaxed*.
    pub(super) relaxed: bool,
    /// Whether it had been shuffled by then. That was free under the bar, and the switch must not cost a star.
    pub(super) shuffle_forgiven: bool,
    /// Whether *Relaxed* is on now, which decides what a replay will ask for.
    pub(super) replay_is_relaxed: bool,
    /// The search of the deal, which background work shares. Whoever needs it first does it, and the others wait.
    pub(super) deal_search: Arc<OnceLock<Option<Solved<P::Move>>>>,
    /// Cancels that search when the round is replaced.
    pub(super) alive: CancelOnDrop,
    pub picture: Option<String>,
    /// One for the deal and one for each restart, so that undoing a restart brings back its clock.
    pub(super) attempts: Vec<Attempt>,
    /// What the hint that is showing found.
    pub(super) hint: Option<Finding>,
    pub(super) tip: Option<ShownTip<P::Move>>,
    /// Whether help has capped the round at two stars.
    pub assisted: bool,
}

impl<P: Puzzle<Move = Cell>> PuzzleRound<P> {
    /// A tap on a cell is the move of that cell, and does nothing if that move is not legal.
    pub fn act_by_single_taps(&mut self, action: Action) -> Result<Outcome> {
        match action {
            Action::Tap(cell) if self.is_playing() => Ok(self.play(cell)),
            _ => self.act_as_usual(action),
        }
    }
}

impl<P: Puzzle> PuzzleRound<P> {
    pub fn begin(request: NewRound, rng: &mut Rng) -> Result<Box<dyn Round>> {
        let mut round = Self::new(match request.origin {
            Origin::Level { pack, level, portion } | Origin::LockedLevel { pack, level, portion } => {
                match portion {
                    Some(portion) => P::endless(EndlessLevel { number: level, portion }),
                    None => P::level(pack, level),
                }
            }
            Origin::Daily(date) => P::daily(date, &mut date.rng(P::DAILY_SEED)),
            Origin::Custom(custom) => P::custom(&custom, rng)?,
            Origin::Run(setup) => return Err(unsupported(P::GAME, setup.slot().name())),
            Origin::Code => {
                let mut code = request.code.ok_or_else(code::missing)?;
                P::read(code.size, &mut code.rest)?.into_deal()
            }
        });
        round.picture = round.picture.map(|own| request.picture.unwrap_or(own));
        Ok(Box::new(round))
    }

    pub fn load(saved: Value) -> Result<Box<dyn Round>> {
        Ok(Box::new(read::<SavedRound<_, _>>(saved)?.replay::<P>()?))
    }

    pub(super) fn new(deal: Deal<P>) -> Self {
        let mut history = History::new(deal.board);
        if let Some(proof) = deal.proof {
            history.learn(0, proof);
        }
        Self {
            history,
            controls: P::Controls::default(),
            goal: deal.goal,
            relaxed: false,
            shuffle_forgiven: false,
            replay_is_relaxed: false,
            deal_search: Arc::default(),
            alive: CancelOnDrop::default(),
            picture: deal.picture.map(str::to_owned),
            attempts: vec![Attempt::default()],
            hint: None,
            tip: None,
            assisted: false,
        }
    }

    pub fn board(&self) -> &P {
        &self.history.now().board
    }

    pub(super) fn status(&self) -> Status {
        if self.is_out_of_time() { Status::Lost } else { self.board().status() }
    }

    pub fn is_playing(&self) -> bool {
        self.status() == Status::Playing
    }

    /// Carries out the commands that are the same in every puzzle.
    pub fn act_as_usual(&mut self, action: Action) -> Result<Outcome> {
        Ok(match action {
            Action::Shuffle | Action::Rewind | Action::Untimed => {
                return Err(unsupported(P::GAME, "shuffle, rewind or time bar"));
            }
            Action::Firecracker => return Err(unsupported(P::GAME, "firecrackers in this round")),
            Action::Tick { ms, .. } if self.is_playing() => self.tick(ms),
            Action::Hint if self.is_playing() => self.look_for_win(Self::show_hint),
            Action::Advise { reveal } if self.is_playing() => self.advise(reveal),
            Action::PutAway => self.put_help_away(),
            Action::Undo if self.can_undo() => self.undo(),
            Action::Redo if self.can_redo() => self.redo(),
            Action::Restart => self.restart(),
            _ => Outcome::unchanged(),
        })
    }

    /// Makes one move, if it is legal. A winning move first waits for par and the best way, which its result shows.
    pub fn play(&mut self, mv: P::Move) -> Outcome {
        if self.lacks_best_way() && self.board().is_won_by(std::slice::from_ref(&mv)) {
            return self.after_deal_search(move |round| round.play(mv));
        }
        match self.history.play(mv) {
            Some(events) => self.moved(events.into_iter().map(Event::Game).collect()),
            None => Outcome::unchanged(),
        }
    }

    /// Ends a command that changed the position.
    pub fn moved(&mut self, events: Vec<Event<P::Event>>) -> Outcome {
        self.controls = P::Controls::default();
        self.hint = None;
        self.update_pace();
        self.update_tip();
        Outcome::Done(
            events.into(),
            if self.status() == Status::Won { Urgency::Awaited } else { Urgency::Now },
        )
    }

    /// A restart can be undone, unless that would lead back into a lost attempt.
    pub(super) fn can_undo(&self) -> bool {
        let Some(before) = self.history.at().checked_sub(1).map(|at| &self.history.frames()[at]) else {
            return false;
        };
        let was_lost =
            before.board.status() == Status::Lost || self.attempts[before.attempt].pace == Pace::RanOut;
        !(self.history.now().step == Step::Restart && was_lost)
    }

    pub(super) fn can_redo(&self) -> bool {
        self.history.at() + 1 < self.history.frames().len()
    }

    fn undo(&mut self) -> Outcome {
        let at = self.history.at();
        let to = at - 1 - usize::from(self.history.now().forced);
        let undone =
            (to + 1..=at).flat_map(|step| self.events_of(step)).collect::<Vec<_>>().into_iter().rev();
        let undone = undone.filter_map(|event| match event {
            Event::Game(event) => P::undo_event(event).map(Event::Game),
            Event::Round(_) => None,
        });
        let events = [Event::Round(RoundEvent::Undone)].into_iter().chain(undone).collect();
        self.go_to(to);
        self.moved(events)
    }

    fn redo(&mut self) -> Outcome {
        let at = self.history.at();
        let to = at + 1 + usize::from(self.history.frames().get(at + 2).is_some_and(|frame| frame.forced));
        let events = (at + 1..=to).flat_map(|step| self.events_of(step)).collect();
        self.go_to(to);
        self.moved(events)
    }

    /// The events of the step that leads to the position at `at`, so that undo and redo animate like moves.
    fn events_of(&self, at: usize) -> Vec<Event<P::Event>> {
        let frames = self.history.frames();
        match &frames[at].step {
            Step::Move(mv) => frames[at - 1]
                .board
                .play(mv)
                .into_iter()
                .flat_map(|played| played.events)
                .map(Event::Game)
                .collect(),
            Step::Deal | Step::Restart => vec![Event::Round(RoundEvent::Restarted)],
        }
    }

    fn restart(&mut self) -> Outcome {
        // At the start already, a restart would only throw away what could be redone.
        let at_start = matches!(self.history.now().step, Step::Deal | Step::Restart);
        if !at_start || (matches!(self.goal, Goal::Time(_)) && self.elapsed_ms() > 0.0) {
            self.history.restart();
            self.attempts.truncate(self.history.now().attempt);
            self.attempts.push(Attempt::default());
        }
        let hint = self.hint.filter(|_| at_start);
        self.tip = None;
        let outcome = self.moved(vec![Event::Round(RoundEvent::Restarted)]);
        self.hint = hint;
        outcome
    }
}

impl<P: Puzzle> Round for PuzzleRound<P> {
    fn act(&mut self, action: Action, rng: &mut Rng) -> Result<Outcome> {
        if let Action::Tap(cell) = action {
            self.board().size().check_cell(cell)?;
        }
        P::act(self, action, rng)
    }

    fn view(&self, common: CommonFields, events: Events, _: &Records) -> View {
        View::of(PuzzleView::of(self, common, events))
    }

    fn standing(&self) -> Standing {
        let begun = self.history.frames().iter().any(|frame| matches!(frame.step, Step::Move(_)));
        Standing {
            // A round that is out of time can be played on.
            unfinished: self.board().status() == Status::Playing,
            left: Some(self.board().left()),
            moves: Some(self.history.now().moves),
            score: self.board().score().unwrap_or(0),
            assisted: self.assisted,
            ..Standing::new(self.status(), begun)
        }
    }

    fn retry(&self, _: &mut Rng) -> Box<dyn Round> {
        let deal =
            Deal { proof: self.deal_solution(), ..Deal::new(self.history.deal().clone(), self.goal()) };
        Box::new(Self { picture: self.picture.clone(), ..Self::new(deal) })
    }

    fn save(&self) -> Json {
        Box::new(SavedRound::of(self))
    }

    fn position(&self) -> Value {
        json!([self.code(), self.board().code(), self.board().score(), self.history.now().moves])
    }

    fn code(&self) -> Option<String> {
        Some(self.history.deal().code())
    }

    fn effort(&self) -> Option<Effort> {
        let by = if let Goal::Moves(_) = self.goal { JudgedBy::Moves } else { JudgedBy::Time };
        Some(Effort::on_board(by, self.elapsed_ms() as u32, self.history.deal().left(), self.board().left()))
    }

    fn rules(&self) -> Vec<&'static str> {
        self.history.deal().rules().into_iter().chain(self.timer().map(|_| "time")).collect()
    }

    fn prefetch(&self) -> Option<Box<dyn FnOnce() + Send>> {
        let (search, deal, cancel) = (self.search_deal(), self.history.deal().clone(), self.alive.token());
        Some(Box::new(move || {
            search();
            if !cancel.is_cancelled() {
                deal.prepare();
            }
        }))
    }

    fn record(&self) -> Option<Record> {
        (self.status() == Status::Won).then(|| Record {
            stars: self.stars().0,
            moves: Some(self.history.now().moves),
            ms: Some(self.elapsed_ms() as u32),
            score: self.board().score(),
            on_par: self.par().map(|_| self.par_result().is_some()),
            ..Record::default()
        })
    }

    fn next_star(&self) -> Option<NextStar> {
        self.star_missed().filter(|_| self.status() == Status::Won)
    }

    fn credit(&self, records: &mut Records) -> Option<&'static str> {
        P::credit(self, records)
    }

    fn apply_settings(&mut self, settings: &Settings) -> bool {
        self.replay_is_relaxed = settings.relaxed;
        settings.relaxed && self.relax()
    }
}
