//! The people of the adventure, and the telling of what happens on the map.

use crate::books::stakes::coins;
use crate::chat::{Name, Text, text};
use crate::games::pokemon::rules::{DAILY_EARNINGS, Gift, Item, News, PEOPLE, Tag};
use crate::species::Element;

pub struct Leader {
    pub name: &'static str,
    pub badge: &'static str,
    pub greeting: &'static str,
    pub concession: &'static str,
    pub gloat: &'static str,
}

const FIRE: [Leader; 2] = [
    Leader {
        name: "Cinder",
        badge: "Kiln Badge",
        greeting: "I've kept the floor warm for you.",
        concession: "Well. That's me burnt out.",
        gloat: "Half-baked. Come back when you're done.",
    },
    Leader {
        name: "Old Tallow",
        badge: "Candle Badge",
        greeting: "Sixty years, and nobody has blown me out.",
        concession: "Ha! Make a wish, then.",
        gloat: "Still burning, child.",
    },
];
const WATER: [Leader; 2] = [
    Leader {
        name: "Marlowe",
        badge: "Tide Badge",
        greeting: "Mind the step. It's the last dry one.",
        concession: "So the tide does turn.",
        gloat: "Towels are by the door.",
    },
    Leader {
        name: "Admiral Pip",
        badge: "Puddle Badge",
        greeting: "I am nine, and I have never lost.",
        concession: "That one didn't count. Take your badge.",
        gloat: "Still nine. Still undefeated.",
    },
];
const GRASS: [Leader; 2] = [
    Leader {
        name: "Bryony",
        badge: "Bramble Badge",
        greeting: "Do keep off the seedlings.",
        concession: "My, how you've grown.",
        gloat: "You'll make lovely compost.",
    },
    Leader {
        name: "Brother Moss",
        badge: "Grove Badge",
        greeting: "No hurry. I only sat down last spring.",
        concession: "Hm. I may have to stand up.",
        gloat: "Patience. And perhaps a bandage.",
    },
];

const COIN_GIVERS: [&str; PEOPLE] = [
    "A fisherman bets that you can't guess his catch. “A boot,” you say.",
    "You help a busker chase her hat down the hill.",
    "A lost surveyor is overjoyed to hear which way is north.",
];
const POTION_GIVERS: [&str; PEOPLE] = [
    "“You look peaky,” says somebody's grandmother.",
    "A nurse on her day off cannot help herself.",
    "An herbalist wants an honest opinion of his new recipe.",
];
const BALL_GIVERS: [&str; PEOPLE] = [
    "A juggler is giving up on five, and going back to four.",
    "A retired trainer tells you her whole life story. You stay for all of it.",
    "A small boy insists on a trade: your shoelace for his treasure.",
];
const HAZARDS: [&str; PEOPLE] = [
    "A cyclist rings his bell just after he hits you.",
    "“They're perfectly tame,” says the beekeeper.",
    "A wrestler is very, very glad to meet you.",
];

pub fn leader(level: u32, element: Element) -> &'static Leader {
    let leaders = match element {
        Element::Fire => &FIRE,
        Element::Water => &WATER,
        Element::Grass => &GRASS,
    };
    &leaders[(level as usize + 1) % leaders.len()]
}

pub fn potion(name: &Name, tag: Tag) -> Text {
    text!["🧪 ", name, " is fully healed, and gains ", tag.word()]
}

pub fn tell(news: &News) -> Text {
    match news {
        News::Found(item) => text!["🎁 Something glints in the grass: ", an(*item), "!"],
        News::Met(person, gift) => meeting(*person % PEOPLE, *gift),
        News::Bought(item) => text!["🛍️ You buy ", an(*item), "."],
        News::Treated { free_ball: false } => "✨ Everyone is back to full health.".into(),
        News::Treated { free_ball: true } => {
            "✨ Everyone is back to full health, and the nurse slips you a poké ball.".into()
        }
        News::Retrained => {
            "💪 “Worn to a thread, the lot of you.” The nurse drills your party until it can fight again.".into()
        }
        News::Potion(name, tag) => potion(name, *tag),
        News::Mauled { by, damage } => text![
            "🩹 With nobody to protect you, ",
            by,
            " deals you ",
            *damage,
            " damage and leaves."
        ],
        News::Blackout { lost } => text![
            "🏠 You black out, and wake at the start with everyone healed, ",
            coins(*lost),
            " poorer."
        ],
        News::Paid { coins: paid, capped: false } => text!["🪙 You earn ", coins(*paid), "."],
        News::Paid { coins: paid, capped: true } => {
            text![
                "🪙 You earn ",
                coins(*paid),
                ": the adventure pays up to ",
                DAILY_EARNINGS,
                " a day."
            ]
        }
        News::Buffed(name, tag) => text!["🔺 ", name, " gains ", tag.word()],
        News::Released(name) => {
            text!["👋 ", name, " looks back once, and slips into the tall grass."]
        }
    }
}

fn meeting(person: usize, gift: Gift) -> Text {
    let (story, outcome) = match gift {
        Gift::Coins(0) => (
            COIN_GIVERS,
            text!["You get warm thanks, having earned today's ", coins(DAILY_EARNINGS)],
        ),
        Gift::Coins(amount) => (COIN_GIVERS, text!["You get ", coins(amount)]),
        Gift::Item(item @ Item::Potion) => (POTION_GIVERS, text!["You get ", an(item)]),
        Gift::Item(item @ Item::Ball) => (BALL_GIVERS, text!["You get ", an(item)]),
        Gift::Damage(damage) => (HAZARDS, text!["You take ", damage, " damage"]),
    };
    text!["🧑 ", story[person], " ", outcome, "."]
}

fn an(item: Item) -> &'static str {
    match item {
        Item::Potion => "a potion",
        Item::Ball => "a poké ball",
    }
}
