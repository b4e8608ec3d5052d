//! Pictures in terminals that can draw them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

const COLUMNS: u32 = 60;
/// One of kitty's commands may carry at most this many bytes.
const KITTY_CHUNK: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Images {
    Kitty,
    Iterm,
}

impl Images {
    /// Returns `None` inside a multiplexer such as tmux, which would show the codes as text.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let term = variable("TERM")?;
        let program = variable("TERM_PROGRAM").unwrap_or_default();
        match (term.as_str(), program.as_str()) {
            _ if variable("TMUX").is_some() || term.starts_with("screen") => None,
            ("xterm-kitty" | "xterm-ghostty", _) => Some(Self::Kitty),
            (_, "iTerm.app" | "WezTerm" | "mintty") => Some(Self::Iterm),
            _ => None,
        }
    }

    pub fn encode(self, png: &[u8]) -> String {
        let data = STANDARD.encode(png);
        if self == Self::Iterm {
            return format!(
                "\x1b]1337;File=inline=1;size={};width={COLUMNS}:{data}\x07",
                png.len()
            );
        }
        let command = |start: usize| {
            let end = data.len().min(start + KITTY_CHUNK);
            let head =
                if start == 0 { format!("a=T,f=100,q=2,c={COLUMNS},") } else { String::new() };
            format!("\x1b_G{head}m={};{}\x1b\\", u8::from(end < data.len()), &data[start..end])
        };
        (0..data.len()).step_by(KITTY_CHUNK).map(command).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_terminal_that_can_draw_gets_pictures_and_kitty_gets_them_in_chunks() {
        let under = |set: &[(&str, &str)]| {
            Images::detect(|name| {
                set.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).to_owned())
            })
        };
        assert_eq!(under(&[("TERM", "xterm-kitty")]), Some(Images::Kitty));
        assert_eq!(under(&[("TERM", "xterm"), ("TERM_PROGRAM", "WezTerm")]), Some(Images::Iterm));
        assert_eq!(
            [under(&[("TERM", "xterm")]), under(&[("TERM", "xterm-kitty"), ("TMUX", "1")])],
            [None; 2]
        );
        let codes = Images::Kitty.encode(&[0; 3075]);
        assert!(
            codes.starts_with("\x1b_Ga=T,f=100,q=2,c=60,m=1;AAAA")
                && codes.ends_with("\x1b_Gm=0;AAAA\x1b\\")
        );
    }
}
