name-Someone-who-left = Ehemaliges Mitglied

name-scarlet = Scharlachrot
name-green = Grün

name-Sprout = Knirps
name-Big-Brick = Klotz
name-Duchess = Herzogin Ida
name-Nervous-Ned = Zitter-Zacharias
name-Hunter-Vale = Jägerin Vale
name-The-Fox = Rotfuchs
name-Sage-Orrin = Meister Orrin
name-Champion-Astra = Champ Astra

name-Captain-Ledger = Generalin Waage
name-Captain-Pincer = General Zange
name-Captain-Ramsey = General Rammbock
name-Captain-Southpaw = Generalin Linkshand

name-the-Grim = Finsterblick
name-the-Unwashed = Seifenscheu
name-Ironjaw = Eisenkiefer
name-the-Polite = Bitteschön
name-Two-Axes = Zweiaxt
name-the-Late = Immerspät
name-Oxback = Ochsenkreuz
name-the-Loud = Donnerkehle

name-Widow-s-Tooth = Witwenzahn
name-Skullringer = Schädelglocke
name-Old-Faithful = Alte Treue
name-Frostbite = Frostbeule
name-Last-Word = Letztes Wort
name-Gatecrasher = Torbrecher
name-Second-Opinion = Zweitmeinung
name-Thornbiter = Dornenbeißer
name-Doorknocker = Türklopfer
name-Lullaby = Schlaflied
name-Dawnbreaker = Morgengrauen
name-Stubborn-Edge = Sture Schneide
name-Splinter = Splitter
name-Hearthguard = Herdwacht
name-Plan-B = Plan B
name-Stormcaller = Sturmrufer
name-Ember = Glut
name-Trusty = Verlass
name-Nightingale = Nachtigall
name-Fair-Warning = Vorwarnung
