name-Someone-who-left = Alguien que se fue

name-scarlet = escarlata
name-green = verde

name-Sprout = Renacuajo
name-Big-Brick = Ladrillo
name-Duchess = Doña Duquesa
name-Nervous-Ned = Nacho Nervios
name-Hunter-Vale = Cazadora Vale
name-The-Fox = Don Zorro
name-Sage-Orrin = Orrin el Sabio
name-Champion-Astra = Campeona Astra

name-Captain-Ledger = Capitana Balanza
name-Captain-Pincer = Capitán Tenaza
name-Captain-Ramsey = Capitán Ariete
name-Captain-Southpaw = Capitana Zurda

name-the-Grim = Malacara
name-the-Unwashed = Sinjabón
name-Ironjaw = Quijada de Hierro
name-the-Polite = Porfavor
name-Two-Axes = Doshachas
name-the-Late = Llegatarde
name-Oxback = Lomo de Buey
name-the-Loud = Vozarrón

name-Widow-s-Tooth = Diente de Viuda
name-Skullringer = Cascacráneos
name-Old-Faithful = Vieja Amiga
name-Frostbite = Sabañón
name-Last-Word = Última Palabra
name-Gatecrasher = Revientapuertas
name-Second-Opinion = Segunda Opinión
name-Thornbiter = Muerdezarzas
name-Doorknocker = Aldaba
name-Lullaby = Nana
name-Dawnbreaker = Rompealbas
name-Stubborn-Edge = Filo Terco
name-Splinter = Astilla
name-Hearthguard = Guardafuegos
name-Plan-B = Plan B
name-Stormcaller = Llamatormentas
name-Ember = Ascua
name-Trusty = Leal
name-Nightingale = Ruiseñor
name-Fair-Warning = Último Aviso
