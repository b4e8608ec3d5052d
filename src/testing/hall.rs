//! The real service, played through the terminal's syntax with a clock that tests move.

use std::cell::Cell;
use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::calendar::Time;
use crate::chat::{ButtonId, Input, Name, Place, PlayerId, Reply, Request, Row, Screen, ServerId};
use crate::db::{Access, Db, Location, Statement, TABLES};
use crate::dice::Seed;
use crate::service::{Answer, Service};
use crate::species::SpeciesTable;
use crate::terminal::line;

/// A Monday, at noon.
const OPENING_DAY: Time = Time(1_767_614_400);

pub struct Hall {
    pub service: Service,
    location: Location,
    _folder: Option<tempfile::TempDir>,
    pub now: Cell<Time>,
    pub place: Cell<Place>,
    last_id: Cell<i64>,
}

/// An answer, as a player sees it.
#[derive(Clone, Debug)]
pub struct Seen {
    pub reply: Reply,
    pub is_refusal: bool,
}

/// With `DUELHALL_TEST_POSTGRES` set to a server's URL, each test gets a database there instead.
async fn on_postgres() -> Option<Location> {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let server: Location = std::env::var("DUELHALL_TEST_POSTGRES").ok()?.parse().unwrap();
    let name =
        format!("service_test_{}_{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
    let admin = Db::open(&server, Access::Inspect).await.unwrap();
    admin
        .reader()
        .await
        .unwrap()
        .execute(Statement::built(format!("CREATE DATABASE {name}")))
        .await
        .unwrap();
    admin.close().await;
    let Location::Postgres(options) = server else {
        panic!("DUELHALL_TEST_POSTGRES is not a PostgreSQL URL")
    };
    Some(Location::Postgres(Box::new(options.database(&name))))
}

async fn start(location: &Location) -> Service {
    Service::start(
        Db::open(location, Access::Own).await.unwrap(),
        crate::species::built_in().unwrap(),
        0,
    )
}

impl Hall {
    pub async fn new() -> Self {
        Self::at(on_postgres().await.unwrap_or(Location::Memory), None).await
    }

    /// For races and restarts.
    pub async fn on_disk() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let file = Location::File(folder.path().join("game.db"));
        Self::at(on_postgres().await.unwrap_or(file), Some(folder)).await
    }

    async fn at(location: Location, _folder: Option<tempfile::TempDir>) -> Self {
        // So that a failing test shows the cause of a fault.
        let log = tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR);
        log.with_test_writer().try_init().ok();
        let place = Place { server: Some(ServerId(1)), has_company: true, player_manages_it: true };
        Self {
            service: start(&location).await,
            location,
            _folder,
            now: OPENING_DAY.into(),
            place: place.into(),
            last_id: 1000.into(),
        }
    }

    pub async fn restart(&mut self, species: SpeciesTable) {
        self.service.db().close().await;
        self.service =
            Service::start(Db::open(&self.location, Access::Own).await.unwrap(), species, 0);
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

    /// Moves the clock, and sweeps as the bot would have.
    pub async fn wait(&self, seconds: i64) {
        self.now.set(Time(self.now.get().0 + seconds));
        self.service.sweep(self.now.get()).await.unwrap();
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
            place: self.place.get(),
            input,
        }
    }

    pub fn command(line: &str) -> Input {
        let (command, rest) = line::split_command(line).unwrap();
        Input::Command { path: command.path.to_owned(), args: line::args(command, rest).unwrap() }
    }

    /// Fails the test on a fault, and on a screen that Discord would not take.
    pub async fn send(&self, who: &str, input: Input) -> Seen {
        let seen = match self.service.answer(self.request(who, input.clone())).await {
            Answer::Done(reply) => Seen { reply, is_refusal: false },
            Answer::Refused(reply) => Seen { reply, is_refusal: true },
            other => panic!("{input:?} gave {other:?}"),
        };
        assert!(seen.reply.screen.private || !seen.is_refusal);
        seen.screens().for_each(check_controls);
        seen
    }

    pub async fn say(&self, who: &str, line: &str) -> Seen {
        self.send(who, Self::command(line)).await
    }

    pub async fn press_id(&self, who: &str, id: &ButtonId) -> Seen {
        self.send(who, Input::Press { id: id.to_string(), picked: None }).await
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
        self.press_id(who, &ButtonId::new("test.pay").thing(coins)).await;
    }

    pub async fn number(&self, query: &str) -> i64 {
        let row = self
            .service
            .db()
            .reader()
            .await
            .unwrap()
            .one(Statement::built(format!("SELECT CAST(({query}) AS BIGINT) AS n")))
            .await
            .unwrap();
        row.maybe("n").unwrap().unwrap_or(0)
    }

    pub async fn coins(&self, who: &str) -> i64 {
        self.number(&format!("SELECT coins FROM players WHERE id = {}", Self::id(who).0)).await
    }

    pub async fn tamper(&self, statement: &str) {
        let mut db = self.service.db().begin().await.unwrap();
        let changed = db.changes(Statement::built(statement.to_owned())).await;
        assert!(db.finish(changed).await.unwrap() > 0, "{statement}");
    }

    /// Every row but the receipts, as text.
    pub async fn dump(&self) -> String {
        let mut lines = Vec::new();
        for table in TABLES.iter().filter(|&&table| table != "receipts") {
            let rows = self
                .service
                .db()
                .reader()
                .await
                .unwrap()
                .rows(Statement::built(format!("SELECT * FROM {table}")))
                .await
                .unwrap();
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
        crate::hall::audit::audit(self.service.db()).await.unwrap().breaches
    }

    pub async fn assert_sound(&self) {
        assert_eq!(self.breaches().await, Vec::<String>::new());
    }
}

fn check_controls(screen: &Screen) {
    let ids = screen.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons.iter().map(|button| button.id.to_string()).collect(),
        Row::Menu(menu) => {
            assert!(menu.items.len() <= 25);
            vec![menu.id.to_string()]
        }
    });
    let mut known = HashSet::new();
    assert!(
        screen.rows.len() <= 5 && ids.into_iter().all(|id| id.len() <= 100 && known.insert(id)),
        "{screen:?}"
    );
}

impl Seen {
    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        [&self.reply.screen].into_iter().chain(&self.reply.aside)
    }

    pub fn text(&self) -> String {
        self.screens().map(text_of).collect()
    }

    pub fn public_text(&self) -> String {
        self.screens().filter(|screen| !screen.private).map(text_of).collect()
    }

    pub fn offers(&self) -> Vec<(&str, ButtonId)> {
        self.screens().flat_map(|screen| &screen.rows).flat_map(Row::offers).collect()
    }

    pub fn offer(&self, label: &str) -> Option<ButtonId> {
        let offers = self.offers();
        let exact = offers.iter().find(|(offered, _)| *offered == label);
        exact
            .or_else(|| offers.iter().find(|(offered, _)| offered.contains(label)))
            .map(|(_, id)| id.clone())
    }

    pub fn button(&self, label: &str) -> ButtonId {
        self.offer(label)
            .unwrap_or_else(|| panic!("no {label:?} among {:?} in {}", self.offers(), self.text()))
    }

    pub fn pressing(&self, label: &str) -> Input {
        Input::Press { id: self.button(label).to_string(), picked: None }
    }

    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "expected {words:?} in {}", self.text());
        self
    }
}

fn text_of(screen: &Screen) -> String {
    format!(
        "{}\n{}\n{}\n",
        screen.title,
        screen.plain_text(),
        screen.footer.as_deref().unwrap_or_default()
    )
}
