//! What the tests and the benchmarks share: slow twins of fast code, sample boards and scripted players.

pub mod guard_players;
pub mod link_brute;
pub mod link_player;
pub mod link_samples;
#[cfg_attr(not(test), expect(dead_code, reason = "the benchmarks need only a few of its ways"))]
pub mod player;
pub mod rush_player;
