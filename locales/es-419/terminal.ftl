terminal-tips =
    Para presionar un botón, escribe su número o su texto. O escribe un comando, como `/duel`.
    También puedes escribir "as NOMBRE" para cambiar de jugador, "guardar" para guardar una imagen o "salir" para terminar.
