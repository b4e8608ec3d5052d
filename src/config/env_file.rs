//! Reads `.env` as people write it. Values are literal, so a `$` or a backslash means itself.
//!
//! The `dotenvy` crate would expand the `$` in a password, and refuses curly quotes and `set`.

use std::collections::HashMap;

use anyhow::{Result, bail};

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// No error shows a line's text, which may hold the token.
pub fn parse(text: &str) -> Result<HashMap<String, String>> {
    let mut variables = HashMap::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let line =
            ["export ", "set "].iter().find_map(|word| line.strip_prefix(word)).unwrap_or(line);
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let Some((name, value)) = line.split_once('=').filter(|(name, _)| is_name(name.trim()))
        else {
            bail!("line {number} is not of the form NAME=value");
        };
        let Some(value) = unquote(value.trim()) else {
            bail!("line {number} has a quote that is never closed")
        };
        variables.insert(name.trim().to_ascii_uppercase(), value.to_owned());
    }
    Ok(variables)
}

/// Removes a value's quotes and comment. Returns `None` if a quote is never closed.
pub fn unquote(value: &str) -> Option<&str> {
    for (open, close) in QUOTES {
        if let Some(rest) = value.strip_prefix(open) {
            let (quoted, _) = rest.split_once(close)?;
            return Some(quoted);
        }
    }
    if value.starts_with('#') {
        return Some("");
    }
    let comment_start = [" #", "\t#"].iter().filter_map(|mark| value.find(mark)).min();
    match comment_start {
        Some(start) => Some(value[..start].trim_end()),
        None => Some(value),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn quotes_spaces_comments_and_exports_are_understood() {
        for line in [
            "A=x y",
            " export a = 'x y' # why",
            "A=“x y”",
            "# note\n\nA=old\nA=x y # why",
            "set A=\"x y\"",
        ] {
            assert_eq!(parse(line).unwrap()["A"], "x y", "{line}");
        }
        assert_eq!(parse(r"A=C:\new\$x#1").unwrap()["A"], r"C:\new\$x#1");
    }

    #[test]
    fn an_error_names_its_line_and_keeps_the_secret() {
        assert_eq!(
            parse("A=1\nsecret.token").unwrap_err().to_string(),
            "line 2 is not of the form NAME=value"
        );
        assert_eq!(
            parse("A=\"secret").unwrap_err().to_string(),
            "line 1 has a quote that is never closed"
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn a_quoted_value_comes_back_whole(value in "[^\"\r\n]{0,20}") {
            prop_assert_eq!(&parse(&format!("A=\"{value}\"")).unwrap()["A"], &value);
        }

        #[test]
        fn any_text_gives_variables_or_a_line_number(text in "[A=\"'“# \né]{0,16}") {
            if let Err(error) = parse(&text) {
                prop_assert!(error.to_string().starts_with("line "));
            }
        }
    }
}
