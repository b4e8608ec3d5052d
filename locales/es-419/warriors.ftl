battle-challenger-fell = { $name } murió después de enviarse este reto, así que no hay contra quién luchar. Presiona **{ $button }** para cerrar el reto.
battle-mine-fell = Ese guerrero murió. Elige otro en el menú o presiona **{ $button }**.
