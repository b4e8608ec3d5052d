//! Puts the real binary under load through the tests' stand-in for Discord. The benchmark reads
//! `/proc`, so it needs Linux.
//!
//! `cargo bench -- moves`, `-- costs`, `-- strain`, `-- rush` or `-- mornings` runs one part of the benchmark.
//! The parts `soak` and `postgres` run only when they are asked for.

mod costs;
mod floor;
mod members;
mod meter;
mod mornings;
mod moves;
mod population;
mod postgres;
mod relay;
mod rush;
mod soak;
mod sprites;
mod strain;

#[path = "../../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the benchmark injects no faults")]
mod support;

fn main() {
    if std::env::var_os(floor::SWITCH).is_some() {
        return floor::run();
    }
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        if wants("costs") {
            costs::report().await;
        }
        if parts == ["soak"] {
            soak::report().await;
        }
        if parts == ["postgres"] {
            postgres::report().await;
        }
        if wants("mornings") {
            mornings::report().await;
        }
        if wants("strain") {
            strain::report().await;
        }
        if wants("rush") {
            rush::report().await;
        }
        if wants("moves") {
            moves::report().await;
        }
    });
}

/// Makes a folder on the build's disk, because the system's temporary folder may be in memory.
fn scratch() -> tempfile::TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}
