morning-greeting =
    { $number ->
        [0] The doors are open and the wands are warm.
        [1] Somebody left a sword in the soup again.
        [2] The tall grass is rustling. That's probably fine.
        [3] The arena has been swept. Mostly.
        [4] The House Cup has been polished. Please stop drinking out of it.
        [5] The owls are back, and they brought gossip.
       *[6] The captains stayed up all night planning. Go ruin it for them.
    }
visitor-entrance =
    { $number ->
        [0] { $name } wanders in as if it owns the place.
        [1] Something is hiding behind the last message. It's { $name }!
        [2] { $name } followed the smell of somebody's lunch.
        [3] { $name } has been reading along, and has opinions.
        [4] { $name } took a wrong turn and is too proud to ask for directions.
        [5] { $name } is napping right in the middle of the channel.
        [6] There's a knock at the door. { $name } lets itself in.
       *[7] { $name } heard that this is where the best trainers are.
    }
