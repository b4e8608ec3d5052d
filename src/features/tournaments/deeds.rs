//! Declares the deed of winning a tournament, and the titles that wins earn.

use crate::records::progress::deeds::Deed;
use crate::records::progress::rewards::Title;

pub const TOURNAMENT_WON: Deed = Deed("tournament_won");

pub const TITLES: [Title; 2] =
    [Title::new("champion", TOURNAMENT_WON, 1), Title::new("legend", TOURNAMENT_WON, 25)];
