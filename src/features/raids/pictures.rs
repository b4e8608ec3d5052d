//! Draws a keep: its villain above, and below them each front's defender and one of its raiders.

use super::rules::{Attack, Plan, Rule, type_in};
use crate::cards::color::{CREAM, FAINT, GOLD, GOLDS, GREENS, REDS, WHITE};
use crate::cards::{
    Align, Area, Canvas, Creature, Gauge, Label, Look, MIDDLE, Pen, Picture, Place, Pose, WIDTH,
};
use crate::features::shared::contests::fronts::{Combatant, Front};
use crate::features::shared::looks::Character;
use crate::features::shared::species;
use crate::words::{Text, own, percent, t};

const GROUND: f64 = 330.0;
const PLATES: Area = Area::new(4.0, 332.0, WIDTH - 8.0, 70.0);
/// A front's bar fills in this many steps.
const STEPS: u32 = 3;

/// The raider who stands for all those at a front.
#[derive(Clone)]
pub enum Leader {
    Person(Box<Look>),
    Creature(Creature),
}

pub struct Keep {
    villain: String,
    rule: Rule,
    name: Label,
    beast: Creature,
    front_names: [Text; 3],
    leaders: [Leader; 3],
    raiders: [usize; 3],
}

/// How one front looks at some moment.
#[derive(Clone)]
struct State {
    gauge: Gauge,
    figure: Text,
    pose: Pose,
    is_clashing: bool,
    has_fallen: bool,
}

impl Leader {
    pub fn at(front: Front, owner: &Character, fighter: &Combatant) -> Self {
        match front {
            Front::Gate => Self::Person(Box::new(owner.as_a_warrior("sword"))),
            Front::Beast => Self::Creature(creature_of(fighter)),
            Front::Tower => Self::Person(Box::new(owner.as_a_wizard())),
        }
    }
}

fn creature_of(fighter: &Combatant) -> Creature {
    let element = type_in(&fighter.build).parse().ok();
    species::table().creature_named(&fighter.name(), element)
}

impl Keep {
    pub fn new(
        plan: &Plan,
        front_names: [Text; 3],
        leaders: [Leader; 3],
        raiders: [usize; 3],
    ) -> Self {
        let name = Label::new(&plan.villain().name(), t!("role-defender"));
        let beast = creature_of(&plan.foes[Front::Beast]);
        Self {
            villain: plan.villain().word(),
            rule: plan.rule,
            name,
            beast,
            front_names,
            leaders,
            raiders,
        }
    }

    fn draw(&self, canvas: &mut Canvas, fronts: &[State; 3], is_beaten: bool) {
        canvas.backdrop(&self.villain);
        let mood = if is_beaten { "-beaten" } else { "" };
        canvas.art(
            &format!("villain/{}{mood}", self.villain),
            Place::at((MIDDLE, 141.0)).scaled(0.72),
        );
        canvas.label((16.0, 46.0), Pen::new(38.0, GOLD).outlined().within(220.0), &self.name);
        for (front, cell) in Front::ALL.into_iter().zip(PLATES.cells(3, 1)) {
            if self.rule == Rule::Closed(front) {
                canvas.art("prop/lock", Place::at((cell.center().0, GROUND - 40.0)));
                canvas.plate(cell.inset(2.0), FAINT);
                let pen = Pen::new(22.0, FAINT).centered().within(200.0);
                canvas.text(
                    (cell.center().0, cell.center().1 + 8.0),
                    pen,
                    &self.front_names[front],
                );
                continue;
            }
            self.draw_front(canvas, front, &fronts[front], cell.center().0);
            self.draw_plate(canvas, front, &fronts[front], cell.inset(2.0));
        }
    }

    fn draw_front(&self, canvas: &mut Canvas, front: Front, state: &State, x: f64) {
        let defender = (x + 50.0, GROUND);
        match front {
            _ if state.has_fallen => {
                canvas.art("prop/dust", Place::at((defender.0, GROUND - 34.0)).scaled(0.75))
            }
            Front::Gate => canvas.art("giant", Place::at(defender).scaled(0.42).mirrored_if(true)),
            Front::Beast => canvas.creature(&self.beast, Area::above(defender, 116.0, 104.0), true),
            Front::Tower => canvas.art("prop/tower", Place::at(defender).scaled(0.72)),
        }
        let feet = (x - if state.is_clashing { 40.0 } else { 62.0 }, GROUND);
        match &self.leaders[front] {
            _ if self.raiders[front] == 0 => {
                canvas.art("prop/question", Place::at((feet.0, GROUND - 42.0)).scaled(0.45))
            }
            Leader::Person(look) => canvas.person(look, state.pose, Place::at(feet).scaled(0.5)),
            Leader::Creature(creature) => {
                canvas.creature(creature, Area::above(feet, 84.0, 78.0), false)
            }
        }
        if state.is_clashing {
            canvas.art("prop/impact", Place::at((x + 22.0, GROUND - 56.0)).scaled(0.7));
        }
    }

    fn draw_plate(&self, canvas: &mut Canvas, front: Front, state: &State, plate: Area) {
        let (left, right) = (plate.left + 14.0, plate.right() - 14.0);
        let color = state.gauge.ramp.base();
        canvas.plate(plate, color);
        canvas.text(
            (left, plate.top + 28.0),
            Pen::new(22.0, WHITE).within(140.0),
            &self.front_names[front],
        );
        let count = own(format!("×{}", self.raiders[front]));
        canvas.text(
            (right, plate.top + 28.0),
            Pen::new(20.0, CREAM).align(Align::Right).within(60.0),
            &count,
        );
        canvas.bar(Area::new(left, plate.top + 36.0, 118.0, 21.0), state.gauge);
        let pen = Pen::new(23.0, state.gauge.ramp.light()).align(Align::Right).within(84.0);
        canvas.text((right, plate.top + 55.0), pen, &state.figure);
    }

    fn draw_chance(canvas: &mut Canvas, chance: f64) {
        let plate = Area::new(WIDTH - 138.0, 8.0, 130.0, 72.0);
        canvas.plate(plate, GOLD);
        canvas.text(
            (plate.center().0, 46.0),
            Pen::new(34.0, GOLD).centered().within(112.0),
            &percent(chance),
        );
        canvas.text(
            (plate.center().0, 68.0),
            Pen::new(17.0, WHITE).centered().within(112.0),
            &t!("picture-to-win"),
        );
    }

    fn waiting(chance: f64) -> State {
        let (gauge, figure) =
            (Gauge::traffic_light(chance), percent(chance).only_if(chance >= 0.01));
        State { gauge, figure, pose: Pose::Ready, is_clashing: false, has_fallen: false }
    }

    pub fn before_the_attack(self, alt: Text, chances: [f64; 3], win: Option<f64>) -> Picture {
        Picture::new(alt, move |canvas| {
            self.draw(canvas, &chances.map(Self::waiting), false);
            if let Some(win) = win {
                Self::draw_chance(canvas, win);
            }
        })
    }

    pub fn under_attack(self, alt: Text, attack: &Attack, verdict: Text) -> Picture {
        let outlook = attack.outlook();
        let mut fronts = outlook.chances.map(Self::waiting);
        let mut moments = vec![((fronts.clone(), false), 120)];
        for front in attack.rule.open_fronts() {
            let (need, total) = (attack.needs[front], attack.total(front));
            let after = |done: u32| {
                (
                    f64::from(done) / f64::from(need.max(1)),
                    own(format!("{}/{need}", done.min(need))),
                )
            };
            for step in (1..=STEPS).filter(|_| self.raiders[front] > 0) {
                let (share, figure) = after(total.min(need) * step / (STEPS + 1));
                let is_clashing = step % 2 == 1;
                fronts[front] = State {
                    gauge: Gauge::new(share, GOLDS),
                    figure,
                    pose: Pose::Casting,
                    is_clashing,
                    has_fallen: false,
                };
                moments.push(((fronts.clone(), false), 35));
            }
            let has_fallen = attack.has_taken(front);
            let (share, figure) = after(total);
            let (ramp, pose) =
                if has_fallen { (GREENS, Pose::Cheering) } else { (REDS, Pose::Fallen) };
            fronts[front] = State {
                gauge: Gauge::new(share, ramp),
                figure,
                pose,
                is_clashing: false,
                has_fallen,
            };
            moments.push(((fronts.clone(), false), 80));
        }
        moments.push(((fronts, true), 300));
        let (is_won, win) = (attack.is_won(), outlook.win());
        Picture::animated(alt, moments, move |canvas, (fronts, is_over)| {
            self.draw(canvas, fronts, *is_over && is_won);
            if *is_over {
                let pen =
                    Pen::new(40.0, if is_won { GREENS.light() } else { REDS.light() }).outlined();
                canvas.text((WIDTH - 16.0, 50.0), pen.align(Align::Right).within(230.0), &verdict);
            } else {
                Self::draw_chance(canvas, win);
            }
        })
    }
}
