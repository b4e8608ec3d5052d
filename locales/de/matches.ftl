match-league = Liga
match-rules = Ihr spielt 3 gegen 3, und Boosts zählen nicht. In jedem Zug wählen beide geheim **Angriff** oder **Wechsel**. Gewechselt wird zuerst, und ein{ -ein-nom } eingewechselt{ -adj-nom } { -creature } muss einen Zug lang im Kampf bleiben.
match-challenge-title = 🥊 Eine Herausforderung!
match-challenge = { $challenger } fordert { $opponent } zu einem { -creature-compound }-Match heraus.
match-open-challenge = { $challenger } sucht ein { -creature-compound }-Match. Wer zuerst annimmt, darf spielen!
match-no-stake-in-the-league = In der Liga kannst du nicht wetten, aber Preise gewinnen. Wenn du Münzen setzen willst, fordere mit `/match opponent:` ein Mitglied heraus.
match-tournament-entry = Du spielst mit den 3 { -creatures-dative } aus deinem Match-Team.
match-resume = Mein Match spielen
match-none = Du hast hier gerade kein Match zu spielen.
match-is-over = Dein Match ist vorbei. So ging es aus:
match-missed =
    { $won ->
        [yes] 🥊 Die Automatik hat dein Turniermatch für dich gespielt und gewonnen!
       *[no] 🥊 Die Automatik hat dein Turniermatch für dich gespielt, aber nicht gewonnen.
    }
match-shown-already = Dein Match steht schon in diesem Kanal. Such die Nachricht mit deinem Namen.
match-show-again = Noch mal posten
match-not-yours = Dieses Match spielen zwei andere Mitglieder.
match-called-off = Dieses Match wurde abgesagt. Alle Einsätze wurden zurückgezahlt.

## The lineup

temper =
    { $temper ->
        [sturdy] robust
        [fierce] offensiv
       *[even] ausgewogen
    }
lineup-button = Mein Match-Team
lineup-title = 🎒 Dein Match-Team
lineup-entry =
    { $is_lent ->
        [yes] { $name } · { temper } · geliehen
       *[no] { $name } · { temper }
    }
lineup-item = { $place }. { $entry }
lineup-menu = Wähl { -creature } Nr. { $place }
lineup-advice = { -creature } Nr. 1 kämpft zuerst. **Robuste** { -creatures } haben mehr KP, **offensive** machen mehr Schaden. Dein Team bleibt geheim, bis ein Match beginnt.

## The field

match-out =
    { $must_stay ->
        [yes] { $pokemon } von { $name } · { temper } · 🔒 kann nicht wechseln
       *[no] { $pokemon } von { $name } · { temper }
    }
match-owned = { $pokemon } von { $name }
match-benched = { $name } { $hp } KP
match-status =
    { $status ->
        [away] 💤 Die Automatik spielt für { $name }
        [ready] ✅ { $name } ist bereit
       *[thinking] 🤔 { $name } überlegt
    }
match-clock = ⏳ Wenn du nichts wählst, entscheidet { $when } die Automatik für dich.
match-effect =
    { $halves ->
        [4] {" "}(×2 Schaden)
        [1] {" "}(halber Schaden)
       *[2] {""}
    }
match-strike = Angriff{ match-effect }
match-switch = Zu { $name } wechseln
match-back = Bin wieder da
match-sends-out = 🔄 { $name } schickt { $pokemon } in den Kampf
match-team = { $name }: { $team }
match-won =
    { $standing ->
        [0] 🏅 Die letzten beiden { -creatures } gehen gleichzeitig K. o. Der Schaden entscheidet: { $name } gewinnt!
        [one] 🏅 { $name } gewinnt und hat noch { $standing } { -creature } übrig!
       *[other] 🏅 { $name } gewinnt und hat noch { $standing } { -creatures } übrig!
    }
match-won-on-hp = 🏅 Alle Züge sind gespielt! { $name } hat mehr KP übrig und gewinnt.
match-drawn = 🤝 Das Match endet unentschieden.
match-board = Matches
match-board-title = 🥊 Die besten Wertungen in { -creature-compound }-Matches
match-board-way-in = Spiel ein { -creature-compound }-Match gegen ein Mitglied, um in die Rangliste zu kommen.

## The League

league-title = 🥊 Die Liga
league-progress = { $steps } Besiegte Trainer: { $beaten } von { $all }
league-challenge = { $name } herausfordern
league-prize = 🪙 Dein erster Sieg auf dieser Liga-Stufe bringt dir { coins }.
league-trainer =
    { $rung ->
        [0] { $name } hat sein{ -ein-acc } erst{ -adj-acc } { -creature } seit gestern und drückt auf jeden Button.
        [1] { $name } ist noch nie zurückgewichen. Vielleicht weiß er nicht, dass man das darf.
        [2] { $name } bringt von jedem Typ ein{ -ein-acc } { -creature } mit und findet Wechseln furchtbar unhöflich.
        [3] { $name } gerät bei jedem schlechten Matchup in Panik und wechselt zu seinem besten Typ.
        [4] { $name } stellt Fallen für alle, die immer nur angreifen.
        [5] { $name } weiß, dass du bei einem schlechten Matchup wechselst, und wartet nur darauf.
        [6] { $name } wirft hinter dem Rücken eine Münze, damit du seinen nächsten Zug nicht errätst.
       *[7] { $name } denkt drei Züge voraus, hat keine Gewohnheiten und durchschaut deine.
    }
league-parting =
    { $won ->
        [yes]
            { $rung ->
                [0] „Moment, welcher Button war das?“
                [1] „Hm. Hätte fester hauen sollen.“
                [2] „Man ist nicht amüsiert. Man ist ein wenig beeindruckt.“
                [3] „Ich wusste es! Ich wusste, dass das passiert!“
                [4] „Du hast die Falle gesehen. Das schaffen nur wenige.“
                [5] „Ausgefuchst. Sag’s nicht den anderen.“
                [6] „Die Münze mochte dich. Ich auch.“
               *[7] „Endlich. Auf so eine Niederlage habe ich lange gewartet.“
            }
       *[no]
            { $rung ->
                [0] „Gewonnen? Wie denn?“ 💡 Wechsle zu dem Typ, der sein{ -ein-acc } { -creature } schlägt.
                [1] „Vorwärts!“ 💡 Er wechselt nie, also nimm den Typ, der sein{ -ein-acc } { -creature } schlägt.
                [2] „Selbstverständlich.“ 💡 Sie wechselt nie, also nimm den Typ, der ihr{ -ein-acc } { -creature } schlägt.
                [3] „Puh.“ 💡 Wenn du den besseren Typ hast, wechselt er. Wechsle dann auch, um sein{ -ein-acc } nächst{ -adj-acc } { -creature } zu schlagen.
                [4] „Voll reingetappt.“ 💡 Sie erwartet einen Angriff. Überrasch sie mit einem Wechsel.
                [5] „So vorhersehbar.“ 💡 Bleib ab und zu im Kampf und greif an, auch bei einem schlechten Matchup.
                [6] „Kopf.“ 💡 Nach einem Wechsel sitzt er einen Zug lang fest. Nutz diesen Zug.
               *[7] „Knapper, als du denkst.“ 💡 Halte von jedem Typ ein{ -ein-acc } { -creature } so lange wie möglich im Spiel.
            }
    }
league-conquered = 👑 **Du hast die ganze Liga besiegt!** Du kannst den Champ jederzeit wieder herausfordern.
league-note =
    { $is_champion ->
        [yes] 👑 Liga-Champ
       *[no] 🥊 Liga { $beaten }/{ $all }
    }

title-tactician = Taktikfuchs
title-elite = Elite
stat-match_won = Matchsiege
stat-league_rung = besiegte Liga-Trainer
match-health = { $hp }/{ $max } KP
