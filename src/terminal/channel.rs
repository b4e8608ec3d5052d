//! The messages on the screen, and which of their buttons a typed line means.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::chat::{ButtonId, ControlRow, Screen};
use crate::ids::{MessageId, PlayerId};
use crate::words::fold;

const MESSAGES_KEPT: usize = 30;

/// Holds the latest messages, oldest first.
#[derive(Default)]
pub struct Channel {
    messages: VecDeque<Message>,
    last_id: i64,
}

pub struct Message {
    pub id: MessageId,
    pub screen: Screen,
    reader: PlayerId,
    /// Messages that came together form a group, and buttons are numbered through the whole group.
    first_of_group: MessageId,
}

/// A button or menu item.
pub struct Control<'a> {
    pub message: &'a Message,
    pub label: String,
    pub id: &'a ButtonId,
}

impl Channel {
    /// The first screen takes the place and the id of `replaced`, if there is one.
    pub fn add(&mut self, screens: Vec<Screen>, reader: PlayerId, mut replaced: Option<MessageId>) {
        self.messages.retain(|message| Some(message.id) != replaced);
        let mut first = None;
        for screen in screens {
            self.last_id += 1;
            let id = replaced.take().unwrap_or(MessageId(self.last_id));
            let first_of_group = *first.get_or_insert(id);
            self.messages.push_back(Message { id, screen, reader, first_of_group });
        }
        self.messages.drain(..self.messages.len().saturating_sub(MESSAGES_KEPT));
    }

    pub fn latest_id(&self) -> MessageId {
        self.messages.back().map_or(MessageId(0), |message| message.id)
    }

    pub fn latest_group(&self) -> impl Iterator<Item = &Message> {
        let latest = self.messages.back().map(|message| message.first_of_group);
        self.messages.iter().filter(move |message| Some(message.first_of_group) == latest)
    }

    pub fn visible_to(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages
            .iter()
            .filter(move |message| !message.screen.private || message.reader == player)
    }

    /// Returns the buttons and menu items that the player can see, in the order in which they are
    /// shown.
    pub fn offers(&self, player: PlayerId) -> Vec<Control<'_>> {
        let mut offers = Vec::new();
        for message in self.visible_to(player) {
            let all = message.screen.rows.iter().flat_map(ControlRow::offers);
            offers.extend(all.map(|(label, id)| Control {
                message,
                label: label.plain(message.screen.language),
                id,
            }));
        }
        offers
    }

    /// Finds the offer that a typed line means. A number counts within the latest group of
    /// messages. A label is looked for from the newest message back.
    pub fn find(&self, player: PlayerId, line: &str, may_be_partial: bool) -> Option<Control<'_>> {
        let offers = self.offers(player);
        if let Ok(number) = line.parse::<usize>() {
            let latest = offers.last()?.message.first_of_group;
            return offers
                .into_iter()
                .filter(|offer| offer.message.first_of_group == latest)
                .nth(number.checked_sub(1)?);
        }

        let wanted = fold(line);
        let closeness = |offer: &Control<'_>| {
            let label = fold(&offer.label);
            let fits = [
                label == wanted,
                may_be_partial && label.starts_with(&wanted),
                may_be_partial && label.contains(&wanted),
            ];
            let place = self.messages.iter().position(|message| message.id == offer.message.id);
            fits.iter().position(|&fit| fit).map(|rank| (Reverse(place), rank))
        };
        let fitting = offers.into_iter().filter_map(|offer| Some((closeness(&offer)?, offer)));
        fitting.min_by_key(|(rank, _)| *rank).map(|(_, offer)| offer)
    }
}
