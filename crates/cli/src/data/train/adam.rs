//! Gradient descent by Adam, with decoupled weight decay.

use super::{
    model::{Errors, Model},
    selfplay::Example,
};

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.999;
const DECAY: f32 = 0.01;
/// Keeps the averages of rarely used weights out of the subnormal floats, which are very slow.
const TINY: f32 = 1e-12;

pub struct Adam {
    gradient: Box<Model>,
    means: Box<Model>,
    squares: Box<Model>,
    steps: i32,
}

impl Adam {
    pub fn new() -> Self {
        let zeros = bytemuck::zeroed_box;
        Self { gradient: zeros(), means: zeros(), squares: zeros(), steps: 0 }
    }

    pub fn step(&mut self, model: &mut Model, batch: &[Example], rate: f32, errors: &mut Errors) {
        for example in batch {
            model.learn(example, &mut self.gradient, errors);
        }
        self.steps += 1;
        let warmed = (1.0 - BETA_2.powi(self.steps)).sqrt();
        let averages = self.means.parameters().iter_mut().zip(self.squares.parameters());
        let weights = model.parameters().iter_mut().zip(self.gradient.parameters());
        for ((weight, slope), (mean, square)) in weights.zip(averages) {
            let slope = std::mem::take(slope) + TINY;
            *mean = BETA_1 * *mean + (1.0 - BETA_1) * slope;
            *square = BETA_2 * *square + (1.0 - BETA_2) * slope * slope;
            *weight -= rate * (warmed * *mean / (square.sqrt() + 1e-3) + DECAY * *weight);
        }
        model.clamp();
    }
}
