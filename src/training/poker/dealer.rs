//! Choosing a spot for the quiz, and dealing a hand worth asking about.

use super::{Dealing, Quiz, QuizHand, QuizSettings, Spots, Standard};
use crate::poker::advisor::Advisor;
use crate::poker::solver::{Opponents, Solution, Strategy};
use crate::poker::{Deal, HandClass, HoleCards, Line, Move, Spot};
use crate::random::{Purpose, Seed, Stream};

// These weights set how often each hand is asked about, so that close decisions come up most. They
// were chosen by judgement, to favour the hands that teach most without ruling any out.

/// The weight of a hand that folds, and is far from any hand that plays.
const CLEAR_FOLD_WEIGHT: f64 = 0.05;
/// The weight of any other clear decision. A close one adds up to 1 to this.
const CLEAR_DECISION_WEIGHT: f64 = 0.25;
/// The EV gap between the two best actions, as a share of the pot, at which a decision counts as
/// half close.
const CLOSE_GAP_IN_POTS: f64 = 0.06;
/// Under the player's own ranges, how many times rarer a hand is made if they always fold it.
const OWN_FOLD_RARITY: f64 = 3.0;

/// All that it takes to deal a quiz question.
#[derive(Debug, Clone, Copy)]
pub struct Dealer<'a> {
    pub seed: Seed,
    pub settings: &'a QuizSettings,
    pub advisor: &'a Advisor,
    /// The solution that advises the player in the quiz's game, once there is one. Its opponents decide how
    /// often each spot comes up, and what the other seats hold.
    pub solution: Option<&'a Solution>,
}

impl Dealer<'_> {
    /// Chooses the spot and deals the cards. It does nothing if the quiz has its cards already, or
    /// if it needs a solution that is not ready.
    pub fn deal(&self, quiz: &mut Quiz) {
        if quiz.cards.is_some() {
            return;
        }
        let mut stream = self.seed.stream(Purpose::PokerDeal, quiz.number);

        if self.settings.standard == Standard::Fuzzy && !self.advisor.sees_the_action() {
            self.deal_unopened_pot(quiz, &mut stream);
        } else if let Some(solution) = self.solution {
            self.deal_from_solution(quiz, solution, &mut stream);
        }
    }

    /// Deals random cards to a seat that everyone has folded to. That needs no solution.
    fn deal_unopened_pot(&self, quiz: &mut Quiz, stream: &mut Stream) {
        let game = quiz.game();
        let mut spots = Vec::new();
        for seat in game.seats() {
            if let Ok(spot) = Spot::new(&game, &Line::new(&game), seat) {
                spots.push((spot, 1.0));
            }
        }
        self.choose_spot(quiz, spots, stream);
        quiz.cards = Some(HoleCards::deal(stream));
    }

    /// Deals a spot as often as it arises, and a hand that reaches it.
    fn deal_from_solution(&self, quiz: &mut Quiz, solution: &Solution, stream: &mut Stream) {
        let opponents = Opponents::of(solution);
        let spots = match self.play_to_first_turn(opponents, stream) {
            Some(spot) => vec![(spot, 1.0)],
            None => solution
                .strategies()
                .iter()
                .filter(|strategy| strategy.is_reached())
                .map(|strategy| (strategy.spot, strategy.probability))
                .collect(),
        };
        self.choose_spot(quiz, spots, stream);

        let cards = match self.pick_cards(quiz, solution, stream) {
            Some(cards) => cards,
            None => HoleCards::deal(stream),
        };
        quiz.cards = Some(cards);

        if self.settings.dealing == Dealing::PlayOn {
            let spot = quiz.spot();
            quiz.hand = Some(QuizHand {
                player: spot.seat(),
                deal: Deal::sample_around(cards, spot, opponents, stream),
                line_before_answer: spot.line(),
                line_after_answer: None,
            });
        }
    }

    /// Has opponents who limp play a hand from its start, up to the player's first turn. They make far more
    /// crowded pots than the solver's tree holds.
    ///
    /// Returns `None` against other opponents, or if the settings ask for certain spots, or if the player
    /// gets no turn.
    fn play_to_first_turn(&self, opponents: Opponents<'_>, stream: &mut Stream) -> Option<Spot> {
        let settings = self.settings;
        let is_any_first_turn_wanted = settings.dealing == Dealing::PlayOn
            && settings.spots == Spots::All
            && settings.standard != Standard::Own;
        if !is_any_first_turn_wanted || !settings.format.opponents?.limps() {
            return None;
        }

        let game = opponents.game();
        let seats = game.seats().filter(|&seat| settings.seats.includes(seat));
        let seat = stream.pick(seats.map(|seat| (seat, 1.0)))?;
        let line = Deal::random(game, stream)?.play_on(Line::new(game), seat, opponents, stream);
        Spot::new(game, &line, seat).ok()
    }

    /// Restarts the quiz in one of the `spots` that fit the settings, picked by their weights.
    fn choose_spot(&self, quiz: &mut Quiz, mut spots: Vec<(Spot, f64)>, stream: &mut Stream) {
        let settings = self.settings;
        prefer(&mut spots, |spot| settings.can_grade(spot, self.advisor));
        prefer(&mut spots, |spot| settings.spots.includes(spot));
        prefer(&mut spots, |spot| settings.seats.includes(spot.seat()));
        // A hand that plays on reaches the player's later turns by itself.
        if settings.dealing == Dealing::PlayOn && settings.spots == Spots::All {
            prefer(&mut spots, |spot| !spot.has_acted(spot.seat()));
        }

        let spot = stream.pick(spots.iter().copied()).unwrap_or(quiz.spot());
        let standard = settings.standard_for(spot, self.advisor);
        *quiz = Quiz::in_spot(quiz.number, spot, standard);
    }

    /// Picks the player's cards, or returns `None` if the solution has no hand in the quiz's spot.
    fn pick_cards(
        &self,
        quiz: &Quiz,
        solution: &Solution,
        stream: &mut Stream,
    ) -> Option<HoleCards> {
        let strategy = solution.nearest_strategy(&quiz.spot().line(), quiz.spot().seat())?;
        let weighted_cards = if quiz.standard == Standard::Own {
            self.weights_by_own_ranges(quiz.spot(), strategy, solution)
        } else {
            weights_by_solver(strategy)
        };
        stream.pick(weighted_cards.into_iter())
    }

    /// Every pair of hole cards with its weight. The hands that the player's own ranges play here
    /// come up equally often, and those that they fold come up less.
    fn weights_by_own_ranges(
        &self,
        spot: Spot,
        strategy: &Strategy,
        solution: &Solution,
    ) -> Vec<(HoleCards, f64)> {
        let own_ranges = &self.settings.own_ranges;
        let own_frequencies = own_ranges.frequencies(spot);
        let own_reach = own_ranges.reach(spot, solution);

        let mut weighted_cards = Vec::new();
        for cards in HoleCards::all() {
            let weight = if own_frequencies(cards)[Move::Fold as usize] < 1.0 {
                1.0
            } else {
                let solver_weight = strategy.for_hand(cards.class()).weight;
                own_reach(cards).unwrap_or(solver_weight) / OWN_FOLD_RARITY
            };
            weighted_cards.push((cards, weight));
        }
        weighted_cards
    }
}

/// Keeps only the spots that meet a condition. A condition that none of them meets, such as facing
/// a 3-bet at ten big blinds, is ignored.
fn prefer(spots: &mut Vec<(Spot, f64)>, condition: impl Fn(Spot) -> bool) {
    if spots.iter().any(|&(spot, _)| condition(spot)) {
        spots.retain(|&(spot, _)| condition(spot));
    }
}

/// Every pair of hole cards, weighted by how often the solver holds it here and by its difficulty.
fn weights_by_solver(strategy: &Strategy) -> Vec<(HoleCards, f64)> {
    let mut weighted_cards = Vec::new();
    for cards in HoleCards::all() {
        let hand = cards.class();
        weighted_cards.push((
            cards,
            strategy.for_hand(hand).weight * difficulty(strategy, hand),
        ));
    }
    weighted_cards
}

/// How much a hand is worth asking about: most for a close decision, less for a clear one, and
/// least for a clear fold.
fn difficulty(strategy: &Strategy, hand: HandClass) -> f64 {
    if !strategy.is_played_or_borderline(hand) {
        return CLEAR_FOLD_WEIGHT;
    }
    let [(_, best_ev), (_, second_ev), ..] = strategy.for_hand(hand).ranked()[..] else {
        return 1.0;
    };
    let gap = (best_ev - second_ev) / (CLOSE_GAP_IN_POTS * strategy.pot);
    CLEAR_DECISION_WEIGHT + 1.0 / (1.0 + gap.powi(2))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::LazyLock;

    use super::*;
    use crate::poker::advisor::BuiltIn;
    use crate::poker::solver::tests::solved;
    use crate::poker::{Action, Bet, GAMES, GameFormat, RangeChart, Seating, Stack};
    use crate::training::poker::Seats;

    static ADVISOR: LazyLock<Advisor> = LazyLock::new(|| BuiltIn::Refined.advisor());

    fn dealt(settings: &QuizSettings, count: u64) -> impl Iterator<Item = Quiz> {
        (0..count).map(|number| {
            let mut quiz = Quiz::new(Seed(1), number, settings);
            let solution = (settings.standard != Standard::Fuzzy).then(|| solved(&quiz.game()));
            let solution = solution.as_deref();
            let dealer = Dealer {
                seed: Seed(1),
                settings,
                advisor: &ADVISOR,
                solution,
            };
            dealer.deal(&mut quiz);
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
        let format = GameFormat {
            seating: Seating::Even(None, Stack::DEEP),
            ..GameFormat::default()
        };
        assert_eq!(
            asked(&QuizSettings {
                standard: Standard::Fuzzy,
                format,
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
        let solution = solved(&settings.format.typical());
        let quizzes: Vec<Quiz> = dealt(&settings, 1000).collect();
        let chance = |kind: Spots| -> f64 {
            solution
                .strategies()
                .iter()
                .filter(|strategy| kind.includes(strategy.spot))
                .map(|strategy| strategy.probability)
                .sum()
        };
        for kind in [
            Spots::FirstIn,
            Spots::Open,
            Spots::ThreeBet,
            Spots::FourBet,
            Spots::Multiway,
        ] {
            let asked = quizzes
                .iter()
                .filter(|quiz| kind.includes(quiz.spot()))
                .count();
            let expected = 1000.0 * chance(kind) / chance(Spots::All);
            assert!(
                asked > 0 && (asked as f64 - expected).abs() < 4.0 * expected.sqrt(),
                "{kind}: {asked}, not {expected}"
            );
        }
    }

    #[test]
    fn the_other_seats_hold_hands_that_fit_their_play_and_the_hand_plays_on_to_its_end() {
        let settings = QuizSettings::default();
        let solution = solved(&settings.format.typical());
        let mut later_turns = 0;
        let mut endings = 0;
        for mut quiz in dealt(&settings, 150) {
            let hand = quiz.hand.clone().unwrap();
            assert_eq!(
                Deal::from_cards(&Vec::from_iter(hand.deal.cards()), &quiz.game()).as_ref(),
                Some(&hand.deal)
            );
            assert!(
                Some(hand.deal.held_by(hand.player)) == quiz.cards
                    && !quiz.spot().has_acted(hand.player)
            );
            if let Some(opener) = quiz.spot().first_to_enter() {
                let opens = solution
                    .strategy_at(Spot::read(&quiz.game(), "", opener).unwrap())
                    .unwrap()
                    .for_hand(hand.deal.held_by(opener).class());
                assert!(opens.frequency(Action::Raise) > 0.0);
            }
            quiz.play_on(quiz.bet_for(Move::Raise), Opponents::of(&solution), Seed(1));
            while let Some(next) = quiz.follow_up(&settings, &ADVISOR) {
                assert!(
                    next.cards == quiz.cards
                        && next.number == quiz.number + 1
                        && next.spot().sequence().raises_made() > 1
                );
                quiz = next;
                later_turns += 1;
                quiz.play_on(Bet::Call, Opponents::of(&solution), Seed(1));
            }
            if quiz.hand.as_ref().unwrap().ending(&quiz.game()).is_some() {
                endings += 1;
            }
        }
        assert!(
            later_turns > 15 && endings == 150,
            "{later_turns} later turns, {endings} endings"
        );
    }

    #[test]
    fn clear_folds_are_rare_and_only_hands_that_get_there_are_dealt() {
        let solution = solved(&GameFormat::default().typical());
        let early_hands = |spots| {
            let settings = QuizSettings {
                seats: Seats::Early,
                spots,
                ..QuizSettings::default()
            };
            let mut hands = Vec::new();
            for quiz in dealt(&settings, 300) {
                let hand = quiz.cards.unwrap().class();
                hands.push((
                    hand,
                    solution.strategy_at(quiz.spot()).unwrap().for_hand(hand),
                ));
            }
            hands
        };
        let first = solution.strategy_at(Spot::first(&solution.game)).unwrap();
        let by_chance: f64 = HandClass::all()
            .filter(|&hand| !first.is_played_or_borderline(hand))
            .map(HandClass::probability)
            .sum();
        let in_quiz = early_hands(Spots::FirstIn)
            .into_iter()
            .filter(|&(hand, _)| !first.is_played_or_borderline(hand))
            .count() as f64
            / 300.0;
        assert!(in_quiz < 0.5 * by_chance, "{in_quiz} against {by_chance}");
        assert!(
            early_hands(Spots::ThreeBet)
                .iter()
                .all(|(_, hand_strategy)| hand_strategy.reach > 0.001)
        );
    }
}
