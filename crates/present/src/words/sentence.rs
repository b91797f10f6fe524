use kalaha_rules::Pit;

/// Something that is said, with the pits that it names by number. A board beside it must then show
/// its numbers.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sentence {
    pub text: String,
    pub named_pits: Vec<Pit>,
}

impl Sentence {
    pub fn naming(pits: impl IntoIterator<Item = Pit>, text: impl Into<String>) -> Self {
        Self { text: text.into(), named_pits: pits.into_iter().collect() }
    }

    pub const fn names_a_pit(&self) -> bool {
        !self.named_pits.is_empty()
    }

    /// This sentence, and then `next`.
    #[must_use]
    pub fn followed_by(mut self, next: impl Into<Self>) -> Self {
        let next = next.into();
        if !self.text.is_empty() && !next.text.is_empty() {
            self.text.push(' ');
        }
        self.text += &next.text;
        self.named_pits.extend(next.named_pits);
        self
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self { text, named_pits: Vec::new() }
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
