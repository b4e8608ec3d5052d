word-pokedex = pokedex
word-pokemon = pokemon
choice-pokemon = Pokémon
choice-gryffindor = Gryffindor
choice-slytherin = Slytherin
