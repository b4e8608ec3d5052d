//! The real binary, as a process.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use super::{Clock, Discord, TOKEN, eventually};

pub struct Bot {
    child: Child,
    log: PathBuf,
}

/// The binary in this folder, with the folder's [`Clock`] and with dice that always roll the same.
pub fn duelhall(folder: &Path) -> Command {
    let mut command = duelhall_in_real_time(folder);
    command.env("DUELHALL_TEST_CLOCK", Clock::of(folder).file).env("DUELHALL_TEST_SEED", "1");
    command
}

/// The binary in this folder, with none of the settings of whoever runs it.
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
            ("PLAYER_RATE_LIMIT", "0"),
        ] {
            if command.get_envs().all(|(set, _)| set != name) {
                command.env(name, value);
            }
        }
        let (file, log): (File, PathBuf) =
            tempfile::NamedTempFile::new_in(command.get_current_dir().unwrap())
                .unwrap()
                .keep()
                .unwrap();
        Self { child: command.stdout(file.try_clone().unwrap()).stderr(file).spawn().unwrap(), log }
    }

    /// Returns once it is on the gateway.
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

    /// Only Linux tells.
    pub fn mib(&self, kind: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid())).unwrap();
        let kib =
            status.split_once(&format!("{kind}:")).unwrap().1.split_whitespace().next().unwrap();
        kib.parse::<f64>().unwrap() / 1024.0
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the bot to exit", async || self.child.try_wait().unwrap().is_some()).await;
        assert!(!self.log().contains("secret"), "a token is in the log: {}", self.log());
        self.child.wait().unwrap()
    }

    /// Stops it with SIGTERM, and requires a clean exit and a log without errors.
    pub async fn stop(mut self) {
        self.signal("TERM");
        assert!(
            self.exit().await.success()
                && !self.log().contains("ERROR")
                && !self.log().contains("panicked"),
            "{}",
            self.log()
        );
    }
}

/// Dropping it is `kill -9`.
impl Drop for Bot {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
