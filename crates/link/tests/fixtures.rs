use kalaha_link::SharedLink;
use kalaha_rules::{Computer, Game, Side, format_moves};
use kalaha_text::Lang;

fn describe(query: &str) -> String {
    let line = |game: &Game| {
        format!("{}, moves {}", game.start().with_rules_named(), format_moves(game.moves()))
    };
    match SharedLink::read(query) {
        Ok(Some(SharedLink::Game { game, seats, ply })) => {
            let level = seats.level();
            let north = if seats.is_here(Side::South) { "" } else { ", as North" };
            let strength = seats.computer().and_then(Computer::strength);
            let strength = strength.map(|it| format!(", strength {it}")).unwrap_or_default();
            let gave_up = game.gave_up().map(|it| format!(", {it:?} gave up")).unwrap_or_default();
            format!("game {}, {level:?}, ply {ply:?}{north}{strength}{gave_up}", line(&game))
        }
        Ok(Some(SharedLink::Position { position, level })) => {
            format!("position {}, {level:?}", position.with_rules_named())
        }
        Ok(Some(SharedLink::Puzzle(puzzle))) => {
            format!(
                "puzzle {}, {:?}, {:?}",
                line(puzzle.solution()),
                puzzle.goal(),
                puzzle.difficulty()
            )
        }
        Ok(Some(other)) => format!("{other:?}"),
        Ok(None) => "no link".to_owned(),
        Err(error) => error.message(Lang::Da),
    }
}

#[test]
fn every_kept_link_opens_as_it_always_has() {
    for row in include_str!("data/links.tsv").lines().skip(1) {
        let (query, expected) = row.split_once('\t').unwrap();
        assert_eq!(describe(query), expected, "{query}");
        if let (true, Ok(Some(link))) = (query.starts_with("check="), SharedLink::parse(query)) {
            assert_eq!(link.query(), query);
        }
    }
}
