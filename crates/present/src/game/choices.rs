//! What starting anew and sharing mean for the game at hand.

use kalaha_play::{GameAction, GameId, Names, SaveSlot, SavedGame, link::Link};
use kalaha_rules::{Animal, Computer, Level, Side, StonesPerPit};
use kalaha_text::Lang;

use crate::words::animal_words;

/// What is to be different in the next game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct NewGameWish {
    /// The adaptive opponent keeps this strength from now on, unless it is the player's rating.
    pub computer: Option<Computer>,
    pub stones: Option<StonesPerPit>,
}

impl NewGameWish {
    /// The opponent that a child who cannot count yet can beat.
    pub const GENTLEST: Computer = Computer::Animal(Animal::Snail);

    /// The game that the rule lessons end in.
    pub const FIRST_GAME: Self =
        Self { computer: Some(Self::GENTLEST), stones: Some(StonesPerPit::FOUR) };

    pub const fn against(computer: Computer) -> Self {
        Self { computer: Some(computer), stones: None }
    }

    pub fn action(self, current: &SavedGame, id: GameId) -> GameAction {
        let seats = self.computer.map_or(current.seats, |it| current.seats.played_by(it));
        let stones = self.stones.unwrap_or(current.setup().unwrap_or_default().stones);
        // Someone who needs the gentlest opponent should not have to wait for it.
        let starter = seats.lone_human().filter(|_| self.computer == Some(Self::GENTLEST));
        GameAction::NewGame { id, seats, stones, starter }
    }
}

/// What an opponent is like, in a line.
pub fn opponent_detail(lang: Lang, computer: Computer) -> &'static str {
    let text = lang.text().opponent;
    match computer {
        Computer::Level(Level::Easy) => text.easy_detail(),
        Computer::Level(Level::Medium) => text.medium_detail(),
        Computer::Level(Level::Hard) => text.hard_detail(),
        Computer::Level(Level::Master) => text.master_detail(),
        Computer::Animal(animal) => animal_words(lang, animal)[1],
        Computer::Adaptive(_) => text.adaptive_detail(),
    }
}

/// What is lost if a game under way makes room for a new one.
pub fn discard_warning(
    lang: Lang,
    game: &SavedGame,
    slot: Option<SaveSlot>,
    is_counted: bool,
) -> &'static str {
    let text = lang.text().game;
    match slot {
        Some(SaveSlot::Ordinary) if is_counted => text.discard_detail_counted(),
        Some(SaveSlot::Ordinary) if game.is_as_good_as_won() => text.discard_detail_won(),
        Some(SaveSlot::Ordinary) => text.discard_detail(),
        Some(SaveSlot::TwoPlayers) => text.discard_detail_uncounted(),
        None => text.restart_detail(),
    }
}

/// What giving up does to the results.
pub fn give_up_warning(lang: Lang, slot: Option<SaveSlot>, is_counted: bool) -> &'static str {
    let text = lang.text().game;
    match slot {
        Some(_) if is_counted => text.give_up_detail_counted(),
        Some(_) => text.give_up_detail(),
        None => text.give_up_detail_uncounted(),
    }
}

/// The game's review.
pub fn game_link(saved: &SavedGame, names: Names) -> Link {
    Link::Game { game: saved.game.clone(), seats: saved.seats, names, ply: None }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ShareOption {
    pub label: &'static str,
    pub detail: &'static str,
    pub link: Link,
}

/// The game once it has a move, and its position until it is over. Of two players, the receiver
/// gets the side that is to move.
pub fn share_options(lang: Lang, saved: &SavedGame, names: Names) -> Vec<ShareOption> {
    let (text, position) = (lang.text().game, saved.game.position());
    let player = saved.seats.lone_human().or(position.turn()).unwrap_or(Side::USUAL);
    let game = (saved.game.plies() > 0).then(|| ShareOption {
        label: text.share_game(),
        detail: text.share_game_detail(),
        link: game_link(saved, names),
    });
    let from_here = (!position.is_over()).then(|| ShareOption {
        label: text.share_position(),
        detail: text.share_position_detail(),
        link: Link::play_from(position, player, saved.seats.computer()),
    });
    game.into_iter().chain(from_here).collect()
}
