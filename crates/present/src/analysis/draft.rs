//! A position that is being set up. It holds whatever was entered, also what cannot be right.

use kalaha_rules::{Bowl, MAX_STONES, Position, Rules, Side};
use kalaha_text::fill;

use crate::words::{Narrator, stones};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    /// As typed, in [`Bowl::index`] order. Nothing is 0.
    pub counts: [String; Bowl::COUNT],
    pub turn: Side,
    pub rules: Rules,
}

impl Draft {
    pub fn of(position: Position) -> Self {
        let mut counts: [String; Bowl::COUNT] = Default::default();
        Bowl::all().for_each(|bowl| counts[bowl.index()] = position.count(bowl).to_string());
        Self { counts, turn: position.turn().unwrap_or(Side::USUAL), rules: position.rules() }
    }

    /// The position, or what is wrong with it.
    pub fn position(&self, narrator: Narrator) -> Result<Position, String> {
        let (text, mut bowls) = (narrator.lang.text().analysis, [0; Bowl::COUNT]);
        for bowl in Bowl::all() {
            let typed = Some(self.counts[bowl.index()].trim()).filter(|it| !it.is_empty());
            let count = typed.unwrap_or("0").parse().ok().filter(|count| *count <= MAX_STONES);
            bowls[bowl.index()] = count.ok_or_else(|| {
                fill!(text.not_a_count(bowl = narrator.bowl_name(bowl), most = MAX_STONES))
            })?;
        }
        let has_stones = |side| {
            Bowl::all()
                .any(|it| matches!(it, Bowl::Pit(own, _) if own == side) && bowls[it.index()] > 0)
        };
        let is_out =
            |side: &Side| !has_stones(*side) && self.rules.ends_when_empty(*side == self.turn);
        if let Some(side) = Side::ALL.into_iter().find(is_out) {
            return Err(text.empty_side(narrator.subject(side)));
        }
        let total: u32 = bowls.into_iter().map(u32::from).sum();
        Position::new(self.rules, bowls, Some(self.turn))
            .map_err(|_| fill!(text.too_many(found = total, most = MAX_STONES)))
    }

    /// The line under the counts: their sum, which is easy to check against a board, or the fault.
    pub fn summary(&self, narrator: Narrator) -> Result<String, String> {
        let total = self.position(narrator)?.total();
        Ok(narrator.lang.text().analysis.in_all(stones(narrator.lang, total)))
    }
}
