//! The code that ends a day's card, `dimsum:daily:2027-01-31`. The page writes the lines above it.

use super::date::Date;
use super::error::{Error, ErrorKind, Result};
use super::reader::Reader;
use super::{challenge, code};

const NAME: &str = "dimsum:";
const KIND: &str = "daily:";

pub fn code_of(day: Date) -> String {
    format!("{NAME}{KIND}{day}")
}

/// The day of each card in pasted text, in order. A text that has a game's code is that game's, and has no card.
pub fn find(text: &str) -> Result<Vec<Result<Date>>> {
    let text = code::normalize(text)?;
    if code::find(&text).next().is_some() || challenge::find(&text).is_some() {
        return Ok(Vec::new());
    }
    Ok(Reader::at_each_character(&text).filter_map(read).collect())
}

fn read(mut reader: Reader) -> Option<Result<Date>> {
    if !reader.skip(NAME) {
        return None;
    }
    if !reader.skip(KIND) {
        // An ordinary sentence may begin "Dim Sum:" too. So this counts as a card that was cut short only if
        // what follows is the start of "daily:".
        let word: String = reader.ahead().iter().take_while(|char| char.is_alphanumeric()).collect();
        let is_cut = !word.is_empty() && KIND.starts_with(&word);
        return is_cut.then(|| Err(cut()));
    }
    // Someone who types the date by hand may use other separators.
    let in_date = |char| match char {
        '0'..='9' => Some(char),
        '-' | '/' | '.' | '。' => Some('-'),
        _ => None,
    };
    let date = reader.date(in_date);
    Some(if date.trim_end_matches('-').len() < Date::LENGTH { Err(cut()) } else { Date::parse(&date) })
}

fn cut() -> Error {
    ErrorKind::CodeShort.because("a card ends with dimsum:daily:YYYY-MM-DD, and this one stops before that")
}
