night-name = Noche de juegos
night-about = Una vez por semana organizo un torneo con premios. Los miembros pueden unirse desde el día anterior y no tienen que estar conectados cuando empiece.
night-starts = ⏳ Empieza { $when }. Jugarás aunque no estés.
night-defender = 👑 Defiende el título: { $name }
night-prizes = 💰 ¡Es gratis! Quien gane se lleva { $first } monedas, y todos reciben al menos { $others } (una vez por semana).
night-reminder = 🔔 ¡La noche de juegos empieza { $when }! Ven a jugar, a predecir las peleas y a verlas.
night-paid = 🎉 Ganaste { coins } en la noche de juegos.
tournament-waiting =
    { $has_begun ->
        [yes] 🏟️ { $name }: la próxima ronda empieza { $when }. ¡Predice quién gana!
       *[no] 🏟️ { $name }: empieza { $when }. Aún puedes unirte.
    }
forecast-button = Predecir
forecast-question = Elige a alguien que vaya a ganar su próxima pelea. Es gratis, y las sorpresas dan más puntos.
forecast-chance = { $chance } de probabilidad
forecast-worth = { $name } vence a { $other } · { $points } puntos
forecast-points = 🔮 Tus puntos de predicción hasta ahora: { $points }
forecast-all-picked = ✅ Eso es todo en esta ronda. Las peleas son { $when }, y luego podrás predecir otra vez.
forecast-over = Este torneo ya terminó.
forecast-too-late = Esa pelea ya no se puede predecir.
forecast-full = Ya hay { $limit } miembros haciendo predicciones en este torneo (el máximo).
forecast-best = 🔮 { $name } hizo las mejores predicciones, con { $points } puntos.
title-oracle = Oráculo
stat-best_forecast = noches de juegos con las mejores predicciones
night-help = {"**"}La noche de juegos** da { $first } monedas al 1.º, { $second } al 2.º y { $others } a los demás. Elige un ganador en cada ronda, y las mejores predicciones se llevan { $forecaster }. Te premia una vez por semana, entre todos los servidores.
night-paid-already = 🎉 La noche de juegos paga una vez por semana, y ya cobraste. ¡Esta fue por la gloria!
tournament-you-host = Tú organizas, así que puedes empezar antes o cancelar. Si se unen menos de 4, la máquina completa los puestos.
tournament-controls = Dirigir este torneo…
