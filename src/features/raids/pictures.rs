//! Draws a keep after the attack. The sun rises on a victory, and each front flies the flag of the
//! side that holds it.

use super::rules::{Attack, Plan};
use crate::cards::color::{
    BLUE, FAINT, GOLD, GREEN, GROUND, INK, ORANGE, PANEL, RED, RULE, VIOLET,
};
use crate::cards::{Align, Canvas, Color, Label, MIDDLE, Pen, Picture, Point, WIDTH, icons};
use crate::features::shared::contests::fronts::Front;
use crate::words::{Name, Text, t};

const HEIGHT: f64 = 520.0;
const HORIZON: f64 = 366.0;
const WALL_TOP: f64 = 282.0;
const CENTERS: [f64; 3] = [128.0, MIDDLE, 592.0];
const CARD_WIDTH: f64 = 216.0;
const MOST_FIGURES: usize = 14;
const STONE: Color = Color(0x3A_3A_5C);
const SHADOW: Color = Color(0x14_14_24);
const DRAGON: &str = "M-34 0l2-20c-18 8-42 4-56-16 16 8 32 8 44-2l6-14-22-2-8-14-14 2-2-18-16-2\
    c10-24 34-42 62-46l2 22 22 36 18-8c2-14 4-28 14-38l-8-20 18 12 4-18 10 18 30 12 2 10-24 2 18 10\
    -6 6-22-6c-2 14 6 26 4 44l14 6-2 10-16-4c-2 10-8 18-14 24l4 10 10 6h-28l-6-14-18 0 6 14z";

/// What one front's card says.
struct Card {
    name: Text,
    total: u32,
    need: u32,
    fighters: usize,
    hero: Option<Label>,
}

/// `caption` is the headline and the line under it. `heroes` have struck the fronts' last blows.
pub fn keep(
    plan: &Plan,
    attack: &Attack,
    [headline, subtitle]: [Text; 2],
    names: [Text; 3],
    heroes: [Option<Name>; 3],
) -> Picture {
    let cards = Front::ALL.map(|front| Card {
        name: names[front].clone(),
        total: attack.total(front),
        need: attack.needs[front],
        fighters: attack.turns_at(front).count(),
        hero: heroes[front].as_ref().map(|name| Label::new(name, t!("raid-somebody"))),
    });
    let villain = Color(plan.villain().color);
    let is_won = attack.is_won();
    let alt = t!("raid-alt", headline = headline.clone(), fronts = attack.fronts_taken());
    Picture::new(alt, HEIGHT, move |canvas| {
        draw_the_sky(canvas, is_won, villain);
        let centered = |size: f64, color: Color| Pen::new(size, color).align(Align::Center);
        canvas.text(
            (MIDDLE, 58.0),
            centered(40.0, if is_won { GOLD } else { INK }).bold(),
            &headline,
        );
        canvas.text((MIDDLE, 90.0), centered(20.0, FAINT), &subtitle);

        battlements(canvas, (0.0, WALL_TOP), WIDTH, STONE.toward(SHADOW, 0.45));
        let is_taken = |front: Front| cards[front].total >= cards[front].need;
        draw_the_gate(canvas, is_taken(Front::Gate), villain);
        draw_the_beast(canvas, is_taken(Front::Beast), villain);
        draw_the_tower(canvas, is_taken(Front::Tower), villain);
        canvas.rect((0.0, HORIZON), (WIDTH, HEIGHT - HORIZON), 0.0, SHADOW);
        for front in Front::ALL {
            draw_the_raiders(canvas, front, cards[front].fighters);
            draw_a_card(canvas, front, &cards[front]);
        }
    })
}

fn draw_the_sky(canvas: &mut Canvas, is_won: bool, villain: Color) {
    let glow = if is_won { ORANGE } else { villain };
    if is_won {
        canvas.star((MIDDLE, WALL_TOP), 520.0, (18, 0.45), glow.toward(GROUND, 0.9));
    }
    for (radius, dimness) in [(230.0, 0.84), (190.0, 0.74), (150.0, 0.58)] {
        canvas.circle((MIDDLE, WALL_TOP - 20.0), radius, glow.toward(GROUND, dimness));
    }
    let disc = if is_won { GOLD } else { INK.toward(villain, 0.25) };
    canvas.circle((MIDDLE, WALL_TOP - 50.0), 116.0, disc);
}

/// Draws a wall from its top left corner down to the ground.
fn battlements(canvas: &mut Canvas, (left, top): Point, width: f64, color: Color) {
    canvas.rect((left, top), (width, HORIZON - top), 0.0, color);
    let teeth = (width / 24.0).round().max(2.0);
    let tooth = width / (2.0 * teeth - 1.0);
    for number in 0..teeth as u32 {
        let x = left + 2.0 * tooth * f64::from(number);
        canvas.rect((x, top - 12.0), (tooth, 13.0), 0.0, color);
    }
}

fn flag(canvas: &mut Canvas, (x, foot): Point, is_taken: bool, villain: Color) {
    let top = foot - 46.0;
    canvas.line(&[(x, foot), (x, top)], 3.0, FAINT);
    let cloth = [
        (x, top),
        (x + 46.0, top),
        (x + 36.0, top + 13.0),
        (x + 46.0, top + 26.0),
        (x, top + 26.0),
    ];
    canvas.polygon(&cloth, if is_taken { GOLD } else { villain });
    if is_taken {
        canvas.star((x + 18.0, top + 14.0), 9.0, (5, 0.45), SHADOW);
    }
}

fn draw_the_gate(canvas: &mut Canvas, is_taken: bool, villain: Color) {
    let x = CENTERS[Front::Gate];
    battlements(canvas, (x - 56.0, 236.0), 112.0, STONE.toward(SHADOW, 0.2));
    for left in [x - 96.0, x + 44.0] {
        battlements(canvas, (left, 196.0), 52.0, STONE);
        canvas.rect((left + 20.0, 220.0), (12.0, 28.0), 6.0, if is_taken { GOLD } else { villain });
    }
    flag(canvas, (x - 70.0, 184.0), is_taken, villain);
    canvas.rect((x - 36.0, 262.0), (72.0, 150.0), 36.0, if is_taken { GOLD } else { SHADOW });
    if is_taken {
        canvas.line(&[(x - 30.0, 362.0), (x - 52.0, 318.0)], 7.0, SHADOW);
        canvas.line(&[(x + 24.0, 364.0), (x + 50.0, 330.0)], 7.0, SHADOW);
        return;
    }
    for offset in [-21.0, -7.0, 7.0, 21.0] {
        canvas.line(&[(x + offset, 274.0), (x + offset, HORIZON)], 4.0, villain);
    }
    for y in [296.0, 320.0, 344.0] {
        canvas.line(&[(x - 33.0, y), (x + 33.0, y)], 4.0, villain);
    }
}

fn draw_the_beast(canvas: &mut Canvas, is_taken: bool, villain: Color) {
    let x = CENTERS[Front::Beast];
    let perch = WALL_TOP + 2.0;
    canvas.icon(DRAGON, (x + 6.0, perch - 10.0), 1.05, SHADOW);
    battlements(canvas, (x - 100.0, perch), 200.0, STONE);
    flag(canvas, (x + 92.0, perch - 12.0), is_taken, villain);
    let eye = (x + 52.0, perch - 128.0);
    if is_taken {
        for slope in [-4.0, 4.0] {
            canvas.line(&[(eye.0 - 4.0, eye.1 - slope), (eye.0 + 4.0, eye.1 + slope)], 2.5, INK);
        }
    } else {
        canvas.circle(eye, 4.0, RED);
        canvas.icon(icons::FLAME, (x + 104.0, perch - 128.0), 0.45, ORANGE);
    }
}

fn draw_the_tower(canvas: &mut Canvas, is_taken: bool, villain: Color) {
    let x = CENTERS[Front::Tower];
    canvas.rect((x - 34.0, 200.0), (68.0, HORIZON - 200.0), 0.0, STONE);
    canvas.rect((x - 44.0, 190.0), (88.0, 16.0), 3.0, STONE.toward(INK, 0.12));
    for y in [222.0, 272.0] {
        canvas.rect((x - 9.0, y), (18.0, 32.0), 9.0, if is_taken { GOLD } else { villain });
    }
    if is_taken {
        let rubble = [
            (x - 44.0, 191.0),
            (x - 30.0, 162.0),
            (x - 14.0, 178.0),
            (x + 8.0, 168.0),
            (x + 24.0, 184.0),
            (x + 36.0, 174.0),
            (x + 44.0, 191.0),
        ];
        canvas.polygon(&rubble, villain.toward(SHADOW, 0.55));
        flag(canvas, (x + 8.0, 170.0), is_taken, villain);
    } else {
        canvas.star((x, 122.0), 30.0, (8, 0.35), villain.toward(INK, 0.4));
        canvas.polygon(
            &[(x - 50.0, 191.0), (x, 122.0), (x + 50.0, 191.0)],
            villain.toward(SHADOW, 0.35),
        );
    }
}

fn draw_the_raiders(canvas: &mut Canvas, front: Front, fighters: usize) {
    let figures = fighters.min(MOST_FIGURES);
    let color = [ORANGE, BLUE, VIOLET][front];
    for number in 0..figures {
        let x = CENTERS[front] + 15.0 * (number as f64 - (figures - 1) as f64 / 2.0);
        let y = HORIZON + if number % 2 == 0 { 12.0 } else { 18.0 };
        canvas.polygon(
            &[(x - 7.0, y), (x - 4.0, y - 17.0), (x + 4.0, y - 17.0), (x + 7.0, y)],
            color,
        );
        canvas.circle((x, y - 22.0), 5.0, INK);
    }
}

fn draw_a_card(canvas: &mut Canvas, front: Front, card: &Card) {
    let left = CENTERS[front] - CARD_WIDTH / 2.0;
    let room = CARD_WIDTH - 28.0;
    let color = if card.total >= card.need { GREEN } else { RED };
    canvas.rect((left, 394.0), (CARD_WIDTH, 112.0), 14.0, PANEL);
    canvas.text((left + 14.0, 424.0), Pen::new(24.0, color).bold().within(room), &card.name);

    let share = (f64::from(card.total) / f64::from(card.need)).min(1.0);
    canvas.rect((left + 14.0, 434.0), (room, 10.0), 5.0, RULE);
    canvas.rect((left + 14.0, 434.0), (room * share, 10.0), 5.0, color);
    let score = t!("raid-score", front, total = card.total, need = card.need);
    canvas.text((left + 14.0, 469.0), Pen::new(20.0, INK).within(room), &score);
    if let Some(hero) = &card.hero {
        canvas.star((left + 23.0, 488.0), 9.0, (5, 0.45), GOLD);
        canvas.label((left + 38.0, 495.0), Pen::new(20.0, GOLD).within(room - 24.0), hero);
    }
}
