//! Drops comments and layout, and rewrites nothing. Compression takes care of the rest.

/// Joins scripts, without indentation and without the comments that start a line.
pub fn script(sources: &[&str]) -> String {
    let is_code = |line: &&str| {
        !line.is_empty() && !["//", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark))
    };
    let lines = sources.iter().flat_map(|source| source.lines()).map(str::trim);
    lines.filter(is_code).collect::<Vec<_>>().join("\n")
}

pub fn css(source: &str) -> String {
    const NEEDS_NO_SPACE: [char; 4] = ['{', '}', ';', ','];
    let mut small = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let length = if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + 4)
        } else if first.is_ascii_whitespace() {
            let after_word = small.ends_with(|last| !NEEDS_NO_SPACE.contains(&last) && last != ' ');
            small.extend(after_word.then_some(' '));
            1
        } else {
            if NEEDS_NO_SPACE.contains(&first) && small.ends_with(' ') {
                small.pop();
            }
            let length = token_length(rest, first);
            small.push_str(&rest[..length]);
            length
        };
        rest = &rest[length..];
    }
    small
}

/// The length of the string or single character that starts `css`.
fn token_length(css: &str, first: char) -> usize {
    if first != '"' && first != '\'' {
        return first.len_utf8();
    }
    let mut escaped = false;
    let closes = |character| {
        let closes = character == first && !escaped;
        escaped = character == '\\' && !escaped;
        closes
    };
    css[1..].find(closes).map_or(css.len(), |end| end + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn css_keeps_the_spaces_that_mean_something() {
        let source = "/* Pits */\n.a :hover,\n.b {\n  top: calc(1px + 2%); /* why */\n}\n";
        assert_eq!(css(source), ".a :hover,.b{top: calc(1px + 2%);}");
    }

    #[test]
    fn css_leaves_strings_alone() {
        let source = r#"a{content: "å,  /* \" ; */" '\\';}"#;
        assert_eq!(css(source), source);
    }

    #[test]
    fn a_script_loses_only_comments_and_indentation() {
        let documented = "/**\n * Why.\n */\nfunction f() {\n  // How.\n  g(\"//\");\n}\n";
        assert_eq!(script(&[documented, "\nf();"]), "function f() {\ng(\"//\");\n}\nf();");
    }
}
