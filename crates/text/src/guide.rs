use crate::Lang;

impl Lang {
    /// The text under the game, compiled from `locales/<language>/guide.md`.
    pub const fn guide_html(self) -> &'static str {
        match self {
            Self::Da => include_str!(concat!(env!("OUT_DIR"), "/guide-da.html")),
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/guide-en.html")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tags(lang: Lang) -> Vec<&'static str> {
        let tags = lang.guide_html().split('<').filter_map(|rest| Some(rest.split_once('>')?.0));
        tags.filter(|tag| !tag.ends_with("em")).collect()
    }

    #[test]
    fn both_languages_have_the_same_sections_and_diagrams() {
        assert!(tags(Lang::Da).contains(&"figure"));
        assert_eq!(tags(Lang::Da), tags(Lang::En));
    }

    #[test]
    fn nothing_needs_inline_styles_which_the_security_policy_forbids() {
        assert!(!tags(Lang::Da).iter().any(|tag| tag.contains("style")));
    }
}
