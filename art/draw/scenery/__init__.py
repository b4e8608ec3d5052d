"""Scenery is the places where things happen: backdrops, the pieces of the map, and the spirits of the wild."""
