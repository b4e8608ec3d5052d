"""A look says which parts make up one person."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Look:
    """A look names one person's parts by their paths under svg/, and a ramp for each placeholder."""

    head: str = "head/mane"
    # The person makes this face while nothing is happening to them.
    face: str = "face/ready"
    extra: str | None = None
    hat: str | None = "hat/crook"
    cape: str | None = "cape/plain"
    # This is a staff or, for someone in armour, a weapon.
    item: str = "staff/plain"
    # Whoever carries a shield wears armour.
    shield: str | None = None
    spell: str = "spell/fire"
    robe: str = "red"
    hair: str = "orange"
    skin: str = "skin"
    gem: str = "teal"

    @property
    def dyes(self) -> dict[str, str]:
        """Return the ramp chosen for each placeholder."""
        return {"ROBE": self.robe, "HAIR": self.hair, "SKIN": self.skin, "GEM": self.gem}
