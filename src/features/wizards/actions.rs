use crate::chat::actions;
use crate::features::shared::contests::challenges::Opponent;
use crate::features::shared::house::House;
use crate::side::Side;

actions! {
    /// Gives a newcomer a wizard of the chosen house, and starts the duel that they asked for.
    pub struct Sort = "wizard.sort" {
        opponent: Option<Opponent> = thing,
        stake: Option<i64> = step,
        house: House = arg,
    }
    pub struct Use = "wizard.use" { wizard: i64 = arg }
    /// Keeps the wizard that was lent for this fight.
    pub struct Keep = "wizard.keep" { fight: i64 = thing }
    /// Duels the club wizard who was waiting when the roster was at `step`.
    pub struct AtTheClub = "duel.club" {
        wizard: i64 = thing,
        step: i64 = step,
        stake: Option<i64> = arg,
    }
    pub struct Accept = "duel.accept" { challenge: i64 = thing }
    /// Takes an open challenge, at the price that was shown for this wizard.
    pub struct Confirm = "duel.confirm" { challenge: i64 = thing, wizard: Option<i64> = step }
    /// Asks for the prices of a bet.
    pub struct Back = "duel.back" { challenge: i64 = thing, side: Side = step }
    pub struct Bet = "duel.bet" { challenge: i64 = thing, side: Side = step, stake: i64 = arg }
    /// An empty build stands for a sound one that is drawn for each fight.
    pub struct ChooseSecretBuild = "wizard.champion" { build: String = arg }
    pub struct MeetRival = "rivals.meet" {}
    /// Shows the next rival with another build against them.
    pub struct PrepareForRival = "rivals.prepare" { build: String = arg }
    /// Fights the rival who comes after so many wins.
    pub struct FightRival = "rivals.fight" { wins: i64 = step, build: String = arg }
    pub struct Rematch = "duel.rematch" { fight: i64 = thing }
}
