settings-title = ⚙️ This server's settings
settings-need-a-server = That only works in a server.
settings-betting =
    { $on ->
        [yes] Betting is **on**.
       *[no] Betting is **off**.
    }
settings-cap = The maximum bet is { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Only server managers** can create tournaments.
       *[everyone] **Everyone** can create tournaments.
    }
settings-no-channel = House Cup results are posted in the channel where the week's last points were scored.
settings-channel = My scheduled posts go to { $channel }.
settings-channel-tried = My scheduled posts go to { $channel }. I'm sending a test message there now.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ I stopped posting in { $channel } because it was deleted or locked.
       *[forbidden] ⚠️ I stopped posting in { $channel } because I don't have permission. Give me View Channel, Send Messages (or Send Messages in Threads, for a thread), Embed Links and Attach Files there, and I'll start posting again.
    }
settings-posts-paused = ⚠️ My posts are paused. Use `/setup` in a channel to restart them.
settings-cup-post-off = House Cup results aren't posted. Members see them the next time they play.
settings-forget-channel = Stop using that channel
settings-check = Check test message
settings-language = Public messages are in **{ $language }**.
settings-no-language = The language follows each member's Discord settings.
settings-footer = To change a setting, run `/settings` again and pick an option.
settings-hello = 🏆 House Cup results will be posted here every Monday. Until then, how about a tournament?
settings-hello-button = Create a tournament

preferences-title = ⚙️ Your preferences
preferences-language = What only you can see is in **{ $language }**.
preferences-no-language = I use the same language as your Discord.
preferences-footer = To change one of these, run `/preferences` again and pick an option.
preferences-challenges =
    { $on ->
        [yes] Members **can** challenge you.
       *[no] Members **can't** challenge you. You can still challenge them and accept challenges that are open to anyone.
    }
preferences-profile =
    { $on ->
        [yes] Your profile is **visible** in servers where you've played.
       *[no] Your profile is **hidden** from others.
    }

moderate-list = Who's blocked?
moderate-blocked = 🚫 { $name } can no longer play, bet or be ranked here. Their open challenges here are canceled, and they lose any belt or champion's role. They keep their coins and fighters.
moderate-unblocked = { $name } can play here again.
moderate-reset = { $name }'s leaderboard scores, House Cup points and belts in this server are gone. They can keep playing, and they keep their coins and everything they own.
moderate-was-not-blocked = { $name } wasn't blocked.
moderate-not-them = You can't block yourself or a bot.
moderate-too-many = This server already has { $limit } blocked members (the maximum). Unblock someone first.
moderate-count =
    { $members ->
        [0] Nobody is blocked here.
        [one] { $members } member is blocked here:
       *[other] { $members } members are blocked here:
    }
blocked = This server's managers blocked you from playing here. Everything you own is safe, and you can still play in other servers or in DMs.
settings-missing-bot = ⚠️ This server has my commands, but I'm not a member here, so I can't post. [Invite me]({ $link }), and then use `/setup` again.
settings-solo-play =
    { $solo_play ->
        [private] Solo play is **private**.
       *[public] Solo play is **public**.
    }
preferences-next-day = Your next day starts { $when }.
preferences-why-the-time = Pick your time and the nearest city. From tomorrow, your daily coins, quests and puzzle come at your own midnight. You keep your streak.
