//! `duelhall world check` tries every file of a world, and draws sheets of all its cards.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::RgbImage;
use image::imageops;

use super::{PHOTO_LIMITS, preview, read};
use crate::cards::photos::{self, Store};
use crate::config::Config;
use crate::features::shared::pokemon::pictures::card;
use crate::features::shared::pokemon::rules::Pokemon;
use crate::features::shared::species::{self, Element, Entry, Rarity};
use crate::features::shared::world::{self, Problem, SHEET_STEM};
use crate::host::report::count;
use crate::words::{Language, Text, t};

/// A card is about this wide on a phone.
const CARD: (u32, u32) = (360, 203);
const GAP: u32 = 8;
const COLUMNS: usize = 4;
const CARDS_A_SHEET: usize = 120;
const USUAL_HP: u32 = 22;

pub async fn check_a_world(config: &Config, name: Option<&str>) -> Result<bool> {
    let name = name.unwrap_or(config.world());
    let unusable = || format!("cannot use the world {name}");
    let source = read(config, name).with_context(unusable)?.source;
    let root = source.folder();
    let mut world = preview(config, source).await.with_context(unusable)?;
    let mut problems = std::mem::take(&mut world.problems);
    world.install();

    let workshop = PathBuf::from(format!("{SHEET_STEM}.partial"));
    std::fs::create_dir_all(&workshop).context("cannot write the sheet into the current folder")?;
    photos::install(Store { folder: workshop.clone(), missing: None });
    if let Some(root) = root {
        problems.extend(prepare_all(&root, &workshop));
    }
    let sheets = draw_sheets();
    std::fs::remove_dir_all(&workshop).ok();

    for problem in &problems {
        writeln!(stdout(), "{problem}")?;
    }
    writeln!(stdout(), "{}", summary())?;
    writeln!(stdout(), "Its cards are in {}.", sheets?.join(", "))?;
    let verdict = if problems.is_empty() {
        "All is in order.".to_owned()
    } else {
        format!(
            "The bot will run, but {} should be mended.",
            count(problems.len() as i64, "problem")
        )
    };
    writeln!(stdout(), "{verdict}")?;
    Ok(problems.is_empty())
}

fn prepare_all(root: &Path, workshop: &Path) -> Vec<Problem> {
    let mut problems = Vec::new();
    for address in species::table().all().iter().filter_map(|entry| entry.photo.as_ref()) {
        let png = world::read_picture(root, address)
            .and_then(|file| photos::prepare(&file, PHOTO_LIMITS));
        let kept = png.and_then(|png| Ok(std::fs::write(photos::file_of(workshop, address), png)?));
        problems.extend(kept.err().map(|cause| Problem::of_a_picture(address, &cause)));
    }
    problems
}

fn summary() -> String {
    let table = species::table();
    let counted =
        |fits: &dyn Fn(&Entry) -> bool| table.all().iter().filter(|entry| fits(entry)).count();
    let types = Element::ALL.map(|element| {
        format!("{} {element:?}", counted(&|entry| entry.species.element == element))
    });
    let [first, second, third] = table.starters.each_ref().map(|species| &species.name);
    format!(
        "The world has {} in {}: {}, with {} among them. The starters are {first}, {second} and {third}.",
        count(table.all().len() as i64, "creature"),
        count(table.regions.into(), "region"),
        types.join(", "),
        count(counted(&|entry| entry.rarity == Rarity::Rare) as i64, "rare one"),
    )
}

/// Returns the names of the files.
fn draw_sheets() -> Result<Vec<String>> {
    let mut files = Vec::new();
    for (entries, number) in species::table().all().chunks(CARDS_A_SHEET).zip(1..) {
        let span = |cards: usize, side: u32| GAP + cards as u32 * (side + GAP);
        let rows = entries.len().div_ceil(COLUMNS);
        let mut sheet = RgbImage::new(span(COLUMNS.min(entries.len()), CARD.0), span(rows, CARD.1));
        for (place, entry) in entries.iter().enumerate() {
            let (left, top) = (span(place % COLUMNS, CARD.0), span(place / COLUMNS, CARD.1));
            imageops::replace(&mut sheet, &small_card(entry)?, left.into(), top.into());
        }
        let file = if number == 1 {
            format!("{SHEET_STEM}.png")
        } else {
            format!("{SHEET_STEM}-{number}.png")
        };
        sheet.save(&file).with_context(|| format!("cannot write {file}"))?;
        files.push(file);
    }
    Ok(files)
}

fn small_card(entry: &Entry) -> Result<RgbImage> {
    let home: Text = entry.region.map(|region| t!("region", region)).into();
    let png =
        card(&Pokemon::plain(entry.species.clone(), USUAL_HP), home).png(Language::ENGLISH)?;
    Ok(imageops::thumbnail(&image::load_from_memory(&png)?.into_rgb8(), CARD.0, CARD.1))
}
