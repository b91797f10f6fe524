//! The sound of each [`Cue`]. A thing that is struck rings at a few pitches of its own, and each
//! dies away at its own rate: low and soon for wood, high and sooner for glass.

use std::f32::consts::TAU;

use super::Cue;

pub const SAMPLE_RATE: f32 = 32_000.0;

/// Hertz, the seconds in which it falls to a third, and loudness.
type Partial = (f32, f32, f32);

const PIT: &[Partial] =
    &[(430.0, 0.016, 0.5), (790.0, 0.011, 0.45), (1370.0, 0.007, 0.35), (4900.0, 0.002, 0.2)];
const STORE: &[Partial] =
    &[(205.0, 0.04, 0.6), (395.0, 0.026, 0.45), (720.0, 0.014, 0.3), (4900.0, 0.002, 0.15)];
const GLASS: &[Partial] = &[(3700.0, 0.006, 0.35), (5650.0, 0.005, 0.3), (8900.0, 0.003, 0.2)];
/// These two are tuned to middle C, and played at other pitches.
const WOODEN_BAR: &[Partial] = &[(261.6, 0.16, 0.45), (1030.0, 0.04, 0.16), (2560.0, 0.012, 0.08)];
const GLASS_BELL: &[Partial] = &[(1046.5, 0.2, 0.16), (2890.0, 0.07, 0.06), (5650.0, 0.02, 0.04)];

/// When a stone that has a bowl to itself lands again, and how hard.
const BOUNCES: [(f32, f32); 3] = [(0.062, 0.35), (0.101, 0.16), (0.125, 0.07)];
/// When a stone knocks against the first, second and third of the others.
const KNOCKS: [(f32, f32); 3] = [(0.0, 1.0), (0.027, 0.5), (0.064, 0.28)];
/// More stones than this are heard as one rattle anyway.
const MOST_POURED: u8 = 14;

/// Mono samples between −1 and 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    let mut track = Track::default();
    match cue {
        Cue::Landing { in_store, lying, sown } => track.land(in_store, lying, sown),
        Cue::Capture { stones, is_welcome } => {
            track.pour(stones);
            let tune: &[f32] = if is_welcome { &[1.5, 2.0, 3.0] } else { &[1.2, 0.9] };
            track.play(WOODEN_BAR, tune, 0.0, 0.1);
        }
        Cue::Sweep { stones } => track.pour(stones),
        Cue::ExtraMove => {
            track.land(true, 1, 0);
            track.play(GLASS_BELL, &[1.0, 1.5], 0.03, 0.09);
        }
        Cue::Victory => {
            track.play(WOODEN_BAR, &[1.5, 2.0, 2.5, 3.0, 2.5], 0.0, 0.12);
            track.play(WOODEN_BAR, &[1.0, 2.5, 3.0, 4.0], 0.66, 0.012);
            track.play(GLASS_BELL, &[1.0, 1.25, 1.5, 2.0, 2.5], 0.7, 0.07);
        }
        Cue::Ending => track.play(WOODEN_BAR, &[1.5, 1.25, 1.0], 0.0, 0.2),
    }
    track.0.into_iter().map(|sample| sample / (1.0 + sample.abs())).collect()
}

/// No two stones sound quite alike. It is between 0.92 and 1.08.
fn unevenness(number: u8) -> f32 {
    0.92 + f32::from(number.wrapping_mul(37) % 17) / 100.0
}

/// The power series, for up to half a turn. The library's takes any angle, and 3 KB of download.
fn sin_cos(angle: f32) -> (f32, f32) {
    let step = |(sine, cosine): (f32, f32), term: u8| {
        let factor = angle / f32::from(term);
        (cosine * factor, 1.0 - sine * factor)
    };
    (1..=18).rev().fold((0.0, 1.0), step)
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    fn land(&mut self, in_store: bool, lying: u8, sown: u8) {
        let (wood, pitch) = (if in_store { STORE } else { PIT }, unevenness(sown));
        // The more that lie there, the less of the blow reaches the wood.
        self.strike(
            wood,
            0.0,
            pitch,
            if in_store { 0.9 } else { 1.0 / (1.0 + f32::from(lying) / 3.0) },
        );
        if lying == 0 {
            BOUNCES.iter().for_each(|(at, force)| self.strike(wood, *at, pitch, *force));
        }
        for (other, (at, force)) in (sown..).zip(KNOCKS).take(usize::from(lying.div_ceil(2))) {
            self.strike(GLASS, at, unevenness(other + lying), force);
        }
    }

    /// A handful goes into a store, and gets there as the flight ends.
    fn pour(&mut self, stones: u8) {
        for stone in 0..stones.min(MOST_POURED) {
            let at = 0.3 + f32::from(stone) * 0.02 * unevenness(stone + 3);
            self.strike(if stone % 3 == 0 { STORE } else { GLASS }, at, unevenness(stone), 0.7);
        }
    }

    fn play(&mut self, partials: &[Partial], pitches: &[f32], start: f32, gap: f32) {
        for (step, pitch) in (0u8..).zip(pitches) {
            self.strike(partials, start + f32::from(step) * gap, *pitch, 1.0);
        }
    }

    fn strike(&mut self, partials: &[Partial], seconds: f32, pitch: f32, force: f32) {
        const FALLS_TO_SILENCE: f32 = 6.0;
        for (hertz, decay, loudness) in partials {
            let start = (seconds * SAMPLE_RATE) as usize;
            let end = start + (FALLS_TO_SILENCE * decay * SAMPLE_RATE) as usize;
            self.0.resize(end.max(self.0.len()), 0.0);
            // A point that turns and shrinks a little with each sample.
            let (sine, cosine) = sin_cos(TAU * hertz * pitch / SAMPLE_RATE);
            let (kept, mut x, mut y) = (1.0 - 1.0 / (decay * SAMPLE_RATE), loudness * force, 0.0);
            for sample in &mut self.0[start..end] {
                (x, y) = (kept * (x * cosine - y * sine), kept * (x * sine + y * cosine));
                *sample += y;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A rough pitch in hertz: how much the samples change, for their size.
    fn brightness(cue: Cue) -> f32 {
        let samples = samples(cue);
        let energy: f32 = samples.iter().map(|it| it * it).sum();
        let change: f32 = samples.windows(2).map(|it| (it[1] - it[0]).powi(2)).sum();
        (change / energy).sqrt() * SAMPLE_RATE / TAU
    }

    #[test]
    fn the_series_gives_the_sine_and_cosine() {
        for angle in (0..=31_u8).map(|tenths| f32::from(tenths) / 10.0) {
            let (sine, cosine) = sin_cos(angle);
            assert!((sine - angle.sin()).abs() < 1e-5 && (cosine - angle.cos()).abs() < 1e-5);
        }
    }

    #[test]
    fn a_full_pit_is_brighter_than_an_empty_one_and_the_store_is_deeper() {
        let landing = |in_store, lying| brightness(Cue::Landing { in_store, lying, sown: 0 });
        assert!(landing(false, 6) > 2.0 * landing(false, 0));
        assert!(1.5 * landing(true, 0) < landing(false, 0));
        assert!(1.5 * landing(true, 20) < landing(false, 6));
    }

    #[test]
    fn every_sound_is_heard_and_ends_without_a_click() {
        let cues = [
            Cue::Landing { in_store: false, lying: 71, sown: 71 },
            Cue::Capture { stones: 72, is_welcome: true },
            Cue::Capture { stones: 2, is_welcome: false },
            Cue::Sweep { stones: 1 },
            Cue::ExtraMove,
            Cue::Victory,
            Cue::Ending,
        ];
        for samples in cues.map(samples) {
            let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
            assert!((0.2..0.8).contains(&peak), "{peak}");
            assert!(samples[samples.len() - 1].abs() < 0.01);
        }
    }
}
