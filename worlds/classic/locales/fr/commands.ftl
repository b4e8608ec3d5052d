word-pokedex = pokedex
word-pokemon = pokemon
choice-pokemon = Pokémon
choice-gryffindor = Gryffondor
choice-slytherin = Serpentard
