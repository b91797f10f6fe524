//! The few moves of a game that are worth telling of.

use std::cmp::{Ordering, Reverse};

use kalaha_rules::Side;

use super::{HowLost, Review};
use crate::{Grade, RuleOfThumb, Verdict};

const MOST_COSTLY: usize = 3;

/// `how_lost` is filled in as soon as it is known, and the rest when the whole game is analysed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Story {
    /// The side that the story is about: the only person, or else the loser. `None` means both
    /// sides.
    pub side: Option<Side>,
    pub how_lost: Option<HowLost>,
    /// In a drawn game, the last move that gave up a win.
    pub missed_win: Option<usize>,
    /// The move to begin with.
    pub focus: Option<usize>,
    /// The costliest other moves, in the order of the game.
    pub costliest: Vec<usize>,
    /// The best move that was furthest ahead of its nearest rival.
    pub best: Option<usize>,
    /// The rule that each mistake broke, where it broke one.
    pub broken: Vec<RuleOfThumb>,
}

impl Story {
    pub fn of(review: &Review) -> Self {
        let winner = review.game().winner();
        let side = review.seats().lone_human().or(winner.map(Side::opponent));
        let (how_lost, is_won) = (HowLost::of(review), winner.is_some() && winner == side);
        let turning = how_lost.and_then(HowLost::turning_ply).filter(|_| !is_won);
        let mut story = Self { side, how_lost, focus: turning, ..Self::default() };
        if !review.is_analysed() {
            return story;
        }

        let own =
            review.own_choices().filter(|(_, mover, _)| side.is_none_or(|side| side == *mover));
        let mut own: Vec<(usize, Verdict)> = own.map(|(ply, _, verdict)| (ply, verdict)).collect();
        let gave_up_win = |it: &Verdict| matches!(it.changed_result, Some((Ordering::Greater, _)));
        let is_drawn = winner.is_none() && review.game().position().is_over();
        story.missed_win = own.iter().rfind(|(_, it)| is_drawn && gave_up_win(it)).map(|it| it.0);
        story.best = best_move(review, &own);
        story.broken = broken_rules(review, &own);

        // A loss is told by its costliest moves, however little they cost.
        let least = if winner.is_some() && !is_won { Grade::Good } else { Grade::Inaccuracy };
        own.retain(|(_, verdict)| verdict.grade >= least);
        own.sort_by_cached_key(|(_, verdict)| Reverse(verdict.cost));
        let costly = own.iter().map(|(ply, _)| *ply);
        let first_costly = costly.clone().next();
        story.focus = match is_won {
            true => story.best.or(first_costly),
            false => turning.or(story.missed_win).or(first_costly).or(story.best),
        };
        let others: Vec<usize> =
            costly.filter(|it| Some(*it) != story.focus).take(MOST_COSTLY).collect();
        story.costliest = (0..review.game().plies()).filter(|ply| others.contains(ply)).collect();
        story
    }
}

fn best_move(review: &Review, own: &[(usize, Verdict)]) -> Option<usize> {
    let lead = |ply: usize, played: &Verdict| {
        let analysis = review.analysis(ply)?;
        let rivals = analysis.values.iter().filter(|value| value.pit != played.pit);
        rivals.filter_map(|rival| Verdict::of(analysis, rival.pit)).map(|it| it.cost).min()
    };
    let best = own.iter().filter(|(_, verdict)| verdict.grade == Grade::Best);
    let leads = best.filter_map(|(ply, verdict)| Some((*ply, lead(*ply, verdict)?)));
    leads.filter(|(_, lead)| *lead > 0).min_by_key(|(_, lead)| Reverse(*lead)).map(|(ply, _)| ply)
}

/// A game in which no mistake broke a rule uses its inaccuracies.
fn broken_rules(review: &Review, own: &[(usize, Verdict)]) -> Vec<RuleOfThumb> {
    let from = |least: Grade| -> Vec<RuleOfThumb> {
        let graded = own.iter().filter(|(_, verdict)| verdict.grade >= least);
        graded.filter_map(|(ply, verdict)| Some(review.reason(*ply, verdict.pit)?.rule())).collect()
    };
    Some(from(Grade::Mistake))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| from(Grade::Inaccuracy))
}
