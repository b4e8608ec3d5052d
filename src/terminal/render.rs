//! Writes screens as text. All escaping for the terminal happens here.

use std::collections::HashMap;

use crate::calendar::Time;
use crate::chat::{Button, ControlRow, Menu, MenuItem, Screen, Style};
use crate::ids::PlayerId;
use crate::words::{Language, Name, Span, Text, is_invisible, isolated, t};

const LINE_CHARS: usize = 76;
const BOLD: &str = "1";
const DIM: &str = "2";
const CYAN: &str = "36";

pub struct Renderer {
    pub has_color: bool,
    /// These are the names of all players who have come up so far.
    pub names: HashMap<PlayerId, Name>,
}

impl Renderer {
    fn paint(&self, style: &str, text: &str) -> String {
        if self.has_color && !style.is_empty() {
            format!("\x1b[{style}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }

    pub fn dim(&self, text: &str) -> String {
        self.paint(DIM, text)
    }

    /// Numbers the screen's offers from `first_number`, in the order of [`ControlRow::offers`].
    pub fn screen(&self, screen: &Screen, first_number: usize, now: Time) -> String {
        let language = screen.language;
        let mut paragraphs = Vec::new();
        if !screen.title.is_empty() {
            paragraphs.push(self.paint(BOLD, &screen.title.label(language)));
        }
        for block in &screen.blocks {
            paragraphs.push(self.text(block, language, now));
        }

        let picture = screen.picture.as_ref().map(|_| t!("terminal-picture"));
        let file = screen.file.as_ref().map(|file| t!("terminal-file", name = file.name));
        let notes =
            Text::lines([screen.footer.clone(), picture.into(), file.into()]).label(language);
        if !notes.is_empty() {
            let dimmed: Vec<String> = notes.lines().map(|note| self.dim(note)).collect();
            paragraphs.push(dimmed.join("\n"));
        }
        let body = paragraphs.join("\n\n");

        let [_, red, green, blue] = screen.tone.0.to_be_bytes();
        let bar = if screen.private { "┊" } else { "┃" };
        let edge = self.paint(&format!("38;2;{red};{green};{blue}"), bar);
        let lines = body.lines().map(|line| format!("{edge} {line}").trim_end().to_owned());
        let mut numbers = first_number..;
        let controls = screen.rows.iter().flat_map(|row| self.row(row, language, &mut numbers));
        lines.chain(controls).map(|line| line + "\n").collect()
    }

    fn text(&self, text: &Text, language: Language, now: Time) -> String {
        let mut out = String::new();
        text.spell_out(language, &mut |span, is_bold| {
            let words = match span {
                Span::Own(words) => words.to_owned(),
                Span::Code(words, typed_in) => self.paint(CYAN, &typed_in.code(words)),
                Span::Typed(words) => isolated(&words.replace(is_invisible, "")).into_owned(),
                Span::Member(id) => match self.names.get(&id) {
                    Some(name) => Text::from(name).label(language),
                    None => Text::member(id).label(language),
                },
                Span::Channel(id) => Text::channel(id).plain(language),
                Span::Time(time) => from_now(time.0 - now.0).plain(language),
            };
            out += &self.paint(if is_bold { BOLD } else { "" }, &words);
        });
        out
    }

    fn row(
        &self,
        row: &ControlRow,
        language: Language,
        numbers: &mut impl Iterator<Item = usize>,
    ) -> Vec<String> {
        let mut number = |label: &Text| {
            format!("[{}] {}", numbers.next().unwrap_or_default(), label.label(language))
        };
        let cells: Vec<(String, &str)> = match row {
            // A scale of numbers is easier to type than to list.
            ControlRow::Menu(menu) if menu.items.len() > 2 && is_a_scale(menu, language) => {
                let [first, last] = [0, menu.items.len() - 1].map(|at| &menu.items[at].label);
                // The items are not listed, but each still uses up its number.
                for item in &menu.items {
                    number(&item.label);
                }
                vec![(t!("terminal-scale", first, last).label(language), "")]
            }
            ControlRow::Roles { .. } => Vec::new(),
            ControlRow::Menu(menu) => {
                menu.items.iter().map(|item| (number(&item.label), "")).collect()
            }
            ControlRow::Buttons(buttons) => {
                let cell = |button: &Button| {
                    if button.enabled {
                        (number(&button.label), style(button))
                    } else {
                        (format!("[-] {}", button.label.label(language)), DIM)
                    }
                };
                buttons.iter().map(cell).collect()
            }
        };
        self.wrapped(cells)
    }

    fn wrapped(&self, cells: Vec<(String, &str)>) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        let mut used = LINE_CHARS;
        for (cell, style) in cells {
            let width = cell.chars().count() + 2;
            if used + width > LINE_CHARS {
                lines.push(String::new());
                used = 0;
            }
            used += width;
            if let Some(line) = lines.last_mut() {
                line.extend(["  ", &self.paint(style, &cell)]);
            }
        }
        lines
    }
}

/// Returns whether the menu's labels differ only in the number that they end in.
fn is_a_scale(menu: &Menu, language: Language) -> bool {
    let stem = |item: &MenuItem| {
        item.label.plain(language).trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
    };
    menu.items
        .windows(2)
        .all(|pair| stem(&pair[0]) == stem(&pair[1]) && pair[0].label != pair[1].label)
}

fn style(button: &Button) -> &'static str {
    match button.style {
        Style::Plain => "",
        Style::Next => "1;36",
        Style::Confirm => "1;32",
        Style::Danger => "31",
    }
}

fn from_now(seconds: i64) -> Text {
    match (seconds.max(0) + 30) / 60 {
        minutes @ ..90 => t!("terminal-in-minutes", minutes),
        minutes @ ..2880 => t!("terminal-in-hours", hours = (minutes + 30) / 60),
        minutes => t!("terminal-in-days", days = (minutes + 720) / 1440),
    }
}
