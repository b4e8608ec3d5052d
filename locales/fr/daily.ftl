daily-title = 🎁 Pièces du jour
daily-collected = 🪙 Tu récupères { coins }. Ta bourse en contient { $purse }.
daily-had = Tu as déjà eu les pièces du jour. Ta bourse en contient { $purse }.
daily-streak = 🔥 Jour { $day } de ta série. Les { coins } suivantes arrivent { $when }.
daily-waiting = 🎁 Tes pièces du jour t’attendent.
daily-streak-note =
    { $days ->
        [one] série de { $days } jour
       *[other] série de { $days } jours
    }

title-regular = Fidèle
title-devoted = Pilier
title-fixture = Fait Partie des Meubles
deed-daily = jours récupérés
