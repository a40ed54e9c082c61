//! Choosing a spot for the quiz, and dealing a hand worth asking about.

use super::{Dealing, Hand, Quiz, QuizSettings, Spots, Standard};
use crate::poker::advisor::Advisor;
use crate::poker::solver::{Opponents, Solution, Strategy};
use crate::poker::{Action, Deal, HandClass, HoleCards, Line, Spot};
use crate::random::{Purpose, Seed, Stream};

#[derive(Debug, Clone, Copy)]
pub struct Dealer<'a> {
    pub seed: Seed,
    pub settings: &'a QuizSettings,
    pub advisor: &'a Advisor,
    /// The solution for the quiz's game, once there is one.
    pub solution: Option<&'a Solution>,
    /// How the other seats play, once that is known. It decides how often each spot comes up, and what they hold.
    pub opponents: Option<Opponents<'a>>,
}

impl Dealer<'_> {
    /// Chooses the spot and deals the cards, if that is still to be done and can be.
    pub fn deal(&self, quiz: &mut Quiz) {
        let mut stream = self.seed.stream(Purpose::PokerDeal, quiz.number);
        match self.solution.zip(self.opponents) {
            _ if quiz.cards.is_some() => {}
            _ if self.settings.standard == Standard::Fuzzy && !self.advisor.sees_the_action() => {
                let unopened = quiz.game().seats().filter(|seat| seat.players_behind() > 0);
                let game = quiz.game();
                let unopened =
                    unopened.filter_map(|seat| Spot::new(&game, &Line::new(&game), seat).ok());
                self.choose_spot(
                    quiz,
                    unopened.map(|spot| (spot, 1.0)).collect(),
                    &mut stream,
                );
                quiz.cards = Some(HoleCards::deal(&mut stream));
            }
            Some((solution, opponents)) => {
                let reached = solution
                    .strategies()
                    .iter()
                    .filter(|strategy| strategy.is_reached());
                let spots = reached
                    .map(|strategy| (strategy.spot, opponents.chance_of(strategy.spot)))
                    .collect();
                self.choose_spot(quiz, spots, &mut stream);
                let picked = solution
                    .at(quiz.spot())
                    .and_then(|strategy| self.pick_hand(quiz, strategy, solution, &mut stream));
                let cards = *quiz
                    .cards
                    .insert(picked.unwrap_or_else(|| HoleCards::deal(&mut stream)));
                quiz.hand = (self.settings.dealing == Dealing::PlayOn).then(|| Hand {
                    player: quiz.spot().seat(),
                    deal: Deal::around(cards, quiz.spot(), opponents, &mut stream),
                    asked: quiz.spot().line(),
                    played: None,
                });
            }
            None => {}
        }
    }

    /// Takes one of some spots, as often as each one's chance.
    fn choose_spot(&self, quiz: &mut Quiz, mut spots: Vec<(Spot, f64)>, stream: &mut Stream) {
        let settings = self.settings;
        // A hand that plays on comes to its later turns by itself.
        let starts_hands = settings.dealing == Dealing::PlayOn && settings.spots == Spots::All;
        let wishes: [&dyn Fn(Spot) -> bool; 4] = [
            &|spot| settings.can_grade(spot, self.advisor),
            &|spot| settings.spots.include(spot),
            &|spot| settings.seats.include(spot.seat()),
            &|spot| !(starts_hands && spot.has_acted(spot.seat())),
        ];
        // A wish that no spot can meet, such as a 3-bet at ten big blinds, is set aside.
        for wish in wishes {
            if spots.iter().any(|&(spot, _)| wish(spot)) {
                spots.retain(|&(spot, _)| wish(spot));
            }
        }
        let spot = stream.pick(spots.iter().copied()).unwrap_or(quiz.spot());
        *quiz = Quiz::in_spot(quiz.number, spot, settings.standard_for(spot, self.advisor));
    }

    fn pick_hand(
        &self,
        quiz: &Quiz,
        strategy: &Strategy,
        solution: &Solution,
        stream: &mut Stream,
    ) -> Option<HoleCards> {
        let own = &self.settings.own_ranges;
        let (frequencies, reach) = (
            own.frequencies(quiz.spot().sequence()),
            own.reach(quiz.spot(), solution),
        );
        let weight = |hand: HoleCards| match (quiz.standard, strategy.of(hand.class())) {
            (Standard::Own, _) if frequencies(hand)[Action::Fold as usize] < 1.0 => 1.0,
            (Standard::Own, play) => reach(hand).unwrap_or(play.weight) / 3.0,
            (_, play) => play.weight * interest(strategy, hand.class()),
        };
        let hands: Vec<_> = HoleCards::all().map(|hand| (hand, weight(hand))).collect();
        stream.pick(hands.into_iter())
    }
}

/// How much a hand is worth asking: near 1 for a close decision, less for a clear one, and least for a clear fold.
fn interest(strategy: &Strategy, hand: HandClass) -> f64 {
    match strategy.of(hand).ranked()[..] {
        _ if !strategy.is_in_play(hand) => 0.05,
        [(_, best), (_, next), ..] => {
            0.25 + 1.0 / (1.0 + ((best - next) / (0.06 * strategy.pot)).powi(2))
        }
        _ => 1.0,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::LazyLock;

    use super::*;
    use crate::poker::advisor::BuiltIn;
    use crate::poker::solver::tests::solved;
    use crate::poker::{Bet, GAMES, GameFormat, RangeChart, Seating, Stack};
    use crate::training::poker::{Grader, Seats};

    static ADVISOR: LazyLock<Advisor> = LazyLock::new(|| BuiltIn::Refined.advisor());

    fn dealt(settings: &QuizSettings, count: u64) -> impl Iterator<Item = Quiz> {
        (0..count).map(|number| {
            let mut quiz = Quiz::new(Seed(1), number, settings);
            let solution = (settings.standard != Standard::Fuzzy).then(|| solved(&quiz.game()));
            let solution = solution.as_deref();
            let opponents = solution.map(Opponents::balanced);
            Dealer {
                seed: Seed(1),
                settings,
                advisor: &ADVISOR,
                solution,
                opponents,
            }
            .deal(&mut quiz);
            quiz
        })
    }

    fn asked(settings: &QuizSettings) -> HashSet<String> {
        dealt(settings, 200)
            .map(|quiz| quiz.spot().to_string())
            .collect()
    }

    #[test]
    fn the_settings_choose_the_spots() {
        let usual = QuizSettings::default;
        let just = |names: &[&str]| {
            names
                .iter()
                .map(ToString::to_string)
                .collect::<HashSet<_>>()
        };
        assert_eq!(
            asked(&QuizSettings {
                seats: Seats::Cutoff,
                spots: Spots::Open,
                ..usual()
            }),
            just(&["co vs lj", "co vs hj"])
        );
        assert_eq!(
            asked(&QuizSettings {
                standard: Standard::Fuzzy,
                seats: Seats::Blinds,
                spots: Spots::Open,
                ..usual()
            }),
            just(&["sb"])
        );
        let tables = GameFormat {
            seating: Seating::Even(None, Stack::DEEP),
            ..GameFormat::default()
        };
        assert_eq!(
            asked(&QuizSettings {
                standard: Standard::Fuzzy,
                format: tables,
                ..usual()
            })
            .len(),
            8
        );
        let own_ranges =
            RangeChart::read("bb vs btn call: 22+\nbb (co raise, btn call) raise: QQ+").unwrap();
        assert_eq!(
            asked(&QuizSettings {
                standard: Standard::Own,
                own_ranges,
                ..usual()
            }),
            just(&["bb vs btn", "bb (co raise, btn call)"])
        );
        assert!(
            dealt(
                &QuizSettings {
                    standard: Standard::Own,
                    ..usual()
                },
                1
            )
            .all(|quiz| quiz.standard == Standard::Solver)
        );
        assert!(
            dealt(
                &QuizSettings {
                    spots: Spots::Multiway,
                    ..usual()
                },
                20
            )
            .all(|quiz| quiz.spot().is_multiway())
        );
        let limped = QuizSettings {
            spots: Spots::Limped,
            format: GAMES[1].format.clone(),
            ..usual()
        };
        assert!(dealt(&limped, 20).all(|quiz| quiz.spot().is_limped()));
    }

    #[test]
    fn each_kind_of_spot_is_asked_about_as_often_as_it_arises() {
        let settings = QuizSettings {
            dealing: Dealing::OneSpot,
            ..QuizSettings::default()
        };
        let (solution, quizzes) = (
            solved(&settings.format.typical()),
            Vec::from_iter(dealt(&settings, 1000)),
        );
        let chance = |kind: Spots| -> f64 {
            solution
                .strategies()
                .iter()
                .filter(|strategy| kind.include(strategy.spot))
                .map(|strategy| strategy.chance)
                .sum()
        };
        for kind in [
            Spots::FirstIn,
            Spots::Open,
            Spots::ThreeBet,
            Spots::FourBet,
            Spots::Multiway,
        ] {
            let (asked, expected) = (
                quizzes
                    .iter()
                    .filter(|quiz| kind.include(quiz.spot()))
                    .count(),
                1000.0 * chance(kind) / chance(Spots::All),
            );
            assert!(
                asked > 0 && (asked as f64 - expected).abs() < 4.0 * expected.sqrt(),
                "{kind}: {asked}, not {expected}"
            );
        }
    }

    #[test]
    fn the_other_seats_hold_hands_that_fit_their_play_and_the_hand_plays_on_to_its_end() {
        let settings = QuizSettings::default();
        let (solution, mut later_turns, mut endings) = (solved(&settings.format.typical()), 0, 0);
        for mut quiz in dealt(&settings, 150) {
            let hand = quiz.hand.clone().unwrap();
            assert_eq!(
                Deal::of(&Vec::from_iter(hand.deal.cards()), &quiz.game()).as_ref(),
                Some(&hand.deal)
            );
            assert!(
                Some(hand.deal.held_by(hand.player)) == quiz.cards
                    && !quiz.spot().has_acted(hand.player)
            );
            if let Some(opener) = quiz.spot().first_to_enter() {
                let opens = solution
                    .at(Spot::read(&quiz.game(), "", opener).unwrap())
                    .unwrap()
                    .of(hand.deal.held_by(opener).class());
                assert!(opens.frequency(Action::Raise) > 0.0);
            }
            let grader = Grader {
                advisor: &ADVISOR,
                own_ranges: &settings.own_ranges,
                strategy: solution.at(quiz.tree_spot()),
                in_chips: None,
                can_play_on: true,
            };
            quiz.play_on(
                grader.bet_for(Action::Raise, &quiz),
                Opponents::balanced(&solution),
                Seed(1),
            );
            while let Some(next) = quiz.follow_up(&settings, &ADVISOR) {
                assert!(
                    next.cards == quiz.cards
                        && next.number == quiz.number + 1
                        && next.spot().sequence().raises_made() > 1
                );
                (quiz, later_turns) = (next, later_turns + 1);
                quiz.play_on(Bet::Call, Opponents::balanced(&solution), Seed(1));
            }
            endings += usize::from(quiz.hand.as_ref().unwrap().ending(&quiz.game()).is_some());
        }
        assert!(
            later_turns > 15 && endings == 150,
            "{later_turns} later turns, {endings} endings"
        );
    }

    #[test]
    fn clear_folds_are_rare_and_only_hands_that_get_there_are_dealt() {
        let solution = solved(&GameFormat::default().typical());
        let plays = |seats, spots| {
            let play = |quiz: Quiz| {
                (
                    quiz.cards.unwrap().class(),
                    solution
                        .at(quiz.spot())
                        .unwrap()
                        .of(quiz.cards.unwrap().class()),
                )
            };
            dealt(
                &QuizSettings {
                    seats,
                    spots,
                    ..QuizSettings::default()
                },
                300,
            )
            .map(play)
            .collect::<Vec<_>>()
        };
        let first = solution.at(Spot::first(&solution.game)).unwrap();
        let by_chance: f64 = HandClass::all()
            .filter(|&hand| !first.is_in_play(hand))
            .map(HandClass::share)
            .sum();
        let in_quiz = plays(Seats::Early, Spots::FirstIn)
            .into_iter()
            .filter(|&(hand, _)| !first.is_in_play(hand))
            .count() as f64
            / 300.0;
        assert!(in_quiz < 0.5 * by_chance, "{in_quiz} against {by_chance}");
        assert!(
            plays(Seats::Early, Spots::ThreeBet)
                .iter()
                .all(|(_, play)| play.reach > 0.001)
        );
    }
}
