//! `/play` is the one way in. It offers the three best things to do now, and a menu has the rest.

use crate::cards::color::GOLD;
use crate::cards::{FLOOR, MIDDLE, Picture};
use crate::chat::{Audience, Button, Screen, Tone};
use crate::engine::buttons::game_buttons;
use crate::engine::extensions::{Rank, Shortcut};
use crate::engine::{Account, Caller, Feature, Outcome, Tx};
use crate::features::shared::hall::{highlighting_the_first, profile_button, waiting_for};
use crate::features::shared::looks::Company;
use crate::words::{Text, t};

const OFFERED: usize = 3;

pub fn feature() -> Feature {
    Feature::new("play").command("play", Audience::You, play)
}

/// This is a move although it changes no game, so that it tells the bot that somebody is there.
async fn play(tx: &mut Tx, me: &Caller, (): ()) -> Outcome {
    let waiting = waiting_for(tx, me, Rank::ThirdDay, OFFERED).await?;
    let (mut lines, mut buttons): (Vec<Text>, Vec<Button>) = waiting.into_iter().unzip();
    if buttons.is_empty() {
        lines.push(t!("play-nothing-waits", when = me.end_of_today()));
        buttons = game_buttons(me.registry);
    }
    let mut others = game_buttons(me.registry);
    others.extend(me.registry.all().map(|Shortcut(button)| button()));
    others.extend([profile_button(), Button::run("❓", t!("play-help"), "help")]);
    others.retain(|other| buttons.iter().all(|offered| offered.id != other.id));

    let company = Company::of(tx, me.registry, &me.account).await?;
    let screen = Screen::new(Tone::HALL, t!("play-title"))
        .picture(picture(&me.account, company))
        .lines(lines)
        .buttons(highlighting_the_first(buttons))
        .menu_of(t!("play-something-else"), others);
    Ok(screen.private().post())
}

fn picture(account: &Account, company: Company) -> Picture {
    let name = account.label(t!("role-player"));
    Picture::new(t!("picture-character"), move |canvas| {
        canvas.own_backdrop();
        company.draw(canvas, (MIDDLE, FLOOR), 200.0);
        canvas.name_tag((MIDDLE, 376.0), 340.0, GOLD, &name);
    })
}
