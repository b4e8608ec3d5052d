//! What the tests inside the crate share, and the tests of the crate's own shape.

mod hall;
mod layers;
mod messages;
mod seen;
mod source;

use proptest::test_runner::{Config, RngSeed};

pub use hall::{CHANNEL, Hall};
pub use seen::Seen;

use crate::chat::{Screen, actions};
use crate::db::sql;
use crate::engine::outbox::{self, Destination, PostKind, Subject};
use crate::engine::{Feature, Outcome, Tx, Visit, jobs, refusal};
use crate::records::ledger::{self, Reason};
use crate::words::own;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

actions! {
    /// Pays, and then ends as it says: `panic`, `refuse`, `fault`, or well.
    pub struct Pay = "test.pay" { coins: i64 = thing, ending: String = arg }
    /// Has that number posted at once, by a job that fails if it is negative.
    pub struct Announce = "test.announce" { number: i64 = thing }
}

pub fn feature() -> Feature {
    let show = |_: &mut _, _, about: Subject| {
        Box::pin(async move { Ok(Some(Screen::notice(own(about.thing)))) }) as _
    };
    Feature::new("test")
        .action(pay)
        .action(announce)
        .job("test.post", post)
        .with(PostKind { kind: "test", show })
}

async fn pay(tx: &mut Tx, me: &Visit, Pay { coins, ending }: Pay) -> Outcome {
    ledger::earn(tx, me.id(), coins, Reason("test")).await?;
    match ending.as_str() {
        "panic" => panic!("as the test asked"),
        "refuse" => return Err(refusal(own("As the test asked."))),
        "fault" => tx.change_account(me.id(), |account| account.coins = -1).await?,
        _ => {}
    }
    Ok(Screen::notice(own("Paid.")).post())
}

async fn announce(tx: &mut Tx, me: &Visit, Announce { number }: Announce) -> Outcome {
    jobs::schedule(tx, "test.post", number, me.now());
    Ok(Screen::notice(own("Scheduled.")).post())
}

async fn post(tx: &mut Tx, thing: i64) -> anyhow::Result<()> {
    outbox::post(
        tx,
        Destination { channel: CHANNEL, message: None, language: tx.language },
        "test",
        Subject { thing, step: 0 },
    )
    .await?;
    if thing < 0 {
        tx.execute(sql!("UPDATE players SET coins = -1")).await?;
    }
    Ok(())
}
