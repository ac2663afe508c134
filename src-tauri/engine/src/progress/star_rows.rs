//! How a save holds the records of Endless: a digit for each level's stars, in rows that are named by their
//! first level, as in `{"1": "3302", "1001": "31"}`. A level that is not won has 0.

use std::collections::BTreeMap;

use super::{LevelRecords, Record};

/// One far level must not cost a digit for every level before it.
const ROW_LEVELS: u32 = 1000;

pub type StarRows = BTreeMap<u32, String>;

pub fn write(records: &LevelRecords) -> StarRows {
    let mut rows = StarRows::new();
    for (level, record) in records {
        let place = (level - 1) % ROW_LEVELS;
        let row = rows.entry(level - place).or_default();
        row.extend(std::iter::repeat_n('0', place as usize - row.len()));
        row.push(char::from(b'0' + record.stars));
    }
    rows
}

/// A damaged digit costs only its level, and is counted in `lost`.
pub fn read(rows: &StarRows, lost: &mut usize) -> LevelRecords {
    let digits = rows.iter().flat_map(|(&first, row)| (first..u32::MAX).zip(row.chars()));
    let record = |(level, digit): (u32, char)| {
        let stars = digit.to_digit(10);
        *lost += usize::from(stars.is_none());
        Some((level, Record { stars: stars.filter(|&stars| stars > 0)? as u8, ..Record::default() }))
    };
    digits.filter_map(record).collect()
}
