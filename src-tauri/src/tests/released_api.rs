//! What the first release exported from the shell. `engine/tests/released_api.rs` has the engine's part.

const _: fn() = crate::run;
