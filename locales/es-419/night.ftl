forecast-all-picked = ✅ No queda nada por predecir en esta ronda, que se juega { $when }. Después, presiona **Predecir** otra vez.
