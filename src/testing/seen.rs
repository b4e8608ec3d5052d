use std::collections::HashSet;

use crate::chat::{ButtonId, ControlRow, Input, Reply, Screen};

/// Lets a test look at an answer as a player sees it.
#[derive(Clone, Debug)]
pub struct Seen {
    pub reply: Reply,
    pub is_refusal: bool,
}

impl Seen {
    /// Fails the test on controls that Discord would not take.
    pub fn new(reply: Reply, is_refusal: bool) -> Self {
        let seen = Self { reply, is_refusal };
        for screen in seen.screens() {
            check_controls(screen);
        }
        seen
    }

    pub fn of(screen: &Screen) -> Self {
        Self::new(screen.clone().post(), false)
    }

    pub fn aside(&self) -> Self {
        Self::of(&self.reply.aside[0])
    }

    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        [&self.reply.screen].into_iter().chain(&self.reply.aside)
    }

    pub fn text(&self) -> String {
        self.screens().map(text_of).collect()
    }

    pub fn public_text(&self) -> String {
        self.screens().filter(|screen| !screen.private).map(text_of).collect()
    }

    /// Returns the alt text of the answer's picture.
    pub fn card(&self) -> String {
        self.reply.screen.picture.as_ref().unwrap().alt.to_string()
    }

    pub fn offers(&self) -> Vec<(String, ButtonId)> {
        let offers = self.screens().flat_map(|screen| &screen.rows).flat_map(ControlRow::offers);
        offers.map(|(label, id)| (label.to_string(), id.clone())).collect()
    }

    pub fn offer(&self, label: &str) -> Option<ButtonId> {
        let offers = self.offers();
        let exact = offers.iter().find(|(offered, _)| *offered == label);
        let found = exact.or_else(|| offers.iter().find(|(offered, _)| offered.contains(label)));
        found.map(|(_, id)| id.clone())
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> ButtonId {
        let labels = || self.offers().into_iter().map(|(label, _)| label).collect::<Vec<_>>();
        self.offer(label)
            .unwrap_or_else(|| panic!("no {label:?} among {:?} in {}", labels(), self.text()))
    }

    #[track_caller]
    pub fn highlighted(&self) -> ButtonId {
        self.find_highlighted()
            .unwrap_or_else(|| panic!("nothing is highlighted in {}", self.text()))
    }

    pub fn find_highlighted(&self) -> Option<ButtonId> {
        let mut buttons = self.reply.screen.rows.iter().flat_map(|row| match row {
            ControlRow::Buttons(buttons) => &buttons[..],
            ControlRow::Menu(_) | ControlRow::Roles { .. } => &[],
        });
        let next = buttons.find(|button| button.is_highlighted());
        next.map(|button| button.id.clone())
    }

    #[track_caller]
    pub fn pressing(&self, label: &str) -> Input {
        Input::Press { id: self.button(label).to_string(), picked: None }
    }

    #[track_caller]
    pub fn shows(&self, words: &str) -> &Self {
        assert!(self.text().contains(words), "expected {words:?} in {}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) -> &Self {
        assert!(!self.text().contains(words), "did not expect {words:?} in {}", self.text());
        self
    }
}

fn text_of(screen: &Screen) -> String {
    format!(
        "{}\n{}\n{}\n",
        screen.title.plain(screen.language),
        screen.plain_text(screen.language),
        screen.footer.plain(screen.language)
    )
}

fn check_controls(screen: &Screen) {
    assert!(screen.rows.len() <= 5, "{screen:?}");

    let mut ids: Vec<String> = Vec::new();
    for row in &screen.rows {
        match row {
            ControlRow::Buttons(buttons) => {
                ids.extend(buttons.iter().map(|button| button.id.to_string()));
            }
            ControlRow::Roles { id, .. } => ids.push(id.to_string()),
            ControlRow::Menu(menu) => {
                assert!(menu.items.len() <= 25);
                for item in menu.items.iter() {
                    assert!(item.id.clone().with_arg(&menu.id.arg) == menu.id);
                    assert!(item.id.arg.len() <= 100, "{item:?}");
                }
                ids.push(menu.id.to_string());
            }
        }
    }

    let mut known = HashSet::new();
    for id in ids {
        assert!(id.len() <= 100, "{screen:?}");
        let is_unique = known.insert(id);
        assert!(is_unique, "{screen:?}");
    }
}
