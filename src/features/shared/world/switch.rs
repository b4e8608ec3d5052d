//! Moves a database from one world to another. What belongs to the world that is left is put away until
//! that world returns, and everything else carries over.

use anyhow::Result;

use crate::db::{Db, Reader, Statement, cells, sql};
use crate::engine::extensions::Table;
use crate::engine::{Extension, Registry, Tx};

/// Declares a table whose rows belong to one world. They are put away in a second table, which has the
/// same columns and one more, called `world`.
pub struct Shelf {
    pub table: &'static str,
    pub away: Table,
    /// This SQL condition selects the rows that belong to the world.
    pub condition: &'static str,
}

/// This event comes first. Whatever cannot wait for its world to return must end now.
pub struct WorldEnding;

/// This event comes once the new world's rows are back in place.
pub struct WorldChanged {
    pub from: String,
    pub to: String,
}

/// The shelves, each with the list of its table's columns.
pub struct Switch(Vec<(&'static Shelf, String)>);

impl Shelf {
    /// `away` declares the second table, like the first.
    pub fn new(table: &'static str, away: Table) -> Self {
        Self { table, away, condition: "1 = 1" }
    }

    pub fn only_where(self, condition: &'static str) -> Self {
        Self { condition, ..self }
    }
}

impl Extension for Shelf {
    fn add_to(self, registry: &mut Registry) {
        self.away.add_to(registry);
        registry.add(self);
    }
}

/// Returns the world that the game is in, or `None` if it has yet to be played in any.
pub async fn current(db: &mut Reader) -> Result<Option<String>> {
    db.value(sql!("SELECT name FROM world")).await
}

impl Switch {
    pub async fn prepare(db: &Db, registry: &'static Registry) -> Result<Self> {
        let mut shelves = Vec::new();
        for shelf in registry.all::<Shelf>() {
            let columns = db.columns(shelf.table).await?.into_iter();
            shelves.push((
                shelf,
                columns.map(|column| column.name).collect::<Vec<String>>().join(", "),
            ));
        }
        Ok(Self(shelves))
    }

    /// The new world must be installed already.
    pub async fn run(&self, tx: &mut Tx, to: &str) -> Result<()> {
        let from = current(tx).await?;
        if from.as_deref() == Some(to) {
            return Ok(());
        }
        let note =
            "INSERT INTO world (id, name) VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET name = $1";
        tx.execute(sql!(note, to)).await?;
        let Some(from) = from else { return Ok(()) };

        tx.emit(WorldEnding).await?;
        tx.be_patient();
        // Deleting from one table may cascade to the next, so all are copied first.
        for (Shelf { table, away, condition }, columns) in &self.0 {
            let away = away.name;
            let copy = format!(
                "INSERT INTO {away} (world, {columns}) SELECT $1, {columns} FROM {table} WHERE {condition}"
            );
            tx.execute(Statement::built(copy, cells![&*from])).await?;
        }
        for (Shelf { table, condition, .. }, _) in &self.0 {
            tx.execute(Statement::built(
                format!("DELETE FROM {table} WHERE {condition}"),
                Vec::new(),
            ))
            .await?;
        }
        for (Shelf { table, away, .. }, columns) in &self.0 {
            let away = away.name;
            for statement in [
                format!(
                    "INSERT INTO {table} ({columns}) SELECT {columns} FROM {away} WHERE world = $1"
                ),
                format!("DELETE FROM {away} WHERE world = $1"),
            ] {
                tx.execute(Statement::built(statement, cells![to])).await?;
            }
        }
        tx.emit(WorldChanged { from, to: to.to_owned() }).await
    }
}
