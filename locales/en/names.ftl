### Names that the game gives and stores. A key is the English name, with a dash for each space or mark.

name-Someone-who-left = Someone who left

# The houses' colors, in wizard-description.
name-scarlet = scarlet
name-green = green

# The League.
name-Sprout = Sprout
name-Big-Brick = Big Brick
name-Duchess = Duchess
name-Nervous-Ned = Nervous Ned
name-Hunter-Vale = Hunter Vale
name-The-Fox = The Fox
name-Sage-Orrin = Sage Orrin
name-Champion-Astra = Champion Astra

# The captains.
name-Captain-Ledger = Captain Ledger
name-Captain-Pincer = Captain Pincer
name-Captain-Ramsey = Captain Ramsey
name-Captain-Southpaw = Captain Southpaw

# Each follows the name of a man or a woman in the arena.
name-the-Grim = the Grim
name-the-Unwashed = the Unwashed
name-Ironjaw = Ironjaw
name-the-Polite = the Polite
name-Two-Axes = Two-Axes
name-the-Late = the Late
name-Oxback = Oxback
name-the-Loud = the Loud

# The weapons of challengers and recruits.
name-Widow-s-Tooth = Widow's Tooth
name-Skullringer = Skullringer
name-Old-Faithful = Old Faithful
name-Frostbite = Frostbite
name-Last-Word = Last Word
name-Gatecrasher = Gatecrasher
name-Second-Opinion = Second Opinion
name-Thornbiter = Thornbiter
name-Doorknocker = Doorknocker
name-Lullaby = Lullaby
name-Dawnbreaker = Dawnbreaker
name-Stubborn-Edge = Stubborn Edge
name-Splinter = Splinter
name-Hearthguard = Hearthguard
name-Plan-B = Plan B
name-Stormcaller = Stormcaller
name-Ember = Ember
name-Trusty = Trusty
name-Nightingale = Nightingale
name-Fair-Warning = Fair Warning
