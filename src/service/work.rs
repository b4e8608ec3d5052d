//! Runs one request's handler. The same database state always gives the same outcome.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::FutureExt;

use super::answer::Answer;
use super::route::Route;
use crate::chat::{Args, Input, Languages, Placement, Reply, Request};
use crate::db::Reader;
use crate::engine::extensions::Game;
use crate::engine::outbox::Shown;
use crate::engine::{
    Account, Caller, Handler, Membership, Memo, Outcome, Press, ServerBasics, Slash, SoloPlay,
    Stop, Tx, notices, refusal,
};
use crate::features::REGISTRY;
use crate::records::ledger;
use crate::records::ledger::Reason;
use crate::records::members::accounts::{self, Returned, STARTING_COINS};
use crate::records::servers::blocks::{self, Barrier, OpenDespite};
use crate::records::servers::days;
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
        let known = Account::find(db, self.request.player.id).await?;
        let here = self.server_basics(db, known.as_ref()).await?;
        let me = &self.caller(accounts::of_visitor(known, &self.request, &here), here);
        let outcome = self.run_reading(db, me).await;
        let answer = outcome.map_err(|stop| stop.told_in(me.languages, me.id()))?;
        if matches!(answer, Answer::Suggestions(..)) {
            return Ok((answer, None));
        }
        Ok((answer, SignOfLife::in_a_request(db, me).await?))
    }

    pub async fn write(&self, tx: &mut Tx) -> Outcome<Answer> {
        let request = &*self.request;
        tx.set_scene(request.now, request.seed);
        tx.claim(request.place.server);
        let known = tx.find_account(request.player.id).await?;
        let here = self.server_basics(tx, known.as_ref()).await?;
        // The venue's language is known only once the account is there.
        tx.venue.server_id = request.place.server;
        tx.calendar = here.calendar.clone();
        let mut account = accounts::of_mover(tx, request).await?;
        if known.is_none() && !account.has_forfeited(request.now) {
            ledger::earn(tx, account.id, STARTING_COINS, Reason("welcome")).await?;
            account = tx.account(account.id).await?;
        }
        let me = &mut self.caller(account, here);
        tx.venue = me.venue();
        let membership = me.account.membership(me.server());
        let is_known_today = membership.is_some_and(|here| here.last_day == me.server_day());
        if let Some(server) = me.server().filter(|_| !is_known_today) {
            contained(days::catch_up(tx, server)).await?;
            me.account = tx.account(me.id()).await?;
        }
        self.run_writing(tx, me).await.map_err(|stop| stop.told_in(me.languages, me.id()))
    }

    async fn server_basics(
        &self,
        db: &mut Reader,
        account: Option<&Account>,
    ) -> anyhow::Result<ServerBasics> {
        let server = self.request.place.server;
        match account.and_then(|account| account.membership(server)) {
            Some(membership) => Ok(membership.server.clone()),
            None => ServerBasics::of(db, server).await,
        }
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
        Ok(self.done(contained(reading).await?, me, me.languages))
    }

    async fn run_writing(&self, tx: &mut Tx, me: &Caller) -> Outcome<Answer> {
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
        let languages = self.languages(preferred, me.here.language);
        if is_welcome {
            contained(greet(tx, me)).await?;
            if let Some(sign) = SignOfLife::in_a_request(tx, me).await? {
                sign.note(tx).await?;
            }
            let game = REGISTRY.named::<Game>(self.route.feature()).map(|game| game.feature);
            accounts::note_move(tx, me, game).await?;
        }
        let reply = notices::deliver(tx, me.id(), reply).await?;
        if let Some((about, message)) = reply.screen.subject.zip(me.place().message)
            && reply.placement == Placement::InPlace
        {
            Shown { venue: me.venue(), message }.remember(tx, me.now(), about).await?;
        }
        Ok(self.done(reply, me, languages))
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

    /// Finishes a reply. Where others are watching, only a typed command may show them solo play. A
    /// private screen never replaces a public message, and a screen that replaces a private message is
    /// in its one reader's language.
    fn done(&self, mut reply: Reply, me: &Caller, languages: Languages) -> Answer {
        let place = me.place();
        let is_typed = matches!(self.request.input, Input::Command { .. });
        let is_in_place = !is_typed && reply.placement == Placement::InPlace;
        let may_be_watched =
            !place.has_company || (is_typed && me.here.solo_play == SoloPlay::Public);
        if !(may_be_watched || (is_in_place && place.message.is_some())) {
            reply.screen.private |= !reply.screen.is_for_everyone();
        }
        for aside in reply.aside.iter_mut().filter(|_| !may_be_watched) {
            aside.private |= !aside.is_for_everyone();
        }
        if reply.screen.private && place.message.is_some() {
            reply.placement = Placement::New;
        }
        for screen in reply.screens_mut() {
            screen.picture = screen.picture.take().map(|picture| picture.or_in(me.account.theme));
            if place.has_company {
                screen.offer_to_share();
            }
            screen.speak(languages, me.id());
        }
        if is_in_place {
            reply.screen.subject = None;
            if place.message.is_none() {
                reply.screen.language = languages.own;
            }
        }
        for screen in
            reply.screens_mut().filter(|screen| screen.private || place.open_channel.is_none())
        {
            screen.subject = None;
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

    fn caller(&self, account: Account, here: ServerBasics) -> Caller {
        let languages = self.languages(account.language, here.language);
        let Self { request, memo, .. } = self;
        let request = Arc::clone(request);
        Caller { request, account, here, languages, registry: &REGISTRY, memo: memo.clone() }
    }
}

/// Tells the features if this is the player's first move of the day in a server that knows them.
async fn greet(tx: &mut Tx, me: &Caller) -> anyhow::Result<()> {
    let account = tx.find_account(me.id()).await?;
    let membership = account.and_then(|account| account.membership(me.server()).cloned());
    if let Some(Membership { server_id, last_day, .. }) = membership
        && last_day < tx.server_day()
    {
        tx.emit(Returned { player: me.id(), server: server_id, last_day }).await?;
    }
    Ok(())
}
