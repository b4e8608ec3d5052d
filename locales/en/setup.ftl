weekday =
    { $day ->
        [0] Monday
        [1] Tuesday
        [2] Wednesday
        [3] Thursday
        [4] Friday
        [5] Saturday
       *[6] Sunday
    }
setup-button = Set up posts
setup-invitation = 📣 You manage this server. With one press, I can give it something to do together every day.
setup-title = 📣 My posts in this server
setup-pitch = Press **Turn it all on**, and I'll give this channel something to do together every day. You can turn each kind of post off again.
setup-done = 🎉 It's all on! My first post is on its way to this channel.
setup-turn-it-all-on = Turn it all on
setup-post-here = Post in this channel
setup-activity = Activity
setup-change = Change or turn off a post
setup-choose-zone = Time zone
setup-back = Back
setup-on = On
setup-off = Off
setup-is-off = ⛔ **{ $name }** · off
setup-is-on = ✅ **{ $name }** · { $times }
setup-is-stuck = ⚠️ **{ $name }** · paused, since I can't post
setup-channel = 📍 I post in { $channel }.
setup-no-channel = 📍 You haven't picked a channel yet.
setup-cannot-post-here = I can't post in this channel. Give me View Channel, Send Messages (or Send Messages in Threads, for a thread), Embed Links and Attach Files here, or use `/setup` in another channel.
setup-choose-day = Choose the day
setup-choose-hour = Choose the time
setup-cup-name = House Cup result
setup-cup-about = Every Monday, I post which house won the week, if anyone scored.
setup-cup-is-on = ✅ **{ $name }** · after each week in which someone scored
setup-role-name = Champion's role
setup-role-about = I give this role to the winner of each game night, and take it from the last winner. It must be a role with no permissions, and it shouldn't unlock any private channel. I need Manage Roles, and my own role must be above it.
setup-role-is-on = ✅ **{ $name }** · goes to each game night's winner
setup-role-fault =
    { $fault ->
        [gone] ⚠️ **Champion's role** · the role was deleted. Pick another one.
        [powerful] ⚠️ **Champion's role** · I couldn't make sure that the role has no permissions, so I didn't give it out. Check it and pick it again.
       *[forbidden] ⚠️ **Champion's role** · Discord didn't let me give it to the winner. Give me Manage Roles, drag my role above the champion's role, and then pick the champion's role again.
    }
setup-choose-role = Choose the champion's role
setup-role-needs-power = Only a member with the Manage Roles permission can choose this role.
setup-role-has-power = I can't use that role, because it has permissions or belongs to an app. Make a new role, turn all its permissions off, and pick that one.
activity-title = 📊 Activity in the last 4 weeks
activity-summary = Players today: { $today }. On the busiest day: { $best }.
activity-picture-title = Players a day
activity-footer = Weekends are gold. The bars at the bottom of the picture show how many of a day's players played each game.
setup-next = { $hour }, next { $when }
setup-event = { $days } at { $hour }
setup-next-invitation = 📨 The next invitation comes { $when }. An event that's already announced keeps its time.
setup-times-a-day = { $times } a day
setup-choose-times = Choose how many
setup-time =
    { $is_known ->
        [yes] 🕘 Local time: { $time }
       *[no] 🕘 I don't know your time zone yet.
    }
setup-why-the-time = Pick your time and the nearest city. Then this server's day starts at midnight, and I start nothing between 22:00 and 8:00. You can also type your own city with `/setup timezone:`.
zone-question = 🕘 What time is it for you?
zone-continent =
    { $continent ->
        [america] The Americas
        [europe] Europe and Africa
       *[asia] Asia and Oceania
    }
zone-unknown = I don't know where “{ $name }” is. Try your country's capital, or pick your time below.
setup-announced-goes-on = 📨 If I've already invited everyone to one, it still takes place.
