//! Duelhall. Each module uses only those in its own group and the groups below it.

// Wiring: arguments, settings and the host's tools.
mod cli;
mod config;
mod host;
mod logging;

// Front ends, which know no game.
mod discord;
mod metrics;
mod terminal;

// One transaction for each request or job.
mod service;

// The game, a folder for each feature.
mod features;

// What a feature is made of, and the records that the service needs too: accounts, servers and the ledger.
mod engine;
mod records;

// Foundations.
mod blocking;
mod calendar;
mod cards;
mod chat;
mod clock;
mod db;
mod dice;
mod hash;
mod ids;
mod keyword;
mod schedule;
mod side;
mod surroundings;
mod text_file;
mod words;

#[cfg(test)]
mod testing;

fn main() -> std::process::ExitCode {
    cli::main()
}
