alert-button = Me avise
alert-stop =
    { $topic ->
        [visitors] Parar avisos de visitantes
        [raids] Parar avisos de reides
       *[night] Parar avisos da noite de jogos
    }
alert-is-on =
    { $topic ->
        [visitors] 🔔 Vou te avisar quando chegar um visitante. Eu paro se você ficar { $days } dias sem jogar aqui.
        [raids] 🔔 Vou te avisar de cada reide que eu abrir. Eu paro se você ficar { $days } dias sem jogar aqui.
       *[night] 🔔 Vou te avisar de cada noite de jogos. Eu paro se você ficar { $days } dias sem jogar aqui.
    }
alert-is-off =
    { $topic ->
        [visitors] 🔕 Certo, não vou te avisar dos visitantes.
        [raids] 🔕 Certo, não vou te avisar das reides.
       *[night] 🔕 Certo, não vou te avisar da noite de jogos.
    }
alert-too-many = Só consigo avisar { $limit } membros, e a lista já está cheia. Desculpe!
alert-toggle = Avisos sim/não
