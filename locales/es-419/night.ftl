night-reminding = 🔔 Te avisaré { $minutes } minutos antes de que empiece. Presiona el botón otra vez para quitar el aviso.
forecast-all-picked = ✅ No queda nada por predecir en esta ronda, que se juega { $when }. Después, presiona **Predecir** otra vez.
