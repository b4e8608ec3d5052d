name-Someone-who-left = Ancien membre

name-scarlet = écarlate
name-green = verte

name-Sprout = Bourgeon
name-Big-Brick = Gros Pavé
name-Duchess = Duchesse
name-Nervous-Ned = Firmin la Frousse
name-Hunter-Vale = Vale la Chasseuse
name-The-Fox = Maître Renard
name-Sage-Orrin = Orrin le Sage
name-Champion-Astra = Maître Astra

name-Captain-Ledger = Capitaine Balance
name-Captain-Pincer = Capitaine Tenaille
name-Captain-Ramsey = Capitaine Bélier
name-Captain-Southpaw = Capitaine Bâbord

name-the-Grim = Triste-Mine
name-the-Unwashed = Sans-Savon
name-Ironjaw = Mâchoire-de-Fer
name-the-Polite = Pardon-Merci
name-Two-Axes = Deux-Haches
name-the-Late = Trop-Tard
name-Oxback = Dos-de-Bœuf
name-the-Loud = Grande-Gueule

name-Widow-s-Tooth = Dent-de-Veuve
name-Skullringer = Sonne-Crâne
name-Old-Faithful = Vieille Fidèle
name-Frostbite = Engelure
name-Last-Word = Dernier Mot
name-Gatecrasher = Trouble-Fête
name-Second-Opinion = Deuxième Avis
name-Thornbiter = Croque-Ronce
name-Doorknocker = Heurtoir
name-Lullaby = Berceuse
name-Dawnbreaker = Brise-Aube
name-Stubborn-Edge = Lame Têtue
name-Splinter = Écharde
name-Hearthguard = Garde-Feu
name-Plan-B = Plan B
name-Stormcaller = Appel d’Orage
name-Ember = Braise
name-Trusty = Loyale
name-Nightingale = Rossignol
name-Fair-Warning = Sommation
