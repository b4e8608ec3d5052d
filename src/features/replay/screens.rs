use crate::chat::{Screen, Tone};
use crate::engine::buttons::game_buttons;
use crate::engine::{Caller, Registry};
use crate::features::shared::contests::fair_play::ShowProof;
use crate::features::shared::contests::fights::{
    FightRecord, Heading, KEPT_DAYS, Seal, verify_button,
};
use crate::hash::sha256;
use crate::words::{Language, Name, Text, code, own, t, typed};

/// Names are cut to this length, so that the day and the number fit in a 100-character label.
const SUGGESTED_CHARS: usize = 24;

pub fn pairing(fight: &Heading) -> Text {
    t!("versus", first = &fight.names[0], second = &fight.names[1])
}

/// Returns the label of a suggested fight. The label ends in the fight's number, because Discord's
/// clients may send the label in place of the suggestion's value.
pub fn suggestion(me: &Caller, fight: &Heading) -> Text {
    let language = me.languages.own;
    let short = |name: &Name| {
        typed(name.shown_in(language).chars().take(SUGGESTED_CHARS).collect::<String>())
    };
    let pairing = t!("versus", first = short(&fight.names[0]), second = short(&fight.names[1]));
    Text::join(
        [pairing, me.account.calendar.date_at(fight.at).into(), own(format!("#{}", fight.id))],
        " · ",
    )
}

pub fn not_found(registry: &Registry) -> Screen {
    Screen::notice(t!("replay-not-found", days = KEPT_DAYS)).buttons(game_buttons(registry))
}

pub fn log(me: &Caller, told: Screen, fight: &FightRecord) -> Screen {
    let verify = verify_button(fight.id);
    told.footer(me.account.calendar.date_at(fight.at).into()).buttons([verify.next()])
}

/// `is_the_same` says whether playing the fight again gave the same result. It is `None` if the
/// rules have changed since the fight.
pub fn verdict(me: &Caller, fight: &FightRecord, is_the_same: Option<bool>) -> Screen {
    let again = match is_the_same {
        Some(true) => t!("replay-the-same"),
        Some(false) => t!("replay-different"),
        None => t!("replay-old-rules"),
    };
    let [first, second] = &fight.names;
    Screen::new(Tone::HALL, t!("versus", first, second).marked("🔍"))
        .block(again)
        .footer(t!(
            "replay-footer",
            number = own(fight.id),
            day = me.account.calendar.date_at(fight.at)
        ))
        .block(fight.seal.as_ref().map(seal))
        .buttons(game_buttons(me.registry))
        .private()
}

fn seal(Seal { seed, hash, was_shown }: &Seal) -> Text {
    let verdict = match (seed.hash() == *hash, was_shown) {
        (false, _) => t!("replay-seal-broken"),
        (true, true) => t!("replay-seal-kept"),
        (true, false) => {
            return Text::lines([t!("replay-seal-unseen"), t!("replay-seed", seed = code(*seed))]);
        }
    };
    let command = code(format!("printf {seed} | sha256sum"));
    Text::lines([verdict, code(hash), t!("replay-check", command)])
}

/// `public` is the language of the message that has the button.
pub fn proof(proof: &ShowProof, public: Language) -> Screen {
    let screen = Screen::new(Tone::HALL, t!("fair-play")).private();
    // The code comes from the button, so it is shown as typed text and not trusted as our own.
    if !proof.is_the_seed {
        return screen
            .lines([t!("fair-play-sealed"), typed(&proof.code)])
            .block(t!("fair-play-later", button = t!("fair-play").always_in(public)));
    }
    screen
        .lines([t!("fair-play-opened"), typed(&proof.code)])
        .lines([t!("fair-play-its-hash"), own(sha256(&proof.code))])
}
