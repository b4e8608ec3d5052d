starter-title = 🌿 Wähl dein erstes Pokémon
starter = Professor Erle legt drei Pokébälle auf den Tisch. „Nur zu, sie beißen nicht. Jedenfalls nicht fest.“
starter-unknown = So ein Pokémon hat der Professor nicht. Nimm eins der drei.
poke-types = 🔥 Feuer schlägt 🍃 Pflanze, 🍃 Pflanze schlägt 💧 Wasser und 💧 Wasser schlägt 🔥 Feuer
poke-catch = Fangen
poke-resume = Weiter
poke-explore = Erkunden
poke-gym = Arena
poke-map = Karte
poke-nicknamed = { $name } ({ $species })
poke-busy = Du steckst mitten in einem Kampf. Bring ihn erst zu Ende.
region =
    { $region ->
        [1] Kanto
        [2] Johto
        [3] Hoenn
        [4] Sinnoh
        [5] Einall
        [6] Kalos
        [7] Alola
        [8] Galar
       *[9] Paldea
    }
tag-attack = { $sign }ANG
tag-hp = { $sign }KP
poke-with-hp = { $name } ({ $hp }/{ $max })

## A fight

poke-struck =
    { $target } wird von { $by } { $attack ->
        [Slam] UMGEWORFEN
        [Tackle] GEREMPELT
        [Punch] GEBOXT
        [Ember] ANGESENGT
        [FireBlast] GERÖSTET
        [FirePunch] VERSENGT
        [WaterGun] NASS GESPRITZT
        [BubbleBeam] BESCHOSSEN
        [Waterfall] ÜBERFLUTET
        [VineWhip] GEPEITSCHT
        [RazorLeaf] GESCHNITTEN
       *[SolarBeam] GEGRILLT
    } und erleidet { $damage } Schaden
poke-move =
    { $attack ->
        [Slam] Slam
        [Tackle] Tackle
        [Punch] Hieb
        [Ember] Glut
        [FireBlast] Feuersturm
        [FirePunch] Feuerschlag
        [WaterGun] Aquaknarre
        [BubbleBeam] Blubbstrahl
        [Waterfall] Kaskade
        [VineWhip] Rankenhieb
        [RazorLeaf] Rasierblatt
       *[SolarBeam] Solarstrahl
    }
poke-attack =
    { $halves ->
        [4] { poke-move }: { $least }–{ $most } (stark!)
        [1] { poke-move }: { $least }–{ $most } (schwach)
       *[other] { poke-move }: { $least }–{ $most }
    }
poke-turn = **Zug { $number }**
poke-weakened = 🔻 { $name } wird geschwächt: { $tag }
poke-faints = 💤 { $name } wurde besiegt
poke-healed = 🧪 { $name } ist ganz geheilt und bekommt einen Boost: { $tag }
poke-ball-holds = 🔴 Wackel … wackel … klick! { $name } gehört dir.
poke-ball-fails = 🔴 Wackel … { $name } befreit sich aus dem Pokéball!
poke-ran = 💨 Du bist entkommen.
poke-yours = deins
poke-auto = Automatik
poke-ball = Pokéball { $chance } % ({ $balls })
poke-hold-back = Schonen (kein K. o.)
poke-run = Flucht
poke-send-out = { $pokemon } einsetzen
poke-give-potion = Einen Trank geben …
poke-heal = { $pokemon } heilen
wild-appears = 🌿 Ein wildes { $name } erscheint!
wild-shiny-appears = ✨ Ein SCHILLERNDES { $name } erscheint!
wild-shiny-caught = ✨ Du hast ein schillerndes { $name } gefangen!
wild-advice = Senk seine KP und wirf dann einen Pokéball. Die Prozentzahl ist deine Fangchance.
wild-beaten = 🌿 Du hast ein wildes { $name } besiegt
wild-caught = 🎉 Du hast { $name } gefangen!
wild-fled = 💨 Du bist vor einem wilden { $name } geflohen
wild-lost = 💤 Du hast gegen ein wildes { $name } verloren
release-question = Dein Team ist voll! Welches Pokémon zieht auf die Ranch? Es gehört weiter dir, kann aber auf dieser Reise nicht mehr zurück ins Team.
release-choose = Wähl, wer auf die Ranch zieht
release-member = Zur Ranch: { $pokemon }
release-new = Zur Ranch: { $pokemon } (gerade gefangen)

## Gyms

gym-title = 🏟️ Arena { $gym } · Leitung: { $leader }
gym-opening = „{ $greeting }“ **{ $leader }** schickt { $pokemon } in den Kampf.
gym-lost = „{ $gloat }“ Beim nächsten Versuch kämpfst du gegen dasselbe Pokémon.
gym-deadlock = 🤝 Keine Seite kann Schaden machen, deshalb beendet die Arenaleitung den Kampf.
gym-advice =
    { $has_room ->
        [yes] 💡 Die Arenaleitung hat ein Pokémon vom Typ { $element }. Fang eins vom Typ { $better }, bevor du es noch mal versuchst.
       *[no] 💡 Die Arenaleitung hat ein Pokémon vom Typ { $element }. Beginn mit einem vom Typ { $better } und trainiere es vorher gegen ein paar wilde Pokémon.
    }
gym-advice-alone = 💡 Mit nur einem Pokémon ist die Arena schwer zu schaffen. Fang erst noch ein zweites.
gym-won =
    „{ $concession }“
    { $stars } Du erhältst den **{ $badge }**!
gym-road-open = 🗺️ Du hast Level { $level } freigeschaltet!
badge-alt = Der { $badge } für Arena { $gym }, mit { $stars } von 3 Sternen.
role-trainer = Trainer

## The map

map-title = 🗺️ { $name } · { region }, Level { $level }
map-walk =
    { $way ->
        [West] Westen
        [North] Norden
        [South] Süden
       *[East] Osten
    }
map-out-of-balls = 🔴 Du hast keine Pokébälle mehr. In jeder Stadt kannst du neue kaufen.
map-gym-not-found = Du hast die Arena noch nicht gefunden.
map-signpost = Dem Wegweiser folgen
map-signpost-points =
    🪧 Der Wegweiser zeigt nach { $way ->
        [West] **Westen**
        [North] **Norden**
        [South] **Süden**
       *[East] **Osten**
    }.
map-start = 🧢 Das bist du. Die Arena ist auf einem der dunklen Felder versteckt.
map-city = 🏥 Eine Stadt! Lass dein Team in der Klinik kostenlos heilen oder kauf Tränke und Pokébälle.
map-gym = 🏟️ Du hast die Arena gefunden! Drinnen wartet **{ $leader }** mit einem Pokémon vom Typ { $element }. Aus einem Arenakampf kannst du nicht fliehen.
element =
    { $element ->
        [Fire] Feuer
        [Water] Wasser
       *[Grass] Pflanze
    }
rarity =
    { $rarity ->
        [rare] 💎 Selten
        [uncommon] 🔷 Ungewöhnlich
       *[common] ⚪ Häufig
    }
poke-new = (neu!)
poke-never-caught = 🆕 Dieses Pokémon hast du noch nie gefangen!
news-restocked =
    { $balls ->
        [one] 🔴 Du kaufst in der Stadt einen Pokéball.
       *[other] 🔴 Du kaufst in der Stadt { $balls } Pokébälle.
    }
news-sent-to-the-ranch = 🏡 { $name } zieht auf deine Ranch.
map-restock =
    { $balls ->
        [one] +1 Pokéball ({ coins })
       *[other] +{ $balls } Pokébälle ({ coins })
    }
map-legend = 🧢 du · 🏠 Start · ⬛ unerkundet · 🌿 wilde Pokémon · 🏥 Stadt · 🏟️ Arena
poke-bag = 🧢 Du: { $hp }/{ $max } KP · 🧪 Tränke: { $potions } · 🔴 Pokébälle: { $balls } · 🪙 Münzen: { $purse }
poke-more = Andere Attacken, Wechsel, Tränke ({ $potions })
poke-auto-explained = Die Automatik wählt die Attacken für dich.
poke-time-to-throw =
    { $is_precious ->
        [yes] Jetzt lohnt es sich, einen Pokéball zu werfen! Die Automatik wirft einen für dich.
       *[no] Jetzt lohnt es sich, einen Pokéball zu werfen! Drück Automatik, wenn du das Pokémon lieber besiegen willst.
    }
poke-tags-explained = +ANG und -ANG ändern, wie viel Schaden ein Pokémon macht. +KP und -KP ändern seine maximalen KP.
poke-log-is-older = Seit diesem Kampf hast du schon weitergespielt. Mit `/replay` findest du ihn trotzdem noch.
news-boosts = 🔺 Boosts: { $boosts }
map-hospital = Klinik
map-to-city = Stadt
store-buy =
    { $item ->
        [potion] Trank ({ coins })
       *[ball] Pokéball ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Im Gras glitzert etwas. Du findest einen Trank!
       *[ball] 🎁 Im Gras glitzert etwas. Du findest einen Pokéball!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Du kaufst einen Trank.
       *[ball] 🛍️ Du kaufst einen Pokéball.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Alle haben wieder volle KP, und die Schwester schenkt dir einen Pokéball.
       *[no] ✨ Alle haben wieder volle KP.
    }
news-retrained = 💪 „Völlig abgekämpft, alle miteinander.“ Die Schwester trainiert deine Pokémon, bis sie wieder stark sind.
news-mauled = 🩹 Du hast kein Pokémon mehr, das dich beschützt! { $name } fügt dir { $damage } Schaden zu und verschwindet.
news-blackout = 🏠 Dir wird schwarz vor Augen, und du verlierst { coins }. Du wachst am Startfeld der Karte auf, und alle sind geheilt.
news-paid-capped = 🪙 Du verdienst { coins }. Im Pokémon-Abenteuer bekommst du höchstens { $limit } Münzen am Tag.
news-buffed = { $name } { $tag }
news-grew = 🌱 { $name } ist durch Siege stärker geworden: { $tag }
news-evolved = 🔺 Dein Pokémon ist ganz geheilt und bekommt Boosts: { $tags }
news-stayed = { $name } hat sich nicht entwickelt. Falls du es dir anders überlegst, öffne `/party`.
news-arrived = 🧭 Du bist in { region }! Ab jetzt triffst du die wilden Pokémon dieser Region.
news-released = 👋 { $name } blickt noch einmal zurück und verschwindet im hohen Gras.
met-coin-giver =
    { $person ->
        [0] Ein Angler wettet, dass du seinen Fang nicht errätst. „Ein Stiefel“, sagst du.
        [1] Du jagst mit einer Straßenmusikerin ihren Hut den Hügel hinab.
       *[2] Ein verirrter Landvermesser erfährt überglücklich, wo Norden ist.
    }
met-coins = 🧑 { met-coin-giver } Du bekommst { coins }.
met-thanks = 🧑 { met-coin-giver } Du bekommst nur ein Dankeschön, weil du das Tageslimit im Abenteuer schon erreicht hast ({ coins }).
met-potion =
    🧑 { $person ->
        [0] „Du siehst blass aus“, sagt irgendjemandes Oma.
        [1] Eine Krankenschwester kann es auch am freien Tag nicht lassen.
       *[2] Ein Kräuterkundler will eine ehrliche Meinung zu seinem neuen Rezept.
    } Du bekommst einen Trank.
met-ball =
    🧑 { $person ->
        [0] Einem Jongleur sind fünf Bälle zu viel. Er macht lieber mit vier weiter.
        [1] Eine Trainerin im Ruhestand erzählt dir ihr ganzes Leben. Du bleibst bis zum Schluss.
       *[2] Ein kleiner Junge will unbedingt tauschen: dein Schnürsenkel gegen seinen Schatz.
    } Du bekommst einen Pokéball.
met-damage =
    🧑 { $person ->
        [0] Ein Radfahrer klingelt, kurz nachdem er dich erwischt hat.
        [1] „Die tun nichts“, sagt der Imker.
       *[2] Ein Ringer freut sich sehr, sehr, dich zu sehen.
    } Du erleidest { $damage } Schaden.

## Evolution

evolution-ready = 🌟 Nanu? { $name } kann sich entwickeln!
evolution-into = { $name } zu { $species } entwickeln
evolution-decline = Jetzt nicht
evolution-title = 🌟 { $from } hat sich zu { $to } entwickelt!

## The party and the Pokédex

nickname-given = ✏️ Dein { $species } hört jetzt auf { $name }.
nickname-unknown = In deinem Team gibt es kein Pokémon namens „{ $name }“.
nickname-suggestion = { $place }. { $name }

party-button = Team
party-title = 🎒 Team von { $name } ({ $count } von { $limit })
party-bonus = { $bonus } Schaden
party-stats = Level { $level } · { $hp }/{ $max } KP
party-evolves-in =
    { $wins ->
        [0] kann sich entwickeln
        [one] Entwicklung nach { $wins } Sieg
       *[other] Entwicklung nach { $wins } Siegen
    }
party-traded = Originaltrainer: { $name }
party-evolve = Entwickeln …
party-footer = Mit `/nickname` gibst du deinen Pokémon Spitznamen, mit `/trade` tauschst du sie.
party-lead = kämpft zuerst
party-change-lead = Wähl, wer zuerst kämpft
party-lead-with = Mit { $pokemon } beginnen
party-fainted = 💤 Alle deine Pokémon sind besiegt. Die Klinik heilt sie kostenlos.
party-worn-out = 🩹 Deine Pokémon wurden zu oft geschwächt. Die Klinik macht sie kostenlos wieder stark.
pokedex-button = Pokédex
pokedex-title = 📕 Pokédex von { $name }
pokedex-count = **{ $caught } von { $all }** gefangen
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Andere Region ansehen
pokedex-reward = Wenn du alle fängst, bekommst du { coins }.
pokedex-full = 🏅 Vollständig!
pokedex-completed = 📕 { $name } hat jedes Pokémon aus { region } gefangen und verdient { coins }!
pokedex-caught = 🔴 **Gefangen:**
pokedex-out-today = 🌿 **Heute in der Wildnis:**
pokedex-other-days = 📅 **An anderen Tagen:**
pokedex-rare = 💎 **Selten:**
pokedex-more = und { $count } mehr
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 Dein seltenes Pokémon ist heute { $name }. Ein zweites kannst du gut zum Tauschen gebrauchen.
       *[no] 💎 Dein seltenes Pokémon ist heute { $name }! Du kannst es in jeder Region finden.
    }
pokedex-footer = In allen Regionen: { $seen } gesehen, { $caught } gefangen. Entwickelte Pokémon tauchen auf, sobald du in einer Region { $badges } Orden hast.

## Elsewhere in the hall

stars-board = Sterne
stars-board-title = ⭐ Die meisten Arenasterne
stars-board-way-in = Gewinn einen Arenakampf, um in die Rangliste zu kommen.
poke-panel = Pokémon
poke-badges = { $badges } Orden
poke-gym-stars =
    { $stars ->
        [one] Arenastern
       *[other] Arenasterne
    }
poke-species-caught =
    { $caught ->
        [one] { $caught } Art gefangen
       *[other] { $caught } Arten gefangen
    }
poke-summary = 🌿 Pokémon: { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, angeführt von { $name }
poke-help-title = 🌿 Das Pokémon-Abenteuer
poke-help = Erkunde die Karte, fang bis zu 6 Pokémon und gewinn den Arenakampf, um ins nächste Level zu kommen. { poke-types }. Der bessere Typ macht doppelten Schaden.
poke-help-catching = **Fangen:** Je weniger KP ein wildes Pokémon hat, desto leichter fängst du es. Mit **Schonen** greifst du an, ohne es zu besiegen. Die **Automatik** kämpft für dich und hält an, wenn es sich lohnt, einen Pokéball zu werfen.
poke-help-growing = **Stärker werden:** Siege, Tränke und Arenen geben deinen Pokémon Boosts (+ANG für mehr Schaden, +KP für mehr maximale KP). Gegnerische Treffer können sie schwächen (-ANG, -KP). Beides bleibt dauerhaft. Pokémon, die oft gewinnen, entwickeln sich. In Städten heilst du sie kostenlos.
poke-help-together = **Mit Freunden:** Mit `/match` kämpfst du 3 gegen 3 gegen ein Mitglied oder die Computer-Trainer der Liga. Mit `/trade` tauschst du Pokémon mit einem Mitglied.
poke-help-stars = **Sterne:** Jeder Arenasieg bringt ⭐. Gewinnst du mit nur einem Pokémon und ohne Trank, bekommst du ⭐⭐. Hat es dann noch die Hälfte seiner KP, sind es ⭐⭐⭐.
poke-help-journeys = **Reisen:** Gewinn die 8 Orden einer Region, um in ihre Ruhmeshalle zu kommen. Dann kannst du woanders mit einem Partner-Pokémon eine neue Reise beginnen. Alle deine anderen Pokémon leben auf deiner `/ranch`.
title-halloffamer = Ruhmreich
stat-journey = beendete Reisen
lure-name = ✨ Schillerköder
lure-about = Deine nächsten { $uses } wilden Pokémon sind jeweils mit einer Chance von 1 zu { $odds } schillernd. Übrige Anwendungen: { $left }.

title-catcher = Sichere Hand
title-collector = Sammelfieber
title-lucky = Glückspilz
title-stargazer = Sternenblick
title-mentor = Gute Schule
title-breeder = Naturgewalt
title-trader = Ehrliche Haut
title-naturalist = Naturtalent
title-professor = Koryphäe
title-badgeholder = Ordensbrust
title-globetrotter = Weit gereist
title-perfectionist = Makellos
stat-caught = gefangene Pokémon
stat-shiny = gefangene schillernde Pokémon
stat-evolved = entwickelte Pokémon
stat-traded = getauschte Pokémon
stat-full_region = vollständige Pokédex-Regionen
stat-gym_won = gewonnene Orden
stat-perfect_gym = Arenasiege mit 3 Sternen
quest-caught = Fang ein Pokémon
