match-league = League
match-rules = It's 3 vs 3, and boosts don't count. Each turn, both players secretly pick **Attack** or **Switch**. Switches happen first, and { -a-creature } that switches in must stay in for a turn.
match-challenge-title = 🥊 A challenge!
match-challenge = { $challenger } challenges { $opponent } to { -a-creature } match.
match-open-challenge = { $challenger } wants { -a-creature } match. The first to accept gets to play!
match-no-stake-in-the-league = You can't bet in the League, but you can win prizes. To bet coins, challenge a member with `/match opponent:`.
match-tournament-entry = You'll use the 3 { -creatures } on your match team.
match-resume = Play my match
match-none = You don't have a match to play here right now.
match-is-over = Your match is over. Here's how it ended:
match-missed =
    { $won ->
        [yes] 🥊 Auto played your tournament match for you and won!
       *[no] 🥊 Auto played your tournament match for you but didn't win.
    }
match-shown-already = Your match is already in this channel. Look for the message with your name.
match-show-again = Post it again
match-not-yours = This match is between two other members.
match-called-off = This match was canceled. Any bets were refunded.

## The lineup

temper =
    { $temper ->
        [sturdy] sturdy
        [fierce] fierce
       *[even] balanced
    }
lineup-button = My team
lineup-title = 🎒 Your team for matches
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper } · borrowed
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Choose { -creature } #{ $place }
lineup-advice = { -Creature } #1 goes first. **Sturdy** { -creatures } have more HP and **fierce** { -creatures } hit harder. Your team stays secret until a match starts.

## The field

match-out =
    { $must_stay ->
        [yes] { $name }'s { $pokemon } · { temper } · 🔒 can't switch
       *[no] { $name }'s { $pokemon } · { temper }
    }
match-owned = { $name }'s { $pokemon }
match-benched = { $name } { $hp } HP
match-status =
    { $status ->
        [away] 💤 Auto is playing for { $name }
        [ready] ✅ { $name } is ready
       *[thinking] 🤔 { $name } is choosing
    }
match-clock = ⏳ If you don't choose, Auto picks for you { $when }.
match-effect =
    { $halves ->
        [4] {" "}(×2 damage)
        [1] {" "}(half damage)
       *[2] {""}
    }
match-strike = Attack{ match-effect }
match-switch = Switch to { $name }
match-back = I'm back
match-sends-out = 🔄 { $name } sends out { $pokemon }
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 The last two { -creatures } faint together, and { $name } wins the tiebreak on damage!
        [one] 🏅 { $name } wins with { $standing } { -creature } left!
       *[other] 🏅 { $name } wins with { $standing } { -creatures } left!
    }
match-won-on-hp = 🏅 Out of turns! { $name } wins with more HP left.
match-drawn = 🤝 The match is a tie.
match-board = Matches
match-board-title = 🥊 Top { -creature } match ratings
match-board-way-in = Play { -a-creature } match against a member to get ranked.

## The League

league-title = 🥊 The League
league-progress = { $steps } Trainers beaten: { $beaten } of { $all }
league-challenge = Challenge { $name }
league-prize = 🪙 Your first win against this trainer earns { coins }.
league-trainer =
    { $rung ->
        [0] { $name } got his first { -creature } yesterday and presses every button.
        [1] { $name } has never taken a step back. He may not know it's allowed.
        [2] { $name } brings one of each type and thinks switching is terribly rude.
        [3] { $name } panics at every bad matchup and switches to his best type.
        [4] { $name } sets traps for players who only ever attack.
        [5] { $name } knows you'll switch out of a bad matchup, and is ready for it.
        [6] { $name } flips a coin behind his back, so you can't guess his next move.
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
                [4] “You saw the trap. Few do.”
                [5] “Outfoxed. Don't tell the others.”
                [6] “The coin liked you. So do I.”
               *[7] “There it is. I've waited a long time to lose like that.”
            }
       *[no]
            { $rung ->
                [0] “I won? How?” 💡 Switch to the type that beats his { -creature }.
                [1] “Forward!” 💡 He never switches, so bring the type that beats his.
                [2] “Naturally.” 💡 She never switches, so bring the type that beats hers.
                [3] “Phew.” 💡 When you have the better type, he switches. Switch too, to beat his next { -creature }.
                [4] “Right into it.” 💡 She expects an attack. Surprise her with a switch.
                [5] “So predictable.” 💡 Sometimes stay in and attack, even in a bad matchup.
                [6] “Heads.” 💡 After he switches, he's stuck for a turn. Use that turn.
               *[7] “Closer than you think.” 💡 Keep one of each type standing for as long as you can.
            }
    }
league-conquered = 👑 **You beat the whole League!** You can challenge the champion again any time.
league-note =
    { $is_champion ->
        [yes] 👑 League champion
       *[no] 🥊 League { $beaten }/{ $all }
    }

title-tactician = Tactician
title-elite = Elite
stat-match_won = matches won
stat-league_rung = League trainers beaten
match-health = { $hp }/{ $max } HP
