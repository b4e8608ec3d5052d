command-settings = Turn betting on or off in this server, or cap it
    .betting = Whether members may stake and bet coins
    .stake_cap = The most that anyone may stake

settings-title = ⚙️ This server's settings
settings-need-a-server = Settings belong to a server, so change them there.
settings-betting =
    { $on ->
        [yes] Stakes and bets are **on**.
       *[no] Stakes and bets are **off**.
    }
settings-cap = The most that anyone may stake is { coins }.
settings-footer = Change them with the options betting and stake_cap.
