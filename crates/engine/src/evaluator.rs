//! The network and the endgame table, which give a board its value with no search.

use std::sync::{Arc, Mutex, PoisonError};

use kalaha_rules::Rules;

use crate::{EndgameTable, Network, weights::Weights};

/// The network and the endgame table of one rule set.
#[derive(Clone)]
pub(crate) struct Evaluator {
    pub network: Arc<Network>,
    pub endgame: Arc<EndgameTable>,
}

impl Evaluator {
    pub fn trained(rules: Rules, endgame_stones: u8) -> Self {
        let endgame = EndgameTable::build(rules, endgame_stones, 1);
        Self::with_endgame(endgame.expect("the endgame table should fit in memory"))
    }

    pub fn with_endgame(endgame: EndgameTable) -> Self {
        let network = Network::new(&Weights::trained(endgame.rules()));
        Self { network: Arc::new(network), endgame: Arc::new(endgame) }
    }
}

/// Makes a rule set's evaluator when it is first needed. All clones share what any of them makes.
#[derive(Clone)]
pub(crate) struct EvaluatorCache {
    endgame_stones: u8,
    made: Arc<Mutex<Vec<Evaluator>>>,
}

impl EvaluatorCache {
    pub fn new(endgame_stones: u8) -> Self {
        Self { endgame_stones, made: Arc::default() }
    }

    pub fn get(&self, rules: Rules) -> Evaluator {
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(evaluator) = made.iter().find(|it| it.endgame.rules() == rules) {
            return evaluator.clone();
        }
        let evaluator = Evaluator::trained(rules, self.endgame_stones);
        made.push(evaluator.clone());
        evaluator
    }
}
