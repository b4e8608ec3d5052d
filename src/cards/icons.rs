//! Outlines around the origin, as SVG path data.

pub const TROPHY: &str =
    "M-12-18h24v4h8c0 11-4 16-11 17-1 3-3 5-6 6v5h7v5h-20v-5h7v-5c-3-1-5-3-6-6-7-1-11-6-11-17h8z";
pub const CROWN: &str = "M-13 8l-2-16 8 6 7-10 7 10 8-6-2 16z";
pub const FLASK: &str = "M-3-11h6v6l7 12a3 3 0 0 1-3 4h-14a3 3 0 0 1-3-4l7-12z";
pub const FLAME: &str =
    "M2-46c4 20 30 32 30 58a32 32 0 0 1-64 0c0-12 6-20 12-27 1 9 4 13 9 15-3-18 1-34 13-46z";
pub const DROP: &str = "M0-46c12 22 32 38 32 58a32 32 0 0 1-64 0c0-20 20-36 32-58z";
pub const LEAF: &str = "M36-38c6 44-14 72-52 66l-14 14-5-5 14-14\
                        c10-16 22-28 34-38-16 7-29 18-40 31-12-36 20-54 63-54z";
