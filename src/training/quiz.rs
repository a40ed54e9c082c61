//! The pre-flop quiz.

use super::{Circumstances, QuizAnswer};
use crate::poker::advisor::Advisor;
use crate::poker::{Action, HoleCards, Players, Seat};
use crate::random::{Purpose, Seed};
use crate::setting::Choice;

/// Everyone before `seat` has folded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Question {
    pub cards: HoleCards,
    pub seat: Seat,
}

impl Question {
    /// The big blind is never asked: with no one in the pot, it has already won.
    fn deal(seed: Seed, number: u64, players: Option<Players>) -> Self {
        let mut stream = seed.stream(Purpose::PokerDeal, number);
        let cards = HoleCards::deal(&mut stream);
        let sizes: Vec<Players> = Players::all().collect();
        let players = players.unwrap_or_else(|| sizes[stream.below(sizes.len())]);
        let seats: Vec<Seat> = Seat::in_order_of_play(players).collect();
        Self { cards, seat: seats[stream.below(seats.len() - 1)] }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Quiz {
    /// How many questions came before this one.
    pub number: u64,
    pub question: Question,
    pub answer: Option<Action>,
}

impl Quiz {
    pub fn new(seed: Seed, number: u64, players: Option<Players>) -> Self {
        Self { number, question: Question::deal(seed, number, players), answer: None }
    }

    /// Takes the first answer to a question. There is nothing to grade where the advisor has no advice.
    pub fn answer(&mut self, chosen: Action, advisor: &Advisor, circumstances: Circumstances) -> Option<QuizAnswer> {
        if self.answer.is_some() {
            return None;
        }
        self.answer = Some(chosen);
        let question = self.question;
        let advice = advisor.opinion(question.cards.class(), question.seat).advice?;
        let system = advisor.name().to_owned();
        Some(QuizAnswer {
            circumstances,
            question,
            system,
            chosen,
            best: advice.action,
            is_right: advice.accepts(chosen),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_seat_but_the_big_blind_is_asked() {
        let asked: HashSet<Seat> = (0..3000).map(|number| Question::deal(Seed(1), number, None).seat).collect();
        let expected = Players::all().flat_map(Seat::all).filter(|seat| seat.players_behind() > 0);
        assert_eq!(asked, expected.collect());
    }
}
