### All that Discord lists when a member types a command: descriptions, the words of commands, the
### names of options, and choices. A word is in lower case, without spaces. Other messages write a
### command by its English words, as in `/duel opponent:`, and it is shown with these.

command-achievements = See what you are close to, and wear a title

command-leaderboard = See the House Cup, or this server's best players
    .board = Which board; by default the cup

language-name = English

command-daily = Collect today's coins, and see your quests

command-help = See what to do next, and how each game works
    .topic = What to explain

command-match = Climb the League with three Pokémon, or challenge a member
    .opponent = Another member; without one, the League
    .anyone = Let the first taker accept
    .stake = Coins that each side risks

command-catch = Find a wild Pokémon, or carry on where you left off
command-explore = Walk the map in search of the gym
command-gym = Challenge this level's gym leader
command-party = See your Pokémon, use a potion or change the lead
command-pokedex = See the species that you have met and caught
command-nickname = Give one of your Pokémon a name of its own
    .name = The new name; without one, it goes by its species again
    .pokemon = Which of your party; by default the lead

command-privacy = Get or erase all that is stored about you
command-privacy-export = Get all that is stored about you, as a file
command-privacy-delete = Erase all that is stored about you

command-profile = See a player's card over all three games
    .member = Whose card; by default yours

command-puzzle = Find the wizard that beats today's champion, in four tries

command-replay = See a past fight again, and verify it
    .fight = A fighter's name or a fight's number; by default your last

command-settings = See and change how the game runs in this server
    .betting = Whether members may stake and bet coins
    .stake_cap = The most that anyone may stake
    .channel = Where the House Cup is announced
    .language = The language of public messages
    .tournaments = Who may open a tournament
command-moderate = Keep a member out of the game in this server
command-moderate-block = Keep a member from playing, betting and ranking here
    .member = Whom to block
command-moderate-unblock = Let a blocked member play here again
    .member = Whom to unblock
command-moderate-list = See who is blocked here
command-preferences = Refuse challenges, hide your profile or choose your language
    .challenges = Whether members may challenge you by name
    .public_profile = Whether members may look at your profile
    .language = The language of your own screens

command-shop = Spend coins on card themes, titles and lures

command-tournament = Open a knockout for this channel, for one member or sixty-four
    .game = What is played; by default duels
    .entry = Coins that each entrant pays into the pot
    .starts_in = Minutes until it starts by itself, up to a week; by default 5

command-trade = Swap one of your Pokémon for one of a member's
    .member = Whom to trade with

word-achievements = achievements
word-battle = battle
word-block = block
word-bury = bury
word-catch = catch
word-create = create
word-custom = custom
word-daily = daily
word-delete = delete
word-duel = duel
word-explore = explore
word-export = export
word-gym = gym
word-help = help
word-leaderboard = leaderboard
word-list = list
word-match = match
word-moderate = moderate
word-nickname = nickname
word-odds = odds
word-party = party
word-pokedex = pokedex
word-preferences = preferences
word-privacy = privacy
word-profile = profile
word-puzzle = puzzle
word-replay = replay
word-retire = retire
word-script = script
word-settings = settings
word-shop = shop
word-status = status
word-tournament = tournament
word-trade = trade
word-unblock = unblock
word-use = use
word-war = war
word-warrior = warrior
word-wizard = wizard
word-against = against
word-anyone = anyone
word-attack = attack
word-betting = betting
word-board = board
word-challenges = challenges
word-channel = channel
word-color = color
word-entry = entry
word-fight = fight
word-file = file
word-game = game
word-health = health
word-house = house
word-language = language
word-member = member
word-name = name
word-opponent = opponent
word-pokemon = pokemon
word-public_profile = public_profile
word-spells = spells
word-stake = stake
word-stake_cap = stake_cap
word-starts_in = starts_in
word-strength = strength
word-topic = topic
word-tournaments = tournaments
word-weapon = weapon
choice-auto = auto
choice-coins = coins
choice-commands = commands
choice-cup = cup
choice-duel = duel
choice-duels = duels
choice-everyone = everyone
choice-gryffindor = gryffindor
choice-managers = managers
choice-match = match
choice-matches = matches
choice-pokemon = pokemon
choice-slytherin = slytherin
choice-stars = stars
choice-tournaments = tournaments
choice-war = war
choice-warriors = warriors
choice-wars = wars
choice-wizards = wizards

command-battle = Fight in the arena, or challenge a member's warrior
    .opponent = Another member; without one, the arena
    .warrior = The warrior that you send
    .against = Another of your own warriors
    .anyone = Let the first taker accept
command-warrior = Forge, list and bury your warriors
command-warrior-create = Forge a warrior, whose strength stays your secret
    .name = The warrior's name
    .weapon = The weapon's name
    .strength = The weapon's strength, which costs as much steel
command-warrior-status = See your warriors and your steel
command-warrior-bury = Remove one warrior, or all the dead
    .warrior = Who to bury; by default all the dead
command-warrior-script = Run a file of Warrior, Battle and Status lines
    .file = A text file of up to 1 MiB
command-war = Split your steel over three lanes, against a captain or a member
    .opponent = Another member; without one, a captain
    .stake = Coins that each side risks
    .anyone = Let the first taker accept

command-duel = Duel a club wizard, or challenge a member
    .opponent = Another member; without one, a club wizard
    .wizard = Your wizard; by default the active one
    .against = Another of your own wizards
    .stake = Coins to risk, at a fair price
    .anyone = Let the first taker accept
command-odds = See the exact odds of a duel before you fight it
    .opponent = { command-duel.opponent }
    .wizard = { command-duel.wizard }
    .against = { command-duel.against }
command-wizard = Make, choose and retire your wizards
command-wizard-create = Roll a new wizard of either house
    .name = The wizard's name
    .house = Gryffindors last longer; Slytherins hit harder
command-wizard-custom = Design a wizard of your own
    .name = { command-wizard-create.name }
    .color = A favorite color
    .attack = Attack power
    .health = Health; 25 by default
    .spells = Up to 8, with powers from 0 to 10, like: Stupefy 2, Lumos 0
command-wizard-list = See your wizards, their spells and their records
command-wizard-use = Choose your active wizard
    .wizard = One of your wizards
command-wizard-retire = Remove a wizard for good
    .wizard = { command-wizard-use.wizard }
