daily-title = 🎁 Tagesmünzen
daily-collected = 🪙 Du bekommst { coins }. Im Beutel hast du { $purse }.
daily-had = Die Münzen von heute hast du schon. Im Beutel hast du { $purse }.
daily-streak = 🔥 Tag { $day } deiner Serie. Die nächsten { coins } gibt es { $when }.
daily-waiting = 🎁 Deine Tagesmünzen warten.
daily-streak-note =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }

title-regular = Stammgast
title-devoted = Treue Seele
title-fixture = Gehört zum Inventar
deed-daily = abgeholte Tage
