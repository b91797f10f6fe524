use crate::Position;

/// Counts the lines of `depth` sowings from `position`. A finished game is a leaf.
pub fn perft(position: &Position, depth: u32) -> u64 {
    match depth {
        _ if position.is_over() => 1,
        0 => 1,
        1 => position.legal_moves().count() as u64,
        _ => position.sowings().map(|sowing| perft(&sowing.after, depth - 1)).sum(),
    }
}
