//! The page's side of the exchange: one request at a time, and what to do when a worker fails.
//!
//! A worker that fails to load, crashes, answers nonsense or takes too long is replaced, and the
//! request is tried once more. After that the player is told, and can retry.

use crate::{Request, Response};

/// A request is tried twice before the player is told.
const ATTEMPTS: u32 = 2;
/// Long enough to download the worker on a poor connection.
const START_MILLIS: u32 = 12_000;
/// Several times what a slow phone needs for Master's whole budget.
const ANSWER_MILLIS: u32 = 6_000;
/// A round of a long analysis may build a large table, and the player has a way to stop it.
const DEEPEN_TIMES: u32 = 50;
/// The time for an answer doubles at most this often.
const MOST_DOUBLINGS: u32 = 6;

/// One try at getting a request answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attempt {
    request: Request,
    number: u32,
    doublings: u32,
}

impl Attempt {
    pub const fn request(self) -> Request {
        self.request
    }

    /// How long to wait for a new worker to say that it is ready.
    pub const fn start_millis(self) -> u32 {
        START_MILLIS * self.number
    }

    pub const fn answer_millis(self) -> u32 {
        let times = if matches!(self.request, Request::Deepen { .. }) { DEEPEN_TIMES } else { 1 };
        (times * ANSWER_MILLIS) << self.doublings
    }

    /// A new worker has lost the earlier rounds of a long analysis, and would start from nothing.
    const fn can_be_repeated(self) -> bool {
        self.number < ATTEMPTS && !matches!(self.request, Request::Deepen { round: 1.., .. })
    }

    /// Whether `answer` is to this request, and can be true. A worker that gives another has
    /// failed.
    pub fn accepts(self, answer: &Response) -> bool {
        answer.request == self.request && answer.makes_sense()
    }
}

/// Why an attempt gave no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    /// The worker did not load, crashed or talked nonsense.
    Broke,
    /// It is still loading, and is left to go on.
    NotReady,
    TooSlow,
}

/// What follows an attempt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Next {
    Deliver(Response),
    TryAgain(Attempt),
    /// The player must be told.
    GiveUp,
    /// The request is no longer wanted.
    Nothing,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Idle,
    Busy,
    Failed,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Supervisor {
    state: State,
    /// A device that has been too slow keeps the time that it has been given.
    doublings: u32,
}

impl Supervisor {
    /// Then nothing is asked until [`Self::forgive`].
    pub fn has_failed(self) -> bool {
        self.state == State::Failed
    }

    /// The first attempt at `request`, unless the worker is busy or has failed.
    pub fn begin(&mut self, request: Request) -> Option<Attempt> {
        if self.state != State::Idle {
            return None;
        }
        self.state = State::Busy;
        Some(Attempt { request, number: 1, doublings: self.doublings })
    }

    /// `wanted` is what the page wants by now.
    pub fn finish(
        &mut self,
        attempt: Attempt,
        outcome: Result<Response, Failure>,
        wanted: Option<Request>,
    ) -> Next {
        if outcome == Err(Failure::TooSlow) {
            self.doublings = MOST_DOUBLINGS.min(self.doublings + 1);
        }
        let again = Attempt { number: attempt.number + 1, doublings: self.doublings, ..attempt };
        let (state, next) = match outcome {
            _ if wanted != Some(attempt.request) => (State::Idle, Next::Nothing),
            Ok(answer) => (State::Idle, Next::Deliver(answer)),
            Err(_) if attempt.can_be_repeated() => (State::Busy, Next::TryAgain(again)),
            Err(_) => (State::Failed, Next::GiveUp),
        };
        self.state = state;
        next
    }

    /// The request in flight will get no answer, and that is no failure.
    pub const fn abandon(&mut self) {
        self.state = State::Idle;
    }

    /// Gives a failed worker another chance, and tells whether it had failed.
    pub fn forgive(&mut self) -> bool {
        let had_failed = self.has_failed();
        if had_failed {
            self.state = State::Idle;
        }
        had_failed
    }
}

#[cfg(test)]
mod tests {
    use kalaha_rules::{Level, Pit, Position, Rules, Side, StonesPerPit};

    use super::*;
    use crate::{Choice, Reply};

    fn request(seed: u64) -> Request {
        Request::Move {
            position: Position::start(Rules::STANDARD, StonesPerPit::FOUR, Side::South),
            computer: Level::Easy.into(),
            varies: true,
            seed,
        }
    }

    fn answer(request: Request) -> Response {
        let choice = Choice { pit: Pit::ALL[0], positions: 1, margin: 0, exact: false };
        Response { request, reply: Reply::Move(choice) }
    }

    /// The seconds that each attempt had for its answer, until the player was told.
    fn fail(supervisor: &mut Supervisor, failure: Failure) -> Vec<u32> {
        let mut next = Next::TryAgain(supervisor.begin(request(1)).unwrap());
        let mut seconds = Vec::new();
        while let Next::TryAgain(attempt) = next {
            seconds.push(attempt.answer_millis() / 1000);
            next = supervisor.finish(attempt, Err(failure), Some(request(1)));
        }
        assert_eq!((next, supervisor.begin(request(1))), (Next::GiveUp, None));
        assert!(supervisor.forgive());
        seconds
    }

    #[test]
    fn one_request_is_in_flight_at_a_time() {
        let mut supervisor = Supervisor::default();
        let attempt = supervisor.begin(request(1)).unwrap();
        assert_eq!(supervisor.begin(request(2)), None);
        assert!(!supervisor.forgive());
        let next = supervisor.finish(attempt, Ok(answer(request(1))), Some(request(1)));
        assert_eq!(next, Next::Deliver(answer(request(1))));
        assert!(supervisor.begin(request(2)).is_some());
        supervisor.abandon();
        assert!(supervisor.begin(request(3)).is_some());
    }

    #[test]
    fn a_slow_device_gets_more_time_at_every_try_and_a_crash_does_not() {
        let mut supervisor = Supervisor::default();
        assert_eq!(fail(&mut supervisor, Failure::Broke), [6, 6]);
        let tries = [(); 4].map(|()| fail(&mut supervisor, Failure::TooSlow));
        assert_eq!(tries, [[6, 12], [24, 48], [96, 192], [384, 384]]);
    }

    #[test]
    fn a_long_analysis_ends_when_its_worker_is_lost() {
        let nexts = [0, 1].map(|round| {
            let request = Request::Deepen { position: request(1).position(), round };
            let mut supervisor = Supervisor::default();
            let attempt = supervisor.begin(request).unwrap();
            supervisor.finish(attempt, Err(Failure::Broke), Some(request))
        });
        assert!(matches!(nexts, [Next::TryAgain(_), Next::GiveUp]));
    }

    #[test]
    fn nothing_comes_of_a_request_that_is_no_longer_wanted() {
        for outcome in [Err(Failure::Broke), Ok(answer(request(1)))] {
            let mut supervisor = Supervisor::default();
            let attempt = supervisor.begin(request(1)).unwrap();
            assert_eq!(supervisor.finish(attempt, outcome, Some(request(2))), Next::Nothing);
            assert_eq!(supervisor, Supervisor::default());
        }
    }

    #[test]
    fn an_answer_to_another_question_is_not_accepted() {
        let attempt = Supervisor::default().begin(request(1)).unwrap();
        assert!(attempt.accepts(&answer(request(1))));
        assert!(!attempt.accepts(&answer(request(2))));
    }
}
