//! Finds the codes in pasted text, however a chat, a browser or a keyboard has changed it.
//!
//! This reads only how a code begins. Each game reads its own cells, with a [`Reader`].

use percent_encoding::percent_decode_str;
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::date::Date;
use super::endless::Portion;
use super::error::{Error, ErrorKind, Result};
use super::game::{Game, Pack};
use super::grid::Size;
use super::reader::Reader;

const MOST_BYTES: usize = 16 * 1024;

/// What follows a game's name in a code. Nothing in it is yet checked against the game's limits.
#[derive(Clone, Debug)]
pub enum Code {
    /// `3x2:010111`
    Board(BoardCode),
    /// `daily:2027-01-31`
    Daily(Result<Date>),
    /// `level:48`, `puzzles:12` or `endless:137:large`
    Level { pack: Pack, level: u32, portion: Option<Portion> },
}

/// A board's size, and the text after it.
#[derive(Clone, Debug)]
pub struct BoardCode {
    pub size: Size,
    pub rest: Reader,
}

impl BoardCode {
    /// Reads `COLSxROWS:`.
    pub fn read(mut rest: Reader) -> Option<Self> {
        let cols = rest.number()?;
        let rows = (rest.skip("x") || rest.skip("*")).then(|| rest.number())??;
        rest.skip(":").then_some(Self { size: Size::new(cols, rows), rest })
    }
}

/// Pasted text in lower case and half width, without a web address's escapes or a reply's quote marks.
pub fn normalize(text: &str) -> Result<String> {
    if text.len() > MOST_BYTES {
        return Err(ErrorKind::CodeTooLong.because(format!("pasted text is at most {MOST_BYTES} bytes")));
    }
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let text: String = decoded.nfkc().flat_map(char::to_lowercase).filter_map(plain).collect();
    let unquoted = text.split('\n').map(|line| line.trim_start_matches(['>', ' ']));
    Ok(unquoted.collect::<Vec<_>>().join("\n"))
}

/// Every place in normalized text where a code may begin, in order. The words around it may resemble one.
pub fn find(text: &str) -> impl Iterator<Item = (Game, Code)> + use<> {
    Reader::at_each_character(text).filter_map(|mut reader| {
        let game = *Game::VARIANTS.iter().find(|game| reader.skip(game.name()))?;
        Some((game, reader.skip(":").then(|| read(reader))??))
    })
}

pub fn missing() -> Error {
    ErrorKind::CodeMissing.because("there is no code in the text")
}

fn read(mut reader: Reader) -> Option<Code> {
    if reader.skip("daily:") {
        let in_date = |char: char| (char.is_ascii_digit() || char == '-').then_some(char);
        let date = reader.date(in_date);
        return (!date.is_empty()).then(|| Code::Daily(Date::parse(&date)));
    }
    match Pack::VARIANTS.iter().find(|pack| reader.skip(&format!("{}:", pack.code_word()))) {
        Some(&pack @ Pack::Endless) => {
            let level = reader.number()? as u32;
            let portion =
                Portion::VARIANTS.iter().find(|portion| reader.skip(&format!(":{}", portion.name())));
            Some(Code::Level { pack, level, portion: portion.copied() })
        }
        Some(&pack) => Some(Code::Level { pack, level: reader.last_number()? as u32, portion: None }),
        None => BoardCode::read(reader).map(Code::Board),
    }
}

/// Drops invisible marks and Markdown's escapes, and folds the look-alikes that NFKC leaves.
fn plain(char: char) -> Option<char> {
    match char {
        '\\' => None,
        _ if is_invisible(char) => None,
        '×' | '✕' | '✖' => Some('x'),
        '、' => Some(','),
        '∶' => Some(':'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        other => Some(other),
    }
}

pub fn is_invisible(char: char) -> bool {
    matches!(
        char,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
    )
}
