//! The rows of the options: what each shows, and how the arrows change it.

use crate::blackjack::counting::{CountScale, Ramp};
use crate::blackjack::rules::options::Penetration;
use crate::blackjack::{Limits, Money, PRESETS, Preset, Rules, Setup};
use crate::poker::{GAMES, Players, Seating, Stack, Style};
use crate::setting::{Choice, Step};
use crate::text::percent;
use crate::training::Settings;
use crate::training::poker::SystemChoice;

#[derive(Debug, Clone)]
pub struct Draft {
    pub rules: Rules,
    pub setup: Setup,
    pub settings: Settings,
}

impl Draft {
    pub fn count_scale(&self) -> CountScale {
        self.settings.counting.scale(self.rules.decks)
    }

    /// Makes the ramp and the indices fit the draft, if an edit has changed its way of counting from `old`.
    pub fn refit_counting(&mut self, old: &CountScale) {
        self.settings.counting.refit(old, self.rules.decks);
    }

    /// The built-in ramps, converted to the draft's way of counting.
    fn ramps(&self) -> Vec<Ramp> {
        let hi_lo = CountScale::hi_lo(self.rules.decks);
        let mut ramps = Vec::new();
        for ramp in RAMPS.into_iter().filter_map(|text| text.parse().ok()) {
            let converted = self.count_scale().convert_ramp(&ramp, &hi_lo);
            if !ramps.contains(&converted) {
                ramps.push(converted);
            }
        }
        ramps
    }

    /// The size of the poker table and its stacks, as they would be if all stacks were equal.
    fn even_seating(&self) -> (Option<Players>, Stack) {
        let tables = &self.settings.quiz.format;
        match tables.seating {
            Seating::Even(players, stack) => (players, stack),
            Seating::Lineups(_) => (
                Some(tables.typical().players()),
                tables.typical().stacks.average(),
            ),
        }
    }
}

pub struct OptionRow {
    pub name: &'static str,
    pub about: &'static str,
    pub show: fn(&Draft) -> String,
    pub change: fn(&mut Draft, Step),
}

macro_rules! choice {
    ($name:literal, $($field:ident).+, $about:literal) => {
        OptionRow {
            name: $name,
            about: $about,
            show: |draft| draft.$($field).+.to_string(),
            change: |draft, step| draft.$($field).+ = draft.$($field).+.cycled(step),
        }
    };
}

macro_rules! switch {
    ($name:literal, $($field:ident).+, $about:literal) => {
        OptionRow {
            name: $name,
            about: $about,
            show: |draft| if draft.$($field).+ { "yes" } else { "no" }.into(),
            change: |draft, _| draft.$($field).+ = !draft.$($field).+,
        }
    };
}

/// The place of the row with this name.
pub fn named(name: &str) -> usize {
    SETTINGS
        .iter()
        .position(|setting| setting.name == name)
        .unwrap_or(0)
}

/// Ramps for the Hi-Lo true count.
const RAMPS: [&str; 8] = [
    "1",
    "1,2,4",
    "1,2,4,6,8",
    "1,2,4,8,12",
    "1,1,2,4,6,8,10,12",
    "1,2,6,12,16",
    "-2:0,1,1,2,4,8,12",
    "1,2,3x2,6x2,8x2",
];
const BUY_INS: [i64; 10] = [
    100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000,
];

fn limits(least: Money, most: Money, draft: &mut Draft) {
    draft.setup.limits = Limits::new(least, most).unwrap_or(draft.setup.limits);
}

const STACKS: [f64; 17] = [
    2.0, 3.0, 5.0, 8.0, 10.0, 12.0, 15.0, 20.0, 25.0, 30.0, 40.0, 50.0, 60.0, 75.0, 100.0, 150.0,
    200.0,
];

pub const SETTINGS: [OptionRow; 48] = [
    OptionRow {
        name: "Game",
        about: "Sets all the rules below. A change of rules brings a new shoe, after the round in play.",
        show: |draft| {
            Preset::matching(&draft.rules)
                .map_or("custom", |preset| preset.name)
                .into()
        },
        change: |draft, step| {
            draft.rules = step
                .cycle(PRESETS.iter().map(|preset| preset.rules), &draft.rules)
                .unwrap_or(draft.rules)
        },
    },
    choice!(
        "Decks",
        rules.decks,
        "Fewer decks favour the player a little."
    ),
    choice!(
        "Hole card",
        rules.hole_card,
        "With peek, the dealer checks for blackjack before you play. With none, a blackjack takes doubles and splits too; with obo, the original bet only."
    ),
    choice!(
        "Dealer on soft 17",
        rules.soft17,
        "Soft 17 counts an ace as 11. A dealer who hits it does better."
    ),
    choice!(
        "Double on",
        rules.double,
        "The totals of two cards that may double."
    ),
    switch!(
        "Double after split",
        rules.das,
        "Whether a split hand may double."
    ),
    choice!(
        "Split to hands",
        rules.max_hands,
        "How many hands splitting may lead to. 1 forbids it."
    ),
    switch!(
        "Resplit aces",
        rules.resplit_aces,
        "Whether a split ace that gets another may be split again."
    ),
    switch!(
        "Hit split aces",
        rules.hit_split_aces,
        "Whether split aces are played on. Otherwise they get one card each."
    ),
    choice!(
        "Charlie",
        rules.charlie,
        "So many cards without a bust win, unless the dealer has blackjack."
    ),
    choice!(
        "Surrender",
        rules.surrender,
        "Giving up two cards for half the bet. Late surrender still loses it all to a dealer blackjack. Early-ten is not offered against an ace."
    ),
    choice!(
        "Blackjack pays",
        rules.payout,
        "What an ace and a ten-value win as your first two cards."
    ),
    choice!(
        "Shuffle",
        rules.shuffle,
        "At the cut card, or by a machine after every round."
    ),
    OptionRow {
        name: "Penetration",
        about: "How much of the shoe is dealt before the shuffle, burnt cards included.",
        show: |draft| percent(draft.rules.penetration.into(), 0),
        change: |draft, step| {
            let twentieths = (20.0 * f64::from(draft.rules.penetration)).round()
                + if step == Step::Forward { 1.0 } else { -1.0 };
            draft.rules.penetration =
                Penetration::try_from(twentieths / 20.0).unwrap_or(draft.rules.penetration);
        },
    },
    choice!(
        "Cards burnt",
        rules.burn,
        "Cards put aside unseen after each shuffle."
    ),
    choice!(
        "Other players",
        setup.others,
        "Their cards are seen, counted and known to the advisor."
    ),
    choice!(
        "Your seat",
        setup.seat,
        "Seat 1 plays first. With fewer players than the number, you play last."
    ),
    choice!(
        "The others play",
        setup.company,
        "Their mistakes make no difference to what you win, whatever anyone tells you."
    ),
    OptionRow {
        name: "Smallest bet",
        about: "The table's limits hold for each box.",
        show: |draft| draft.setup.limits.least().to_string(),
        change: |draft, step| {
            limits(
                step.past(draft.setup.limits.least(), Limits::WIDEST.usual_bets()),
                draft.setup.limits.most(),
                draft,
            )
        },
    },
    OptionRow {
        name: "Largest bet",
        about: "The table's limits hold for each box.",
        show: |draft| draft.setup.limits.most().to_string(),
        change: |draft, step| {
            limits(
                draft.setup.limits.least(),
                step.past(draft.setup.limits.most(), Limits::WIDEST.usual_bets()),
                draft,
            )
        },
    },
    OptionRow {
        name: "Starting bankroll",
        about: "What you sit down with, and buy again when broke. A change buys or cashes the difference, which is no win or loss.",
        show: |draft| draft.setup.buy_in.to_string(),
        change: |draft, step| {
            draft.setup.buy_in =
                step.past(draft.setup.buy_in, BUY_INS.into_iter().map(Money::chips))
        },
    },
    choice!(
        "Pace",
        settings.pace,
        "How fast the cards come. Any key finishes the dealing. Instant waits for nothing, and holds back no key."
    ),
    choice!(
        "Hints",
        settings.hints,
        "When the advisors speak, in both games."
    ),
    switch!(
        "Stop on mistakes",
        settings.stops_on_mistakes,
        "Whether a mistake holds the table until you have read why."
    ),
    choice!(
        "Blackjack grading",
        settings.standard,
        "The chart is basic strategy. Counting judges plays by your indices and bets by your ramp. Exact play uses every card seen."
    ),
    choice!(
        "The count",
        settings.counting.display,
        "With the count hidden, the table shows only the discard tray, and asks you for the count now and then."
    ),
    OptionRow {
        name: "Counting system",
        about: "The Charts screen compares them. Press + to load your own; `upcard show hi-lo > mine.ron` gives you one to start from.",
        show: |draft| draft.settings.counting.counter.system.name().into(),
        change: |draft, step| {
            draft.settings.counting.counter.system = draft.settings.counting.next_system(step)
        },
    },
    choice!(
        "Go by the count",
        settings.counting.counter.by,
        "Bets and indices go by the true count, or by the running count, as KO is played. Your ramp and indices change to fit."
    ),
    choice!(
        "Decks left, to a",
        settings.counting.counter.estimate,
        "How finely you judge the decks left, for the true count."
    ),
    choice!(
        "True count by",
        settings.counting.counter.rounding,
        "How the running count per deck is made a whole number."
    ),
    choice!(
        "Indices",
        settings.counting.index_set,
        "How many of the most valuable index plays you use. Your own come from a file, or from editing them on the Charts screen."
    ),
    OptionRow {
        name: "Bet ramp",
        about: "Units at a count of 0 or less, 1, 2 and so on; -2: starts it at -2. 0 sits out, and 4x2 is two boxes. The Lab's planner makes any other.",
        show: |draft| draft.settings.counting.ramp.to_string(),
        change: |draft, step| {
            if let Some(ramp) = step.cycle(draft.ramps().into_iter(), &draft.settings.counting.ramp)
            {
                draft.settings.counting.ramp = ramp;
            }
        },
    },
    OptionRow {
        name: "Betting unit",
        about: "The chips in one unit of the ramp.",
        show: |draft| draft.settings.counting.unit.to_string(),
        change: |draft, step| {
            draft.settings.counting.unit =
                step.past(draft.settings.counting.unit, Limits::WIDEST.usual_bets())
        },
    },
    OptionRow {
        name: "Counting speed",
        about: "How fast the counting drills deal, in cards a second.",
        show: |draft| draft.settings.count_speed.cards_a_second().to_string(),
        change: |draft, step| draft.settings.count_speed = draft.settings.count_speed.stepped(step),
    },
    choice!(
        "Simulator's Pmax",
        settings.simulated.pmax,
        "The side panel's player draws while the total is below this."
    ),
    choice!(
        "Simulator's Nmax",
        settings.simulated.nmax,
        "The side panel's player draws while holding fewer cards than this."
    ),
    choice!(
        "Simulator's model",
        settings.simulated.model,
        "The 2020 study's program as it was, or with aces counted properly."
    ),
    OptionRow {
        name: "Poker game",
        about: "Sets the stacks, antes, rake and prizes. Press + to load your own; `upcard show bubble > mine.ron` gives you one to start from.",
        show: |draft| draft.settings.quiz.format.name().unwrap_or("custom").into(),
        change: |draft, step| {
            let tables = &mut draft.settings.quiz.format;
            let name = step
                .cycle(GAMES.iter().map(|named| Some(named.name)), &tables.name())
                .flatten();
            *tables = GAMES
                .iter()
                .find(|named| Some(named.name) == name)
                .map(|named| named.format.clone())
                .unwrap_or_default();
        },
    },
    OptionRow {
        name: "Poker opponents",
        about: "Their style changes which spots come up. You are always graded against balanced play.",
        show: |draft| {
            draft
                .settings
                .quiz
                .format
                .opponents
                .map_or("balanced", Style::word)
                .replace("loose-", "loose ")
        },
        change: |draft, step| {
            let opponents = &mut draft.settings.quiz.format.opponents;
            *opponents = step
                .cycle([None].into_iter().chain(Style::all().map(Some)), opponents)
                .flatten();
        },
    },
    choice!(
        "Poker hands",
        settings.quiz.dealing,
        "A hand plays on until the flop or a showdown. One spot asks a single question, for drilling."
    ),
    OptionRow {
        name: "Poker players",
        about: "The size of the table in the quiz. Changing it makes all stacks equal.",
        show: |draft| {
            draft
                .even_seating()
                .0
                .map_or_else(|| "2 to 9".into(), |players| players.to_string())
        },
        change: |draft, step| {
            let (players, stack) = draft.even_seating();
            let players = step
                .cycle([None].into_iter().chain(Players::all().map(Some)), &players)
                .flatten();
            draft.settings.quiz.format.seating = Seating::Even(players, stack);
        },
    },
    OptionRow {
        name: "Poker stack",
        about: "Everyone's chips, in big blinds. In a cash game, the choice at 15 or less is all-in or fold.",
        show: |draft| match draft.settings.quiz.format.seating {
            Seating::Even(_, stack) => format!("{stack} bb"),
            Seating::Lineups(_) => "varied".into(),
        },
        change: |draft, step| {
            let (players, stack) = draft.even_seating();
            let stack = step
                .cycle(STACKS.into_iter().map(Stack::clamped), &stack)
                .unwrap_or(stack);
            draft.settings.quiz.format.seating = Seating::Even(players, stack);
        },
    },
    choice!(
        "Poker seats",
        settings.quiz.seats,
        "Where you sit. A choice that the table or the kind of spot rules out is set aside."
    ),
    choice!(
        "Poker spots",
        settings.quiz.spots,
        "What has happened before your turn. Short stacks are all-in before a 3-bet or a 4-bet, and only some games have limps."
    ),
    choice!(
        "Poker grading",
        settings.quiz.standard,
        "For your own ranges, press + to load a file or a folder of them, or e in the quiz to paste one."
    ),
    OptionRow {
        name: "Fuzzy system",
        about: "The quiz's advisor. Press + to load your own; `upcard show final > mine.fis` gives you one to start from.",
        show: |draft| match &draft.settings.quiz.system {
            SystemChoice::BuiltIn(system) => system.to_string(),
            SystemChoice::File(path) => {
                crate::text::printable(&path.file_name().unwrap_or_default().to_string_lossy())
            }
        },
        change: |draft, step| draft.settings.quiz.system = draft.settings.quiz.next_system(step),
    },
    choice!(
        "Characters",
        settings.glyphs,
        "Choose ASCII if suits or borders look wrong. Auto goes by the locale."
    ),
    choice!(
        "Theme",
        settings.theme,
        "Auto keeps the terminal's own background. With NO_COLOR set, there is never colour."
    ),
];
