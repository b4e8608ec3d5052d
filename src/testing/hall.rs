//! Lets tests play the real service with the terminal's syntax, and move its clock.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};

use super::Pay;
use super::seen::Seen;
use crate::calendar::{Calendar, Time};
use crate::chat::{Action, ButtonId, ControlRow, Input, Place, Placement, Request};
use crate::db::{Access, Db, Location, Statement};
use crate::dice::{ChaCha, Seed};
use crate::engine::FrontEnd;
use crate::features::shared::species::SpeciesTable;
use crate::ids::{ChannelId, MessageId, PlayerId, ServerId};
use crate::service::{Answer, Delivery, Service};
use crate::terminal::line;
use crate::testing::Screen;
use crate::words::{Language, Name};

pub const CHANNEL: ChannelId = ChannelId(40);
/// Every test starts at this time, which is noon on a Monday.
const OPENING_DAY: Time = Time(1_767_614_400);

pub struct Hall {
    pub service: Service,
    location: Location,
    _folder: Option<tempfile::TempDir>,
    pub now: Cell<Time>,
    pub place: Cell<Place>,
    /// The next player to act uses this language.
    pub language: Cell<Language>,
    last_id: Cell<i64>,
    /// A press on one of these buttons is a press on a public message.
    public_buttons: RefCell<HashMap<String, MessageId>>,
}

/// If `DUELHALL_TEST_POSTGRES` holds a server's URL, each test gets a new database on that server.
async fn on_postgres() -> Option<Location> {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let server: Location = std::env::var("DUELHALL_TEST_POSTGRES").ok()?.parse().unwrap();
    let name =
        format!("service_test_{}_{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    let Location::Postgres(options) = &server else {
        panic!("DUELHALL_TEST_POSTGRES is not a PostgreSQL URL")
    };
    let mut admin = sqlx::ConnectOptions::connect(&**options).await.unwrap();
    let create = sqlx::AssertSqlSafe(format!("CREATE DATABASE {name}"));
    sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
    Some(Location::Postgres(Box::new(options.clone().database(&name))))
}

async fn start(location: &Location) -> Service {
    let db = Db::open(location, Access::Own).await.unwrap();
    Service::start(db, 0, FrontEnd::Discord)
}

impl Hall {
    pub async fn new() -> Self {
        Self::at(on_postgres().await.unwrap_or(Location::Memory), None).await
    }

    pub async fn on_sqlite() -> Self {
        Self::at(Location::Memory, None).await
    }

    /// Keeps the database on disk, which the tests of races and restarts need.
    pub async fn on_disk() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = Location::File(folder.path().join("game.db"));
        Self::at(on_postgres().await.unwrap_or(file), Some(folder)).await
    }

    async fn at(location: Location, _folder: Option<tempfile::TempDir>) -> Self {
        // Errors are logged so that a failing test shows the cause of a fault.
        let log = tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR);
        log.with_test_writer().try_init().ok();
        let place = Place {
            server: Some(ServerId(1)),
            open_channel: Some(CHANNEL),
            message: None,
            has_company: true,
            player_manages_it: true,
            player_manages_roles: true,
        };
        Self {
            service: start(&location).await,
            location,
            _folder,
            now: OPENING_DAY.into(),
            place: place.into(),
            language: Cell::default(),
            last_id: 1000.into(),
            public_buttons: RefCell::default(),
        }
    }

    pub async fn restart(&mut self, species: SpeciesTable) {
        self.service.db.close().await;
        crate::features::shared::species::IN_THIS_TEST.set(Some(Box::leak(Box::new(species))));
        self.service = start(&self.location).await;
    }

    pub fn id(who: &str) -> PlayerId {
        line::person(Name::fitted(who)).id
    }

    pub fn go_to(&self, server: Option<i64>) {
        self.place.set(Place {
            server: server.map(ServerId),
            has_company: server.is_some(),
            ..self.place.get()
        });
    }

    /// Until this is called, everyone manages the server.
    pub fn let_manage(&self, player_manages_it: bool) {
        self.place.set(Place { player_manages_it, ..self.place.get() });
    }

    /// Moves the clock, and runs the jobs as the bot would have.
    pub async fn wait(&self, seconds: i64) {
        self.now.set(Time(self.now.get().0 + seconds));
        let dice = &mut ChaCha::new(Seed::from_number(self.now.get().0 as u64));
        self.service.jobs.run_all(self.now.get(), dice).await.unwrap();
    }

    /// Returns the posts that the bot would send on its own at this time, and marks them as sent.
    pub async fn posts(&self) -> Vec<Seen> {
        self.send_posts().await.into_iter().map(|(post, _)| post).collect()
    }

    /// Does the same as [`Self::posts`], but leaves the edits out.
    pub async fn new_posts(&self) -> Vec<Seen> {
        self.send_posts()
            .await
            .into_iter()
            .filter(|(_, is_new)| *is_new)
            .map(|(post, _)| post)
            .collect()
    }

    async fn send_posts(&self) -> Vec<(Seen, bool)> {
        let mut seen = Vec::new();
        let now = self.now.get();
        while let Some(post) = self.service.posts.take(now, 0..=i64::MAX, 1).await.unwrap().pop() {
            let message = post.row.message_id.unwrap_or(MessageId(post.row.id));
            self.service.posts.settle(&post.row, Delivery::Sent(message), now).await.unwrap();
            self.note_buttons(&post.screen, Some(message));
            seen.push((Seen::of(&post.screen), post.row.message_id.is_none()));
        }
        seen
    }

    fn note_buttons(&self, screen: &Screen, message: Option<MessageId>) {
        let mut public_buttons = self.public_buttons.borrow_mut();
        for (_, id) in screen.rows.iter().flat_map(ControlRow::offers) {
            match message.filter(|_| !screen.private) {
                Some(message) => public_buttons.insert(id.to_string(), message),
                None => public_buttons.remove(&id.to_string()),
            };
        }
    }

    fn place_of(&self, input: &Input) -> Place {
        let place = self.place.get();
        let Input::Press { id, .. } = input else { return place };
        Place { message: place.message.or(self.public_buttons.borrow().get(id).copied()), ..place }
    }

    /// A request's dice follow from its id, so skipping ids makes the games turn out differently.
    pub fn skip_requests(&self, count: i64) {
        self.last_id.set(self.last_id.get() + count);
    }

    pub fn request(&self, who: &str, input: Input) -> Request {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let player = line::person(Name::fitted(who));
        Request {
            id,
            now: self.now.get(),
            seed: Seed::from_number(id as u64),
            player,
            language: self.language.get(),
            place: self.place_of(&input),
            input,
            missing_bot: None,
        }
    }

    pub fn command(line: &str) -> Input {
        let (command, rest) = line::split_command(line).unwrap();
        Input::Command { path: command.path.to_owned(), args: line::args(command, rest).unwrap() }
    }

    /// Fails the test on a fault, and on a screen that Discord would not take.
    pub async fn send(&self, who: &str, input: Input) -> Seen {
        let request = self.request(who, input.clone());
        let (id, place) = (request.id, request.place);
        let seen = match self.service.answer(request).await {
            Answer::Done(reply) => Seen::new(reply, false),
            Answer::Refused(reply) => Seen::new(reply, true),
            other => panic!("{input:?} gave {other:?}"),
        };
        assert!(seen.reply.screen.private || !seen.is_refusal);
        let is_in_place = seen.reply.placement == Placement::InPlace;
        // A button that is on both a private and a public screen counts as the first screen's.
        for (number, screen) in seen.screens().enumerate().collect::<Vec<_>>().into_iter().rev() {
            self.note_buttons(
                screen,
                if is_in_place && number == 0 { place.message } else { Some(MessageId(id)) },
            );
            if let Some(about) = screen.subject {
                self.service
                    .note_message(self.now.get(), place, screen.language, about, MessageId(id))
                    .await
                    .unwrap();
            }
        }
        seen
    }

    pub async fn say(&self, who: &str, line: &str) -> Seen {
        self.send(who, Self::command(line)).await
    }

    pub fn pressing(id: ButtonId) -> Input {
        Input::Press { id: id.to_string(), picked: None }
    }

    pub async fn press_id(&self, who: &str, id: &ButtonId) -> Seen {
        self.send(who, Self::pressing(id.clone())).await
    }

    pub async fn press(&self, who: &str, seen: &Seen, label: &str) -> Seen {
        self.press_id(who, &seen.button(label)).await
    }

    /// Runs a command, and then presses each label in turn.
    pub async fn play(&self, who: &str, line: &str, labels: &[&str]) -> Seen {
        let mut seen = self.say(who, line).await;
        for label in labels {
            seen = self.press(who, &seen, label).await;
        }
        assert!(!seen.is_refusal, "{}", seen.text());
        seen
    }

    pub async fn grant(&self, who: &str, coins: i64) {
        self.press_id(who, &Pay { coins, ending: String::new() }.for_anyone()).await;
    }

    pub async fn number(&self, query: &str) -> i64 {
        let text = format!("SELECT CAST(COALESCE(({query}), 0) AS BIGINT) AS n");
        let mut db = self.service.db.reader().await.unwrap();
        db.value(Statement::built(text, Vec::new())).await.unwrap().unwrap()
    }

    pub async fn stats(&self, who: &str, name: &str) -> i64 {
        let id = Self::id(who).0;
        let query = format!("SELECT times FROM stats WHERE player_id = {id} AND name = '{name}'");
        self.number(&query).await
    }

    pub async fn rating(&self, who: &str, board: &str) -> i64 {
        let id = Self::id(who).0;
        let query =
            format!("SELECT rating FROM ratings WHERE player_id = {id} AND board = '{board}'");
        self.number(&query).await
    }

    pub async fn coins(&self, who: &str) -> i64 {
        self.number(&format!("SELECT coins FROM players WHERE id = {}", Self::id(who).0)).await
    }

    pub async fn coins_besides_quests(&self, who: &str) -> i64 {
        let id = Self::id(who).0;
        let quests =
            format!("SELECT SUM(amount) FROM ledger WHERE player_id = {id} AND reason = 'quest'");
        self.coins(who).await - self.number(&quests).await
    }

    pub async fn tamper(&self, statement: &str) {
        let mut db = self.service.db.begin().await.unwrap();
        let changed = db.execute(Statement::built(statement.to_owned(), Vec::new())).await;
        assert!(db.finish(changed).await.unwrap() > 0, "{statement}");
    }

    /// Returns every row of the database as text, except the receipts and conflict keys.
    pub async fn dump(&self) -> String {
        let tables = self.service.db.table_names().await.unwrap();
        let mut lines = Vec::new();
        for table in tables.iter() {
            if ["receipts", "conflict_keys", "_sqlx_migrations"].contains(&table.as_str()) {
                continue;
            }
            let query = Statement::built(format!("SELECT * FROM {table}"), Vec::new());
            let mut db = self.service.db.reader().await.unwrap();
            let rows = db.rows(query).await.unwrap();
            lines.extend(rows.iter().map(|row| format!("{table} {:?}", row.cells().unwrap())));
        }
        lines.sort();
        lines.join("\n")
    }

    /// Asserts that the input is refused with these words, and changes nothing.
    pub async fn refuses(&self, who: &str, input: Input, cause: &str) {
        let before = self.dump().await;
        let seen = self.send(who, input).await;
        assert!(
            seen.is_refusal && seen.text().contains(cause),
            "expected {cause:?} in {:?}",
            seen.text()
        );
        assert_eq!(self.dump().await, before);
    }

    pub async fn breaches(&self) -> Vec<String> {
        crate::service::audit::audit(&self.service.db).await.unwrap().breaches
    }

    pub async fn assert_sound(&self) {
        assert_eq!(self.breaches().await, Vec::<String>::new());
    }
}

/// A test's server has no zone unless the test gives it one.
impl Time {
    pub fn next_utc_midnight(self) -> Self {
        Calendar::default().end_of(self.utc_day())
    }

    pub fn next_utc_monday(self) -> Self {
        Calendar::default().end_of(self.utc_day().week().sunday())
    }
}
