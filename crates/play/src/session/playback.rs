//! A playhead that trails a game.

use kalaha_rules::{Game, Seats, Side};

use super::{Beat, Scene};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playback {
    game: Game,
    /// For each side, whether its pit is marked for a moment before it is sown.
    is_announced: [bool; 2],
    shown_plies: usize,
    shown_beats: usize,
}

impl Playback {
    /// Starts with the whole of `game` shown. A person here knows their own move, and any other
    /// is announced.
    pub fn played_by(game: Game, seats: Seats) -> Self {
        Self::announcing(game, Side::ALL.map(|side| !seats.is_here(side)))
    }

    /// Starts with the whole of `game` shown, and announces every move.
    pub const fn watched(game: Game) -> Self {
        Self::announcing(game, [true; 2])
    }

    const fn announcing(game: Game, is_announced: [bool; 2]) -> Self {
        Self { shown_plies: game.plies(), shown_beats: 0, game, is_announced }
    }

    /// Animates the moves that `game` adds. Any other change is shown at once.
    pub fn follow(&mut self, game: &Game) {
        if game.continues(&self.game) {
            self.game.clone_from(game);
        } else {
            self.jump(game);
        }
    }

    pub fn jump(&mut self, game: &Game) {
        *self = Self::announcing(game.clone(), self.is_announced);
    }

    /// Shows the last `plies` sowings once more.
    pub const fn rewind(&mut self, plies: usize) {
        (self.shown_plies, self.shown_beats) = (self.game.plies().saturating_sub(plies), 0);
    }

    pub const fn is_settled(&self) -> bool {
        self.shown_plies == self.game.plies()
    }

    /// What is being shown, or `None` when the board has caught up.
    pub fn scene(&self) -> Option<Scene> {
        let sowing = *self.game.sowings().get(self.shown_plies)?;
        let is_announced = sowing.side.pick(self.is_announced);
        let beat = Beat::all_of(&sowing, is_announced).nth(self.shown_beats)?;
        Some(Scene { sowing, beat })
    }

    /// Goes on to the next beat.
    pub fn tick(&mut self) {
        self.shown_beats += 1;
        if self.scene().is_none() {
            self.skip();
        }
    }

    /// Finishes the sowing that is being shown.
    pub fn skip(&mut self) {
        self.shown_plies = (self.shown_plies + 1).min(self.game.plies());
        self.shown_beats = 0;
    }

    /// Finishes the sowings of `side` that are next to be shown.
    pub fn skip_turn_of(&mut self, side: Side) {
        while self.scene().is_some_and(|scene| scene.sowing.side == side) {
            self.skip();
        }
    }

    /// The game as far as it has been shown in full.
    pub fn shown(&self) -> Game {
        self.game.until(self.shown_plies)
    }
}
