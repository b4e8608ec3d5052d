//! Runs the real binary as a process.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use super::{Clock, Discord, TOKEN, eventually};

pub struct Bot {
    child: Child,
    log: PathBuf,
}

/// Returns a command that runs the binary in this folder, with the folder's [`Clock`] and with dice
/// that always roll the same.
pub fn duelhall(folder: &Path) -> Command {
    let mut command = duelhall_in_real_time(folder);
    command.env("DUELHALL_TEST_CLOCK", Clock::of(folder).file).env("DUELHALL_TEST_SEED", "1");
    command
}

/// Returns a command that runs the binary in this folder, with none of the tester's own settings.
pub fn duelhall_in_real_time(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_duelhall"));
    command.current_dir(folder).env_clear().stdin(Stdio::null());
    command
}

impl Bot {
    /// Variables that `command` sets win over the stand-in's defaults.
    pub fn spawn(discord: &Discord, command: &mut Command) -> Self {
        for (name, value) in [
            ("DISCORD_API_URL", discord.origin.as_str()),
            ("DISCORD_TOKEN", TOKEN),
            ("PICTURES", "still"),
            ("PLAYER_RATE_LIMIT", "0"),
        ] {
            if command.get_envs().all(|(set, _)| set != name) {
                command.env(name, value);
            }
        }
        let folder = command.get_current_dir().unwrap();
        let log_file = tempfile::NamedTempFile::new_in(folder).unwrap();
        let (file, log): (File, PathBuf) = log_file.keep().unwrap();
        let child = command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap();
        Self { child, log }
    }

    /// Starts the bot, and returns once the bot has connected to the gateway.
    pub async fn start(discord: &Discord, command: &mut Command) -> Self {
        let sessions = discord.state().sessions;
        let mut bot = Self::spawn(discord, command);
        eventually("the bot to connect", async || {
            assert!(bot.child.try_wait().unwrap().is_none(), "{}", bot.log());
            discord.state().sessions > sessions
        })
        .await;
        bot
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn peak_mib(&self) -> f64 {
        self.mib("VmHWM")
    }

    /// Returns one of the process's memory figures, such as `VmHWM`. This works only on Linux.
    pub fn mib(&self, kind: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let (_, rest) = status.split_once(&format!("{kind}:")).unwrap();
        let kib = rest.split_whitespace().next().unwrap();
        kib.parse::<f64>().unwrap() / 1024.0
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        let status = Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(status.success());
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the bot to exit", async || self.child.try_wait().unwrap().is_some()).await;
        assert!(!self.log().contains("secret"), "a token is in the log: {}", self.log());
        self.child.wait().unwrap()
    }

    /// Stops the bot with SIGTERM, and requires a clean exit and a log without errors.
    pub async fn stop(mut self) {
        self.signal("TERM");
        let status = self.exit().await;
        let log = self.log();
        assert!(status.success(), "{log}");
        assert!(!log.contains("ERROR"), "{log}");
        assert!(!log.contains("panicked"), "{log}");
    }
}

/// Dropping a `Bot` kills its process, as `kill -9` does.
impl Drop for Bot {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
