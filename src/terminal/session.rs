//! One sitting at the terminal: who is playing, and the messages on the screen.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::editor::Completions;
use super::line;
use super::render::Renderer;
use crate::calendar::{Time, since_1970};
use crate::cards;
use crate::chat::{
    Args, ButtonId, Input, Name, OptKind, Person, Place, Placement, PlayerId, Reply, Request, Row,
    Screen, ServerId, Text, Value, code, own, text, typed,
};
use crate::dice::{ChaCha, Dice, Seed};
use crate::service::{self, Answer, Service};

/// Everyone at the terminal shares one server, and manages it.
const PLACE: Place =
    Place { server: Some(ServerId(1)), has_company: true, player_manages_it: true };
const MESSAGES_KEPT: usize = 30;
const DISCORD_EPOCH_MILLIS: i64 = 1_420_070_400_000;
const TIPS: &str = "Type a number or a label to press a button, or a command such as /duel.
Also: as NAME changes the player, save keeps a picture, and quit leaves.";

#[derive(PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

pub struct Session<'a> {
    service: &'a Service,
    player: Person,
    dice: ChaCha,
    last_id: i64,
    renderer: Renderer,
    /// Oldest first.
    messages: Vec<Message>,
}

struct Message {
    screen: Screen,
    reader: PlayerId,
    /// That of the request that it answers. Buttons are numbered through one answer.
    request: i64,
}

/// A button or menu item, with the index of its message.
struct Offer<'a> {
    message: usize,
    label: &'a str,
    id: ButtonId,
}

impl<'a> Session<'a> {
    pub fn new(
        service: &'a Service,
        player: &str,
        seed: Option<u64>,
        has_color: bool,
    ) -> Result<Self> {
        let player =
            line::person(Name::parse(player).map_err(|flaw| anyhow!("the player's name {flaw}"))?);
        let renderer = Renderer { has_color, names: [(player.id, player.name.clone())].into() };
        let dice = ChaCha::new(seed.map_or_else(Seed::from_os, Seed::from_number));
        Ok(Self { service, player, dice, last_id: 0, renderer, messages: Vec::new() })
    }

    pub fn player(&self) -> &Person {
        &self.player
    }

    pub async fn welcome(&mut self, out: &mut impl Write) -> Result<()> {
        writeln!(out, "{}\n", self.renderer.dim(TIPS))?;
        self.send(Input::Command { path: "help".to_owned(), args: Args::default() }, None, out)
            .await
    }

    pub async fn handle(&mut self, line: &str, out: &mut impl Write) -> Result<Flow> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let understood = match word.to_lowercase().as_str() {
            "" => return Ok(Flow::Continue),
            "quit" | "exit" | "/quit" | "/exit" => return Ok(Flow::Quit),
            "as" => Err(self.become_player(rest)),
            "save" => {
                Err(self.save(rest.trim()).unwrap_or_else(|error| typed(format!("{error:#}"))))
            }
            _ => self.understand(line),
        };
        match understood {
            Ok((input, pressed)) => self.send(input, pressed, out).await?,
            Err(words) => {
                writeln!(out, "{}", self.renderer.screen(&Screen::notice(words), 1, Time::now()))?
            }
        }
        Ok(Flow::Continue)
    }

    fn become_player(&mut self, name: &str) -> Text {
        match Name::parse(name) {
            Ok(name) => self.player = line::person(name),
            Err(flaw) => return text!["The name after ", code("as"), " ", own(flaw), "."],
        }
        self.renderer.names.insert(self.player.id, self.player.name.clone());
        text!["You are now ", &self.player.name, "."]
    }

    /// The input that a line stands for, and the message that it presses a button of.
    fn understand(&mut self, line: &str) -> Result<(Input, Option<usize>), Text> {
        let command = line::split_command(line);
        let is_plain_command =
            line.starts_with('/') || command.is_some_and(|(_, rest)| rest.contains(':'));
        if let Some(offer) = self.find_offer(line, command.is_none()).filter(|_| !is_plain_command)
        {
            return Ok((
                Input::Press { id: offer.id.to_string(), picked: None },
                Some(offer.message),
            ));
        }
        let (command, rest) = command.ok_or_else(|| not_understood(line))?;
        let args = line::args(command, rest)?;
        for (_, value) in &args.0 {
            if let Value::Member(person) = value {
                self.renderer.names.entry(person.id).or_insert_with(|| person.name.clone());
            }
        }
        Ok((Input::Command { path: command.path.to_owned(), args }, None))
    }

    fn visible(&self) -> impl DoubleEndedIterator<Item = (usize, &Message)> {
        self.messages
            .iter()
            .enumerate()
            .filter(|(_, message)| !message.screen.private || message.reader == self.player.id)
    }

    /// In the order in which they are shown.
    fn offers(&self) -> Vec<Offer<'_>> {
        let rows = self
            .visible()
            .flat_map(|(index, message)| message.screen.rows.iter().map(move |row| (index, row)));
        rows.flat_map(|(message, row)| {
            row.offers().into_iter().map(move |(label, id)| Offer { message, label, id })
        })
        .collect()
    }

    /// A number counts within the latest answer. A label is looked for from the newest message back.
    fn find_offer(&self, line: &str, may_be_partial: bool) -> Option<Offer<'_>> {
        let offers = self.offers();
        if let Ok(number) = line.parse::<usize>() {
            let latest = self.messages[offers.last()?.message].request;
            return offers
                .into_iter()
                .filter(|offer| self.messages[offer.message].request == latest)
                .nth(number.checked_sub(1)?);
        }
        let wanted = line.to_lowercase();
        let closeness = |offer: &Offer<'_>| {
            let label = offer.label.to_lowercase();
            let fits = [
                label == wanted,
                may_be_partial && label.starts_with(&wanted),
                may_be_partial && label.contains(&wanted),
            ];
            fits.iter().position(|&fit| fit).map(|rank| (std::cmp::Reverse(offer.message), rank))
        };
        offers
            .into_iter()
            .filter_map(|offer| Some((closeness(&offer)?, offer)))
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, offer)| offer)
    }

    fn request(&mut self, input: Input, seed: Seed) -> Request {
        // Made like Discord's, so that ids rise with time wherever they come from.
        let stamp = (since_1970().as_millis() as i64 - DISCORD_EPOCH_MILLIS) << 22
            | i64::from(std::process::id() % 1024) << 12;
        self.last_id = stamp.max(self.last_id + 1);
        Request {
            id: self.last_id,
            now: Time::now(),
            seed,
            player: self.player.clone(),
            place: PLACE,
            input,
        }
    }

    async fn send(
        &mut self,
        input: Input,
        pressed: Option<usize>,
        out: &mut impl Write,
    ) -> Result<()> {
        if let Err(error) = self.service.sweep(Time::now()).await {
            tracing::error!("a sweep failed: {error:#}");
        }
        let seed = self.dice.seed();
        let request = self.request(input, seed);
        let (Answer::Done(reply) | Answer::Refused(reply) | Answer::Failed(reply)) =
            self.service.answer(request).await
        else {
            return Ok(());
        };
        let Reply { screen, placement, aside, .. } = reply;
        if let Some(replaced) = pressed.filter(|_| placement == Placement::InPlace) {
            self.messages.remove(replaced);
        }
        let mut number = 1;
        for screen in [screen].into_iter().chain(aside) {
            writeln!(out, "{}", self.renderer.screen(&screen, number, Time::now()))?;
            number += screen.rows.iter().flat_map(Row::offers).count();
            self.messages.push(Message { screen, reader: self.player.id, request: self.last_id });
        }
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
        Ok(())
    }

    /// Keeps the latest picture or file, and never writes over another.
    fn save(&self, name: &str) -> Result<Text> {
        let attachment = |(_, Message { screen, .. }): (usize, &Message)| match (
            &screen.picture,
            &screen.file,
        ) {
            (Some(picture), _) => Some(("duelhall.png", cards::draw(&picture.card))),
            (None, file) => file.as_ref().map(|file| (file.name, Ok(file.bytes.clone()))),
        };
        let (usual_name, bytes) = self
            .visible()
            .rev()
            .find_map(attachment)
            .context("There is no picture or file to save yet.")?;
        let numbered = (1..1000).map(|number| {
            if number == 1 {
                usual_name.to_owned()
            } else {
                usual_name.replace('.', &format!("-{number}."))
            }
        });
        let path = if name.is_empty() {
            numbered.into_iter().find(|name| !Path::new(name).exists()).unwrap_or_default()
        } else {
            name.to_owned()
        };
        let bytes = bytes?;
        std::fs::File::create_new(&path)
            .and_then(|mut file| file.write_all(&bytes))
            .with_context(|| format!("I cannot write {path}"))?;
        Ok(text!["Saved as ", typed(path), "."])
    }

    pub async fn completions(&mut self) -> Completions {
        let mut labels: Vec<String> =
            self.offers().iter().map(|offer| offer.label.to_owned()).collect();
        labels.sort();
        labels.dedup();
        let mut completions = Completions {
            labels,
            players: self.renderer.names.values().map(Name::to_string).collect(),
            ..Completions::default()
        };
        for command in service::commands()
            .filter(|command| command.options.iter().any(|option| option.kind == OptKind::Lookup))
        {
            let request = self.request(
                Input::Suggest { path: command.path.to_owned(), typed: String::new() },
                Seed::from_os(),
            );
            if let Answer::Suggestions(found) = self.service.answer(request).await {
                completions.lookups.insert(
                    command.path,
                    found.into_iter().map(|suggestion| suggestion.value).collect(),
                );
            }
        }
        completions
    }
}

fn not_understood(line: &str) -> Text {
    let word =
        line.trim_start_matches('/').split_whitespace().next().unwrap_or_default().to_lowercase();
    let near =
        service::commands().filter(|command| !word.is_empty() && command.path.starts_with(&word));
    let near = Text::lines(near.map(|command| code(command.usage())));
    let advice = if near.is_empty() {
        text!["Try ", code("/help"), "."]
    } else {
        text!["Did you mean:\n", near]
    };
    text!["There is no button or command “", typed(Name::fitted(line)), "”. ", advice]
}
