//! The options of `cargo xtask dist`.

use anyhow::{Context, Result, ensure};
use clap::Args;

/// Where the site will be served.
#[derive(Args)]
pub struct Address {
    /// The path of the site on its host
    #[arg(long, default_value = "/", value_parser = parse_base)]
    pub base: String,
    /// Such as https://example.org. Social previews need it to find their picture
    #[arg(long, value_parser = parse_origin)]
    origin: Option<String>,
    /// An ntfy server for live play: a URL, or a path on the site's host such as /relay/
    #[arg(long, value_parser = parse_relay, value_name = "ADDRESS")]
    pub relay: Option<String>,
}

impl Address {
    pub fn without_origin(base: &str) -> Self {
        Self { base: base.to_owned(), origin: None, relay: None }
    }

    pub fn origin(&self) -> &str {
        self.origin.as_deref().unwrap_or_default()
    }
}

/// Whether `text` has only ASCII letters, digits and the given punctuation.
fn is_plain(text: &str, punctuation: &str) -> bool {
    text.chars()
        .all(|character| character.is_ascii_alphanumeric() || punctuation.contains(character))
}

fn parse_base(text: &str) -> Result<String> {
    let segments: Vec<&str> = text.split('/').filter(|segment| !segment.is_empty()).collect();
    let is_name = |segment: &&str| is_plain(segment, "-._~") && ![".", ".."].contains(segment);
    ensure!(
        segments.iter().all(is_name),
        "give a path such as /kalaha/, of letters a-z, digits and -._~ (the host goes in --origin)"
    );
    Ok(segments.iter().fold("/".to_owned(), |base, segment| base + segment + "/"))
}

fn parse_origin(text: &str) -> Result<String> {
    let origin = text.trim_end_matches('/');
    let host = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
    ensure!(
        host.is_some_and(|host| is_plain(host, "-.:")),
        "give a scheme and a host, such as https://example.org (the path goes in --base)"
    );
    Ok(origin.to_owned())
}

fn parse_relay(text: &str) -> Result<String> {
    let host = text.find("://").map_or(0, |at| at + "://".len());
    let (origin, path) = text.split_at(text[host..].find('/').map_or(text.len(), |at| host + at));
    let address = || {
        let is_path = origin.is_empty() && path.starts_with('/') && !path.starts_with("//");
        let origin = if is_path { String::new() } else { parse_origin(origin).ok()? };
        Some(origin + &parse_base(path).ok()?).filter(|address| address != "/")
    };
    address().context("give a URL such as https://ntfy.example.org, or a path such as /relay/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_gets_its_slashes() {
        for (text, base) in [("", "/"), ("/", "/"), ("kalaha", "/kalaha/"), ("/a/b/", "/a/b/")] {
            assert_eq!(parse_base(text).unwrap(), base);
        }
    }

    #[test]
    fn a_base_is_only_a_path() {
        for text in ["https://example.org/kalaha/", "./", "/a/../", "/a b/", "/a?b"] {
            assert!(parse_base(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_relay_is_a_url_or_a_path() {
        assert_eq!(parse_relay("/relay").unwrap(), "/relay/");
        assert_eq!(parse_relay("http://127.0.0.1:81").unwrap(), "http://127.0.0.1:81/");
        assert_eq!(parse_relay("https://example.org/a/").unwrap(), "https://example.org/a/");
        for text in ["", "/", "ntfy.sh", "//ntfy.sh/", "ws://a/", "https://a; script-src *", "/a?b"]
        {
            assert!(parse_relay(text).is_err(), "{text}");
        }
    }

    #[test]
    fn an_origin_has_a_scheme_and_no_path() {
        assert_eq!(parse_origin("https://example.org/").unwrap(), "https://example.org");
        for text in ["example.org", "https://", "https://example.org/kalaha/"] {
            assert!(parse_origin(text).is_err(), "{text}");
        }
    }
}
