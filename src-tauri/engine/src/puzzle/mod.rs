//! What every puzzle shares. A game implements [`Puzzle`], the rules of a position, and [`PuzzleRound`] gives it
//! history, help, stars, codes and saving.

mod advice;
mod clock;
mod goal;
mod help;
mod history;
mod round;
mod saved;
mod view;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::advice::Tip;
pub use self::clock::Countdown;
pub use self::goal::{Goal, Par, TimeLimit};
pub use self::round::{NoControls, PuzzleRound};
pub use self::view::{Event, PuzzleView, RoundEvent};
use crate::basics::cancel::CancelToken;
use crate::basics::code::{self, Code};
use crate::basics::custom::Custom;
use crate::basics::date::Date;
use crate::basics::endless::EndlessLevel;
use crate::basics::error::Result;
use crate::basics::game::{Game, Pack, Status};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::basics::reader::Reader;
use crate::progress::Records;
use crate::slots::{Action, Catalogue, Outcome};

/// The catalogue of a game whose rounds are all puzzles of `P`. The game adds its outlines and its options.
pub const fn catalogue<P: Puzzle>(packs: &'static [(Pack, u32)]) -> Catalogue {
    Catalogue {
        check_code: Some(|mut code| P::read(code.size, &mut code.rest).map(drop)),
        ..Catalogue::new(P::GAME, packs, PuzzleRound::<P>::begin, |_, saved| PuzzleRound::<P>::load(saved))
    }
}

/// A position of a puzzle, with its rules. Deals and solvers may be slow: they run with no lock held.
pub trait Puzzle: Clone + Debug + PartialEq + Send + Sync + 'static {
    const GAME: Game;
    /// A number that no other game has. With the date it decides each daily, so it must never change.
    const DAILY_SEED: u32;
    /// Whether `solve` takes only milliseconds on any board, so that a save need not hold its answers.
    const SOLVES_QUICKLY: bool = false;
    /// The kinds of its own [`Tip`]s.
    const ADVICE_KINDS: &'static [&'static str] = &[];

    /// One step of a round's history. Saves hold its JSON.
    type Move: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What a move did, for the page to animate. Its JSON has a `type`.
    type Event: Serialize + Send;
    /// What the game remembers between moves, such as a selection. It goes back to its default at each change of
    /// position, and its fields are saved among the round's.
    type Controls: Clone + Debug + Default + Serialize + DeserializeOwned + Send;
    /// The fields that only this game's view has.
    type ViewFields: Serialize + Send;

    /// Turns a command into moves. If a move is one tap, that is [`PuzzleRound::act_by_single_taps`]. A tap's cell
    /// is on the board.
    fn act(round: &mut PuzzleRound<Self>, action: Action, rng: &mut Rng) -> Result<Outcome>;
    fn view_fields(round: &PuzzleRound<Self>) -> Self::ViewFields;

    /// Whether a level marks its first taps until it has been won. It must be quick to solve.
    fn is_coached(_pack: Pack, level: u32) -> bool {
        level == 1
    }
    /// The level exists, and is not of Endless.
    fn level(pack: Pack, level: u32) -> Deal<Self>;
    /// The generator of Endless. It is quick, gives no clock, and must never change.
    fn endless(level: EndlessLevel) -> Deal<Self>;
    fn daily(date: Date, rng: &mut Rng) -> Deal<Self>;
    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>>;
    /// Makes a deal of a board that came from a code.
    fn into_deal(self) -> Deal<Self>;

    /// Reads what follows `game:COLSxROWS:` in a code. It is quick, and checks the size first.
    fn read(size: Size, code: &mut Reader) -> Result<Self>;
    /// The inverse of `read`.
    fn write(&self) -> String;

    fn size(&self) -> Size;
    /// The cells as a view gives them.
    fn cells(&self) -> Vec<i8>;
    /// How many tiles, pieces or cells are still to be dealt with. It is 0 only in a won position.
    fn left(&self) -> usize;
    fn status(&self) -> Status;
    /// As [`Round::rules`](crate::slots::Round::rules), for a deal.
    fn rules(&self) -> Vec<&'static str> {
        vec![Self::GAME.name()]
    }
    /// None in a game that counts no points.
    fn score(&self) -> Option<u32> {
        None
    }
    /// Whether a shuffle led to this position, which misses the goal of playing with none.
    fn is_shuffled(&self) -> bool {
        false
    }

    /// Makes a move, or gives `None` if it is not legal. Moves also come from saves, so any value may arrive.
    fn play(&self, mv: &Self::Move) -> Option<Played<Self>>;
    /// The taps that make a move. Two moves with the same taps count as the same way of going on.
    fn taps(mv: &Self::Move) -> Vec<Cell>;
    /// What an undo shows in place of one of a move's events, if anything.
    fn undo_event(event: Self::Event) -> Option<Self::Event>;

    /// Looks for a way to win within a fixed number of nodes. A cancelled search may answer anything.
    fn solve(&self, trail: Option<&Trail<Self>>, cancel: &CancelToken) -> Verdict<Self::Move>;
    /// The targets of a deal whose goal counts moves, given the best solution known.
    fn par(&self, best: &Solution<Self::Move>) -> Par {
        Par::new(best.moves.len() as u32, best.optimal)
    }
    /// Builds ahead of time whatever `solve` will need for boards like this one.
    fn prepare(&self) {}

    /// The next step of the method that the game teaches, given this attempt's moves so far. It runs under the
    /// lock, so it must be quick. A game with no method is advised by its solver, through `point_towards`.
    fn advise(&self, _played: &[Self::Move]) -> Option<Tip<Self::Move>> {
        None
    }
    /// What is left here of a step that was advised a move ago, or `None` once it is over.
    fn follow_up(&self, tip: &Tip<Self::Move>, played: &[Self::Move]) -> Option<Tip<Self::Move>> {
        self.advise(played).filter(|now| now.continues(tip))
    }
    /// Advises the solver's next move, without giving it away.
    fn point_towards(&self, mv: &Self::Move) -> Tip<Self::Move> {
        Tip::new("winnable", Vec::new(), vec![mv.clone()])
    }

    /// Drops a half-made move, so that a hint's taps can be followed as they are.
    fn make_way_for_hint(_controls: &mut Self::Controls) {}
    /// Ends what only unaided play may keep up, such as a combo. A nudge costs no star and no time.
    fn nudged(_controls: &mut Self::Controls) {}
    /// Whether controls that were loaded from a save fit this position.
    fn fits(&self, _controls: &Self::Controls) -> bool {
        true
    }
    /// As [`Round::credit`](crate::slots::Round::credit).
    fn credit(_round: &PuzzleRound<Self>, _records: &mut Records) -> Option<&'static str> {
        None
    }

    /// A way to win, from a search with nothing to go on.
    fn solution(&self) -> Option<Solution<Self::Move>> {
        self.solve(None, &CancelToken::NEVER).solution()
    }

    fn code(&self) -> String {
        format!("{}:{}:{}", Self::GAME.name(), self.size(), self.write())
    }

    /// The inverse of `code`.
    fn from_code(text: &str) -> Result<Self> {
        match code::find(&code::normalize(text)?).find(|(game, _)| *game == Self::GAME) {
            Some((_, Code::Board(mut code))) => Self::read(code.size, &mut code.rest),
            _ => Err(code::missing()),
        }
    }

    /// The position after `moves`, if they are all legal.
    fn after_moves(&self, moves: &[Self::Move]) -> Option<Self> {
        moves.iter().try_fold(self.clone(), |board, mv| Some(board.play(mv)?.board))
    }

    fn is_won_by(&self, moves: &[Self::Move]) -> bool {
        self.after_moves(moves).is_some_and(|board| board.status() == Status::Won)
    }
}

/// A start position, and what it takes to earn its stars.
#[derive(Clone, Debug)]
pub struct Deal<P: Puzzle> {
    pub board: P,
    pub goal: Goal,
    /// A way to win, where dealing gave one.
    pub proof: Option<Solution<P::Move>>,
    pub picture: Option<&'static str>,
}

impl<P: Puzzle> Deal<P> {
    pub fn new(board: P, goal: Goal) -> Self {
        Self { board, goal, proof: None, picture: None }
    }

    /// A deal whose goal counts moves, with its par worked out now rather than in the background.
    pub fn solved_now(board: P) -> Self {
        let proof = board.solution();
        let goal = Goal::Moves(proof.as_ref().map(|best| board.par(best)));
        Self { proof, ..Self::new(board, goal) }
    }
}

pub struct Played<P: Puzzle> {
    pub board: P,
    pub events: Vec<P::Event>,
    /// What the move adds to the move counter.
    pub count: u32,
    /// Whether the move before forced this one, so that undo and redo treat the two as one.
    pub forced: bool,
}

impl<P: Puzzle> Played<P> {
    /// An ordinary move, which counts as one.
    pub fn new(board: P, events: Vec<P::Event>) -> Self {
        Self { board, events, count: 1, forced: false }
    }
}

/// What a solver found. It says only what it has proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<M> {
    Won(Solution<M>),
    Lost,
    /// The search ran out of nodes.
    Undecided,
}

impl<M> Verdict<M> {
    pub fn solution(self) -> Option<Solution<M>> {
        if let Self::Won(solution) = self { Some(solution) } else { None }
    }
}

/// Moves that win, each of which counts as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Solution<M> {
    pub moves: Vec<M>,
    /// Whether they are proven to be the fewest.
    pub optimal: bool,
}

/// How the player left the last known way to win. A solver may mend that way rather than start afresh.
#[derive(Clone, Debug)]
pub struct Trail<P: Puzzle> {
    /// The last position with a known solution.
    pub from: P,
    pub solution: Vec<P::Move>,
    /// The player's moves since.
    pub strayed: Vec<P::Move>,
}
