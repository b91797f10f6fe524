//! A game being played: its history, its playback, its tip and its place in storage.

use kalaha_protocol::{Analysis, Answer, Query, Reply};
use kalaha_rules::{Level, Pit, Position, Side, Stones};

use crate::{Beat, GameId, MemoryShelf, Opponent, Playback, Session, Slot, Timestamp, Vault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    Play(Pit),
    Undo,
    AskTip,
    /// A game from a set-up position starts from it again, whatever `stones` is.
    NewGame {
        id: GameId,
        opponent: Opponent,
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
pub struct Table {
    session: Session,
    playback: Playback,
    tip: Tip,
    /// `None` for a game that is neither saved nor counted.
    slot: Option<Slot>,
    /// What the slot held when this tab last read or wrote it.
    last_stored: Option<Session>,
    /// Set once another tab has saved. Only a person's action here takes the slot back.
    is_onlooker: bool,
    /// Whether a person has moved in this game, in this tab.
    is_played_here: bool,
}

impl Table {
    /// The game saved in `slot`, or else a new one called `id`.
    pub fn resume(slot: Slot, id: GameId, vault: &mut Vault) -> Self {
        let stored = vault.session(slot);
        let session = stored.clone().unwrap_or_else(|| {
            let choices = vault.choices();
            let (opponent, starter) = match slot {
                Slot::Ordinary => (Opponent::Computer(choices.level), choices.next_starter),
                Slot::TwoPlayers => (Opponent::Person, Side::South),
            };
            Session::new(id, opponent, Position::start(choices.stones, starter))
        });
        Self { slot: Some(slot), last_stored: stored, ..Self::unsaved(session) }
    }

    /// A game against the computer that leaves storage alone.
    pub fn from_position(position: Position, level: Level, id: GameId) -> Self {
        Self::unsaved(Session::new(id, Opponent::Computer(level), position))
    }

    fn unsaved(session: Session) -> Self {
        Self {
            playback: Playback::new(session.game.clone(), session.opponent.computers()),
            session,
            tip: Tip::Unasked,
            slot: None,
            last_stored: None,
            is_onlooker: false,
            is_played_here: false,
        }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn playback(&self) -> &Playback {
        &self.playback
    }

    pub const fn slot(&self) -> Option<Slot> {
        self.slot
    }

    fn waits_for_person(&self) -> bool {
        self.playback.is_settled() && self.session.is_persons_turn()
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

    /// What the engine should be working on.
    pub fn wanted_query(&self) -> Option<Query> {
        let position = self.session.game.position();
        if self.session.is_persons_turn() {
            return self.awaits_tip().then_some(Query::Analyse { position });
        }
        let level = self.session.opponent.level().filter(|_| !position.is_over())?;
        Some(Query::Move { position, level, seed: self.session.id.seed() })
    }

    /// Whether a person's latest move has only just begun to show.
    pub fn is_answering_tap(&self) -> bool {
        self.playback.scene().is_some_and(|scene| {
            scene.beat == Beat::Sow(0)
                && self.session.opponent.people().contains(&scene.sowing.side)
        })
    }

    /// Plays a move on a copy, and changes nothing. A browser compiles each function when it is
    /// first called, and this takes that time out of the first tap.
    pub fn rehearse(&self) {
        let (mut copy, mut vault) = (self.clone(), Vault::new(MemoryShelf::default()));
        for pit in Pit::ALL {
            copy.apply(Action::Play(pit), &mut vault, 0);
        }
        std::hint::black_box(copy.playback.frame());
    }

    pub fn apply(&mut self, action: Action, vault: &mut Vault, now: Timestamp) {
        match action {
            Action::Tick => return self.playback.tick(),
            Action::Skip => return self.playback.skip(),
            _ => {}
        }
        // An action meant for a game that another tab has since moved on from is dropped.
        if self.catch_up(vault) {
            return;
        }
        let is_persons = !matches!(action, Action::Answer(_));
        let before = self.session.clone();
        self.act(action);
        if self.session == before {
            return;
        }
        self.playback.follow(&self.session.game);
        self.is_onlooker &= !is_persons;
        self.save(vault, now);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(pit) => self.play(pit),
            Action::Undo => {
                if let Some(plies) = self.session.undo_point() {
                    self.session.game.truncate(plies);
                    self.session.helped = true;
                    self.tip = Tip::Unasked;
                }
            }
            Action::AskTip
                if self.tip == Tip::Unasked && !self.session.game.position().is_over() =>
            {
                self.session.helped = true;
                self.tip = Tip::Wanted;
            }
            Action::NewGame { id, opponent, stones } => {
                let start = match self.slot {
                    Some(_) => Position::start(stones, self.session.next_starter()),
                    None => self.session.game.start(),
                };
                self.replace(Session::new(id, opponent, start));
            }
            Action::Answer(answer) if Some(answer.query) == self.wanted_query() => {
                match answer.reply {
                    // An illegal move leaves the query wanted.
                    Reply::Move(choice) => drop(self.session.game.play(choice.pit)),
                    Reply::Analysis(analysis) => self.tip = Tip::Given(analysis),
                }
            }
            _ => {}
        }
    }

    fn play(&mut self, pit: Pit) {
        if self.waits_for_person() && self.session.game.play(pit).is_ok() {
            self.tip = Tip::Unasked;
            self.is_played_here = true;
        }
    }

    fn replace(&mut self, session: Session) {
        self.is_played_here &= session.id == self.session.id;
        self.session = session;
        self.tip = Tip::Unasked;
    }

    /// The result goes first: a tab closed between the two writes resumes one move earlier, and
    /// finishing again writes the same record.
    fn save(&mut self, vault: &mut Vault, now: Timestamp) {
        let Some(slot) = self.slot else { return };
        if self.session.game.position().is_over() {
            vault.finish(&self.session, now);
        }
        if !self.is_onlooker {
            vault.save_session(slot, &self.session);
            self.last_stored = Some(self.session.clone());
        }
    }

    /// Takes over what another tab has saved, and tells whether that changed the game here.
    fn catch_up(&mut self, vault: &mut Vault) -> bool {
        let stored = self.slot.and_then(|slot| vault.session(slot));
        let Some(stored) = stored.filter(|stored| Some(stored) != self.last_stored.as_ref()) else {
            return false;
        };
        self.last_stored = Some(stored.clone());
        self.is_onlooker = true;

        let own = &mut self.session;
        if stored.id != own.id {
            // Two games can go on side by side. The one last moved in is the saved one.
            if self.is_played_here && own.is_under_way() {
                return false;
            }
            self.playback.jump(&stored.game);
        } else if own.game.continues(&stored.game) && own.undo_point() == stored.undo_point() {
            // This tab has only got further with the computer's answer, which is the same there.
            own.helped |= stored.helped;
            return false;
        }
        self.playback.follow(&stored.game);
        self.replace(stored);
        true
    }
}
