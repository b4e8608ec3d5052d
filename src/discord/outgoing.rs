//! From screens to Discord's messages, within its limits.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateEmbed, CreateEmbedFooter, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, ReactionType,
};

use super::api::Upload;
use super::markdown;
use super::pages::{Pages, paginate};
use crate::chat::{Button, Menu, PlayerId, Row, Screen, Style, Suggestion};

const PICTURE: &str = "picture.png";
pub const EPHEMERAL: u32 = 1 << 6;
const MAX_TITLE: usize = 256;
const MAX_BUTTON_LABEL: usize = 80;
const MAX_ITEM_LABEL: usize = 100;
const MAX_ITEMS: usize = 25;
const MAX_ROWS: usize = 5;

#[derive(Clone)]
pub struct Message {
    embed: CreateEmbed,
    rows: Vec<CreateActionRow>,
    pub ping: Option<PlayerId>,
    alt: Option<String>,
    /// A picture comes first.
    pub files: Vec<Upload>,
    pub is_private: bool,
}

/// Every field is always sent, so that an edit leaves nothing of the old message behind.
#[derive(Serialize)]
pub struct Payload<'a> {
    content: String,
    embeds: [CreateEmbed; 1],
    components: &'a [CreateActionRow],
    allowed_mentions: Mentions,
    attachments: Vec<Attached<'a>>,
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
    description: Option<&'a str>,
}

/// One to three messages. The last has the controls, and `png` if there is one.
pub fn messages(screen: Screen, png: Option<Vec<u8>>, names: &markdown::Names) -> Vec<Message> {
    let Pages { texts, is_abridged } =
        paginate(screen.blocks.iter().map(|block| markdown::body(block, names)).collect());
    let whole_text =
        is_abridged.then(|| Upload { name: "log.txt", bytes: (screen.plain_text() + "\n").into() });
    let page = |text: String| {
        let embed = CreateEmbed::new().color(screen.tone.0);
        Message {
            embed: if text.is_empty() { embed } else { embed.description(text) },
            rows: Vec::new(),
            ping: None,
            alt: None,
            files: Vec::new(),
            is_private: screen.private,
        }
    };
    let mut messages: Vec<Message> = texts.into_iter().map(page).collect();
    if let Some(first) = messages.first_mut() {
        first.ping = screen.ping;
        first.decorate(Some(&screen.title).filter(|title| !title.is_empty()), |embed, title| {
            embed.title(cut(&markdown::title(title, names), MAX_TITLE))
        });
        first.decorate(screen.thumbnail, CreateEmbed::thumbnail);
    }
    if let Some(last) = messages.last_mut() {
        last.decorate(screen.footer.map(CreateEmbedFooter::new), CreateEmbed::footer);
        last.rows = screen.rows.iter().take(MAX_ROWS).map(row).collect();
        last.alt = screen.picture.filter(|_| png.is_some()).map(|picture| picture.alt);
        let picture = png.map(|bytes| Upload { name: PICTURE, bytes: bytes.into() });
        let file = screen.file.map(|file| Upload { name: file.name, bytes: file.bytes.into() });
        last.files = [picture, file, whole_text].into_iter().flatten().collect();
    }
    messages
}

pub fn choices(suggestions: &[Suggestion]) -> Value {
    let choice = |choice: &Suggestion| json!({ "name": cut(&choice.label, MAX_ITEM_LABEL), "value": choice.value });
    json!({ "choices": suggestions.iter().take(MAX_ITEMS).map(choice).collect::<Vec<Value>>() })
}

impl Message {
    fn decorate<T>(&mut self, part: Option<T>, add: impl FnOnce(CreateEmbed, T) -> CreateEmbed) {
        if let Some(part) = part {
            self.embed = add(std::mem::take(&mut self.embed), part);
        }
    }

    pub fn without_files(&self) -> Self {
        Self {
            embed: self.embed.clone(),
            rows: self.rows.clone(),
            alt: None,
            files: Vec::new(),
            ..*self
        }
    }

    /// For when Discord will not show the message as it is.
    pub fn plain_notice(&self) -> Self {
        let words = "That worked and is saved, but Discord would not show it here. Its filters may object to a name.";
        Self {
            embed: CreateEmbed::new().description(words),
            rows: Vec::new(),
            ..self.without_files()
        }
    }

    /// Whether a message is private is fixed when it is made, so an edit takes no flags.
    pub fn payload(&self, is_edit: bool) -> Payload<'_> {
        let attached = |(index, file): (usize, &'_ Upload)| Attached {
            id: index.to_string(),
            filename: file.name,
            description: self.alt.as_deref().filter(|_| index == 0),
        };
        let embed = self.embed.clone();
        Payload {
            content: self.ping.map(|member| format!("<@{}>", member.0)).unwrap_or_default(),
            embeds: [if self.alt.is_some() { embed.attachment(PICTURE) } else { embed }],
            components: &self.rows,
            allowed_mentions: Mentions {
                parse: [],
                users: self.ping.iter().map(|member| member.0.to_string()).collect(),
            },
            attachments: self.files.iter().enumerate().map(attached).collect(),
            flags: (self.is_private && !is_edit).then_some(EPHEMERAL),
        }
    }
}

fn cut(text: &str, max_chars: usize) -> String {
    text.chars().take(max_chars).collect()
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(Menu { id, prompt, items }) => {
            let options = items.iter().take(MAX_ITEMS).map(|item| {
                CreateSelectMenuOption::new(cut(&item.label, MAX_ITEM_LABEL), &item.value)
            });
            let kind = CreateSelectMenuKind::String { options: options.collect() };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(id.to_string(), kind).placeholder(prompt),
            )
        }
    }
}

fn button(button: &Button) -> CreateButton {
    let style = match button.style {
        Style::Plain => ButtonStyle::Secondary,
        Style::Next => ButtonStyle::Primary,
        Style::Confirm => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    let built = CreateButton::new(button.id.to_string())
        .label(cut(&button.label, MAX_BUTTON_LABEL))
        .style(style)
        .disabled(!button.enabled);
    if button.emoji.is_empty() {
        built
    } else {
        built.emoji(ReactionType::Unicode(button.emoji.to_owned()))
    }
}
