"""Most props share one frame."""

from draw.picture import Frame

# A prop is about 100 units across, and this leaves room for its rim.
PROP_FRAME = Frame(-62, -62, 124, 124)
