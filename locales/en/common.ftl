### Words that several features share. `**bold**` and `code` work in any message.

decimal = { $whole }.{ $fraction }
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
        [gryffindor] Gryffindor
       *[slytherin] Slytherin
    }

## In pictures, for a name that no font can draw.

role-player = Player
role-member = A member

## Buttons

button-what-next = What next?
button-daily = Daily coins
button-whole-log = Whole log
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-stake = Stake { coins }
button-my-profile = My profile
button-play-solo = Play solo

## Refusals that any command or button can meet.

apology = Sorry, something went wrong on our side. Your game is safe: try again in a moment.
apology-unconfirmed = Sorry, I lost the connection to my database, and cannot tell whether that move was saved. Look at your game before you try it again.
gate-busy = The hall is busy right now, so nothing was done. Try again in a few seconds.
gate-too-fast =
    { $limit ->
        [one] Easy there! The limit is { $limit } action in 10 seconds. Try again in a moment.
       *[other] Easy there! The limit is { $limit } actions in 10 seconds. Try again in a moment.
    }
gate-double-click = That was a double click, so it counts once.
unknown-button = I do not know that button.
unknown-command = I do not know that command.
button-not-yours = That button is for { $owner }. You can start a game of your own:
managers-only = That is for members with the Manage Server permission, in their server.

option-unknown = That is not an option of { $usage }.
option-missing = { $option } is missing: { $usage }
option-too-long = { $option } must be at most { $limit } characters.
option-no-choice = { $option } must be one of: { $choices }.
option-no-number = { $option } must be a whole number from { $min } to { $max }.
option-no-switch = { $option } must be true or false.
option-no-member = { $option } must be a member.
option-no-channel = { $option } must be a text channel of this server.
option-no-file = { $option } must be a file.
# The flaw is one of the two below.
option-flawed = { $option } { $flaw }.
flaw-blank = needs at least one visible character
flaw-too-long = has { $length } characters, and the limit is { $limit }

## Stakes and bets

stakes-off = Stakes and bets are turned off in this server. You can still play without.
stakes-over-cap = That needs a stake of { coins }, and the cap here is { $cap }. Stake less.
stakes-too-poor = That stakes { coins }, and you have { $purse }.
stakes-back-today = You deleted your account today, so stakes between members reopen tomorrow.
stakes-no-room = Nobody may win more than { coins } a day from other members. This could win you { $win }, and with your open offers you have room for { $room }.
stakes-challenger-no-room = { $name } could now win more than { coins } from other members in one day. Decline, and play without a stake.
stakes-returned = ↩️ { $name } gets the stake back.
stakes-won = 💰 { $name } wins { coins }.
stakes-lost = 💸 { $name } loses { coins }.
stakes-even = 💰 Each side stakes { coins }. The winner takes both, and a draw refunds.
bet-back = Back { $name }
bet-price = { coins } (win { $win })
bet-placed-title = 💰 Bet placed
bet-already =
    { $on ->
        [tournament] You already have { coins } on this tournament. Spectators bet once each.
       *[duel] You already have { coins } on this duel. Spectators bet once each.
    }
bet-full =
    { $on ->
        [tournament] This tournament has { $limit } bets, which is the limit.
       *[duel] This duel has { $limit } bets, which is the limit.
    }
bet-none-fits = With { coins } and this server's cap, no bet on that side would win anything.
ratings = 📈 Ratings: { $first } { $rating } · { $second } { $other }
not-rated = This changes no rating: three a day count against one member, and thirty in all.

## Files and messages

file-too-large = That file is larger than the limit of 1 MiB.
file-not-text = That is not a plain text file. Save it as text (UTF-8), and try again.
file-from-elsewhere = I only take files that were uploaded to Discord.
file-unavailable = Discord did not hand that file over within 10 seconds. Upload it again.
message-abridged = ⋯ The whole text is in the attached file. ⋯
message-refused = That worked and is saved, but Discord would not show it here. Its filters may object to a name.
