//! Finds the pictures in a host's folder, and reads nothing that lies outside it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result, bail, ensure};
use image::ImageFormat;
use walkdir::{DirEntry, WalkDir};

use crate::features::shared::species::MAX_SPECIES;

const MAX_FILES: usize = 10_000;
const MAX_DEPTH: usize = 8;
const MAX_PICTURE_BYTES: u64 = 25 << 20;
/// The sheets that `world check` draws are not creatures, even if they end up in the folder.
pub const SHEET_STEM: &str = "duelhall-cards";

const ENDINGS: [&str; 5] = ["png", "jpg", "jpeg", "jfif", "webp"];
/// A file with one of these endings is meant as a picture, so the host must hear why it is not one.
const OTHER_PICTURES: &str = "heic heif avif gif bmp tif tiff svg jxl psd dng raw ico";
/// Operating systems, network drives and the bot itself leave these in a folder.
const CLUTTER: [&str; 5] = [".", "__MACOSX", "@eaDir", "~$", SHEET_STEM];

/// A file in the folder, or in a folder below it.
pub struct Found {
    /// The path starts at the world's folder.
    pub path: PathBuf,
}

/// Lists the files in the order of their names, without any clutter.
pub fn files_in(root: &Path) -> Result<Vec<Found>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_clutter =
            CLUTTER.iter().any(|start| name.starts_with(start)) || name.ends_with(".pictures");
        entry.depth() == 0 || !is_clutter
    };
    let mut paths: Vec<PathBuf> = Vec::new();
    for (count, entry) in WalkDir::new(root).into_iter().filter_entry(is_wanted).enumerate() {
        ensure!(
            count <= MAX_FILES,
            "it holds more than {MAX_FILES} files and folders, which is the limit"
        );
        let entry = entry?;
        let path = entry.path().strip_prefix(root)?;
        ensure!(
            entry.depth() <= MAX_DEPTH,
            "{} lies deeper than the limit of {MAX_DEPTH} folders",
            path.display()
        );
        if !entry.file_type().is_dir() {
            paths.push(path.to_owned());
        }
    }
    paths.sort_by_cached_key(|path| {
        (path.components().count(), path.to_string_lossy().to_lowercase(), path.clone())
    });
    let files: Vec<Found> = paths.into_iter().map(|path| Found { path }).collect();
    let pictures = files.iter().filter(|file| ENDINGS.contains(&&*file.ending())).count();
    ensure!(
        pictures <= MAX_SPECIES,
        "it holds {pictures} pictures, and the limit is {MAX_SPECIES}"
    );
    Ok(files)
}

/// Opens a file of the world. A link may lead only to another place in the same folder.
pub fn open(root: &Path, path: &Path) -> Result<File> {
    let target = root.join(path).canonicalize().context("it cannot be found")?;
    ensure!(target.starts_with(root), "it is a link that leads out of the world's folder");
    ensure!(target.is_file(), "it is not a plain file");
    File::open(target).context("it cannot be read")
}

/// Reads the picture that an [address](Found::address) stands for.
pub fn read_picture(root: &Path, address: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(root, path_in(address))?.take(MAX_PICTURE_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn path_in(address: &str) -> &Path {
    Path::new(address.rsplit_once('?').map_or(address, |(path, _)| path))
}

/// Takes a picture's ending off a name, if it has one.
pub fn without_an_ending(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, ending)) if ENDINGS.contains(&&*ending.to_lowercase()) => {
            without_an_ending(stem)
        }
        _ => name,
    }
}

impl Found {
    /// Returns the file's name in small letters.
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn ending(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn is_meant_as_a_picture(&self) -> bool {
        let ending = self.ending();
        ENDINGS.into_iter().chain(OTHER_PICTURES.split(' ')).any(|known| known == ending)
    }

    /// Returns the path with a mark of this version of the file, so that a changed picture is prepared
    /// again. Only the file's first bytes are read, which keeps the start quick.
    pub fn address(&self, root: &Path) -> Result<Arc<str>> {
        let file = open(root, &self.path)?;
        let facts = file.metadata()?;
        ensure!(facts.len() > 0, "it is empty");
        ensure!(facts.len() <= MAX_PICTURE_BYTES, "it is larger than the limit of 25 MiB");
        let mut start = Vec::new();
        file.take(32).read_to_end(&mut start)?;
        match image::guess_format(&start) {
            Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => {}
            Ok(other) => bail!(
                "it is in the {} format. Save it as a JPEG, PNG or WebP",
                format!("{other:?}").to_uppercase()
            ),
            Err(_) if start.get(4..8) == Some(b"ftyp") => bail!(
                "it is in the HEIC format. Export it as a JPEG, or set an iPhone's camera to Most Compatible"
            ),
            Err(_) => bail!("it is not a JPEG, PNG or WebP picture"),
        }
        let path = self.path.to_str().context("its name is not valid Unicode")?;
        let changed = facts.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        Ok(format!("{path}?{}-{}", facts.len(), changed.as_secs()).into())
    }
}
