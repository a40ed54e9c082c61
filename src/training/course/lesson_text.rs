//! The text of each lesson: a rule, and a reason for it that quotes the engines' own numbers.

use std::iter::once;

use super::{CountEffects, CountLesson, PokerLesson};
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::counting::{CountBy, Counter};
use crate::blackjack::exact::DealerTable;
use crate::blackjack::lessons::ChartSection;
use crate::blackjack::rules::HoleCard;
use crate::blackjack::{Action, Rules, Value};
use crate::poker::solver::Strategy;
use crate::poker::{self, DecisionPoint, HandClass, break_even_equity};
use crate::text::{counted, joined, percent, short_decimal, signed_percent};
use crate::training::blackjack::CountSettings;

/// How many of [`Value::UP_CARDS`] are weak for the dealer: 2 to 6.
const WEAK_UP_CARDS: usize = 5;

/// The text of a lesson.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LessonText {
    /// What to do.
    pub rule: String,
    /// Why it is right.
    pub reason: String,
}

impl LessonText {
    pub const WHY_SIDE_BETS_LOSE: &str = "The other side bets pay a lot for rare cards, but always \
        less than the odds against them. No way of playing changes that, so they cost several times as \
        much as the game itself.";

    /// The lesson on a section of the chart.
    pub fn for_section(section: ChartSection, chart: &Chart, dealer: &DealerTable) -> Self {
        let mut reason = section_reason(section, chart, dealer);
        let departs_from_custom = matches!(
            section,
            ChartSection::AcesAndEights | ChartSection::TenAndEleven
        );
        if departs_from_custom && chart.rules.hole_card == HoleCard::None {
            reason.push_str(" This dealer does not peek, so with a ten or an ace a blackjack may take both bets.");
        }
        if let Some(example) = best_example(section, chart) {
            reason.push(' ');
            reason.push_str(&example);
        }
        Self {
            rule: section.describe(chart),
            reason,
        }
    }

    /// The lesson on insurance.
    pub fn for_insurance(rules: &Rules) -> Self {
        let unseen = rules.full_shoe() - Value::ACE;
        let tens = percent(unseen.chance(Value::TEN), 1);
        let loss = percent(-unseen.insurance_ev(), 1);
        Self {
            rule: "Decline insurance, even money and every side bet, unless you count cards."
                .into(),
            reason: format!(
                "When the dealer shows an ace, insurance is a side bet that the next card counts \
                 ten. It pays 2 to 1, so it needs a third of the cards to be tens. Only {tens} \
                 are, and it loses {loss} of what you stake on it, whatever you hold."
            ),
        }
    }

    /// A counting lesson, for the player's rules and way of counting.
    pub fn for_counting(
        lesson: CountLesson,
        rules: &Rules,
        settings: &CountSettings,
        effects: &CountEffects,
    ) -> Self {
        Self {
            rule: counting_rule(lesson, rules, &settings.counter),
            reason: counting_reason(lesson, &settings.counter, effects),
        }
    }

    /// A poker lesson, with one of its spots as the example.
    pub fn for_poker(lesson: PokerLesson, example: &Strategy) -> Self {
        Self {
            rule: poker_rule(lesson).into(),
            reason: format!("{} {}", poker_reason(lesson), describe_odds(example)),
        }
    }
}

fn section_reason(section: ChartSection, chart: &Chart, dealer: &DealerTable) -> String {
    let (weak_cards, strong_cards) = Value::UP_CARDS.split_at(WEAK_UP_CARDS);
    let weak = describe_bust_chances(dealer, weak_cards);
    let strong = describe_bust_chances(dealer, strong_cards);
    let tens = percent(chart.rules.full_shoe().chance(Value::TEN), 0);

    match section {
        ChartSection::Stiffs => format!(
            "One card can bust a hard 12 to 16. The dealer busts {weak} of the time with a 2 to \
             6, so stand and let them. With a 7 to A they bust only {strong} of the time, so you must risk a card."
        ),
        ChartSection::TenAndEleven => format!(
            "No card can bust these, and the {tens} that count ten make 20 or 21. You are likely to win, so double your bet."
        ),
        ChartSection::SmallTotals => format!(
            "No card can bust these, so never stand. A double pays mostly against a weak dealer: \
             a 2 to 6 busts {weak} of the time."
        ),
        ChartSection::AcesAndEights => String::from(
            "Two aces or two eights make a poor 12 or 16. Split them, and each ace starts at 11, and each eight may make 18.",
        ),
        ChartSection::SmallPairs | ChartSection::SixesAndSevens => format!(
            "A split puts up a second bet on a weak start, so it pays mostly against a weak \
             dealer: a 2 to 6 busts {weak} of the time."
        ),
        ChartSection::NinesAndTens => String::from(
            "Two tens make 20, which seldom loses. Two nines make 18, and each may make 19.",
        ),
        ChartSection::BigSoft => String::from(
            "A soft hand counts an ace as 11, and drops it to 1 rather than bust. A card is safe, \
             and 17 never beats a dealer who stands.",
        ),
        ChartSection::SmallSoft => format!(
            "The ace drops from 11 to 1 rather than bust, so a card is free. Double only against a weak dealer: a 2 to 6 busts {weak} of the time."
        ),
        ChartSection::Surrender => String::from(
            "Surrender costs half the bet, so it pays only where playing on would lose about three times in four.",
        ),
        ChartSection::Charlie => format!(
            "{} cards without a bust win, so the nearer you are to that, the more a card is worth its risk.",
            chart.rules.charlie
        ),
    }
}

/// The range of the dealer's chances of busting with these up-cards: `35 to 42%`.
fn describe_bust_chances(dealer: &DealerTable, up_cards: &[Value]) -> String {
    let mut min: f64 = 1.0;
    let mut max: f64 = 0.0;
    for (up, odds) in &dealer.by_up_card {
        if up_cards.contains(up) {
            min = min.min(odds.bust_chance());
            max = max.max(odds.bust_chance());
        }
    }
    format!("{:.0} to {}", 100.0 * min, percent(max, 0))
}

/// A sentence about the cell in which a section gains most over naive play, if it gains in any.
fn best_example(section: ChartSection, chart: &Chart) -> Option<String> {
    // The chart's EVs are not for the hands that hit for a Charlie.
    if section == ChartSection::Charlie {
        return None;
    }

    let examples = section
        .cells(chart)
        .into_iter()
        .filter_map(|(row, up)| compare_with_naive_play(chart, row, up));
    let (sentence, _) = Action::best_of(examples)?;
    Some(sentence)
}

/// A sentence that compares the EVs of the chart's play and the naive play with two cards, and the
/// gain weighted by how often the hand is dealt. It is `None` if the two plays are the same.
fn compare_with_naive_play(chart: &Chart, row: Row, up: Value) -> Option<(String, f64)> {
    let cell = chart.cell(row, up)?;
    let best = cell.play();

    // A naive player plays a pair that should be split by its total, and any other hand as the
    // dealer would.
    let naive = match chart.cell(row.total_row(), up) {
        Some(unsplit) if best == Action::Split => unsplit.play(),
        _ => row.dealers_play(),
    };
    if naive == best {
        return None;
    }

    let best_ev = two_card_ev(cell, best)?;
    let naive_ev = two_card_ev(cell, naive)?;
    let sentence = format!(
        "With {row} against {}, your EV is {best_ev:+.2} bets if you {best}, and {naive_ev:+.2} if you {naive}.",
        up.face()
    );
    let [two_card_frequency, _] = cell.frequency;
    Some((sentence, two_card_frequency * (best_ev - naive_ev)))
}

fn two_card_ev(cell: &Cell, action: Action) -> Option<f64> {
    cell.two_card_evs
        .iter()
        .find(|(other, _)| *other == action)
        .map(|&(_, ev)| ev)
}

fn counting_rule(lesson: CountLesson, rules: &Rules, counter: &Counter) -> String {
    match lesson {
        CountLesson::Values => format!(
            "Start at {} after each shuffle, and add the value of every card that you see. That \
             sum is the running count.",
            counter.initial_running_count(rules.decks)
        ),
        CountLesson::Pairs => String::from(
            "Take cards two at a time. Where a plus and a minus cancel out, skip both.",
        ),
        CountLesson::Tray => format!(
            "Judge the decks in the discard tray, and take them from the shoe's {}.",
            counted(rules.decks.get(), "deck")
        ),
        CountLesson::TrueCount => true_count_rule(counter),
        CountLesson::Betting => {
            let count = counter.by.name();
            let rule = format!("Before each deal, make your ramp's bet for the {count}.");
            joined(once(rule).chain(counter.describe_side_count()), " ")
        }
        CountLesson::Indices => format!(
            "Some plays change with the {}. Learn the count at which each does: its index.",
            counter.by.name()
        ),
    }
}

fn true_count_rule(counter: &Counter) -> String {
    let rounding = counter.rounding.describe();
    let rule = format!(
        "Divide the running count by the decks left, and {rounding}. That is the true count."
    );
    joined(once(rule).chain(counter.describe_correction()), " ")
}

fn counting_reason(lesson: CountLesson, counter: &Counter, effects: &CountEffects) -> String {
    let edge_per_point = percent(effects.edge_per_point(), 1);
    match lesson {
        CountLesson::Values => format!(
            "Tens and aces bring you blackjacks and good doubles, and small cards save the \
             dealer's stiff hands. Each five that leaves this shoe moves your edge by {}, and \
             each ten by {}.",
            signed_percent(effects.removal_effect(5), 2),
            signed_percent(effects.removal_effect(10), 2)
        ),
        CountLesson::Pairs => String::from(
            "A table deals faster than you can add. A pair that cancels needs no sum at all.",
        ),
        CountLesson::Tray => String::from(
            "A few extra tens matter more among one deck than among five. So you need to know how many decks are left.",
        ),
        CountLesson::TrueCount => format!(
            "It says how rich the shoe is, however much has been dealt. Each point is worth about \
             {edge_per_point} of your bet."
        ),
        CountLesson::Betting => {
            let kind = match counter.by {
                CountBy::True => "true",
                CountBy::Running => "running",
            };
            format!(
                "Counting wins by betting little while the house is ahead, and more while you are. Each point of the {kind} count moves the edge by about {edge_per_point}."
            )
        }
        CountLesson::Indices => String::from(
            "The chart is for a full shoe. Among more tens, a stiff hand busts more often, yours \
             and the dealer's alike, so you stand and double more. These come when your bets are \
             largest.",
        ),
    }
}

const fn poker_rule(lesson: PokerLesson) -> &'static str {
    match lesson {
        PokerLesson::FirstIn => {
            "When everyone before you has folded, play more hands the fewer players are left to act. Raise the coloured hands below, and fold the rest."
        }
        PokerLesson::BigBlind => {
            "Against one raise, the big blind plays more hands than any other seat. Play the most against a small raise from a late seat."
        }
        PokerLesson::Open => {
            "Outside the big blind, fold most hands to a raise. Go on only with those that do \
             well against it."
        }
        PokerLesson::ThreeBet => {
            "Against a 3-bet, which is a raise of your raise, fold your weakest hands, call with the middling ones, and raise \
             again with the best."
        }
        PokerLesson::FourBet => {
            "Against a 4-bet, which is the third raise, go on only with hands that can play for a very large pot."
        }
        PokerLesson::Multiway => {
            "With two others in the pot, you need a better hand than against one."
        }
        PokerLesson::Limped => {
            "When someone only calls the big blind, raise your good hands, and see a cheap flop \
             with some others."
        }
    }
}

const fn poker_reason(lesson: PokerLesson) -> &'static str {
    match lesson {
        PokerLesson::FirstIn => {
            "Each player behind you may hold a strong hand, and a raise can win the blinds at \
             once. Pairs, high cards and suited cards come first."
        }
        PokerLesson::BigBlind => {
            "Your blind is in the pot already, no one acts after you, and a late raiser has more \
             weak hands."
        }
        PokerLesson::Open => {
            "The raiser has shown a good hand, you pay most of the price, and others may yet \
             raise behind you."
        }
        PokerLesson::ThreeBet => {
            "A re-raise is made with few hands, so one that was worth a raise may be well behind \
             now."
        }
        PokerLesson::FourBet => "The hands that raise again are the very best, with a few bluffs.",
        PokerLesson::Multiway => {
            "You must beat both, and the chance that one of them holds a strong hand is greater."
        }
        PokerLesson::Limped => {
            "A limp is seldom a strong hand, and it leaves more in the pot to win."
        }
    }
}

/// A sentence that gives a spot's pot odds or, if no one has raised, how often a raise steals the
/// pot.
fn describe_odds(strategy: &Strategy) -> String {
    let spot = strategy.spot;
    if spot.facing().is_none()
        && let Some(aces) = HandClass::all().next()
    {
        let raise = strategy.for_hand(aces).best_move(poker::Action::Raise);
        return format!(
            "In the spot shown, everyone folds to a raise about {} of the time.",
            percent(strategy.all_fold_probability(raise), 0)
        );
    }

    let point = DecisionPoint::new(spot);
    let game = spot.game();
    let call = short_decimal(point.to_call().big_blinds());
    let pot = short_decimal(point.raked_pot_after_call());
    let rake = if game.house.is_raked() {
        " after the rake"
    } else {
        ""
    };
    let need = if game.without_icm().is_some() {
        let needed = break_even_equity(point.betting(), spot.seat(), &game);
        format!("and with these prizes needs {}", percent(needed, 0))
    } else {
        format!("so it needs {}", percent(point.pot_odds(), 0))
    };
    format!("Here a call of {call} bb plays for {pot}{rake}, {need} of the pot.")
}
