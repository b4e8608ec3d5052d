"""These are the gym leaders, one module to a region, and the kit that they share."""
