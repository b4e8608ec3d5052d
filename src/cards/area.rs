//! Places in a picture. Every picture is laid out in the same units, whatever its size in pixels.

pub const WIDTH: f64 = 720.0;
pub const MIDDLE: f64 = WIDTH / 2.0;
/// This is the height of the backdrops, and so of most pictures.
pub const HEIGHT: f64 = 405.0;

pub type Point = (f64, f64);

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub const fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, width, height }
    }

    pub const fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    /// Makes an area from the middle of its lower edge, which is where a figure's feet are.
    pub const fn above((x, y): Point, width: f64, height: f64) -> Self {
        Self::new(x - width / 2.0, y - height, width, height)
    }

    pub fn right(self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(self) -> f64 {
        self.top + self.height
    }

    pub fn center(self) -> Point {
        (self.left + self.width / 2.0, self.top + self.height / 2.0)
    }

    pub fn inset(self, by: f64) -> Self {
        Self::around(self.center(), self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// Returns the area's twin in the other half of the picture, if `is_mirrored` is set.
    pub fn mirrored_if(self, is_mirrored: bool) -> Self {
        if is_mirrored { Self { left: WIDTH - self.right(), ..self } } else { self }
    }

    /// Divides the area into a grid, and returns its cells row by row.
    pub fn cells(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let width = self.width / columns as f64;
        let height = self.height / rows as f64;
        (0..columns * rows).map(move |cell| {
            let (column, row) = ((cell % columns) as f64, (cell / columns) as f64);
            Self::new(self.left + column * width, self.top + row * height, width, height)
        })
    }
}
