daily-title = 🎁 Monedas diarias
daily-collected = 🪙 ¡Recoges { coins }! Ahora tienes { $purse }.
daily-had = Ya recogiste las monedas de hoy. Tienes { $purse }.
daily-streak = 🔥 ¡Día { $day } de tu racha! Vuelve { $when } para recoger { coins }.
daily-waiting = 🎁 Te esperan tus monedas diarias.
daily-streak-note =
    { $days ->
        [one] racha de { $days } día
       *[other] racha de { $days } días
    }

title-regular = Habitual
title-devoted = Incondicional
title-fixture = Parte del Mobiliario
stat-daily = premios diarios recogidos
