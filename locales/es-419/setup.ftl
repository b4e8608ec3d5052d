setup-pitch = Presiona **Activar todo** y cada día traeré a este canal algo para jugar en grupo. Luego puedes desactivar cada tipo de publicación.
setup-done = 🎉 ¡Todo activado! Mi primera publicación ya va en camino a este canal.
activity-footer = Los fines de semana salen en dorado. Las barras de abajo muestran cuántos de los jugadores de un día jugaron cada juego.
