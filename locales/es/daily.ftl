daily-title = 🎁 Monedas diarias
daily-collected = 🪙 Recoges { coins }. En tu bolsa hay { $purse }.
daily-had = Ya recogiste las monedas de hoy. En tu bolsa hay { $purse }.
daily-streak = 🔥 Día { $day } de tu racha. Las próximas { coins } llegan { $when }.
daily-waiting = 🎁 Te esperan tus monedas diarias.
daily-streak-note =
    { $days ->
        [one] racha de { $days } día
       *[other] racha de { $days } días
    }

title-regular = Habitual
title-devoted = Incondicional
title-fixture = Parte del Mobiliario
deed-daily = días recogidos
