//! An analysis as one short text, since a game has some sixty of them.

use kalaha_protocol::{Analysis, PitValue};
use kalaha_rules::{Pit, Position, format_moves};
use serde::{Deserialize, Serialize};

use crate::Timestamp;

/// The best pit, and for each pit its margin, `=` if that is proven or else `~`, and its line:
/// `3 -4~16421 8=36421`. It is read only when it is needed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PackedAnalysis(String);

impl PackedAnalysis {
    pub fn new(analysis: &Analysis) -> Self {
        let value = |text: String, PitValue { margin, exact, line, .. }: &PitValue| {
            let (sign, line) = (if *exact { '=' } else { '~' }, format_moves(line.iter().copied()));
            format!("{text} {margin}{sign}{line}")
        };
        Self(analysis.values.iter().fold(analysis.best.to_string(), value))
    }

    /// `None` unless it can be an analysis of `position`.
    pub fn unpack(&self, position: Position) -> Option<Analysis> {
        let pits = |text: &str| text.chars().map(Pit::from_digit).collect::<Option<Vec<Pit>>>();
        let value = |text: &str| {
            let (margin, line) = text.split_once('=').or_else(|| text.split_once('~'))?;
            let (margin, exact, line) = (margin.parse().ok()?, text.contains('='), pits(line)?);
            Some(PitValue { pit: *line.first()?, margin, exact, line })
        };
        let mut fields = self.0.split(' ');
        let best = *pits(fields.next()?)?.first()?;
        let analysis =
            Analysis { best, values: fields.map(value).collect::<Option<_>>()?, positions: 0 };
        analysis.fits(position).then_some(analysis)
    }
}

/// The analysis of a whole game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptAnalysis {
    pub at: Timestamp,
    /// One for each position, from the start of the game.
    pub positions: Vec<PackedAnalysis>,
}
