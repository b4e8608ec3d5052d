match-league = Liga
match-rules = Drei gegen drei, ohne Boni. In jedem Zug wählen beide geheim: **angreifen** oder **wechseln**. Der Wechsel kommt zuerst, und wer neu kommt, muss einen Zug bleiben.
match-challenge-title = 🥊 Eine Herausforderung!
match-challenge = { $challenger } fordert { $opponent } zu einem Pokémon-Match heraus.
match-open-challenge = { $challenger } sucht ein Pokémon-Match. Wer zuerst annimmt, spielt.
match-no-stake-in-the-league = Die Liga nimmt keine Einsätze, sie zahlt Preise. Nenn einen Gegner, um Münzen zu setzen.
match-tournament-entry = Du trittst mit deiner Aufstellung an. Wenn eine Runde beginnt, drück **Mein Match spielen**.
match-resume = Mein Match spielen
match-none = Du hast hier gerade kein Match.
match-is-over = Dein Match ist vorbei. So ging es aus:
match-missed =
    { $won ->
        [yes] 🥊 Auto hat dein Turniermatch für dich gespielt und gewonnen.
       *[no] 🥊 Auto hat dein Turniermatch für dich gespielt und nicht gewonnen.
    }
match-shown-already = Dein Match steht schon in diesem Kanal. Such die Nachricht mit deinem Namen.
match-show-again = Noch mal posten
match-not-yours = Dieses Match spielen zwei andere.
match-called-off = Dieses Match wurde abgesagt. Die Einsätze sind zurück.

## The lineup

temper =
    { $temper ->
        [sturdy] zäh
        [fierce] wild
       *[even] ausgewogen
    }
lineup-button = Meine drei
lineup-title = 🎒 Deine drei für Matches
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper }, geliehen
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Wähl Nummer { $place }
lineup-advice = Das erste beginnt. **Zähe** halten länger durch, **wilde** schlagen härter zu. Vor dem Match sieht das niemand.

## The field

match-out =
    { $must_stay ->
        [yes] { $pokemon } von { $name } · { temper } · 🔒 muss bleiben
       *[no] { $pokemon } von { $name } · { temper }
    }
match-owned = { $pokemon } von { $name }
match-benched = { $name } { $hp }
match-status =
    { $status ->
        [away] 💤 Auto spielt für { $name }
        [ready] ✅ { $name } ist bereit
       *[thinking] 🤔 { $name } überlegt
    }
match-clock = ⏳ Auto übernimmt { $when }.
match-effect =
    { $halves ->
        [4] {" "}(×2)
        [1] {" "}(×½)
       *[2] {""}
    }
match-strike = Angriff{ match-effect }
match-switch = Zu { $name } wechseln
match-back = Bin wieder da
match-sends-out = 🔄 { $name } schickt { $pokemon } in den Kampf
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 Die letzten zwei fallen zugleich, und { $name } gewinnt um Haaresbreite!
        [one] 🏅 { $name } gewinnt, { $standing } Pokémon steht noch!
       *[other] 🏅 { $name } gewinnt, { $standing } Pokémon stehen noch!
    }
match-won-on-hp = 🏅 Die Zeit ist um! { $name } gewinnt mit mehr KP.
match-drawn = 🤝 Kein Unterschied: unentschieden.
match-alt = Beide Teams am Ende. { $verdict }
match-board = Matches
match-board-title = 🥊 Beste Wertung in Matches
match-board-way-in = Spiel ein Match gegen ein Mitglied, um auf die Liste zu kommen.

## The League

league-title = 🥊 Die Liga
league-challenge = Herausfordern: { $name }
league-prize = 🪙 Der erste Sieg bringt { coins }.
league-trainer =
    { $rung ->
        [0] { $name } hat sein erstes Pokémon seit gestern und drückt jeden Knopf.
        [1] { $name } ist noch nie zurückgewichen. Vielleicht weiß er nicht, dass das geht.
        [2] { $name } bringt von allem eins mit und findet Rückzug vulgär.
        [3] { $name } flieht aus jeder schlechten Paarung, direkt in die beste.
        [4] { $name } stellt ihre Fallen für alle, die immer nur angreifen.
        [5] { $name } weiß, dass du aus einer schlechten Paarung fliehst, und wartet schon.
        [6] { $name } wirft hinter dem Rücken eine Münze, damit du ihn nicht durchschaust.
       *[7] { $name } sieht drei Züge voraus, hat keine Gewohnheiten und findet deine.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] „Moment, welcher Knopf war das?“
                [1] „Hm. Hätte fester hauen sollen.“
                [2] „Man ist nicht amüsiert. Man ist ein wenig beeindruckt.“
                [3] „Ich wusste es! Ich wusste, dass das passiert!“
                [4] „Du hast die Schlinge gesehen. Das tun wenige.“
                [5] „Ausgefuchst. Sag’s nicht den anderen.“
                [6] „Die Münze mochte dich. Ich auch.“
               *[7] „Da ist es. Auf so eine Niederlage habe ich lange gewartet.“
            }
       *[no]
            { $rung ->
                [0] „Gewonnen? Wie denn?“ 💡 Wechsle zum Typ, der seinen schlägt.
                [1] „Vorwärts!“ 💡 Er wechselt nie, also bring den Typ, der seinen schlägt.
                [2] „Selbstverständlich.“ 💡 Sie wechselt nie, also bring den Typ, der ihren schlägt.
                [3] „Puh.“ 💡 Hast du den besseren Typ, flieht er. Wechsle passend zu dem, was kommt.
                [4] „Mitten hinein.“ 💡 Sie erwartet einen Angriff. Überrasch sie mit einem Wechsel.
                [5] „So vorhersehbar.“ 💡 Bleib ab und zu genau dann, wenn du fliehen solltest.
                [6] „Kopf.“ 💡 Nutz den Zug, in dem sein neues Pokémon bleiben muss.
               *[7] „Knapper, als du denkst.“ 💡 Halt von jedem Typ eins so lange wie möglich im Spiel.
            }
    }
league-conquered = 👑 **Du hast die Liga bezwungen!** Der Champ tritt jederzeit wieder gegen dich an.
league-note =
    { $is_champion ->
        [yes] 👑 Liga-Champ
       *[no] 🥊 Liga { $beaten }/{ $all }
    }

title-tactician = Taktikfuchs
title-elite = Elite
deed-match_won = Matchsiege
deed-league_rung = besiegte Liga-Trainer
quest-match = Spiel ein Match
