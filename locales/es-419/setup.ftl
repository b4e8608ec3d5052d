setup-pitch = Presiona **Activar todo** y cada día traeré a este canal algo para jugar en grupo. Luego puedes desactivar cada tipo de publicación.
setup-done = 🎉 ¡Todo activado! Mi primera publicación ya va en camino a este canal.
setup-unknown-zone = No conozco ninguna zona horaria llamada «{ $name }». Escribe una ciudad grande cercana, con su nombre en inglés, como Mexico City o Bogotá, y elige una opción de la lista.
setup-cannot-post-here = No puedo publicar en este canal. Dame aquí los permisos Ver canal, Enviar mensajes, Insertar enlaces y Adjuntar archivos, o usa `/setup` en otro canal. Si solo me instalaste en tu cuenta, primero agrégame al servidor.
activity-footer = Los fines de semana salen en dorado. Las barras de abajo muestran cuántos de los jugadores de un día jugaron cada juego.
