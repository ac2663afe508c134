//! The engine's only source of chance: a generator that gives the same numbers on every platform.

use rand::SeedableRng;

pub type Rng = rand::rngs::ChaCha8Rng;

pub fn seeded(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}
