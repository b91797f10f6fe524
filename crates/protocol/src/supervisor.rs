//! The page's side of the exchange: one query at a time, and what to do when a worker fails.

use crate::{Answer, Query};

/// A failed worker is replaced once before the player is asked.
const ATTEMPTS: u32 = 2;
/// Long enough to download the worker on a poor connection.
const START_MILLIS: u32 = 12_000;
/// Several times what a slow phone needs for Mester's whole budget.
const ANSWER_MILLIS: u32 = 6_000;

/// One try at getting a query answered. Each has more time than the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    query: Query,
    number: u32,
}

impl Attempt {
    pub const fn query(self) -> Query {
        self.query
    }

    /// How long a new worker may take to say that it is ready.
    pub const fn start_millis(self) -> u32 {
        START_MILLIS * self.number
    }

    pub const fn answer_millis(self) -> u32 {
        ANSWER_MILLIS * self.number
    }

    /// Whether `answer` is to this query, and can be true. A worker that gives another has failed.
    pub fn accepts(self, answer: &Answer) -> bool {
        answer.query == self.query && answer.makes_sense()
    }
}

/// What follows an attempt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Next {
    Deliver(Answer),
    /// With a new worker.
    TryAgain(Attempt),
    /// The player must be told.
    GiveUp,
    /// The query is no longer wanted.
    Nothing,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Supervisor {
    #[default]
    Idle,
    Busy,
    /// Nothing is asked until [`Self::forgive`].
    Failed,
}

impl Supervisor {
    /// The first attempt at `query`, unless the worker is busy or has failed.
    pub fn begin(&mut self, query: Query) -> Option<Attempt> {
        let attempt = (*self == Self::Idle).then_some(Attempt { query, number: 1 })?;
        *self = Self::Busy;
        Some(attempt)
    }

    /// `answer` is `None` if the worker failed, and `wanted` is what the page wants by now.
    pub fn finish(
        &mut self,
        attempt: Attempt,
        answer: Option<Answer>,
        wanted: Option<Query>,
    ) -> Next {
        let (state, next) = match answer {
            _ if wanted != Some(attempt.query) => (Self::Idle, Next::Nothing),
            Some(answer) => (Self::Idle, Next::Deliver(answer)),
            None if attempt.number < ATTEMPTS => {
                (Self::Busy, Next::TryAgain(Attempt { number: attempt.number + 1, ..attempt }))
            }
            None => (Self::Failed, Next::GiveUp),
        };
        *self = state;
        next
    }

    /// Gives a failed worker another chance, and tells whether it had failed.
    pub fn forgive(&mut self) -> bool {
        let had_failed = *self == Self::Failed;
        if had_failed {
            *self = Self::Idle;
        }
        had_failed
    }
}

#[cfg(test)]
mod tests {
    use kalaha_rules::{Level, Pit, Position, Side, Stones};

    use super::*;
    use crate::{Choice, Reply};

    fn query(seed: u64) -> Query {
        Query::Move {
            position: Position::start(Stones::Four, Side::South),
            level: Level::Let,
            seed,
        }
    }

    fn answer(query: Query) -> Answer {
        let choice = Choice { pit: Pit::ALL[0], positions: 1, margin: 0, exact: false };
        Answer { query, reply: Reply::Move(choice) }
    }

    #[test]
    fn one_query_is_in_flight_at_a_time() {
        let mut supervisor = Supervisor::default();
        let attempt = supervisor.begin(query(1)).unwrap();
        assert_eq!(supervisor.begin(query(2)), None);
        assert!(!supervisor.forgive());
        let next = supervisor.finish(attempt, Some(answer(query(1))), Some(query(1)));
        assert_eq!(next, Next::Deliver(answer(query(1))));
        assert!(supervisor.begin(query(2)).is_some());
    }

    #[test]
    fn a_failed_worker_gets_one_more_try_with_twice_the_time() {
        let mut supervisor = Supervisor::default();
        let first = supervisor.begin(query(1)).unwrap();
        let Next::TryAgain(second) = supervisor.finish(first, None, Some(query(1))) else {
            panic!("no second try");
        };
        let times = [first, second].map(|it| (it.start_millis(), it.answer_millis()));
        assert_eq!(times, [(12_000, 6_000), (24_000, 12_000)]);
        assert_eq!(supervisor.finish(second, None, Some(query(1))), Next::GiveUp);
        assert_eq!(supervisor.begin(query(1)), None);
        assert!(supervisor.forgive());
        assert!(supervisor.begin(query(1)).is_some());
    }

    #[test]
    fn nothing_comes_of_a_query_that_is_no_longer_wanted() {
        for answer in [None, Some(answer(query(1)))] {
            let mut supervisor = Supervisor::default();
            let attempt = supervisor.begin(query(1)).unwrap();
            assert_eq!(supervisor.finish(attempt, answer, Some(query(2))), Next::Nothing);
            assert_eq!(supervisor, Supervisor::Idle);
        }
    }

    #[test]
    fn an_answer_to_another_question_is_not_accepted() {
        let attempt = Supervisor::default().begin(query(1)).unwrap();
        assert!(attempt.accepts(&answer(query(1))));
        assert!(!attempt.accepts(&answer(query(2))));
    }
}
