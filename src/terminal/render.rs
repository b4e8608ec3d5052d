//! Screens as text. All escaping for the terminal happens here.

use std::collections::HashMap;

use crate::calendar::Time;
use crate::chat::{Button, Name, PlayerId, Row, Screen, Span, Style, Text, count, is_invisible};

const LINE_CHARS: usize = 76;
const BOLD: &str = "1";
const DIM: &str = "2";
const CYAN: &str = "36";

pub struct Renderer {
    pub has_color: bool,
    /// Everyone who has come up so far.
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

    /// Numbers the screen's offers from `first_number`, in the order of [`Row::offers`].
    pub fn screen(&self, screen: &Screen, first_number: usize, now: Time) -> String {
        let title = (!screen.title.is_empty()).then(|| self.paint(BOLD, &screen.title.to_string()));
        let mut paragraphs: Vec<String> = title
            .into_iter()
            .chain(screen.blocks.iter().map(|block| self.text(block, now)))
            .collect();
        let picture =
            screen.picture.as_ref().map(|_| "There is a picture: type save to keep it.".to_owned());
        let file = screen
            .file
            .as_ref()
            .map(|file| format!("There is a file, {}: type save to keep it.", file.name));
        let notes: Vec<String> = [screen.footer.clone(), picture, file]
            .into_iter()
            .flatten()
            .map(|note| self.dim(&note))
            .collect();
        paragraphs.extend((!notes.is_empty()).then(|| notes.join("\n")));
        let [_, red, green, blue] = screen.tone.0.to_be_bytes();
        let edge = self
            .paint(&format!("38;2;{red};{green};{blue}"), if screen.private { "┊" } else { "┃" });
        let body = paragraphs.join("\n\n");
        let lines = body.lines().map(|line| format!("{edge} {line}").trim_end().to_owned());
        let mut numbers = first_number..;
        let controls = screen.rows.iter().flat_map(|row| self.row(row, &mut numbers));
        lines.chain(controls).map(|line| line + "\n").collect()
    }

    fn text(&self, text: &Text, now: Time) -> String {
        let span = |span: &Span| match span {
            Span::Own(words) => words.to_string(),
            Span::Typed(words) => words.chars().filter(|&c| !is_invisible(c)).collect(),
            Span::Bold(_) | Span::Name(_) => self.paint(BOLD, &span.to_string()),
            Span::Code(words) => self.paint(CYAN, words),
            Span::Member(id) => self
                .paint(BOLD, &self.names.get(id).map_or_else(|| span.to_string(), Name::to_string)),
            Span::Time(time) => from_now(time.0 - now.0),
        };
        text.spans().iter().map(span).collect()
    }

    fn row(&self, row: &Row, numbers: &mut impl Iterator<Item = usize>) -> Vec<String> {
        let mut number = |label: &str| format!("[{}] {label}", numbers.next().unwrap_or_default());
        let cells: Vec<(String, &str)> = match row {
            Row::Buttons(buttons) => buttons
                .iter()
                .map(|button| {
                    if button.enabled {
                        (number(&button.label), style(button))
                    } else {
                        (format!("[-] {}", button.label), DIM)
                    }
                })
                .collect(),
            Row::Menu(menu) => menu.items.iter().map(|item| (number(&item.label), "")).collect(),
        };
        let (mut lines, mut used) = (Vec::<String>::new(), LINE_CHARS);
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

fn style(button: &Button) -> &'static str {
    match button.style {
        Style::Plain => "",
        Style::Next => "1;36",
        Style::Confirm => "1;32",
        Style::Danger => "31",
    }
}

fn from_now(seconds: i64) -> String {
    let span = match (seconds + 30) / 60 {
        minutes @ ..90 => count(minutes, "minute"),
        minutes @ ..2880 => count((minutes + 30) / 60, "hour"),
        minutes => count((minutes + 720) / 1440, "day"),
    };
    format!("in {span}")
}
