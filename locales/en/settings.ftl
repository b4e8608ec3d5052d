settings-title = ⚙️ This server's settings
settings-need-a-server = That belongs to a server, so do it there.
settings-betting =
    { $on ->
        [yes] Stakes and bets are **on**.
       *[no] Stakes and bets are **off**.
    }
settings-cap = The most that anyone may stake is { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Only managers** may open a tournament.
       *[everyone] **Everyone** may open a tournament.
    }
settings-no-channel = The House Cup is announced where its week's last points were scored.
settings-channel = The House Cup is announced in { $channel }.
settings-channel-tried = The House Cup is announced in { $channel }. A first message is on its way there.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ I have stopped posting in { $channel }, since it is gone or locked.
       *[forbidden] ⚠️ I have stopped posting in { $channel }, since I may not. Give me View Channel, Send Messages, Embed Links and Attach Files there. I will then post again by myself.
    }
settings-cup-post-off = The House Cup's result is not posted. Members see it at their next move.
settings-switch-cup-post =
    { $is_on ->
        [yes] Turn the cup's post off
       *[no] Turn the cup's post on
    }
settings-forget-channel = Forget the channel
settings-check = Did it arrive?
settings-language = The language is **{ $language }**.
settings-no-language = The language follows each member's Discord.
settings-footer = Change any of these with the command's options.
settings-hello = 🏆 The House Cup will be announced here, every Monday. Until then, how about a tournament?
settings-hello-button = Open a tournament

preferences-title = ⚙️ Your preferences
preferences-challenges =
    { $on ->
        [yes] Members **may** challenge you.
       *[no] Members **may not** challenge you. You can still challenge them, and take open challenges.
    }
preferences-profile =
    { $on ->
        [yes] Your profile **shows** in the servers where you have played.
       *[no] Your profile is **hidden** from others.
    }

moderate-list = Who is blocked?
moderate-blocked = 🚫 { $name } can no longer play, bet or rank here, and their open offers here are called off. What they own is untouched.
moderate-unblocked = { $name } may play here again.
moderate-was-not-blocked = { $name } was not blocked.
moderate-not-them = You cannot block yourself or a bot.
moderate-too-many = { $limit } members are blocked here, which is the limit. Unblock one first.
moderate-count =
    { $members ->
        [0] Nobody is blocked here.
        [one] { $members } member is blocked here:
       *[other] { $members } members are blocked here:
    }
blocked = This server's managers have blocked you from the game here. All that you own is safe, and you can play elsewhere or in a direct message.
