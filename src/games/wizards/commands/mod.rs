mod bets;
mod challenge;
mod duel;
mod roster;

use std::sync::Arc;

use super::rules::{ATTACK, HEALTH, Odds, Wizard};
use super::screens::action;
use crate::books::settings::MAX_STAKE;
use crate::chat::{Audience, Command, Opt, OptKind};
use crate::context::{Action, Ctx, Feature, Outcome, Slash, reads, writes};

const OPPONENT: Opt =
    Opt::optional("opponent", OptKind::Member, "Another member; without one, a club wizard");
const WIZARD: Opt =
    Opt::optional("wizard", OptKind::Lookup, "Your wizard; by default the active one");
const AGAINST: Opt = Opt::optional("against", OptKind::Lookup, "Another of your own wizards");
const NAME: Opt = Opt::required("name", OptKind::NAME, "The wizard's name");
const WHICH: &[Opt] = &[Opt::required("wizard", OptKind::Lookup, "One of your wizards")];

const fn number(range: std::ops::RangeInclusive<u32>) -> OptKind {
    OptKind::Number { min: *range.start() as i64, max: *range.end() as i64 }
}

pub static FEATURE: Feature = Feature {
    commands: &[
        Slash(
            Command::new("duel", "Duel a club wizard, or challenge a member").options(&[
                OPPONENT,
                WIZARD,
                AGAINST,
                Opt::optional(
                    "stake",
                    OptKind::Number { min: 1, max: MAX_STAKE },
                    "Coins to risk, at a fair price",
                ),
            ]),
            writes!(duel::duel),
        ),
        Slash(
            Command::new("odds", "See the exact odds of a duel before you fight it")
                .options(&[OPPONENT, WIZARD, AGAINST]),
            reads!(duel::odds),
        ),
        Slash(
            Command::new("wizard create", "Roll a new wizard of either house").options(&[
                NAME,
                Opt::required(
                    "house",
                    OptKind::Choice(&["gryffindor", "slytherin"]),
                    "Gryffindors last longer; Slytherins hit harder",
                ),
            ]),
            writes!(roster::create),
        ),
        Slash(
            Command::new("wizard custom", "Design a wizard of your own").options(&[
                NAME,
                Opt::required("color", OptKind::NAME, "A favorite color"),
                Opt::required("attack", number(ATTACK), "Attack power"),
                Opt::optional("health", number(HEALTH), "Health; 25 by default"),
                Opt::optional(
                    "spells",
                    OptKind::Text { max_chars: 400 },
                    "Up to 8, with powers from 0 to 10, like: Stupefy 2, Lumos 0",
                ),
            ]),
            writes!(roster::custom),
        ),
        Slash(
            Command::new("wizard list", "See your wizards, their spells and their records")
                .seen_by(Audience::You),
            reads!(roster::list),
        ),
        Slash(
            Command::new("wizard use", "Choose your active wizard")
                .options(WHICH)
                .seen_by(Audience::You),
            writes!(roster::activate),
        ),
        Slash(
            Command::new("wizard retire", "Remove a wizard for good")
                .options(WHICH)
                .seen_by(Audience::You),
            writes!(roster::retire),
        ),
    ],
    actions: &[
        Action(action::SORT, writes!(duel::sort)),
        Action(action::CLUB, writes!(duel::club)),
        Action(action::USE, writes!(roster::pick)),
        Action(action::KEEP, writes!(roster::keep)),
        Action(action::ACCEPT, writes!(challenge::accept)),
        Action(action::REMATCH, writes!(challenge::rematch)),
        Action(action::BACK, reads!(bets::back)),
        Action(action::BET, writes!(bets::bet)),
    ],
    suggest: Some(reads!(roster::suggest)),
};

fn solve(ctx: &Ctx<'_>, wizards: &[Wizard; 2]) -> Outcome<Arc<Odds>> {
    if Odds::is_quick(wizards) {
        return Ok(Arc::new(Odds::solve(wizards)));
    }
    let wizards = wizards.clone();
    ctx.slowly(format!("{wizards:?}"), move || Odds::solve(&wizards))
}
