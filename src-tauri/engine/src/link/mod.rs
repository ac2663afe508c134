//! Link (连连看): join matching tiles with a line of at most two turns.

mod drift;

pub use self::drift::Drift;
