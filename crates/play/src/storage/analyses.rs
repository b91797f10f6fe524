//! Finished analyses. They can be made again, so they are kept only while there is room.

use kalaha_rules::Game;
use kalaha_teach::Review;

use super::{formats::ANALYSES, saved_data::SavedData};
use crate::{FinishedGame, GameId, KeptAnalysis, MistakeBook, PackedAnalysis, Timestamp};

/// The latest this many are kept.
pub const KEPT_ANALYSES: usize = 50;
/// How many of the latest games are analysed without being asked for.
pub const STUDIED_GAMES: usize = 20;

impl SavedData {
    /// Gives `review` what is kept of its game.
    pub fn recall_analysis(&self, review: &mut Review) {
        let kept = self.read(&ANALYSES, &key_of(review.game()));
        for (ply, packed) in kept.into_iter().flat_map(|kept| kept.positions).enumerate() {
            let position = review.game().position_at(ply);
            if let Some(analysis) = packed.unpack(position) {
                review.accept(position, analysis);
            }
        }
    }

    /// Keeps a finished analysis, and learns from the game if it is the player's own.
    pub fn keep_analysis(&mut self, review: &Review, now: Timestamp) {
        let analyses = (0..).map_while(|ply| review.analysis(ply));
        let positions: Vec<PackedAnalysis> = analyses.map(PackedAnalysis::new).collect();
        let key = key_of(review.game());
        if self.read(&ANALYSES, &key).is_none_or(|kept| kept.positions != positions) {
            self.write_if_room(&key, &ANALYSES.encode(&KeptAnalysis { at: now, positions }));
            self.forget_old_analyses();
        }
        for (id, own) in self.finishes_of(review.game()) {
            if own.seats == review.seats() && is_the_players(&own) {
                self.change(|book: &mut MistakeBook| book.study(id, own.at, review));
            }
        }
    }

    /// The newest of the latest games that nothing has been learned from yet.
    pub fn game_to_study(&self) -> Option<FinishedGame> {
        let book: MistakeBook = self.value();
        let own = self.finished_games().filter(|(_, it)| is_the_players(it));
        own.take(STUDIED_GAMES).find(|(id, _)| !book.has_studied(*id)).map(|(_, it)| it)
    }

    /// The backup's latest analyses fill the places that are free.
    pub(super) fn merge_analyses(&mut self, other: &Self) {
        let room = KEPT_ANALYSES.saturating_sub(self.keys_under(ANALYSES.key).len());
        let is_new = |id| self.envelope(&ANALYSES.key_of(id)).is_none();
        let mut new = Vec::from_iter(other.read_all(&ANALYSES).filter(|(id, _)| is_new(*id)));
        new.sort_by_cached_key(|(_, analysis)| analysis.at);
        for (id, analysis) in new.into_iter().rev().take(room) {
            self.write_if_room(&ANALYSES.key_of(id), &ANALYSES.encode(&analysis));
        }
    }

    fn forget_old_analyses(&mut self) {
        if self.keys_under(ANALYSES.key).len() > KEPT_ANALYSES {
            let mut kept: Vec<_> = self.read_all(&ANALYSES).map(|(id, it)| (it.at, id)).collect();
            while kept.len() > KEPT_ANALYSES
                && let Some(oldest) = kept.iter().min().copied()
            {
                kept.retain(|it| *it != oldest);
                self.delete(&ANALYSES.key_of(oldest.1));
            }
        }
    }
}

/// In a game for two, nobody knows which side's mistakes are the player's.
fn is_the_players(finished: &FinishedGame) -> bool {
    finished.seats.lone_human().is_some()
}

fn key_of(game: &Game) -> String {
    ANALYSES.key_of(GameId::of_game(game))
}
