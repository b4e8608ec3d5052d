//! Turns screens into Discord's messages, within Discord's limits.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateEmbed, CreateEmbedFooter, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, ReactionType,
};

use super::api::Upload;
use super::markdown::Markdown;
use super::pages::{Pages, paginate};
use crate::cards::Picture;
use crate::chat::{Button, ControlRow, MAX_MENU_ITEMS, Menu, MenuItem, Screen, Style, Suggestion};
use crate::ids::PlayerId;
use crate::words::{Language, Text, t};

pub const EPHEMERAL: u32 = 1 << 6;
const MAX_CONTENT: usize = 2000;
const MAX_TITLE: usize = 256;
const MAX_BUTTON_LABEL: usize = 80;
const MAX_ITEM_LABEL: usize = 100;
const MAX_DESCRIPTION: usize = 4000;
const MAX_ROWS: usize = 5;
/// This many mentions fit in one message's content.
pub const MAX_PINGS: usize = 80;

#[derive(Clone)]
pub struct Message {
    embed: CreateEmbed,
    rows: Vec<CreateActionRow>,
    pub pings: Vec<PlayerId>,
    picture: Option<Picture>,
    /// This replaces the embed's text if the picture is left out.
    text_without_the_picture: Option<String>,
    /// If the message has a picture, that is the first file. A picture without bytes is attached to the
    /// message that is being edited already.
    pub files: Vec<Upload>,
    pub is_private: bool,
    pub language: Language,
}

/// An edit leaves nothing of the old message behind, unless it has no list of attachments.
#[derive(Serialize)]
pub struct Payload<'a> {
    content: String,
    embeds: [CreateEmbed; 1],
    components: &'a [CreateActionRow],
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<Vec<Attached<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [(); 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Attached<'a> {
    id: String,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
}

/// Lays a screen out as at least one message and at most `most`. The last message has the controls,
/// and the picture if there is one.
pub fn messages(
    screen: Screen,
    picture: Option<Upload>,
    markdown: &Markdown<'_>,
    most: usize,
) -> Vec<Message> {
    let language = markdown.language;
    let screen = if picture.is_some() { screen } else { screen.without_its_picture() };
    let blocks = screen.blocks.iter().map(|block| markdown.body(block)).collect();
    let Pages { texts, is_abridged } =
        paginate(blocks, most, || t!("message-abridged").plain(language));
    let whole_text = is_abridged.then(|| Upload {
        name: "log.txt".to_owned(),
        bytes: (screen.plain_text(language) + "\n").into(),
    });

    let stand_in = Some(&screen.instead_of_the_picture).filter(|text| !text.is_empty());
    let text_without_the_picture = stand_in.zip(texts.last()).map(|(stand_in, text)| {
        cut(format!("{}\n\n{text}", markdown.body(stand_in)), MAX_DESCRIPTION)
    });

    let page = |text: String| {
        let embed = CreateEmbed::new().color(screen.tone.0);
        let embed = if text.is_empty() { embed } else { embed.description(text) };
        Message {
            embed,
            rows: Vec::new(),
            pings: Vec::new(),
            picture: None,
            text_without_the_picture: None,
            files: Vec::new(),
            is_private: screen.private,
            language,
        }
    };
    let mut messages: Vec<Message> = texts.into_iter().map(page).collect();

    if let Some(first) = messages.first_mut() {
        first.pings = screen.pings.into_iter().take(MAX_PINGS).collect();
        if !screen.title.is_empty() {
            let title = cut(markdown.title(&screen.title), MAX_TITLE);
            first.embed = std::mem::take(&mut first.embed).title(title);
        }
    }

    if let Some(last) = messages.last_mut() {
        if !screen.footer.is_empty() {
            let footer = CreateEmbedFooter::new(screen.footer.label(language));
            last.embed = std::mem::take(&mut last.embed).footer(footer);
        }
        last.rows =
            screen.rows.iter().take(MAX_ROWS).map(|controls| row(controls, language)).collect();
        last.picture = screen.picture;
        last.text_without_the_picture = text_without_the_picture;
        let file =
            screen.file.map(|file| Upload { name: file.name.to_owned(), bytes: file.bytes.into() });
        last.files = [picture, file, whole_text].into_iter().flatten().collect();
    }
    messages
}

/// Makes a message of the screen's words alone, for when Discord refuses it in any richer form.
pub fn bare_text(screen: &Screen, markdown: &Markdown<'_>) -> Value {
    let paragraphs = [&screen.title, &screen.instead_of_the_picture]
        .into_iter()
        .filter(|text| !text.is_empty())
        .chain(&screen.blocks);
    let paragraphs: Vec<String> = paragraphs.map(|text| markdown.body(text)).collect();
    json!({
        "content": cut(paragraphs.join("\n\n").trim().to_owned(), MAX_CONTENT),
        "embeds": [],
        "components": [],
        "attachments": [],
        "allowed_mentions": { "parse": [] },
    })
}

/// Makes a message that only pings, for the members who do not fit in a post's own message.
pub fn more_pings(members: &[PlayerId]) -> Value {
    json!({ "content": mentions(members), "allowed_mentions": Mentions::only(members) })
}

fn mentions(members: &[PlayerId]) -> String {
    members.iter().map(|member| format!("<@{}>", member.0)).collect::<Vec<String>>().join(" ")
}

impl Mentions {
    fn only(members: &[PlayerId]) -> Self {
        Self { parse: [], users: members.iter().map(|member| member.0.to_string()).collect() }
    }
}

pub fn choices(suggestions: &[Suggestion], language: Language) -> Value {
    let choice = |choice: &Suggestion| {
        let name = cut(choice.label.label(language), MAX_ITEM_LABEL);
        json!({ "name": name, "value": choice.value })
    };
    json!({ "choices": suggestions.iter().map(choice).collect::<Vec<Value>>() })
}

impl Message {
    pub fn without_files(&self) -> Self {
        let mut plain = Self { picture: None, files: Vec::new(), ..self.clone() };
        if let Some(text) = plain.text_without_the_picture.take() {
            plain.embed = plain.embed.description(text);
        }
        plain
    }

    /// Makes the notice that replaces this message when Discord refuses to show it.
    pub fn plain_notice(&self) -> Self {
        let embed = CreateEmbed::new().description(t!("message-refused").plain(self.language));
        Self { embed, rows: Vec::new(), ..self.without_files() }
    }

    pub fn picture(&self) -> Option<&Upload> {
        self.files.first().filter(|_| self.picture.is_some())
    }

    pub fn with_the_picture(&self, picture: Upload) -> Self {
        Self { files: vec![picture], ..self.clone() }
    }

    pub fn source_of_the_picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// Returns whether Discord's copy of this message shows that the picture is not in the embed. Discord
    /// turns a file's name there into a web address, or else lists the file among the attachments.
    pub fn lacks_its_picture_in(&self, copy: &Value) -> bool {
        let Some(Upload { name, .. }) = self.picture() else { return false };
        let address = copy["embeds"][0]["image"]["url"].as_str().unwrap_or_default();
        let is_a_file = address.starts_with("http") || copy["attachments"][0]["filename"] == *name;
        copy.is_object() && !(is_a_file && address.contains(name))
    }

    /// Makes this an edit of a message that has the same picture already, unless it has other files too.
    pub fn keep_the_picture(&mut self) {
        if let [picture] = &mut self.files[..] {
            picture.bytes.clear();
        }
    }

    pub fn keeps_its_picture(&self) -> bool {
        self.picture().is_some_and(|picture| picture.bytes.is_empty())
    }

    pub fn uploads(&self) -> &[Upload] {
        if self.keeps_its_picture() { &[] } else { &self.files }
    }

    /// Whether a message is private is fixed when it is made, so an edit takes no flags.
    pub fn payload(&self, is_edit: bool) -> Payload<'_> {
        let mut attachments = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            let picture = self.picture.as_ref().filter(|_| index == 0);
            let description = picture.map(|picture| picture.alt.label(self.language));
            attachments.push(Attached { id: index.to_string(), filename: &file.name, description });
        }
        let embed = self.embed.clone();
        Payload {
            content: mentions(&self.pings),
            embeds: [match self.picture() {
                Some(picture) => embed.attachment(&picture.name),
                None => embed,
            }],
            components: &self.rows,
            allowed_mentions: Mentions::only(&self.pings),
            attachments: Some(attachments).filter(|_| !self.keeps_its_picture()),
            flags: (self.is_private && !is_edit).then_some(EPHEMERAL),
        }
    }
}

fn cut(mut text: String, max_chars: usize) -> String {
    text.truncate(text.char_indices().nth(max_chars).map_or(text.len(), |(at, _)| at));
    text
}

fn row(row: &ControlRow, language: Language) -> CreateActionRow {
    let label = |text: &Text| cut(text.label(language), MAX_ITEM_LABEL);
    match row {
        ControlRow::Buttons(buttons) => {
            let buttons = buttons.iter().map(|control| button(control, language));
            CreateActionRow::Buttons(buttons.collect())
        }
        ControlRow::Roles { id, prompt } => {
            let kind = CreateSelectMenuKind::Role { default_roles: None };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(id.to_string(), kind).placeholder(label(prompt)),
            )
        }
        ControlRow::Menu(Menu { id, prompt, items }) => {
            let option =
                |item: &MenuItem| CreateSelectMenuOption::new(label(&item.label), &item.id.arg);
            let kind = CreateSelectMenuKind::String {
                options: items.iter().take(MAX_MENU_ITEMS).map(option).collect(),
            };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(id.to_string(), kind).placeholder(label(prompt)),
            )
        }
    }
}

fn button(button: &Button, language: Language) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Next => ButtonStyle::Primary,
        Style::Confirm => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let label = cut(button.label.label(language), MAX_BUTTON_LABEL);
    let built = CreateButton::new(button.id.to_string())
        .label(label)
        .style(style)
        .disabled(!button.enabled);
    if button.emoji.is_empty() {
        built
    } else {
        built.emoji(ReactionType::Unicode(button.emoji.to_owned()))
    }
}
