//! The table's commands, and the keys that are bound to them.

use crossterm::event::KeyCode;

use super::bet_builder::{self, BetBuilder, with_chip_keys};
use super::playback::Playback;
use super::state::TableScreen;
use crate::blackjack::Move;
use crate::setting::Step;
use crate::training::Hints;
use crate::training::blackjack::Standard;
use crate::training::course::Lesson;
use crate::tui::context::Context;
use crate::tui::input::{
    ADVICE_REFUSAL, Binding, LEFT_RIGHT, Shortcut, lesson_binding, map_commands, move_bindings,
};

const NO_CHIPS: &str = "You have too few chips for a bet. Press b to buy more.";
const FINISH_THE_HAND: &str = "Play this hand first: your choices are under your cards.";
const BET_IS_DOWN: &str = "The bet can be changed only between rounds.";

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Deal,
    Play(Move),
    /// Skips the rest of the dealing, goes on after a mistake, or ends a replay.
    Continue,
    StepBet(Step),
    /// Bets the ramp's step with this index.
    RampBet(usize),
    DoubleBet,
    CycleBoxes,
    CycleSideBet,
    OpenBetBuilder,
    BuildBet(bet_builder::Command),
    CloseBetBuilder,
    StartReplay,
    StepReplay(Step),
    EndCheckout,
    Rebuy,
    RequestAdvice,
    OpenLesson(Lesson),
    CycleCountDisplay,
    CycleHints,
    CycleStandard,
    StepPmax(Step),
    StepNmax(Step),
    CycleModel,
}

/// Returns the bindings in the order that the footer and the help list them. Of two enabled
/// bindings with the same key, the first wins.
pub fn bindings(screen: &TableScreen, cx: &Context) -> Vec<Binding<Command>> {
    if screen.bet_builder.is_some() {
        return bet_builder_bindings(cx);
    }

    let session = cx.session();
    let table = &session.blackjack.table;
    let is_idle = screen.is_idle();
    let is_broke = is_idle && table.needs_rebuy();
    let is_in_checkout = session.blackjack.checkout.is_some();
    let can_deal = screen.is_betting(cx) && !is_broke && !session.is_checkout_dealt();
    let can_replay = screen.is_betting(cx) && table.round().is_some() && !is_in_checkout;
    let can_ask_for_advice = session.settings.hints == Hints::OnRequest
        && !screen.shows_advice(cx)
        && screen.view(cx).is_some();

    let mut bindings = playback_bindings(&screen.playback);
    bindings.extend(move_bindings(
        |answer| is_idle && table.allows(answer),
        Command::Play,
    ));
    bindings.extend([
        deal(cx)
            .or(Shortcut::Continue, Command::Deal)
            .enabled_if(can_deal)
            .otherwise(if is_broke { NO_CHIPS } else { FINISH_THE_HAND }),
        Binding::new(
            Shortcut::Advice,
            Command::RequestAdvice,
            "advice",
            "Ask for advice",
        )
        .enabled_if(can_ask_for_advice)
        .otherwise(ADVICE_REFUSAL),
        lesson_binding(screen.missed_lesson(cx), Command::OpenLesson),
        step_bet().enabled_if(can_deal).otherwise(BET_IS_DOWN),
    ]);
    if let Some(ramp) = ramp_bet() {
        bindings.push(ramp.enabled_if(can_deal && session.settings.is_counting()));
    }
    bindings.extend([
        chips_or_rebuy(is_broke)
            .enabled_if(can_deal || is_broke)
            .otherwise(BET_IS_DOWN),
        Binding::new(
            KeyCode::Esc,
            Command::EndCheckout,
            "stop",
            "End a checkout early",
        )
        .enabled_if(is_idle && is_in_checkout),
        Binding::new(
            KeyCode::Backspace,
            Command::StartReplay,
            "replay",
            "The last round, card by card",
        )
        .enabled_if(can_replay)
        .otherwise("A round can be replayed once it is over, but not during a checkout."),
    ]);

    bindings.push(
        Binding::new(
            Shortcut::SideBet,
            Command::CycleSideBet,
            "side bet",
            "Choose a side bet",
        )
        .enabled_if(can_deal && session.settings.offers_side_bets)
        .otherwise("Side bets are placed between rounds, once you turn them on in the options."),
    );
    for binding in extra_bet_bindings() {
        bindings.push(
            binding
                .enabled_if(can_deal)
                .otherwise(BET_IS_DOWN)
                .low_priority(),
        );
    }
    for binding in settings_bindings() {
        bindings.push(
            binding
                .enabled_if(is_idle && !is_in_checkout)
                .otherwise("The settings cannot change during a checkout or a replay.")
                .low_priority(),
        );
    }
    for binding in simulator_bindings() {
        bindings.push(binding.enabled_if(is_idle).low_priority());
    }
    bindings
}

/// Returns the keys that control the playback. The table's own keys are disabled while it runs, so
/// that they give nothing away.
fn playback_bindings(playback: &Playback) -> Vec<Binding<Command>> {
    match playback {
        Playback::Idle | Playback::AwaitingVerdict { .. } => Vec::new(),
        Playback::Dealing { .. } => vec![hurry()],
        Playback::PausedOnMistake { .. } => vec![continue_binding("go on")],
        Playback::Replay { .. } => vec![
            Binding::pair(LEFT_RIGHT, Command::StepReplay, "card", "")
                .or(Shortcut::Continue, Command::StepReplay(Step::Forward)),
            continue_binding("done")
                .or(KeyCode::Esc, Command::Continue)
                .or(KeyCode::Backspace, Command::Continue),
        ],
    }
}

fn continue_binding(label: &'static str) -> Binding<Command> {
    Binding::new(KeyCode::Enter, Command::Continue, label, "")
        .or(Shortcut::Continue, Command::Continue)
}

/// Any printable key skips the dealing, except those that work on every screen.
fn hurry() -> Binding<Command> {
    let general_keys = Shortcut::GLOBAL.map(Shortcut::character);

    let mut binding = continue_binding("hurry");
    for character in '!'..='~' {
        if !general_keys.contains(&character) {
            binding = binding.or(KeyCode::Char(character), Command::Continue);
        }
    }
    binding.or(KeyCode::Esc, Command::Continue)
}

fn bet_builder_bindings(cx: &Context) -> Vec<Binding<Command>> {
    let cancel = Binding::new(
        KeyCode::Esc,
        Command::CloseBetBuilder,
        "cancel",
        "Keep the last bet",
    );

    let mut bindings = vec![deal(cx)];
    bindings.extend(map_commands(BetBuilder::bindings(), Command::BuildBet));
    bindings.push(cancel);
    bindings
}

/// A counter's bet is graded, so for a counter dealing answers a question.
fn deal(cx: &Context) -> Binding<Command> {
    let binding = Binding::new(
        KeyCode::Enter,
        Command::Deal,
        "deal",
        "Deal, for the same bet again",
    );

    if cx.session().settings.standard == Standard::Counting {
        binding.answers_question()
    } else {
        binding
    }
}

fn step_bet() -> Binding<Command> {
    Binding::pair(
        Shortcut::LESS_MORE,
        Command::StepBet,
        "bet",
        "Change the bet",
    )
    .or(Shortcut::MoreUnshifted, Command::StepBet(Step::Forward))
    .or(KeyCode::Up, Command::StepBet(Step::Forward))
    .or(KeyCode::Down, Command::StepBet(Step::Back))
}

fn ramp_bet() -> Option<Binding<Command>> {
    let keys = ('0'..='9').zip((0..).map(Command::RampBet));
    Binding::series(keys, "ramp", "Bet your ramp; 0 is its first")
}

fn chips_or_rebuy(is_broke: bool) -> Binding<Command> {
    let help = "Pick chips, or buy more";
    if is_broke {
        return Binding::new(Shortcut::Bet, Command::Rebuy, "buy in", help);
    }

    let open = Binding::new(Shortcut::Bet, Command::OpenBetBuilder, "chips", help).low_priority();
    with_chip_keys(open, Command::BuildBet)
}

fn extra_bet_bindings() -> [Binding<Command>; 2] {
    [
        Binding::new(
            Shortcut::DoubleBet,
            Command::DoubleBet,
            "twice",
            "Double the bet",
        ),
        Binding::new(
            Shortcut::Boxes,
            Command::CycleBoxes,
            "boxes",
            "One box, two, or sit out",
        ),
    ]
}

fn settings_bindings() -> [Binding<Command>; 3] {
    [
        Binding::new(
            Shortcut::Hints,
            Command::CycleHints,
            "hints",
            "Change when hints show",
        ),
        Binding::new(
            Shortcut::Grading,
            Command::CycleStandard,
            "grading",
            "Grade by chart, count or exact",
        ),
        Binding::new(
            Shortcut::Count,
            Command::CycleCountDisplay,
            "count",
            "Count: off, shown or hidden",
        ),
    ]
}

fn simulator_bindings() -> [Binding<Command>; 3] {
    [
        Binding::pair(
            Shortcut::PMAX,
            Command::StepPmax,
            "Pmax",
            "The simulator's Pmax",
        ),
        Binding::pair(
            Shortcut::NMAX,
            Command::StepNmax,
            "Nmax",
            "The simulator's Nmax",
        ),
        Binding::new(
            Shortcut::Model,
            Command::CycleModel,
            "model",
            "The simulator's model",
        ),
    ]
}
