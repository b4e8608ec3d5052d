//! The terminal front end: the same commands and screens, without Discord.

mod channel;
mod editor;
mod images;
pub mod line;
pub mod render;
mod session;

use std::io::{BufRead, IsTerminal, Read, Write, stdin, stdout};

use anyhow::{Result, ensure};

use crate::cards::Quality;
use crate::service::Service;
use crate::surroundings::Surroundings;
use crate::words::Language;
use editor::Editor;
use images::Images;
use session::{Flow, Session};

const MAX_LINE_BYTES: u64 = 8192;

pub async fn play(
    service: &Service,
    surroundings: Surroundings,
    pictures: Quality,
    player: &str,
    language: Option<Language>,
    seed: Option<u64>,
) -> Result<()> {
    let language = language.unwrap_or_else(language_of_the_system);
    let is_live = stdin().is_terminal() && stdout().is_terminal();
    let wants_color = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    let has_color = stdout().is_terminal() && wants_color;

    let mut session = Session::new(service, surroundings, player, language, seed, has_color)?;
    session.pictures = pictures;
    if is_live && pictures != Quality::Off {
        session.images = Images::detect(|name| std::env::var(name).ok());
    }
    let mut editor = if is_live { Some(Editor::new()?) } else { None };

    session.welcome(&mut stdout()).await?;
    loop {
        let prompt = format!("{}> ", session.player().name);
        let line = match &mut editor {
            Some(editor) => editor.read(&prompt, session.completions().await)?,
            None => read_piped(&prompt)?,
        };
        let Some(line) = line else { return Ok(()) };
        if session.handle(line.trim(), &mut stdout()).await? == Flow::Quit {
            return Ok(());
        }
    }
}

fn language_of_the_system() -> Language {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    Language::of(&locales.find(|locale| !locale.is_empty()).unwrap_or_default())
}

/// Echoes the line, so that the output reads like a game at a terminal.
fn read_piped(prompt: &str) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = stdin().lock().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut bytes)?;
    ensure!(
        length as u64 <= MAX_LINE_BYTES,
        "a line of input is longer than the limit of {MAX_LINE_BYTES} bytes"
    );
    let line: String = String::from_utf8_lossy(&bytes)
        .chars()
        .filter(|&c| c == '\t' || !crate::words::is_invisible(c))
        .collect();
    if !line.trim().is_empty() {
        writeln!(stdout(), "{prompt}{}", line.trim())?;
    }
    Ok((length > 0).then_some(line))
}
