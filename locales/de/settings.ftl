settings-title = ⚙️ Einstellungen dieses Servers
settings-need-a-server = Das geht nur auf einem Server.
settings-betting =
    { $on ->
        [yes] Wetten sind **erlaubt**.
       *[no] Wetten sind **ausgeschaltet**.
    }
settings-cap = Höchsteinsatz: { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Nur die Serververwaltung** darf Turniere erstellen.
       *[everyone] **Alle** dürfen Turniere erstellen.
    }
settings-no-channel = Das Ergebnis des Hauspokals wird in dem Kanal gepostet, in dem die letzten Punkte der Woche geholt wurden.
settings-channel = Meine geplanten Posts erscheinen in { $channel }.
settings-channel-tried = Meine geplanten Posts erscheinen in { $channel }. Ich schicke jetzt eine Testnachricht dorthin.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Ich poste nicht mehr in { $channel }, weil der Kanal gelöscht oder gesperrt wurde.
       *[forbidden] ⚠️ Ich poste nicht mehr in { $channel }, weil mir die Berechtigung fehlt. Erlaub mir dort „Kanal ansehen“, „Nachrichten senden“ (bei einem Thread „Nachrichten in Threads senden“), „Links einbetten“ und „Dateien anhängen“, dann poste ich wieder.
    }
settings-posts-paused = ⚠️ Meine Beiträge sind pausiert. Nutz `/setup` in einem Kanal, um sie wieder zu starten.
settings-cup-post-off = Das Ergebnis des Hauspokals wird nicht gepostet. Mitglieder sehen es, wenn sie das nächste Mal spielen.
settings-forget-channel = Kanal nicht mehr nutzen
settings-check = Testnachricht prüfen
settings-language = Öffentliche Nachrichten sind auf **{ $language }**.
settings-no-language = Die Sprache richtet sich nach den Discord-Einstellungen jedes Mitglieds.
settings-footer = Um etwas zu ändern, nutz `/settings` noch mal und wähl eine Option.
settings-hello = 🏆 Hier wird jeden Montag das Ergebnis des Hauspokals gepostet. Wie wäre es bis dahin mit einem Turnier?
settings-hello-button = Turnier erstellen

preferences-title = ⚙️ Deine Vorlieben
preferences-language = Nachrichten, die nur du siehst, sind auf **{ $language }**.
preferences-no-language = Ich nutze dieselbe Sprache wie dein Discord.
preferences-footer = Um etwas zu ändern, nutz `/preferences` noch mal und wähl eine Option.
preferences-challenges =
    { $on ->
        [yes] Andere **dürfen** dich herausfordern.
       *[no] Andere dürfen dich **nicht** herausfordern. Du kannst sie aber weiter herausfordern und Herausforderungen annehmen, die für alle offen sind.
    }
preferences-profile =
    { $on ->
        [yes] Dein Profil ist auf Servern **sichtbar**, auf denen du gespielt hast.
       *[no] Dein Profil ist für andere **verborgen**.
    }

moderate-list = Wer ist gesperrt?
moderate-blocked = 🚫 { $name } kann hier nicht mehr spielen, wetten oder in Ranglisten stehen. Offene Herausforderungen auf diesem Server sind abgebrochen, und Gürtel und Champion-Rolle sind weg. Das Mitglied behält seine Münzen und Kämpfer.
moderate-unblocked = { $name } darf hier wieder spielen.
moderate-reset = { $name } hat auf diesem Server jetzt keine Ranglistenpunkte, Hauspokal-Punkte und Gürtel mehr. Das Mitglied darf weiterspielen und behält seine Münzen und alles, was es besitzt.
moderate-was-not-blocked = { $name } war nicht gesperrt.
moderate-not-them = Du kannst weder dich selbst noch einen Bot sperren.
moderate-too-many = Auf diesem Server sind schon { $limit } Mitglieder gesperrt, mehr geht nicht. Entsperr zuerst jemanden.
moderate-count =
    { $members ->
        [0] Hier ist niemand gesperrt.
        [one] Hier ist { $members } Mitglied gesperrt:
       *[other] Hier sind { $members } Mitglieder gesperrt:
    }
blocked = Die Serververwaltung hat dich hier für das Spiel gesperrt. Du behältst alles, was du besitzt, und kannst auf anderen Servern oder per Direktnachricht weiterspielen.
settings-missing-bot = ⚠️ Dieser Server hat meine Befehle, aber ich bin hier kein Mitglied und kann deshalb nicht posten. [Lade mich ein]({ $link }), und nutz dann noch einmal `/setup`.
settings-solo-play =
    { $solo_play ->
        [private] Solospiel ist **privat**.
       *[public] Solospiel ist **öffentlich**.
    }
preferences-next-day = Dein nächster Tag beginnt { $when }.
preferences-why-the-time = Wähl deine Uhrzeit und die nächste Stadt. Ab morgen kommen Tagesmünzen, Aufgaben und Rätsel um deine eigene Mitternacht. Deine Serie bleibt.
