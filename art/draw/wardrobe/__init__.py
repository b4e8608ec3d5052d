"""The wardrobe holds what the shop sells, with a module for each slot of a look."""
