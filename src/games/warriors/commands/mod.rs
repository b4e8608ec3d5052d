mod battle;
mod roster;
mod war;

use super::rules::FORGEABLE;
use super::screens::action;
use crate::books::settings::MAX_STAKE;
use crate::chat::{Audience, Command, Opt, OptKind};
use crate::context::{Action, Feature, Slash, reads, writes};

const STRENGTH: OptKind =
    OptKind::Number { min: *FORGEABLE.start() as i64, max: *FORGEABLE.end() as i64 };

pub static FEATURE: Feature = Feature {
    commands: &[
        Slash(
            Command::new("battle", "Fight in the arena, or challenge a member's warrior").options(
                &[
                    Opt::optional(
                        "opponent",
                        OptKind::Member,
                        "Another member; without one, the arena",
                    ),
                    Opt::optional("warrior", OptKind::Lookup, "The warrior that you send"),
                    Opt::optional("against", OptKind::Lookup, "Another of your own warriors"),
                ],
            ),
            writes!(battle::battle),
        ),
        Slash(
            Command::new("warrior create", "Forge a warrior, whose strength stays your secret")
                .options(&[
                    Opt::required("name", OptKind::NAME, "The warrior's name"),
                    Opt::required("weapon", OptKind::NAME, "The weapon's name"),
                    Opt::required(
                        "strength",
                        STRENGTH,
                        "The weapon's strength, which costs as much steel",
                    ),
                ])
                .seen_by(Audience::You),
            writes!(roster::create),
        ),
        Slash(
            Command::new("warrior status", "See your warriors and your steel")
                .seen_by(Audience::You),
            reads!(roster::status),
        ),
        Slash(
            Command::new("warrior bury", "Remove one warrior, or all the dead")
                .options(&[Opt::optional(
                    "warrior",
                    OptKind::Lookup,
                    "Who to bury; by default all the dead",
                )])
                .seen_by(Audience::You),
            writes!(roster::bury),
        ),
        Slash(
            Command::new("warrior script", "Run a file of Warrior, Battle and Status lines")
                .options(&[Opt::required("file", OptKind::File, "A text file of up to 1 MiB")]),
            reads!(roster::script),
        ),
        Slash(
            Command::new("war", "Split your steel over three lanes, against a captain or a member")
                .options(&[
                    Opt::optional(
                        "opponent",
                        OptKind::Member,
                        "Another member; without one, a captain",
                    ),
                    Opt::optional(
                        "stake",
                        OptKind::Number { min: 1, max: MAX_STAKE },
                        "Coins that each side risks",
                    ),
                ]),
            writes!(war::war),
        ),
    ],
    actions: &[
        Action(action::ARENA, writes!(battle::enter_arena)),
        Action(action::CHALLENGE, writes!(battle::forge_and_challenge)),
        Action(action::ACCEPT, writes!(battle::accept)),
        Action(action::PLAN, reads!(war::plan)),
        Action(action::ADJUST, reads!(war::plan)),
        Action(action::SEAL, writes!(war::seal)),
    ],
    suggest: Some(reads!(roster::suggest)),
};
