//! A poker lesson's second page: the fuzzy advisor's rules for the spot on its grid, and what each one earns.

use std::sync::LazyLock;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::poker::advisor::{Advisor, BuiltIn};
use crate::poker::solver::Strategy;
use crate::text::{and_list, percent};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::range::format_ev;
use crate::tui::widgets::{draw_lines, draw_paragraph, draw_wrapped, take_rows, wrapped_height};

/// The lessons teach the built-in rules, whichever system the player has chosen for the quiz.
static ADVISOR: LazyLock<Advisor> = LazyLock::new(|| BuiltIn::Full.advisor());

const FIGURES_WIDTH: u16 = 15;

/// Draws as many rules as fit whole.
pub fn draw(strategy: &Strategy, mut area: Rect, canvas: &mut Canvas) {
    let spot = strategy.spot;
    let game = spot.game();
    let unit = if game.house.payouts.is_some() {
        "prizes"
    } else {
        "big blinds"
    };
    let comparison = if spot.line().betting.can_check(spot.seat()) {
        "A check is compared with a raise."
    } else {
        "A fold is compared with playing on, and any other move with folding."
    };
    let introduction = format!(
        "These rules hold {}, {}. Gains are in {unit}. {comparison}",
        spot.seat().place(),
        spot.situation()
    );
    draw_paragraph(Line::styled(introduction, theme::ACCENT), &mut area, canvas);
    take_rows(&mut area, 1);
    draw_paragraph(
        Line::styled("Hands   Gain   Rule", theme::MUTED),
        &mut area,
        canvas,
    );

    for rule in ADVISOR.rules_of_thumb(strategy) {
        let hands: Vec<String> = rule.examples.iter().map(ToString::to_string).collect();
        let examples = format!(" For example, {}.", and_list(&hands));
        let text = Line::from(vec![
            Span::raw(rule.sentence),
            Span::styled(examples, theme::MUTED),
        ]);

        let height = wrapped_height(text.clone(), area.width - FIGURES_WIDTH);
        if height > area.height {
            break;
        }
        canvas.help.push(Help::Range(spot.sequence()));
        let widths = [Constraint::Length(FIGURES_WIDTH), Constraint::Fill(1)];
        let [figures_area, text_area] =
            Layout::horizontal(widths).areas(take_rows(&mut area, height));
        let figures = Line::from(vec![
            Span::raw(format!("{:>5}", percent(rule.share, 1))),
            Span::styled(format!("{:>7}", format_ev(rule.gain, &game)), theme::GOOD),
        ]);
        draw_lines([figures], figures_area, canvas);
        draw_wrapped(text, text_area, canvas);
    }
}
