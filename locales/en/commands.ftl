### All that Discord lists when a member types a command: descriptions, the words of commands, the
### names of options, and choices. A word is in lower case, without spaces. Other messages write a
### command by its English words, as in `/duel opponent:`, and it is shown with these.

command-achievements = See your achievements and choose a title to wear

command-leaderboard = See the House Cup or this server's best players
    .board = Which leaderboard to show (default: the House Cup)

language-name = English

command-daily = Collect today's coins and see your quests

command-help = See what to do next and how each game works
    .topic = What you want help with

command-match = Play a 3 vs 3 Pokémon match in the League or against a member
    .opponent = Who to challenge (leave empty to play the League)
    .anyone = Let anyone accept your challenge
    .stake = How many coins each player bets

command-catch = Find a wild Pokémon, or continue where you left off
command-explore = Explore the map to find the gym
command-gym = Challenge this level's gym leader
command-party = See your Pokémon, use a potion or choose who goes first
command-pokedex = See which Pokémon you've seen and caught
command-ranch = See every Pokémon you own outside your party
    .search = Part of a name to look for
command-nickname = Give one of your Pokémon a nickname
    .name = The new nickname (leave empty to remove the nickname)
    .pokemon = Which Pokémon to name (default: the one that goes first)

command-privacy = Download or delete your Duelhall data
command-privacy-export = Download your Duelhall data as a file
command-privacy-delete = Delete your Duelhall account and data

command-profile = See a player's profile, with stats from all three games
    .member = Whose profile to show (default: yours)

command-puzzle = Build the best wizard to beat today's champion. You get 4 tries

command-replay = See a past fight again and check that it was fair
    .fight = A fighter's name or a fight ID (default: your last fight)

command-settings = See and change how the game runs in this server
    .betting = Allow members to bet coins
    .stake_cap = The maximum bet, in coins
    .channel = Where to post the House Cup results
    .language = The language of public messages
    .tournaments = Who can create a tournament
command-moderate = Block or unblock members from the game in this server
command-moderate-block = Block a member from playing, betting and being ranked in this server
    .member = Who to block
command-moderate-unblock = Let a blocked member play here again
    .member = Who to unblock
command-moderate-list = See who's blocked in this server
command-preferences = Turn off challenges, hide your profile or choose your language
    .challenges = Allow members to challenge you directly
    .public_profile = Allow members to see your profile
    .language = The language of messages that only you can see

command-shop = Spend coins on profile themes, titles and shiny lures

command-tournament = Create a tournament for up to 64 players
    .game = Which game to play (default: wizard duels)
    .entry = How many coins each player pays into the prize pool
    .starts_in = Minutes until the tournament starts, up to a week (default: 5)
command-belt = See who holds this server's belts, and challenge them
    .game = Which belt do you want to see?

command-trade = Trade a Pokémon with another member
    .member = Who do you want to trade with?
    .search = Offer the Pokémon at your ranch that has this name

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
word-ranch = ranch
word-champion = champion
word-belt = belt
word-search = search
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
choice-belts = belts
choice-tournaments = tournaments
choice-war = war
choice-warriors = warriors
choice-wars = wars
choice-wizards = wizards

command-battle = Fight in the arena, or challenge a member's warrior
    .opponent = Who to challenge (leave empty to fight in the arena)
    .warrior = Which of your warriors to send
    .against = Fight another one of your own warriors
    .anyone = Let anyone accept your challenge
command-warrior = Forge, list and bury your warriors
command-warrior-create = Forge a new warrior. Only you can see their strength
    .name = The warrior's name
    .weapon = The weapon's name
    .strength = The weapon's strength. Each point costs 1 steel
command-warrior-status = See your warriors and your steel
command-warrior-bury = Remove one warrior, or all your dead warriors
    .warrior = Who to bury (default: all your dead warriors)
command-warrior-script = Run a text file with Warrior, Battle and Status lines
    .file = A text file of up to 1 MiB
command-war = Split your steel across 3 lanes to beat a captain or a member
    .opponent = Who to challenge (leave empty to fight a computer captain)
    .stake = How many coins each player bets
    .anyone = Let anyone accept your challenge

command-duel = Duel a computer wizard, or challenge a member
    .opponent = Who to duel (leave empty for a computer wizard)
    .wizard = Which of your wizards to use (default: your active wizard)
    .against = Duel another one of your own wizards
    .stake = How many coins to bet. The lower your chance, the more you can win
    .anyone = Let anyone accept your challenge
command-odds = See your exact chance of winning before you duel
    .opponent = { command-duel.opponent }
    .wizard = { command-duel.wizard }
    .against = { command-duel.against }
command-wizard = Create, choose and retire your wizards
command-wizard-create = Create a Gryffindor or Slytherin wizard with random stats
    .name = The wizard's name
    .house = Gryffindors have more HP. Slytherins hit harder
command-wizard-custom = Design your own wizard
    .name = { command-wizard-create.name }
    .color = The wizard's favorite color
    .attack = Attack power
    .health = The wizard's HP (default: 25)
    .spells = Up to 8 spells, each with a power from 0 to 10, like: Stupefy 2, Lumos 0
command-wizard-list = See your wizards with their spells, wins and losses
command-wizard-champion = Build your champion for rivals, belts and tournaments
    .name = A new name for your champion
command-wizard-use = Choose which wizard duels for you
    .wizard = One of your wizards
command-wizard-retire = Remove a wizard forever
    .wizard = { command-wizard-use.wizard }
