use super::{TONE, arena_button};
use crate::chat::Screen;
use crate::features::warriors::script::Transcript;
use crate::text_file::Unreadable;
use crate::words::{Text, t};

const LINES_A_BLOCK: usize = 10;
const LINES_OF_A_LONG_SCRIPT: usize = 20;
const COMPLAINTS_SHOWN: usize = 10;

pub fn transcript(transcript: Transcript) -> Screen {
    let is_whole = transcript.opening.len() == transcript.lines;
    let shown = if is_whole {
        transcript.lines
    } else {
        transcript.opening.len().min(LINES_OF_A_LONG_SCRIPT)
    };
    let blocks =
        transcript.opening[..shown].chunks(LINES_A_BLOCK).map(|lines| Text::lines(lines.to_vec()));
    let screen = Screen::new(TONE, t!("script-title"))
        .blocks(blocks)
        .block(t!("script-printed-nothing").only_if(transcript.lines == 0))
        .lines(transcript.complaints().take(COMPLAINTS_SHOWN).map(|line| line.marked("⚠️")))
        .buttons([arena_button()]);
    if is_whole && transcript.skipped_in_all <= COMPLAINTS_SHOWN {
        return screen;
    }

    let report: String = transcript.complaints().map(|line| format!("{line}\n")).collect();
    screen
        .footer(t!("script-footer", lines = transcript.lines, skipped = transcript.skipped_in_all))
        .file("output.txt", (transcript.output + &report).into_bytes())
}

pub fn unreadable(cause: &Unreadable) -> Screen {
    let message = match cause {
        Unreadable::TooLarge => t!("file-too-large"),
        _ => t!("file-not-text"),
    };
    Screen::notice(message)
}
