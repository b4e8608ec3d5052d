//! This module names the people of the adventure, and tells what happens on the map.

use crate::features::adventure::rules::DAILY_EARNINGS;
use crate::features::shared::pokemon::rules::regions::Road;
use crate::features::shared::pokemon::rules::{Gift, Item, News, PEOPLE, Tag, Team};
use crate::features::shared::species::{self, Element};
use crate::words::{Name, Text, t};

/// Each row is a set of gym leaders, in the order of [`Element::ALL`].
const LEADERS: [[&str; 3]; 10] = [
    ["cinder", "marlowe", "bryony"],
    ["tallow", "pip", "moss"],
    ["kaji", "shizuku", "matsu"],
    ["caldera", "reef", "mango"],
    ["stoker", "thaw", "spruce"],
    ["blaze", "hydrant", "ivy"],
    ["flambe", "fontaine", "fleur"],
    ["kindle", "kai", "palm"],
    ["smelt", "drizzle", "hedge"],
    ["brasa", "marea", "oliva"],
];

/// A leader is identified by the word that selects their lines in the messages.
#[derive(Clone, Copy)]
pub struct Leader(pub &'static str);

impl Leader {
    pub fn of(gym: u32, element: Element) -> Self {
        let region = species::table().scenery(Road::of(species::table()).region_of(gym)) as usize;
        // The first region has two sets, which take turns.
        let set = if region == 1 { (gym as usize + 1) % 2 } else { region };
        Self(LEADERS[set][element as usize])
    }

    pub fn name(self) -> Text {
        t!("leader-name", leader = self.0)
    }

    pub fn badge(self) -> Text {
        t!("leader-badge", leader = self.0)
    }

    pub fn greeting(self) -> Text {
        t!("leader-greeting", leader = self.0)
    }

    pub fn concession(self) -> Text {
        t!("leader-concession", leader = self.0)
    }

    pub fn gloat(self) -> Text {
        t!("leader-gloat", leader = self.0)
    }
}

pub fn potion(name: &Name, tag: Tag) -> Text {
    t!("poke-healed", name, tag = Text::from(tag))
}

pub fn tell(news: &News, team: &Team) -> Text {
    match *news {
        News::Found(item) => t!("news-found", item),
        News::Met(person, gift) => meeting(person % PEOPLE, gift),
        News::Bought(item) => t!("news-bought", item),
        News::Treated { free_ball } => t!("news-treated", free_ball),
        News::Restocked(balls) => t!("news-restocked", balls),
        News::SentToTheRanch(ref name) => t!("news-sent-to-the-ranch", name = &team.recall(name)),
        News::Retrained => t!("news-retrained"),
        News::Potion(ref name, tag) => potion(&team.recall(name), tag),
        News::Mauled { ref by, damage } => t!("news-mauled", name = &team.recall(by), damage),
        News::Blackout { lost } => t!("news-blackout", coins = lost),
        News::Paid { coins, capped: false } => t!("coins-earned", coins),
        News::Paid { coins, capped: true } => t!("news-paid-capped", coins, limit = DAILY_EARNINGS),
        News::Buffed(ref name, tag) => {
            t!("news-buffed", name = &team.recall(name), tag = Text::from(tag))
        }
        News::Grew(ref name, tag) => {
            t!("news-grew", name = &team.recall(name), tag = Text::from(tag))
        }
        News::Evolved { gains, .. } => {
            t!("news-evolved", tags = Text::join(gains.map(Text::from), " "))
        }
        News::Stayed(ref name) => t!("news-stayed", name = &team.recall(name)),
        News::Arrived(region) => t!("news-arrived", region),
        News::Released(ref name) => t!("news-released", name = &team.recall(name)),
    }
}

fn meeting(person: usize, gift: Gift) -> Text {
    match gift {
        Gift::Coins(0) => t!("met-thanks", person, coins = DAILY_EARNINGS),
        Gift::Coins(coins) => t!("met-coins", person, coins),
        Gift::Item(Item::Potion) => t!("met-potion", person),
        Gift::Item(Item::Ball) => t!("met-ball", person),
        Gift::Damage(damage) => t!("met-damage", person, damage),
    }
}
