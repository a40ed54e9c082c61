//! The pre-flop quiz: choosing a spot, and dealing a hand worth asking about.

use super::{Judge, Mark, QuizSettings};
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{Action, Game, HandClass, HoleCards, Spot, Stack, Turn};
use crate::random::{Purpose, Seed, Stream};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Question {
    pub cards: HoleCards,
    pub spot: Spot,
    pub game: Game,
}

impl Question {
    /// The question in few words: `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        format!("{}, {}", self.cards.class(), self.spot)
    }

    pub fn turn(&self) -> Turn {
        Turn::of(self.spot, &self.game)
    }

    /// The most that the player can lose.
    pub fn stack(&self) -> Stack {
        self.game.stacks.effective(self.spot.seat())
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Quiz {
    /// How many questions came before this one.
    pub number: u64,
    pub game: Game,
    /// The spot asked about, or the start of a hand until there are cards.
    pub spot: Spot,
    /// The chosen judge, or the solver where that one has nothing to say.
    pub judge: Judge,
    /// The hand dealt, or none until the game is solved, since the solution says which spots arise and with what hands.
    pub cards: Option<HoleCards>,
    /// The player's answer, with its mark unless the judge had no advice.
    pub answer: Option<(Action, Option<Mark>)>,
}

impl Quiz {
    pub fn new(seed: Seed, number: u64, settings: &QuizSettings) -> Self {
        let game = Self::game_of(seed, number, settings);
        let mut quiz =
            Self { number, game, spot: Spot::first(game.players()), judge: settings.judge, cards: None, answer: None };
        if quiz.judge == Judge::Fuzzy {
            let mut stream = seed.stream(Purpose::PokerDeal, number);
            let unopened = game.seats().filter_map(|seat| Spot::first_in(seat).ok());
            quiz.choose_spot(unopened.map(|spot| (spot, 1.0)).collect(), settings, &mut stream);
            quiz.cards = Some(HoleCards::deal(&mut stream));
        }
        quiz
    }

    /// The game that a question is asked in.
    pub fn game_of(seed: Seed, number: u64, settings: &QuizSettings) -> Game {
        let games = settings.tables.games();
        games[seed.stream(Purpose::PokerSpot, number).below(games.len())]
    }

    /// The quiz for a flash card. No fuzzy system judges those, since a weak one would drill losing play.
    pub fn for_flashcard(Question { cards, spot, game }: Question, settings: &QuizSettings) -> Self {
        let judge = if settings.judge == Judge::Own && settings.can_judge(spot) { Judge::Own } else { Judge::Solver };
        Self { number: 0, game, spot, judge, cards: Some(cards), answer: None }
    }

    pub fn turn(&self) -> Turn {
        Turn::of(self.spot, &self.game)
    }

    pub fn question(&self) -> Option<Question> {
        self.cards.map(|cards| Question { cards, spot: self.spot, game: self.game })
    }

    /// Takes one of some spots, as often as each one's chance.
    fn choose_spot(&mut self, mut spots: Vec<(Spot, f64)>, settings: &QuizSettings, stream: &mut Stream) {
        // A wish that no spot can meet, such as a 3-bet at ten big blinds, is set aside.
        let wishes: [&dyn Fn(Spot) -> bool; 3] =
            [&|spot| settings.can_judge(spot), &|spot| settings.spots.include(spot), &|spot| {
                settings.seats.include(spot.seat())
            }];
        for wish in wishes {
            if spots.iter().any(|&(spot, _)| wish(spot)) {
                spots.retain(|&(spot, _)| wish(spot));
            }
        }
        self.spot = stream.pick(spots.iter().copied()).unwrap_or(self.spot);
        self.judge = if settings.can_judge(self.spot) { settings.judge } else { Judge::Solver };
    }

    /// Chooses the spot and deals the hand, if that is still to be done.
    pub fn deal(&mut self, seed: Seed, settings: &QuizSettings, solution: &Solution) {
        if self.cards.is_some() {
            return;
        }
        let mut stream = seed.stream(Purpose::PokerDeal, self.number);
        let spots = solution.strategies().iter().map(|strategy| (strategy.spot, strategy.chance));
        self.choose_spot(spots.collect(), settings, &mut stream);
        let picked = solution.at(self.spot).and_then(|strategy| self.pick_hand(strategy, settings, &mut stream));
        self.cards = Some(picked.unwrap_or_else(|| HoleCards::deal(&mut stream)));
    }

    fn pick_hand(&self, strategy: &Strategy, settings: &QuizSettings, stream: &mut Stream) -> Option<HoleCards> {
        let own = settings.own_ranges.frequencies(self.spot);
        let weight = |hand: HoleCards| match (self.judge, strategy.play(hand.class())) {
            (Judge::Own, _) if own(hand)[Action::Fold as usize] < 1.0 => 1.0,
            (Judge::Own, play) => play.weight / 3.0,
            (_, play) => play.weight * interest(strategy, hand.class()),
        };
        let hands: Vec<_> = HoleCards::all().map(|hand| (hand, weight(hand))).collect();
        stream.pick(hands.into_iter())
    }
}

/// How much a hand is worth asking: near 1 for a close decision, less for a clear one, and least for a clear fold.
fn interest(strategy: &Strategy, hand: HandClass) -> f64 {
    match strategy.play(hand).ranked()[..] {
        _ if !strategy.is_in_play(hand) => 0.05,
        [(_, best), (_, next), ..] => 0.25 + 1.0 / (1.0 + ((best - next) / (0.06 * strategy.pot)).powi(2)),
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::poker::solver::tests::solved;
    use crate::poker::{GAMES, Playbook, Seating, Tables};
    use crate::training::{Seats, Spots};

    fn dealt(settings: &QuizSettings, count: u64) -> impl Iterator<Item = Quiz> {
        (0..count).map(|number| {
            let mut quiz = Quiz::new(Seed(1), number, settings);
            if quiz.cards.is_none() {
                quiz.deal(Seed(1), settings, &solved(&quiz.game));
            }
            quiz
        })
    }

    fn asked(settings: &QuizSettings) -> HashSet<String> {
        dealt(settings, 200).map(|quiz| quiz.spot.to_string()).collect()
    }

    #[test]
    fn the_settings_choose_the_spots() {
        let usual = QuizSettings::default;
        let just = |names: &[&str]| names.iter().map(ToString::to_string).collect::<HashSet<_>>();
        assert_eq!(
            asked(&QuizSettings { seats: Seats::Cutoff, spots: Spots::Open, ..usual() }),
            just(&["co vs lj", "co vs hj"])
        );
        assert_eq!(
            asked(&QuizSettings { judge: Judge::Fuzzy, seats: Seats::Blinds, spots: Spots::Open, ..usual() }),
            just(&["sb"])
        );
        let tables = Tables { seating: Seating::Even(None, Stack::DEEP), ..Tables::default() };
        assert_eq!(asked(&QuizSettings { judge: Judge::Fuzzy, tables, ..usual() }).len(), 8);
        let own_ranges = Playbook::read("bb vs btn call: 22+\nbb (co raise, btn call) raise: QQ+").unwrap();
        assert_eq!(
            asked(&QuizSettings { judge: Judge::Own, own_ranges, ..usual() }),
            just(&["bb vs btn", "bb (co raise, btn call)"])
        );
        assert!(dealt(&QuizSettings { judge: Judge::Own, ..usual() }, 1).all(|quiz| quiz.judge == Judge::Solver));
        assert!(dealt(&QuizSettings { spots: Spots::Multiway, ..usual() }, 20).all(|quiz| quiz.spot.is_multiway()));
        let limped = QuizSettings { spots: Spots::Limped, tables: GAMES[1].tables.clone(), ..usual() };
        assert!(dealt(&limped, 20).all(|quiz| quiz.spot.is_limped()));
    }

    #[test]
    fn each_kind_of_spot_is_asked_about_as_often_as_it_arises() {
        let settings = QuizSettings::default();
        let (solution, quizzes) = (solved(&settings.tables.typical()), Vec::from_iter(dealt(&settings, 1000)));
        let chance = |kind: Spots| -> f64 {
            solution
                .strategies()
                .iter()
                .filter(|strategy| kind.include(strategy.spot))
                .map(|strategy| strategy.chance)
                .sum()
        };
        for kind in [Spots::FirstIn, Spots::Open, Spots::ThreeBet, Spots::FourBet, Spots::Multiway] {
            let (asked, expected) = (
                quizzes.iter().filter(|quiz| kind.include(quiz.spot)).count(),
                1000.0 * chance(kind) / chance(Spots::All),
            );
            assert!(
                asked > 0 && (asked as f64 - expected).abs() < 4.0 * expected.sqrt(),
                "{kind}: {asked}, not {expected}"
            );
        }
    }

    #[test]
    fn clear_folds_are_rare_and_only_hands_that_get_there_are_dealt() {
        let solution = solved(&Tables::default().typical());
        let plays = |seats, spots| {
            let play = |quiz: Quiz| {
                (quiz.cards.unwrap().class(), solution.at(quiz.spot).unwrap().play(quiz.cards.unwrap().class()))
            };
            dealt(&QuizSettings { seats, spots, ..QuizSettings::default() }, 300).map(play).collect::<Vec<_>>()
        };
        let first = solution.at(Spot::first(solution.game.players())).unwrap();
        let by_chance: f64 = HandClass::all().filter(|&hand| !first.is_in_play(hand)).map(HandClass::share).sum();
        let in_quiz =
            plays(Seats::Early, Spots::FirstIn).into_iter().filter(|&(hand, _)| !first.is_in_play(hand)).count() as f64
                / 300.0;
        assert!(in_quiz < 0.5 * by_chance, "{in_quiz} against {by_chance}");
        assert!(plays(Seats::Early, Spots::ThreeBet).iter().all(|(_, play)| play.reach > 0.001));
    }
}
