//! One sitting at the terminal: who is playing, and what becomes of each line.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::channel::Channel;
use super::editor::Completions;
use super::images::Images;
use super::line;
use super::render::Renderer;
use crate::cards::Quality;
use crate::chat::{
    Args, ControlRow, Input, OptKind, Person, Place, Placement, Reply, Request, Screen,
};
use crate::dice::{ChaCha, Dice, Seed};
use crate::ids::{ChannelId, MessageId, ServerId, new_id};
use crate::service::{self, Answer, Delivery, Service};
use crate::surroundings::Surroundings;
use crate::terminal::channel::Message;
use crate::words::{Language, Name, Text, code, t, typed};

/// Everyone at the terminal shares one channel of one server, and manages it.
const CHANNEL: ChannelId = ChannelId::TERMINAL;
const PLACE: Place = Place {
    server: Some(ServerId::TERMINAL),
    open_channel: Some(CHANNEL),
    message: None,
    has_company: true,
    player_manages_it: true,
    player_manages_roles: false,
};

#[derive(PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

pub struct Session<'a> {
    service: &'a Service,
    surroundings: Surroundings,
    player: Person,
    language: Language,
    dice: ChaCha,
    /// Jobs have their own dice, so that a seeded game does not depend on which jobs were due.
    job_dice: ChaCha,
    renderer: Renderer,
    channel: Channel,
    /// This is the latest screen that had a picture or a file, even if an edit has replaced it.
    to_save: Option<Screen>,
    pub images: Option<Images>,
    pub pictures: Quality,
}

impl<'a> Session<'a> {
    pub fn new(
        service: &'a Service,
        surroundings: Surroundings,
        player: &str,
        language: Language,
        seed: Option<u64>,
        has_color: bool,
    ) -> Result<Self> {
        let name = Name::parse(player).map_err(|flaw| anyhow!("the player's name {flaw}"))?;
        let player = line::person(name);
        let renderer = Renderer { has_color, names: [(player.id, player.name.clone())].into() };
        let seed = seed.map_or_else(|| surroundings.seed_for_a_request(), Seed::from_number);
        let dice = ChaCha::new(seed);
        let job_dice = ChaCha::stream(seed, 1);
        Ok(Self {
            service,
            surroundings,
            player,
            language,
            dice,
            job_dice,
            renderer,
            channel: Channel::default(),
            to_save: None,
            images: None,
            pictures: Quality::default(),
        })
    }

    pub fn player(&self) -> &Person {
        &self.player
    }

    pub async fn welcome(&mut self, out: &mut impl Write) -> Result<()> {
        writeln!(out, "{}\n", self.renderer.dim(&t!("terminal-tips").plain(self.language)))?;
        let help = Input::Command { path: "help".to_owned(), args: Args::default() };
        self.send(help, None, out).await
    }

    pub async fn handle(&mut self, line: &str, out: &mut impl Write) -> Result<Flow> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let understood = match word.to_lowercase().as_str() {
            "" => {
                self.catch_up(out).await?;
                return Ok(Flow::Continue);
            }
            "exit" | "/quit" | "/exit" => return Ok(Flow::Quit),
            "as" => Err(self.become_player(rest)),
            other if line::is_one_of(other, &t!("terminal-quit")) => return Ok(Flow::Quit),
            other if line::is_one_of(other, &t!("terminal-save")) => Err(self.save(rest.trim())),
            _ => self.understand(line),
        };
        match understood {
            Ok((input, pressed)) => self.send(input, pressed, out).await?,
            Err(words) => {
                let notice = Screen { language: self.language, ..Screen::notice(words) };
                writeln!(out, "{}", self.renderer.screen(&notice, 1, self.surroundings.now()))?
            }
        }
        Ok(Flow::Continue)
    }

    fn become_player(&mut self, name: &str) -> Text {
        match Name::parse(name) {
            Ok(name) => self.player = line::person(name),
            Err(flaw) => return t!("terminal-bad-name", flaw = Text::from(&flaw)),
        }
        self.renderer.names.insert(self.player.id, self.player.name.clone());
        t!("terminal-now-playing", name = &self.player.name)
    }

    /// Returns the input that a line stands for. For a press, it also returns the button's message.
    fn understand(&mut self, line: &str) -> Result<(Input, Option<MessageId>), Text> {
        let command = line::split_command(line);
        let is_plain_command =
            line.starts_with('/') || command.is_some_and(|(_, rest)| rest.contains(':'));
        if !is_plain_command
            && let Some(offer) = self.channel.find(self.player.id, line, command.is_none())
        {
            let press = Input::Press { id: offer.id.to_string(), picked: None };
            return Ok((press, Some(offer.message.id)));
        }

        let (command, rest) = command.ok_or_else(|| not_understood(line, self.language))?;
        let input =
            Input::Command { path: command.path.to_owned(), args: line::args(command, rest)? };
        for person in input.people() {
            self.renderer.names.entry(person.id).or_insert_with(|| person.name.clone());
        }
        Ok((input, None))
    }

    fn request(&self, input: Input, seed: Seed, pressed: Option<MessageId>) -> Request {
        let mut messages = self.channel.visible_to(self.player.id);
        let message = pressed
            .filter(|&id| messages.any(|message| message.id == id && !message.screen.private));
        let now = self.surroundings.now();
        let place = Place { message, ..PLACE };
        Request {
            id: new_id(now),
            now,
            seed,
            player: self.player.clone(),
            language: self.language,
            place,
            input,
            missing_bot: None,
        }
    }

    async fn send(
        &mut self,
        input: Input,
        pressed: Option<MessageId>,
        out: &mut impl Write,
    ) -> Result<()> {
        self.catch_up(out).await?;
        let seed = self.dice.seed();
        let answer = self.service.answer(self.request(input, seed, pressed)).await;
        if let Answer::Done(reply) | Answer::Refused(reply) | Answer::Failed(reply) = answer {
            let Reply { screen, placement, aside, .. } = reply;
            let replaced = if placement == Placement::InPlace { pressed } else { None };
            self.show([screen].into_iter().chain(aside).collect(), replaced, out)?;
            for Message { id, screen, .. } in self.channel.latest_group() {
                if let Some(about) = screen.subject {
                    let now = self.surroundings.now();
                    self.service.note_message(now, PLACE, screen.language, about, *id).await?;
                }
            }
        }
        self.catch_up(out).await
    }

    /// Does what the bot would have done meanwhile, and shows what it would have posted here.
    async fn catch_up(&mut self, out: &mut impl Write) -> Result<()> {
        if let Err(error) =
            self.service.jobs.run_all(self.surroundings.now(), &mut self.job_dice).await
        {
            tracing::error!("the jobs cannot be run: {error:#}");
        }

        let channels = CHANNEL.0..=CHANNEL.0;
        while let Ok(mut posts) =
            self.service.posts.take(self.surroundings.now(), channels.clone(), 1).await
            && let Some(post) = posts.pop()
        {
            self.show(vec![post.screen.clone()], post.row.message_id, out)?;
            let sent = Delivery::Sent(self.channel.latest_id());
            self.service.posts.settle(&post.row, sent, self.surroundings.now()).await?;
        }
        Ok(())
    }

    fn show(
        &mut self,
        screens: Vec<Screen>,
        replaced: Option<MessageId>,
        out: &mut impl Write,
    ) -> Result<()> {
        let mut number = 1;
        for screen in &screens {
            if screen.picture.is_some() || screen.file.is_some() {
                self.to_save = Some(screen.clone());
            }
            let mut shown = screen.clone();
            match self.images.zip(screen.picture.as_ref()) {
                Some((images, picture)) => {
                    writeln!(out, "{}", images.encode(&picture.png(screen.language)?))?;
                }
                // The picture stays on the screen, so that the player is told what they can save.
                None => {
                    shown = Screen { picture: shown.picture.clone(), ..shown.without_its_picture() }
                }
            }
            writeln!(out, "{}", self.renderer.screen(&shown, number, self.surroundings.now()))?;
            number += screen.rows.iter().flat_map(ControlRow::offers).count();
        }
        self.channel.add(screens, self.player.id, replaced);
        Ok(())
    }

    /// Saves the latest picture or file, and never overwrites an existing file. Under a name that
    /// ends in `.png`, an animation is saved as its last moment.
    fn save(&self, name: &str) -> Text {
        let Some(screen) = &self.to_save else { return t!("terminal-nothing-to-save") };
        let (usual_name, bytes) = match (&screen.picture, &screen.file) {
            (Some(picture), _) => {
                let may_move = self.pictures == Quality::Animated && !name.ends_with(".png");
                let moves = may_move && picture.is_animated();
                let bytes =
                    picture.sketch(screen.language, moves).and_then(|sketch| sketch.paint());
                (if moves { "duelhall.gif" } else { "duelhall.png" }, bytes)
            }
            (None, Some(file)) => (file.name, Ok(file.bytes.clone())),
            (None, None) => return t!("terminal-nothing-to-save"),
        };
        let path = if name.is_empty() { unused_path(usual_name) } else { name.to_owned() };
        match bytes.and_then(|bytes| Ok(std::fs::File::create_new(&path)?.write_all(&bytes)?)) {
            Ok(()) => Text::lines([
                t!("terminal-saved", path = typed(path)),
                screen.title.clone().marked("📎"),
            ]),
            Err(_) if std::fs::exists(&path).unwrap_or(false) => {
                t!("terminal-file-exists", path = typed(path))
            }
            Err(cause) => t!("terminal-cannot-write", path = typed(path), cause = typed(cause)),
        }
    }

    pub async fn completions(&self) -> Completions {
        let mut labels: Vec<String> =
            self.channel.offers(self.player.id).into_iter().map(|offer| offer.label).collect();
        labels.sort();
        labels.dedup();
        let players = self.renderer.names.values().map(Name::to_string).collect();
        let mut completions =
            Completions { labels, players, language: self.language, ..Completions::default() };

        for command in service::commands() {
            if !command.options.iter().any(|option| option.kind == OptKind::Lookup) {
                continue;
            }
            let input = Input::Suggest { path: command.path.to_owned(), typed: String::new() };
            let request = self.request(input, Seed::from_os(), None);
            if let Answer::Suggestions(found, _) = self.service.answer(request).await {
                let values = found.into_iter().map(|suggestion| suggestion.value).collect();
                completions.lookups.insert(command.path, values);
            }
        }
        completions
    }
}

fn unused_path(usual: &str) -> String {
    let numbered = (2..1000).map(|number| usual.replace('.', &format!("-{number}.")));
    [usual.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(|name| !Path::new(name).exists())
        .unwrap_or_default()
}

fn not_understood(line: &str, language: Language) -> Text {
    let word =
        line.trim_start_matches('/').split_whitespace().next().unwrap_or_default().to_lowercase();
    let near = service::commands().filter(|command| {
        !word.is_empty()
            && [command.path, &language.code(command.path)]
                .iter()
                .any(|path| path.starts_with(&word))
    });
    let words = typed(Name::fitted(line));
    let commands = Text::lines(near.map(|command| code(command.usage())));
    if commands.is_empty() {
        t!("terminal-unknown", words)
    } else {
        t!("terminal-unknown-near", words, commands)
    }
}
