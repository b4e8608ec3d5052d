daily-title = 🎁 Tagesmünzen
daily-collected = 🪙 Du bekommst { coins }! Jetzt hast du { $purse }.
daily-had = Du hast deine Tagesmünzen heute schon abgeholt. Du hast { $purse }.
daily-streak = 🔥 Tag { $day } deiner Serie! Komm { $when } wieder und hol dir { coins }.
daily-waiting = 🎁 Deine Tagesmünzen warten auf dich.
daily-streak-note =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }

title-regular = Stammgast
title-devoted = Treue Seele
title-fixture = Gehört zum Inventar
stat-daily = Tagesmünzen abgeholt
