## The rulebook's lines. In English they must stay word for word.

wizard-description = { $name } wishes to join the { $color } house at Hogwarts! They have { $health } health points and { $attack } attack power.
wizard-spell = ✨ { $spell }: { $power } attack power
duel-greeting = 💬 { $name }: Hey { $other }, let's be friends!
duel-potion = 🧪 { $name } drinks an invigoration potion and restores { $restored } health! { $name } now has { $health } health.
duel-strike = { $name } casts { $spell } and deals { $damage } damage. { $other } now has { $health } health.
duel-fall = 🏅 { $name } falls to the ground. { $other } wins the duel!

## A player's wizards

sorting-title = 🪄 Welcome to the dueling club
sorting = Wands out! Pick a house, and your first wizard steps up to duel.
sorting-houses =
    🦁 Gryffindors last longer.
    🐍 Slytherins hit harder.
wizard-figures = { $health } health · { $attack } attack
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } health, { $attack } attack
wizard-count =
    { $wizards ->
        [one] { $wizards } wizard
       *[other] { $wizards } wizards
    }
wizard-created-title = 🪄 A new wizard
wizard-created-footer = This is now your active wizard.
wizard-list-title = 🪄 Your wizards ({ $count } of { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 { $wins } won, { $losses } lost · active
       *[no] 🏅 { $wins } won, { $losses } lost
    }
wizard-choose = Choose your active wizard
wizard-mine = My wizards
wizard-none-yet = You have no wizard yet. Duel to get one, or name your own with `/wizard create`.
wizard-now-active = { $name } now duels for you.
wizard-retired = { $name } hangs up the wand.
wizard-successor = { $name } duels for you.
wizard-unknown = You have no wizard called “{ $name }”. Yours are: { $names }.
wizard-gone = That wizard has retired.
wizard-twin = You already have this very wizard, { $name }. Pick another name.
wizard-name-taken = You already have a wizard called { $name }. Pick another name.
wizard-roster-full = You have { $limit } wizards, which is the limit. Make room with `/wizard retire`.
spells-too-many = That is { $spells } spells, and the limit is { $limit }.
spells-no-power = Spell { $place } has no power after its name.
spells-bad-power = The power of spell { $place } must be a whole number from 0 to { $limit }.
spells-bad-name = The name of spell { $place } { $flaw }.
spells-advice = Write `spells` like `Stupefy 2, Lumos 0`.

## Before a duel

duel-button = Duel
duel-now = Duel now
duel-without-stake = Duel without a stake
duel-seal = Fair dice: they are shuffled already, and no bet can change them. To check that afterwards, their fingerprint is { $hash }
duel-seal-kept = Fair dice: Verify in `/replay` checks them against the fingerprint from before the duel, { $hash }
duel-outcome = 🏅 { $name } wins the duel in round { $round }, from a chance of { $percent }%.
duel-short-round = **{ $number }** { $deeds }
duel-short-strike = { $spell } { $damage }
duel-club-price = 💰 You risk { coins } to win { $win } from the bank.
duel-club-moved-on = That duel has been fought. Next at the club:
duel-challenge-title = 🪄 A challenge!
duel-challenge = { $challenger } challenges { $opponent } to a duel.
duel-open-challenge = { $challenger } will duel whoever accepts first.
duel-open-stake = 💰 { $challenger } stakes { coins }. Accept shows you your own price first.
duel-takers-price = 💰 At these odds you stake { coins } to win { $win }. Your purse holds { $purse }.
duel-lent = 🤝 { $opponent } has no wizard yet, so the club lends { $wizard }.
duel-stakes = 💰 { $challenger } stakes { coins } and { $opponent } stakes { $other }. The winner takes both.
duel-their-stake-over-cap = At these odds your opponent would stake { coins }, and the cap here is { $cap }. Stake less.
duel-opponent-and-against = Give `opponent` for a member or `against` for a wizard of your own, not both.
duel-no-stake-on-own = Duels between your own wizards take no stakes. Leave out `stake`.
duel-needs-two = A wizard cannot duel alone. Name two different wizards, or make another with `/wizard create`.
odds-title = 🔮 The odds
odds-price = ⚖️ Fair price: { coins } on { $first } against { $other } on { $second }.
odds-lopsided = ⚖️ Too one-sided for stakes, which need a chance from 5% to 95%.
odds-footer = Exact: every way that the duel can go is counted.

## Bets

bet-choice = { $name } wins **{ $chance }** of the time. You have { coins }, and one bet.
bet-placed = You have { coins } on { $name }, to win { $win }. If the duel never starts, they come back.
bet-announced = 💰 { $bettor } puts { coins } on { $name }.
bet-lopsided = A chance of { $chance } is too one-sided: stakes and bets need 5% to 95%. Play without, or pick another wizard.
bet-wins-nothing = At a chance of { $chance }, that stake would win nothing. Stake more.
bet-duelists = Duelists cannot bet on their own duel. Bets are for spectators.

## A duel, and after it

duel-round = **Round { $number }**
duel-round-turning = **Round { $number }** · the turning point
duel-chances = 📊 { $first } { $percent }% · { $second } { $rest }%
duel-rounds-later =
    { $rounds ->
        [one] ⏩ { $rounds } round later…
       *[other] ⏩ { $rounds } rounds later…
    }
duel-under-way = Spells are flying…
duel-again = Duel again
duel-next-odds = Next odds
duel-keep = Keep { $name }
rematch = Rematch
rematch-too-old = That duel is too long ago.
rematch-not-yours = A rematch is for the two who dueled.
rematch-opponent-left = Your opponent has left the game.
rematch-offered = This duel's rematch has been offered already.
rematch-advice = You can challenge anyone with `/duel opponent:`.
duel-alt = A chart of the win chance in each round. { $winner } beats { $loser } in round { $round }.
duel-legend = Win chance by round
duel-legend-potion = potion
duel-legend-turning-point = turning point
role-challenger = Challenger
role-opponent = Opponent
role-active-wizard = Active wizard

## Elsewhere in the hall

duel-board = Duels
duel-board-title = 🪄 Most duels won
duel-board-way-in = Win a duel in which your chance is 75% or less. Five a day count, each against someone else.
duel-step-first = 🪄 Pick a house and fight your first duel.
duel-step = 🪄 Duel at the club, or dare a friend with `/duel opponent:`.
duel-summary = 🪄 Duels: { $wins } won, { $losses } lost · { wizard-count }
duel-summary-led = { duel-summary }, led by { $name }
duel-won-lost = won–lost
duel-help-title = 🪄 Wizard duels
duel-help = Two wizards trade random spells until one falls. Each round the weaker one has a 20% chance of a potion, and whoever is then weaker strikes first. Both heal afterwards.
duel-help-odds = **The odds are exact.** Stakes and bets are priced by them, so an underdog risks little and wins a lot. Every challenge shows the hash of its seed, and `/replay` proves that the result was fixed before the bets.

## Regulation wizards, for tournaments

regulation-title = 🪄 Your tournament wizard
regulation-style =
    { $style ->
        [steady] steady
        [mixed] mixed
        [split] split
       *[wild] wild
    }
regulation-build = ⚔️ { $attack } ❤️ { $health }, { regulation-style }
regulation-points = { $attack } attack, { $health } health
regulation-spells = Spells: { regulation-style } ({ $powers })
regulation-advice = Every build has a counter, so guess what the others will bring.
regulation-choose-points = Trade health for attack
regulation-choose-style = Choose a style of spells

title-duelist = Duelist
title-spellslinger = Spellslinger
title-archmage = Archmage
title-underdog = Underdog
title-giantslayer = Giant Slayer
deed-duel_won = duels won
deed-upset = duels won from under 25%
quest-duel =
    { $times ->
        [one] Fight a duel
       *[other] Fight { $times } duels
    }
quest-duel-won = Win a duel
feat-duel = first duel
feat-duel-rule = 🪄 your first duel, if you win it: 5 ÷ your chance, up to { $points }
