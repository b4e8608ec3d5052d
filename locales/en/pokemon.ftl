starter-title = 🌿 Choose your first Pokémon
starter = Professor Alder sets three poké balls on the bench. “Go on, they don't bite. Much.”
starter-unknown = The professor has no such Pokémon. Pick one of the three.
poke-types = 🔥 beats 🍃 beats 💧 beats 🔥
poke-catch = Catch
poke-resume = Resume
poke-explore = Explore
poke-gym = Gym
poke-map = Map
poke-nicknamed = { $name } the { $species }
poke-busy = You are in the middle of a fight. Finish it first.
region =
    { $region ->
        [1] Kanto
        [2] Johto
        [3] Hoenn
        [4] Sinnoh
        [5] Unova
        [6] Kalos
        [7] Alola
        [8] Galar
       *[9] Paldea
    }
tag-attack = { $sign }ATK
tag-hp = { $sign }HP
poke-with-hp = { $name } ({ $hp }/{ $max })

## A fight

# The rulebook's line. In English it must stay word for word.
poke-struck =
    { $target } is { $attack ->
        [Slam] SLAMMED
        [Tackle] TACKLED
        [Punch] PUNCHED
        [Ember] SINGED
        [FireBlast] BLASTED
        [FirePunch] SCORCHED
        [WaterGun] SOAKED
        [BubbleBeam] PELTED
        [Waterfall] DRENCHED
        [VineWhip] WHIPPED
        [RazorLeaf] SLICED
       *[SolarBeam] SEARED
    } by { $by } and takes { $damage } damage
poke-move =
    { $attack ->
        [Slam] Slam
        [Tackle] Tackle
        [Punch] Punch
        [Ember] Ember
        [FireBlast] Fire Blast
        [FirePunch] Fire Punch
        [WaterGun] Water Gun
        [BubbleBeam] Bubble Beam
        [Waterfall] Waterfall
        [VineWhip] Vine Whip
        [RazorLeaf] Razor Leaf
       *[SolarBeam] Solar Beam
    }
poke-attack = { poke-move } { $least }–{ $most }{ $effect }
poke-turn = **Turn { $number }**
poke-weakened = 🔻 { $name } is weakened: { $tag }
poke-faints = 💤 { $name } faints
poke-healed = 🧪 { $name } is fully healed, and gains { $tag }
poke-ball-holds = 🔴 Wobble… wobble… click! { $name } is yours.
poke-ball-fails = 🔴 Wobble… { $name } bursts out of the ball!
poke-ran = 💨 You get away safely.
poke-yours = yours
poke-auto = Auto
poke-potion = Potion ({ $potions })
poke-ball = Ball { $chance }% ({ $balls })
poke-hold-back = Hold back
poke-run = Run
poke-switch = Switch Pokémon
poke-send-out = Send out { $pokemon }
poke-give-potion = Give a potion to…
poke-heal = Heal { $pokemon }
wild-appears = 🌿 A wild { $name } appears!
wild-shiny-appears = ✨ A SHINY { $name } appears!
wild-shiny-caught = ✨ You caught a shiny { $name }!
shiny-picture = Shiny! Only one in a hundred is.
shiny-alt = A sparkling medal for a shiny { $name }.
wild-advice = Wear it down, then throw a ball.
wild-beaten = 🌿 You beat a wild { $name }
wild-caught = 🎉 You caught { $name }!
wild-fled = 💨 You ran from a wild { $name }
wild-lost = 💤 A wild { $name } was too much
release-question = **Your party is full.** Six can travel with you. Who goes back to the wild?
release-choose = Choose one to release
release-member = Release { $pokemon }
release-new = Release the new { $pokemon }

## Gyms

gym-title = 🏟️ Gym { $gym } · Leader { $leader }
gym-opening = “{ $greeting }” **{ $leader }** sends out { $pokemon }.
gym-lost = “{ $gloat }” The same Pokémon will be waiting.
gym-deadlock = 🤝 Neither side can leave a scratch, and the leader calls it off.
gym-advice =
    { $has_room ->
        [yes] 💡 The leader's Pokémon is { $element }. Catch another before you try again, best of all a { $better }.
       *[no] 💡 The leader's Pokémon is { $element }. Lead with a { $better }, and let it grow in a few wild fights.
    }
gym-advice-alone = 💡 One Pokémon alone often loses here. Catch a second first.
gym-region-won = 🏅 You hold all eight badges of { $done }, and its legends stir: travel back from the map to find them. The road leads on to **{ region }**.
gym-won =
    “{ $concession }”
    { $stars } You earn the **{ $badge }**!
gym-road-open = 🗺️ The road to level { $level } is open.
badge-gym = Gym { $gym }
badge-caption =
    { $turns ->
        [one] beat { $leader } in { $turns } turn
       *[other] beat { $leader } in { $turns } turns
    }
badge-alt =
    { $stars ->
        [one] The { $badge } for gym { $gym }, with { $stars } star of 3.
       *[other] The { $badge } for gym { $gym }, with { $stars } stars of 3.
    }
role-trainer = Trainer
role-lead = Lead Pokémon

## The map

map-title = 🗺️ { $name } · { region }, level { $level }
map-walk =
    { $way ->
        [West] West
        [North] North
        [South] South
       *[East] East
    }
map-out-of-balls = 🔴 You are out of poké balls. Any city sells them.
map-travel = Travel to another region
map-gym-not-found = You have not found the gym yet.
map-signpost = Follow the signpost
map-signpost-points =
    🪧 The signpost points { $way ->
        [West] **west**
        [North] **north**
        [South] **south**
       *[East] **east**
    }.
map-start = 🧢 That's you. The gym is somewhere in the dark.
map-city = 🏥 A city! The hospital is free, and the store is open.
map-gym = 🏟️ The gym! Leader **{ $leader }** waits inside with a { $element } Pokémon. Once you are in, there is no running.
map-hospital = Hospital
map-to-city = City
store-buy =
    { $item ->
        [potion] Buy potion ({ coins })
       *[ball] Buy ball ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Something glints in the grass: a potion!
       *[ball] 🎁 Something glints in the grass: a poké ball!
    }
news-bought =
    { $item ->
        [potion] 🛍️ You buy a potion.
       *[ball] 🛍️ You buy a poké ball.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Everyone is back to full health, and the nurse slips you a poké ball.
       *[no] ✨ Everyone is back to full health.
    }
news-retrained = 💪 “Worn to a thread, the lot of you.” The nurse drills your party until it can fight again.
news-mauled = 🩹 With nobody to protect you, { $name } deals you { $damage } damage and leaves.
news-blackout = 🏠 You black out, and wake at the start with everyone healed, { coins } poorer.
news-paid-capped = 🪙 You earn { coins }: the adventure pays up to { $limit } a day.
news-buffed = 🔺 { $name } gains { $tag }
news-grew = 🌱 { $name } grows with its wins: { $tag }
news-evolved = 🔺 It is fully healed, and gains { $tags }
news-stayed = { $name } stays as it is. If you change your mind, look in your party.
news-arrived = 🧭 You are in { region }, and its Pokémon are in the grass.
news-released = 👋 { $name } looks back once, and slips into the tall grass.
met-coin-giver =
    { $person ->
        [0] A fisherman bets that you can't guess his catch. “A boot,” you say.
        [1] You help a busker chase her hat down the hill.
       *[2] A lost surveyor is overjoyed to hear which way is north.
    }
met-coins = 🧑 { met-coin-giver } You get { coins }.
met-thanks = 🧑 { met-coin-giver } You get warm thanks, having earned today's { coins }.
met-potion =
    🧑 { $person ->
        [0] “You look peaky,” says somebody's grandmother.
        [1] A nurse on her day off cannot help herself.
       *[2] An herbalist wants an honest opinion of his new recipe.
    } You get a potion.
met-ball =
    🧑 { $person ->
        [0] A juggler is giving up on five, and going back to four.
        [1] A retired trainer tells you her whole life story. You stay for all of it.
       *[2] A small boy insists on a trade: your shoelace for his treasure.
    } You get a poké ball.
met-damage =
    🧑 { $person ->
        [0] A cyclist rings his bell just after he hits you.
        [1] “They're perfectly tame,” says the beekeeper.
       *[2] A wrestler is very, very glad to meet you.
    } You take { $damage } damage.

## Evolution

evolution-ready = 🌟 What? { $name } is glowing!
evolution-into = Evolve { $name } into { $species }
evolution-decline = Not now
evolution-title = 🌟 { $from } evolved into { $to }!
evolution-picture = Evolution!
evolution-alt = { $from } becomes { $to }, in a burst of light.

## The party and the Pokédex

nickname-given = ✏️ Your { $species } now answers to { $name }.
nickname-unknown = Nobody in your party is called “{ $name }”.
nickname-suggestion = { $place }. { $name }

party-button = Party
party-title = 🎒 { $name }'s party ({ $count } of { $limit })
party-bonus = { $bonus } damage
party-stats = level { $level } · { $hp }/{ $max } hp
party-evolves-in =
    { $wins ->
        [0] can evolve
        [one] evolves in { $wins } win
       *[other] evolves in { $wins } wins
    }
party-traded = first trained by { $name }
party-evolve = Evolve…
party-footer = Name them with `/nickname`, and swap them with `/trade`.
party-lead = lead
party-change-lead = Change the lead
party-lead-with = Lead with { $pokemon }
party-fainted = 💤 Your whole party has fainted. The hospital is free.
party-worn-out = 🩹 Debuffs have worn your party out. The hospital retrains it for free.
pokedex-button = Pokédex
pokedex-title = 📕 { $name }'s Pokédex
pokedex-count = **{ $caught } of { $all }** caught
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Another region
pokedex-reward = Catch them all for { coins }.
pokedex-full = 🏅 Complete!
pokedex-completed = 📕 { $name } has caught every Pokémon of { region }, and earns { coins }!
pokedex-missing =
    { $is_due ->
        [yes] 🌿 **In the grass of { region } now:**
       *[no] 🔒 **In { region } after gym { $gym }:**
    }
pokedex-missing-anywhere = 🌿 **In the grass:**
pokedex-caught = 🔴 **Caught:**
pokedex-footer = { $seen } seen, { $caught } caught

## Elsewhere in the hall

stars-board = Stars
stars-board-title = ⭐ Most gym stars
stars-board-way-in = Win a gym to get on the board.
poke-step-first = 🌿 Pick a starter and catch your first Pokémon.
poke-step-fight = 🌿 You are in the middle of a Pokémon fight.
poke-step-hospital = 🌿 Your party needs a hospital.
poke-step-gym = 🌿 The gym leader is waiting for you.
poke-step-explore = 🌿 Explore the map to find the gym.
poke-panel = Pokémon
poke-badges =
    { $badges ->
        [one] { $badges } badge
       *[other] { $badges } badges
    }
poke-gym-stars =
    { $stars ->
        [one] gym star
       *[other] gym stars
    }
poke-species-caught = { $caught } species caught
poke-summary =
    { $stars ->
        [one] 🌿 Pokémon: { poke-badges }, { $stars } star · { poke-species-caught }
       *[other] 🌿 Pokémon: { poke-badges }, { $stars } stars · { poke-species-caught }
    }
poke-summary-led = { poke-summary }, led by { $name }
poke-help-title = 🌿 The Pokémon adventure
poke-help = Walk the fogged map, catch a party of up to six, and beat the gym to reach the next level. { poke-types }, for double damage.
poke-help-catching = **Catching:** the weaker it is, the better the ball works. **Hold back** never knocks it out. **Auto** fights for you, and pauses when a catch looks good.
poke-help-growing = **Growing:** a Pokémon that keeps winning gains buffs, and in time evolves. Potions and gyms give buffs too. Debuffs last as well, and cities heal for free.
poke-help-together = **Together:** `/match` pits three of yours against a member's three, or against the League. `/trade` swaps one for one.
poke-help-stars = **Stars:** win a gym with one Pokémon and no potion for ⭐⭐⭐, or with two for ⭐⭐.
lure-name = ✨ Shiny lure
lure-about = For your next { $uses } wild Pokémon, one in { $odds } is shiny. You have enough for { $left }.

title-catcher = Safe Hands
title-collector = Collector
title-lucky = Born Lucky
title-stargazer = Stargazer
title-mentor = Mentor
title-breeder = Force of Nature
title-trader = Fair Dealer
title-naturalist = Naturalist
title-professor = Professor
title-badgeholder = Badge Holder
title-globetrotter = Globetrotter
title-perfectionist = Perfectionist
deed-caught = Pokémon caught
deed-shiny = shinies caught
deed-evolved = evolutions
deed-traded = trades
deed-full_region = full regions
deed-gym_won = badges
deed-perfect_gym = three-star gyms
quest-caught = Catch a Pokémon
quest-wild = Beat or catch { $times } wild Pokémon
quest-gym-won = Win a gym
feat-gym = gym
feat-gym-rule = 🏟️ your first gym win: { $points } a star
