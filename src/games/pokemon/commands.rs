use anyhow::Result;

use super::RULES;
use super::rules::{Choice, End, Report, Scene, Trainer, World, starters};
use super::screens::{self, Goal, View, action};
use super::store::{self, Saved};
use crate::books::Game;
use crate::books::cup::{self, Feat};
use crate::books::fights::Fight;
use crate::books::ledger::{self, Reason};
use crate::books::players::{self, Tally};
use crate::chat::{Args, ButtonId, Command, Screen, Text};
use crate::context::{Action, Ctx, Feature, Outcome, Slash, reads, refusal, writes};

pub static FEATURE: Feature = Feature {
    commands: &[
        Slash(
            Command::new("catch", "Find a wild Pokémon, or carry on where you left off"),
            writes!(catch),
        ),
        Slash(Command::new("explore", "Walk the map in search of the gym"), reads!(explore)),
        Slash(Command::new("gym", "Challenge this level's gym leader"), writes!(gym)),
        Slash(
            Command::new("party", "See your Pokémon, use a potion or change the lead"),
            reads!(party),
        ),
        Slash(
            Command::new("pokedex", "See the species that you have met and caught"),
            reads!(pokedex),
        ),
    ],
    actions: &[
        Action(action::START, writes!(start)),
        Action(action::CHOOSE, writes!(choose)),
        Action(action::TEND, writes!(choose)),
        Action(action::SHOW, reads!(show)),
    ],
    suggest: None,
};

async fn catch(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    command(ctx, Goal::Catch).await
}

async fn explore(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    command(ctx, Goal::Map).await
}

async fn gym(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    command(ctx, Goal::Gym).await
}

async fn party(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    command(ctx, Goal::Party).await
}

async fn pokedex(ctx: &mut Ctx<'_>, _: &Args) -> Outcome {
    let entries = store::pokedex(ctx.db, ctx.me()).await?;
    Ok(screens::party::pokedex(&ctx.player.name, ctx.species, &entries).post())
}

async fn command(ctx: &mut Ctx<'_>, goal: Goal) -> Outcome {
    let screen = match store::load(ctx.db, ctx.me()).await? {
        Some(saved) => pursue(ctx, saved, goal).await?,
        None => screens::starter_choice(ctx.me(), goal),
    };
    Ok(screen.post())
}

/// Does what a command asks for as far as that is legal, and shows where it leaves the trainer.
async fn pursue(ctx: &mut Ctx<'_>, mut saved: Saved, goal: Goal) -> Result<Screen> {
    let choices = saved.trainer.choices(ctx.player.coins);
    let wanted = match goal {
        Goal::Catch => Some(Choice::Search),
        Goal::Gym => Some(Choice::Gym),
        Goal::Map | Goal::Party => None,
    };
    if let Some(choice) = wanted.filter(|choice| choices.contains(choice)) {
        apply(ctx, &mut saved, choice).await?;
    }
    Ok(view(ctx, &saved).toward(goal))
}

async fn start(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    if let Some(saved) = store::load(ctx.db, ctx.me()).await? {
        return Ok(view(ctx, &saved).current().in_place());
    }
    let (goal, name) = id.arg.split_once('.').unwrap_or_default();
    let starter = starters().into_iter().find(|species| species.name.is(name));
    let starter = starter.ok_or_else(|| refusal(screens::NO_SUCH_STARTER))?;
    let mut saved =
        Saved::new(Trainer::new(starter.clone(), ctx.species, &mut ctx.dice), ctx.request.id);
    if ctx.is_back_today() {
        saved.count_earnings(ctx.today(), saved.allowance(ctx.today()));
    }
    store::save(ctx.db, ctx.me(), &mut saved).await?;
    store::note_sighting(ctx.db, ctx.me(), &starter.name, true).await?;
    Ok(pursue(ctx, saved, goal.parse().unwrap_or(Goal::Map)).await?.in_place())
}

async fn show(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let goal = id.arg.parse().unwrap_or(Goal::Map);
    let saved = store::load(ctx.db, ctx.me()).await?;
    let screen = saved.map(|saved| view(ctx, &saved).toward(goal));
    Ok(screen.unwrap_or_else(|| screens::starter_choice(ctx.me(), goal)).in_place())
}

/// An outdated or illegal choice changes nothing, and redraws what is.
async fn choose(ctx: &mut Ctx<'_>, id: &ButtonId) -> Outcome {
    let Some(mut saved) = store::load(ctx.db, ctx.me()).await? else {
        return Ok(screens::starter_choice(ctx.me(), Goal::Map).in_place());
    };
    let mut legal = saved.trainer.choices(ctx.player.coins).into_iter();
    let scored = match legal.find(|choice| saved.step == id.step && choice.to_string() == id.arg) {
        Some(choice) => apply(ctx, &mut saved, choice).await?,
        None => Text::default(),
    };
    let view = view(ctx, &saved);
    let stays_on_party =
        id.action == action::TEND && matches!(saved.trainer.scene, Scene::Roaming(_));
    let screen = if stays_on_party { view.party().lead(view.news()) } else { view.current() };
    Ok(screen.block(scored).in_place())
}

/// Returns the line for any cup points.
async fn apply(ctx: &mut Ctx<'_>, saved: &mut Saved, choice: Choice) -> Result<Text> {
    let (coins, allowance) = (ctx.player.coins, saved.allowance(ctx.today()));
    let world = World { table: ctx.species, dice: &mut ctx.dice, coins, allowance };
    let Report { earned, spent, lost, sighting, finished } = saved.trainer.apply(choice, world);
    saved.step = ctx.request.id;
    saved.count_earnings(ctx.today(), earned);
    store::save(ctx.db, ctx.me(), saved).await?;
    for (amount, reason) in
        [(earned, Reason::Adventure), (-spent, Reason::Store), (-lost, Reason::Blackout)]
    {
        ledger::pay(ctx, amount, reason).await?;
    }
    if let Some((species, caught)) = sighting {
        store::note_sighting(ctx.db, ctx.me(), &species, caught).await?;
    }
    let Some(fight) = finished else { return Ok(Text::default()) };
    let game = if fight.gym.is_some() { Game::Gym } else { Game::Wild };
    let names = [&ctx.player.name, &fight.foe.species.name];
    Fight::new(ctx, (game, RULES), names, &fight)?.sealed(fight.seed).save(ctx.db).await?;
    if (game, fight.end) != (Game::Gym, Some(End::Won)) {
        return Ok(Text::default());
    }
    let stars = fight.stars();
    players::tally(ctx.db, ctx.me(), Tally { stars, ..Tally::default() }).await?;
    cup::score(ctx, ctx.me(), Feat::Gym { stars }).await
}

fn view<'a>(ctx: &'a Ctx<'_>, saved: &'a Saved) -> View<'a> {
    View::new(&ctx.player, &saved.trainer, saved.step, ctx.species)
}
