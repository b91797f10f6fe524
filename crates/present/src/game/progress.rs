//! *Statistics*'s account of how the player's moves are getting on.

use kalaha_play::{STUDIED_GAMES, StudiedGame};
use kalaha_teach::RuleOfThumb;
use kalaha_text::{Lang, fill};

use super::stats::{Bar, MarginChart};
use crate::{reasons::rule_name, words::list};

/// With fewer games than this, a trend is only chance.
const LEAST_FOR_TREND: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ProgressReport {
    pub summary: String,
    /// They stand on the bottom of a [`MarginChart`]'s frame.
    pub bars: Vec<Bar>,
    /// The stones per move that the frame's height stands for.
    pub scale: u32,
    pub spoken: String,
    /// The rule that most mistakes broke, and the sentence that says so.
    pub commonest: Option<(RuleOfThumb, String)>,
}

impl ProgressReport {
    /// `games` have the newest first.
    pub fn of(lang: Lang, games: &[StudiedGame]) -> Option<Self> {
        let text = lang.text().mistakes;
        let games = games.get(..games.len().clamp(1, STUDIED_GAMES))?;
        let each: Vec<u32> = games.chunks(1).rev().map(tenths_per_move).collect();
        let scale = each.iter().fold(2, |most, tenths| tenths.div_ceil(10).max(most));
        let bar = |(index, tenths): (i32, &u32)| {
            let height =
                ((tenths * 2 * MarginChart::REACH.unsigned_abs() / (10 * scale)) as i32).max(1);
            Bar::new("cost", index, MarginChart::REACH - height, height)
        };
        let written =
            |tenths: u32| format!("{}{}{}", tenths / 10, text.decimal_sign(), tenths % 10);
        let (newer, older) = games.split_at(games.len() / 2);
        let broken = Vec::from_iter(games.iter().flat_map(StudiedGame::broken_rules));
        let named = |rule: RuleOfThumb| match rule.stands_out(&broken) {
            true => lang.text().thumbs.most_forgotten(rule_name(lang, rule)),
            false => lang.text().thumbs.forgotten(rule_name(lang, rule)),
        };
        Some(Self {
            summary: match games.len() {
                LEAST_FOR_TREND.. => {
                    fill!(text.trend(
                        before = written(tenths_per_move(older)),
                        now = written(tenths_per_move(newer))
                    ))
                }
                _ => text.per_move(written(tenths_per_move(games))),
            },
            bars: (0..).zip(&each).map(bar).collect(),
            scale,
            spoken: text.chart(list(lang, each.iter().map(|it| written(*it)).collect())),
            commonest: RuleOfThumb::commonest(&broken).map(|(rule, _)| (rule, named(rule))),
        })
    }
}

fn tenths_per_move(games: &[StudiedGame]) -> u32 {
    let sum =
        |part: fn(&StudiedGame) -> u32| games.iter().map(|it| u64::from(part(it))).sum::<u64>();
    let (cost, moves) = (sum(|game| game.cost), sum(|game| game.moves).max(1));
    // No move can cost more than twice the stones, whatever storage says.
    ((10 * cost + moves / 2) / moves).min(20 * u64::from(kalaha_rules::MAX_STONES)) as u32
}
