//! Runs one request's handler. The same database state always gives the same outcome.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;

use super::answer::Answer;
use super::route::Route;
use crate::cards::Theme;
use crate::chat::{Args, Input, Languages, Placement, Reply, Request};
use crate::db::Reader;
use crate::engine::extensions::Game;
use crate::engine::{
    Account, Caller, Handler, Membership, Memo, Outcome, Press, Slash, Stop, Tx, Venue, notices,
    refusal,
};
use crate::features::REGISTRY;
use crate::records::economy::ledger::{self, Reason};
use crate::records::members::accounts::{self, Returned, STARTING_COINS};
use crate::records::servers::blocks::{self, Barrier, OpenDespite};
use crate::records::servers::days;
use crate::records::servers::settings::ServerSettings;
use crate::records::servers::signs_of_life::SignOfLife;
use crate::words::{Language, t};

const MAX_SUGGESTIONS: usize = 25;
static NO_ARGS: Args = Args(Vec::new());

#[derive(Clone)]
pub struct Work {
    pub request: Arc<Request>,
    pub route: Route,
    pub memo: Memo,
}

/// Runs `work`, and turns a panic in it into an error.
pub async fn contained<T, E: From<anyhow::Error>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await;
    outcome.unwrap_or_else(|_| Err(anyhow!("its handler panicked").into()))
}

impl Work {
    /// Besides the outcome, this returns what the request tells of its server.
    pub async fn read(&self, db: &mut Reader) -> Outcome<(Answer, Option<SignOfLife>)> {
        let account = accounts::of_visitor(db, &self.request).await?;
        let server_language =
            ServerSettings::language(db, self.request.place.server, &account).await?;
        let me = &self.caller(account, server_language);
        let outcome = self.run_reading(db, me).await;
        let answer = outcome.map_err(|stop| stop.told_in(me.languages, me.id()))?;
        if matches!(answer, Answer::Suggestions(..)) {
            return Ok((answer, None));
        }
        Ok((answer, SignOfLife::in_a_request(db, me).await?))
    }

    pub async fn write(&self, tx: &mut Tx) -> Outcome<Answer> {
        let request = &*self.request;
        // The venue's language is known only once the account has been read.
        let venue = Venue { server_id: request.place.server, ..Venue::default() };
        tx.set_scene(request.now, venue, request.seed);
        let account = account_or_new(tx, request).await?;
        let server_language = ServerSettings::language(tx, request.place.server, &account).await?;
        let me = &mut self.caller(account, server_language);
        tx.venue = me.venue();
        let is_known_today =
            me.account.membership(me.server()).is_some_and(|here| here.last_day == me.today());
        if let Some(server) = me.server().filter(|_| !is_known_today) {
            contained(days::catch_up(tx, server)).await?;
            me.account = tx.account(me.id()).await?;
        }
        self.run_writing(tx, me, server_language)
            .await
            .map_err(|stop| stop.told_in(me.languages, me.id()))
    }

    async fn run_reading(&self, db: &mut Reader, me: &Caller) -> Outcome<Answer> {
        self.check_welcome(db, me).await?;
        let reading = match &self.route {
            Route::Command(Slash { handler: Handler::Reads(run), .. }) => run(db, me, self.args()),
            Route::Press(Press { handler: Handler::Reads(run), .. }, id) => run(db, me, id),
            Route::Suggest(suggest, typed) => {
                let mut suggestions = contained((suggest.run)(db, me, typed)).await?;
                suggestions.truncate(MAX_SUGGESTIONS);
                return Ok(Answer::Suggestions(suggestions, me.languages.own));
            }
            Route::Refuse(screen) => return Err(Stop::Refusal(screen.clone())),
            _ => return Err(anyhow!("a move was run as a read").into()),
        };
        Ok(self.done(contained(reading).await?, me.account.theme, me.languages))
    }

    async fn run_writing(
        &self,
        tx: &mut Tx,
        me: &Caller,
        server_language: Option<Language>,
    ) -> Outcome<Answer> {
        let is_welcome = self.check_welcome(tx, me).await?;
        let writing = match &self.route {
            Route::Command(Slash { handler: Handler::Writes(run), .. }) => run(tx, me, self.args()),
            Route::Press(Press { handler: Handler::Writes(run), .. }, id) => run(tx, me, id),
            _ => return Err(anyhow!("a read was run as a move").into()),
        };
        let reply = contained(writing).await?;

        // The move may have been the choice of another language.
        let preferred = match tx.find_account(me.id()).await? {
            Some(account) => account.language,
            None => me.account.language,
        };
        let languages = self.languages(preferred, server_language);
        if is_welcome {
            contained(greet(tx, me)).await?;
            if let Some(sign) = SignOfLife::in_a_request(tx, me).await? {
                sign.note(tx).await?;
            }
            let game = REGISTRY.named::<Game>(self.route.feature()).map(|game| game.feature);
            accounts::note_move(tx, &self.request, server_language, game).await?;
        }
        let reply = notices::deliver(tx, me.id(), reply).await?;
        Ok(self.done(reply, me.account.theme, languages))
    }

    /// Refuses a player who is shut out, unless the feature stays open to them. Returns `false` for
    /// such a player who is let through.
    async fn check_welcome(&self, db: &mut Reader, me: &Caller) -> Outcome<bool> {
        let Some(barrier) = blocks::barrier(db, me.server(), &me.account).await? else {
            return Ok(true);
        };
        let lets_through =
            |open: &OpenDespite| open.feature == self.route.feature() && open.barrier >= barrier;
        if matches!(self.route, Route::Suggest(..)) || REGISTRY.all().any(lets_through) {
            return Ok(false);
        }
        Err(refusal(match barrier {
            Barrier::Block => t!("blocked"),
            Barrier::PlayerBan => t!("banned-player"),
            Barrier::ServerBan => t!("banned-server"),
        }))
    }

    /// Finishes a reply. A private screen never replaces a public message. A screen that replaces a
    /// private message is read by one member alone, so it is in that member's language.
    fn done(&self, mut reply: Reply, theme: Theme, languages: Languages) -> Answer {
        if reply.screen.private && self.request.place.message.is_some() {
            reply.placement = Placement::New;
        }
        for screen in reply.screens_mut() {
            screen.picture = screen.picture.take().map(|picture| picture.or_in(theme));
            screen.speak(languages, self.request.player.id);
        }
        let is_a_press = matches!(self.request.input, Input::Press { .. });
        if is_a_press
            && self.request.place.message.is_none()
            && reply.placement == Placement::InPlace
        {
            reply.screen.language = languages.own;
        }
        Answer::Done(reply)
    }

    /// A public message is in the server's language, or else in the language of whoever began it.
    fn languages(&self, preferred: Option<Language>, of_the_server: Option<Language>) -> Languages {
        let own = preferred.unwrap_or(self.request.language);
        let begun_in = if let Route::Press(_, id) = &self.route { id.language } else { own };
        let has_company = self.request.place.has_company;
        let public = if has_company { of_the_server.unwrap_or(begun_in) } else { own };
        Languages { client: self.request.language, own, public }
    }

    fn args(&self) -> &Args {
        if let Input::Command { args, .. } = &self.request.input { args } else { &NO_ARGS }
    }

    fn caller(&self, account: Account, server_language: Option<Language>) -> Caller {
        let languages = self.languages(account.language, server_language);
        let Self { request, memo, .. } = self;
        let request = Arc::clone(request);
        Caller { request, account, languages, registry: &REGISTRY, memo: memo.clone() }
    }
}

/// Tells the features if this is the player's first move of the day in a server that knows them.
async fn greet(tx: &mut Tx, me: &Caller) -> anyhow::Result<()> {
    let account = tx.find_account(me.id()).await?;
    let membership = account.and_then(|account| account.membership(me.server()).cloned());
    if let Some(Membership { server_id, last_day, .. }) = membership
        && last_day < me.today()
    {
        tx.emit(Returned { player: me.id(), server: server_id, last_day }).await?;
    }
    Ok(())
}

async fn account_or_new(tx: &mut Tx, request: &Request) -> anyhow::Result<Account> {
    let player = request.player.id;
    if tx.find_account(player).await?.is_none() {
        let account = accounts::open(tx, request).await?;
        if !account.has_forfeited(tx.today()) {
            ledger::earn(tx, player, STARTING_COINS, Reason("welcome")).await?;
        }
    }
    tx.account(player).await
}
