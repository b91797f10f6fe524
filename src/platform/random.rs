use kalaha_play::GameId;
use leptos::prelude::window;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::time;

/// A generator seeded by the browser, or by the clock if the browser will not.
pub fn generator() -> Xoshiro256PlusPlus {
    let mut seed = [0; 32];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut seed)) {
        Ok(_) => Xoshiro256PlusPlus::from_seed(seed),
        Err(_) => Xoshiro256PlusPlus::seed_from_u64(time::now()),
    }
}

pub fn game_id() -> GameId {
    GameId::new(generator().random())
}
