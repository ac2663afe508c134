//! Reads the parts of a code, which a chat may have wrapped over lines and followed with more words.

use std::sync::Arc;

use super::date::Date;
use super::error::{Error, ErrorKind, Result};

/// A number before one of these words is a time or a date, and no part of a code.
const TIME_WORDS: &str = "am pm jan feb mar apr may jun jul aug sep sept oct nov dec \
    january february march april june july august september october november december";

/// A place in lower-case, half-width text. Reading passes over white space.
#[derive(Clone, Debug)]
pub struct Reader {
    chars: Arc<[char]>,
    at: usize,
}

impl Reader {
    /// A reader at each character of `text` that is not white space.
    pub fn at_each_character(text: &str) -> impl Iterator<Item = Self> + use<> {
        let chars: Arc<[char]> = text.chars().collect();
        let readers = (0..chars.len()).map(move |at| Self { chars: chars.clone(), at });
        readers.filter(|reader| !reader.ahead()[0].is_whitespace())
    }

    /// The text directly ahead, white space and all.
    pub fn ahead(&self) -> &[char] {
        &self.chars[self.at..]
    }

    pub fn follows_digit(&self) -> bool {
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

    fn digit(&mut self) -> Option<usize> {
        self.take(|char| char.to_digit(10)).map(|digit| digit as usize)
    }

    /// Takes a number of up to nine digits, which is past every limit. It may be wrapped.
    pub fn number(&mut self) -> Option<usize> {
        std::iter::from_fn(|| self.digit()).take(9).reduce(|number, digit| number * 10 + digit)
    }

    /// Takes a number that ends a code. It stops at white space, since the next word may be another number.
    pub fn last_number(&mut self) -> Option<usize> {
        let first = self.take_cell(|char| char.to_digit(10))? as usize;
        let rest = std::iter::from_fn(|| self.ahead().first()?.is_ascii_digit().then(|| self.digit())?);
        Some(rest.take(8).fold(first, |number, digit| number * 10 + digit))
    }

    /// Like [`Self::take`], but it goes on after white space only into a word that is all cells.
    pub fn take_cell<T>(&mut self, read: impl Fn(char) -> Option<T>) -> Option<T> {
        let is_new_word = self.ahead().first()?.is_whitespace();
        if is_new_word && !is_all_cells(self.ahead(), |char| read(char).is_some()) {
            return None;
        }
        self.take(read)
    }

    /// Takes the text of a date. A digit straight after it is included, so that a date which runs on is refused.
    pub fn date(&mut self, read: impl Fn(char) -> Option<char>) -> String {
        let mut date: String = std::iter::from_fn(|| self.take_cell(&read)).take(Date::LENGTH).collect();
        date.extend(self.ahead().first().filter(|char| char.is_ascii_digit()));
        date
    }

    /// Takes the rest of a code whose cells are one character each.
    pub fn cells<T>(&mut self, count: usize, read: impl Fn(char) -> Option<T>) -> Result<Vec<T>> {
        // A Chinese keyboard types a full stop this way.
        let read_wide = |char| read(if char == '。' { '.' } else { char });
        let cells: Vec<T> = std::iter::from_fn(|| self.take_cell(read_wide)).take(count).collect();
        if cells.len() < count {
            return Err(self.stopped(cells.len(), count));
        }
        // One full stop after the last cell ends the sentence, even in a game where it could be a cell.
        let after = self.ahead().strip_prefix(&['.']).filter(|_| read('.').is_some()).unwrap_or(self.ahead());
        if after.first().copied().and_then(read).is_some() { Err(extra(count)) } else { Ok(cells) }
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

/// Whether the first word of `text` goes on with a wrapped code, rather than being a time or a remark after it.
fn is_all_cells(text: &[char], is_cell: impl Fn(char) -> bool) -> bool {
    let mut words = text.split(|char| char.is_whitespace()).filter(|word| !word.is_empty());
    let word = words.next().unwrap_or_default();
    let (cells, rest) = word.split_at(word.iter().take_while(|&&char| is_cell(char)).count());
    let punctuation = rest.iter().take_while(|char| !char.is_alphanumeric()).count();
    // Chinese leaves no space between a sentence's last mark and the next sentence.
    let ends_there = rest
        .get(punctuation)
        .is_none_or(|next| !next.is_ascii() && (punctuation > 0 || cells.last() == Some(&'。')));
    let next_word: String =
        words.next().unwrap_or_default().iter().take_while(|char| char.is_alphabetic()).collect();
    let is_time = word.len() <= 2
        && word.iter().all(char::is_ascii_digit)
        && TIME_WORDS.split_whitespace().any(|known| known == next_word);
    ends_there && !is_time
}

pub fn extra(count: usize) -> Error {
    ErrorKind::CodeExtra.because(format!("the code has more than its {count} cells"))
}
