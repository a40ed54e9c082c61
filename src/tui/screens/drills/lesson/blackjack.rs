//! The content of the basic strategy lessons.

use ratatui::text::{Line, Span};

use super::content::LessonContent;
use crate::blackjack::chart::{Cell, Chart, Row};
use crate::blackjack::exact::DealerTable;
use crate::blackjack::lessons::{ChartSection, RuleOfThumb};
use crate::blackjack::{Action, Rules, SuitedCounts, Value};
use crate::text::{joined, percent, signed_percent};
use crate::training::course::LessonText;
use crate::training::{Help, Settings};
use crate::tui::style::theme;
use crate::tui::widgets::{self, bars};

/// The width of the column that names the player's hands.
const ROW_LABEL_WIDTH: usize = 10;

/// The width of a bar for the dealer's chance of a bust, and the chance that fills it.
const BAR_WIDTH: usize = 32;
const FULL_BAR_CHANCE: f64 = 0.5;

/// Each line of the legend has three actions, and each of those a letter and a name.
const LEGEND_SPANS_PER_LINE: usize = 3 * 2;

/// The lesson on one section of the strategy chart. It says what `unlearnt_rule` is worth.
pub fn chart_lesson(
    section: ChartSection,
    chart: &Chart,
    dealer_odds: &DealerTable,
    unlearnt_rule: Option<&RuleOfThumb>,
) -> LessonContent {
    LessonContent {
        text: LessonText::for_section(section, chart, dealer_odds),
        notes: Vec::from_iter(unlearnt_rule.map(ev_line)),
        illustration: chart_excerpt(section, chart),
        background: bust_chances(dealer_odds),
        help: vec![Help::Chart],
    }
}

/// The lesson on insurance, and on the other side bets.
pub fn insurance_lesson(rules: &Rules, settings: &Settings) -> LessonContent {
    LessonContent {
        text: LessonText::for_insurance(rules),
        notes: vec![Line::raw(LessonText::WHY_SIDE_BETS_LOSE)],
        illustration: side_bet_table(rules, settings),
        background: Vec::new(),
        help: vec![Help::Insurance],
    }
}

/// What each side bet is worth from a full shoe, and the count at which it turns good.
fn side_bet_table(rules: &Rules, settings: &Settings) -> Vec<Line<'static>> {
    let system = &settings.counting.counter.system;
    let shoe = SuitedCounts::decks(rules.decks);
    let row = |name: &str, worth: &str, count: &str| format!("{name:16}{worth:>8}{count:>9}");

    let mut lines = vec![Line::styled(row("", "Worth", "Good at"), theme::MUTED)];
    for table in settings.pay_tables.all() {
        let worth = signed_percent(table.ev(&shoe).unwrap_or_default(), 1);
        let count = match table.turning_count(system, rules.decks) {
            Some(count) => format!("{count:+}"),
            None => "no count".into(),
        };
        lines.push(Line::raw(row(table.bet.title(), &worth, &count)));
    }

    let notes = [
        String::new(),
        "On average, a bet is good at that".into(),
        "true count and beyond, in".into(),
        format!("{}.", system.name()),
    ];
    lines.extend(notes.map(|note| Line::styled(note, theme::MUTED)));
    lines
}

/// Says what a rule is worth. Like the course's list, it assumes that the lessons before it are known.
fn ev_line(rule: &RuleOfThumb) -> Line<'static> {
    let text = format!(
        "This rule saves you {:.2} for every 100 that you bet. With it and the lessons before it, you {}.",
        100.0 * rule.gain,
        describe_result(rule.ev)
    );
    Line::styled(text, theme::GOOD)
}

/// What an EV comes to on bets of 100, as a verb and an amount: `lose 0.62`.
pub fn describe_result(ev: f64) -> String {
    let verb = if ev < 0.0 { "lose" } else { "win" };
    format!("{verb} {:.2}", 100.0 * ev.abs())
}

/// A bar for the chance that the dealer busts with each up-card.
fn bust_chances(dealer_odds: &DealerTable) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled(
        "How often the dealer busts with each card",
        theme::STRONG,
    )];
    for up_card in Value::UP_CARDS {
        if let Some((_, odds)) = dealer_odds.by_up_card.iter().find(|(up, _)| *up == up_card) {
            let chance = odds.bust_chance();
            lines.push(Line::from(vec![
                Span::raw(format!("{:>2} {:>4} ", up_card.face(), percent(chance, 0))),
                Span::styled(
                    bars::horizontal(chance / FULL_BAR_CHANCE, BAR_WIDTH),
                    theme::COOL,
                ),
            ]));
        }
    }
    lines
}

/// The chart's rows in which a section has cells, and a legend. Other sections' cells are dots.
fn chart_excerpt(section: ChartSection, chart: &Chart) -> Vec<Line<'static>> {
    let cells = section.cells(chart);
    let can_split = chart.rules.max_hands.get() > 1;

    let up_cards = joined(Value::UP_CARDS, " ");
    let header = format!("{:>ROW_LABEL_WIDTH$}  {up_cards}", "dealer");
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for row in Row::all() {
        let is_in_section = cells.iter().any(|&(cell_row, _)| cell_row == row);
        let is_playable = can_split || !matches!(row, Row::Pair(_));
        if !is_in_section || !is_playable {
            continue;
        }

        let mut spans = vec![Span::raw(format!("{row:>ROW_LABEL_WIDTH$} "))];
        for up_card in Value::UP_CARDS {
            if cells.contains(&(row, up_card))
                && let Some(cell) = chart.cell(row, up_card)
            {
                spans.push(taught_play(section, cell));
            } else {
                spans.push(Span::styled(" ·", theme::MUTED));
            }
        }
        lines.push(Line::from(spans));
    }

    lines.push(Line::default());
    if section == ChartSection::Charlie {
        lines.push(Line::raw("Hit with this many cards or more."));
        return lines;
    }
    let legend: Vec<Span<'_>> = widgets::chart::legend().collect();
    for spans in legend.chunks(LEGEND_SPANS_PER_LINE) {
        lines.push(Line::from(spans.to_vec()).right_aligned());
    }
    lines
}

/// The letter of a cell's play. The Charlie section shows the number of cards from which to hit instead.
fn taught_play(section: ChartSection, cell: &Cell) -> Span<'static> {
    match cell.hits_for_charlie_from {
        Some(cards) if section == ChartSection::Charlie => {
            Span::styled(format!(" {cards}"), theme::blackjack_action(Action::Hit))
        }
        _ => {
            let action = cell.play();
            Span::styled(
                format!(" {}", action.letter()),
                theme::blackjack_action(action),
            )
        }
    }
}
