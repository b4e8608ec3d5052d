use crate::records::progress::deeds::Deed::{self, *};

pub struct Achievement {
    /// Stored as the title that a player wears.
    pub word: &'static str,
    pub deed: Deed,
    pub times: i64,
}

const fn goal(word: &'static str, deed: Deed, times: i64) -> Achievement {
    Achievement { word, deed, times }
}

/// Those of one deed are in rising order.
pub const ALL: [Achievement; 31] = [
    goal("duelist", DuelWon, 5),
    goal("spellslinger", DuelWon, 100),
    goal("archmage", DuelWon, 1000),
    goal("underdog", Upset, 1),
    goal("giantslayer", Upset, 25),
    goal("puzzler", Puzzle, 7),
    goal("scholar", Puzzle, 100),
    goal("seer", PerfectPuzzle, 10),
    goal("catcher", Caught, 10),
    goal("collector", Caught, 200),
    goal("lucky", Shiny, 1),
    goal("stargazer", Shiny, 10),
    goal("mentor", Evolved, 1),
    goal("breeder", Evolved, 25),
    goal("trader", Traded, 3),
    goal("naturalist", FullRegion, 1),
    goal("professor", FullRegion, 9),
    goal("badgeholder", GymWon, 8),
    goal("globetrotter", GymWon, 72),
    goal("perfectionist", PerfectGym, 30),
    goal("tactician", MatchWon, 25),
    goal("elite", LeagueRung, 8),
    goal("gladiator", BattleWon, 10),
    goal("ironclad", BattleWon, 150),
    goal("captain", WarWon, 5),
    goal("warlord", WarWon, 100),
    goal("champion", TournamentWon, 1),
    goal("legend", TournamentWon, 25),
    goal("regular", Daily, 7),
    goal("devoted", Daily, 60),
    goal("fixture", Daily, 365),
];
