//! The card that is up, with the verdict on the last answer, and the summary after the last card.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use super::{counting, menu, round};
use crate::text::{capitalised, either, seconds};
use crate::training::coach::{CountAnswer, Drill, Exercise, Flashcard, Outcome, Skill};
use crate::training::{Problem, poker_verdict};
use crate::tui::app::App;
use crate::tui::pointer::Targets;
use crate::tui::theme::felt;
use crate::tui::widgets::{self, lines, position, prose, seats, take_last_rows};

pub fn draw(app: &App, title: &str, drill: &Drill, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let answered = drill.tally().decisions() as usize - usize::from(drill.is_paused());
    let title = format!("{title} · card {} of {}", answered + 1, answered + drill.cards().len());
    let mut area = widgets::felt(&title, area, buffer);
    let Some(card) = drill.cards().front().filter(|card| round::is_ready(app, card)) else {
        return lines([Line::styled("Working out the answer…", felt::MUTED)], area, buffer);
    };
    let below = take_last_rows(&mut area, 6);
    let (story, question) = match card {
        Flashcard::Hand(problem) | Flashcard::Insurance(problem) => {
            position::draw(problem, answered as u64, area, buffer);
            let question =
                if matches!(card, Flashcard::Hand(_)) { moves(problem) } else { "Insure? Press y or n.".into() };
            (None, Line::styled(question, felt::ACCENT))
        }
        &Flashcard::Preflop(question) => {
            let quiz = round::quiz(app, question);
            seats::draw(&quiz, area, buffer);
            (Some(seats::story(&quiz)), seats::offer(&quiz, &app.panel(&quiz).choices(&quiz)))
        }
        Flashcard::Count(exercise) => (None, counting::draw(exercise, drill, area, buffer, targets)),
    };
    let question = (!drill.is_paused()).then_some(question);
    let verdict = drill.last().filter(|_| drill.dealing().is_none_or(|(_, turned)| turned == 0)).map(|last| {
        if drill.is_paused() { widgets::verdict(verdict(app, last)) } else { Line::styled(tick(last), felt::GOOD) }
    });
    prose([story, question, verdict].into_iter().flatten().collect::<Vec<_>>(), below, buffer);
}

fn moves(Problem { position, .. }: &Problem) -> String {
    let words: Vec<&str> = position.turn.actions(&position.rules).map(|action| action.word()).collect();
    format!("{}?", capitalised(&either(&words)))
}

/// Short, and about the card before, since the next is already up.
fn tick(last: &Outcome) -> String {
    let decision = last.decision();
    let ([chosen, _], took) =
        (decision.answers(), decision.circumstances().took.map(|took| format!(" · {}", seconds(took))));
    format!("✓ {}: {chosen}{}", capitalised(&decision.label()), took.unwrap_or_default())
}

fn verdict(app: &App, last: &Outcome) -> String {
    match last {
        Outcome::Hand(grade) => grade.in_words(),
        Outcome::Preflop(answer) => poker_verdict(
            answer.question,
            answer.chosen,
            &answer.mark,
            app.solution(&round::quiz(app, answer.question)),
        ),
        Outcome::Count(exercise, answer) => count_verdict(app, exercise, answer),
    }
}

fn count_verdict(app: &App, exercise: &Exercise, answer: &CountAnswer) -> String {
    let [given, truth] = [answer.given, answer.truth].map(|figure| answer.skill.written(figure));
    let best = app.coach.record().and_then(|record| record.best_countdown);
    match answer.circumstances.took.filter(|_| answer.skill == Skill::Countdown) {
        _ if !answer.is_right() => format!("✗ It is {truth}, not {given}. {}.", exercise.working),
        Some(took) if Some(took) == best => format!("✓ {truth} in {}: your best yet.", seconds(took)),
        Some(took) => format!("✓ {truth} in {}. Your best is {}.", seconds(took), seconds(best.unwrap_or(took))),
        None => format!("✓ {truth} is right."),
    }
}

pub fn summary(app: &App, title: &str, drill: &Drill, area: Rect, buffer: &mut Buffer) {
    let area = widgets::felt(&format!("{title} · done"), area, buffer);
    let mut text: Vec<Line<'_>> = drill.tally().summary().into_iter().map(Line::raw).collect();
    if let Some(due) = app.coach.record().and_then(|record| menu::due(app, record)) {
        text.extend([Line::default(), Line::styled(format!("For Today: {due}."), felt::ACCENT)]);
    }
    let area = area.centered(Constraint::Max(72), Constraint::Max(text.len() as u16 + 2));
    prose(text, area, buffer);
}
