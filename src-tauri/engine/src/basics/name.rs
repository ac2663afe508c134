//! The name on a challenge. It comes from a stranger's message, so it is made safe to show wherever it is read.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::code::is_invisible;

const MOST_CHARACTERS: usize = 16;
/// Burmese puts four marks on one letter. A mark that stacks, as an accent does, counts twice.
const MOST_MARKS: usize = 4;
const FIRST_STACKING_CLASS: u8 = 200;
/// Persian, the scripts of India and emoji are spelled with these, although they are invisible.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// One line of at most 16 characters, with no control or direction marks. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let words: Vec<String> = text.split_whitespace().map(clean).filter(|word| !word.is_empty()).collect();
        let (line, mut length) = (words.join(" "), 0);
        // A letter is kept with all its marks or not at all.
        let letters = line.graphemes(true).take_while(|letter| {
            length += letter.chars().count();
            length <= MOST_CHARACTERS
        });
        Self(letters.collect::<String>().trim_end().into())
    }
}

/// A word without what cannot be seen, and without marks that have no letter or would pile up on one.
fn clean(word: &str) -> String {
    let mut room = 0;
    let is_kept = |&char: &char| {
        let is_mark = is_combining_mark(char) || JOINERS.contains(&char);
        let weight = if canonical_combining_class(char) < FIRST_STACKING_CLASS { 1 } else { 2 };
        if is_mark && weight <= room {
            room -= weight;
        } else if is_mark || char.is_control() || is_invisible(char) || is_blank(char) {
            return false;
        } else {
            room = MOST_MARKS;
        }
        true
    };
    word.chars().filter(is_kept).collect()
}

/// Fillers and format marks, which no chat adds to a code, but which could pad a name or hide text in it.
fn is_blank(char: char) -> bool {
    matches!(
        char,
        '\u{115f}'
            | '\u{1160}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffc}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(text: &str) -> String {
        Name::from(text.to_owned()).0
    }

    #[test]
    fn real_names_stay_as_they_are() {
        for name in
            ["Ann O'Neil", "陈小明", "Nguye\u{302}\u{303}n", "علی\u{200c}رضا", "श्रीलक्ष्मी", "ကျော်", "น้ำผึ้ง"]
        {
            assert_eq!(named(name), name);
        }
        for name in ["👩\u{200d}👩\u{200d}👧 ❤\u{fe0f}", "<b>&amp;</b>", "link:level:1", &"𠮷".repeat(16)]
        {
            assert_eq!(named(name), name);
        }
    }

    #[test]
    fn what_could_break_a_line_or_hide_in_it_is_cut() {
        for (text, name) in [
            ("  Ann\r\n\tLee\u{2028}\u{2029}\u{85}", "Ann Lee"),
            ("\u{202e}A\u{2066}n\u{200f}n\u{61c}\0\u{1b}\u{7f}", "Ann"),
            ("\u{3164}\u{200d}\u{feff} \u{e0041}\u{2800}", ""),
            ("\u{301}A \u{301}", "A"),
            (&format!("Z{}o", "\u{301}\u{200b}".repeat(50)), "Z\u{301}\u{301}o"),
            ("abcdefghijklmnopq", "abcdefghijklmnop"),
            ("abcdefghijklmno e", "abcdefghijklmno"),
            ("abcdefghijklmnoe\u{301}", "abcdefghijklmno"),
        ] {
            assert_eq!(named(text), name, "{text:?}");
        }
    }
}
