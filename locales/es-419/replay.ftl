fair-play-later = Al terminar, presiona **Juego limpio ✓** en el resultado. Verás el código de los dados y que corresponde a este código de verificación.
