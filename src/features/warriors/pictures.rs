//! Draws warriors and their clashes. A battle's picture shows no strength, because that is a secret.

use super::rules::{Battle, Challenger, Lane, Split, Verdict, WAR_STEEL, War, Warrior};
use crate::cards::color::{BLUES, BORDER, CREAM, GOLD, ORANGES, WHITE};
use crate::cards::{
    Align, Area, Canvas, FLOOR, Label, Look, MIDDLE, Pen, Picture, Place, Pose, STANDS,
};
use crate::features::shared::looks::Character;
use crate::side::Side;
use crate::words::{Name, Text, own, t};

/// A warrior as a picture shows him.
struct Fighter {
    name: Label,
    weapon: Label,
    look: Look,
}

#[derive(Clone, Copy)]
enum Moment {
    Apart,
    /// Both have come this far towards each other.
    Charging(f64),
    /// The flash of their weapons has this size.
    Clashing(f64),
    Result,
}

/// Each moment comes with its hundredths of a second.
const CLASH: [(Moment, u16); 7] = [
    (Moment::Apart, 90),
    (Moment::Charging(45.0), 14),
    (Moment::Charging(95.0), 14),
    (Moment::Clashing(0.9), 40),
    (Moment::Charging(95.0), 30),
    (Moment::Clashing(1.3), 60),
    (Moment::Result, 300),
];
const LANE_CENTERS: [f64; 3] = [124.0, MIDDLE, 596.0];
const BANNERS: [&str; 2] = ["orange", "blue"];

impl Fighter {
    fn new(warrior: &Warrior, owner: &Character) -> Self {
        let look = owner.as_a_warrior(warrior.weapon_name().as_str());
        Self {
            name: Label::new(&warrior.shown_name(), t!("role-veteran")),
            weapon: Label::new(&warrior.shown_weapon(), Text::default()),
            look,
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, side: Side) {
        let row = canvas.fighter_plate(side, &self.name, &Text::default(), Some(&self.look));
        let pen = Pen::new(20.0, CREAM).align([Align::Left, Align::Right][side]).within(row.width);
        canvas.label(([row.left, row.right()][side], row.bottom() - 5.0), pen, &self.weapon);
    }

    fn stand(&self, canvas: &mut Canvas, side: Side, pose: Pose, inward: f64) {
        let feet = Place::at((STANDS[side] + [inward, -inward][side], FLOOR));
        canvas.person(&self.look, pose, feet.mirrored_if(side == Side::Second));
    }
}

fn final_pose(verdict: Verdict, side: Side) -> Pose {
    match verdict {
        Verdict::Defeat { winner } if winner == side => Pose::Cheering,
        Verdict::OneDead { living } if living == side => Pose::Ready,
        _ => Pose::Fallen,
    }
}

pub fn battle(battle: &Battle, owners: &[Character; 2]) -> Picture {
    let mut fighters = Side::BOTH.map(|side| Fighter::new(&battle.warriors[side], &owners[side]));
    if fighters[0].look.robe == fighters[1].look.robe {
        let is_blue = fighters[0].look.robe == BANNERS[1];
        fighters[1].look.robe = BANNERS[usize::from(!is_blue)].to_owned();
    }
    let [first, second] = battle.warriors.each_ref().map(Warrior::shown_name);
    let verdict = battle.verdict;
    let was_fought = matches!(verdict, Verdict::Defeat { .. } | Verdict::Annihilation);
    let moments = if was_fought { CLASH.to_vec() } else { vec![(Moment::Result, 0)] };
    Picture::animated(
        t!("picture-battle", first = &first, second = &second),
        moments,
        move |canvas, &moment| {
            canvas.backdrop("arena");
            for (side, fighter) in Side::BOTH.into_iter().zip(&fighters) {
                let (pose, inward) = match moment {
                    Moment::Apart => (Pose::Ready, 0.0),
                    Moment::Charging(inward) => (Pose::Casting, inward),
                    Moment::Clashing(_) => (Pose::Casting, 95.0),
                    Moment::Result => (final_pose(verdict, side), 30.0),
                };
                fighter.stand(canvas, side, pose, inward);
                fighter.draw_plate(canvas, side);
            }
            canvas.pennant(&Text::default(), &t!("versus-mark"));
            match (moment, verdict.winner()) {
                (Moment::Clashing(size), _) => {
                    canvas.art("prop/impact", Place::at((MIDDLE, 205.0)).scaled(size))
                }
                (Moment::Result, Some(winner)) => canvas.victory(&fighters[winner].name),
                (Moment::Result, None) => canvas.art("prop/gravestone", Place::at((MIDDLE, 290.0))),
                _ => {}
            }
        },
    )
}

/// Shows a warrior who waits for an opponent. Only the arena's challenger has a hint of his strength.
pub fn waiting(warrior: &Warrior, owner: &Character, hint: Option<&Challenger>) -> Picture {
    let fighter = Fighter::new(warrior, owner);
    let range = hint.map(|Challenger { hint: [least, most], .. }| own(format!("{least}–{most}")));
    let alt = t!("picture-warrior", name = &warrior.shown_name());
    Picture::new(alt, move |canvas| {
        canvas.backdrop("arena");
        fighter.stand(canvas, Side::Second, Pose::Ready, 60.0);
        fighter.draw_plate(canvas, Side::Second);
        canvas.shadow((200.0, FLOOR), 150.0);
        canvas.art("prop/anvil", Place::at((200.0, 280.0)).scaled(1.3));
        canvas.art("prop/question", Place::at((200.0, 150.0)).scaled(0.8));
        if let Some(range) = &range {
            canvas.pill(Area::around((500.0, 372.0), 170.0, 48.0), BORDER, range);
        }
    })
}

/// Shows the three lanes, which are fought one after another.
pub fn war(names: &[Name; 2], labels: [Label; 2], war: War, captains: &[Character; 2]) -> Picture {
    let looks = Side::BOTH
        .map(|side| captains[side].clone().wearing("robe", BANNERS[side]).as_a_warrior("sword"));
    // Each moment is the number of lanes that are over, and whether the next is clashing.
    let mut moments = vec![((0, false), 100)];
    for lane in 0..Lane::ALL.len() {
        moments.extend([((lane, true), 50), ((lane + 1, false), 90)]);
    }
    moments.push(((Lane::ALL.len() + 1, false), 300));
    let alt = t!("picture-battle", first = &names[0], second = &names[1]);
    Picture::animated(alt, moments, move |canvas, &(over, is_clashing)| {
        canvas.backdrop("arena");
        for (place, lane) in Lane::ALL.into_iter().enumerate() {
            let verdict = war.lanes.get(place).copied().filter(|_| place < over);
            draw_lane(
                canvas,
                &looks,
                place,
                verdict.zip(Some(war.steel(lane))),
                is_clashing && place == over,
            );
        }
        for side in Side::BOTH {
            let row =
                canvas.fighter_plate(side, &labels[side], &Text::default(), Some(&looks[side]));
            let won =
                war.lanes.iter().take(over).filter(|lane| lane.winner() == Some(side)).count();
            canvas.stars(
                ([row.left + 45.0, row.right() - 45.0][side], row.center().1),
                28.0,
                won as u32,
                3,
            );
        }
        canvas.pennant(&Text::default(), &t!("versus-mark"));
        match war.winner() {
            _ if over <= Lane::ALL.len() => {}
            Some(winner) => canvas.winners_plate(&labels[winner]),
            None => canvas.caption(WHITE, &t!("war-draw")),
        }
    })
}

/// Shows a captain's three warriors, who grow with the steel that they get. Only the captain may be
/// shown the split.
pub fn line_up(captain: &Character, split: Option<Split>) -> Picture {
    let look = captain.clone().wearing("robe", BANNERS[Side::First]).as_a_warrior("sword");
    Picture::new(t!("picture-line-up"), move |canvas| {
        canvas.backdrop("arena");
        for (lane, x) in Lane::ALL.into_iter().zip(LANE_CENTERS) {
            let steel = split.map(|split| split.on(lane));
            let share = steel.map_or(0.4, |steel| f64::from(steel) / f64::from(WAR_STEEL));
            // A few sizes keep the cache of drawings small.
            let size = 0.45 + 0.15 * (share * 5.0).round().min(4.0);
            canvas.person(&look, Pose::Ready, Place::at((x, 335.0)).scaled(size));
            let figure = steel.map_or(own("?"), own);
            canvas.pill(Area::around((x, 368.0), 110.0, 54.0), ORANGES.shadow(), &figure);
        }
    })
}

fn draw_lane(
    canvas: &mut Canvas,
    looks: &[Look; 2],
    place: usize,
    result: Option<(Verdict, [u32; 2])>,
    is_clashing: bool,
) {
    let center = LANE_CENTERS[place];
    for side in Side::BOTH {
        let pose = match result {
            Some((verdict, _)) => final_pose(verdict, side),
            None if is_clashing => Pose::Casting,
            None => Pose::Ready,
        };
        let x = center + [-52.0, 52.0][side];
        canvas.person(
            &looks[side],
            pose,
            Place::at((x, 318.0)).scaled(0.5).mirrored_if(side == Side::Second),
        );
        let steel = result.map_or(own("?"), |(_, steel)| own(steel[side]));
        let area = Area::around((x, 150.0), 76.0, 50.0);
        if result.is_some_and(|(verdict, _)| verdict.winner() == Some(side)) {
            canvas.rounded(area.inset(-4.0), 30.0, GOLD);
        }
        canvas.pill(area, [ORANGES, BLUES][side].shadow(), &steel);
    }
    if is_clashing {
        canvas.art("prop/impact", Place::at((center, 255.0)).scaled(0.7));
    }
}
