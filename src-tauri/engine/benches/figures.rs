//! Prints one game's figures: `scripts/bench link`.

use dimsum_engine::tools;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = tools::HEAP;

fn main() -> Result<(), String> {
    // Cargo adds `--bench` to the arguments of every benchmark.
    tools::run(&std::env::args().skip(1).filter(|arg| arg != "--bench").collect::<Vec<_>>())
}
