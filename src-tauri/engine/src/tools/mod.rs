//! Benchmarks and tuning tools, which `scripts/bench` runs. They print the figures of `docs/performance.md`.
//!
//! No rule depends on them, and they are no part of the API.

mod endless;
mod flip;
mod guard;
mod link;
mod slide;

use std::time::Instant;

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// Runs the benchmark that the first argument names. The rest are its data files or options.
pub fn run(args: &[String]) -> Result<(), String> {
    let (name, args) = args.split_first().ok_or("name a benchmark: link, slide, flip, guard or endless")?;
    match name.as_str() {
        "link" => link::run(args),
        "slide" => slide::run(args),
        "flip" => flip::run(args),
        "guard" => guard::run(args),
        "endless" => endless::run(args),
        other => Err(format!("there is no benchmark called {other}")),
    }
}

/// Begins a Markdown table, whose columns are given with `|` between them.
fn heading(columns: &str) {
    println!("\n| {columns} |\n|{}", " --- |".repeat(columns.split('|').count()));
}

/// What `work` gives, and the milliseconds that it took.
pub(crate) fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The value that `percent` of `values` do not exceed.
pub(crate) fn percentile(values: &[f64], percent: usize) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

/// What `work` gives, and the most heap that it held at once, in megabytes.
pub(crate) fn with_peak_mb<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let result = work();
    (result, HEAP.peak_usage().saturating_sub(before) as f64 / 1e6)
}

/// `benches/figures.rs` makes this the allocator.
pub const HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;
