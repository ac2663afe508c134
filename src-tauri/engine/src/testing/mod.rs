//! What the tests and the benchmarks share: slow twins of fast code, sample boards and scripted players.

pub mod guard_players;
pub mod link_brute;
pub mod link_samples;
#[cfg(test)]
pub mod player;
pub mod rush_player;
