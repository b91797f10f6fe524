//! Small SVG boards for the guide, coloured by `style/guide.css`. Pits and stones are strokes with
//! round caps, so that all the shapes of one colour are a single short path.

use std::f64::consts::TAU;

use kalaha_rules::{Bowl, Pit, Position, Side, Sowing};

const PITCH: i32 = 38;
const WIDTH: i32 = 8 * PITCH + 12;
const HEIGHT: i32 = 124;
/// From the board's middle to the centre of a row.
const ROW: i32 = 22;
const STONE_COLOURS: usize = 4;

/// One move, by each of some rule sets. The caption says what the pictures show, so screen readers
/// skip them.
pub fn before_and_after(sowings: &[Sowing], names: &[&str]) -> String {
    let first = &sowings[0];
    let route = ring(first.source(), "from") + &arrow(first);
    // A rule's name needs the room of the pits' numbers.
    let after =
        |(it, name): (&Sowing, &&str)| board(name, it.after, it.before, "", sowings.len() == 1);
    let afters = sowings.iter().zip(&names[1..]).map(after);
    board(names[0], first.before, first.before, &route, true) + &afters.collect::<String>()
}

fn board(
    name: &str,
    position: Position,
    earlier: Position,
    overlay: &str,
    is_numbered: bool,
) -> String {
    let bowls: String = Bowl::all().map(outline).collect();
    let counts = Bowl::all().map(|bowl| {
        let (x, _) = centre(bowl);
        let y = if bowl.side() == Side::South { HEIGHT - 7 } else { 17 };
        let is_changed = position.count(bowl) != earlier.count(bowl);
        let class = if is_changed { r#" class="changed""# } else { "" };
        format!(r#"<text x="{x}" y="{y}"{class}>{}</text>"#, position.count(bowl))
    });
    let numbers = Pit::ALL.map(|pit| {
        let (x, y) = (centre(Bowl::Pit(Side::South, pit)).0, HEIGHT + 11);
        format!(r#"<circle cx="{x}" cy="{y}" r="8"/><text x="{x}" y="{}">{pit}</text>"#, y + 4)
    });
    format!(
        r#"<svg viewBox="0 0 {WIDTH} {}" aria-hidden="true"><rect class="wood" width="{WIDTH}" height="{HEIGHT}" rx="22"/>{overlay}<path class="bowls" d="{bowls}"/>{}{}<g class="numbers">{}</g><text class="name" x="2" y="{}">{name}</text></svg>"#,
        HEIGHT + 20,
        stones(position),
        counts.collect::<String>(),
        if is_numbered { numbers.concat() } else { String::new() },
        HEIGHT + 15,
    )
}

fn centre(bowl: Bowl) -> (i32, i32) {
    let (column, row) = match bowl {
        Bowl::Store(Side::North) => (0, 0),
        Bowl::Pit(Side::North, pit) => (pit.opposite().number(), -ROW),
        Bowl::Pit(Side::South, pit) => (pit.number(), ROW),
        Bowl::Store(Side::South) => (7, 0),
    };
    (WIDTH / 2 + (2 * i32::from(column) - 7) * PITCH / 2, HEIGHT / 2 + row)
}

fn outline(bowl: Bowl) -> String {
    let (x, y) = centre(bowl);
    match bowl {
        Bowl::Pit(..) => format!("M{x} {y}v0"),
        Bowl::Store(_) => format!("M{x} {}v{}", y - ROW, 2 * ROW),
    }
}

/// A wider stroke under the bowl.
fn ring(bowl: Bowl, class: &str) -> String {
    format!(r#"<path class="{class}" d="{}"/>"#, outline(bowl))
}

/// Points the way that South sows, between the rows.
fn arrow(sowing: &Sowing) -> String {
    let from = centre(sowing.source()).0;
    let to = match sowing.last {
        Bowl::Pit(Side::South, _) => centre(sowing.last).0,
        _ => centre(Bowl::Store(Side::South)).0 - PITCH / 2 - 3,
    };
    format!(r#"<path class="arrow" d="M{from} {}H{to}m-4-3 4 3-4 3"/>"#, HEIGHT / 2)
}

fn stones(position: Position) -> String {
    let mut paths = [const { String::new() }; STONE_COLOURS];
    for bowl in Bowl::all() {
        let (x, y) = centre(bowl);
        let count = position.count(bowl);
        for stone in 0..count {
            let (dx, dy) = spot(bowl, stone.into(), count.into());
            let colour = (bowl.index() + usize::from(stone)) % STONE_COLOURS;
            paths[colour] += &format!("M{} {}v0", x + dx, y + dy);
        }
    }
    let paths = paths.map(|path| format!(r#"<path d="{path}"/>"#));
    format!(r#"<g class="stones">{}</g>"#, paths.concat())
}

/// Where a stone lies, from its bowl's centre: in a ring in a pit, and in rows of three in a store.
fn spot(bowl: Bowl, stone: i32, count: i32) -> (i32, i32) {
    match bowl {
        _ if count == 1 => (0, 0),
        Bowl::Pit(..) => {
            let radius = f64::from((count + 3).min(11));
            let (sin, cos) = (TAU * f64::from(stone) / f64::from(count)).sin_cos();
            ((radius * sin).round() as i32, (-radius * cos).round() as i32)
        }
        Bowl::Store(_) => ([0, -8, 8][stone as usize % 3], 4 * ((count - 1) / 3) - 8 * (stone / 3)),
    }
}
