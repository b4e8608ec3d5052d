## The rulebook's lines. In English they must stay word for word.

wizard-description = { $name } wishes to join the { $color } house { -at-the-school }! They have { $health } health points and { $attack } attack power.
wizard-spell = ✨ { $spell }: { $power } attack power
duel-greeting = 💬 { $name }: Hey { $other }, let's be friends!
duel-potion = 🧪 { $name } drinks an invigoration potion and restores { $restored } health! { $name } now has { $health } health.
duel-strike = { $name } casts { $spell } and deals { $damage } damage. { $other } now has { $health } health.
duel-fall = 🏅 { $name } falls to the ground. { $other } wins the duel!

## A player's wizards

sorting-title = 🪄 Welcome to the dueling club
sorting = Wands out! Pick a house to get your first wizard and start a duel.
sorting-houses =
    { scarlet-emoji } { -scarlet-house } wizards have more HP.
    { green-emoji } { -green-house } wizards hit harder.
wizard-figures = { $health } HP · { $attack } attack
wizard-stats = { $name } · { wizard-figures }
wizard-details = { $health } HP, { $attack } attack
wizard-count =
    { $wizards ->
        [one] { $wizards } wizard
       *[other] { $wizards } wizards
    }
wizard-created-title = 🪄 A new wizard
wizard-created-footer = This is now your active wizard, the one who duels for you.
wizard-list-title = 🪄 Your wizards ({ $count } of { $limit })
wizard-record =
    { $active ->
        [yes] 🏅 { $wins } won, { $losses } lost · active
       *[no] 🏅 { $wins } won, { $losses } lost
    }
wizard-choose = Choose your active wizard
wizard-mine = My wizards
wizard-none-yet = You don't have a wizard yet. Start a duel to get one, or make your own with `/wizard create`.
wizard-now-active = { $name } now duels for you.
wizard-retired = { $name } hangs up the wand and retires.
wizard-successor = { $name } now duels for you.
wizard-unknown = You don't have a wizard called “{ $name }”. Your wizards are: { $names }.
wizard-gone = That wizard has retired.
wizard-twin = You already have this exact wizard, { $name }. Pick another name.
wizard-name-taken = You already have a wizard called { $name }. Pick another name.
wizard-roster-full = You already have { $limit } wizards (the maximum). Make room with `/wizard retire`.
spells-too-many = That's { $spells } spells, but the maximum is { $limit }.
spells-no-power = Spell { $place } needs a number after its name for its power.
spells-bad-power = The power of spell { $place } must be a whole number from 0 to { $limit }.
spells-bad-name = The name of spell { $place } { $flaw }.
spells-advice = Write `spells` like `Zap 2, Fizzle 0`.

## Before a duel

duel-button = Duel
duel-now = Duel now
duel-without-stake = Duel without a bet
duel-outcome = 🏅 { $name } wins the duel in round { $round }! Their chance at the start was { $percent }.
duel-club-price = 💰 Bet { coins }. If you win, you get your bet back plus { $win } more (rounded down).
duel-club-moved-on = You already fought that duel. Your next opponent:
duel-challenge-title = 🪄 A challenge!
duel-challenge = { $challenger } challenges { $opponent } to a duel.
duel-open-challenge = { $challenger } wants a duel. The first to accept gets to fight!
duel-open-stake = 💰 { $challenger } bets { coins }. Press Accept to see what you'd have to bet before you confirm.
duel-takers-price = 💰 At these odds, you bet { coins } to win { $win }. You have { $purse } right now.
duel-lent = 🤝 { $opponent } doesn't have a wizard yet and will borrow { $wizard }.
duel-stakes = 💰 { $challenger } bets { coins } and { $opponent } bets { $other }, based on the odds. The winner takes it all.
duel-their-stake-over-cap = At these odds, your opponent would have to bet { coins }, but this server's maximum is { $cap }. Try a smaller bet.
duel-opponent-and-against = Use `opponent` to duel a member, or `against` to duel your own wizard. You can't use both.
duel-no-stake-on-own = You can't bet on a duel between your own wizards. Leave out `stake`.
duel-needs-two = A wizard can't duel alone. Pick two different wizards, or make another with `/wizard create`.
odds-title = 🔮 Odds of winning
odds-price = ⚖️ A fair bet: if { $first } bets { coins }, { $second } bets { $other }.
odds-lopsided = ⚖️ This duel is too one-sided to bet on. Each wizard needs a chance between 5% and 95%.
odds-footer = These odds are exact. They count every way the duel could go.

## Bets

bet-choice = { $name }'s chance to win is **{ $chance }**. You have { coins } and can bet once.
bet-placed = You bet { coins } on { $name }. If you're right, you win { $win }. If the duel never starts, you get your coins back.
bet-announced = 💰 { $bettor } bets { coins } on { $name }.
bet-lopsided = A chance of { $chance } is too one-sided to bet on. It must be between 5% and 95%. Play without a bet, or pick another wizard.
bet-wins-nothing = With a chance of { $chance }, that bet is too small to win anything. Try a bigger bet.
bet-duelists = You're in this duel. These bets are only for people watching.

## A duel, and after it

duel-round = **Round { $number }**
duel-round-turning = **Round { $number }** · the turning point
duel-chances = 📊 Odds: { $first } { $percent } · { $second } { $rest }
duel-again = Duel again
duel-next-odds = Next opponent
duel-keep = Keep { $name }
rematch = Rematch
rematch-too-old = That fight was too long ago for a rematch.
rematch-not-yours = Only the two players from this fight can ask for a rematch.
rematch-opponent-left = Your opponent has left the game.
rematch-offered = Someone already asked for a rematch of this fight.
rivalry = 🤜 Head to head: { $first } { $wins }, { $second } { $losses }
duel-alt = A chart of the win chance in each round. { $winner } beats { $loser } in round { $round }.
duel-legend = Win chance by round

## Elsewhere in the hall

duel-board = Duels
duel-board-title = 🪄 Most duels won
duel-board-way-in = Win a duel where your chance is 75% or less. Up to 5 wins count each day, each against a different opponent.
duel-summary = 🪄 Duels: { $wins } won, { $losses } lost · { wizard-count }
duel-summary-led = { duel-summary }, led by { $name }
duel-won-lost = won–lost
duel-help-title = 🪄 Wizard duels
duel-help = Two wizards cast random spells at each other until one falls. Each round, the wizard with less HP has a 20% chance to drink a potion. Then whoever has less HP attacks first. Both heal after the duel.
duel-help-odds = **Bets follow the exact odds**, so an underdog risks a little to win a lot. Every challenge has a proof code. Press **Verify** in `/replay` to check that the rolls were locked in before anyone bet.

## Regulation wizards, for tournaments

regulation-title = 🪄 Your tournament wizard
regulation-style =
    { $style ->
        [steady] steady
        [mixed] mixed
        [split] split
        [ripple] ripple
        [tide] tide
        [twin] twin
        [ladder] ladder
        [ember] ember
        [spiral] spiral
        [hammer] hammer
        [sting] sting
        [ambush] ambush
        [thunder] thunder
        [comet] comet
       *[wild] wild
    }
regulation-build = ⚔️ { $attack } attack, ❤️ { $health } HP, { regulation-style } spells
regulation-points = { $attack } attack, { $health } HP
regulation-spells = Spells: { regulation-style } (powers { $powers })
regulation-damage = 💥 Damage per hit: { $damages }
regulation-advice = Every wizard has a weakness, so try to guess what the others will pick.
regulation-choose-points = Choose attack and HP
regulation-choose-style = Choose your spells

title-duelist = Duelist
title-spellslinger = Spellslinger
title-archmage = Archmage
title-underdog = Underdog
title-giantslayer = Giant Slayer
stat-duel_won = duels won
stat-upset = duels won with under a 25% chance
quest-duel =
    { $times ->
        [one] Fight a duel
       *[other] Fight { $times } duels
    }
quest-duel-won = Win a duel
duel-too-easy = 🥱 Your chance was over { $chance }, so this doesn't count as a win.
