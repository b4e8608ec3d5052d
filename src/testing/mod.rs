//! What the tests inside the crate share.

mod hall;

use proptest::test_runner::{Config, RngSeed};

pub use hall::{Hall, Seen};

use crate::books::ledger::{self, Reason};
use crate::chat::{ButtonId, Screen};
use crate::context::{Action, Ctx, Feature, Outcome, refusal, writes};
use crate::db::sql;

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A button that pays `thing` coins and then ends as its arg says.
pub static FAULTY: Feature =
    Feature { commands: &[], actions: &[Action("test.pay", writes!(pay))], suggest: None };

async fn pay(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    ledger::pay(ctx, id.thing, Reason::Daily).await?;
    match id.arg.as_str() {
        "panic" => panic!("as the test asked"),
        "refuse" => return Err(refusal("As the test asked.")),
        "fault" => ctx.db.execute(sql!("UPDATE players SET coins = -1")).await?,
        _ => {}
    }
    Ok(Screen::notice("Paid.").post())
}
