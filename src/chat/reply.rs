use super::action::{Action, Run};
use super::button_id::ButtonId;
use super::controls::{Button, ControlRow, Menu, MenuItem};
use super::languages::Languages;
use crate::cards::Picture;
use crate::chat::{Forward, Style};
use crate::ids::PlayerId;
use crate::words::{Language, Name, Text, own, t, typed};

const BUTTONS_A_ROW: usize = 5;

#[derive(Clone, Debug)]
pub struct Reply {
    pub screen: Screen,
    pub placement: Placement,
    /// These screens are sent as separate messages.
    pub aside: Vec<Screen>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    New,
    /// Replaces the message whose button was pressed. After a command, this is the same as `New`.
    InPlace,
}

/// A screen's color, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone(pub u32);

#[derive(Clone, Debug)]
pub struct Screen {
    pub tone: Tone,
    pub title: Text,
    /// Each block is a paragraph. A long screen is split only between blocks.
    pub blocks: Vec<Text>,
    /// The move's notices go before this paragraph, if the screen has asked for them.
    pub place_for_notices: Option<usize>,
    pub footer: Text,
    pub picture: Option<Picture>,
    /// This paragraph comes first wherever the picture is not shown, and says what it would show.
    pub instead_of_the_picture: Text,
    pub suspense: Option<Box<Suspense>>,
    pub file: Option<File>,
    pub rows: Vec<ControlRow>,
    pub pings: Vec<PlayerId>,
    pub private: bool,
    /// This says whether one member or several play on the screen, which decides its language. If
    /// it is `None`, the owners of the screen's buttons decide.
    pub cast: Option<Cast>,
    /// The message that shows this screen is remembered, so that the outbox can keep it up to date.
    pub subject: Option<Subject>,
    /// If the screen turns out to be private, it gets a button with this id that shows it to everyone.
    pub share: Option<ButtonId>,
    pub language: Language,
}

/// Says what a post is about. The meaning of `thing` and `step` depends on the kind.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub kind: &'static str,
    pub thing: i64,
    pub step: i64,
}

/// A menu holds at most this many items, which is Discord's limit.
pub const MAX_MENU_ITEMS: usize = 25;

/// What a screen says while its animation runs, so as not to give the result away.
#[derive(Clone, Debug)]
pub struct Suspense {
    pub title: Text,
    pub words: Text,
    /// If the bot stops before it has shown the result, a post about this subject does.
    pub fallback: Subject,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub label: Text,
    pub value: String,
}

impl Suggestion {
    /// The label has the form in which [`find_named`](crate::words::find_named) recognizes a name.
    pub fn named(name: &Name, details: Text) -> Self {
        Self {
            label: Text::join([typed(name), own(" ("), details, own(")")], ""),
            value: name.to_string(),
        }
    }
}

impl Tone {
    pub const HALL: Self = Self(0xF1_C4_0F);
    pub const NOTICE: Self = Self(0x99_AA_B5);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cast {
    One,
    Several,
}

impl Screen {
    pub fn new(tone: Tone, title: Text) -> Self {
        Self {
            tone,
            title,
            blocks: Vec::new(),
            place_for_notices: None,
            footer: Text::default(),
            picture: None,
            instead_of_the_picture: Text::default(),
            suspense: None,
            file: None,
            rows: Vec::new(),
            pings: Vec::new(),
            private: false,
            cast: None,
            subject: None,
            share: None,
            language: Language::ENGLISH,
        }
    }

    pub fn untitled(tone: Tone) -> Self {
        Self::new(tone, Text::default())
    }

    /// Makes a short private message to one player.
    pub fn notice(words: impl Into<Text>) -> Self {
        Self::untitled(Tone::NOTICE).block(words).private()
    }

    pub fn block(self, block: impl Into<Text>) -> Self {
        self.blocks([block.into()])
    }

    pub fn blocks(mut self, blocks: impl IntoIterator<Item = Text>) -> Self {
        self.blocks.extend(blocks.into_iter().filter(|block| !block.is_empty()));
        self
    }

    pub fn lines(self, lines: impl IntoIterator<Item = Text>) -> Self {
        self.block(Text::lines(lines))
    }

    /// Puts a block before all the others.
    pub fn lead(mut self, block: impl Into<Text>) -> Self {
        let block = block.into();
        if !block.is_empty() {
            self.blocks.insert(0, block);
            self.place_for_notices = self.place_for_notices.map(|place| place + 1);
        }
        self
    }

    /// Asks for the move's notices as the next paragraph. A public screen that asks gets the
    /// notices of every player whom the move concerned.
    pub fn notices_here(self) -> Self {
        Self { place_for_notices: Some(self.blocks.len()), ..self }
    }

    pub fn insert_notices(&mut self, notices: Text) {
        if !notices.is_empty() {
            self.blocks.insert(self.place_for_notices.unwrap_or(self.blocks.len()), notices);
        }
    }

    /// Footers take no markup, so they hold only our own words.
    pub fn footer(self, footer: Text) -> Self {
        Self { footer, ..self }
    }

    pub fn instead_of_the_picture(self, instead_of_the_picture: Text) -> Self {
        Self { instead_of_the_picture, ..self }
    }

    /// Call this where the picture cannot be shown.
    pub fn without_its_picture(mut self) -> Self {
        let stand_in = std::mem::take(&mut self.instead_of_the_picture);
        Self { picture: None, ..self }.lead(stand_in)
    }

    pub fn after(self, suspense: Suspense) -> Self {
        Self { suspense: Some(Box::new(suspense)), ..self }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn file(self, name: &'static str, bytes: Vec<u8>) -> Self {
        Self { file: Some(File { name, bytes }), ..self }
    }

    /// Starts a new row of buttons, and wraps into more rows if they do not fit.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let mut buttons = buttons.into_iter().peekable();
        while buttons.peek().is_some() {
            self.rows.push(ControlRow::Buttons(buttons.by_ref().take(BUTTONS_A_ROW).collect()));
        }
        self
    }

    pub fn without_button(mut self, id: &ButtonId) -> Self {
        for row in &mut self.rows {
            if let ControlRow::Buttons(buttons) = row {
                buttons.retain(|button| button.id != *id);
            }
        }
        self.rows.retain(|row| !matches!(row, ControlRow::Buttons(buttons) if buttons.is_empty()));
        self
    }

    /// Puts a button above all others, and makes it the highlighted one.
    pub fn leading_to(self, first: Button) -> Self {
        let mut screen = self.without_button(&first.id);
        for row in &mut screen.rows {
            let ControlRow::Buttons(buttons) = row else { continue };
            for button in buttons.iter_mut().filter(|button| button.is_highlighted()) {
                button.style = Style::Plain;
            }
        }
        screen.rows.insert(0, ControlRow::Buttons(vec![first.next()]));
        screen
    }

    /// Adds a menu, unless there are no items. `tag` tells the menu apart from the screen's other
    /// menus that have the same action.
    pub fn menu(
        mut self,
        tag: &str,
        prompt: Text,
        items: impl IntoIterator<Item = MenuItem>,
    ) -> Self {
        let items: Vec<MenuItem> = items.into_iter().collect();
        if let Some(first) = items.first() {
            let id = first.id.clone().with_arg(tag);
            self.rows.push(ControlRow::Menu(Menu { id, prompt, items }));
        }
        self
    }

    /// Adds a menu whose items do what these buttons would, to keep rarer choices out of the way.
    pub fn menu_of(self, prompt: Text, buttons: impl IntoIterator<Item = Button>) -> Self {
        let item = |button: Button| {
            let forward = Forward { button: button.id.to_string() };
            let label = if button.emoji.is_empty() {
                button.label
            } else {
                button.label.marked(button.emoji)
            };
            MenuItem::new(label, forward.for_anyone())
        };
        let tag = self.rows.len().to_string();
        self.menu(&tag, prompt, buttons.into_iter().filter(|button| button.enabled).map(item))
    }

    pub fn more(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        self.menu_of(t!("menu-more"), buttons)
    }

    pub fn role_menu(mut self, prompt: Text, id: ButtonId) -> Self {
        self.rows.push(ControlRow::Roles { id, prompt });
        self
    }

    pub fn ping(mut self, member: PlayerId) -> Self {
        self.pings.push(member);
        self
    }

    pub fn private(self) -> Self {
        Self { private: true, ..self }
    }

    pub fn played_by(self, cast: Cast) -> Self {
        Self { cast: Some(cast), ..self }
    }

    pub fn pinging(self, pings: Vec<PlayerId>) -> Self {
        Self { pings, ..self }
    }

    pub fn for_everyone(self) -> Self {
        self.played_by(Cast::Several)
    }

    pub fn about(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self.for_everyone() }
    }

    /// Returns whether the screen concerns other members, and so is public however it was asked for.
    pub fn is_for_everyone(&self) -> bool {
        self.cast == Some(Cast::Several) || self.suspense.is_some() || !self.pings.is_empty()
    }

    pub fn shareable(self, share: &impl Action) -> Self {
        Self { share: Some(share.for_anyone()), ..self }
    }

    /// Adds the button with which a private screen is shared, if it has one.
    pub fn offer_to_share(&mut self) {
        let Some(id) = self.share.take().filter(|_| self.private) else { return };
        let button = Button::new("📣", t!("button-share"), id);
        let has_room = |row: &&mut ControlRow| matches!(row, ControlRow::Buttons(buttons) if buttons.len() < BUTTONS_A_ROW);
        match self.rows.iter_mut().rfind(has_room) {
            Some(ControlRow::Buttons(row)) => row.push(button),
            _ => self.rows.push(ControlRow::Buttons(vec![button])),
        }
    }

    /// Sets the language of a screen that answers `reader`. A screen that is theirs alone follows
    /// their own language, and names commands as their Discord shows them.
    pub fn speak(&mut self, languages: Languages, reader: PlayerId) {
        self.speak_to_all(languages.public);
        if !self.private && !self.is_played_only_by(reader) {
            return;
        }
        self.language = languages.own;
        if languages.client != languages.own {
            for text in [&mut self.title, &mut self.footer].into_iter().chain(&mut self.blocks) {
                *text = std::mem::take(text).with_commands_in(languages.client);
            }
        }
    }

    /// Sets the language of the screen and its buttons. A button that runs a command begins
    /// something new for whoever presses it, so that button carries no language.
    pub fn speak_to_all(&mut self, language: Language) {
        self.language = language;
        for id in self.rows.iter_mut().flat_map(ControlRow::ids_mut) {
            if id.action != Run::NAME {
                id.language = language;
            }
        }
    }

    /// The first control must be the player's own. Later ones may be for onlookers, such as a log.
    fn is_played_only_by(&mut self, player: PlayerId) -> bool {
        if let Some(cast) = self.cast {
            return cast == Cast::One;
        }
        let ids = self.rows.iter_mut().flat_map(ControlRow::ids_mut);
        let owners: Vec<Option<PlayerId>> =
            ids.filter(|id| id.action != Run::NAME).map(|id| id.owner).collect();
        owners.first() == Some(&Some(player))
            && owners.iter().flatten().all(|&owner| owner == player)
    }

    pub fn post(self) -> Reply {
        Reply { screen: self, placement: Placement::New, aside: Vec::new() }
    }

    pub fn in_place(self) -> Reply {
        Reply { placement: Placement::InPlace, ..self.post() }
    }

    pub fn plain_text(&self, language: Language) -> String {
        self.blocks.iter().map(|block| block.plain(language)).collect::<Vec<String>>().join("\n\n")
    }
}

impl Reply {
    pub fn screens_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        [&mut self.screen].into_iter().chain(&mut self.aside)
    }

    pub fn screen_for_notices(&mut self) -> &mut Screen {
        let asking = self.aside.iter_mut().find(|screen| screen.place_for_notices.is_some());
        asking.unwrap_or(&mut self.screen)
    }

    pub fn aside(mut self, aside: impl Into<Option<Screen>>) -> Self {
        if let Some(screen) = aside.into() {
            self.aside.push(screen);
        }
        self
    }
}
