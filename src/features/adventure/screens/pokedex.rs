use crate::chat::Button;
use crate::chat::{Action, MenuItem, Screen};
use crate::engine::Caller;
use crate::features::adventure::actions::Browse;
use crate::features::adventure::pictures::{self, A_POKEDEX_PAGE};
use crate::features::shared::pokemon::buttons::{game_button, ranch_button};
use crate::features::shared::pokemon::rules::wild::{BADGES_FOR_EVOLVED, Today};
use crate::features::shared::pokemon::rules::{Pokedex, REGION_PRIZE, wild};
use crate::features::shared::pokemon::wording::TONE;
use crate::features::shared::species::{Entry, Rarity};
use crate::words::{Text, t, unbolded};

/// A longer list is cut, so that the page fits a phone.
const NAMES_A_LIST: usize = 16;

impl Pokedex<'_> {
    pub fn page(&self, me: &Caller, region: u32, badges: u32, page: usize) -> Screen {
        let (caught, missing) = self.of_region(region);
        let has_regions = self.table.has_regions();
        let mut title = vec![t!("pokedex-title", name = me.name())];
        let mut count =
            vec![t!("pokedex-count", caught = caught.len(), all = caught.len() + missing.len())];
        let mut tabs = Vec::new();
        if has_regions {
            title.push(t!("region", region));
            count.push(if missing.is_empty() {
                t!("pokedex-full")
            } else {
                t!("pokedex-reward", coins = REGION_PRIZE)
            });
        }
        if has_regions && self.table.regions > 1 {
            tabs.extend((1..=self.table.regions).filter_map(|region| self.tab(me, region)));
        }

        let (rare, others): (Vec<&Entry>, Vec<&Entry>) =
            missing.iter().partition(|entry| entry.rarity == Rarity::Rare);
        let (today, later): (Vec<&Entry>, Vec<&Entry>) =
            others.iter().partition(|entry| wild::is_out_for(entry, me.today(), badges));
        let todays_rare =
            Today { day: me.today(), player: me.id() }.rare(self.table).map(|entry| {
                t!(
                    "pokedex-todays-rare",
                    name = &entry.species.name,
                    is_caught = self.has_caught(entry)
                )
            });
        let total = self.sightings.values().filter(|&&is_caught| is_caught).count();
        let natives: Vec<(&Entry, bool)> =
            self.natives(region).into_iter().map(|entry| (entry, self.has_caught(entry))).collect();
        let pages = natives.len().div_ceil(A_POKEDEX_PAGE).max(1);
        let shown = natives.chunks(A_POKEDEX_PAGE).nth(page % pages).unwrap_or_default();
        let heading = if has_regions { t!("region", region) } else { t!("pokedex-button") };
        let mut buttons = vec![game_button().next(), ranch_button()];
        if pages > 1 {
            let next = Browse { region: region.into(), page: ((page + 1) % pages) as i64 };
            buttons.push(Button::new("▶️", t!("ranch-next"), next.for_only(me.id())));
        }
        let lists = [
            list(t!("pokedex-other-days"), &later),
            list(t!("pokedex-rare"), &rare),
            list(t!("pokedex-caught"), &caught),
        ];
        Screen::new(TONE, Text::join(title, " · "))
            .picture(pictures::pokedex(shown, heading, [caught.len(), natives.len()]))
            .instead_of_the_picture(Text::lines(lists))
            .lines([Text::join(count, " · "), todays_rare.into()])
            .block(list(t!("pokedex-out-today"), &today))
            .footer(
                t!(
                    "pokedex-footer",
                    seen = self.sightings.len(),
                    caught = total,
                    badges = BADGES_FOR_EVOLVED
                )
                .only_if(self.table.all().iter().any(|entry| entry.stage > 0)),
            )
            .buttons(buttons)
            .menu("region", t!("pokedex-choose"), tabs)
    }

    fn tab(&self, me: &Caller, region: u32) -> Option<MenuItem> {
        let (caught, missing) = self.of_region(region);
        let all = caught.len() + missing.len();
        let label = t!("pokedex-region", region, caught = caught.len(), all);
        (all > 0).then(|| {
            MenuItem::new(label, Browse { region: region.into(), page: 0 }.for_only(me.id()))
        })
    }
}

fn list(heading: Text, entries: &[&Entry]) -> Text {
    if entries.is_empty() {
        return Text::default();
    }
    let names = entries.iter().take(NAMES_A_LIST).map(|entry| unbolded(&entry.species.name));
    let more = (entries.len() > NAMES_A_LIST)
        .then(|| t!("pokedex-more", count = entries.len() - NAMES_A_LIST));
    Text::join([heading, Text::join(names, ", "), more.into()], " ")
}
