//! What a lesson says: a rule, and a reason for it in the engines' own figures.

use super::{CountFigures, CountLesson, PokerLesson};
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::counting::CountBy;
use crate::blackjack::exact::DealerTable;
use crate::blackjack::lessons::ChartSection;
use crate::blackjack::{Action, Rules, Value};
use crate::poker::solver::Strategy;
use crate::poker::{DecisionPoint, HandClass};
use crate::text::{counted, figure, percent, signed_percent};
use crate::training::blackjack::CountSettings;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Teaching {
    pub rule: String,
    pub reason: String,
}

impl Teaching {
    pub fn of_idea(idea: ChartSection, chart: &Chart, dealer: &DealerTable) -> Self {
        let busts = |ups: &[Value]| {
            let odds = dealer
                .by_up_card
                .iter()
                .filter(|(up, _)| ups.contains(up))
                .map(|(_, odds)| odds.bust());
            let (least, most) = (odds.clone().fold(1.0, f64::min), odds.fold(0.0, f64::max));
            format!("{:.0} to {}", 100.0 * least, percent(most, 0))
        };
        let (weak, strong) = Value::UP_CARDS.split_at(5);
        let (weak, strong, tens) = (
            busts(weak),
            busts(strong),
            percent(chart.rules.full_shoe().chance(Value::TEN), 0),
        );
        let reason = match idea {
            ChartSection::Stiffs => format!(
                "One card can bust a hard 12 to 16. The dealer busts {weak} of the time with a 2 to 6, so let them take \
                 the risk. With a 7 to A it is only {strong}, so you must take it."
            ),
            ChartSection::TenAndEleven => format!(
                "No card can bust these, and the {tens} that count ten make 20 or 21. You are likely to win, so bet twice."
            ),
            ChartSection::SmallTotals => format!(
                "No card can bust these, so never stand. A double pays mostly against a weak dealer: a 2 to 6 busts {weak} of the time."
            ),
            ChartSection::AcesAndEights => {
                "Together they make a poor 12 or 16. Apart, each ace starts at 11 and each eight may make 18.".into()
            }
            ChartSection::SmallPairs | ChartSection::SixesAndSevens => format!(
                "A split puts up a second bet on a weak start, so it pays mostly against a weak dealer: a 2 to 6 busts {weak} of the time."
            ),
            ChartSection::NinesAndTens => "Two tens make 20, which seldom loses. Two nines make 18, and each may make 19.".into(),
            ChartSection::BigSoft => {
                "A soft hand counts an ace as 11, and drops it to 1 rather than bust. A card is safe, and 17 never beats a dealer who stands.".into()
            }
            ChartSection::SmallSoft => format!(
                "The ace drops from 11 to 1 rather than bust, so a card is free. Bet twice only on a weak dealer: a 2 to 6 busts {weak} of the time."
            ),
            ChartSection::Surrender => {
                "It costs half the bet, so it pays where playing on loses about three times in four.".into()
            }
            ChartSection::Charlie => format!(
                "{} cards without a bust win, so the last of them is worth a risk. With fewer, the advisor may find a hit too.",
                chart.rules.charlie
            ),
        };
        Self {
            rule: idea.in_words(chart),
            reason: reason + &example(idea, chart).unwrap_or_default(),
        }
    }

    pub fn of_insurance(rules: &Rules) -> Self {
        let shoe = rules.full_shoe() - Value::ACE;
        Self {
            rule: "Decline insurance, and even money too, unless you count cards.".into(),
            reason: format!(
                "When the dealer shows an ace, insurance is a side bet that the next card counts ten. It pays 2 to 1, so it \
                 needs a third of the cards to be tens. Only {} are, and it loses {} of what you stake on it, whatever you hold.",
                percent(shoe.chance(Value::TEN), 1),
                percent(-shoe.insurance(), 1)
            ),
        }
    }

    pub fn of_counting(
        lesson: CountLesson,
        rules: &Rules,
        settings: &CountSettings,
        figures: &CountFigures,
    ) -> Self {
        let counter = &settings.counter;
        let effect = |wanted: u8| {
            let effect = figures
                .removals
                .iter()
                .find(|(card, _)| card.points() == wanted);
            signed_percent(effect.map_or(0.0, |&(_, effect)| effect), 2)
        };
        let (first, last) = (figures.edges[0], figures.edges[figures.edges.len() - 1]);
        let slope = percent((last.1 - first.1) / f64::from(last.0 - first.0), 2);
        let rounding = counter.rounding.in_words();
        let (rule, reason) = match lesson { CountLesson::Values => (
                format!("Start at {} after each shuffle, and add the value of every card that you see. That sum is the running count.", counter.start(rules.decks)),
                format!(
                    "Tens and aces bring you blackjacks and good doubles, and small cards save the dealer's stiff hands. Each \
                     five that leaves this shoe moves your edge by {}, and each ten by {}.",
                    effect(5),
                    effect(10)
                ),
            ),
            CountLesson::Pairs => (
                "Take cards two at a time. Where a plus and a minus cancel, pass over both.".into(),
                "A table deals faster than you can add. A pair that cancels needs no sum at all.".into(),
            ),
            CountLesson::Tray => (
                format!("Judge the decks in the discard tray, and take them from the shoe's {}.", counted(rules.decks.get(), "deck")),
                "The same few spare tens matter more, the fewer cards they are among. So you must know how many are left.".into(),
            ),
            CountLesson::TrueCount => (
                match counter.system.imbalance() {
                    0 => format!("Divide the running count by the decks left, and {rounding}. That is the true count."),
                    drift => format!(
                        "A deck adds up to {drift:+}, so take that off the running count, divide by the decks left, and add it \
                         back. Then {rounding}. That is the true count."
                    ),
                },
                format!("It says how rich the shoe is, however much has been dealt. Each point is worth about {slope} of your bet."),
            ),
            CountLesson::Betting => (
                format!("Before each deal, make your ramp's bet for the {}.", counter.by.name()),
                format!(
                    "Counting wins by betting little while the house is ahead, and much while you are. Each point of the {} \
                     count moves the edge by about {slope}.",
                    if counter.by == CountBy::True { "true" } else { "running" }
                ),
            ),
            CountLesson::Indices => (
                format!("Some plays change with the {}. Learn the count at which each does: its index.", counter.by.name()),
                "The chart is for a full shoe. Among more tens, a stiff hand busts more often, yours and the dealer's alike, \
                 so you stand and double more. These come when your bets are largest."
                    .into(),
            ),
        };
        Self { rule, reason }
    }

    /// A poker lesson, argued from the commonest of its spots.
    pub fn of_poker(lesson: PokerLesson, commonest: &Strategy) -> Self {
        let (rule, reason) = match lesson {
            PokerLesson::FirstIn => (
                "When all before you have folded, go by your seat: the fewer are left to act, the more hands you play.",
                "Each player behind you may hold a strong hand, and a raise can win the blinds at once. Pairs, high cards and suited cards come first.",
            ),
            PokerLesson::BigBlind => (
                "In the big blind, defend widely against one raise, and the more so the later the raiser sits.",
                "Your blind is in the pot already, no one acts after you, and a late raiser has more weak hands.",
            ),
            PokerLesson::Open => (
                "Outside the big blind, fold most hands to a raise. Go on only with those that do well against it.",
                "The raiser has shown a good hand, you pay most of the price, and others may yet raise behind you.",
            ),
            PokerLesson::ThreeBet => (
                "Against a re-raise, fold your weakest hands, call with the middling ones, and raise again with the best.",
                "A re-raise is made with few hands, so one that was worth a raise may be well behind now.",
            ),
            PokerLesson::FourBet => (
                "Against a third raise, go on only with hands that can play for a very large pot.",
                "The hands that raise again are the very best, with a few bluffs.",
            ),
            PokerLesson::Multiway => (
                "With two others in the pot, you need a better hand than against one.",
                "You must beat both, and the chance that one of them holds a strong hand is greater.",
            ),
            PokerLesson::Limped => (
                "When someone only calls the big blind, raise your good hands, and see a cheap flop with some others.",
                "A limp is seldom a strong hand, and it leaves more in the pot to win.",
            ),
        };
        Self {
            rule: rule.into(),
            reason: format!("{reason} {}", price(commonest)),
        }
    }
}

/// The cell where an idea gains most over the dealer's play, or a split over playing the total, in figures.
fn example(idea: ChartSection, chart: &Chart) -> Option<String> {
    let contrast = |(row, up): (Row, Value)| {
        let cell: &Cell = chart.cell(row, up)?;
        let value = |wanted| {
            cell.two_cards
                .iter()
                .find(|(action, _)| *action == wanted)
                .copied()
        };
        let unsplit = chart
            .cell(row.by_total(), up)
            .filter(|_| cell.play() == Action::Split)
            .map(Cell::play);
        let (best, naive) = value(cell.play())
            .zip(value(unsplit.unwrap_or_else(|| row.dealers_play())))
            .filter(|(best, naive)| best.0 != naive.0)?;
        let text = format!(
            " With {row} against {}, to {} is worth {:+.2} bets, and to {} {:+.2}.",
            up.face(),
            best.0,
            best.1,
            naive.0,
            naive.1
        );
        Some((text, cell.frequency[0] * (best.1 - naive.1)))
    };
    let cells = idea
        .cells(chart)
        .into_iter()
        .filter(|_| idea != ChartSection::Charlie);
    Action::best_of(cells.filter_map(contrast)).map(|(text, _)| text)
}

/// What a spot costs to play, or what a raise wins where no one has raised.
fn price(strategy: &Strategy) -> String {
    let (spot, turn) = (strategy.spot, DecisionPoint::new(strategy.spot));
    let (call, pot) = (
        turn.to_call().big_blinds(),
        turn.betting().pot_after_call(spot.seat()).big_blinds(),
    );
    match (spot.facing(), HandClass::all().next()) {
        (None, Some(aces)) => {
            format!(
                "In the spot shown, all fold to a raise about {} of the time.",
                percent(strategy.steals(aces), 0)
            )
        }
        _ => format!(
            "In the spot shown, a call costs {} bb for a pot of {}, so it must win {} of that.",
            figure(call),
            figure(pot),
            percent(call / pot, 0)
        ),
    }
}
