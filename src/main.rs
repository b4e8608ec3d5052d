//! Duelhall. Each module uses only those in its own group and the groups below it.

// Wiring: arguments, settings and the host's tools.
mod cli;
mod config;
mod host;
mod logging;

// Front ends, which know no game.
mod cards;
mod discord;
mod metrics;
mod terminal;

// One transaction for each request.
mod service;

// The game.
mod games;
mod hall;

// What the games share.
mod books;
mod context;

// Foundations.
mod calendar;
mod chat;
mod db;
mod dice;
mod house;
mod species;
mod text_file;
mod word_enum;

#[cfg(test)]
mod testing;

fn main() -> std::process::ExitCode {
    cli::main()
}
