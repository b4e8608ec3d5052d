name-Someone-who-left = Alguém que saiu

name-scarlet = escarlate
name-green = verde

name-Sprout = Brotinho
name-Big-Brick = Tijolão
name-Duchess = Duquesa
name-Nervous-Ned = Nélson Nervoso
name-Hunter-Vale = Caçadora Vale
name-The-Fox = Seu Raposo
name-Sage-Orrin = Sábio Orrin
name-Champion-Astra = Campeã Astra

name-Captain-Ledger = Capitã Balança
name-Captain-Pincer = Capitão Pinça
name-Captain-Ramsey = Capitão Aríete
name-Captain-Southpaw = Capitã Canhota

name-the-Grim = Cara-Feia
name-the-Unwashed = Sem-Banho
name-Ironjaw = Queixo-de-Ferro
name-the-Polite = Com-Licença
name-Two-Axes = Dois-Machados
name-the-Late = Sempre-Tarde
name-Oxback = Lombo-de-Boi
name-the-Loud = Vozeirão

name-Widow-s-Tooth = Dente de Viúva
name-Skullringer = Racha-Cuca
name-Old-Faithful = Velha de Guerra
name-Frostbite = Geada
name-Last-Word = Última Palavra
name-Gatecrasher = Penetra
name-Second-Opinion = Segunda Opinião
name-Thornbiter = Morde-Espinho
name-Doorknocker = Aldrava
name-Lullaby = Canção de Ninar
name-Dawnbreaker = Alvorada
name-Stubborn-Edge = Gume Teimoso
name-Splinter = Farpa
name-Hearthguard = Guarda-Fogo
name-Plan-B = Plano B
name-Stormcaller = Chama-Trovão
name-Ember = Brasa
name-Trusty = Leal
name-Nightingale = Rouxinol
name-Fair-Warning = Último Aviso
