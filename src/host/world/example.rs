//! `duelhall world new` writes a world to edit.

use std::fs::File;
use std::io::{Cursor, ErrorKind, Write, stdout};
use std::path::Path;

use anyhow::{Context, Result};
use image::ImageFormat;

use crate::cards::{Area, MIDDLE, Picture, Ramp};
use crate::features::shared::species::{Entry, SpeciesTable};
use crate::features::shared::world::{Folder, TABLE_FILE, WORDS_FILE};
use crate::words::{Language, Text};

const TABLE: &str = include_str!("../../../worlds/example/creatures.csv");
const WORDS: &str = include_str!("../../../worlds/example/words.txt");
const SIDE: u32 = 400;

/// A folder that has pictures already gets a table of those. No file is ever replaced.
pub fn write_an_example(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let found = Folder::read(folder, |_| false)?;
    let mut table = TABLE.as_bytes().to_vec();
    for problem in &found.problems {
        writeln!(stdout(), "{problem}")?;
    }
    if found.creatures.is_empty() && found.problems.is_empty() {
        let own = SpeciesTable::own()?;
        let names = TABLE.lines().filter_map(|line| line.split(',').next());
        for entry in names.filter_map(|name| own.named(name)) {
            write_new(
                &folder.join(format!("{}.png", entry.species.name)),
                &portrait(&own, entry)?,
            )?;
        }
    } else {
        let titles: Vec<&str> = TABLE.lines().next().unwrap_or_default().split(',').collect();
        // Without a byte order mark, Excel garbles names with accents.
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer("\u{feff}".as_bytes().to_vec());
        writer.write_record(titles)?;
        for creature in &found.creatures {
            writer.write_record([creature.name.as_str()])?;
        }
        table = writer.into_inner()?;
    }
    write_new(&folder.join(TABLE_FILE), &table)?;
    write_new(&folder.join(WORDS_FILE), WORDS.as_bytes())?;
    let folder = folder.display();
    Ok(writeln!(
        stdout(),
        "Put your pictures into {folder}, and edit or delete the other files.\n\
         Then run `duelhall world check {folder}`, and put WORLD={folder} in .env."
    )?)
}

fn write_new(file: &Path, bytes: &[u8]) -> Result<()> {
    match File::create_new(file).and_then(|mut new| new.write_all(bytes)) {
        Ok(()) => writeln!(stdout(), "Wrote {}.", file.display())?,
        Err(cause) if cause.kind() == ErrorKind::AlreadyExists => {
            writeln!(stdout(), "Left {} as it is.", file.display())?;
        }
        Err(cause) => {
            return Err(cause).with_context(|| format!("cannot write {}", file.display()));
        }
    }
    Ok(())
}

fn portrait(table: &SpeciesTable, entry: &Entry) -> Result<Vec<u8>> {
    let creature = table.creature(&entry.species, false);
    let picture = Picture::new(Text::default(), move |canvas| {
        let [dark, light, _] = Ramp::named("cream").0;
        canvas.rays(canvas.area(), [dark, light]);
        canvas.creature(&creature, Area::above((MIDDLE, 360.0), 320.0, 320.0), false);
    });
    let whole = image::load_from_memory(&picture.png(Language::ENGLISH)?)?;
    let mut png = Cursor::new(Vec::new());
    whole.crop_imm(MIDDLE as u32 - SIDE / 2, 0, SIDE, SIDE).write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
