word-pokedex = pokedex
word-pokemon = pokemon
choice-pokemon = Pokémon
choice-gryffindor = Grifinória
choice-slytherin = Sonserina
