//! Someone who has a room's invitation but no seat. They watch, and can ask for one.

use kalaha_play::{
    Handicap, Name, PublicKey, Room, SavedData, Secret, Timestamp, TurnMessage, Wishes,
};
use kalaha_rules::Side;

use crate::{
    message::{Request, Statement},
    player::{Player, new_room, seat},
};

#[derive(Debug, Default)]
pub(crate) struct Visitor {
    /// The statement that is furthest on.
    pub watched: Option<Statement>,
    /// The seat that the visitor has asked to take over, and the count of seatings then.
    wanted: Option<(Side, u32)>,
}

impl Visitor {
    pub fn watch(&mut self, from: PublicKey, new: Statement) {
        let is_later = self.watched.as_ref().is_none_or(|known| {
            let is_from_player = known.terms.seats.contains(&Some(from))
                || new.terms.seatings > known.terms.seatings;
            is_from_player && new.progress() >= known.progress()
        });
        if is_later
            && new.holder(new.side) == Some(from)
            && Handicap::dealt(new.game.start()).is_some()
        {
            self.watched = Some(new);
        }
    }

    pub fn ask_for(&mut self, side: Side) {
        self.wanted = self.watched.as_ref().map(|known| (side, known.terms.seatings));
    }

    pub fn request(&self, name: Name) -> Option<Request> {
        let (side, seatings) = self.wanted.filter(|_| !self.was_refused())?;
        Some(Request { side, name, seatings })
    }

    pub fn was_refused(&self) -> bool {
        self.wanted
            .zip(self.watched.as_ref())
            .is_some_and(|((_, then), known)| then != known.terms.seatings)
    }

    /// Stores the game if the visitor has been given a seat, or one is free. A free seat is taken
    /// without waiting for the host, who may be away, and who gives it to the first that took it.
    pub fn sit_down(
        &mut self,
        own_key: PublicKey,
        secrets: [Secret; 2],
        saved: &mut SavedData,
        now: Timestamp,
    ) -> Option<()> {
        let known = self.watched.as_ref()?;
        let seat_of = |holder| Side::ALL.into_iter().find(|side| known.holder(*side) == holder);
        let side = seat_of(Some(own_key)).or_else(|| seat_of(None))?;
        let known = self.watched.take()?;
        let Statement { id, ref game, names, mut terms, wishes, .. } = known;
        if seat(&mut terms, side).replace(own_key).is_none() {
            terms.seatings = terms.seatings.saturating_add(1);
        }
        let key = saved.find_or_add(
            &TurnMessage { id, game: game.clone(), names, sender: side.opponent() },
            now,
        );
        let (own, friends) = match known.side == side {
            true => (wishes, Wishes::facing(wishes)),
            false => (Wishes::facing(wishes), wishes),
        };
        let room = Room { own, friends, ..new_room(secrets[0], secrets[1], terms) };
        let mut player = Player::new(key, room, saved.friend_game(key)?);
        player.kept.is_side_assumed = false;
        let name = saved.own_name().or(player.kept.names.of(side));
        player.kept.names = player.kept.names.with(side, name);
        // A copy that was here already keeps only a turn of the player's own that is yet to be sent.
        let unsent = player.kept.game.sowings().get(game.plies()..).unwrap_or_default();
        if !player.kept.game.continues(game)
            || game.has_ended()
            || unsent.iter().any(|it| it.side != side)
        {
            if !game.continues(&player.kept.game) {
                saved.add_friend_game(key, &player.kept);
            }
            player.kept.follow(id, game.clone());
        }
        player.save(saved, now);
        self.wanted = None;
        Some(())
    }
}
