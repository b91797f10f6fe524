//! What can happen to a [`crate::LiveGame`].

use kalaha_protocol::Response;
use kalaha_rules::{Pit, Seats, Side, StonesPerPit};

use crate::GameId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum GameAction {
    Play(Pit),
    Undo,
    Redo,
    AskTip,
    /// The player takes the position to the analysis board, which is help.
    Analyse,
    /// The player stands by the move that the coach objects to.
    PlayOn,
    /// Discards the game, which the player has agreed to if it is under way. The next has the saved
    /// house rules, and the adaptive opponent gets the strength that is due. A game from a set-up
    /// position starts from it again, whatever `stones` is.
    NewGame {
        id: GameId,
        seats: Seats,
        stones: StonesPerPit,
        /// The side whose turn it is to begin, if not the usual one.
        starter: Option<Side>,
    },
    /// The game counts as lost, and one called `id` takes its place.
    GiveUp {
        id: GameId,
    },
    /// Master makes the people's moves in what is left of a decided game.
    AutoFinish,
    /// Shows the computer's last turn once more.
    ShowAgain,
    /// The engine's answer, which is ignored unless its request is still the wanted one.
    Answer(Response),
    /// The playback's next beat is due.
    Tick,
    /// Finish the sowing that is being shown.
    Skip,
    /// Finish it, and all that is left of its turn.
    SkipTurn,
    /// Another tab may have saved.
    Sync,
}
