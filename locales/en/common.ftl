### Words that several features share. `**bold**` and `code` work in any message.

decimal = { $whole }.{ $fraction }
number = { $number }
digit-separator = ,
# If this has no separator, no number of four digits gets one.
one-thousand = 1000
date = { $year }-{ $month }-{ $day }
coins =
    { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }
percent = { $number }%
versus = { $first } vs { $second }
versus-mark = vs
on-day = on { $day }
this-channel = this channel
another-player = another player
coins-earned = 🪙 You earn { coins }.
title-worn = “{ $title }”
quoted = “{ $words }”
house =
    { $house ->
        [scarlet] { -scarlet-house }
       *[green] { -green-house }
    }

## In pictures, for a name that no font can draw.

role-player = Player
role-member = A member

## Buttons

button-what-next = What next?
button-daily = Daily coins
button-whole-log = Full log
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-stake = Bet { coins }
button-my-profile = My profile
button-leaderboard = Leaderboard
button-play-solo = Play solo
fair-play = Fair play ✓

## Refusals that any command or button can meet.

apology = Sorry, something went wrong on my side. Your game is safe. Try again in a moment.
apology-unconfirmed = Sorry, I lost my connection and can't tell if that move was saved. Check your game before you try again.
gate-busy = I'm too busy right now, so that didn't go through. Try again in a few seconds.
gate-too-fast =
    { $limit ->
        [one] Easy there! You can only do { $limit } action every 10 seconds. Try again in a moment.
       *[other] Easy there! You can only do { $limit } actions every 10 seconds. Try again in a moment.
    }
gate-double-click = You pressed that twice, so I only counted it once.
unknown-button = I don't know that button.
unknown-command = I don't know that command.
button-not-yours = That button is for { $owner }. You can start your own game:
managers-only = That only works in a server where you have the Manage Server permission.

option-unknown = That option doesn't exist. Use: { $usage }
option-missing = You left out { $option }. Use: { $usage }
option-too-long = { $option } can't be longer than { $limit } characters.
option-no-choice = { $option } must be one of: { $choices }.
option-no-number = { $option } must be a whole number from { $min } to { $max }.
option-no-switch = { $option } must be true or false.
option-no-member = { $option } must be a member.
option-no-channel = { $option } must be a text channel in this server.
option-no-file = { $option } must be a file.
# The flaw is one of the two below.
option-flawed = { $option } { $flaw }.
flaw-blank = needs at least one visible character
flaw-too-long = has { $length } characters, but the maximum is { $limit }

## Stakes and bets

stakes-off = Betting is turned off in this server. You can still play without a bet.
stakes-over-cap = That's a bet of { coins }, but this server's maximum is { $cap }. Try a smaller bet.
stakes-too-poor = You need { coins } for that, but you only have { $purse }.
stakes-back-today = You deleted your account today, so you can't bet against other members until tomorrow.
stakes-no-room = You can win up to { coins } a day from other members. Counting bets that are still open, you have { $room } left today, but this could win you { $win }.
stakes-challenger-no-room = This could put { $name } over the daily limit of { coins } won from other members. Press **{ $button }**, then play without a bet.
stakes-returned = ↩️ { $name } gets their bet back.
stakes-won = 💰 { $name } wins { coins }.
stakes-lost = 💸 { $name } loses { coins }.
stakes-even = 💰 Each player bets { coins }. The winner takes it all. In a tie, both get their coins back.
bet-back = Bet on { $name }
bet-price = { coins } (win { $win })
bet-placed-title = 💰 Bet placed
bet-already =
    { $on ->
        [tournament] You already bet { coins } on this tournament. You can only bet once.
       *[duel] You already bet { coins } on this duel. You can only bet once.
    }
bet-full =
    { $on ->
        [tournament] This tournament already has { $limit } bets (the maximum).
       *[duel] This duel already has { $limit } bets (the maximum).
    }
bet-none-fits = You can't bet enough on that side to win anything. You have { coins }, and this server also has a maximum bet.
ratings = 📈 Skill ratings: { $first } { $rating } · { $second } { $other }
not-rated = Ratings didn't change. Only 3 games a day count against the same member, and 30 a day in total.

## Files and messages

file-too-large = That file is too big. The maximum is 1 MiB.
file-not-text = That isn't a plain text file. Save it as text (UTF-8) and try again.
file-from-elsewhere = I can only read files that were uploaded to Discord.
file-unavailable = I couldn't get that file from Discord within 10 seconds. Upload it again.
message-abridged = ⋯ The full text is in the attached file. ⋯
message-refused = That worked and was saved, but Discord wouldn't show the message here. A filter may be blocking one of the names.
banned-player = The host of this bot has banned you from playing. You can still use `/privacy export` and `/privacy delete`.
banned-server = The host of this bot has turned it off in this server. You can still play in other servers.
button-share = Share
post-moved = ↪️ This has moved to a newer message.
share-by = 📣 Shared by { $name }
share-done = You've already shared that today.
share-too-many = You can share { $limit } things a day. You can share again { $when }.
share-moved-on = You've moved on since then, so there's nothing to share.
menu-more = More…
button-how-it-works = How it works
computer-player = { $name } (computer)
