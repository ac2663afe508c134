//! Link as a [`Puzzle`]: a board with its score, and the links and shuffles that lead from one to the next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::board::{Board, Pair, STONE};
use super::controls::{self, LinkFields, Selection};
use super::cover::{Cover, opened_by};
use super::deal::{self, Proven};
use super::queue::Queue;
use super::solve::{self, Strayed};
use super::{Drift, Event, code, daily, levels, shuffle};
use crate::basics::cancel::CancelToken;
use crate::basics::custom::Custom;
use crate::basics::date::Date;
use crate::basics::endless::EndlessLevel;
use crate::basics::error::Result;
use crate::basics::game::{Game, Pack, Status};
use crate::basics::grid::{Cell, Size};
use crate::basics::random::Rng;
use crate::basics::reader::Reader;
use crate::puzzle::{Deal, Goal, Played, Puzzle, PuzzleRound, Solution, TimeLimit, Tip, Trail, Verdict};
use crate::slots::{Action, Outcome};

/// What each link adds to the time bar.
const BONUS_MS: u32 = 2000;
/// What a link earns, before the combo multiplies it.
pub const POINTS: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u32,
    /// The multiplier of the link that led here, or 0 if no link did.
    pub combo: u32,
    pub shuffled: bool,
    /// Whether a shuffle was needed here, and found no winnable board.
    hopeless: bool,
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        Self { board, score: 0, combo: 0, shuffled: false, hopeless: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Move {
    /// A link and its multiplier.
    Combo(Pair, u32),
    /// A shuffle that the player asked for, and the board that it gave.
    Shuffle(Arc<Board>),
    /// A shuffle out of a dead end.
    FreeShuffle(Arc<Board>),
    /// A shuffle that found no winnable board.
    Hopeless,
    #[serde(untagged)]
    Link(Pair),
}

impl Move {
    fn pair(&self) -> Option<Pair> {
        if let Self::Link(pair) | Self::Combo(pair, _) = *self { Some(pair) } else { None }
    }
}

pub fn solution_of(pairs: Vec<Pair>) -> Solution<Move> {
    Solution { moves: pairs.into_iter().map(Move::Link).collect(), optimal: false }
}

/// A deal that is timed if it has a target. The bar starts at one and a half times the target.
pub fn deal_of((board, proof): Proven, target_seconds: Option<u32>) -> Deal<Position> {
    let goal = target_seconds.map_or(Goal::NoShuffle, |target| {
        Goal::Time(TimeLimit { limit_ms: target * 1500, bonus_ms: BONUS_MS, target_ms: target * 1000 })
    });
    Deal { proof: Some(solution_of(proof)), ..Deal::new(board.into(), goal) }
}

impl Position {
    fn link(&self, pair: Pair, combo: u32) -> Option<Played<Self>> {
        let mut events = vec![Event::Linked { path: self.board.line(pair)? }];
        let opened = opened_by(&self.board, pair);
        events.extend(Event::uncovered(&self.board, |cell| opened.contains(&cell)));
        let homes: Vec<Cell> = self.board.tiles().collect();
        let mut queue = Queue::new(&self.board, &homes);
        queue.remove(pair);
        let journeys = queue.tiles_from(0).map(|cell| [homes[queue.rank(cell)], cell]);
        events.extend(Event::moved(journeys));
        let score = self.score.saturating_add(POINTS.saturating_mul(combo));
        Some(Played::new(Self { board: queue.board, score, combo, ..*self }, events))
    }

    fn shuffle_to(&self, board: &Board, free: bool) -> Option<Played<Self>> {
        shuffle::could_give(&self.board, board).then(|| {
            let uncovered = Event::uncovered(&self.board, |cell| board.cover(cell) == Cover::None);
            let shuffled = [Event::Shuffled, Event::rearranged(&self.board, board)];
            Played {
                board: Self { board: board.clone(), combo: 0, shuffled: true, ..*self },
                events: free.then_some(Event::Stuck).into_iter().chain(uncovered).chain(shuffled).collect(),
                count: 0,
                forced: free && self.is_dead_end_after_link(),
            }
        })
    }

    fn give_up(&self) -> Played<Self> {
        let board = Self { combo: 0, hopeless: true, ..self.clone() };
        Played { board, events: Vec::new(), count: 0, forced: self.is_dead_end_after_link() }
    }

    fn is_dead_end_after_link(&self) -> bool {
        self.combo > 0 && self.board.is_stuck()
    }
}

impl Puzzle for Position {
    const GAME: Game = Game::Link;
    const DAILY_SEED: u32 = 1;
    const ADVICE_KINDS: &'static [&'static str] = &["pair", "lostHere"];

    type Move = Move;
    type Event = Event;
    type Controls = Selection;
    type ViewFields = LinkFields;

    fn act(round: &mut PuzzleRound<Self>, action: Action, rng: &mut Rng) -> Result<Outcome> {
        controls::act(round, action, rng)
    }

    fn view_fields(round: &PuzzleRound<Self>) -> LinkFields {
        LinkFields::of(round)
    }

    fn is_coached(pack: Pack, level: u32) -> bool {
        level == 1 || levels::of(pack, level).intro == Some("ice")
    }

    fn level(pack: Pack, level: u32) -> Deal<Self> {
        let level = levels::of(pack, level);
        deal_of(level.deal(), level.target_seconds)
    }

    fn endless(level: EndlessLevel) -> Deal<Self> {
        super::endless::deal(level)
    }

    fn daily(date: Date, rng: &mut Rng) -> Deal<Self> {
        let day = &daily::WEEK[date.weekday()];
        deal_of(day.deal(rng), Some(day.target_seconds))
    }

    fn custom(custom: &Custom, rng: &mut Rng) -> Result<Deal<Self>> {
        Ok(deal_of(deal::custom(custom, rng)?, None))
    }

    fn into_deal(self) -> Deal<Self> {
        Deal { proof: self.solution(), ..Deal::new(self, Goal::NoShuffle) }
    }

    fn read(size: Size, code: &mut Reader) -> Result<Self> {
        code::read(size, code).map(Self::from)
    }

    fn write(&self) -> String {
        code::write(&self.board)
    }

    fn size(&self) -> Size {
        self.board.size
    }

    fn cells(&self) -> Vec<i8> {
        self.board.grid().to_vec()
    }

    fn left(&self) -> usize {
        self.board.tile_count()
    }

    fn status(&self) -> Status {
        match self.board.tile_count() {
            0 => Status::Won,
            _ if self.hopeless => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn rules(&self) -> Vec<&'static str> {
        let board = &self.board;
        let rules = [
            ("link", true),
            ("stones", board.grid().contains(&STONE)),
            (board.drift.name(), board.drift != Drift::None),
            ("lids", board.has(Cover::Lid)),
            ("ice", board.has(Cover::Ice)),
        ];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    fn score(&self) -> Option<u32> {
        Some(self.score)
    }

    fn is_shuffled(&self) -> bool {
        self.shuffled
    }

    fn play(&self, mv: &Move) -> Option<Played<Self>> {
        match mv {
            Move::Link(pair) => self.link(*pair, 1),
            Move::Combo(pair, combo) => self.link(*pair, *combo).filter(|_| *combo > 0),
            Move::Shuffle(board) => self.shuffle_to(board, false),
            Move::FreeShuffle(board) => self.shuffle_to(board, true),
            Move::Hopeless => Some(self.give_up()),
        }
    }

    fn taps(mv: &Move) -> Vec<Cell> {
        mv.pair().into_iter().flat_map(Pair::cells).collect()
    }

    fn undo_event(event: Event) -> Option<Event> {
        event.undone()
    }

    fn solve(&self, trail: Option<&Trail<Self>>, _: &CancelToken) -> Verdict<Move> {
        // An old proof says nothing about a board that has been shuffled since.
        let pairs = |moves: &[Move]| moves.iter().map(Move::pair).collect::<Option<Vec<_>>>();
        let strayed = trail.and_then(|trail| {
            Some(Strayed {
                from: &trail.from.board,
                proof: pairs(&trail.solution)?,
                links: pairs(&trail.strayed)?,
            })
        });
        match solve::solve(&self.board, strayed.as_ref()) {
            Verdict::Won(Solution { moves, .. }) => Verdict::Won(solution_of(moves)),
            Verdict::Lost => Verdict::Lost,
            Verdict::Undecided => Verdict::Undecided,
        }
    }

    fn point_towards(&self, mv: &Move) -> Tip<Move> {
        let kind = mv.pair().map(|pair| self.board.grid()[pair.cells()[0]]);
        let on_show = self.board.tiles().filter(|&cell| self.board.cover(cell) != Cover::Lid);
        let alike = on_show.filter(|&cell| Some(self.board.grid()[cell]) == kind);
        Tip::new("pair", alike.collect(), vec![mv.clone()])
    }

    fn make_way_for_hint(controls: &mut Selection) {
        controls.selected = None;
    }

    fn nudged(controls: &mut Selection) {
        controls.combo_from_ms = None;
    }

    fn fits(&self, controls: &Selection) -> bool {
        controls.selected.is_none_or(|cell| self.board.is_free(cell))
    }
}
