use super::format::Part;
use crate::SaveSlot;

/// What an import took, and what it did not.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub changed_anything: bool,
    /// Results of games that had none here.
    pub results: usize,
    /// Those that took the place of a worse one.
    pub better_results: usize,
    /// Finished games that are new to the list.
    pub finished: usize,
    /// Mistakes that are new to *Your mistakes*.
    pub mistakes: usize,
    /// The boards that now have one of the backup's games under way.
    pub resumed: Vec<SaveSlot>,
    /// Games under way that now wait, since another has their place.
    pub waiting: usize,
    /// Games with distant friends that are new, or have come further.
    pub friend_games: usize,
    /// Games under way that were discarded here.
    pub discarded: usize,
    pub settings_taken: Vec<Part>,
    /// Those that differ, and were chosen here.
    pub settings_kept: Vec<Part>,
    pub unreadable: Vec<Part>,
    /// Values from a later release.
    pub newer: usize,
}
