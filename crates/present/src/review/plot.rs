//! The graph of who was ahead by how much.

use kalaha_rules::Side;
use kalaha_teach::Review;

/// The least lead that the graph's height stands for, so that a close game looks close.
const LEAST_SCALE: u8 = 10;

/// SVG paths in which x is the ply, and the viewer's lead is upwards.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Plot {
    /// The lead at the top and at the bottom.
    pub scale: u8,
    pub ahead: String,
    pub behind: String,
    pub proven: String,
    pub estimated: String,
    pub mistakes: String,
    pub decisive: String,
}

impl Plot {
    pub fn of(review: &Review, viewer: Side) -> Self {
        let mut plot = Self { scale: LEAST_SCALE, ..Self::default() };
        let standing = |ply| review.standing_of(viewer, ply);
        for ply in 0..review.game().plies() {
            let (Some(from), Some(to)) = (standing(ply), standing(ply + 1)) else { continue };
            plot.scale = plot.scale.max(from.margin.unsigned_abs()).max(to.margin.unsigned_abs());
            let (y0, y1, next) = (-from.margin, -to.margin, ply + 1);
            let area = format!("M{ply} 0V{y0}L{next} {y1}V0z");
            plot.ahead += if y0.min(y1) < 0 { &area } else { "" };
            plot.behind += if y0.max(y1) > 0 { &area } else { "" };
            let line =
                if from.proven && to.proven { &mut plot.proven } else { &mut plot.estimated };
            // An unbroken path keeps its dashes even.
            let start = format!("{ply} {y0}");
            if !line.ends_with(&format!("L{start}")) {
                *line += &format!("M{start}");
            }
            *line += &format!("L{next} {y1}");
        }
        for (ply, _, verdict) in review.verdicts().filter(|(.., verdict)| verdict.is_mistake()) {
            let is_decisive = verdict.changed_result.is_some();
            let dots = if is_decisive { &mut plot.decisive } else { &mut plot.mistakes };
            dots.extend(standing(ply).map(|at| format!("M{ply} {}h.001", -at.margin)));
        }
        plot
    }
}

/// The ply that a press picks at `share` of the graph's width.
pub fn ply_at(share: f64, plies: usize) -> usize {
    plies.min((share * plies as f64).round() as usize)
}
