//! Runs one request's handler. The same database state always gives the same outcome.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;

use super::answer::Answer;
use super::route::Route;
use crate::chat::{Args, Input, Placement, Reply, Request, Screen, Tone};
use crate::db::Reader;
use crate::engine::{Account, Handler, Memo, Outcome, Press, Slash, Tx, Visit, refusal};
use crate::features::REGISTRY;
use crate::records::accounts::{self, STARTING_COINS};
use crate::records::blocks::{self, OpenToAll};
use crate::records::events::Returned;
use crate::records::ledger::{self, Reason};
use crate::species::SpeciesTable;
use crate::words::t;

const MAX_SUGGESTIONS: usize = 25;
static NO_ARGS: Args = Args(Vec::new());

#[derive(Clone)]
pub struct Work {
    pub request: Arc<Request>,
    pub route: Route,
    pub species: Arc<SpeciesTable>,
    pub memo: Memo,
}

/// A panic becomes a fault.
pub async fn contained<T, E: From<anyhow::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(anyhow!("its handler panicked").into()))
}

impl Work {
    pub async fn read(&self, db: &mut Reader) -> Outcome<Answer> {
        let me = &self.visit(accounts::of_visitor(db, &self.request).await?);
        self.check_welcome(db, me).await?;
        let reading = match &self.route {
            Route::Command(Slash { handler: Handler::Reads(run), .. }) => run(db, me, self.args()),
            Route::Press(Press { handler: Handler::Reads(run), .. }, id) => run(db, me, id),
            Route::Suggest(suggest, typed) => {
                let mut suggestions = contained((suggest.run)(db, me, typed)).await?;
                suggestions.truncate(MAX_SUGGESTIONS);
                return Ok(Answer::Suggestions(suggestions));
            }
            _ => return Err(anyhow!("a move was run as a read").into()),
        };
        Ok(self.done(contained(reading).await?, me))
    }

    pub async fn write(&self, tx: &mut Tx) -> Outcome<Answer> {
        let request = &*self.request;
        tx.set_scene(request.now, request.place, request.seed);
        let me = &self.visit(account_or_new(tx, request).await?);
        let is_welcome = self.check_welcome(tx, me).await?;
        let writing = match &self.route {
            Route::Command(Slash { handler: Handler::Writes(run), .. }) => run(tx, me, self.args()),
            Route::Press(Press { handler: Handler::Writes(run), .. }, id) => run(tx, me, id),
            _ => return Err(anyhow!("a read was run as a move").into()),
        };
        let mut reply = contained(writing).await?;
        if is_welcome {
            reply = reply.aside(contained(news(tx, me)).await?);
            accounts::note_move(tx, request).await?;
        }
        Ok(self.done(reply, me))
    }

    /// Refuses a blocked member, except for what is open to all. Then the result is `false`.
    async fn check_welcome(&self, db: &mut Reader, me: &Visit) -> Outcome<bool> {
        let is_shut_out = blocks::shuts_out(db, me.server(), &me.account).await?;
        let is_open = || {
            matches!(self.route, Route::Suggest(..))
                || REGISTRY.all::<OpenToAll>().any(|open| open.0 == self.route.feature())
        };
        if is_shut_out && !is_open() { Err(refusal(t!("blocked"))) } else { Ok(!is_shut_out) }
    }

    /// Pictures are in the player's theme, and a private screen never takes the place of a public message.
    fn done(&self, mut reply: Reply, me: &Visit) -> Answer {
        for screen in [&mut reply.screen].into_iter().chain(&mut reply.aside) {
            screen.picture = screen.picture.take().map(|picture| picture.or_in(me.account.theme));
        }
        if reply.screen.private && self.request.place.message.is_some() {
            reply.placement = Placement::New;
        }
        Answer::Done(reply)
    }

    fn args(&self) -> &Args {
        if let Input::Command { args, .. } = &self.request.input { args } else { &NO_ARGS }
    }

    fn visit(&self, account: Account) -> Visit {
        let Self { request, species, memo, .. } = self;
        let (request, species) = (Arc::clone(request), Arc::clone(species));
        Visit { request, account, registry: &REGISTRY, species, memo: memo.clone() }
    }
}

/// What has happened since the player's last day in this server.
async fn news(tx: &mut Tx, me: &Visit) -> anyhow::Result<Option<Screen>> {
    let Some((server, account)) = me.server().zip(tx.find_account(me.id()).await?) else {
        return Ok(None);
    };
    let Some(last_day) = account.last_day_in(server).filter(|&day| day < me.today()) else {
        return Ok(None);
    };
    let news = tx.emit(Returned { player: me.id(), server, last_day }).await?;
    Ok((!news.is_empty()).then(|| Screen::untitled(Tone::HALL).block(news).private()))
}

async fn account_or_new(tx: &mut Tx, request: &Request) -> anyhow::Result<Account> {
    let player = request.player.id;
    if tx.find_account(player).await?.is_none()
        && !accounts::open(tx, request).await?.is_back(tx.today())
    {
        ledger::earn(tx, player, STARTING_COINS, Reason("welcome")).await?;
    }
    tx.account(player).await
}
