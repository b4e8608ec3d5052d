starter-title = 🌿 Wähl dein erstes Pokémon
starter = Professor Erle legt drei Pokébälle auf den Tisch. „Nur zu, sie beißen nicht. Jedenfalls nicht fest.“
starter-unknown = So ein Pokémon hat der Professor nicht. Nimm eins der drei.
poke-types = 🔥 schlägt 🍃 schlägt 💧 schlägt 🔥
poke-catch = Fangen
poke-resume = Weiter
poke-explore = Erkunden
poke-gym = Arena
poke-map = Karte
poke-nicknamed = { $name }, das { $species }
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
poke-attack = { poke-move } { $least }–{ $most }{ $effect }
poke-turn = **Zug { $number }**
poke-weakened = 🔻 { $name } wird geschwächt: { $tag }
poke-faints = 💤 { $name } wurde besiegt
poke-healed = 🧪 { $name } ist ganz geheilt und erhält { $tag }
poke-ball-holds = 🔴 Wackel … wackel … klick! { $name } gehört dir.
poke-ball-fails = 🔴 Wackel … { $name } bricht aus dem Ball aus!
poke-ran = 💨 Du bist entkommen.
poke-yours = deins
poke-auto = Auto
poke-potion = Trank ({ $potions })
poke-ball = Ball { $chance } % ({ $balls })
poke-hold-back = Schonen
poke-run = Flucht
poke-switch = Pokémon wechseln
poke-send-out = { $pokemon } einsetzen
poke-give-potion = Einen Trank für …
poke-heal = { $pokemon } heilen
wild-appears = 🌿 Ein wildes { $name } erscheint!
wild-shiny-appears = ✨ Ein SCHILLERNDES { $name } erscheint!
wild-shiny-caught = ✨ Du hast ein schillerndes { $name } gefangen!
shiny-picture = Schillernd! Nur eins von hundert ist das.
shiny-alt = Eine funkelnde Medaille für ein schillerndes { $name }.
wild-advice = Schwäch es, dann wirf einen Ball.
wild-beaten = 🌿 Du hast ein wildes { $name } besiegt
wild-caught = 🎉 Du hast { $name } gefangen!
wild-fled = 💨 Du bist vor { $name } geflohen
wild-lost = 💤 Ein wildes { $name } war zu stark
release-question = **Dein Team ist voll.** Sechs können mit dir reisen. Wer kehrt in die Wildnis zurück?
release-choose = Wähl eins zum Freilassen
release-member = { $pokemon } freilassen
release-new = Das neue { $pokemon } freilassen

## Gyms

gym-title = 🏟️ Arena { $gym } · { $leader }
gym-opening = „{ $greeting }“ **{ $leader }** schickt { $pokemon } in den Kampf.
gym-lost = „{ $gloat }“ Dasselbe Pokémon wartet auf dich.
gym-deadlock = 🤝 Keine Seite schafft auch nur einen Kratzer, der Kampf wird abgebrochen.
gym-advice =
    { $has_room ->
        [yes] 💡 Das Pokémon der Arena ist { $element }. Fang vor dem nächsten Versuch noch eins, am besten { $better }.
       *[no] 💡 Das Pokémon der Arena ist { $element }. Setz { $better } an die Spitze und lass es in ein paar wilden Kämpfen wachsen.
    }
gym-advice-alone = 💡 Ein Pokémon allein verliert hier oft. Fang erst ein zweites.
gym-region-won = 🏅 Du hast alle acht Orden von { $done }, und seine Legenden regen sich: Reise über die Karte zurück, um sie zu finden. Der Weg führt weiter nach **{ region }**.
gym-won =
    „{ $concession }“
    { $stars } Du erhältst den **{ $badge }**!
gym-road-open = 🗺️ Der Weg zu Level { $level } ist frei.
badge-gym = Arena { $gym }
badge-caption =
    { $turns ->
        [one] { $leader } in { $turns } Zug besiegt
       *[other] { $leader } in { $turns } Zügen besiegt
    }
badge-alt = Der { $badge } für Arena { $gym }, mit { $stars } von 3 Sternen.
role-trainer = Trainer
role-lead = An der Spitze

## The map

map-title = 🗺️ { $name } · { region }, Level { $level }
map-walk =
    { $way ->
        [West] West
        [North] Nord
        [South] Süd
       *[East] Ost
    }
map-out-of-balls = 🔴 Du hast keine Pokébälle mehr. Jede Stadt verkauft welche.
map-travel = In eine andere Region reisen
map-gym-not-found = Du hast die Arena noch nicht gefunden.
map-signpost = Dem Wegweiser folgen
map-signpost-points =
    🪧 Der Wegweiser zeigt nach { $way ->
        [West] **Westen**
        [North] **Norden**
        [South] **Süden**
       *[East] **Osten**
    }.
map-start = 🧢 Das bist du. Die Arena liegt irgendwo im Dunkeln.
map-city = 🏥 Eine Stadt! Die Klinik kostet nichts, und der Laden hat offen.
map-gym = 🏟️ Die Arena! Drinnen wartet **{ $leader }** mit einem { $element }-Pokémon. Wer hineingeht, kann nicht fliehen.
map-hospital = Klinik
map-to-city = Stadt
store-buy =
    { $item ->
        [potion] Trank kaufen ({ coins })
       *[ball] Ball kaufen ({ coins })
    }
news-found =
    { $item ->
        [potion] 🎁 Im Gras glitzert etwas: ein Trank!
       *[ball] 🎁 Im Gras glitzert etwas: ein Pokéball!
    }
news-bought =
    { $item ->
        [potion] 🛍️ Du kaufst einen Trank.
       *[ball] 🛍️ Du kaufst einen Pokéball.
    }
news-treated =
    { $free_ball ->
        [yes] ✨ Alle sind wieder topfit, und die Schwester steckt dir einen Pokéball zu.
       *[no] ✨ Alle sind wieder topfit.
    }
news-retrained = 💪 „Völlig abgekämpft, alle miteinander.“ Die Schwester trainiert dein Team, bis es wieder kämpfen kann.
news-mauled = 🩹 Niemand schützt dich: { $name } fügt dir { $damage } Schaden zu und zieht ab.
news-blackout = 🏠 Dir wird schwarz vor Augen. Du erwachst am Start, alle sind geheilt, und du bist um { coins } ärmer.
news-paid-capped = 🪙 Du verdienst { coins }: Das Abenteuer zahlt bis zu { $limit } am Tag.
news-buffed = 🔺 { $name } erhält { $tag }
news-grew = 🌱 { $name } wächst an seinen Siegen: { $tag }
news-evolved = 🔺 Es ist ganz geheilt und erhält { $tags }
news-stayed = { $name } bleibt, wie es ist. Falls du es dir anders überlegst, schau in dein Team.
news-arrived = 🧭 Du bist in { region }, und im Gras rascheln seine Pokémon.
news-released = 👋 { $name } blickt noch einmal zurück und verschwindet im hohen Gras.
met-coin-giver =
    { $person ->
        [0] Ein Angler wettet, dass du seinen Fang nicht errätst. „Ein Stiefel“, sagst du.
        [1] Du jagst mit einer Straßenmusikerin ihren Hut den Hügel hinab.
       *[2] Ein verirrter Landvermesser erfährt überglücklich, wo Norden ist.
    }
met-coins = 🧑 { met-coin-giver } Du bekommst { coins }.
met-thanks = 🧑 { met-coin-giver } Du bekommst herzlichen Dank, denn deine { coins } für heute hast du schon.
met-potion =
    🧑 { $person ->
        [0] „Du siehst blass aus“, sagt irgendjemandes Oma.
        [1] Eine Krankenschwester kann es auch am freien Tag nicht lassen.
       *[2] Ein Kräuterkundler will eine ehrliche Meinung zu seinem neuen Rezept.
    } Du bekommst einen Trank.
met-ball =
    🧑 { $person ->
        [0] Ein Jongleur gibt die fünf auf und kehrt zu vier zurück.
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

evolution-ready = 🌟 Nanu? { $name } leuchtet!
evolution-into = { $name } zu { $species } entwickeln
evolution-decline = Jetzt nicht
evolution-title = 🌟 { $from } hat sich zu { $to } entwickelt!
evolution-picture = Entwicklung!
evolution-alt = In gleißendem Licht wird { $from } zu { $to }.

## The party and the Pokédex

nickname-given = ✏️ Dein { $species } hört jetzt auf { $name }.
nickname-unknown = In deinem Team heißt niemand „{ $name }“.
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
party-footer = Benenne sie mit `/nickname` und tausch sie mit `/trade`.
party-lead = Spitze
party-change-lead = Die Spitze wechseln
party-lead-with = { $pokemon } an die Spitze
party-fainted = 💤 Dein ganzes Team ist besiegt. Die Klinik kostet nichts.
party-worn-out = 🩹 Dein Team ist abgekämpft. Die Klinik baut es kostenlos wieder auf.
pokedex-button = Pokédex
pokedex-title = 📕 Pokédex von { $name }
pokedex-count = **{ $caught } von { $all }** gefangen
pokedex-region = { region } ({ $caught }/{ $all })
pokedex-choose = Andere Region
pokedex-reward = Fang sie alle für { coins }.
pokedex-full = 🏅 Vollständig!
pokedex-completed = 📕 { $name } hat jedes Pokémon aus { region } gefangen und verdient { coins }!
pokedex-missing =
    { $is_due ->
        [yes] 🌿 **Jetzt im Gras von { region }:**
       *[no] 🔒 **In { region } nach Arena { $gym }:**
    }
pokedex-missing-anywhere = 🌿 **Im Gras:**
pokedex-caught = 🔴 **Gefangen:**
pokedex-footer = { $seen } gesehen, { $caught } gefangen

## Elsewhere in the hall

stars-board = Sterne
stars-board-title = ⭐ Die meisten Arenasterne
stars-board-way-in = Gewinn eine Arena, um auf die Liste zu kommen.
poke-step-first = 🌿 Wähl einen Starter und fang dein erstes Pokémon.
poke-step-fight = 🌿 Du steckst mitten in einem Pokémon-Kampf.
poke-step-hospital = 🌿 Dein Team muss in die Klinik.
poke-step-gym = 🌿 Die Arena wartet auf dich.
poke-step-explore = 🌿 Erkunde die Karte, um die Arena zu finden.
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
poke-help = Erkunde die Karte im Nebel, fang ein Team von bis zu sechs und besiege die Arena, um das nächste Level zu erreichen. { poke-types }, mit doppeltem Schaden.
poke-help-catching = **Fangen:** Je schwächer es ist, desto besser hält der Ball. **Schonen** besiegt es nie. **Auto** kämpft für dich und hält an, wenn sich ein Wurf lohnt.
poke-help-growing = **Wachsen:** Ein Pokémon, das oft gewinnt, erhält Boni und entwickelt sich irgendwann. Auch Tränke und Arenen geben Boni. Schwächungen bleiben ebenso, und Städte heilen umsonst.
poke-help-together = **Gemeinsam:** Mit `/match` treten drei von deinen gegen ein Mitglied oder die Liga an. Mit `/trade` tauschst du eins gegen eins.
poke-help-stars = **Sterne:** Ein Arenasieg mit einem Pokémon und ohne Trank bringt ⭐⭐⭐, mit zweien ⭐⭐.
lure-name = ✨ Schillerköder
lure-about = Von deinen nächsten { $uses } wilden Pokémon schillert eins von { $odds }. Dein Vorrat reicht für { $left }.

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
deed-caught = gefangene Pokémon
deed-shiny = schillernde Fänge
deed-evolved = Entwicklungen
deed-traded = Tausche
deed-full_region = volle Regionen
deed-gym_won = Orden
deed-perfect_gym = Arenen mit drei Sternen
quest-caught = Fang ein Pokémon
quest-wild = Besieg oder fang { $times } wilde Pokémon
quest-gym-won = Gewinn eine Arena
feat-gym = Arena
feat-gym-rule = 🏟️ dein erster Arenasieg: { $points } pro Stern
