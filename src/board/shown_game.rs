//! What the board and its rows are bound to.

use kalaha_play::Names;
use kalaha_present::{
    board::{Explanation, Frame, Orientation, Pause, Row, report},
    words::{Narrator, Sentence},
};
use kalaha_rules::{Seats, Side};

use crate::{reactive::Derived, route::Address, services::lang};

#[derive(Clone, Copy)]
pub struct ShownGame {
    pub frame: Derived<Frame>,
    pub seats: Derived<Seats>,
    pub names: Derived<Names>,
    pub orientation: Derived<Orientation>,
    pub pause: Derived<Pause>,
    pub explanation: Derived<Option<Explanation>>,
}

impl ShownGame {
    /// The address can turn any board.
    pub fn new(frame: Derived<Frame>, seats: Derived<Seats>) -> Self {
        let address = Address::get();
        let orientation = Derived::new(move |_| Orientation::new(seats.get(), address.near_side()));
        let (pause, explanation) = (Derived::new(|_| Pause::None), Derived::new(|_| None));
        Self { frame, seats, names: Derived::new(|_| Names::NONE), orientation, pause, explanation }
    }

    pub fn naming(self, names: Derived<Names>) -> Self {
        Self { names, ..self }
    }

    pub fn narrator(self) -> Narrator {
        Narrator::new(lang(), self.seats.get()).naming(self.names.get())
    }

    pub fn viewer(self) -> Side {
        self.orientation.get().viewer(self.seats.get())
    }

    /// Why what the board shows happens, if that is being explained.
    pub fn why(self) -> Option<String> {
        Some(self.explanation.get()?.sentence(lang()).to_owned())
    }

    /// The whole board, for a screen reader.
    pub fn describe(self) -> String {
        self.narrator().describe(&self.frame.read().position(), self.viewer())
    }

    /// What the far side last did.
    pub fn far_report(self) -> Derived<Sentence> {
        Derived::new(move |_| {
            let far = self.orientation.get().side(Row::Far);
            report(self.narrator(), &self.frame.read(), far)
        })
    }
}
