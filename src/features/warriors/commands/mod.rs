pub mod arena;
pub mod battle;
pub mod roster;
pub mod scripts;
pub mod war;
