settings-title = ⚙️ Einstellungen dieses Servers
settings-need-a-server = Das gehört zu einem Server, also mach es dort.
settings-betting =
    { $on ->
        [yes] Einsätze und Wetten sind **an**.
       *[no] Einsätze und Wetten sind **aus**.
    }
settings-cap = Höchsteinsatz: { coins }.
settings-tournaments =
    { $hosts ->
        [managers] **Nur die Verwaltung** darf Turniere eröffnen.
       *[everyone] **Alle** dürfen Turniere eröffnen.
    }
settings-no-channel = Der Hauspokal wird dort verkündet, wo die letzten Punkte der Woche fielen.
settings-channel = Der Hauspokal wird in { $channel } verkündet.
settings-channel-tried = Der Hauspokal wird in { $channel } verkündet. Eine erste Nachricht ist unterwegs.
settings-channel-closed =
    { $cause ->
        [gone] ⚠️ Ich poste nicht mehr in { $channel }, denn der Kanal ist weg oder gesperrt.
       *[forbidden] ⚠️ Ich poste nicht mehr in { $channel }, denn ich darf nicht. Erlaub mir dort „Kanal ansehen“, „Nachrichten senden“, „Links einbetten“ und „Dateien anhängen“. Dann poste ich von selbst wieder.
    }
settings-cup-post-off = Das Ergebnis des Hauspokals wird nicht gepostet. Mitglieder sehen es bei ihrem nächsten Zug.
settings-switch-cup-post =
    { $is_on ->
        [yes] Pokal-Post ausschalten
       *[no] Pokal-Post einschalten
    }
settings-forget-channel = Kanal vergessen
settings-check = Angekommen?
settings-language = Die Sprache ist **{ $language }**.
settings-no-language = Die Sprache richtet sich nach dem Discord jedes Mitglieds.
settings-footer = Das alles änderst du mit den Optionen des Befehls.
settings-hello = 🏆 Hier wird jeden Montag der Hauspokal verkündet. Wie wäre es bis dahin mit einem Turnier?
settings-hello-button = Turnier eröffnen

preferences-title = ⚙️ Deine Vorlieben
preferences-challenges =
    { $on ->
        [yes] Andere **dürfen** dich herausfordern.
       *[no] Andere dürfen dich **nicht** herausfordern. Du kannst weiter selbst fordern und offene Herausforderungen annehmen.
    }
preferences-profile =
    { $on ->
        [yes] Dein Profil ist **sichtbar**, wo du gespielt hast.
       *[no] Dein Profil ist für andere **verborgen**.
    }

moderate-list = Wer ist gesperrt?
moderate-blocked = 🚫 { $name } kann hier nicht mehr spielen, wetten oder platziert werden, und offene Angebote sind abgesagt. Der Besitz bleibt unberührt.
moderate-unblocked = { $name } darf hier wieder spielen.
moderate-was-not-blocked = { $name } war nicht gesperrt.
moderate-not-them = Du kannst weder dich selbst noch einen Bot sperren.
moderate-too-many = Hier sind { $limit } Mitglieder gesperrt, mehr geht nicht. Entsperr erst eins.
moderate-count =
    { $members ->
        [0] Hier ist niemand gesperrt.
        [one] Hier ist { $members } Mitglied gesperrt:
       *[other] Hier sind { $members } Mitglieder gesperrt:
    }
blocked = Die Verwaltung dieses Servers hat dich hier vom Spiel ausgeschlossen. Dein Besitz ist sicher, und anderswo oder per Direktnachricht kannst du weiterspielen.
