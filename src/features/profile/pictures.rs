use crate::cards::color::{BORDER, FAINT, GOLD, WHITE};
use crate::cards::{Align, Area, Look, MIDDLE, Pen, Picture, Place, Pose, WIDTH};
use crate::engine::Account;
use crate::engine::extensions::Panel;
use crate::features::shared::looks::Company;
use crate::words::{Text, number, t};

pub fn card(account: &Account, company: Company, caption: Text, panels: Vec<Panel>) -> Picture {
    let lines = panels.iter().map(|panel| panel.line.clone());
    let alt = Text::lines([t!("profile-alt", name = &account.name)].into_iter().chain(lines));
    let (owner, coins) = (account.label(t!("role-player")), number(account.coins));
    Picture::new(alt, move |canvas| {
        canvas.own_backdrop();
        company.draw(canvas, (MIDDLE, 322.0), 200.0);
        canvas.label((18.0, 48.0), Pen::new(40.0, WHITE).outlined().within(480.0), &owner);
        canvas.text((18.0, 76.0), Pen::new(20.0, GOLD).outlined().within(540.0), &caption);
        canvas.art("prop/coin", Place::at((WIDTH - 36.0, 36.0)).scaled(0.4));
        canvas.text(
            (WIDTH - 66.0, 48.0),
            Pen::new(32.0, GOLD).outlined().align(Align::Right).within(140.0),
            &coins,
        );
        for (panel, cell) in
            panels.iter().zip(Area::new(4.0, 330.0, WIDTH - 8.0, 72.0).cells(panels.len(), 1))
        {
            let pen = |size: f64, color| Pen::new(size, color).centered().within(cell.width - 26.0);
            canvas.plate(cell.inset(2.0), BORDER);
            canvas.text((cell.center().0, cell.top + 36.0), pen(29.0, WHITE), &panel.figure);
            canvas.text((cell.center().0, cell.top + 58.0), pen(18.0, FAINT), &panel.caption);
        }
    })
    .or_in(account.theme)
}

/// Shows the whole character, and their face close up without the hat.
pub fn mirror(look: Look) -> Picture {
    Picture::new(t!("picture-character"), move |canvas| {
        canvas.own_backdrop();
        canvas.person(&look, Pose::Ready, Place::at((170.0, 350.0)));
        let glass = Area::new(370.0, 44.0, 310.0, 310.0);
        canvas.portrait(glass.inset(20.0), &Look { hat: None, ..look.clone() }, Pose::Ready, true);
    })
}
