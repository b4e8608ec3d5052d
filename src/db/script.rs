//! Several statements as one text, which SQLite's thread runs in one go.

use std::fmt::Write;

use super::Statement;

/// Numbers each statement's parameters on from those before it.
///
/// SQLite compiles a statement anew on every run if its planner has looked at a bound value, as it
/// does in joins and limits. Inside `ifnull` it cannot see one.
pub fn join(statements: Vec<Statement>) -> Statement {
    let length: usize = statements.iter().map(|statement| statement.sql.len()).sum();
    let (mut text, mut all) = (String::with_capacity(2 * length), Vec::new());
    for Statement { sql, params } in statements {
        let mut pieces = sql.split('$');
        text.extend(pieces.next());
        for piece in pieces {
            let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
            match piece[..piece.len() - rest.len()].parse::<usize>() {
                Ok(number) => write!(text, "ifnull(${}, NULL){rest}", all.len() + number),
                Err(_) => write!(text, "${piece}"),
            }
            .ok();
        }
        text.push(';');
        all.extend(params);
    }
    Statement { sql: text.into(), params: all }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{Cell, sql};

    #[test]
    fn each_statement_keeps_its_own_parameters() {
        let script =
            join(vec![sql!("A $2, $1", "$1", 2_i64), sql!("B '$.c'"), sql!("C $1", 3_i64)]);
        assert_eq!(script.sql, "A ifnull($2, NULL), ifnull($1, NULL);B '$.c';C ifnull($3, NULL);");
        assert_eq!(script.params, [Cell::from("$1"), 2_i64.into(), 3_i64.into()]);
    }
}
