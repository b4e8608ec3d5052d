//! `/daily` pays a player coins for coming back, and lists the day's quests.

mod rules;
mod store;

use anyhow::Result;

use crate::cards::color::GOLD;
use crate::cards::{Area, FLOOR, Look, Picture, Place, Pose};
use crate::chat::{Audience, Button, Screen, Tone};
use crate::db::Reader;
use crate::engine::allowances::Allowance;
use crate::engine::buttons::play_button;
use crate::engine::extensions::{DailyNote, ProfileNote, Rank, Table, Waiting};
use crate::engine::{Account, Caller, Feature, Outcome, Tx};
use crate::features::daily::rules::{DAYS_TO_MISS, is_a_milestone};
use crate::features::shared::hall::{daily_button, highlighting_the_first};
use crate::features::shared::looks::Character;
use crate::features::shared::news;
use crate::features::shared::news::{Importance, Moment, Prop, Told};
use crate::features::shared::progress::path;
use crate::features::shared::progress::rewards::Title;
use crate::features::shared::progress::stats::{Stat, StatEvent};
use crate::records::ledger::{self, Reason};
use crate::words::{Text, own, t};
use rules::pay_for;

const GIFT: Allowance = Allowance::daily("daily", 1);

const COLLECTED: Stat = Stat("daily");
const TITLES: [Title; 3] = [
    Title::new("regular", COLLECTED, 7),
    Title::new("devoted", COLLECTED, 60),
    Title::new("fixture", COLLECTED, 365),
];

/// The weight of this news is the streak's length.
const STREAK: Moment = Moment {
    kind: "streak",
    tell: |streak| Told {
        emoji: "🔥",
        heading: t!("daily-streak-note", days = streak.weight),
        details: Text::default(),
        prop: Prop::Drawing("prop/flame"),
        importance: Importance::Everyday,
    },
};

pub fn feature() -> Feature {
    Feature::new("daily")
        .command("daily", Audience::You, daily)
        .with_all(TITLES)
        .with(STREAK)
        .with(Table::personal("dailies"))
        .with(Waiting { rank: Rank::Gift, find: |_, me| Box::pin(async { Ok(next_step(me)) }) })
        .with(ProfileNote(|db, me, account| Box::pin(streak_note(db, me, account))))
}

async fn daily(tx: &mut Tx, me: &Caller, (): ()) -> Outcome {
    let mut streak = store::load(tx, me.id()).await?;
    let mut purse = me.account.coins;
    let news = if GIFT.take_one(tx, me.id(), None).await? {
        streak = streak.extended(me, DAYS_TO_MISS);
        store::save(tx, me.id(), streak);
        if is_a_milestone(streak.days) {
            news::report(tx, STREAK.kind, me.id(), "", streak.days.into());
        }
        let coins = pay_for(streak.days);
        ledger::earn(tx, me.id(), coins, Reason("daily")).await?;
        purse += coins;
        StatEvent::by(me.id()).count(COLLECTED).tell(tx).await?;
        t!("daily-collected", coins, purse)
    } else {
        t!("daily-had", purse)
    };
    let next = t!(
        "daily-streak",
        day = streak.days,
        coins = pay_for(streak.days + 1),
        when = me.end_of_today()
    );
    let picture =
        picture(Character::of(&me.account).as_a_wizard(), pay_for(streak.days), streak.days);
    let mut screen = Screen::new(Tone::HALL, t!("daily-title"))
        .picture(picture)
        .lines([news, next])
        .notices_here();
    for DailyNote(note) in me.registry.all() {
        screen = screen.block(note(tx, me).await?);
    }
    let next = path::next_step(tx, me).await?;
    Ok(screen.buttons(highlighting_the_first(vec![next, play_button()])).private().post())
}

/// A star is lit for each day of the streak's first week.
fn picture(look: Look, coins: i64, days: u32) -> Picture {
    Picture::new(t!("picture-daily", coins), move |canvas| {
        canvas.backdrop("morning");
        canvas.person(&look, Pose::Cheering, Place::at((190.0, FLOOR)));
        canvas.shadow((500.0, FLOOR), 200.0);
        canvas.art("prop/chest", Place::at((500.0, 262.0)).scaled(1.6));
        canvas.sparkles(Area::around((500.0, 240.0), 280.0, 220.0));
        canvas.shout((500.0, 130.0), 76.0, GOLD, &own(format!("+{coins}")));
        let plate = canvas.lower_plate();
        canvas.stars(plate.center(), 40.0, days, 7);
    })
}

fn next_step(me: &Caller) -> Option<(Text, Button)> {
    let is_waiting = GIFT.left(&me.account, me.now(), None) > 0;
    if is_waiting { Some((t!("daily-waiting"), daily_button())) } else { None }
}

async fn streak_note(db: &mut Reader, me: &Caller, account: &Account) -> Result<Text> {
    let days =
        store::load(db, account.id).await?.length(account.today(me.now()), me.now(), DAYS_TO_MISS);
    Ok(t!("daily-streak-note", days).only_if(days > 0))
}
