//! Kills the bot in the middle of a move, on either side of its commit.

use std::time::Duration;

use super::*;

#[derive(Clone, Copy)]
pub enum Moment {
    /// The move has arrived, and waits for the database.
    BeforeTheCommit,
    /// The move is stored, and its answer has not reached the member.
    AfterTheCommit,
    /// The kill comes after this many milliseconds, wherever the move happens to be.
    After(u64),
}

pub const BOTH_SIDES_AND_BETWEEN: [Moment; 4] =
    [Moment::BeforeTheCommit, Moment::AfterTheCommit, Moment::After(3), Moment::After(10)];

/// Runs one game on one or more processes, so that a test can kill them in the middle of a move.
pub struct UnderFire {
    pub discord: Discord,
    pub database: Database,
    pub clock: Clock,
    folder: TempDir,
    /// This holds the value of `SHARDS` for each process.
    shards: &'static [&'static str],
    bots: Vec<Bot>,
}

impl UnderFire {
    pub async fn on_sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = Database::in_folder(folder.path());
        Self::start(folder, database, &[""]).await
    }

    pub async fn with_two_processes(url: String) -> Self {
        Self::start(tempfile::tempdir().unwrap(), Database::Postgres(url), &["0/2", "1/2"]).await
    }

    async fn start(folder: TempDir, database: Database, shards: &'static [&'static str]) -> Self {
        let discord = Discord::start().await;
        let clock = Clock::of(folder.path());
        let mut game = Self { discord, database, clock, folder, shards, bots: Vec::new() };
        game.start_the_bots().await;
        game
    }

    fn command(&self) -> Command {
        let mut command = duelhall(self.folder.path());
        command.env("DATABASE_URL", self.database.url());
        command
    }

    async fn start_the_bots(&mut self) {
        for shards in self.shards {
            let bot = Bot::start(&self.discord, self.command().env("SHARDS", shards)).await;
            self.bots.push(bot);
        }
    }

    /// Sends the event, kills the bots at that moment, and starts them again. The move's receipt
    /// proves on which side of the commit the kill fell.
    pub async fn kill_during(&mut self, event: &Event, moment: Moment) {
        let event = event.clone().stamped(0);
        let id = event.body["id"].as_str().unwrap();
        let receipts = format!("SELECT COUNT(*) FROM receipts WHERE id = {id}");
        match moment {
            Moment::BeforeTheCommit => {
                let lock = self.database.lock().await;
                let _waiting = self.discord.send(event);
                // Events arrive in order, and a view does not wait for the lock.
                self.discord.ask(Event::command(999, "help")).await;
                self.bots.clear();
                lock.release().await;
                assert_eq!(self.database.number(&receipts).await, 0);
            }
            Moment::AfterTheCommit => {
                self.discord.ask(event.meeting(&[Mishap::Hang])).await;
                self.bots.clear();
                assert_eq!(self.database.number(&receipts).await, 1);
            }
            Moment::After(milliseconds) => {
                let _under_way = self.discord.send(event);
                tokio::time::sleep(Duration::from_millis(milliseconds)).await;
                self.bots.clear();
            }
        }
        self.start_the_bots().await;
    }

    pub async fn kill_and_restart(&mut self) {
        self.bots.clear();
        self.start_the_bots().await;
    }

    pub async fn assert_sound(&self) {
        finish(self.command().arg("audit"), b"").await.ends(0, "all is in order");
    }
}
