//! The Opponents page: how the players in the imported hands differ from the solver, their styles, and the
//! adjustments that earn most against them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::ProgressScreen;
use crate::poker::opponents::{Position, Stat, Tally, TrackerStats};
use crate::poker::solver::SolvedTable;
use crate::poker::{OpponentModel, Style};
use crate::setting::Choice;
use crate::text::capitalised;
use crate::training::Engines;
use crate::training::poker::Pool;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{Job, ReadPool, ShownPool};
use crate::tui::style::theme;
use crate::tui::widgets::{draw_note, draw_paragraph, take_rows};

const ADJUSTMENTS_SHOWN: usize = 3;

/// The columns of the table of statistics.
const LABEL_WIDTH: usize = 13;
const POOL_WIDTH: usize = 4;
const SOLVER_WIDTH: usize = 5;

pub fn jobs(screen: &ProgressScreen, cx: &Context) -> Vec<Job> {
    let mut jobs = vec![reading_job(screen, cx).into()];
    if let Some(pool) = pool(screen, cx) {
        jobs.push(
            cx.results
                .solve_job(pool.format().typical(), Some(model(pool))),
        );
    }
    jobs
}

/// The opponents that are shown, once they have been summed up, unless there are none.
pub fn pool<'a>(screen: &ProgressScreen, cx: &'a Context) -> Option<&'a Pool> {
    match cx.results.get(&reading_job(screen, cx))? {
        Ok(Some(shown)) => Some(&shown.pool),
        _ => None,
    }
}

fn reading_job(screen: &ProgressScreen, cx: &Context) -> ReadPool {
    ReadPool(
        cx.data_folder.clone(),
        cx.session_name.clone(),
        screen.filter(cx),
        cx.imports.ended,
    )
}

fn model(pool: &Pool) -> OpponentModel {
    OpponentModel::new(Style::Pool, &pool.stats)
}

pub fn draw(screen: &ProgressScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let filter = Line::styled(screen.describe_filter(), theme::ACCENT);
    draw_paragraph(filter, &mut area, canvas);

    match cx.results.get(&reading_job(screen, cx)) {
        None => draw_note("Reading your history…", area, canvas),
        Some(Err(error)) => draw_note(&capitalised(&error.to_string()), area, canvas),
        Some(Ok(None)) => {
            let note = "Press + to import your hand histories. This page then shows how your opponents play.";
            draw_note(note, area, canvas);
        }
        Some(Ok(Some(shown))) => draw_pool(shown, cx, area, canvas),
    }
}

fn draw_pool(shown: &ShownPool, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let pool = &shown.pool;
    let game = pool.format().typical();
    let model = model(pool);
    let table = cx.results.table(&game, Some(&model));

    let heading = format!(
        "Your opponents in {}, in percent (and the solver)",
        pool.describe_hands()
    );
    draw_paragraph(Line::styled(heading, theme::STRONG), &mut area, canvas);
    let solver_stats = table.map(|table| &table.equilibrium.stats);
    draw_paragraph(statistics(&pool.stats, solver_stats), &mut area, canvas);
    take_rows(&mut area, 1);
    let styles = match &shown.styles {
        Ok(styles) => styles.to_string(),
        Err(error) => capitalised(&error.to_string()),
    };
    draw_paragraph(styles, &mut area, canvas);
    take_rows(&mut area, 1);

    match table {
        Some(table) => draw_paragraph(adjustments(table), &mut area, canvas),
        None => draw_note(&cx.results.describe_wait(&game, Some(&model)), area, canvas),
    }
}

/// A row for each statistic, with a column for each position.
fn statistics(pool: &TrackerStats, solver: Option<&TrackerStats>) -> Vec<Line<'static>> {
    let mut header = " ".repeat(LABEL_WIDTH);
    for name in ["All", "Early", "Hijack", "Cutoff", "Button", "SB", "BB"] {
        header.push_str(&format!(
            "{name:>width$}",
            width = POOL_WIDTH + SOLVER_WIDTH
        ));
    }

    let mut lines = vec![Line::styled(header, theme::MUTED)];
    for stat in Stat::all() {
        let mut line = Line::raw(format!("{:LABEL_WIDTH$}", capitalised(stat.word())));
        line.extend(cell(
            pool.tally(stat),
            solver.map(|solver| solver.tally(stat)),
        ));
        for position in Position::all() {
            let solver_tally = solver.map(|solver| solver.tally_at(position, stat));
            line.extend(cell(pool.tally_at(position, stat), solver_tally));
        }
        lines.push(line);
    }
    lines
}

/// The pool's rate, and then the solver's in brackets.
fn cell(pool: Tally, solver: Option<Tally>) -> [Span<'static>; 2] {
    let pool_rate = match pool.reliable_rate() {
        Some(rate) => format!("{:.0}", 100.0 * rate),
        None => "·".into(),
    };
    let solver_rate = match solver.and_then(Tally::rate) {
        Some(rate) => format!("({:.0})", 100.0 * rate),
        None => String::new(),
    };
    [
        Span::raw(format!("{pool_rate:>POOL_WIDTH$}")),
        Span::styled(format!("{solver_rate:>SOLVER_WIDTH$}"), theme::MUTED),
    ]
}

fn adjustments(table: &SolvedTable) -> Vec<Line<'static>> {
    let adjustments = table.best_adjustments(ADJUSTMENTS_SHOWN);
    if adjustments.is_empty() {
        return vec![Line::raw(
            "So far they play too much like the solver for any adjustment to pay.",
        )];
    }

    let heading = "These adjustments earn most, in big blinds per 100 hands.";
    let mut lines = vec![Line::styled(heading, theme::STRONG)];
    for adjustment in adjustments {
        lines.push(Line::from(vec![
            Span::styled(
                format!("{:+.2} ", adjustment.gain_per_100_hands),
                theme::GOOD,
            ),
            Span::styled(
                format!("{}: ", capitalised(adjustment.situation)),
                theme::STRONG,
            ),
            Span::raw(adjustment.sentence),
        ]));
    }
    lines
}
