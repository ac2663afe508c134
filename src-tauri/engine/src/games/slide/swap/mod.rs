//! Swap: Slide with no gap, no stars and no clock, for the smallest players. See "Swap" in `docs/slide.md`.

mod pieces;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::pieces::Pieces;
use self::view::SwapEvent;
pub use self::view::SwapView;
use super::{checked, deal, pictures};
use crate::basics::custom::is_picture_name;
use crate::basics::error::{ErrorKind, Result, check_saved};
use crate::basics::file::{Json, read};
use crate::basics::game::Status;
use crate::basics::grid::Cell;
use crate::basics::random::Rng;
use crate::progress::Records;
use crate::puzzle::{Event, RoundEvent};
use crate::slots::{Action, CommonFields, Events, NewRound, Origin, Outcome, Round, Standing, Urgency, View};

/// Its name as a custom setup's `rule`, in a code and in a save.
pub const NAME: &str = "swap";

/// The two cells of a swap, or none for a restart.
type Step = Option<[Cell; 2]>;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Swap {
    #[serde(with = "AsCode")]
    deal: Pieces,
    picture: String,
    steps: Vec<Step>,
    /// How many of the steps have been taken. The rest can be redone.
    at: usize,
    /// The cell of the first of two taps.
    selected: Option<Cell>,
    /// The cell whose piece a hint shows the way home.
    hinted: Option<Cell>,
}

serde_with::serde_conv!(AsCode, Pieces, Pieces::code, |code: String| Pieces::from_code(&code));

impl Swap {
    pub fn is_asked_for(request: &NewRound) -> bool {
        match &request.origin {
            Origin::Custom(custom) => custom.rule.as_deref() == Some(NAME),
            _ => request.code.as_ref().is_some_and(Pieces::is_in),
        }
    }

    pub fn begin(request: NewRound, rng: &mut Rng) -> Result<Box<dyn Round>> {
        let deal = match (request.origin, request.code) {
            (Origin::Custom(custom), _) => Pieces::shuffled(checked(custom.size_or(deal::CLASSIC))?, rng),
            (_, code) => Pieces::read(code.ok_or_else(crate::basics::code::missing)?)?,
        };
        let picture = request.picture.unwrap_or_else(|| pictures::of_pieces(&deal.cells).to_owned());
        Ok(Self::dealt(deal, picture))
    }

    pub fn load(mut saved: Value) -> Result<Box<dyn Round>> {
        let round: Self = read(saved[NAME].take())?;
        check_saved(is_picture_name(&round.picture), "the picture has a name")?;
        check_saved(round.at <= round.steps.len(), "the position is in the history")?;
        let mut pieces = round.deal.clone();
        for step in &round.steps {
            let is_legal = step.is_none_or(|[a, b]| a != b && pieces.is_loose(a) && pieces.is_loose(b));
            check_saved(is_legal, "swaps are legal")?;
            round.take(*step, &mut pieces);
        }
        let now = round.now();
        let mut marked = round.selected.into_iter().chain(round.hinted);
        check_saved(marked.all(|cell| now.is_loose(cell)), "what is marked can move")?;
        Ok(Box::new(round))
    }

    fn dealt(deal: Pieces, picture: String) -> Box<dyn Round> {
        Box::new(Self { deal, picture, steps: Vec::new(), at: 0, selected: None, hinted: None })
    }

    fn take(&self, step: Step, pieces: &mut Pieces) {
        match step {
            Some([a, b]) => pieces.cells.swap(a, b),
            None => pieces.clone_from(&self.deal),
        }
    }

    fn now(&self) -> Pieces {
        let mut pieces = self.deal.clone();
        self.steps[..self.at].iter().for_each(|&step| self.take(step, &mut pieces));
        pieces
    }

    /// The swaps since the last restart.
    fn moves(&self) -> u32 {
        self.steps[..self.at].iter().rev().take_while(|step| step.is_some()).count() as u32
    }

    /// A piece at home has clicked in, so no tap can undo a child's work.
    fn tap(&mut self, cell: Cell) -> Outcome {
        if !self.now().is_loose(cell) {
            return Outcome::unchanged();
        }
        match self.selected.take() {
            Some(first) if first != cell => return self.push(Some([first, cell])),
            Some(_) => {}
            None => self.selected = Some(cell),
        }
        Outcome::quiet(Urgency::Now)
    }

    fn push(&mut self, step: Step) -> Outcome {
        self.steps.truncate(self.at);
        self.steps.push(step);
        self.redo()
    }

    fn redo(&mut self) -> Outcome {
        self.at += 1;
        let event = self.steps[self.at - 1].map_or(Event::Round(RoundEvent::Restarted), swapped);
        self.moved(vec![event])
    }

    fn undo(&mut self) -> Outcome {
        self.at -= 1;
        let undone = self.steps[self.at].map(swapped);
        self.moved([Event::Round(RoundEvent::Undone)].into_iter().chain(undone).collect())
    }

    fn moved(&mut self, events: Vec<Event<SwapEvent>>) -> Outcome {
        (self.selected, self.hinted) = (None, None);
        let is_won = self.now().status() == Status::Won;
        Outcome::Done(events.into(), if is_won { Urgency::Awaited } else { Urgency::Now })
    }

    /// A hint is about the piece in hand, which it puts down, so that its two taps can be made as they are.
    fn hint(&mut self) -> Outcome {
        self.hinted = self.selected.take().or(self.hinted).or(self.now().next_to_place());
        Outcome::quiet(Urgency::Now)
    }
}

fn swapped(cells: [Cell; 2]) -> Event<SwapEvent> {
    Event::Game(SwapEvent::Swapped { cells })
}

impl Round for Swap {
    fn act(&mut self, action: Action, _: &mut Rng) -> Result<Outcome> {
        Ok(match action {
            Action::Tap(cell) => self.deal.size.check_cell(cell).map(|()| self.tap(cell))?,
            Action::Undo if self.at > 0 => self.undo(),
            Action::Redo if self.at < self.steps.len() => self.redo(),
            Action::Restart if self.moves() > 0 => self.push(None),
            Action::Hint if self.now().status() == Status::Playing => self.hint(),
            Action::PutAway if self.hinted.take().is_some() => Outcome::quiet(Urgency::Now),
            Action::Advise { .. }
            | Action::Shuffle
            | Action::Rewind
            | Action::Untimed
            | Action::Firecracker => {
                return Err(ErrorKind::Unsupported.because("the only help in Swap is the hint"));
            }
            _ => Outcome::unchanged(),
        })
    }

    fn view(&self, common: CommonFields, events: Events, _: &Records) -> View {
        View::of(SwapView::of(self, common, events))
    }

    fn standing(&self) -> Standing {
        let now = self.now();
        let (left, moves) = (Some(now.left()), Some(self.moves()));
        Standing { left, moves, ..Standing::new(now.status(), !self.steps.is_empty()) }
    }

    fn retry(&self, _: &mut Rng) -> Box<dyn Round> {
        Self::dealt(self.deal.clone(), self.picture.clone())
    }

    fn save(&self) -> Json {
        Box::new(json!({ NAME: self }))
    }

    fn position(&self) -> Value {
        json!([self.deal.code(), self.now().code(), self.moves()])
    }

    fn code(&self) -> Option<String> {
        Some(self.deal.code())
    }

    fn credit(&self, records: &mut Records) -> Option<&'static str> {
        (self.now().status() == Status::Won).then(|| pictures::win(&self.picture, records))?
    }
}
