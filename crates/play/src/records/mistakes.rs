//! *Your mistakes*: mistakes from the player's own games, and what each game cost.
//!
//! A day is a local one, counted from 1970-01-01.

use std::cmp::Reverse;

use kalaha_protocol::Analysis;
use kalaha_rules::{Pit, Position, fingerprint};
use kalaha_teach::{Review, RuleOfThumb, Story};
use serde::{Deserialize, Serialize};

use crate::{GameId, PackedAnalysis, Timestamp};

/// Past this many, a new mistake takes the place of one that is learned, or else of the oldest.
pub const KEPT_MISTAKES: usize = 500;
/// Past this many, a game's cost takes the place of the oldest, which can be worked out again.
const KEPT_STUDIES: usize = 50;
/// A beginner makes ten in a game, and would drown in them.
const MISTAKES_OF_A_GAME: usize = 3;
const SOLVES_TO_LEARN: u8 = 2;
const DAYS_AFTER_A_MISS: i32 = 1;
const DAYS_AFTER_A_SOLVE: i32 = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub played: Pit,
    /// When its game ended.
    pub at: Timestamp,
    /// The slug of the rule that it broke.
    habit: Option<String>,
    analysis: PackedAnalysis,
    /// How often it has been solved at the first try, without help.
    pub solves: u8,
    /// The day from which it is offered again. `None` until it has been tried.
    due: Option<i32>,
}

impl Mistake {
    pub fn id(&self) -> u32 {
        fingerprint(&self.position.with_rules_named())
    }

    pub fn rule(&self) -> Option<RuleOfThumb> {
        RuleOfThumb::from_slug(self.habit.as_deref()?)
    }

    pub fn analysis(&self) -> Option<Analysis> {
        self.analysis.unpack(self.position)
    }

    pub const fn is_learned(&self) -> bool {
        self.solves >= SOLVES_TO_LEARN
    }

    /// The days until it is offered, where 0 is now. `None` once it is learned.
    pub fn days_to_wait(&self, today: i32) -> Option<i32> {
        // A due day far ahead comes from a wrong clock, and must not hide the mistake.
        let days = self.due.map_or(0, |due| due.saturating_sub(today));
        (!self.is_learned()).then_some(if (1..=DAYS_AFTER_A_SOLVE).contains(&days) {
            days
        } else {
            0
        })
    }
}

/// How the player did in one game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudiedGame {
    /// Its key among the finished games.
    pub id: GameId,
    pub at: Timestamp,
    /// The player's moves with a choice while the game was open, and the stones that they cost in
    /// all.
    pub moves: u32,
    pub cost: u32,
    habits: Vec<String>,
}

impl StudiedGame {
    /// The rule that each mistake broke.
    pub fn broken_rules(&self) -> impl Iterator<Item = RuleOfThumb> {
        self.habits.iter().filter_map(|slug| RuleOfThumb::from_slug(slug))
    }
}

/// Both lists have the newest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MistakeBook {
    pub games: Vec<StudiedGame>,
    pub mistakes: Vec<Mistake>,
}

impl MistakeBook {
    pub fn has_studied(&self, id: GameId) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    /// Takes in an analysed game that ended `at`, once.
    pub fn study(&mut self, id: GameId, at: Timestamp, review: &Review) {
        if self.has_studied(id) {
            return;
        }
        let story = Story::of(review);
        let mistake = |ply: usize| {
            let verdict = review.verdict(ply).filter(|verdict| verdict.is_mistake())?;
            // One that was hard to see teaches nothing.
            let rule = review.reason(ply, verdict.pit)?.rule();
            Some(Mistake {
                position: review.game().position_at(ply),
                played: verdict.pit,
                at,
                habit: Some(rule.slug().to_owned()),
                analysis: PackedAnalysis::new(review.analysis(ply)?),
                solves: 0,
                due: None,
            })
        };
        let mut costliest = Vec::from_iter(review.own_choices().map(|(ply, ..)| ply));
        costliest.retain(|ply| Some(*ply) != story.focus);
        costliest.sort_by_cached_key(|ply| Reverse(review.verdict(*ply).map_or(0, |it| it.cost)));
        let plies = story.focus.into_iter().chain(costliest);
        let mistakes = plies.filter_map(mistake).take(MISTAKES_OF_A_GAME).collect();

        let choices = review.own_choices();
        let (moves, cost) =
            choices.fold((0, 0), |(moves, cost), (.., it)| (moves + 1, cost + u32::from(it.cost)));
        let habits = story.broken.iter().map(|rule| rule.slug().to_owned()).collect();
        self.add(StudiedGame { id, at, moves, cost, habits }, mistakes);
    }

    /// An import can have filled the book past its limits, and it then keeps that size.
    fn add(&mut self, game: StudiedGame, mistakes: Vec<Mistake>) {
        let most_games = KEPT_STUDIES.max(self.games.len());
        let most_mistakes = KEPT_MISTAKES.max(self.mistakes.len());
        self.merge(Self { games: vec![game], mistakes });
        self.games.truncate(most_games);
        while self.mistakes.len() > most_mistakes {
            let learned = self.mistakes.iter().rposition(Mistake::is_learned);
            self.mistakes.remove(learned.unwrap_or(self.mistakes.len() - 1));
        }
    }

    /// Those that are offered today, of one `rule` or of all.
    pub fn due(&self, today: i32, rule: Option<RuleOfThumb>) -> impl Iterator<Item = &Mistake> {
        self.mistakes.iter().filter(move |mistake| {
            mistake.days_to_wait(today) == Some(0) && (rule.is_none() || mistake.rule() == rule)
        })
    }

    /// Only the first try counts, since after it the mistake is no longer due.
    pub fn note_try(&mut self, id: u32, is_solved: bool, today: i32) {
        let is_due = |it: &&mut Mistake| it.id() == id && it.days_to_wait(today) == Some(0);
        if let Some(mistake) = self.mistakes.iter_mut().find(is_due) {
            mistake.solves += u8::from(is_solved);
            let days = if is_solved { DAYS_AFTER_A_SOLVE } else { DAYS_AFTER_A_MISS };
            mistake.due = Some(today.saturating_add(days));
        }
    }

    /// Where two mistakes have the same position, that of the later game is kept, so that a mistake
    /// that is made again starts over. Of two copies of one mistake, the more practised is kept.
    pub(crate) fn merge(&mut self, other: Self) {
        for game in other.games {
            if !self.has_studied(game.id) {
                self.games.push(game);
            }
        }
        let progress = |mistake: &Mistake| (mistake.at, mistake.solves, mistake.due);
        for new in other.mistakes {
            match self.mistakes.iter_mut().find(|own| own.position == new.position) {
                Some(own) if progress(&new) > progress(own) => *own = new,
                Some(_) => {}
                None => self.mistakes.push(new),
            }
        }
        self.games.sort_by_cached_key(|game| Timestamp::MAX - game.at);
        self.mistakes.sort_by_cached_key(|mistake| Timestamp::MAX - mistake.at);
    }
}
