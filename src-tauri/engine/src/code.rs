//! Finds a code in pasted text, however a chat or a keyboard has dressed it. Each game reads its own cells.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::grid::Size;

const MOST_BYTES: usize = 16 * 1024;

/// A code whose `game:COLSxROWS:` has been read. The size is not yet checked against the game's limits.
#[derive(Clone, Debug)]
pub struct Code {
    pub game: Game,
    pub size: Size,
    pub rest: Reader,
}

/// Every place in `text` where a code may begin, likeliest first. The words around it may resemble one.
pub fn find(text: &str) -> Result<Vec<Code>> {
    if text.len() > MOST_BYTES {
        return Err(ErrorKind::CodeTooLong.because(format!("pasted text is at most {MOST_BYTES} bytes")));
    }
    let chars: Arc<[char]> = text.nfkc().flat_map(char::to_lowercase).filter_map(plain).collect();
    let starts = || {
        (0..chars.len())
            .filter(|&at| !chars[at].is_whitespace())
            .map(|at| Reader { chars: chars.clone(), at })
    };
    let mut codes: Vec<Code> = starts().filter_map(named).collect();
    if codes.is_empty() {
        // A game ID of Simon Tatham's Fifteen has no name. The last one found has the fewest stray digits.
        codes.extend(starts().filter(|at| !at.follows_digit()).filter_map(|at| sized(Game::Slide, at)));
        codes.reverse();
    }
    if codes.is_empty() { Err(missing()) } else { Ok(codes) }
}

pub fn missing() -> Error {
    ErrorKind::CodeMissing.because("there is no code in the text")
}

/// Drops invisible marks, and folds the look-alikes that NFKC leaves.
fn plain(char: char) -> Option<char> {
    match char {
        '\u{ad}'
        | '\u{34f}'
        | '\u{61c}'
        | '\u{180e}'
        | '\u{feff}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}'
        | '\u{fe00}'..='\u{fe0f}' => None,
        '×' | '✕' | '✖' => Some('x'),
        '、' => Some(','),
        '∶' => Some(':'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        other => Some(other),
    }
}

fn named(mut reader: Reader) -> Option<Code> {
    let game = *Game::ALL.iter().find(|game| reader.skip(game.name()))?;
    reader.skip(":").then(|| sized(game, reader))?
}

fn sized(game: Game, mut rest: Reader) -> Option<Code> {
    let cols = rest.number()?;
    let rows = (rest.skip("x") || rest.skip("*")).then(|| rest.number())??;
    rest.skip(":").then_some(Code { game, size: Size::new(cols, rows), rest })
}

/// Reads lower-case, half-width text, and passes over white space.
#[derive(Clone, Debug)]
pub struct Reader {
    chars: Arc<[char]>,
    at: usize,
}

impl Reader {
    /// The text directly ahead, white space and all.
    pub fn ahead(&self) -> &[char] {
        &self.chars[self.at..]
    }

    fn follows_digit(&self) -> bool {
        self.chars[..self.at].last().is_some_and(char::is_ascii_digit)
    }

    /// Takes the next character if `read` makes something of it.
    pub fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let spaces = self.ahead().iter().position(|char| !char.is_whitespace())?;
        let value = read(self.ahead()[spaces])?;
        self.at += spaces + 1;
        Some(value)
    }

    /// Takes `word` if all of it comes next.
    pub fn skip(&mut self, word: &str) -> bool {
        let start = self.at;
        let found = word.chars().all(|want| self.take(|char| (char == want).then_some(())).is_some());
        if !found {
            self.at = start;
        }
        found
    }

    pub fn digit(&mut self) -> Option<usize> {
        self.take(|char| char.to_digit(10)).map(|digit| digit as usize)
    }

    /// Takes a number of up to nine digits, which is past every limit.
    pub fn number(&mut self) -> Option<usize> {
        std::iter::from_fn(|| self.digit()).take(9).reduce(|number, digit| number * 10 + digit)
    }

    /// Takes the rest of a code whose cells are one character each.
    pub fn cells<T>(&mut self, count: usize, read: impl Fn(char) -> Option<T>) -> Result<Vec<T>> {
        // A Chinese keyboard types a full stop this way. After the last cell, it only ends the sentence.
        let inside = |char| read(if char == '。' { '.' } else { char });
        let cells: Vec<T> = std::iter::from_fn(|| self.take(inside)).take(count).collect();
        if cells.len() < count {
            Err(self.stopped(cells.len(), count))
        } else if self.ahead().first().copied().and_then(read).is_some() {
            Err(extra(count))
        } else {
            Ok(cells)
        }
    }

    /// Why only `found` of `count` cells could be read: a wrong character within the code, or its end.
    pub fn stopped(&self, found: usize, count: usize) -> Error {
        match self.ahead().first() {
            Some(char) if char.is_ascii_alphanumeric() => {
                ErrorKind::CodeBadCell.because(format!("cell {} of the code cannot be {char:?}", found + 1))
            }
            _ => ErrorKind::CodeShort.because(format!("the code has {found} of its {count} cells")),
        }
    }
}

pub fn extra(count: usize) -> Error {
    ErrorKind::CodeExtra.because(format!("the code has more than its {count} cells"))
}
