fair-play-later = Copia este código o toma una captura de pantalla. Si el resultado tiene el botón **{ $button }**, presiónalo y comprueba que ves el mismo código de verificación.
