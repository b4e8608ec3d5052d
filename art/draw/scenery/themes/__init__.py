"""Each theme that a player can buy has its own module. All share one floor line and one ring."""
