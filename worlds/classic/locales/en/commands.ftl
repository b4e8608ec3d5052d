word-pokedex = pokedex
word-pokemon = pokemon
choice-pokemon = pokemon
choice-gryffindor = gryffindor
choice-slytherin = slytherin
