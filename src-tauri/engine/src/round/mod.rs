//! One round of any puzzle: its taps, history and clock.

mod help;
mod history;
mod replay;
mod saved;
mod stars;

use std::sync::{Arc, OnceLock};

use self::history::{History, Step};
use self::stars::Attempt;
use crate::code::{self, Code};
use crate::error::{ErrorKind, Result};
use crate::game::{Game, Pack, Status};
use crate::grid::Cell;
use crate::play::{Action, Chore, Context, Outcome, Outline, Play, Standing, Urgency, unsupported};
use crate::progress::Record;
use crate::puzzle::{Clock, Deal, Par, Puzzle, Solution, Tap};
use crate::random::Rng;
use crate::settings::Settings;
use crate::setup::{Origin, Request};
use crate::view::{AnyView, Event, Heading, PuzzleView, View};

/// The clock stops at the most that a save may hold, so that every round can be loaded again.
const LONGEST_PLAY_MS: f64 = 1e15;

#[derive(Debug)]
pub struct Round<P: Puzzle> {
    history: History<P>,
    /// Shared with background work. Whoever needs it first works it out, and the others wait.
    par: Arc<OnceLock<Option<Par>>>,
    clock: Option<Clock>,
    picture: Option<String>,
    /// One for the deal and one for each restart, so that undoing a restart brings back its clock.
    attempts: Vec<Attempt>,
    /// When the last move was made, while a combo can build on it.
    combo_from_ms: Option<f64>,
    selected: Option<Cell>,
    /// Whether a hint is showing.
    hinted: bool,
    assisted: bool,
}

impl<P: Puzzle> Round<P> {
    fn new(deal: Deal<P>) -> Self {
        Self {
            history: History::new(deal.board, deal.proof),
            par: Arc::new(deal.par.map_or_else(OnceLock::new, |par| Some(par).into())),
            clock: deal.clock,
            picture: deal.picture.map(str::to_owned),
            attempts: vec![Attempt::default()],
            combo_from_ms: None,
            selected: None,
            hinted: false,
            assisted: false,
        }
    }

    fn board(&self) -> &P {
        &self.history.now().board
    }

    fn status(&self, settings: &Settings) -> Status {
        if self.board().left() == 0 {
            Status::Won
        } else if self.history.now().step == Step::Hopeless || self.is_out_of_time(settings) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The multiplier of the last move, while the next can still build on it.
    fn combo(&self) -> u32 {
        let live = P::SCORING
            .zip(self.combo_from_ms)
            .filter(|(rule, from)| self.elapsed_ms() - from < rule.combo_ms);
        match self.history.now().step {
            Step::Move { combo, .. } if live.is_some() => combo,
            _ => 0,
        }
    }

    fn tap(&mut self, cell: Cell, context: &mut Context) -> Outcome<Self> {
        if self.board().is_stuck() {
            let events = self.shuffle(true, &mut context.rng);
            return self.moved(events);
        }
        let (selected, event) = match self.board().tap(self.selected, cell) {
            Tap::Nothing => return Outcome::unchanged(),
            Tap::Move(mv) => return self.play(mv, context),
            Tap::Select => (Some(cell), Event::Selected { cell }),
            Tap::Deselect => (None, Event::Deselected { cell }),
            Tap::Mismatch => (Some(cell), Event::Mismatched { cells: [self.selected.unwrap_or(cell), cell] }),
        };
        self.selected = selected;
        Outcome::Done(vec![event], Urgency::Now)
    }

    fn play(&mut self, mv: P::Move, context: &mut Context) -> Outcome<Self> {
        if self.par.get().is_none() && self.board().is_won_by(&[mv]) {
            return self.later(|| (), move |round, (), context| round.play(mv, context));
        }
        let combo = P::SCORING.map_or(1, |scoring| scoring.longest_combo.min(self.combo() + 1));
        let Some(mut events) = self.history.play(mv, combo) else { return Outcome::unchanged() };
        if self.board().is_stuck() {
            events.extend(self.shuffle(true, &mut context.rng));
        }
        let outcome = self.moved(events);
        self.combo_from_ms = P::SCORING.map(|_| self.elapsed_ms());
        outcome
    }

    fn shuffle(&mut self, free: bool, rng: &mut Rng) -> Vec<Event> {
        if let Some((board, moves)) = self.board().shuffle(rng) {
            self.history.shuffle(board, free);
            self.history.learn(self.history.at(), Solution { moves, optimal: false });
            self.assisted |= !free;
        } else {
            self.history.give_up();
        }
        replay::forward(&self.history, self.history.at())
    }

    fn undo(&mut self) -> Outcome<Self> {
        let at = self.history.at();
        let to = at - 1 - usize::from(self.history.was_forced(at));
        let events = (to + 1..=at).rev().flat_map(|step| replay::backward(&self.history, step));
        let events = [Event::Undone].into_iter().chain(events).collect();
        self.history.go_to(to);
        self.moved(events)
    }

    fn redo(&mut self) -> Outcome<Self> {
        let at = self.history.at();
        let to = at + 1 + usize::from(self.history.was_forced(at + 2));
        let events = (at + 1..=to).flat_map(|step| replay::forward(&self.history, step)).collect();
        self.history.go_to(to);
        self.moved(events)
    }

    fn restart(&mut self) -> Outcome<Self> {
        // At the start already, a restart would only throw away what could be redone.
        let at_start = matches!(self.history.now().step, Step::Deal | Step::Restart);
        if !at_start || (self.clock.is_some() && self.elapsed_ms() > 0.0) {
            self.history.restart();
            self.attempts.truncate(self.history.now().attempt);
            self.attempts.push(Attempt::default());
        }
        let hinted = self.hinted && at_start;
        let outcome = self.moved(vec![Event::Restarted]);
        self.hinted = hinted;
        outcome
    }

    /// Ends a command that changed the position.
    fn moved(&mut self, events: Vec<Event>) -> Outcome<Self> {
        self.selected = None;
        self.hinted = false;
        self.combo_from_ms = None;
        Outcome::Done(events, if self.board().left() == 0 { Urgency::Awaited } else { Urgency::Now })
    }

    fn tick(&mut self, ms: f64, settings: &Settings) -> Outcome<Self> {
        let ms = self.timer(settings).map_or(ms, |timer| ms.min(timer.left_ms));
        self.attempt_mut().played_ms = LONGEST_PLAY_MS.min(self.elapsed_ms() + ms);
        Outcome::Done(Vec::new(), Urgency::Whenever)
    }

    /// Does `work` and finds par with no lock held, and goes on with `then` if the position is still this one.
    fn later<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T, &mut Context) -> Outcome<Self> + Send + 'static,
    ) -> Outcome<Self> {
        let (par, deal, stamp) = (self.par.clone(), self.history.deal().clone(), self.history.stamp());
        Outcome::Later(Box::new(move || {
            let result = work();
            par.get_or_init(|| deal.par());
            Box::new(move |round, context| {
                let same = Arc::ptr_eq(&par, &round.par) && stamp == round.history.stamp();
                if same { then(round, result, context) } else { Outcome::unchanged() }
            })
        }))
    }
}

impl<P: Puzzle> Play for Round<P> {
    const GAME: Game = P::GAME;
    const PACKS: &'static [(Pack, u32)] = P::PACKS;

    type Event = Event;
    type Saved = saved::SavedRound<P::Move>;

    fn outline(pack: Pack, level: u32) -> Outline {
        P::outline(pack, level)
    }

    fn begin(request: Request, rng: &mut Rng) -> Result<Self> {
        let mut round = Self::new(match request.origin {
            Origin::Level { pack, level } => P::level(pack, level),
            Origin::Daily(date) => P::daily(date, &mut date.rng(P::GAME)),
            Origin::Custom(custom) => P::custom(&custom, rng)?,
            Origin::Code => {
                let mut code = request.code.ok_or_else(code::missing)?;
                P::read(code.size, &mut code.rest)?.adopt()
            }
        });
        round.picture = round.picture.map(|own| request.picture.unwrap_or(own));
        Ok(round)
    }

    fn check_code(mut code: Code) -> Result<()> {
        P::read(code.size, &mut code.rest).map(drop)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Outcome<Self>> {
        let playing = self.status(&context.settings) == Status::Playing;
        Ok(match action {
            Action::Tap(cell) if cell >= self.board().size().cells() => {
                return Err(ErrorKind::BadCell.because(format!("cell {cell} is not on the board")));
            }
            Action::Shuffle | Action::Rewind | Action::Untimed if !P::CAN_BE_SPOILT => {
                return Err(unsupported(P::GAME, "shuffle, rewind or time bar"));
            }
            Action::Tap(cell) if playing => self.tap(cell, context),
            Action::Tick { ms, .. } if playing => self.tick(ms, &context.settings),
            Action::Hint if playing => self.hint(),
            Action::Shuffle if playing => {
                let events = self.shuffle(false, &mut context.rng);
                self.moved(events)
            }
            Action::Undo if self.history.can_undo() => self.undo(),
            Action::Redo if self.history.can_redo() => self.redo(),
            Action::Restart => self.restart(),
            Action::Rewind if self.board().left() > 0 => self.rewind(),
            Action::Untimed if self.is_out_of_time(&context.settings) => {
                self.attempt_mut().overtime = true;
                Outcome::Done(Vec::new(), Urgency::Now)
            }
            _ => Outcome::unchanged(),
        })
    }

    fn view(&self, heading: Heading, settings: &Settings, events: Vec<Event>) -> View {
        let (now, size, par) = (self.history.now(), self.board().size(), self.known_par());
        View(AnyView::Puzzle(Box::new(PuzzleView {
            heading,
            cols: size.cols,
            rows: size.rows,
            cells: now.board.cells(),
            status: self.status(settings),
            moves: now.moves,
            left: now.board.left(),
            elapsed_ms: self.elapsed_ms(),
            par: par.map(|par| par.moves),
            par_optimal: par.is_some_and(|par| par.optimal),
            targets: par.map(stars::targets),
            timer: self.timer(settings),
            stars: self.stars(settings),
            assisted: self.assisted,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            code: self.history.deal().code(),
            hint: self.shown_hint(),
            coach: self.coaching(&heading),
            intro: heading.pack.zip(heading.level).and_then(|(pack, level)| P::outline(pack, level).intro),
            picture: self.picture.clone(),
            drift: now.board.drift(),
            selected: self.selected,
            score: now.score,
            combo: self.combo(),
            events,
        })))
    }

    fn standing(&self, settings: &Settings) -> Standing {
        let now = self.history.now();
        Standing {
            status: self.status(settings),
            unfinished: now.board.left() > 0 && now.step != Step::Hopeless,
            begun: self.history.frames().len() > 1,
            left: Some(now.board.left()),
            score: now.score,
        }
    }

    fn record(&self, settings: &Settings) -> Option<Record> {
        let now = self.history.now();
        (now.board.left() == 0).then(|| Record {
            stars: self.stars(settings),
            moves: Some(now.moves),
            ms: Some(self.elapsed_ms() as u32),
            score: P::SCORING.map(|_| now.score),
            wave: None,
            on_par: self.known_par().map(|par| now.moves <= par.moves && !self.assisted),
        })
    }

    fn chore(&self) -> Option<Chore> {
        let (par, deal) = (self.par.clone(), self.history.deal().clone());
        Some(Box::new(move || {
            par.get_or_init(|| deal.par());
            deal.prepare();
        }))
    }

    fn save(&self) -> Self::Saved {
        saved::save(self)
    }

    fn load(saved: Self::Saved) -> Result<Self> {
        saved::load(saved)
    }
}
