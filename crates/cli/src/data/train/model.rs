//! The engine's network in floating point, with its gradient.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use kalaha_engine::weights::*;
use kalaha_rules::Pit;
use rand::RngExt;

use super::selfplay::Example;
use crate::random::Rng;

const GATE_TOP: f32 = GATE_LIMIT as f32 / ROW_ONE as f32;
const SIGNAL_TOP: f32 = SIGNAL_LIMIT as f32 / ROW_ONE as f32;
const ROW_TOP: f32 = i8::MAX as f32 / ROW_ONE as f32;
const LAYER_TOP: f32 = LAYER_LIMIT as f32 / OUTPUT_ONE as f32;

/// The weights in the loss of the value and of the uncertainty. The policy's is 1.
const VALUE_WEIGHT: f32 = 2.0;
const UNCERTAINTY_WEIGHT: f32 = 1.0;

/// The most rule sets in a [`kalaha_engine::Family`].
const MOST_HEADS: usize = 6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Model {
    rows: [[f32; WIDTH]; ROWS],
    heads: [Head; MOST_HEADS],
}

/// What one rule set has for itself.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    layers: [[[f32; UNITS]; OUTPUTS]; PHASES],
    biases: [[f32; OUTPUTS]; PHASES],
}

/// Errors, summed over examples.
#[derive(Default)]
pub struct Errors {
    pub examples: u64,
    /// The value's absolute error, in stones.
    pub value: f64,
    /// The cross-entropy of the policy.
    pub policy: f64,
}

impl Model {
    /// Random rows and no outputs, so that it starts by counting the stores alone.
    pub fn untrained(rng: &mut Rng) -> Box<Self> {
        let mut model: Box<Self> = bytemuck::zeroed_box();
        model.rows.as_flattened_mut().fill_with(|| rng.random_range(-0.1..0.1));
        model
    }

    /// A model with these weights, in which every rule set starts from the same head.
    pub fn starting_from(weights: &Weights) -> Box<Self> {
        let output = |weight: i16| f32::from(weight) / f32::from(OUTPUT_ONE);
        let head = Head {
            layers: weights.layers.map(|layer| from_fn(|o| from_fn(|unit| output(layer[unit][o])))),
            biases: weights.biases.map(|biases| biases.map(output)),
        };
        let rows = weights.rows.map(|row| row.map(|x| f32::from(x) / f32::from(ROW_ONE)));
        Box::new(Self { rows, heads: [head; MOST_HEADS] })
    }

    pub fn parameters(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    /// Keeps every weight within the range of the engine's integers.
    pub fn clamp(&mut self) {
        let layers = self.heads.iter_mut().map(|head| head.layers.as_flattened_mut());
        let layers = layers.map(|layers| (layers.as_flattened_mut(), LAYER_TOP));
        for (weights, top) in layers.chain([(self.rows.as_flattened_mut(), ROW_TOP)]) {
            weights.iter_mut().for_each(|weight| *weight = weight.clamp(-top, top));
        }
    }

    /// The engine's integer weights, for the family's rule set number `head`.
    pub fn rounded(&self, head: usize) -> Weights {
        let Head { layers, biases } = &self.heads[head];
        let output = |weight: f32| (weight * f32::from(OUTPUT_ONE)).round() as i16;
        Weights {
            rows: self.rows.map(|row| row.map(|x| (x * f32::from(ROW_ONE)).round() as i8)),
            layers: layers.map(|layer| from_fn(|unit| from_fn(|o| output(layer[o][unit])))),
            biases: biases.map(|biases| biases.map(output)),
        }
    }

    /// The file of a family with so many `heads`.
    pub fn family_file(&self, heads: usize) -> Vec<u8> {
        let others = (1..heads).flat_map(|head| self.rounded(head).to_bytes().split_off(ROW_BYTES));
        self.rounded(0).to_bytes().into_iter().chain(others).collect()
    }

    /// Adds the gradient of the loss on `example` to `gradient`.
    pub fn learn(&self, example: &Example, gradient: &mut Self, errors: &mut Errors) {
        let rows: [usize; INPUT_PITS] = from_fn(|pit| row(pit, example.counts[pit].into()));
        let phase = phase(example.counts.iter().copied().map(usize::from).sum());
        let (head, by_head) = (&self.heads[example.head], &mut gradient.heads[example.head]);
        let mut hidden = [0.0; WIDTH];
        for row in rows {
            add_scaled(&mut hidden, &self.rows[row], 1.0);
        }
        let gates: [f32; UNITS] = from_fn(|unit| hidden[unit].clamp(0.0, GATE_TOP));
        let signals: [f32; UNITS] =
            from_fn(|unit| hidden[UNITS + unit].clamp(-SIGNAL_TOP, SIGNAL_TOP));
        let units: [f32; UNITS] = from_fn(|unit| gates[unit] * signals[unit]);
        let outputs = from_fn(|o| head.biases[phase][o] + dot(&head.layers[phase][o], &units));

        let mut by_unit = [0.0; UNITS];
        for (output, slope) in slopes(outputs, example, errors).into_iter().enumerate() {
            by_head.biases[phase][output] += slope;
            add_scaled(&mut by_head.layers[phase][output], &units, slope);
            add_scaled(&mut by_unit, &head.layers[phase][output], slope);
        }
        let mut by_hidden = [0.0; WIDTH];
        for unit in 0..UNITS {
            let unless_clamped = |before, after, slope| if before == after { slope } else { 0.0 };
            let (gate, signal, slope) = (gates[unit], signals[unit], by_unit[unit]);
            by_hidden[unit] = unless_clamped(hidden[unit], gate, slope * signal);
            by_hidden[UNITS + unit] = unless_clamped(hidden[UNITS + unit], signal, slope * gate);
        }
        for row in rows {
            add_scaled(&mut gradient.rows[row], &by_hidden, 1.0);
        }
    }
}

/// How the loss changes with each output.
fn slopes(outputs: [f32; OUTPUTS], example: &Example, errors: &mut Errors) -> [f32; OUTPUTS] {
    let legal = || (0..Pit::COUNT).filter(|pit| example.counts[*pit] > 0);
    let top = legal().map(|pit| outputs[pit]).fold(f32::MIN, f32::max);
    let mut slopes = [0.0; OUTPUTS];
    for pit in legal() {
        slopes[pit] = (outputs[pit] - top).exp();
    }
    let total: f32 = slopes.iter().sum();
    let mut entropy = total.ln();
    for pit in legal() {
        slopes[pit] = slopes[pit] / total - example.policy[pit];
        entropy -= example.policy[pit] * (outputs[pit] - top);
    }

    // Clamping makes this Huber's loss: a rare huge error does not drown the rest.
    let error = outputs[VALUE] - example.value;
    slopes[VALUE] = VALUE_WEIGHT * error.clamp(-1.0, 1.0);
    slopes[UNCERTAINTY] =
        UNCERTAINTY_WEIGHT * (outputs[UNCERTAINTY] - error.abs()).clamp(-1.0, 1.0);

    errors.examples += 1;
    errors.value += f64::from(error.abs() * STONES_PER_ONE as f32);
    errors.policy += f64::from(entropy);
    slopes
}

fn add_scaled<const N: usize>(sum: &mut [f32; N], term: &[f32; N], scale: f32) {
    for (sum, term) in sum.iter_mut().zip(term) {
        *sum += term * scale;
    }
}

/// Sums in lanes, which the compiler may not do by itself with floats.
fn dot(left: &[f32; UNITS], right: &[f32; UNITS]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        add_scaled(&mut lanes, &from_fn(|lane| left[lane] * right[lane]), 1.0);
    }
    lanes.iter().sum()
}
