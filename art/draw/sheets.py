"""Contact sheets show chosen drawings side by side, both large and at the size a phone shows them."""

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from draw import catalogue, palette, rig
from draw.look import Look

_LARGE_SCALE = 1.5
_LARGE_WIDTH = 1800
# A scene is 720 units wide, and a phone shows it at 360 pixels.
_PHONE_SCALE = 0.5
_PHONE_WIDTH = 760
_GAP = 10
_LABEL_SIZE = 12
_WHOLE_FIGURES = ("creature/", "giant", "leader/", "prop/", "villain/")

# These people model the parts. Each can be previewed in every pose.
_MODELS: Mapping[str, Look] = MappingProxyType(
    {
        "ann": Look(),
        "elder": Look(head="head/beard", hat="hat/moon", robe="teal", hair="snow", gem="blue"),
        "kai": Look(head="head/curls", hat="hat/plume", robe="violet", hair="coal", skin="tan", gem="green"),
        "warrior": Look(head="head/spikes", hat="hat/helm", item="weapon/sword", shield="shield/star", hair="wood"),
    }
)
# The parts in each of these folders go into this field of a look.
_SLOTS: Mapping[str, str] = MappingProxyType(
    {
        "cape": "cape",
        "extra": "extra",
        "face": "face",
        "hat": "hat",
        "head": "head",
        "shield": "shield",
        "staff": "item",
        "weapon": "item",
    }
)

# A preview makes an SVG document when it is called.
Preview = Callable[[], str]


def choose(patterns: Sequence[str]) -> dict[str, Preview]:
    """Return the previews whose names match any of the patterns. Every pattern must match something."""
    previews = _all_previews()
    chosen: dict[str, Preview] = {}
    for pattern in patterns:
        matches = {name: preview for name, preview in previews.items() if fnmatchcase(name, pattern)}
        if not matches:
            raise LookupError(f"Nothing is called {pattern!r}.")
        chosen |= matches
    return chosen


def write(previews: Mapping[str, Preview], path: Path) -> tuple[Path, Path]:
    """Write a large sheet to the path and a phone-sized one beside it, and return both paths."""
    documents = {name: preview() for name, preview in previews.items()}
    phone_path = path.with_stem(f"{path.stem}-phone")
    path.parent.mkdir(parents=True, exist_ok=True)
    _sheet(documents, _LARGE_SCALE, _LARGE_WIDTH).save(path)
    _sheet(documents, _PHONE_SCALE, _PHONE_WIDTH).save(phone_path)
    return path, phone_path


def _all_previews() -> dict[str, Preview]:
    """Return a preview of each drawing, of each part on each model, and of each person in each pose."""
    previews: dict[str, Preview] = {name: partial(_drawing, name) for name in catalogue.drawings()}
    for name in catalogue.drawings():
        slot = _SLOTS.get(name.partition("/")[0])
        if slot is None:
            continue
        change: dict[str, Any] = {slot: name}
        for model, look in _MODELS.items():
            for pose_name, pose in rig.POSES.items():
                previews[f"worn/{name}/{model}-{pose_name}"] = partial(_figure, replace(look, **change), pose)
    for person, look in {**_MODELS, **catalogue.cast()}.items():
        for pose_name, pose in rig.POSES.items():
            previews[f"figure/{person}-{pose_name}"] = partial(_figure, look, pose)
    return previews


def _drawing(name: str) -> str:
    """Return one drawing, dyed, and rimmed if it is a whole figure."""
    drawing = catalogue.drawings()[name]()
    picture = drawing.picture().dyed(Look().dyes)
    if name.startswith(_WHOLE_FIGURES):
        picture = picture.rimmed()
    return picture.to_svg(drawing.frame)


def _figure(look: Look, pose: rig.Pose) -> str:
    """Return one whole person."""
    return rig.figure(look, pose).to_svg(rig.FIGURE_FRAME)


def _sheet(documents: Mapping[str, str], scale: float, row_width: int) -> Image.Image:
    """Lay out labelled tiles in rows."""
    placed: list[tuple[Image.Image, int, int]] = []
    x = _GAP
    y = _GAP
    right = 0
    bottom = 0
    for name, document in documents.items():
        tile = _tile(name, document, scale)
        if placed and x + tile.width > row_width:
            x = _GAP
            y = bottom
        placed.append((tile, x, y))
        x += tile.width + _GAP
        right = max(right, x)
        bottom = max(bottom, y + tile.height + _GAP)

    sheet = Image.new("RGB", (right, bottom), palette.hex_code("night1"))
    for tile, left, top in placed:
        sheet.paste(tile, (left, top))
    return sheet


def _tile(name: str, document: str, scale: float) -> Image.Image:
    """Render one SVG document under its name."""
    png = resvg_py.svg_to_bytes(svg_string=document, zoom=scale, skip_system_fonts=True)
    art = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    font = ImageFont.load_default(_LABEL_SIZE)
    label_height = _LABEL_SIZE + _GAP
    width = max(art.width, round(font.getlength(name)) + _GAP)

    tile = Image.new("RGB", (width, label_height + art.height), palette.hex_code("night4"))
    tile.paste(art, ((width - art.width) // 2, label_height), mask=art)
    ImageDraw.Draw(tile).text((_GAP / 2, _GAP / 2), name, fill=palette.hex_code("ink"), font=font)
    return tile
