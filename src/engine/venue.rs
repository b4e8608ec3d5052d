//! Where something takes place.

use crate::chat::Place;
use crate::db::{Cell, cells, rows};
use crate::ids::{ChannelId, ServerId};
use crate::words::Language;

rows! {
    /// Whatever goes on without presses stores its venue, in columns with these names.
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Venue {
        /// What happens counts for this server's boards and cup.
        pub server_id: Option<ServerId>,
        /// This is `None` where the bot may not post on its own.
        pub channel_id: Option<ChannelId>,
        /// Public messages are in this language, unless the server has set one.
        pub language: Language,
    }
}

impl Venue {
    pub fn of(place: Place, language: Language) -> Self {
        Self { server_id: place.server, channel_id: place.open_channel, language }
    }

    /// Returns the cells for `server_id, channel_id, language`.
    pub fn cells(self) -> Vec<Cell> {
        cells![self.server_id, self.channel_id, self.language]
    }
}
