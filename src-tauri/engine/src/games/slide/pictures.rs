//! The bundled pictures, and the album of those that have been won.

use super::board::Piece;
use super::levels::LEVELS;
use super::progress::Progress;
use crate::basics::album::AlbumPicture;
use crate::basics::date::Date;
use crate::basics::game::Pack;
use crate::progress::Records;

/// In the album's order. Each is a file in `assets/pictures`, and the picture of some level.
pub const PICTURES: &[&str] = &[
    "red-sails",
    "window-cat",
    "tea-house",
    "panda-grove",
    "koi-pond",
    "lantern-night",
    "dragon-boat",
    "moon-rabbit",
    "rice-terraces",
    "snow-temple",
    "lion-dance",
    "goldfish",
    "spring-kites",
    "peacock",
    "great-wall",
    "dumpling-night",
    "river-fisher",
    "harbour-tram",
    "camel-train",
    "opera-star",
    "pine-cranes",
    "water-town",
    "monkey-king",
    "ice-castle",
];

/// The pictures of the first release, which are open without being won.
pub const FIRST_TEN: &[&str] = PICTURES.split_at(10).0;

/// Takes `pictures` in turn, one a day.
pub fn of_day(date: Date, pictures: &[&'static str]) -> &'static str {
    pictures[date.number() as usize % pictures.len()]
}

/// It depends on the board alone, so that a shared code looks the same to everyone, and everyone has it open.
pub fn of_pieces(cells: &[Piece]) -> &'static str {
    let mix: usize = cells.iter().zip(0..).map(|(&piece, cell)| usize::from(piece) * cell).sum();
    FIRST_TEN[mix % FIRST_TEN.len()]
}

/// The first release took eight pictures in turn for 30 levels, and then all ten, from the ninth.
fn of_first_release_level(level: u32) -> &'static str {
    let index = level as usize - 1;
    FIRST_TEN[if index < 30 { index % 8 } else { (index + 8) % 10 }]
}

/// Adds the pictures that the won levels and dailies had in the first release.
pub fn migrate_format_1(records: &mut Records) {
    let levels = records.levels(Pack::Classic).keys().map(|&level| of_first_release_level(level));
    let dailies = records.dailies().keys().map(|&date| of_day(date, FIRST_TEN));
    let album = levels.chain(dailies).map(str::to_owned).collect();
    records.change_own(|own: &mut Progress| own.album = album);
}

/// Puts a picture in the album, unless it is a photo, and gives its name if it is new there.
pub fn win(picture: &str, records: &mut Records) -> Option<&'static str> {
    let before = album(records).into_iter().find(|entry| entry.name == picture)?;
    records.change_own(|own: &mut Progress| _ = own.album.insert(picture.to_owned()));
    (!before.won).then_some(before.name)
}

/// A level that was won with an earlier picture gives today's too, so that nobody has to win it twice.
pub fn album(records: &Records) -> Vec<AlbumPicture> {
    let entry = |&name: &&'static str| {
        let levels = || (1..).zip(LEVELS.iter()).filter(|(_, level)| level.picture == name).map(|(at, _)| at);
        let won = records.own::<Progress>().album.contains(name)
            || levels().any(|level| records.levels(Pack::Classic).contains_key(&level));
        Some(AlbumPicture { name, won, open: won || FIRST_TEN.contains(&name), level: levels().next()? })
    };
    PICTURES.iter().filter_map(entry).collect()
}
