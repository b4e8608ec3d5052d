//! The slash commands and user commands, in the form that Discord registers.

use serde_json::{Value, json};
use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::chat::{Audience, Command, Opt, OptKind, choice_name};
use crate::service;
use crate::words::{Language, Text};

/// These are Discord's locales. Each gets the nearest of our languages, if there is one.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR \
                       ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// Pass `None` as `installs` for the commands of a single server, which take no contexts.
pub fn definitions(installs: Option<&[InstallationContext]>) -> Vec<Value> {
    let commands: Vec<&Command> = service::commands().collect();
    let define = |family: &[&Command]| {
        let first = family[0];
        let options: Vec<Value> = if first.path == first.root() {
            options(first)
        } else {
            family.iter().copied().map(subcommand).collect()
        };
        let definition = scoped(CreateCommand::new(first.root()), first.audience, installs);
        with_words(json!(definition), first.root(), &first.about_root(), options)
    };
    let on_members = commands.iter().filter(|command| command.is_offered_on_members);
    let slash_commands = commands.chunk_by(|a, b| a.root() == b.root()).map(define);
    slash_commands.chain(on_members.map(|command| user_command(command, installs))).collect()
}

fn user_command(command: &Command, installs: Option<&[InstallationContext]>) -> Value {
    let name = command.name_on_members();
    let definition = CreateCommand::new(name.to_string()).kind(CommandType::User);
    let mut definition = json!(scoped(definition, command.audience, installs));
    definition["name_localizations"] = translations(|language| name.plain(language));
    if let Some(fields) = definition.as_object_mut() {
        fields
            .retain(|field, _| !["options", "description_localizations"].contains(&field.as_str()));
    }
    definition
}

fn scoped(
    mut definition: CreateCommand,
    audience: Audience,
    installs: Option<&[InstallationContext]>,
) -> CreateCommand {
    use InteractionContext::{BotDm, Guild, PrivateChannel};
    if audience == Audience::Managers {
        definition = definition.default_member_permissions(Permissions::MANAGE_GUILD);
    }
    let Some(supported) = installs else { return definition };
    let mut installs = supported.to_vec();
    let mut contexts = vec![Guild];
    if audience == Audience::Managers {
        // A server's settings need the bot in that server, if the application can be there at all.
        installs.truncate(1);
    } else {
        contexts.push(BotDm);
        if installs.contains(&InstallationContext::User) {
            contexts.push(PrivateChannel);
        }
    }
    definition.integration_types(installs).contexts(contexts)
}

fn subcommand(command: &Command) -> Value {
    let name = command.path.rsplit(' ').next().unwrap_or(command.path);
    let definition = CreateCommandOption::new(CommandOptionType::SubCommand, name, "");
    with_words(json!(definition), name, &command.about(), options(command))
}

fn options(command: &Command) -> Vec<Value> {
    let choice = |value: &&str| {
        let name = choice_name(value);
        let localized = translations(|language| name.plain(language));
        json!({ "value": Language::ENGLISH.word(value), "name": name.to_string(), "name_localizations": localized })
    };
    let define = |option: &Opt| {
        let mut definition = json!(typed_option(option));
        if let OptKind::Choice(choices) = &option.kind {
            definition["choices"] = choices.iter().map(choice).collect();
        }
        with_words(definition, option.name, &command.about_option(option), Vec::new())
    };
    command.options.iter().map(define).collect()
}

/// Adds the fields that commands, subcommands and options all have. They are set on the JSON,
/// because serenity has a separate builder for each of the three.
fn with_words(mut definition: Value, name: &str, about: &Text, options: Vec<Value>) -> Value {
    definition["name"] = Language::ENGLISH.word(name).into();
    definition["name_localizations"] = translations(|language| language.word(name).into_owned());
    definition["description"] = about.to_string().into();
    definition["description_localizations"] = translations(|language| about.plain(language));
    definition["options"] = options.into();
    definition
}

/// Returns the wording for each locale in which it differs from the English.
fn translations(words: impl Fn(Language) -> String) -> Value {
    let english = words(Language::ENGLISH);
    let all =
        LOCALES.split(' ').filter_map(|locale| Some((locale, words(Language::find(locale)?))));
    all.filter(|(_, words)| *words != english).collect()
}

fn typed_option(option: &Opt) -> CreateCommandOption {
    let of = |kind| CreateCommandOption::new(kind, option.name, "").required(option.required);
    let text = |max_chars: usize| {
        of(CommandOptionType::String).max_length(u16::try_from(max_chars).unwrap_or(u16::MAX))
    };
    match option.kind {
        OptKind::Text { max_chars } => text(max_chars),
        OptKind::Lookup => text(OptKind::MAX_LOOKUP_CHARS).set_autocomplete(true),
        OptKind::Choice(_) => of(CommandOptionType::String),
        OptKind::Number { min, max } => of(CommandOptionType::Integer)
            .min_int_value(min.unsigned_abs())
            .max_int_value(max.unsigned_abs()),
        OptKind::Switch => of(CommandOptionType::Boolean),
        OptKind::Member => of(CommandOptionType::User),
        OptKind::Channel => {
            of(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
        }
        OptKind::File => of(CommandOptionType::Attachment),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Returns a field's wording in every locale, with the default first.
    fn wordings<'a>(part: &'a Value, field: &str) -> Vec<&'a str> {
        let default = &part[field];
        let others = &part[format!("{field}_localizations")];
        let localized = LOCALES.split(' ').map(|locale| others.get(locale).unwrap_or(default));
        [default].into_iter().chain(localized).filter_map(Value::as_str).collect()
    }

    /// Checks these siblings and all below them, and returns what they count towards a command's
    /// 8,000 characters.
    fn check(siblings: &[Value]) -> usize {
        let mut taken = HashSet::new();
        let mut size = 0;
        for part in siblings {
            let is_a_choice = part.get("value").is_some();
            let names = wordings(part, "name");
            let descriptions = wordings(part, "description");
            for (locale, name) in names.iter().enumerate() {
                let is_a_word = name.chars().all(|c| c.is_lowercase() || c == '_' || c == '-');
                assert!(is_a_choice || (is_a_word && name.chars().count() <= 32), "{name}");
                let is_anothers =
                    siblings.iter().any(|other| other != part && other["name"] == *name);
                assert!(taken.insert((locale, *name)) && !is_anothers, "{name} is there twice");
            }
            for wordings in [names, descriptions] {
                let longest = wordings.into_iter().max_by_key(|words| words.chars().count());
                let length = longest.unwrap_or_default().chars().count();
                assert!(length <= 100, "{longest:?}");
                size += length;
            }
            let lists = ["options", "choices"].map(|field| part[field].as_array());
            for below in lists.into_iter().flatten() {
                let inside = check(below);
                assert!(below.len() <= 25 && inside < 7800);
                size += inside;
            }
        }
        size
    }

    #[test]
    fn our_own_world_registers_no_borrowed_name_and_a_hosts_longest_words_fit() {
        crate::words::Vocabulary::built_in("duelhall").use_in_this_test();
        let all = definitions(None);
        assert_eq!(crate::testing::borrowed::borrowed_name_in(&json!(all).to_string()), None);
        check(&all.into_iter().filter(|command| command["type"] != 2).collect::<Vec<_>>());

        let long = |_: &str| {
            let terms = "creature creatures Creature Creatures creatures-dative creature-compound scarlet-house green-house";
            terms
                .split(' ')
                .map(|term| {
                    format!(
                        "-{term} = {}\n    .gender = feminine\n    .starts = consonant\n",
                        "n".repeat(21)
                    )
                })
                .collect::<String>()
        };
        crate::words::Vocabulary::built_in("duelhall")
            .with_a_hosts(long, HashSet::new())
            .use_in_this_test();
        check(
            &definitions(None)
                .into_iter()
                .filter(|command| command["type"] != 2)
                .collect::<Vec<_>>(),
        );
    }

    #[test]
    fn registering_the_commands_loads_no_translation_in_full() {
        crate::words::Vocabulary::built_in("classic").use_in_this_test();
        definitions(None);
        assert!(
            crate::words::Vocabulary::languages_loaded_in_full().iter().all(|&tag| tag == "en")
        );
    }

    #[test]
    fn every_command_is_localized_within_discords_limits() {
        let all = definitions(Some(&[InstallationContext::Guild, InstallationContext::User]));
        let (on_members, all): (Vec<Value>, Vec<Value>) =
            all.into_iter().partition(|command| command["type"] == 2);
        assert_eq!(
            on_members.iter().map(|command| &command["name"]).collect::<Vec<_>>(),
            ["Duel", "Profile"]
        );
        assert_eq!(on_members[0]["name_localizations"]["de"], "Duell");
        check(&all);
        let duel = all.iter().find(|command| command["name"] == "duel").unwrap();
        assert_eq!(
            duel["name_localizations"],
            json!({ "de": "duell", "es-419": "duelo", "es-ES": "duelo", "pt-BR": "duelo" })
        );
        assert_eq!(duel["options"][0]["name_localizations"]["fr"], "adversaire");
        for command in &all {
            assert!(command["description_localizations"].as_object().unwrap().len() >= 5);
        }
    }
}
