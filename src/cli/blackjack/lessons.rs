//! `upcard lessons`: basic strategy as rules of thumb, in the order of what each earns.

use clap::Args;
use serde_json::{Value, json};

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::lessons::{LessonRanker, RuleOfThumb};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::text::{capitalised, joined, signed_percent};

#[derive(Debug, Args)]
pub struct Lessons {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Lessons {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.rules.rules_and_shoe()?;
        let ranker = LessonRanker::new(&game.rules, game.shoe)?;
        self.output.print(&LessonsReport {
            game,
            baseline_ev: ranker.ev_knowing(&[])?,
            lessons: ranker.ranked_rules()?,
        })
    }
}

struct LessonsReport {
    game: RulesAndShoe,
    /// The EV of a round for a player who knows no lesson, and so plays like the dealer.
    baseline_ev: f64,
    lessons: Vec<RuleOfThumb>,
}

impl Report for LessonsReport {
    fn text(&self) -> Vec<String> {
        let introduction = format!(
            "Played like the dealer, a round is worth {} of the bet.",
            signed_percent(self.baseline_ev, 2)
        );

        let mut list = Vec::new();
        for (index, lesson) in self.lessons.iter().enumerate() {
            let number = index + 1;
            let title = title(lesson);
            let ev = signed_percent(lesson.ev, 2);
            list.push(format!("{number:>2}. {title}, which brings it to {ev}"));
            list.push(format!("    {}", lesson.text));
        }

        let conclusion = "Together they are the chart. \
                          It never takes insurance, which is one more lesson in the trainer.";
        paragraphs([
            self.game.heading(),
            vec![introduction],
            list,
            vec![conclusion.to_owned()],
        ])
    }

    fn json(&self) -> Value {
        let lessons: Vec<Value> = self.lessons.iter().map(lesson_json).collect();
        json!({
            "like_the_dealer": self.baseline_ev,
            "lessons": lessons,
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["name", "text", "cells", "ev"]);
        for lesson in &self.lessons {
            let cells = joined(cell_keys(lesson).map(|keys| keys.join(":")), " ");
            rows.push([
                title(lesson),
                lesson.text.clone(),
                cells,
                lesson.ev.to_string(),
            ]);
        }
        rows
    }
}

fn title(lesson: &RuleOfThumb) -> String {
    capitalised(lesson.section.word())
}

/// The row and the up-card of each chart cell that a lesson teaches.
fn cell_keys(lesson: &RuleOfThumb) -> impl Iterator<Item = [String; 2]> {
    lesson
        .cells
        .iter()
        .map(|(row, up)| [row.key(), up.to_string()])
}

fn lesson_json(lesson: &RuleOfThumb) -> Value {
    json!({
        "name": title(lesson),
        "text": lesson.text,
        "cells": cell_keys(lesson).collect::<Vec<_>>(),
        "ev": lesson.ev,
    })
}
