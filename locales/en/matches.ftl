match-league = League
match-rules = Three against three, without buffs. Each turn, both sides secretly **strike** or **switch**. A switch comes first, and the newcomer must stay for a turn.
match-challenge-title = 🥊 A challenge!
match-challenge = { $challenger } challenges { $opponent } to a Pokémon match.
match-open-challenge = { $challenger } will play a Pokémon match against whoever accepts first.
match-no-stake-in-the-league = The League takes no stakes: it pays prizes. Name an opponent to play for coins.
match-tournament-entry = You bring the three of your lineup. When a round begins, press **Play my match**.
match-resume = Play my match
match-none = You have no match to play here just now.
match-is-over = Your match is over. This is how it ended:
match-missed =
    { $won ->
        [yes] 🥊 Auto played your tournament match for you, and won it.
       *[no] 🥊 Auto played your tournament match for you, and did not win it.
    }
match-shown-already = Your match is in this channel already. Look for the message with your name.
match-show-again = Post it again
match-not-yours = This match is between two other members.
match-called-off = This match was called off. Any stakes went back.

## The lineup

temper =
    { $temper ->
        [sturdy] sturdy
        [fierce] fierce
       *[even] even
    }
lineup-button = My three
lineup-title = 🎒 Your three for matches
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper }, lent
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Choose number { $place }
lineup-advice = The first leads. **Sturdy** ones last longer, and **fierce** ones hit harder. Nobody sees this before a match begins.

## The field

match-out =
    { $must_stay ->
        [yes] { $name }'s { $pokemon } · { temper } · 🔒 must stay
       *[no] { $name }'s { $pokemon } · { temper }
    }
match-owned = { $name }'s { $pokemon }
match-benched = { $name } { $hp }
match-status =
    { $status ->
        [away] 💤 Auto plays for { $name }
        [ready] ✅ { $name } is ready
       *[thinking] 🤔 { $name } is choosing
    }
match-clock = ⏳ Auto steps in { $when }.
match-effect =
    { $halves ->
        [4] {" "}(×2)
        [1] {" "}(×½)
       *[2] {""}
    }
match-strike = Strike{ match-effect }
match-switch = Switch to { $name }
match-back = I'm back
match-sends-out = 🔄 { $name } sends out { $pokemon }
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 The last two fall together, and { $name } wins by a whisker!
        [one] 🏅 { $name } wins, with { $standing } Pokémon standing!
       *[other] 🏅 { $name } wins, with { $standing } Pokémon standing!
    }
match-won-on-hp = 🏅 Time! { $name } wins with more hp left.
match-drawn = 🤝 Nothing between them: a draw.
match-alt = Both teams at the end. { $verdict }
match-board = Matches
match-board-title = 🥊 Best rated in matches
match-board-way-in = Play a match against a member to get on the board.

## The League

league-title = 🥊 The League
league-challenge = Challenge { $name }
league-prize = 🪙 A first win pays { coins }.
league-trainer =
    { $rung ->
        [0] { $name } got his first Pokémon yesterday, and presses every button.
        [1] { $name } has never taken a step back. He may not know that one can.
        [2] { $name } brings one of everything, and finds retreat vulgar.
        [3] { $name } runs from every bad matchup, straight to the best one.
        [4] { $name } lays her traps for those who only ever strike.
        [5] { $name } knows that you will run from a bad matchup, and is waiting there.
        [6] { $name } tosses a coin behind his back, so that you cannot read him.
       *[7] { $name } sees three turns ahead, has no habits, and will find yours.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] “Wait, which button was that?”
                [1] “Huh. Should've hit harder.”
                [2] “One is not amused. One is a little impressed.”
                [3] “I knew it! I knew this would happen!”
                [4] “You saw the snare. Few do.”
                [5] “Outfoxed. Don't tell the others.”
                [6] “The coin liked you. So do I.”
               *[7] “There it is. I have waited a long time to lose like that.”
            }
       *[no]
            { $rung ->
                [0] “I won? How?” 💡 Switch to the type that beats what is out.
                [1] “Forward!” 💡 He never switches, so bring the type that beats his.
                [2] “Naturally.” 💡 She never switches, so bring the type that beats hers.
                [3] “Phew.” 💡 When you have the better type, he runs. Switch to meet what comes.
                [4] “Right into it.” 💡 She expects a strike. Surprise her with a switch.
                [5] “So predictable.” 💡 Stay in now and then, just when you ought to run.
                [6] “Heads.” 💡 Use the turn in which his newcomer must stay.
               *[7] “Closer than you think.” 💡 Keep one of each type alive for as long as you can.
            }
    }
league-conquered = 👑 **You have conquered the League!** The champion will play you again whenever you like.
league-note =
    { $is_champion ->
        [yes] 👑 League champion
       *[no] 🥊 League { $beaten }/{ $all }
    }

title-tactician = Tactician
title-elite = Elite
deed-match_won = matches won
deed-league_rung = League trainers beaten
quest-match = Play a match
