use super::error::AdvisorError;
use super::*;
use crate::fuzzy::Crisp;
use crate::poker::solver::tests::solved;
use crate::poker::tests::{decision_point, game, six_max};
use crate::poker::{
    Action, DecisionPoint, Game, GameFormat, HandClass, HouseRules, Move, Players, Seat, Stack,
};
use crate::setting::Choice;
use crate::testing::assert_near;

fn seat(name: &str) -> Seat {
    Seat::read(name, Players::clamped(9)).unwrap()
}

fn first_in(seat_name: &str) -> Situation {
    Situation::unopened(seat(seat_name), Stack::DEEP)
}

fn advice(advisor: &Advisor, hand: &str, at: &str) -> (Action, Option<Action>) {
    let advice = advisor
        .opinion(hand.parse().unwrap(), &first_in(at))
        .advice
        .unwrap();
    (advice.action(), advice.alternative)
}

fn edited(system: BuiltIn, edits: &[(&str, &str)]) -> Result<Advisor, AdvisorError> {
    let mut source = system.source().to_owned();
    for (from, to) in edits {
        source = source.replace(from, to);
    }
    Advisor::read("mine", &source)
}

/// The paper sampled its centroids at 1,001 points, and prints five digits.
#[test]
fn the_papers_seven_worked_examples_hold() {
    let examples = [
        (BuiltIn::TwoCard, "K7", "9", 6.5701),
        (BuiltIn::Unequal, "KT", "8", 9.2351),
        (BuiltIn::Final, "KT", "8", 4.2942),
        (BuiltIn::Final, "KT", "3", 2.5128),
        (BuiltIn::Final, "AK", "3", 3.9413),
        (BuiltIn::Final, "AA", "9", 10.001),
        (BuiltIn::Final, "AQ", "8", 7.3210),
    ];
    for (system, hand, at, score) in examples {
        let advisor = system.advisor();
        let opinion = advisor.opinion(hand.parse().unwrap(), &first_in(at));
        assert_near(opinion.score.value().unwrap(), score, 6e-4);
    }
}

#[test]
fn a_score_on_a_threshold_advises_the_bolder_action_and_accepts_both() {
    let advisor = BuiltIn::Final.advisor();
    assert_eq!(
        advice(&advisor, "75", "3"),
        (Action::Call, Some(Action::Fold))
    );
    assert_eq!(advice(&advisor, "AA", "btn"), (Action::Raise, None));

    let mut borderline = 0;
    for hand in HandClass::all().filter(|hand| !hand.is_suited()) {
        for seat in Seat::all(Players::clamped(9)) {
            let opinion = advisor.opinion(hand, &Situation::unopened(seat, Stack::DEEP));
            if opinion.advice.unwrap().alternative.is_some() {
                borderline += 1;
            }
        }
    }
    assert_eq!(borderline, 155);
}

#[test]
fn the_widest_gap_still_gets_advice() {
    let advisor = BuiltIn::Final.advisor();
    assert_eq!(
        advisor
            .system()
            .infer(&[14.0, 2.0, 12.0, 9.0])
            .unwrap()
            .crisp(0),
        Crisp::NoRuleFired
    );
    assert_eq!(advice(&advisor, "A2s", "btn").0, Action::Fold);
    assert_near(advisor.grid(&first_in("utg")).share_played(), 0.59, 0.005);
}

#[test]
fn a_system_written_out_advises_as_the_built_in_one() {
    for system in BuiltIn::all() {
        assert_eq!(
            edited(system, &[]).unwrap().grid(&first_in("co")),
            system.advisor().grid(&first_in("co"))
        );
    }
    assert_eq!(
        BuiltIn::TwoCard.advisor().scale().describe(),
        "fold below 4, play given pot and position below 7.5, play given pot below 9.5, else raise"
    );
}

#[test]
fn without_stated_thresholds_or_telling_names_the_sets_decide() {
    let advisor = edited(
        BuiltIn::Final,
        &[
            ("% thresholds", "% was"),
            ("'fold'", "'N'"),
            ("'play'", "'J'"),
            ("'raise'", "'JA'"),
        ],
    )
    .unwrap();
    assert_eq!(
        advisor.scale().describe(),
        "N below 0, J below 6.667, else JA"
    );
    assert_eq!(
        advisor.grid(&first_in("co")),
        BuiltIn::Final.advisor().grid(&first_in("co"))
    );
}

#[test]
fn inputs_are_given_by_name() {
    let suited = edited(BuiltIn::TwoCard, &[("'second card'", "'Suited'")]).unwrap();
    assert_eq!(
        suited
            .opinion("K7s".parse().unwrap(), &first_in("co"))
            .inference
            .inputs,
        [13.0, 1.0]
    );

    let renamed = edited(BuiltIn::TwoCard, &[("'second card'", "'kicker'")]).unwrap();
    assert_eq!(
        renamed.warnings(),
        ["'kicker' is not a known input, so the inputs are taken as first card, second card"]
    );
    let muddled = edited(
        BuiltIn::TwoCard,
        &[("'first card'", "'luck'"), ("'second card'", "'gap'")],
    );
    assert!(matches!(muddled, Err(AdvisorError::UnknownInput { name, .. }) if name == "luck"));
    assert!(matches!(
        edited(BuiltIn::Final, &[("0 6.667", "7 0")]),
        Err(AdvisorError::Thresholds { wanted: 2, .. })
    ));
}

#[test]
fn refined_agrees_with_the_solver_from_every_seat_and_the_papers_system_does_not() {
    let refined = BuiltIn::Refined.advisor();
    let paper = BuiltIn::Final.advisor();
    let solution = solved(&GameFormat::default().typical());
    for strategy in solution
        .strategies()
        .iter()
        .filter(|strategy| strategy.spot.is_first_in())
    {
        let ours = refined.agreement(strategy);
        let theirs = paper.agreement(strategy);
        assert!(
            ours.share >= 0.9 && theirs.share < 0.85 && ours.ev_loss < theirs.ev_loss / 5.0,
            "{ours:?} {theirs:?}"
        );
    }
}

#[test]
fn refined_scores_no_hand_above_aces_and_always_has_advice() {
    let refined = BuiltIn::Refined.advisor();
    for (seat, stack) in Players::all()
        .flat_map(Seat::all)
        .flat_map(|seat| [2.0, 15.0, 200.0].map(|stack| (seat, Stack::clamped(stack))))
    {
        let score = |hand| {
            refined
                .opinion(hand, &Situation::unopened(seat, stack))
                .score
                .value()
                .unwrap()
        };
        let aces = score("AA".parse().unwrap());
        assert!(HandClass::all().all(|hand| score(hand) <= aces));
    }
}

#[test]
fn full_has_a_view_on_every_spot_and_the_solver_mostly_accepts_it() {
    let full = BuiltIn::Full.advisor();
    let solution = solved(&GameFormat::default().typical());
    let acceptance = full.acceptance(&solution);
    assert!(
        acceptance.overall > 0.95 && acceptance.with_size > 0.88,
        "{acceptance:?}"
    );

    for strategy in solution.strategies() {
        let point = DecisionPoint::new(strategy.spot);
        let advised = full.grid(&(&point).into()).0;
        let is_open =
            |choice: Option<Move>| choice.is_some_and(|choice| point.offers(choice.action()));
        assert!(
            advised.iter().all(|&(_, choice)| is_open(choice)),
            "{}",
            strategy.spot
        );
        assert_ne!(advised[0].1, Some(Move::Fold));
    }
}

#[test]
fn full_is_small_enough_to_learn_and_gives_a_reason_for_each_rule() {
    let full = BuiltIn::Full.advisor();
    let system = full.system();
    assert!(system.rule_count() <= 50);
    assert!(system.inputs().iter().all(|input| input.sets.len() <= 6));

    for (rule, reason) in reasons::reasons(system, BuiltIn::Full.source())
        .iter()
        .enumerate()
    {
        assert!(system.inputs_of_rule(rule).count() <= 4, "{reason}");
        let hand = &system.inputs()[0].sets[system.set_asked_for(rule, 0).unwrap()].name;
        assert!(reason.starts_with(&format!("A {hand} ")), "{reason}");
    }
}

fn sentence(game: &Game, spot: &str, hand: &str) -> String {
    let full = BuiltIn::Full.advisor();
    let situation = Situation::from(&decision_point(game, spot));
    full.sentence(&full.opinion(hand.parse().unwrap(), &situation))
}

#[test]
fn full_says_why_and_names_the_move_as_it_is_played() {
    let deep = six_max();
    assert_eq!(
        sentence(&deep, "lj", "K9o"),
        "A weak hand in early position: fold."
    );
    assert!(sentence(&deep, "btn", "K9o").ends_with(": raise."));
    assert!(sentence(&deep, "lj:a bb", "AA").ends_with(": call."));
    assert!(sentence(&deep, "sb:c bb", "72o").ends_with(": check."));

    let short = game("9,9,9", HouseRules::NO_RAKE);
    assert!(sentence(&short, "btn", "A7o").ends_with(": go all-in."));
}

#[test]
fn full_calls_an_all_in_with_fewer_hands_when_prizes_are_at_stake() {
    let chips = game("30,12,3,12", HouseRules::NO_RAKE);
    let mut bubble = chips;
    bubble.house.payouts = Some("50,30,20".parse().unwrap());
    assert!(sentence(&chips, "co:a bb", "AJo").ends_with(": call."));
    assert!(sentence(&bubble, "co:a bb", "AJo").ends_with(": fold."));
}

#[test]
fn full_respects_deep_stacks_and_gives_an_all_in_its_own_reasons() {
    let very_deep = game("1000,1000,1000", HouseRules::NO_RAKE);
    let five_bet = "btn:r sb:r bb:f btn:r sb:a btn";
    assert!(sentence(&very_deep, five_bet, "TT").ends_with(": fold."));
    assert!(sentence(&very_deep, five_bet, "AA").ends_with(": call."));
    assert!(sentence(&six_max(), "co:a bb", "KK").contains("all-in"));
}

#[test]
fn a_rule_without_a_stated_reason_is_read_out() {
    let paper = BuiltIn::TwoCard.advisor();
    let opinion = paper.opinion("AA".parse().unwrap(), &first_in("co"));
    let sentence = paper.sentence(&opinion);
    assert!(
        sentence.starts_with("When first card is ") && sentence.ends_with(": raise."),
        "{sentence}"
    );
}

#[test]
fn rules_of_thumb_earn_what_the_solver_says() {
    let solution = solved(&six_max());
    let lojack = solution
        .strategy_at(decision_point(&six_max(), "lj").spot)
        .unwrap();
    let rules = BuiltIn::Full.advisor().rules_of_thumb(lojack);

    let premium = rules
        .iter()
        .find(|rule| rule.sentence.starts_with("A premium"))
        .unwrap();
    let gain_of = |hand: &str| lojack.for_hand(hand.parse().unwrap()).best_value();
    assert!(gain_of("QQ") < premium.gain && premium.gain <= gain_of("AA"));
    assert_eq!(premium.examples[0].to_string(), "AA");
}

#[test]
fn the_examples_of_a_rule_of_thumb_are_played_that_way_by_the_solver() {
    let advisor = BuiltIn::Full.advisor();
    let solution = solved(&six_max());
    let common = solution.strategies().iter().filter(|spot| !spot.is_rare());

    let mut example_count = 0;
    for strategy in common.take(40) {
        let point = DecisionPoint::new(strategy.spot);
        for rule in advisor.rules_of_thumb(strategy) {
            for hand in rule.examples {
                let advice = advisor.opinion(hand, &Situation::from(&point)).advice;
                let advised = point.on_menu(advice.unwrap().choice);
                assert_eq!(strategy.for_hand(hand).main_move(), advised);
                example_count += 1;
            }
        }
    }
    assert!(example_count > 100, "{example_count}");
}

#[test]
fn the_papers_accented_input_names_are_known_even_in_latin_1() {
    let usual = BuiltIn::Final.advisor();
    let position = &usual.system().inputs()[3].name;
    for name in ["Posição", "Posi\u{fffd}\u{fffd}o"] {
        let text = BuiltIn::Final
            .source()
            .replace(&format!("'{position}'"), &format!("'{name}'"));
        let advisor = Advisor::read("mine", &text).unwrap();
        assert_eq!(advisor.system().inputs()[3].name, name);
        assert_eq!(advisor.warnings(), usual.warnings());
    }
}
