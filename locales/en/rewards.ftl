## The puzzle

command-puzzle = Find the wizard that beats today's champion, in four tries
puzzle-button = Today's puzzle
puzzle-title = 🧩 Today's puzzle
puzzle-champion = The champion is { $name }: ⚔️ { $attack } ❤️ { $health }, with spells of { $powers }.
puzzle-task = Which wizard wins most often against that? You have { $tries } tries. Yours:
puzzle-try-it = Try it ({ $left } left)
puzzle-try =
    { $build } wins **{ $chance }** · { $hint ->
        [higher] ⬆️ more attack
        [lower] ⬇️ less attack
        [same] right attack, other spells
       *[best] the best!
    }
puzzle-result = { $stars } The best is { $build }, with **{ $chance }**.
puzzle-streak = 🔥 Day { $days } of your puzzle streak. The next champion comes { $when }.
puzzle-share = Share
puzzle-shared = 🧩 { $name } · puzzle of { $day } · { $squares } · 🔥 { $days }
puzzle-back-today = You erased an account today, so your next puzzle is tomorrow's.

## Quests

quest-heading = 📜 **Today's quests**, for { coins } each:
quest =
    { $deed ->
        [duel]
            { $times ->
                [one] Fight a duel
               *[other] Fight { $times } duels
            }
        [duel_won] Win a duel
        [puzzle] Finish the puzzle
        [caught] Catch a Pokémon
        [wild] Beat or catch { $times } wild Pokémon
        [gym_won] Win a gym
        [match] Play a match
       *[clash] Fight in the arena or a war
    }
quest-progress = { $task } ({ $done }/{ $goal })
quest-weekly = This week: { $goal } quests, for { coins }
quest-done = 📜 { $name } gets { coins } for a quest: { $task }
quest-week-done = 🎉 That completes the week's quest, for { coins } more!

## Achievements

command-achievements = See what you are close to, and wear a title
achievements-button = Titles
achievements-title = 🎖️ Achievements: { $earned } of { $all }
achievements-wear = Wear a title
achievement-earned = 🎖️ { $name } earns the title **{ $title }** ({ $task }: { $times })
achievement-goal = **{ $title }** · { $task } · { $done }/{ $goal }
title-worn = “{ $title }”
achievement-title =
    { $title ->
        [duelist] Duelist
        [spellslinger] Spellslinger
        [archmage] Archmage
        [underdog] Underdog
        [giantslayer] Giant Slayer
        [puzzler] Puzzler
        [scholar] Scholar
        [seer] Seer
        [catcher] Safe Hands
        [collector] Collector
        [lucky] Born Lucky
        [stargazer] Stargazer
        [mentor] Mentor
        [breeder] Force of Nature
        [trader] Fair Dealer
        [naturalist] Naturalist
        [professor] Professor
        [badgeholder] Badge Holder
        [globetrotter] Globetrotter
        [perfectionist] Perfectionist
        [tactician] Tactician
        [elite] Elite
        [gladiator] Gladiator
        [ironclad] Ironclad
        [captain] Captain
        [warlord] Warlord
        [champion] Champion
        [legend] Living Legend
        [regular] Regular
        [devoted] Devoted
       *[fixture] Part of the Furniture
    }
achievement-task =
    { $deed ->
        [duel_won] duels won
        [upset] duels won from under 25%
        [puzzle] puzzles finished
        [perfect_puzzle] three-star puzzles
        [caught] Pokémon caught
        [shiny] shinies caught
        [evolved] evolutions
        [traded] trades
        [full_region] full regions
        [gym_won] badges
        [perfect_gym] three-star gyms
        [match_won] matches won
        [league_rung] League trainers beaten
        [battle_won] battles won
        [war_won] wars won
        [tournament_won] tournaments won
       *[daily] days collected
    }

## The shop

command-shop = Spend coins on card themes, titles and lures
shop-button = Shop
shop-heading = 🛍️ The shop
shop-browse = Look at something else
shop-item =
    { $is_owned ->
        [yes] { $name } · yours
       *[no] { $name } · { coins }
    }
shop-theme =
    🎨 { $theme ->
        [slate] Slate
        [forest] Forest
        [ember] Ember
        [ocean] Ocean
        [starlight] Starlight
        [royal] Royal
       *[midnight] Midnight
    } theme
shop-title = 🎖️ Title “{ $title }”
shop-title-word =
    { $title ->
        [dabbler] Dabbler
        [highroller] High Roller
        [patron] Patron of the Hall
        [tycoon] Tycoon
       *[magnate] Made of Money
    }
shop-about-theme = It dresses your profile, and the pictures of your duels, badges and matches.
shop-about-title = It stands under your name on your profile.
shop-purse = 🪙 You have { coins }.
shop-short = That is { coins } too few. Quests and the puzzle pay every day.
shop-buy = Buy for { coins }
shop-use = Use it
shop-in-use = In use
shop-thanks = ✅ It is yours, and in use.
shop-purse-changed = Your purse has changed since you looked, so this press bought nothing.
lure-name = ✨ Shiny lure
lure-about = For your next { $uses } wild Pokémon, one in { $odds } is shiny. You have enough for { $left }.
