terminal-tips =
    Escribe un número o un texto para pulsar un botón, o un comando como `/duel`.
    Además: as NOMBRE cambia de jugador, save guarda una imagen y quit sale.
terminal-picture = Hay una imagen: escribe save para guardarla.
terminal-file = Hay un archivo, { $name }: escribe save para guardarlo.
terminal-saved = Guardado como { $path }.
terminal-nothing-to-save = Aún no hay imagen ni archivo que guardar.
terminal-cannot-write = No puedo escribir { $path }: { $cause }
terminal-cannot-read = No puedo leer { $path }: { $cause }
terminal-now-playing = Ahora eres { $name }.
terminal-bad-name = El nombre que sigue a `as` { $flaw }.
terminal-unknown = No hay botón ni comando «{ $words }». Prueba con `/help`.
terminal-unknown-near =
    No hay botón ni comando «{ $words }». Quizá buscabas:
    { $commands }
terminal-bad-options = No entiendo «{ $words }». Escríbelo como { $usage }, cada opción así: `nombre:valor`.
terminal-option-twice = { $option } aparece dos veces.
terminal-open-quote = Hay unas comillas sin cerrar.
terminal-in-minutes =
    { $minutes ->
        [one] en { $minutes } minuto
       *[other] en { $minutes } minutos
    }
terminal-in-hours = en { $hours } horas
terminal-in-days = en { $days } días
terminal-scale = Escribe cualquiera entre «{ $first }» y «{ $last }».
