use proptest::prelude::*;

use super::batch::BatchRunner;
use super::engine::{FastShoe, Payoffs, PerfectPlayer, Player, StrategyTable, play_simple_round};
use super::{Strategy, *};
use crate::blackjack::chart::Chart;
use crate::blackjack::counting::tests::hi_lo_indices;
use crate::blackjack::counting::{CountBy, Counter, IndexPlays, SYSTEMS, Units};
use crate::blackjack::exact::advise;
use crate::blackjack::rules::{Burn, Penetration, Shuffle};
use crate::blackjack::{
    Bet, Boxes, Decks, Limits, Money, Move, OtherSeats, Position, Rules, Setup, Table, Value, View,
};
use crate::random::Seed;
use crate::testing::{any_of, any_rules, assert_near, rules, seeded};

/// Plays one shoe at the table and in the simulator, and compares them after every round.
fn assert_same_rounds(
    rules: Rules,
    seed: u64,
    counter: &Counter,
    player: &impl Player,
    choose: impl Fn(View) -> Move,
) {
    let payoffs = Payoffs::new(&rules);
    let mut table = Table::new(rules, Seed(seed));
    let mut shoe = FastShoe::new(&rules, counter);
    shoe.stack(table.state().shoe.order.into_iter().map(Into::into));
    while !table.shuffles_next() {
        assert_eq!(
            shoe.betting_count(0),
            counter.betting_count(&table.next_shoe())
        );
        table.deal();
        shoe.start_round();
        while let Some(view) = table.view() {
            assert!(table.make_move(choose(View {
                position: Position {
                    unseen: table.unseen(),
                    ..view.position
                },
                ..view
            })));
        }
        let won = Money::chips(play_simple_round(&payoffs, player, &mut shoe).into());
        assert_eq!(Some(won), table.round().unwrap().net());
        assert_eq!(
            (shoe.unseen(), shoe.is_finished()),
            (table.unseen(), table.shuffles_next())
        );
    }
}

/// Cuts the shoe so early that the discards are never shuffled in, since the table and the
/// simulator would do that with different random streams.
fn cut_early(rules: Rules) -> Rules {
    Rules {
        penetration: Penetration::try_from(0.55).unwrap(),
        burn: Burn::clamped(rules.burn.get() % 6),
        shuffle: Shuffle::CutCard,
        ..rules
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_fast_round_is_the_tables_card_for_card(
        rules in any_rules(),
        seed: u64,
        system in 0..SYSTEMS.len(),
        (side_count, start_offset) in (any_of(), -9..9_i8),
        zero in prop::option::of(any_of()),
        estimate in any_of(),
        rounding in any_of(),
        by in any_of(),
        counts: bool,
    ) {
        let rules = cut_early(rules);
        let system = SYSTEMS[system].system.clone();
        // The simulator deals colours of its own.
        prop_assume!(!system.counts_colours());
        let counter = Counter { system, estimate, rounding, by, side_count, start_offset };
        let chart = Chart::solve(&rules, rules.full_shoe()).unwrap();
        let mut indices = if counts { hi_lo_indices() } else { Vec::new() };
        for index in indices.iter_mut().filter(|index| index.count == 0) {
            index.zero = zero;
        }
        let player = StrategyTable::new(&rules, &chart, &indices);

        let choose = |view: View| {
            let Position { hand, up, unseen, .. } = view.position;
            let unseen = &unseen.into();
            let fitted: Vec<_> = indices.iter().map(|index| index.for_sign(counter.sign(unseen))).collect();
            let index_plays = IndexPlays::new(&fitted, &rules, hand, up, counter.playing_count(unseen));
            match (view.asks_insurance, index_plays.insures) {
                (true, true) => Move::Insure,
                (true, false) => Move::Decline,
                (false, _) => Move::Play(index_plays.play(chart.column(up).unwrap(), &rules, hand)),
            }
        };
        for shoe in 0..25 {
            assert_same_rounds(rules, seed ^ shoe, &counter, &player, choose);
        }
    }

    #[test]
    fn a_round_of_many_boxes_is_the_tables_too(
        rules in any_rules(),
        seed: u64,
        others in any_of(),
        boxes in any_of(),
    ) {
        // With early surrender the table's peek waits for the second box, so the first box may draw
        // cards that the simulator does not. Those games are played alone on one box.
        let peek_waits = rules.peeks() && !rules.peeks_before_first_move(Value::TEN);
        let boxes = if peek_waits { Boxes::ONE } else { boxes };
        let others = if peek_waits { OtherSeats::clamped(0) } else { others };
        let rules = Rules { decks: rules.decks.max(Decks::clamped(3)), ..cut_early(rules) };

        let chart = Chart::solve(&rules, rules.full_shoe()).unwrap();
        let player = StrategyTable::new(&rules, &chart, &[]);
        let strategy = Strategy { others, ..hi_lo("1") };
        let runner = BatchRunner::new(rules, vec![Method::Basic], strategy, Seed(0), true).unwrap();
        let mut full_round = runner.full_round();

        let mut table = Table::new(rules, Seed(seed));
        table.change_setup(Setup { other_seats: others, ..table.setup() });
        table.set_bet(Bet { amount: Money::chips(10), boxes });
        let counter = Counter::default();
        let mut shoe = FastShoe::new(&rules, &counter);
        shoe.stack(table.state().shoe.order.into_iter().map(Into::into));

        while !table.shuffles_next() {
            table.deal();
            while let Some(view) = table.view() {
                let Position { hand, up, .. } = view.position;
                table.make_move(if view.asks_insurance {
                    Move::Decline
                } else {
                    Move::Play(chart.column(up).unwrap().play(hand))
                });
            }

            shoe.start_round();
            let won = Money::chips(full_round.play(&player, boxes, &mut shoe).tenths.into());
            prop_assert_eq!(Some(won), table.round().unwrap().net());
            prop_assert_eq!(shoe.unseen(), table.unseen());
        }
    }

    #[test]
    fn perfect_play_is_the_advisors(rules in any_rules(), seed: u64) {
        let rules = cut_early(rules);
        let choose = |view: View| {
            if !view.asks_insurance {
                Move::Play(advise(&view.position).unwrap().best().action)
            } else if view.position.insurance_ev().unwrap() > 1e-12 {
                Move::Insure
            } else {
                Move::Decline
            }
        };
        let player = PerfectPlayer::new(rules);
        assert_same_rounds(rules, seed, &Counter::default(), &player, choose);
    }
}

fn hi_lo(ramp: &str) -> Strategy {
    Strategy::counting(
        Counter::default(),
        hi_lo_indices()[..18].to_vec(),
        ramp.parse().unwrap(),
        OtherSeats::clamped(0),
    )
}

fn run_with(luck: Luck, seed: u64, rules: Rules, methods: &[Method], rounds: u64) -> Vec<Results> {
    Simulation::new(
        rules,
        methods.to_vec(),
        hi_lo("1,2,4,8,12"),
        Seed(seed),
        luck,
    )
    .unwrap()
    .run(rounds)
}

fn run(rules: Rules, methods: &[Method], rounds: u64) -> Vec<Results> {
    run_with(Luck::LeftIn, 1, rules, methods, rounds)
}

#[test]
fn basic_strategy_earns_the_charts_exact_value_and_far_more_surely_without_its_luck() {
    for changes in [
        r#"hole_card: "peek", surrender: "early""#,
        r#"hole_card: "obo", charlie: "5", hit_split_aces: true"#,
    ] {
        let rules = rules(&format!(
            r#"decks: 2, double: "any", shuffle: "continuous", {changes}"#
        ));
        let exact = Chart::solve(&rules, rules.full_shoe()).unwrap().ev;
        let [with_luck, without_luck] = [Luck::LeftIn, Luck::TakenOut]
            .map(|luck| run_with(luck, 1, rules, &[Method::Basic], 1_000_000).remove(0));
        for Estimate {
            mean,
            standard_error,
        } in [with_luck.ev(), without_luck.ev()]
        {
            assert_near(mean, exact, 4.0 * standard_error);
        }
        assert!(without_luck.ev().standard_error < with_luck.ev().standard_error / 8.0);
        assert_eq!(without_luck.round_stats().sd, with_luck.round_stats().sd);
    }
}

#[test]
fn the_error_that_a_run_reports_is_the_scatter_of_many_seeds() {
    const SEEDS: u64 = 60;
    let luck = Luck::TakenOutUntil("0.003".parse().unwrap());
    let wins: Vec<Estimate> = (0..SEEDS)
        .map(|seed| run_with(luck, seed, rules(""), &[Method::Count], u64::MAX)[0].ev())
        .collect();
    let mean = wins.iter().map(|win| win.mean).sum::<f64>() / SEEDS as f64;
    let variance = wins
        .iter()
        .map(|win| ((win.mean - mean) / win.standard_error).powi(2))
        .sum::<f64>()
        / (SEEDS - 1) as f64;
    assert!(wins.iter().all(|win| win.standard_error <= 0.003));
    assert_near(variance.sqrt(), 1.0, 0.25);
}

#[test]
fn a_run_plays_the_rounds_asked_for_and_the_same_on_any_number_of_threads() {
    for luck in [Luck::LeftIn, Luck::TakenOut] {
        let run = || {
            run_with(
                luck,
                1,
                rules("decks: 1, penetration: 1.0"),
                &[Method::Count, Method::Threshold],
                345_678,
            )
        };
        let on = |threads| {
            rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap()
                .install(run)
        };
        let results = on(1);
        assert_eq!((results[0].rounds(), &results), (345_678, &on(3)));
    }
}

#[test]
fn the_same_shoes_make_a_small_difference_clear() {
    let results = run(
        rules(""),
        &[
            Method::Basic,
            Method::Basic,
            Method::Indices,
            Method::NeverBust,
        ],
        300_000,
    );
    assert_eq!(
        results[1].lead_over(&results[0]),
        Estimate {
            mean: 0.0,
            standard_error: 0.0
        }
    );
    assert!(
        results[2].lead_over(&results[0]).standard_error < 0.8 * results[2].ev().standard_error
    );
    let lead = results[3].lead_over(&results[0]);
    assert!(lead.mean < -10.0 * lead.standard_error);
}

#[test]
fn the_figures_for_a_bankroll_follow_from_the_mean_and_the_deviation() {
    let mut results = Results::new(CountBy::True);
    // At a count of t, a bet of one wins (t - 1) in a hundred.
    for count in 0..=6 {
        for round in 0..100_000 {
            let tenths = if round % 200 < 99 + count { 10 } else { -10 };
            results.record(count, Units::ONE, tenths);
        }
    }
    let bankroll = Bankroll::clamped(200.0);
    let stats = results.round_stats();
    assert_near(stats.n0().unwrap(), 0.9996 / 0.0004, 1e-6);
    assert_near(stats.score().unwrap(), 400.16, 0.01);
    assert_near(
        stats.risk_of_ruin(bankroll),
        (-2.0 * 0.02 * 200.0 / 0.9996_f64).exp(),
        1e-12,
    );
    assert_eq!(results.kelly_bets(bankroll, 7).unwrap(), [1, 1, 2, 4, 6, 7]);

    let trip = |hours| Trip {
        bankroll,
        hours: Hours::clamped(hours),
        ..Trip::DEFAULT
    };
    assert_near(
        stats.trip_ruin(trip(1e6)),
        stats.risk_of_ruin(bankroll),
        1e-12,
    );
    // A fair game touches a level twice as often as it ends beyond it. Here the level is two
    // standard deviations away.
    assert_near(
        RoundStats { ev: 0.0, sd: 1.0 }.trip_ruin(trip(100.0)),
        2.0 * 0.022_750_132,
        1e-8,
    );
}

#[test]
fn a_profile_prices_a_ramp_as_playing_it_does_and_proposes_one_within_the_risk() {
    let rules = rules(r#"hole_card: "peek", double: "any", surrender: "late""#);
    let edges = EdgeByCount::measure(rules, &hi_lo("1"), Seed(1), 1_000_000).unwrap();
    for ramp in ["1,2,4,8,12", "-1:0,1,1.5,3x2,6x2"] {
        let played = Simulation::new(
            rules,
            vec![Method::Count],
            hi_lo(ramp),
            Seed(2),
            Luck::TakenOut,
        )
        .unwrap()
        .run(3_000_000);
        let priced = edges.evaluate_ramp(&hi_lo(ramp).ramp, Money::chips(1), Limits::WIDEST);
        assert_near(priced.ev, played[0].ev().mean, 0.1 * priced.ev);
        assert_near(priced.sd, played[0].round_stats().sd, 0.04 * priced.sd);
    }
    let limits = Limits::new(Money::chips(10), Money::chips(500)).unwrap();
    let frontier = |limits, max_boxes, poor_counts| {
        Frontier::new(
            &edges,
            RampTerms {
                limits,
                max_boxes,
                poor_counts,
            },
        )
    };
    let bankroll = Bankroll::clamped(20_000.0);
    let best = |frontier: &Frontier, risk| frontier.propose(bankroll, Risk::clamped(risk)).cloned();

    let usual = frontier(limits, Boxes::ONE, PoorCounts::Play);
    let [safe, bold] = [5.0, 20.0].map(|risk| best(&usual, risk).unwrap().stats);
    assert!(safe.ev < bold.ev && (0.03..=0.05).contains(&safe.risk_of_ruin(bankroll)));

    let wonger = best(&frontier(limits, Boxes::ONE, PoorCounts::Leave), 5.0).unwrap();
    assert!(wonger.wonging.is_some() && wonger.stats.ev > safe.ev);

    let narrow = Limits::new(Money::chips(10), Money::chips(100)).unwrap();
    let spread = best(&frontier(narrow, Boxes::TWO, PoorCounts::Play), 5.0).unwrap();
    assert!(!spread.ramp.is_always_one_box());

    let flat = Limits::new(limits.min(), limits.min()).unwrap();
    assert_eq!(
        best(&frontier(flat, Boxes::ONE, PoorCounts::Play), 5.0),
        None
    );
}

#[test]
fn a_slip_costs_in_proportion_to_its_rate_and_nothing_at_none() {
    let cost = |mistakes: &str| {
        let strategy = Strategy {
            mistakes: mistakes.parse().unwrap(),
            ..hi_lo("1,2,4,8,12")
        };
        let costs = MistakeCosts::measure(rules(""), &strategy, Seed(1), 200_000).unwrap();
        (costs.costliest(), costs.costs[0].1.mean)
    };
    assert_eq!(cost("0,0,0,0"), (None, 0.0));
    let (kind, some) = cost("strategy=5%,bets=1%");
    let (_, twice) = cost("strategy=0.1");
    assert_eq!(kind, Some(MistakeKind::Strategy));
    assert_near(twice / some, 2.0, 0.25);
}

#[test]
fn the_simulator_deals_half_of_the_sevens_red() {
    let rules = rules("decks: 1, burn: 0, penetration: 1.0");
    let counter = Counter {
        system: crate::blackjack::counting::System::named("red-7").unwrap(),
        by: CountBy::Running,
        ..Counter::default()
    };
    let mut shoe = FastShoe::new(&rules, &counter);
    let mut orders = std::collections::HashSet::new();
    for number in 0..60 {
        shoe.load(Seed(1), number);
        let mut tags_of_sevens = Vec::new();
        while !shoe.is_finished() {
            let before = shoe.betting_count(0);
            if shoe.draw().points() == 7 {
                tags_of_sevens.push(shoe.betting_count(0) - before);
            }
        }
        assert_eq!(shoe.betting_count(0), 0);
        orders.insert(tags_of_sevens);
    }
    assert_eq!(orders.len(), 6, "{orders:?}");
}

#[test]
fn sampled_perfect_play_agrees_with_the_exact_edge_of_every_round() {
    let rules = rules("decks: 1, burn: 0, penetration: 0.5, max_hands: 1");
    let ramp: crate::blackjack::counting::Ramp = "1,2,4,8,12".parse().unwrap();
    let edge_of = |cards| crate::blackjack::exact::edge(&rules, cards).unwrap();
    let full_shoe_edge = edge_of(rules.full_shoe());
    let betting = perfect::PerfectBetting::new(rules, ramp.clone()).unwrap();

    let counter = Counter::default();
    let mut shoe = FastShoe::new(&rules, &counter);
    shoe.load(Seed(1), 0);
    for _ in 0..15 {
        shoe.draw();
    }
    let edge = edge_of(shoe.unseen());
    let exact = ramp
        .bet(((edge - full_shoe_edge) / 0.005).floor() as i32)
        .total()
        * edge;

    let mut stream = Seed(1).stream(crate::random::Purpose::SolvedRounds, 0);
    let estimates: Vec<f64> = (0..1000)
        .map(|_| betting.next_bet(&shoe, &mut stream).1)
        .collect();
    let farthest = estimates
        .iter()
        .map(|ev| (ev - exact).abs())
        .fold(0.0, f64::max);
    assert!(farthest > 0.0, "the round is always solved");
    assert_near(
        estimates.iter().sum::<f64>() / 1000.0,
        exact,
        0.04 * farthest,
    );
}
