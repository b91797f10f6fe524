//! *Think longer*: how far it has come, and what is said of that.

use kalaha_protocol::{Analysis, MOST_STONES_TO_PROVE, ROUND_BUDGET, ROUNDS, Request};
use kalaha_rules::Position;
use kalaha_text::{Lang, fill};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Thinking {
    pub position: Position,
    /// The rounds that are done.
    pub rounds: u16,
}

impl Thinking {
    pub const fn about(position: Position) -> Self {
        Self { position, rounds: 0 }
    }

    /// `None` once `known` is proven, or the limit is reached.
    pub fn wanted(self, known: &Analysis) -> Option<Request> {
        let is_open = known.values.iter().any(|value| !value.exact) && self.rounds < ROUNDS;
        is_open.then_some(Request::Deepen { position: self.position, round: self.rounds })
    }

    /// A worker that has answered once has loaded, and then only a lack of memory ends it.
    pub fn failure(self, lang: Lang) -> &'static str {
        let text = lang.text().analysis;
        if self.rounds > 0 { text.out_of_memory() } else { text.think_failed() }
    }

    pub fn report(self, lang: Lang, known: &Analysis) -> String {
        let (text, all) = (lang.text().analysis, known.values.len());
        let proven = known.values.iter().filter(|value| value.exact).count();
        let millions = |rounds: u16| u64::from(rounds) * ROUND_BUDGET / 1_000_000;
        match self.wanted(known) {
            Some(_) if self.position.in_pits() > MOST_STONES_TO_PROVE => {
                fill!(text.refining(millions = millions(self.rounds), most = millions(ROUNDS)))
            }
            Some(_) => fill!(text.thinking(
                all,
                millions = millions(self.rounds),
                most = millions(ROUNDS),
                proven
            )),
            None if proven == all => text.thought_out().into(),
            None => text.limit_reached(millions(ROUNDS)),
        }
    }
}
