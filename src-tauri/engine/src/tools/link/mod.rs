//! Link's figures, and the tool that tunes its levels.

mod curve;
mod deals;
mod endless;
mod help;
mod rush;
mod specials;
mod tune;

pub use self::endless::endless_difficulty;
use crate::basics::game::Pack;

/// Prints every table, or only the one that is named. `tune` instead proposes a new `levels.txt`, and
/// `tune specials` a new `specials.txt`.
pub fn run(args: &[String]) -> Result<(), String> {
    match args.first().map(String::as_str) {
        None => {
            let parts =
                ["deals", "pairs", "hints", "codes", "levels", "covers", "specials", "rush", "endless"];
            return parts.into_iter().try_for_each(|part| run(&[part.to_owned()]));
        }
        Some("deals") => deals::by_size(),
        Some("pairs") => deals::listing(),
        Some("hints") => help::hints(),
        Some("codes") => help::codes(),
        Some("levels") => return curve::report(),
        Some("rush") => {
            rush::players();
            rush::boards();
        }
        Some("endless") => endless::report(),
        Some("covers") => help::hints_with_covers(),
        Some("specials") => specials::curve(),
        Some("tune") if args.get(1).is_some_and(|pack| pack == "specials") => {
            tune::print_levels(Pack::Specials);
        }
        Some("tune") => tune::print_levels(Pack::Classic),
        Some(other) => {
            return Err(format!(
                "link has deals, pairs, hints, codes, levels, covers, specials, rush, endless and tune, not {other}"
            ));
        }
    }
    Ok(())
}
