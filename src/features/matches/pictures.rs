//! Draws a match as it stands. It shows no choice that has yet to be played.

use super::rules::{Field, Game, TEAM};
use crate::cards::color::{BORDER, GOLD, WHITE};
use crate::cards::{Area, FLOOR, Gauge, Label, MIDDLE, Pen, Picture, Place, Pose};
use crate::features::shared::looks::Character;
use crate::features::shared::pokemon::pictures::Figure;
use crate::side::Side;
use crate::words::{Name, Text, t};

pub fn field(names: &[Name; 2], usernames: [Option<&Name>; 2], game: &Game) -> Picture {
    let field = game.field();
    let teams = Side::BOTH.map(|side| figures(game, &field, side));
    let trainers =
        Side::BOTH.map(|side| Label::new(&names[side], t!("role-trainer")).or(usernames[side]));
    let (out, winner) = (field.out, field.winner().filter(|_| field.is_over()));
    let [first, second] = Side::BOTH.map(|side| game.teams[side][out[side]].name());
    Picture::new(t!("picture-fight", first, second), move |canvas| {
        canvas.backdrop("arena");
        for side in Side::BOTH {
            let is_right = side == Side::Second;
            teams[side][out[side]].fight(canvas, side);
            let plate = Area::new(6.0, 350.0, 350.0, 50.0).mirrored_if(is_right);
            canvas.plate(plate, BORDER);
            let name = Area::new(18.0, 350.0, 190.0, 50.0).mirrored_if(is_right).center();
            canvas.label(
                (name.0, name.1 + 8.0),
                Pen::new(22.0, WHITE).centered().within(190.0),
                &trainers[side],
            );
            let benched =
                (0..TEAM).filter(|&slot| slot != out[side]).map(|slot| &teams[side][slot]);
            for (figure, x) in benched.zip([246.0, 314.0]) {
                figure.stand(
                    canvas,
                    Area::above((x, 382.0), 58.0, 58.0).mirrored_if(is_right),
                    is_right,
                );
                let bar = Area::around((x, 388.0), 58.0, 14.0).mirrored_if(is_right);
                canvas.bar(bar, Gauge::health(figure.hp, figure.max_hp));
            }
        }
        canvas.pennant(&Text::default(), &t!("versus-mark"));
        if let Some(winner) = winner {
            canvas.victory(&trainers[winner]);
        }
    })
}

/// Shows the League's next trainer, who waits in the arena.
pub fn trainer(name: &Name) -> Picture {
    let (look, label) =
        (Character::named(name).as_a_wizard(), Label::new(name, t!("role-trainer")));
    Picture::new(t!("picture-wizard", name), move |canvas| {
        canvas.backdrop("arena");
        canvas.person(&look, Pose::Ready, Place::at((470.0, FLOOR)).mirrored_if(true));
        canvas.art("prop/trophy", Place::at((200.0, 260.0)).scaled(1.3));
        canvas.label((MIDDLE, 62.0), Pen::new(44.0, GOLD).centered().outlined(), &label);
    })
}

fn figures(game: &Game, field: &Field, side: Side) -> [Figure; TEAM] {
    std::array::from_fn(|slot| {
        let fighter = &game.teams[side][slot];
        Figure {
            name: Label::new(fighter.name(), t!("poke-panel")).or(Some(&fighter.species.name)),
            hp: field.hp[side][slot].max(0).unsigned_abs(),
            max_hp: fighter.max_hp().unsigned_abs(),
            ..Figure::of_species(&fighter.species, fighter.is_shiny)
        }
    })
}
