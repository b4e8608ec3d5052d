//! `/play` is the one way in. It shows what is waiting for a member now, each with its button.

use crate::cards::color::GOLD;
use crate::cards::{FLOOR, MIDDLE, Picture};
use crate::chat::{Audience, Button, Screen, Tone};
use crate::engine::Account;
use crate::engine::extensions::{
    NextStep, Waiting, game_buttons, highlighting_the_first, play_button,
};
use crate::engine::{Caller, Feature, Outcome, Tx};
use crate::features::shared::looks::Company;
use crate::words::{Text, t};

pub fn feature() -> Feature {
    Feature::new("play")
        .command("play", Audience::You, play)
        .with(NextStep(|_, _| Box::pin(async { Ok(Some((t!("play-step"), play_button()))) })))
}

/// This is a move although it changes no game, so that it tells the bot that somebody is there.
async fn play(tx: &mut Tx, me: &Caller, (): ()) -> Outcome {
    let mut sources: Vec<&Waiting> = me.registry.all().collect();
    sources.sort_by_key(|source| source.order);
    let mut lines: Vec<Text> = Vec::new();
    let mut buttons: Vec<Button> = Vec::new();
    for source in sources {
        if let Some((line, button)) = (source.find)(tx, me).await? {
            lines.push(line);
            buttons.push(button);
        }
    }
    let closing = if lines.is_empty() {
        t!("play-nothing-waits", when = me.end_of_today())
    } else {
        t!("play-any-time")
    };
    buttons.extend(game_buttons(me.registry));
    buttons.push(Button::run("❓", t!("play-help"), "help"));
    let company = Company::of(tx, me.registry, &me.account).await?;
    let screen = Screen::new(Tone::HALL, t!("play-title"))
        .picture(picture(&me.account, company))
        .lines(lines)
        .block(closing);
    Ok(screen.buttons(highlighting_the_first(buttons)).private().post())
}

fn picture(account: &Account, company: Company) -> Picture {
    let name = account.label(t!("role-player"));
    Picture::new(t!("picture-character"), move |canvas| {
        canvas.own_backdrop();
        company.draw(canvas, (MIDDLE, FLOOR), 200.0);
        canvas.name_tag((MIDDLE, 376.0), 340.0, GOLD, &name);
    })
}
