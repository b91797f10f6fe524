//! *Statistics*'s chart: a bar for each of the latest games, up for a win and down for a loss.

use kalaha_play::LevelStats;
use kalaha_rules::Outcome;
use kalaha_text::{Lang, fill};

const BAR_PITCH: i32 = 8;
const SHORTEST_BAR: i32 = 3;
/// The least margin that the chart's height stands for.
const LEAST_SCALE: i32 = 10;

/// In SVG units, with the axis at 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bar {
    pub class: &'static str,
    pub left: i32,
    pub top: i32,
    pub height: i32,
}

impl Bar {
    pub(super) const fn new(class: &'static str, index: i32, top: i32, height: i32) -> Self {
        Self { class, left: index * BAR_PITCH + 1, top, height }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MarginChart {
    pub bars: Vec<Bar>,
    /// The margin that a bar of the full [`Self::REACH`] stands for.
    pub scale: i32,
    pub spoken: String,
}

impl MarginChart {
    /// From the axis to the top and to the bottom.
    pub const REACH: i32 = 22;
    pub const WIDTH: i32 = LevelStats::CHARTED_GAMES as i32 * BAR_PITCH;

    pub fn of(lang: Lang, margins: &[i8]) -> Self {
        let size = |margin: &i8| i32::from(*margin).abs();
        let scale = margins.iter().map(size).fold(LEAST_SCALE, i32::max);
        let bar = |(index, margin): (i32, &i8)| {
            let height = (size(margin) * Self::REACH / scale).max(SHORTEST_BAR);
            let (class, top) = match Outcome::from_margin(*margin) {
                Outcome::Win => ("win", -height),
                Outcome::Draw => ("draw", -height / 2),
                Outcome::Loss => ("loss", 0),
            };
            Bar::new(class, index, top, height)
        };
        let signed: Vec<String> = margins.iter().map(|margin| format!("{margin:+}")).collect();
        let spoken =
            fill!(lang.text().stats.chart(count = margins.len(), margins = signed.join(", ")));
        Self { bars: (0..).zip(margins).map(bar).collect(), scale, spoken }
    }
}
