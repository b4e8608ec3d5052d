use std::ops::Range;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

impl Block {
    pub fn new(columns: Range<i32>, rows: Range<i32>) -> Self {
        Self { columns, rows }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty() || self.rows.is_empty()
    }

    pub fn within(&self, other: &Self) -> Self {
        let overlap = |one: &Range<i32>, other: &Range<i32>| {
            one.start.max(other.start)..one.end.min(other.end)
        };
        Self::new(overlap(&self.columns, &other.columns), overlap(&self.rows, &other.rows))
    }

    pub fn around(&self, other: &Self) -> Self {
        let both = |one: &Range<i32>, other: &Range<i32>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        Self::new(both(&self.columns, &other.columns), both(&self.rows, &other.rows))
    }

    pub fn moved(&self, (right, down): (i32, i32)) -> Self {
        Self::new(
            self.columns.start + right..self.columns.end + right,
            self.rows.start + down..self.rows.end + down,
        )
    }
}
