//! These tests run the real binary, through a Discord stand-in and through the terminal.
#![cfg(unix)]

mod backups;
mod belts;
mod command_line;
mod faults;
mod game_night;
mod gateway;
mod hosting;
mod kills;
mod moderation;
mod own_days;
mod pictures;
mod playing;
mod postgres;
mod posts;
mod raiding;
mod recording;
mod released;
mod speaking_first;
mod starting;
mod support;
mod trading;
mod worlds;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;
use sqlx::{Connection, SqliteConnection};
use support::*;
use tempfile::TempDir;

const ANN: u64 = 101;
const BOB: u64 = 102;
const CAT: u64 = 103;
const HOUR: i64 = 3600;
const DAY: i64 = 86_400;

/// Starts a bot in a folder of its own, and waits until the bot has registered its commands.
async fn scene(variables: &[(&str, &str)]) -> (Discord, Bot, TempDir) {
    let discord = Discord::start().await;
    let folder = tempfile::tempdir().unwrap();
    let bot = Bot::start(&discord, duelhall(folder.path()).envs(variables.iter().copied())).await;
    eventually("the commands", async || !discord.state().registrations.is_empty()).await;
    (discord, bot, folder)
}

async fn coins(discord: &Discord, who: u64) -> i64 {
    let profile = play(discord, who, "profile", &[]).await.text();
    let (_, rest) = profile.split_once("Coins: ").unwrap();
    rest.split_whitespace().next().unwrap().parse().unwrap()
}

struct Finished {
    code: Option<i32>,
    out: String,
    err: String,
}

/// Runs the command to its end. The waiting happens on another thread, so that a Discord stand-in
/// on this thread keeps answering.
async fn finish(command: &mut Command, input: &[u8]) -> Finished {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.to_vec();
    std::thread::spawn(move || stdin.write_all(&input).ok());
    let output = tokio::task::spawn_blocking(|| child.wait_with_output().unwrap()).await.unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Finished { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

async fn call(folder: &Path, args: &[&str]) -> Finished {
    finish(duelhall(folder).args(args), b"").await
}

/// Returns a command that runs the binary under the shell's limits, such as `ulimit -f 600`.
fn limited(folder: &Path, limits: &str, args: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.current_dir(folder).env_clear().env("DUELHALL_TEST_CLOCK", Clock::of(folder).file);
    shell.args(["-c", &format!("{limits}; exec \"$0\" {args}"), env!("CARGO_BIN_EXE_duelhall")]);
    shell
}

impl Finished {
    #[track_caller]
    fn ends(&self, code: i32, words: &str) -> &Self {
        let all = format!("{}{}", self.out, self.err);
        assert_eq!(self.code, Some(code), "expected {words:?}, got {all}");
        assert!(all.contains(words), "expected {words:?}, got {all}");
        self
    }
}
