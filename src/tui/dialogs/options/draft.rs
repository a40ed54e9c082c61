//! The options as the player has edited them: what each row shows, and how the arrows change it.

use super::rows::OptionRow;
use crate::blackjack::counting::{CountScale, DeckEstimate, Ramp};
use crate::blackjack::side_bets::PayTables;
use crate::blackjack::{Limits, Money, PRESETS, Preset, Rules, Setup};
use crate::poker::{GameFormat, Players, Seating, Stack, Style};
use crate::setting::{Choice, SettingError, Step};
use crate::text::{counted, percent, printable};
use crate::training::poker::SystemChoice;
use crate::training::{Interest, Session, Settings};

/// The bet ramps on offer, written for the Hi-Lo true count.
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

/// The starting bankrolls on offer, in chips.
const BUY_INS: [i64; 10] = [
    100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000,
];

/// The poker stacks on offer, in big blinds.
const STACKS: [f64; 20] = [
    2.0, 3.0, 5.0, 8.0, 10.0, 12.0, 15.0, 20.0, 25.0, 30.0, 40.0, 50.0, 60.0, 75.0, 100.0, 150.0,
    200.0, 300.0, 500.0, 1000.0,
];

/// A copy of the session's options, which the player edits and then applies or discards.
#[derive(Debug, Clone)]
pub struct Draft {
    pub rules: Rules,
    pub setup: Setup,
    pub settings: Settings,
}

/// A poker table at which all stacks are equal.
struct EvenSeating {
    /// The size of the table, or `None` if it varies from hand to hand.
    players: Option<Players>,
    stack: Stack,
}

impl Draft {
    pub fn new(session: &Session) -> Self {
        Self {
            rules: session.blackjack.chosen_rules(),
            setup: session.blackjack.table.setup(),
            settings: session.settings.clone(),
        }
    }

    /// The settings to apply in place of `old`. A new interest in another kind of poker changes the
    /// quiz's game, unless the player has changed that too.
    pub fn settings_to_apply(&self, old: &Settings) -> Settings {
        let mut settings = self.settings.clone();
        if let Some(interest) = settings.interest
            && settings.interest != old.interest
            && settings.quiz.format == old.quiz.format
        {
            settings.choose_interest(interest);
        }
        settings
    }

    pub fn count_scale(&self) -> CountScale {
        self.settings.counting.scale(self.rules.decks)
    }

    /// Converts the ramp and the index plays, if an edit has changed the scale of the count.
    pub fn refit_counting(&mut self, old_scale: &CountScale) {
        self.settings.counting.refit(old_scale, self.rules.decks);
    }

    /// Returns a row's value as it is shown.
    pub fn value_text(&self, row: OptionRow) -> String {
        let Self {
            rules,
            setup,
            settings,
        } = self;
        let Settings { counting, quiz, .. } = settings;

        match row {
            OptionRow::BlackjackGame => Preset::matching(rules)
                .map_or("custom", |preset| preset.name)
                .into(),
            OptionRow::Decks => rules.decks.to_string(),
            OptionRow::HoleCard => rules.hole_card.to_string(),
            OptionRow::Soft17 => rules.soft17.to_string(),
            OptionRow::DoubleOn => rules.double.to_string(),
            OptionRow::DoubleAfterSplit => yes_or_no(rules.das),
            OptionRow::MaxHands => rules.max_hands.to_string(),
            OptionRow::ResplitAces => yes_or_no(rules.resplit_aces),
            OptionRow::HitSplitAces => yes_or_no(rules.hit_split_aces),
            OptionRow::Charlie => rules.charlie.to_string(),
            OptionRow::Surrender => rules.surrender.to_string(),
            OptionRow::BlackjackPayout => rules.payout.to_string(),
            OptionRow::Shuffle => rules.shuffle.to_string(),
            OptionRow::Penetration => percent(rules.penetration.into(), 0),
            OptionRow::BurnCards => rules.burn.to_string(),
            OptionRow::OtherPlayers => setup.other_seats.to_string(),
            OptionRow::Seat => setup.seat.to_string(),
            OptionRow::OthersPlay => setup.other_players.to_string(),
            OptionRow::MinBet => setup.limits.min().to_string(),
            OptionRow::MaxBet => setup.limits.max().to_string(),
            OptionRow::BuyIn => setup.buy_in.to_string(),
            OptionRow::SideBets if !settings.offers_side_bets => "off".into(),
            OptionRow::SideBets if settings.pay_tables == PayTables::default() => "on".into(),
            OptionRow::SideBets => "on, your pay tables".into(),
            OptionRow::Pace => settings.pace.to_string(),
            OptionRow::HandTotals if settings.pressure.hides_totals => "hidden".into(),
            OptionRow::HandTotals => "shown".into(),
            OptionRow::TimeLimit => match settings.pressure.time_limit.get() {
                0 => "no limit".into(),
                seconds => counted(seconds, "second"),
            },
            OptionRow::Sweep => yes_or_no(settings.pressure.sweeps),
            OptionRow::Interest => settings
                .interest
                .map_or("not chosen yet", Interest::word)
                .into(),
            OptionRow::Hints => settings.hints.to_string(),
            OptionRow::StopOnMistakes => yes_or_no(settings.stops_on_mistakes),
            OptionRow::BlackjackGrading => settings.standard.to_string(),
            OptionRow::CountDisplay => counting.display.to_string(),
            OptionRow::CountingSystem => counting.counter.system.name().into(),
            OptionRow::CountBy => counting.counter.by.name().into(),
            OptionRow::SideCount if !counting.counter.system.allows_ace_side_count() => {
                "none in this system".into()
            }
            OptionRow::SideCount => counting.counter.side_count.to_string(),
            OptionRow::StartingCount => counting
                .counter
                .initial_running_count(rules.decks)
                .to_string(),
            OptionRow::DeckEstimate => estimate_text(counting.counter.estimate).into(),
            OptionRow::TrueCountRounding => counting.counter.rounding.to_string(),
            OptionRow::Indices => counting.index_set.to_string(),
            OptionRow::BetRamp => counting.ramp.to_string(),
            OptionRow::BettingUnit => counting.unit.to_string(),
            OptionRow::CountingSpeed => {
                let speed = settings.count_speed.cards_per_second();
                let noun = if speed == 1.0 { "card" } else { "cards" };
                format!("{speed} {noun} a second")
            }
            OptionRow::SimulatorPmax => settings.simulated_thresholds.pmax.to_string(),
            OptionRow::SimulatorNmax => settings.simulated_thresholds.nmax.to_string(),
            OptionRow::SimulatorModel => settings.simulated_thresholds.model.to_string(),
            OptionRow::PokerGame if quiz.plays_own_format() => "your own".into(),
            OptionRow::PokerGame => quiz.format.name().unwrap_or("custom").into(),
            OptionRow::PokerOpponents => opponents_text(quiz.format.opponents),
            OptionRow::PokerHands => quiz.dealing.to_string(),
            OptionRow::PokerPlayers => match self.even_seating().players {
                Some(players) => players.to_string(),
                None => "2 to 10".into(),
            },
            OptionRow::PokerStack => match quiz.format.seating {
                Seating::Even(_, stack) => format!("{stack} bb"),
                Seating::Lineups(_) => "varied".into(),
            },
            OptionRow::PokerSeats => quiz.seats.to_string(),
            OptionRow::PokerSpots => quiz.spots.to_string(),
            OptionRow::PokerGrading => quiz.standard.to_string(),
            OptionRow::FuzzySystem => fuzzy_system_text(&quiz.system),
            OptionRow::Characters => settings.glyphs.to_string(),
            OptionRow::Theme => settings.theme.to_string(),
        }
    }

    /// Changes a row to its next or previous value.
    pub fn change(&mut self, row: OptionRow, step: Step) {
        let old_scale = self.count_scale();
        let Self {
            rules,
            setup,
            settings,
        } = self;
        let Settings { counting, quiz, .. } = settings;

        match row {
            OptionRow::BlackjackGame => self.change_preset(step),
            OptionRow::Decks => cycle(&mut rules.decks, step),
            OptionRow::HoleCard => cycle(&mut rules.hole_card, step),
            OptionRow::Soft17 => cycle(&mut rules.soft17, step),
            OptionRow::DoubleOn => cycle(&mut rules.double, step),
            OptionRow::DoubleAfterSplit => toggle(&mut rules.das),
            OptionRow::MaxHands => cycle(&mut rules.max_hands, step),
            OptionRow::ResplitAces => toggle(&mut rules.resplit_aces),
            OptionRow::HitSplitAces => toggle(&mut rules.hit_split_aces),
            OptionRow::Charlie => cycle(&mut rules.charlie, step),
            OptionRow::Surrender => cycle(&mut rules.surrender, step),
            OptionRow::BlackjackPayout => cycle(&mut rules.payout, step),
            OptionRow::Shuffle => cycle(&mut rules.shuffle, step),
            OptionRow::Penetration => rules.penetration = rules.penetration.stepped(step),
            OptionRow::BurnCards => cycle(&mut rules.burn, step),
            OptionRow::OtherPlayers => cycle(&mut setup.other_seats, step),
            OptionRow::Seat => cycle(&mut setup.seat, step),
            OptionRow::OthersPlay => cycle(&mut setup.other_players, step),
            OptionRow::MinBet => self.change_min_bet(step),
            OptionRow::MaxBet => self.change_max_bet(step),
            OptionRow::BuyIn => {
                setup.buy_in = step.next_value(setup.buy_in, BUY_INS.into_iter().map(Money::chips));
            }
            OptionRow::SideBets => {
                toggle(&mut settings.offers_side_bets);
                setup.side_bet = None;
            }
            OptionRow::Pace => cycle(&mut settings.pace, step),
            OptionRow::HandTotals => toggle(&mut settings.pressure.hides_totals),
            OptionRow::TimeLimit => cycle(&mut settings.pressure.time_limit, step),
            OptionRow::Sweep => toggle(&mut settings.pressure.sweeps),
            OptionRow::Interest => {
                settings.interest = Some(settings.interest.unwrap_or_default().cycled(step));
            }
            OptionRow::Hints => cycle(&mut settings.hints, step),
            OptionRow::StopOnMistakes => toggle(&mut settings.stops_on_mistakes),
            OptionRow::BlackjackGrading => cycle(&mut settings.standard, step),
            OptionRow::CountDisplay => cycle(&mut counting.display, step),
            OptionRow::CountingSystem => {
                let system = counting.next_system(step);
                counting.counter.choose_system_with_usual_count(system);
            }
            OptionRow::CountBy => cycle(&mut counting.counter.by, step),
            OptionRow::SideCount if !counting.counter.system.allows_ace_side_count() => {}
            OptionRow::SideCount => {
                let side_count = counting.counter.side_count.cycled(step);
                counting.counter.choose_side_count(side_count);
            }
            OptionRow::StartingCount => self.change_starting_count(step),
            OptionRow::DeckEstimate => cycle(&mut counting.counter.estimate, step),
            OptionRow::TrueCountRounding => cycle(&mut counting.counter.rounding, step),
            OptionRow::Indices => cycle(&mut counting.index_set, step),
            OptionRow::BetRamp => self.change_ramp(step),
            OptionRow::BettingUnit => {
                counting.unit = step.next_value(counting.unit, Limits::WIDEST.usual_bets());
            }
            OptionRow::CountingSpeed => settings.count_speed = settings.count_speed.stepped(step),
            OptionRow::SimulatorPmax => cycle(&mut settings.simulated_thresholds.pmax, step),
            OptionRow::SimulatorNmax => cycle(&mut settings.simulated_thresholds.nmax, step),
            OptionRow::SimulatorModel => cycle(&mut settings.simulated_thresholds.model, step),
            OptionRow::PokerGame => quiz.format = quiz.next_format(step),
            OptionRow::PokerOpponents => quiz.format.opponents = quiz.next_opponents(step),
            OptionRow::PokerHands => cycle(&mut quiz.dealing, step),
            OptionRow::PokerPlayers => self.change_poker_players(step),
            OptionRow::PokerStack => self.change_poker_stack(step),
            OptionRow::PokerSeats => cycle(&mut quiz.seats, step),
            OptionRow::PokerSpots => cycle(&mut quiz.spots, step),
            OptionRow::PokerGrading => cycle(&mut quiz.standard, step),
            OptionRow::FuzzySystem => quiz.system = quiz.next_system(step),
            OptionRow::Characters => cycle(&mut settings.glyphs, step),
            OptionRow::Theme => cycle(&mut settings.theme, step),
        }

        self.refit_counting(&old_scale);
    }

    /// Returns whether a row's value is a number, or a list of them, that can be typed.
    pub const fn takes_typing(row: OptionRow) -> bool {
        use OptionRow::{
            BetRamp, BettingUnit, BurnCards, BuyIn, Charlie, Decks, MaxBet, MaxHands, MinBet,
            OtherPlayers, Penetration, PokerPlayers, PokerStack, Seat, SimulatorNmax,
            SimulatorPmax, StartingCount, TimeLimit,
        };
        matches!(
            row,
            Decks
                | MaxHands
                | Charlie
                | Penetration
                | BurnCards
                | OtherPlayers
                | Seat
                | MinBet
                | MaxBet
                | BuyIn
                | TimeLimit
                | StartingCount
                | BetRamp
                | BettingUnit
                | SimulatorPmax
                | SimulatorNmax
                | PokerPlayers
                | PokerStack
        )
    }

    /// Sets a row to a typed value. If that is refused, the draft is left as it was.
    pub fn set_typed(&mut self, row: OptionRow, text: &str) -> Result<(), SettingError> {
        let old_scale = self.count_scale();
        let EvenSeating { players, stack } = self.even_seating();
        let Self {
            rules,
            setup,
            settings,
        } = self;

        match row {
            OptionRow::Decks => rules.decks = text.parse()?,
            OptionRow::MaxHands => rules.max_hands = text.parse()?,
            OptionRow::Charlie => rules.charlie = text.parse()?,
            OptionRow::Penetration => {
                rules.penetration = format!("{}%", text.trim_end_matches('%')).parse()?
            }
            OptionRow::BurnCards => rules.burn = text.parse()?,
            OptionRow::OtherPlayers => setup.other_seats = text.parse()?,
            OptionRow::Seat => setup.seat = text.parse()?,
            OptionRow::MinBet => setup.limits = Limits::new(text.parse()?, setup.limits.max())?,
            OptionRow::MaxBet => setup.limits = Limits::new(setup.limits.min(), text.parse()?)?,
            OptionRow::BuyIn => setup.buy_in = parse_chips(text)?,
            OptionRow::TimeLimit => settings.pressure.time_limit = text.parse()?,
            OptionRow::StartingCount => {
                let not_a_count =
                    |_| SettingError::new("the starting count", "a whole number", text);
                let start = text.trim().parse().map_err(not_a_count)?;
                settings.counting.counter.start_at(start, rules.decks)?;
            }
            OptionRow::BetRamp => settings.counting.ramp = text.parse()?,
            OptionRow::BettingUnit => settings.counting.unit = parse_chips(text)?,
            OptionRow::SimulatorPmax => settings.simulated_thresholds.pmax = text.parse()?,
            OptionRow::SimulatorNmax => settings.simulated_thresholds.nmax = text.parse()?,
            OptionRow::PokerPlayers => {
                self.set_seating(Seating::Even(Some(text.parse()?), stack))?
            }
            OptionRow::PokerStack => self.set_seating(Seating::Even(players, text.parse()?))?,
            _ => {}
        }

        self.refit_counting(&old_scale);
        Ok(())
    }

    fn change_preset(&mut self, step: Step) {
        let presets = PRESETS.iter().map(|preset| preset.rules);
        if let Some(rules) = step.cycle(presets, &self.rules) {
            self.rules = rules;
        }
    }

    fn change_starting_count(&mut self, step: Step) {
        let counter = &mut self.settings.counting.counter;
        let start = counter.initial_running_count(self.rules.decks).points() as i32;
        let next = match step {
            Step::Forward => start + 1,
            Step::Back => start - 1,
        };
        let _unchanged_if_refused = counter.start_at(next, self.rules.decks);
    }

    fn change_min_bet(&mut self, step: Step) {
        let limits = self.setup.limits;
        let min_bet = step.next_value(limits.min(), Limits::WIDEST.usual_bets());
        self.set_limits_if_valid(min_bet, limits.max());
    }

    fn change_max_bet(&mut self, step: Step) {
        let limits = self.setup.limits;
        let max_bet = step.next_value(limits.max(), Limits::WIDEST.usual_bets());
        self.set_limits_if_valid(limits.min(), max_bet);
    }

    fn set_limits_if_valid(&mut self, min_bet: Money, max_bet: Money) {
        self.setup.limits = Limits::new(min_bet, max_bet).unwrap_or(self.setup.limits);
    }

    fn change_ramp(&mut self, step: Step) {
        let ramps = self.ramps_on_offer();
        if let Some(ramp) = step.cycle(ramps.into_iter(), &self.settings.counting.ramp) {
            self.settings.counting.ramp = ramp;
        }
    }

    /// Returns the built-in ramps, converted to the draft's count, without duplicates.
    fn ramps_on_offer(&self) -> Vec<Ramp> {
        let hi_lo = CountScale::hi_lo(self.rules.decks);
        let scale = self.count_scale();

        let mut ramps = Vec::new();
        for ramp in RAMPS.into_iter().filter_map(|text| text.parse().ok()) {
            let converted = scale.convert_ramp(&ramp, &hi_lo);
            if !ramps.contains(&converted) {
                ramps.push(converted);
            }
        }
        ramps
    }

    fn change_poker_players(&mut self, step: Step) {
        let EvenSeating { mut players, stack } = self.even_seating();
        cycle_optional(&mut players, step);
        self.set_seating_if_valid(Seating::Even(players, stack));
    }

    fn change_poker_stack(&mut self, step: Step) {
        let EvenSeating { players, stack } = self.even_seating();
        let stacks = STACKS.into_iter().map(Stack::clamped);
        let stack = step.next_value(stack, stacks);
        self.set_seating_if_valid(Seating::Even(players, stack));
    }

    fn set_seating_if_valid(&mut self, seating: Seating) {
        let _unchanged_if_refused = self.set_seating(seating);
    }

    fn set_seating(&mut self, seating: Seating) -> Result<(), SettingError> {
        let format = &mut self.settings.quiz.format;
        let changed = GameFormat { seating, ..*format };
        changed.check_has_decisions()?;
        *format = changed;
        Ok(())
    }

    /// Returns the poker table as it would be if all its stacks were equal.
    fn even_seating(&self) -> EvenSeating {
        let format = &self.settings.quiz.format;

        match format.seating {
            Seating::Even(players, stack) => EvenSeating { players, stack },
            Seating::Lineups(_) => {
                let game = format.typical();
                EvenSeating {
                    players: Some(game.players()),
                    stack: game.stacks.average(),
                }
            }
        }
    }
}

/// Reads an amount that could be bet at some table.
fn parse_chips(text: &str) -> Result<Money, SettingError> {
    let amount = text.parse()?;
    if Limits::WIDEST.allows(amount) {
        return Ok(amount);
    }
    let allowed = format!("from {}, in half chips", Limits::WIDEST);
    Err(SettingError::new("the amount", allowed, text))
}

/// Changes a value to its neighbour, wrapping around at the ends.
fn cycle<T: Choice>(value: &mut T, step: Step) {
    *value = value.cycled(step);
}

/// Does the same as [`cycle`], with `None` as an extra value before the first.
fn cycle_optional<T: Choice>(value: &mut Option<T>, step: Step) {
    let values = std::iter::once(None).chain(T::all().map(Some));
    *value = step.cycle(values, value).flatten();
}

const fn toggle(value: &mut bool) {
    *value = !*value;
}

fn yes_or_no(value: bool) -> String {
    if value { "yes".into() } else { "no".into() }
}

const fn estimate_text(estimate: DeckEstimate) -> &'static str {
    match estimate {
        DeckEstimate::Whole => "a whole deck",
        DeckEstimate::Half => "half a deck",
        DeckEstimate::Quarter => "a quarter deck",
        DeckEstimate::Exact => "the exact card",
    }
}

fn opponents_text(style: Option<Style>) -> String {
    match style {
        Some(style) => style.word().replace("loose-", "loose "),
        None => "balanced".into(),
    }
}

fn fuzzy_system_text(choice: &SystemChoice) -> String {
    match choice {
        SystemChoice::BuiltIn(system) => system.to_string(),
        SystemChoice::File(path) => {
            let file_name = path.file_name().unwrap_or_default();
            printable(&file_name.to_string_lossy())
        }
    }
}
