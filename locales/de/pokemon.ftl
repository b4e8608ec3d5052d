starter-title = 🌿 Wähl dein{ -ein-acc } erst{ -adj-acc } { -creature }
starter = { -professor } legt drei { -balls } auf den Tisch. „Nur zu, sie beißen nicht. Jedenfalls nicht fest.“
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
        [1] { -region-1 }
        [2] { -region-2 }
        [3] { -region-3 }
        [4] { -region-4 }
        [5] { -region-5 }
        [6] { -region-6 }
        [7] { -region-7 }
        [8] { -region-8 }
       *[9] { -region-9 }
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
poke-ball-holds = { ball-emoji } Wackel … wackel … klick! { $name } gehört dir.
poke-ball-fails = { ball-emoji } Wackel … { $name } befreit sich aus { -dem-ball }!
poke-ran = 💨 Du bist entkommen.
poke-yours = { -deiner }
poke-auto = Automatik
poke-ball = { -ball } { $chance } % ({ $balls })
poke-hold-back = Schonen (kein K. o.)
poke-run = Flucht
poke-send-out = { $pokemon } einsetzen
poke-give-potion = Einen Trank geben …
poke-heal = { $pokemon } heilen
wild-appears = 🌿 Ein{ -ein-nom } wild{ -adj-nom } { -creature } erscheint: { $name }!
wild-shiny-appears = ✨ { $name } erscheint, und zwar SCHILLERND!
wild-shiny-caught = ✨ Du hast ein{ -ein-acc } schillernd{ -adj-acc } { -creature } gefangen: { $name }!
wild-advice = Senk die KP deines Gegners und wirf dann { -einen-ball }. Die Prozentzahl ist deine Fangchance.
wild-beaten = 🌿 Du hast { $name } besiegt
wild-caught = 🎉 Du hast { $name } gefangen!
wild-fled = 💨 Du bist vor { $name } geflohen
wild-lost = 💤 Du hast gegen { $name } verloren
release-question = Dein Team ist voll! Welch{ -adj-nom } { -creature } zieht auf die Ranch? { -Er } gehört weiter dir, kann aber auf dieser Reise nicht mehr zurück ins Team.
release-choose = Wähl, wer auf die Ranch zieht
release-member = Zur Ranch: { $pokemon }
release-new = Zur Ranch: { $pokemon } (gerade gefangen)

## Gyms

gym-title = 🏟️ Arena { $gym } · Leitung: { $leader }
gym-opening = „{ $greeting }“ **{ $leader }** schickt { $pokemon } in den Kampf.
gym-lost = „{ $gloat }“ Beim nächsten Versuch kämpfst du gegen { -den }selb{ -weak-acc } { -creature }.
gym-deadlock = 🤝 Keine Seite kann Schaden machen, deshalb beendet die Arenaleitung den Kampf.
gym-advice =
    { $has_room ->
        [yes] 💡 Die Arenaleitung hat ein{ -ein-acc } { -creature } vom Typ { $element }. Fang { -einen } vom Typ { $better }, bevor du es noch mal versuchst.
       *[no] 💡 Die Arenaleitung hat ein{ -ein-acc } { -creature } vom Typ { $element }. Beginn mit ein{ -ein-dat } vom Typ { $better } und trainiere { -ihn } vorher gegen ein paar wilde { -creatures }.
    }
gym-advice-alone = 💡 Mit nur ein{ -ein-dat } { -creature } ist die Arena schwer zu schaffen. Fang erst noch ein{ -ein-acc } zweit{ -adj-acc }.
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
map-out-of-balls = { ball-emoji } Du hast keine { -balls } mehr. In jeder Stadt kannst du neue kaufen.
map-gym-not-found = Du hast die Arena noch nicht gefunden.
map-signpost = Dem Wegweiser folgen
map-signpost-points =
    🪧 Der Wegweiser zeigt nach { $way ->
        [West] **Westen**
        [North] **Norden**
        [South] **Süden**
       *[East] **Osten**
    }.
map-start = ☁️ Die Arena ist irgendwo unter den Wolken versteckt.
map-city = 🏥 Eine Stadt! Lass dein Team in der Klinik kostenlos heilen oder kauf Tränke und { -balls }.
map-gym = 🏟️ Du hast die Arena gefunden! Drinnen wartet **{ $leader }** mit ein{ -ein-dat } { -creature } vom Typ { $element }. Aus einem Arenakampf kannst du nicht fliehen.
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
poke-never-caught = 🆕 Dies{ -adj-acc } { -creature } hast du noch nie gefangen!
news-restocked =
    { $balls ->
        [one] { ball-emoji } Du kaufst in der Stadt { -einen-ball }.
       *[other] { ball-emoji } Du kaufst in der Stadt { $balls } { -balls }.
    }
news-sent-to-the-ranch = 🏡 { $name } zieht auf deine Ranch.
map-restock =
    { $balls ->
        [one] +1 { -ball } ({ coins })
       *[other] +{ $balls } { -balls } ({ coins })
    }
map-legend = 🧢 du · 🏠 Start · ☁️ unerkundet · 🌿 wilde { -creatures } · 🏥 Stadt · 🏟️ Arena
poke-bag = 🧢 Du: { $hp }/{ $max } KP · 🧪 Tränke: { $potions } · { ball-emoji } { -balls }: { $balls } · 🪙 Münzen: { $purse }
poke-more = Andere Attacken, Wechsel, Tränke ({ $potions })
poke-auto-explained = Die Automatik wählt die Attacken für dich.
poke-time-to-throw =
    { $is_precious ->
        [yes] Jetzt lohnt es sich, { -einen-ball } zu werfen! Die Automatik wirft für dich.
       *[no] Jetzt lohnt es sich, { -einen-ball } zu werfen! Drück Automatik, wenn du { -den } { -creature } lieber besiegen willst.
    }
poke-tags-explained = +ANG und -ANG ändern, wie viel Schaden ein{ -ein-nom } { -creature } macht. +KP und -KP ändern { -sein }e maximalen KP.
poke-log-is-older = Seit diesem Kampf hast du schon weitergespielt. Mit `/replay` findest du ihn trotzdem noch.
news-boosts = 🔺 Boosts: { $boosts }
map-hospital = Klinik
map-to-city = Stadt
store-buy =
    { $item ->
        [potion] Trank ({ coins })
       *[ball] { -ball } ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Im Gras glitzert etwas. Du findest einen Trank!
       *[ball] 🎁 Im Gras glitzert etwas. Du findest { -einen-ball }!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Du kaufst einen Trank.
       *[ball] 🛍️ Du kaufst { -einen-ball }.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Alle haben wieder volle KP, und die Schwester schenkt dir { -einen-ball }.
       *[no] ✨ Alle haben wieder volle KP.
    }
news-retrained = 💪 „Völlig abgekämpft, alle miteinander.“ Die Schwester trainiert deine { -creatures }, bis sie wieder stark sind.
news-mauled = 🩹 Du hast kein{ -ein-acc } { -creature } mehr an deiner Seite! { $name } fügt dir { $damage } Schaden zu und verschwindet.
news-blackout = 🏠 Dir wird schwarz vor Augen, und du verlierst { coins }. Du wachst am Startfeld der Karte auf, und alle sind geheilt.
news-paid-capped = 🪙 Du verdienst { coins }. Im { -creature-compound }-Abenteuer bekommst du höchstens { $limit } Münzen am Tag.
news-buffed = { $name } { $tag }
news-grew = 🌱 { $name } ist durch Siege stärker geworden: { $tag }
news-evolved = 🔺 Dein{ -ein-nom } { -creature } ist ganz geheilt und bekommt Boosts: { $tags }
news-stayed = { $name } hat sich nicht entwickelt. Falls du es dir anders überlegst, öffne `/party`.
news-arrived = 🧭 Du bist in { region }! Ab jetzt triffst du die wilden { -creatures } dieser Region.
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
    } Du bekommst { -einen-ball }.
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

## The party and the book

nickname-given = ✏️ { $species } hört jetzt auf den Namen { $name }.
nickname-unknown = In deinem Team gibt es kein{ -ein-acc } { -creature } namens „{ $name }“.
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
party-footer = Mit `/nickname` gibst du deinen { -creatures-dative } Spitznamen, mit `/trade` tauschst du sie.
party-lead = kämpft zuerst
party-change-lead = Wähl, wer zuerst kämpft
party-lead-with = Mit { $pokemon } beginnen
party-fainted = 💤 Alle deine { -creatures } sind besiegt. Die Klinik heilt sie kostenlos.
party-worn-out = 🩹 Deine { -creatures } wurden zu oft geschwächt. Die Klinik macht sie kostenlos wieder stark.
pokedex-button = { -book }
pokedex-title = 📕 { -book } von { $name }
pokedex-count = **{ $caught } von { $all }** gefangen
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Andere Region ansehen
pokedex-reward = Wenn du alle fängst, bekommst du { coins }.
pokedex-full = 🏅 Vollständig!
pokedex-completed = 📕 { $name } hat jed{ -adj-acc } { -creature } aus { region } gefangen und verdient { coins }!
pokedex-caught = { ball-emoji } **Gefangen:**
pokedex-out-today = 🌿 **Heute in der Wildnis:**
pokedex-other-days = 📅 **An anderen Tagen:**
pokedex-rare = 💎 **Selten:**
pokedex-more = und { $count } mehr
pokedex-todays-rare =
    { $is_caught ->
        [yes] 💎 Dein{ -ein-nom } selten{ -adj-nom } { -creature } ist heute { $name }. Ein zweites Exemplar kannst du gut zum Tauschen gebrauchen.
       *[no] 💎 Dein{ -ein-nom } selten{ -adj-nom } { -creature } ist heute { $name }! Du kannst diese Art in jeder Region finden.
    }
pokedex-footer = In allen Regionen: { $seen } gesehen, { $caught } gefangen. Entwickelte { -creatures } tauchen auf, sobald du in einer Region { $badges } Orden hast.

## Elsewhere in the hall

stars-board = Sterne
stars-board-title = ⭐ Die meisten Arenasterne
stars-board-way-in = Gewinn einen Arenakampf, um in die Rangliste zu kommen.
poke-panel = { -creatures }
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
poke-summary = 🌿 { -creatures }: { poke-badges }, { $stars } { poke-gym-stars } · { poke-species-caught }
poke-summary-led = { poke-summary }, angeführt von { $name }
poke-help-title = 🌿 Das { -creature-compound }-Abenteuer
poke-help = Erkunde die Karte, fang bis zu 6 { -creatures } und gewinn den Arenakampf, um ins nächste Level zu kommen. { poke-types }. Spezialattacken des besseren Typs machen doppelten Schaden.
poke-help-catching = **Fangen:** Je weniger KP ein{ -ein-nom } wild{ -adj-nom } { -creature } hat, desto leichter fängst du { -ihn }. Mit **Schonen** greifst du an, ohne { -ihn } zu besiegen. Die **Automatik** kämpft für dich und hält an, wenn es sich lohnt, { -einen-ball } zu werfen.
poke-help-growing = **Stärker werden:** Siege, Tränke und Arenen geben deinen { -creatures-dative } Boosts (+ANG für mehr Schaden, +KP für mehr maximale KP). Gegnerische Treffer können sie schwächen (-ANG, -KP). Beides bleibt dauerhaft. { -creatures }, die oft gewinnen, entwickeln sich. In Städten heilst du sie kostenlos.
poke-help-together = **Mit Freunden:** Mit `/match` kämpfst du 3 gegen 3 gegen ein Mitglied oder die Computer-Trainer der Liga. Mit `/trade` tauschst du { -creatures } mit einem Mitglied.
poke-help-stars = **Sterne:** Jeder Arenasieg bringt ⭐. Gewinnst du mit nur ein{ -ein-dat } { -creature } und ohne Trank, bekommst du ⭐⭐. Hat { -er } dann noch die Hälfte { -sein }er KP, sind es ⭐⭐⭐.
poke-help-journeys = **Reisen:** Gewinn die 8 Orden einer Region, um in ihre Ruhmeshalle zu kommen. Dann kannst du woanders mit ein{ -ein-dat } Partner-{ -creature } eine neue Reise beginnen. Alle deine anderen { -creatures } leben auf deiner `/ranch`.
title-halloffamer = Ruhmreich
stat-journey = beendete Reisen
lure-name = ✨ Schillerköder
lure-about = Deine nächsten { $uses } wilden { -creatures } sind jeweils mit einer Chance von 1 zu { $odds } schillernd. Übrige Anwendungen: { $left }.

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
stat-caught = gefangene { -creatures }
stat-shiny = gefangene schillernde { -creatures }
stat-evolved = entwickelte { -creatures }
stat-traded = getauschte { -creatures }
stat-full_region = vollständige Regionen { -im-book }
stat-gym_won = gewonnene Orden
stat-perfect_gym = Arenasiege mit 3 Sternen
quest-caught = Fang ein{ -ein-acc } { -creature }
