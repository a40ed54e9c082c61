//! Doing what the panes ask for.

use super::App;
use crate::tui::pane::Request;

impl App {
    pub(super) fn carry_out(&mut self, requests: Vec<Request>) {
        for request in requests {
            let changes_question = !matches!(
                request,
                Request::Change(_) | Request::Notify(_) | Request::Task(_)
            );
            let (quiz, cx) = (self.cx.session().poker.quiz.number, &mut self.cx);
            match request {
                Request::Answer(answer) => cx.practice.answer(answer, &cx.results, cx.now.date),
                Request::Change(change) => cx.practice.change(change),
                Request::Notify(notice) => self.notice = Some(notice),
                Request::Open(dialog) => self.dialog = Some(dialog),
                Request::CloseDialog => self.dialog = None,
                Request::Show(title) => self.tabs.show(title),
                Request::GoBack => self.tabs.go_back(),
                Request::Task(task) => self.tasks.push(task),
            }
            if changes_question || quiz != cx.session().poker.quiz.number {
                self.guard.forget_question();
            }
        }
    }
}
