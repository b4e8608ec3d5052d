"""This is the command behind the `redraw` script."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from draw import catalogue, palette, rig, sheets

SVG_FOLDER = Path(__file__).resolve().parent.parent / "svg"


def write_kit(folder: Path) -> None:
    """Write every drawing, the palette, the poses and the cast, and delete any SVG that no module lists."""
    # Everything is drawn before anything is written, so a broken drawing leaves the folder as it was.
    files = {folder / f"{name}.svg": draw().to_svg() for name, draw in catalogue.drawings().items()}
    cast = {name: asdict(look) for name, look in catalogue.cast().items()}
    for name, contents in [("palette", palette.as_json()), ("poses", rig.as_json()), ("cast", cast)]:
        files[folder / f"{name}.json"] = json.dumps(contents, indent=2) + "\n"

    for stale in set(folder.rglob("*.svg")) - set(files):
        stale.unlink()
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    """Redraw the kit, or write contact sheets if they were asked for."""
    parser = argparse.ArgumentParser(prog="redraw", description="Redraw all of Duelhall's art into svg/.")
    parser.add_argument(
        "--sheet",
        type=Path,
        metavar="PATH.png",
        help="instead, write a large contact sheet here, and a phone-sized one to PATH-phone.png",
    )
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="what the sheets show, such as giant, 'creature/*', 'figure/ann-*' or 'worn/hat/*/kai-ready'",
    )
    options = parser.parse_intermixed_args()
    if bool(options.names) != bool(options.sheet):
        parser.error("Names choose what goes on a contact sheet, so give both names and --sheet.")
    if not options.sheet:
        write_kit(SVG_FOLDER)
        print(f"Wrote {len(catalogue.drawings())} drawings to {SVG_FOLDER}")
        return

    if options.sheet.suffix != ".png":
        parser.error("The sheet's path must end in .png.")
    try:
        previews = sheets.choose(options.names)
    except LookupError as error:
        parser.error(str(error))
    for path in sheets.write(previews, options.sheet):
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
