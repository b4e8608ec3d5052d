raids-name = Raids
raids-about = Zweimal pro Woche eröffne ich in diesem Kanal einen Raid. Die Mitglieder haben einen Tag Zeit, sich anzumelden. Dann greifen alle zusammen die Festung eines Schurken an.
raid-button = Raid
raid-next = Nächster Raid
raid-join = Beim Raid mitmachen
raid-my-part = Mein Beitrag
raid-everyone = Alle Beiträge
raid-attack-now = Jetzt angreifen
raid-campaign = Kampagne
raid-throw = Bestie fangen
raid-borrow = Lieber Kämpfer leihen
raid-front =
    { $front ->
        [gate] Tor
        [beast] Bestie
       *[tower] Turm
    }
raid-move-to =
    { $front ->
        [gate] Zum Tor wechseln
        [beast] Zur Bestie wechseln
       *[tower] Zum Turm wechseln
    }

raid-title = 🏰 Raid: { $villain }
raid-chance = 🎯 Siegchance: **{ $chance }**
raid-moved =
    { $front ->
        [gate] 📣 { $name } geht zum Tor.
        [beast] 📣 { $name } stellt sich der Bestie.
       *[tower] 📣 { $name } geht zum Turm.
    }
raid-somebody = Jemand
raid-guest = { $name } (Aushilfe)
raid-gate-needs = { $foe } hat { $need } Stärke. Ihr kommt mit euren Aushilfen auf { $brought }.
raid-beast-needs = { $foe } hat { $need } KP. Ihr macht etwa { $brought } Schaden.
raid-tower-needs =
    { $usual ->
        [one] Ihr braucht { $need } Sieg gegen { $foe }.
       *[other] Ihr braucht { $need } Siege gegen { $foe }.
    }
raid-starts = ⏳ Der Angriff beginnt { $when }.
raid-closed = Dieser Raid ist vorbei.
raid-deserted = Niemand ist gekommen, also hatte { $villain } einen ruhigen Abend. Ihr habt nichts verloren.

raid-you-are-at =
    { $front ->
        [gate] Du stehst am Tor
        [beast] Du stehst vor der Bestie
       *[tower] Du stehst am Turm
    }
raid-fighter =
    { $is_lent ->
        [yes] { $name } (geliehen)
       *[no] { $name }
    }
raid-gate-sends = Du schickst { $name } mit Stärke { $strength }.
raid-beast-sends = Du schickst { $name } und machst damit etwa { $damage } Schaden.
raid-tower-sends = Du schickst { $name }. Die Siegchance im Duell liegt bei { $chance }.
raid-had-one-today = Du warst heute schon in einem Raid, darum bringt dir dieser nichts ein. Du hilfst trotzdem.
gate-foe = Der Riese { $name }
gate-forge-one = 💡 Schmiede einen Krieger mit mehr als { $strength } Stärke, dann kannst du ihn schicken.
gate-warning = ⚠️ Schickst du deinen eigenen Krieger, sehen alle seine Stärke, und er kann sterben.
gate-choose = Eigenen Krieger schicken und Stärke zeigen
gate-pick = { $name }, Stärke { $strength }
beast-foe = { $name } ({ $element })
beast-advice = 💡 Der Typ { $element } macht hier doppelten Schaden.
beast-choose = Eigen{ -adj-acc } { -creature } schicken
beast-pick = { $name } schicken (etwa { $damage } Schaden)
tower-foe = { $name } ({ $build })
tower-advice = 💡 Dieser Zauberer hat { $build }.
tower-pick = { $name } schicken ({ $chance } Chance)

raid-already-open = Hier gibt es schon einen Raid, deshalb bleibt es bei seiner Startzeit. Er beginnt { $when }.
raid-full = Bei diesem Raid sind schon { $limit } Mitglieder dabei, mehr geht nicht.
raid-not-yours-to-start = Früher starten kann diesen Raid nur, wer ihn eröffnet hat oder den Server verwaltet. Er beginnt { $when } von selbst.
raid-fighter-gone = Diesen Kämpfer kannst du nicht mehr schicken. Wähl bitte einen anderen.
raid-long-over = Dieser Raid ist vorbei. Wenn du dabei warst, kannst du ihn dir mit `/replay` noch ansehen.
raid-not-in = Du warst bei diesem Raid nicht dabei, aber so ist er gelaufen.
raid-throw-for-raiders = Werfen darf nur, wer bei diesem Raid dabei war.
raid-no-throw-left = Du hast hier keinen Wurf mehr. Es gibt nur einen Wurf, und nur für deinen ersten Raid am Tag.

raid-begins = 📯 Das Horn ertönt! { $raiders ->
        [one] Eine Person stürmt
       *[other] { $raiders } Leute stürmen
    } los. Eure Siegchance liegt bei **{ $chance }**.
raid-says = 💬 { $villain }: „{ $words }“
raid-verdict =
    { $is_won ->
        [yes] { $villain } ist besiegt!
       *[no] { $villain } hält die Festung
    }
raid-victory = ★ Sieg
raid-defeat = Niederlage
raid-outcome = 🎯 Eure Chance lag bei { $chance }.
raid-chapter = **{ $name }:** { $told }
raid-a-raider = jemand von euch
raid-story-empty =
    { $front ->
        [gate] Niemand hat geklopft, also hat { $foe } ein Nickerchen gemacht.
        [beast] Niemand wollte mit { $foe } spielen.
       *[tower] Niemand kam die Treppe hoch, also hat { $foe } in Ruhe ein Kreuzworträtsel gelöst.
    }
raid-gate-taken =
    { $fallen ->
        [0] { $foe } hatte Stärke { $need }, doch { $hero } hat ihn gleich mit dem ersten Schlag umgehauen.
        [one] { $foe } hatte Stärke { $need }. Ein Krieger hat ihn geschwächt und ist gefallen, dann ist { $hero } durchgebrochen.
       *[other] { $foe } hatte Stärke { $need }. { $fallen } Krieger haben ihn geschwächt und sind gefallen, dann ist { $hero } durchgebrochen.
    }
raid-gate-held =
    { $fallen ->
        [one] { $foe } hatte Stärke { $need }. Ein Krieger ist gefallen, und der Riese hatte immer noch Stärke { $left }.
       *[other] { $foe } hatte Stärke { $need }. { $fallen } Krieger sind gefallen, und der Riese hatte immer noch Stärke { $left }.
    }
raid-beast-taken = { $foe } kam brüllend mit { $need } KP an und krachte zu Boden, als { $hero } den letzten Treffer landete.
raid-beast-held = { $foe } kam brüllend mit { $need } KP an und hielt mit { $left } KP durch.
raid-tower-taken =
    { $need ->
        [one] { $foe } durfte kein einziges Duell verlieren, und dann kam { $hero } die Treppe hoch.
       *[other] Gegen { $foe } waren { $need } Siege nötig, und { $hero } hat den letzten geholt.
    }
raid-tower-held = { $foe } sitzt immer noch da oben. Gewonnene Duelle: { $wins } von { $duels }. Ihr hättet aber { $need } gebraucht.
raid-turning-won =
    { $front ->
        [gate] ⭐ Die Entscheidung fiel am Tor, wo sich { $hero } durchgesetzt hat. Eure Chance lag dort bei { $chance }.
        [beast] ⭐ Die Entscheidung fiel bei der Bestie, wo sich { $hero } durchgesetzt hat. Eure Chance lag dort bei { $chance }.
       *[tower] ⭐ Die Entscheidung fiel im Turm, wo sich { $hero } durchgesetzt hat. Eure Chance lag dort bei { $chance }.
    }
raid-turning-lost =
    { $front ->
        [gate] ⭐ Die Entscheidung fiel am Tor, wo eure Chance von { $chance } nicht gereicht hat.
        [beast] ⭐ Die Entscheidung fiel bei der Bestie, wo eure Chance von { $chance } nicht gereicht hat.
       *[tower] ⭐ Die Entscheidung fiel im Turm, wo eure Chance von { $chance } nicht gereicht hat.
    }
raid-everyone-gets = 🪙 Alle im Raid bekommen { $coins } Münzen.
raid-everyone-throws = { ball-emoji } Alle im Raid dürfen einmal auf { $beast } werfen!
raid-next-villain = 🗺️ Als Nächstes wartet { $villain } auf euch.
raid-campaign-won = 🏆 **Ihr habt alle { $villains } Schurken besiegt!** Sie planen schon eine schwerere Kampagne.
raid-returns = 🩹 Ihr habt die Festung beschädigt, deshalb ist { $villain } beim nächsten Mal schwächer.
raid-gate-part =
    { $strength ->
        [0] { $name }: kam an, als das Tor schon offen war
       *[other] { $name }: hat mit Stärke { $strength } gekämpft
    }
raid-beast-part = { $name }: hat { $damage } Schaden gemacht
raid-tower-part =
    { $wins ->
        [0] { $name }: hat das Duell verloren
       *[other] { $name }: hat das Duell gewonnen
    }
raid-star-means = Ein Stern zeigt, wessen Treffer eine Front erobert hat.
gate-already-open = Der Riese lag schon am Boden, also spaziert { $name } ohne einen Kratzer hinein.
gate-broken = Das Tor ist offen! { $name } hat noch Stärke { $left }.
gate-came-home =
    { $strength ->
        [0] 🪦 { $name } ist am Tor gefallen.
       *[other] ⚔️ { $name } ist vom Tor zurück, mit Stärke { $strength }.
    }
gate-worn = Das schwächt den Riesen: { $giant } fällt von Stärke { $before } auf { $after }.
beast-strike = { $name } trifft { $beast } und macht { $damage } Schaden.

raid-paid = 🏰 Ihr habt { $villain } im Raid besiegt! Du hast { $coins } Münzen bekommen.
raid-replaced = 🏰 { $name } kann nicht wie geplant zum Raid. Ein geliehener Krieger springt ein.
raid-lost = 🏰 { $villain } hat eurem Raid standgehalten. Deinen Kampf siehst du mit `/replay`.
raid-paid-nothing = 🏰 Dein Raid gegen { $villain } ist vorbei. Du hattest an dem Tag schon einen Raid, deshalb gab es für dich keinen Preis.
raid-waiting = 🏰 Der Raid gegen { $villain } beginnt { $when }.
raid-throw-waiting = { ball-emoji } Ihr habt im Raid eine Bestie besiegt, und du darfst noch { -einen-ball } auf sie werfen.
morning-raid =
    { $is_won ->
        [yes] 🏰 Raid von gestern gegen { $villain }: gewonnen
       *[no] 🏰 Raid von gestern gegen { $villain }: verloren
    }
raid-campaign-title = 🗺️ Kampagne { $number }
raid-record = Raids gewonnen: **{ $wins }** · verloren: **{ $losses }** · an allen drei Fronten gewonnen: **{ $all_three }**
raid-fastest = 🏆 Für eure schnellste Kampagne habt ihr { $raids } Raids gebraucht.
raid-campaign-rules = Jeder Sieg bringt euch zum nächsten Schurken. Nach einer Niederlage kommt derselbe Schurke geschwächt zurück. Besiegt alle { $villains }, dann beginnt eine schwerere Kampagne. Pro Tag zählt ein Raid.
raid-help-title = 🏰 Raids
raid-help = Im Raid kämpfen alle auf derselben Seite. Die Festung eines Schurken hat drei Fronten: Krieger greifen das **Tor** an, { -creatures } kämpfen gegen die **Bestie**, und Zauberer steigen auf den **Turm**. Wähl deine Front mit einem Knopfdruck. Bis zum Angriff kannst du dich umentscheiden, so oft du willst.
raid-help-chance = Wie viel ihr an einer Front braucht, ist geheim, aber es liegt im angezeigten Bereich. Die Siegchance stimmt also genau, und sie sinkt nie, wenn noch jemand mitmacht. Ein gut gewählter eigener Kämpfer ist etwa so viel wert wie zwei geliehene. Bis zu { $limit } Mitglieder können mitmachen.
raid-help-prizes = Ein Sieg bringt allen im Raid { $coins } Münzen, oder { $most }, wenn alle drei Fronten fallen. Fällt die Bestie, dürfen alle einmal auf sie werfen. Pro Tag bringt dir ein Raid etwas ein.
title-raider = Vorne dabei
title-siegebreaker = Abrissbirne
title-liberator = Rettung in der Not
stat-raid_won = gewonnene Raids
stat-raid_all_three = an allen drei Fronten gewonnene Raids
stat-campaign_won = Siege gegen den letzten Schurken einer Kampagne

villain-intro =
    { $number ->
        [0] **Grumbold** hat auf jede Straße eine Mautstelle gestellt, und auf die Brücke gleich zwei.
        [1] **Vespera**, die Königin der Motten, hat alle Lampen im Land geklaut.
        [2] Schmied **Brannock** hat alle Löffel der Stadt eingeschmolzen.
        [3] **Zizzle** hat alle Geburtstagstorten geklaut und an ihr Haustier verfüttert.
        [4] Bibliothekarin **Ossara** hat alle eingesperrt, die ein Buch zu spät zurückgeben.
        [5] Uhrmacher **Tock** hat dafür gesorgt, dass für immer Montag ist.
        [6] Chefkoch **Marrow** hat jedes Essen außer seiner Rübensuppe verboten.
        [7] Die Diva **Pomposa** singt seit neun Tagen denselben Ton.
        [8] Anwalt **Fenwick** hat die Sonne verklagt und gewonnen.
        [9] **Glacia** hat mitten im Juli das Freibad eingefroren.
        [10] **Mirage** hat alle linken Socken versteckt.
       *[11] **Malgrath** hat die anderen elf angeheuert und alle ihre Berichte gelesen.
    }
villain-taunts =
    { $number ->
        [0] Angreifen kostet drei Münzen pro Nase. Bitte passend zahlen!
        [1] Oh, ihr habt Fackeln dabei. Wie schön. Wie … hell.
        [2] Vierzigtausend Löffel stecken in dem Tor. Und gleich gebt ihr euren ab.
        [3] Keine Angst, Schnuffel will nur spielen! Mit euren Knochen.
        [4] Pssst! Das hier ist eine Festung.
        [5] Ihr seid vier Minuten zu spät. Eure Niederlage war für sieben Uhr eingetragen.
        [6] Ah, die Zutaten liefern sich jetzt selbst!
        [7] Publikum! Schließt die Türen ab, ich fange noch mal von vorne an.
        [8] Mit dem Sturm auf diese Mauer akzeptiert ihr die AGB. Und alle Cookies.
        [9] Kommt doch rein. Erst stelle ich die Getränke kalt, dann euch.
        [10] Ich bin hier. Nein, hier. Seid ihr sicher, dass das überhaupt meine Burg ist?
       *[11] Elf Trottel habe ich geschickt. Alles muss man selber machen.
    }
villain-beaten =
    { $number ->
        [0] Na schön, nehmt die Festung! Aber der Ausgang kostet extra.
        [1] Ist das der Sonnenaufgang? So eine große Lampe habe ich ja noch nie … Warte auf mich!
        [2] Gabeln. Ich hätte Gabeln nehmen sollen.
        [3] Ihr seid so gemein! Komm, Schnuffel. Ab morgen machen wir Diät.
        [4] Dieser Sieg ist nur geliehen. Rückgabe in vierzehn Tagen!
        [5] Dienstag? Nein. Nein! Ich bin noch nicht bereit für Dienstag!
        [6] Ihr habt mir die Suppe versalzen! Moment … so schmeckt sie ja viel besser.
        [7] Ich sterbe! Ich steeerbe! Wartet, es kommen noch sechs Strophen.
        [8] Einspruch! Einspruch? Hallo?
        [9] Ich weine nicht. Ich taue.
        [10] Ha! Ihr habt nur mein Trugbild besiegt. Aua. Nein, das war doch ich.
       *[11] Gruppenarbeit, und alle machen mit? Davon stand nichts in den Berichten.
    }
villain-gloats =
    { $number ->
        [0] Ihr lauft weg? Der Rückweg kostet auch Maut.
        [1] Licht aus, ihr Kleinen. Die Fackeln bleiben hier.
        [2] Nicht eine Delle! Die Suppe dürft ihr jetzt auslöffeln. Ach nein, womit denn?
        [3] Ja, wer ist ein feines Monster? Du bist das! Ja, du!
        [4] Bitte leise fliehen, und in alphabetischer Reihenfolge.
        [5] Genau nach Plan. Wir sehen uns Montag. Also morgen.
        [6] Ihr seid ja alle noch halb roh. Zurück in die Küche!
        [7] Ihr geht vor der Zugabe? Unerhört. Unerhööört!
        [8] Die Rechnung für die Kratzer an der Mauer kommt per Post.
        [9] Ooch, hat da jemand kalte Füße bekommen?
        [10] Ihr habt so tapfer gegen diese Hecke gekämpft.
       *[11] War das alles? Ich war noch nicht mal aufgestanden.
    }
raid-last-call = 📯 Letzter Aufruf! Der Angriff beginnt { $when }. Bisher dabei: { $raiders }
morning-next-raid = 🏰 Raid gegen { $villain }: { $when }
raid-needs-raiders =
    { $count ->
        [one] 👥 Das schaffst du allein, mit zwei Helfern.
       *[other] 👥 Ihr braucht etwa **{ $count }** Leute.
    }
raid-raiders = 👥 Dabei: **{ $count }** von { $expected }
raid-bring-friends = 👥 Dafür braucht ihr mehr Leute. Hol deine Freunde dazu!
raid-starts-if =
    { $count ->
        [one] ⏳ Der Angriff beginnt { $when }, wenn jemand dabei ist.
       *[other] ⏳ Der Angriff beginnt { $when }, wenn { $count } dabei sind.
    }
raid-needs-more =
    { $count ->
        [one] Für einen frühen Angriff fehlt noch eine Person.
       *[other] Für einen frühen Angriff fehlen noch { $count } Leute.
    }
raid-had-todays = Der heutige Raid ist vorbei, das hier ist der für morgen. Er kann frühestens { $when } beginnen.
raid-may-attack = Es sind genug Leute dabei, du kannst also früher starten.
raid-rule-plain = Erobert zwei beliebige Fronten, um zu gewinnen.
raid-rule-any-one = Erobert eine beliebige Front, um zu gewinnen.
raid-rule-all-three = Ihr müsst alle drei Fronten erobern.
raid-rule-needs =
    { $front ->
        [beast] Ihr müsst die **Bestie** besiegen und eine weitere Front erobern.
       *[tower] Ihr müsst den **Turm** und eine weitere Front erobern.
    }
raid-rule-double =
    { $front ->
        [gate] Erobert entweder das **Tor** oder die beiden anderen Fronten.
        [beast] Besiegt entweder die **Bestie** oder erobert die beiden anderen Fronten.
       *[tower] Erobert entweder den **Turm** oder die beiden anderen Fronten.
    }
raid-rule-closed =
    { $front ->
        [gate] Das **Tor** ist versiegelt. Ihr müsst die beiden anderen Fronten erobern.
       *[tower] Der **Turm** ist versiegelt. Ihr müsst die beiden anderen Fronten erobern.
    }
raid-rule-narrow =
    { $count ->
        [one] Erobert zwei Fronten. Nur der stärkste Krieger passt durchs **Tor**.
       *[other] Erobert zwei Fronten. Nur die { $count } stärksten Krieger passen durchs **Tor**.
    }
raid-rule-huddle = Erobert zwei Fronten. Stehen { $count } Krieger am **Tor** zusammen, ist der Riese nur halb so stark.
raid-rule-repeats = Erobert zwei Fronten. Ein{ -ein-nom } zweit{ -adj-nom } { -creature } vom selben Typ trifft nur halb so hart.
raid-scouted =
    { $strength ->
        [weak] 🔭 Unser Späher ist zurück! **{ $front }**: schwächer als befürchtet.
        [strong] 🔭 Unser Späher ist zurück! **{ $front }**: stärker als erhofft.
       *[usual] 🔭 Unser Späher ist zurück! **{ $front }**: etwa so stark wie gedacht.
    }
raid-front-taken = ✅ { $name }: den letzten Treffer landet { $hero }
raid-shut-out = { $name }: passte nicht durchs Tor und blieb unverletzt
raid-help-timing = Jeder Schurke hat eine Regel, die den besten Plan ändert. Nach der Hälfte der Zeit meldet ein Späher die echte Stärke einer Front, und du kannst noch wechseln. Für den Angriff musst du nicht online sein. Früher kommt er nur, wenn die meisten der erwarteten Leute dabei sind.
raid-need =
    { $is_known ->
        [yes] { $usual }
       *[no] vielleicht { $usual }
    }
raid-needs-help = braucht Hilfe
raid-too-risky = Ein früher Angriff ist zu riskant. Wartet auf 50 % Siegchance oder bis alle { $count } da sind.
