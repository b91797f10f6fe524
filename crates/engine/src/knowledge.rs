//! The network and the endgame table of each rule set, made when it is first played.

use std::sync::{Arc, OnceLock};

use kalaha_rules::Rules;

use crate::{EndgameTable, Network, weights::Weights};

/// What a search knows of one rule set before it starts.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub network: Arc<Network>,
    pub endgame: Arc<EndgameTable>,
}

/// A clone shares all that is made, also later.
#[derive(Clone)]
pub(crate) struct Library {
    table_stones: u8,
    by_rules: Arc<[OnceLock<Knowledge>; Rules::ALL.len()]>,
}

impl Library {
    pub fn new(table_stones: u8) -> Self {
        Self { table_stones, by_rules: Arc::default() }
    }

    pub fn get(&self, rules: Rules) -> Knowledge {
        let make = || Knowledge {
            network: Arc::new(Network::new(&Weights::trained_for(rules))),
            endgame: Arc::new(EndgameTable::under(rules, self.table_stones)),
        };
        let slot = Rules::ALL.iter().position(|it| *it == rules).unwrap_or_default();
        self.by_rules[slot].get_or_init(make).clone()
    }
}
