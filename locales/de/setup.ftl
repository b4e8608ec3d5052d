weekday =
    { $day ->
        [0] Montag
        [1] Dienstag
        [2] Mittwoch
        [3] Donnerstag
        [4] Freitag
        [5] Samstag
       *[6] Sonntag
    }
setup-button = Posts einrichten
setup-invitation = 📣 Du verwaltest diesen Server. Ein Knopfdruck, und ich sorge dafür, dass ihr jeden Tag zusammen etwas zu tun habt.
setup-title = 📣 Meine Posts auf diesem Server
setup-pitch = Drück **Alles einschalten**, dann habt ihr in diesem Kanal jeden Tag zusammen etwas zu tun. Du kannst jede Art von Post wieder ausschalten.
setup-done = 🎉 Alles ist an! Mein erster Post kommt gleich in diesen Kanal.
setup-turn-it-all-on = Alles einschalten
setup-post-here = In diesem Kanal posten
setup-activity = Aktivität
setup-change = Post ändern oder ausschalten
setup-choose-zone = Zeitzone
setup-back = Zurück
setup-on = Einschalten
setup-off = Ausschalten
setup-is-off = ⛔ **{ $name }** · aus
setup-is-on = ✅ **{ $name }** · { $times }
setup-is-stuck = ⚠️ **{ $name }** · pausiert, weil ich nicht posten kann
setup-channel = 📍 Ich poste in { $channel }.
setup-no-channel = 📍 Du hast noch keinen Kanal gewählt.
setup-cannot-post-here = In diesem Kanal kann ich nicht posten. Erlaub mir hier „Kanal ansehen“, „Nachrichten senden“ (bei einem Thread „Nachrichten in Threads senden“), „Links einbetten“ und „Dateien anhängen“, oder nutz `/setup` in einem anderen Kanal.
setup-choose-day = Wähl den Tag
setup-choose-hour = Wähl die Uhrzeit
setup-cup-name = Hauspokal-Ergebnis
setup-cup-about = Jeden Montag poste ich, welches Haus die Woche gewonnen hat, falls jemand gepunktet hat.
setup-cup-is-on = ✅ **{ $name }** · nach jeder Woche, in der jemand gepunktet hat
setup-role-name = Champion-Rolle
setup-role-about = Wer den Spieleabend gewinnt, bekommt von mir diese Rolle, und der vorige Champion gibt sie ab. Die Rolle darf keine Berechtigungen haben und sollte keinen privaten Kanal freischalten. Ich brauche „Rollen verwalten“, und meine eigene Rolle muss über ihr stehen.
setup-role-is-on = ✅ **{ $name }** · geht nach jedem Spieleabend an Platz 1
setup-role-fault =
    { $fault ->
        [gone] ⚠️ **Champion-Rolle** · Die Rolle wurde gelöscht. Wähl eine andere.
        [powerful] ⚠️ **Champion-Rolle** · Ich konnte nicht sicherstellen, dass die Rolle keine Berechtigungen hat, deshalb habe ich sie nicht vergeben. Prüf die Rolle und wähl sie noch mal.
       *[forbidden] ⚠️ **Champion-Rolle** · Discord hat mich die Rolle nicht weitergeben lassen. Erlaub mir „Rollen verwalten“, schieb meine Rolle über die Champion-Rolle und wähl diese noch mal.
    }
setup-choose-role = Wähl die Champion-Rolle
setup-role-needs-power = Diese Rolle kann nur wählen, wer die Berechtigung „Rollen verwalten“ hat.
setup-role-has-power = Diese Rolle kann ich nicht nehmen, weil sie Berechtigungen hat oder zu einer App gehört. Erstell eine neue Rolle, schalte alle ihre Berechtigungen aus und wähl dann die neue Rolle.
activity-title = 📊 Aktivität in den letzten 4 Wochen
activity-summary = Aktive Mitglieder heute: { $today }. Am stärksten Tag: { $best }.
activity-picture-title = Aktive pro Tag
activity-footer = Wochenenden sind golden. Die Balken unten zeigen, wie viele der Aktiven eines Tages welches Spiel gespielt haben.
setup-next = { $hour }, das nächste Mal { $when }
setup-event = { $days } um { $hour }
setup-next-invitation = 📨 Die nächste Einladung kommt { $when }. Was schon angekündigt ist, behält seine Zeit.
setup-times-a-day = { $times } am Tag
setup-choose-times = Wähle, wie viele
setup-time =
    { $is_known ->
        [yes] 🕘 Ortszeit: { $time }
       *[no] 🕘 Ich kenne eure Zeitzone noch nicht.
    }
setup-why-the-time = Wähl deine Uhrzeit und die nächste Stadt. Dann beginnt der Tag hier um Mitternacht, und zwischen 22:00 und 8:00 starte ich nichts. Mit `/setup timezone:` kannst du auch deine Stadt eintippen.
zone-question = 🕘 Wie spät ist es bei dir?
zone-continent =
    { $continent ->
        [america] Amerika
        [europe] Europa und Afrika
       *[asia] Asien und Ozeanien
    }
zone-unknown = Ich weiß nicht, wo „{ $name }“ liegt. Versuch die Hauptstadt deines Landes oder wähl unten deine Uhrzeit.
setup-announced-goes-on = 📨 Habe ich schon zu einem Termin eingeladen, findet er trotzdem statt.
