//! Shares out the positions of a review among several workers. An analysis depends on its position
//! alone, so the values are the same however they are shared.

use kalaha_rules::Position;

/// A worker uses 12 MB, so a review uses at most 48 MB.
pub const MOST_WORKERS: usize = 4;
/// With fewer positions left, the others would be done before one more worker had started.
const WORTH_A_START: usize = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Share {
    Free,
    Has(Position),
    /// The device has no core for it, or it has failed.
    Out,
}

/// What each worker analyses. The first is the page's own, and the rest are its helpers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shares([Share; MOST_WORKERS]);

impl Shares {
    pub fn new(cores: usize) -> Self {
        let mut shares = [Share::Out; MOST_WORKERS];
        shares[..cores.clamp(1, MOST_WORKERS)].fill(Share::Free);
        Self(shares)
    }

    pub const fn of(self, worker: usize) -> Option<Position> {
        match self.0[worker] {
            Share::Has(position) => Some(position),
            Share::Free | Share::Out => None,
        }
    }

    /// A worker keeps its position while that is `wanted`, and then takes the first that nobody
    /// has. A helper that fails is not used again, and leaves its position to the others.
    pub fn next(self, wanted: &[Position], has_failed: [bool; MOST_WORKERS]) -> Self {
        let mut next = Self(std::array::from_fn(|worker| match self.0[worker] {
            _ if has_failed[worker] && worker > 0 => Share::Out,
            Share::Has(it) if has_failed[worker] || !wanted.contains(&it) => Share::Free,
            kept => kept,
        }));
        for worker in 0..MOST_WORKERS {
            let is_running = worker == 0 || self.of(worker).is_some();
            if next.0[worker] == Share::Free && (is_running || wanted.len() >= WORTH_A_START) {
                let mut shares = wanted.iter().copied().map(Share::Has);
                next.0[worker] = shares.find(|it| !next.0.contains(it)).unwrap_or(Share::Free);
            }
        }
        next
    }
}

#[cfg(test)]
mod tests {
    use kalaha_rules::{Game, Rules, Side, StonesPerPit};

    use super::*;

    const WELL: [bool; MOST_WORKERS] = [false; MOST_WORKERS];

    fn positions(plies: &[usize]) -> Vec<Position> {
        let start = Position::start(Rules::STANDARD, StonesPerPit::SIX, Side::South);
        let game = Game::replay(start, "145326511").unwrap();
        plies.iter().map(|ply| game.position_at(*ply)).collect()
    }

    fn plies(shares: Shares) -> [Option<usize>; MOST_WORKERS] {
        let ply = |worker| (0..9).find(|ply| Some(positions(&[*ply])[0]) == shares.of(worker));
        std::array::from_fn(ply)
    }

    #[test]
    fn a_long_review_uses_the_cores_and_a_short_one_starts_no_helper() {
        let (long, short) = (positions(&[0, 1, 2, 3, 4, 5]), positions(&[0, 1, 2, 3, 4]));
        let first = |cores, wanted| plies(Shares::new(cores).next(wanted, WELL));
        assert_eq!(first(0, &long), [Some(0), None, None, None]);
        assert_eq!(first(2, &long), [Some(0), Some(1), None, None]);
        assert_eq!(first(64, &long), [0, 1, 2, 3].map(Some));
        assert_eq!(first(64, &short), [Some(0), None, None, None]);
    }

    #[test]
    fn work_in_hand_is_finished_and_the_most_wanted_is_taken_next() {
        let shares = Shares::new(2).next(&positions(&[0, 1, 2, 3, 4, 5]), WELL);
        let shares = shares.next(&positions(&[5, 0, 2]), WELL);
        assert_eq!(plies(shares), [Some(0), Some(5), None, None]);
        assert_eq!(plies(shares.next(&positions(&[5]), WELL)), [None, Some(5), None, None]);
    }

    #[test]
    fn a_failed_helper_leaves_its_position_and_stays_out() {
        let shares = Shares::new(2).next(&positions(&[0, 1, 2, 3, 4, 5, 6]), WELL);
        let rest = positions(&[1, 2, 3, 4, 5, 6]);
        let shares = shares.next(&rest, [false, true, false, false]).next(&rest, WELL);
        assert_eq!(plies(shares), [Some(1), None, None, None]);
    }

    #[test]
    fn the_pages_own_worker_follows_the_board_after_a_failure() {
        let shares = Shares::new(1).next(&positions(&[0, 1]), WELL);
        let shares = shares.next(&positions(&[1, 0]), [true, false, false, false]);
        assert_eq!(plies(shares), [Some(1), None, None, None]);
    }
}
