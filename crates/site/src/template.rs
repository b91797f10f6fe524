use anyhow::{Context, Result};

/// Makes text safe in an element and in a double-quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

/// Puts each value, as it is, in place of its `{{name}}`.
pub fn fill(template: &str, values: &[(&str, String)]) -> Result<String> {
    let mut pieces = template.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, after) = piece.split_once("}}").context("a placeholder is not closed")?;
        if name.starts_with("__TRUNK_") {
            // `trunk serve` fills these in.
            filled.extend(["{{", piece]);
            continue;
        }
        let value = values.iter().find(|(known, _)| *known == name);
        let (_, value) = value.with_context(|| format!("unknown placeholder {name}"))?;
        filled.extend([value, after]);
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let values = [("a", "{{b}}".to_owned()), ("b", escape(r#"<"&"#))];
        assert_eq!(fill("{{a}} {{b}}.", &values).unwrap(), "{{b}} &lt;&quot;&amp;.");
    }

    #[test]
    fn an_unknown_placeholder_is_named() {
        assert_eq!(fill("{{titel}}", &[]).unwrap_err().to_string(), "unknown placeholder titel");
    }
}
