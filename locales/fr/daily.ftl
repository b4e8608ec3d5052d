daily-title = 🎁 Pièces du jour
daily-collected = 🪙 Tu récupères { coins } ! Tu en as maintenant { $purse }.
daily-had = Tu as déjà récupéré tes pièces du jour. Tu en as { $purse }.
daily-streak = 🔥 Jour { $day } de ta série ! Reviens { $when } pour recevoir { coins }.
daily-waiting = 🎁 Tes pièces du jour t’attendent.
daily-streak-note =
    { $days ->
        [one] série de { $days } jour
       *[other] série de { $days } jours
    }

title-regular = Fidèle
title-devoted = Pilier
title-fixture = Fait Partie des Meubles
stat-daily = récompenses du jour récupérées
