//! The rules once more, so that the checker shares no code with the finder.

use kalaha_rules::{Bowl, Pit, Position, Side};

const STORE: usize = 6;

/// The mover's pits and store, and then the opponent's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Board(pub [u8; 14]);

#[derive(Debug, Clone, Copy)]
pub struct Move {
    pub before: Board,
    pub pit: usize,
    pub again: bool,
    pub captured: u8,
    pub across: u8,
    /// What the mover and the opponent kept, if it ended the game.
    pub kept: Option<[u8; 2]>,
    /// As the mover sees it.
    pub after: Board,
}

impl Board {
    pub fn of(position: Position) -> Self {
        let mut bowls: Vec<u8> = Bowl::all().map(|bowl| position.count(bowl)).collect();
        bowls.rotate_left(if position.turn() == Some(Side::North) { 7 } else { 0 });
        Self(bowls.try_into().unwrap())
    }

    pub fn play(self, pit: usize) -> Move {
        let mut bowls = self.0;
        let (stones, mut last, mut across, mut captured) =
            (std::mem::take(&mut bowls[pit]), pit, 0, 0);
        assert!(stones > 0);
        for _ in 0..stones {
            last = (last + 1) % 13;
            bowls[last] += 1;
            across += u8::from(last > STORE);
        }
        if last < STORE && bowls[last] == 1 && bowls[12 - last] > 0 {
            captured = 1 + bowls[12 - last];
            (bowls[last], bowls[12 - last], bowls[STORE]) = (0, 0, bowls[STORE] + captured);
        }
        let sides = [0, 7].map(|first| bowls[first..first + 6].iter().sum());
        let kept = sides.contains(&0).then_some(sides);
        let again = last == STORE && kept.is_none();
        Move { before: self, pit, again, captured, across, kept, after: Self(bowls) }
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        (0..STORE).filter(move |pit| self.0[*pit] > 0).map(move |pit| self.play(pit))
    }

    pub fn turned(mut self) -> Self {
        self.0.rotate_left(7);
        self
    }
}

impl Move {
    /// The largest capture and the most extra moves of any turn that starts with this move.
    pub fn reach(self) -> (u8, u8) {
        let rest = self.after.moves().filter(|_| self.again).map(Self::reach);
        let (stones, moves) = rest.fold((self.captured, 0), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        (stones, moves + u8::from(self.again))
    }
}

/// A line, split where the turn passes.
pub fn turns(position: Position, line: &[Pit]) -> Vec<Vec<Move>> {
    let (mut board, mut turns) = (Board::of(position), vec![Vec::new()]);
    for pit in line {
        let played = board.play(pit.index());
        turns.last_mut().unwrap().push(played);
        board = if played.again { played.after } else { played.after.turned() };
        turns.extend((!played.again).then(Vec::new));
    }
    turns.retain(|turn| !turn.is_empty());
    turns
}
