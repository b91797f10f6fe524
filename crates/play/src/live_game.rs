//! A game being played: its history, its playback, its tip and its place in storage.

use kalaha_protocol::{Analysis, Answer, Query, Reply};
use kalaha_rules::{Pit, Position, Seats, Side, Stones};

use crate::{Beat, GameId, MemoryStore, Playback, SaveSlot, SavedData, SavedGame, Timestamp};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameAction {
    Play(Pit),
    Undo,
    AskTip,
    /// A game from a set-up position starts from it again, whatever `stones` is.
    NewGame {
        id: GameId,
        seats: Seats,
        stones: Stones,
    },
    /// Taken only if its query is still the wanted one.
    Answer(Answer),
    /// The playback's next beat is due.
    Tick,
    /// Finish the sowing that is being shown.
    Skip,
    /// Another tab may have saved.
    Sync,
}

#[derive(Debug, Clone, PartialEq, Eq)]
enum Tip {
    Unasked,
    Wanted,
    Given(Analysis),
}

#[derive(Debug, Clone)]
pub struct LiveGame {
    committed: SavedGame,
    playback: Playback,
    tip: Tip,
    /// `None` for a game that is neither saved nor counted.
    slot: Option<SaveSlot>,
    /// What the slot held when this tab last read or wrote it.
    last_stored: Option<SavedGame>,
    /// Set once another tab has saved. Only a person's action here takes the slot back.
    is_onlooker: bool,
    /// Whether a person has moved in this game, in this tab.
    is_played_here: bool,
}

impl LiveGame {
    /// The game saved in `slot`, or else a new one called `id`.
    pub fn resume(slot: SaveSlot, id: GameId, saved: &SavedData) -> Self {
        let stored = saved.game(slot);
        let game = stored.clone().unwrap_or_else(|| {
            let defaults = saved.defaults();
            let (seats, starter) = match slot {
                SaveSlot::Ordinary => (Seats::against(defaults.level), defaults.next_starter),
                SaveSlot::TwoPlayers => (Seats::TWO_PEOPLE, Side::USUAL),
            };
            SavedGame::new(id, seats, Position::start(defaults.stones, starter))
        });
        Self { slot: Some(slot), last_stored: stored, ..Self::unsaved(game) }
    }

    /// A game that leaves storage alone.
    pub fn unsaved(game: SavedGame) -> Self {
        Self {
            playback: Playback::played_by(game.game.clone(), game.seats),
            committed: game,
            tip: Tip::Unasked,
            slot: None,
            last_stored: None,
            is_onlooker: false,
            is_played_here: false,
        }
    }

    /// The game as it stands, which can be ahead of the board.
    pub const fn committed(&self) -> &SavedGame {
        &self.committed
    }

    pub const fn playback(&self) -> &Playback {
        &self.playback
    }

    pub const fn slot(&self) -> Option<SaveSlot> {
        self.slot
    }

    /// The tip for the position on the board.
    pub fn tip(&self) -> Option<&Analysis> {
        match &self.tip {
            Tip::Given(analysis) if self.playback.is_settled() => Some(analysis),
            _ => None,
        }
    }

    pub fn awaits_tip(&self) -> bool {
        self.tip == Tip::Wanted
    }

    /// Whether the board has caught up, and waits for the computer's move.
    pub fn awaits_computer(&self) -> bool {
        self.playback.is_settled() && matches!(self.wanted_query(), Some(Query::Move { .. }))
    }

    /// What the engine should be working on.
    pub fn wanted_query(&self) -> Option<Query> {
        let SavedGame { id, seats, ref game, .. } = self.committed;
        let position = game.position();
        match seats.to_move(&position)?.level() {
            Some(level) => Some(Query::Move { position, level, seed: id.seed() }),
            None => self.awaits_tip().then_some(Query::Analyse { position }),
        }
    }

    /// Whether a person's latest move has only just begun to show.
    pub fn is_answering_tap(&self) -> bool {
        self.playback.scene().is_some_and(|scene| {
            scene.beat == Beat::Sow(0) && self.committed.seats.is_here(scene.sowing.side)
        })
    }

    /// Plays a move on a copy, and changes nothing. A browser compiles each function when it is
    /// first called, and this takes that time out of the first tap.
    pub fn warm_up(&self) {
        let (mut copy, mut saved) = (self.clone(), SavedData::new(MemoryStore::default()));
        for pit in Pit::ALL {
            copy.apply(GameAction::Play(pit), &mut saved, 0);
        }
        std::hint::black_box(copy.playback.frame());
    }

    pub fn apply(&mut self, action: GameAction, saved: &mut SavedData, now: Timestamp) {
        match action {
            GameAction::Tick => return self.playback.tick(),
            GameAction::Skip => return self.playback.skip(),
            _ => {}
        }
        // An action meant for a game that another tab has since moved on from is dropped.
        if self.catch_up(saved) {
            return;
        }
        let is_persons = !matches!(action, GameAction::Answer(_));
        let before = self.committed.clone();
        self.act(action);
        if self.committed == before {
            return;
        }
        self.playback.follow(&self.committed.game);
        self.is_onlooker &= !is_persons;
        self.save(saved, now);
    }

    fn act(&mut self, action: GameAction) {
        match action {
            GameAction::Play(pit) => self.play(pit),
            GameAction::Undo => {
                if let Some(plies) = self.committed.undo_point() {
                    self.committed.game.truncate(plies);
                    self.committed.helped = true;
                    self.tip = Tip::Unasked;
                }
            }
            GameAction::AskTip
                if self.tip == Tip::Unasked && !self.committed.game.position().is_over() =>
            {
                self.committed.helped = true;
                self.tip = Tip::Wanted;
            }
            GameAction::NewGame { id, seats, stones } => {
                let start = match self.slot {
                    Some(_) => Position::start(stones, self.committed.next_starter()),
                    None => self.committed.game.start(),
                };
                self.replace(SavedGame::new(id, seats, start));
            }
            GameAction::Answer(answer) if Some(answer.query) == self.wanted_query() => {
                match answer.reply {
                    // An illegal move leaves the query wanted.
                    Reply::Move(choice) => drop(self.committed.game.play(choice.pit)),
                    Reply::Analysis(analysis) => self.tip = Tip::Given(analysis),
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, pit: Pit) {
        let waits_for_person = self.playback.is_settled() && self.committed.is_persons_turn();
        if waits_for_person && self.committed.game.play(pit).is_ok() {
            self.tip = Tip::Unasked;
            self.is_played_here = true;
        }
    }

    fn replace(&mut self, game: SavedGame) {
        if game.id != self.committed.id {
            self.is_played_here = false;
            self.playback = Playback::played_by(game.game.clone(), game.seats);
        }
        self.playback.follow(&game.game);
        self.committed = game;
        self.tip = Tip::Unasked;
    }

    /// The result goes first: a tab closed between the two writes resumes one move earlier, and
    /// finishing again writes the same record.
    fn save(&mut self, saved: &mut SavedData, now: Timestamp) {
        let Some(slot) = self.slot else { return };
        if self.committed.game.position().is_over() {
            saved.finish(&self.committed, now);
        }
        if !self.is_onlooker {
            saved.save_game(slot, &self.committed);
            self.last_stored = Some(self.committed.clone());
        }
    }

    /// Takes over what another tab has saved, and tells whether that changed the game here.
    fn catch_up(&mut self, saved: &SavedData) -> bool {
        let stored = self.slot.and_then(|slot| saved.game(slot));
        let Some(stored) = stored.filter(|stored| Some(stored) != self.last_stored.as_ref()) else {
            return false;
        };
        self.last_stored = Some(stored.clone());
        self.is_onlooker = true;

        let own = &mut self.committed;
        if stored.id != own.id {
            // Two games can go on side by side. The one last moved in is the saved one.
            if self.is_played_here && own.is_under_way() {
                return false;
            }
        } else if own.game.continues(&stored.game) && own.undo_point() == stored.undo_point() {
            // This tab has only got further with the computer's answer, which is the same there.
            own.helped |= stored.helped;
            return false;
        }
        self.replace(stored);
        true
    }
}
