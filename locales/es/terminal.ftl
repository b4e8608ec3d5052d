terminal-tips =
    Para pulsar un botón, escribe su número o su texto. O escribe un comando, como `/duel`.
    También puedes escribir "as NOMBRE" para cambiar de jugador, "guardar" para guardar una imagen o "salir" para terminar.
terminal-picture = Este mensaje tiene una imagen. Escribe "guardar" para guardarla.
terminal-file = Este mensaje tiene un archivo, { $name }. Escribe "guardar" para guardarlo.
terminal-saved = Guardado como { $path }.
terminal-nothing-to-save = Aún no hay imagen ni archivo que guardar.
terminal-cannot-write = No puedo escribir { $path }: { $cause }
terminal-cannot-read = No puedo leer { $path }: { $cause }
terminal-now-playing = Ahora juegas como { $name }.
terminal-bad-name = El nombre que sigue a `as` { $flaw }.
terminal-unknown = No hay ningún botón ni comando llamado «{ $words }». Prueba con `/help`.
terminal-unknown-near =
    No hay ningún botón ni comando llamado «{ $words }». Quizá buscabas:
    { $commands }
terminal-bad-options = No entiendo «{ $words }». Usa { $usage } y escribe cada opción así: `nombre:valor`.
terminal-option-twice = Usaste { $option } dos veces.
terminal-open-quote = Hay unas comillas sin cerrar.
terminal-in-minutes =
    { $minutes ->
        [one] en { $minutes } minuto
       *[other] en { $minutes } minutos
    }
terminal-in-hours = en { $hours } horas
terminal-in-days = en { $days } días
terminal-scale = Escribe cualquier opción entre «{ $first }» y «{ $last }».
terminal-file-exists = { $path } ya existe, así que no lo toqué. Elige otro nombre.
terminal-yes = sí si verdadero
terminal-no = no falso
terminal-quit = salir
terminal-save = guardar
