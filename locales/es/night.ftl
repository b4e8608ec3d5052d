night-name = Noche de juegos
night-about = Una vez por semana organizo un torneo con premios. Los miembros pueden unirse desde el día anterior y no tienen que estar conectados cuando empiece.
night-starts = ⏳ Empieza { $when }. Únete ahora y jugarás aunque no estés.
night-defender = 👑 Defiende el título: { $name }
night-prizes = 💰 ¡Es gratis! El primer puesto se lleva { $first } monedas; el segundo, { $second }; y los demás, { $others } cada uno. Quien mejor prediga las peleas gana { $forecaster }. Todos los que juegan suman puntos para la Copa de las Casas.
night-encore = Los premios de esta semana ya se repartieron, así que esta vez se juega solo por la gloria.
night-reminder = 🔔 ¡La noche de juegos empieza { $when }! Ven a jugar, a predecir las peleas y a verlas.
night-others-get = 🪙 Los demás jugadores reciben { coins } cada uno.
night-forecaster-gets = Por eso se lleva { coins }.
night-paid =
    { $is_cut ->
        [yes] 🎉 Ganaste { coins } en la noche de juegos. Llegaste al límite de hoy para los premios de las noches de juegos.
       *[no] 🎉 Ganaste { coins } en la noche de juegos.
    }
cup-for-night-rule = 🎉 Participar en la noche de juegos: { $points } puntos, o { $most } si ganas
tournament-waiting =
    { $stage ->
        [begun] 🏟️ { $name }: la próxima ronda empieza { $when }. ¡Predice quién ganará!
        [joined] 🏟️ { $name }: empieza { $when }. ¡Ya estás dentro!
       *[open] 🏟️ { $name }: empieza { $when }. Aún puedes unirte.
    }
forecast-button = Predecir
forecast-question =
    { $left ->
        [one] ¿Quién ganará esta pelea?
       *[other] ¿Quién ganará esta pelea? Te quedan { $left } por predecir en esta ronda.
    }
forecast-chance = { $chance } de probabilidad
forecast-worth = vale { $points } puntos
forecast-points = 🔮 Tus puntos de predicción hasta ahora: { $points }
forecast-footer = Predecir es gratis. Cuanto menos probable sea lo que elijas, más puntos ganas si aciertas.
forecast-all-picked = ✅ No queda nada por predecir en esta ronda, que se juega { $when }. Después, pulsa **Predecir** otra vez.
forecast-over = Este torneo ya terminó.
forecast-too-late = Esa pelea ya no se puede predecir.
forecast-full = Ya hay { $limit } miembros haciendo predicciones en este torneo (el máximo).
forecast-best = 🔮 { $name } hizo las mejores predicciones, con { $points } puntos.
title-oracle = Oráculo
stat-best_forecast = noches de juegos con las mejores predicciones
