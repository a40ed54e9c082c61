//! Keys and their meanings. One list of bindings drives dispatch, the footer and the help.

use crossterm::event::KeyCode;

use crate::setting::Step;

#[derive(Debug, Clone)]
pub struct Binding<C> {
    keys: Vec<(KeyCode, C)>,
    /// Whether it answers a graded question, and so must wait until that has been seen.
    is_answer: bool,
    pub legend: Legend,
}

/// A binding as the footer and the help show it.
#[derive(Debug, Clone)]
pub struct Legend {
    pub keys: String,
    /// What a click presses: on the first key's name, and on the rest.
    pub clicks: [KeyCode; 2],
    pub label: &'static str,
    pub help: &'static str,
    pub is_enabled: bool,
    /// Whether it has a place in the footer. The others are there only where there is room to spare.
    pub is_in_footer: bool,
}

impl<C> Binding<C> {
    pub fn new(
        key: impl Into<KeyCode>,
        command: C,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        let code = key.into();
        Self {
            keys: vec![(code, command)],
            is_answer: false,
            legend: Legend {
                keys: name(code),
                clicks: [code; 2],
                label,
                help,
                is_enabled: true,
                is_in_footer: true,
            },
        }
    }

    /// Two keys that step something back and forward.
    pub fn pair(
        keys: [impl Into<KeyCode>; 2],
        command: impl Fn(Step) -> C,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        let [back, forward] = keys.map(Into::into);
        let mut binding =
            Self::new(back, command(Step::Back), label, help).or(forward, command(Step::Forward));
        binding.legend.keys = format!("{} {}", name(back), name(forward));
        binding.legend.clicks = [back, forward];
        binding
    }

    /// Keys in a row, named by the first and the last: `0-9`.
    pub fn series(
        keys: impl IntoIterator<Item = (char, C)>,
        label: &'static str,
        help: &'static str,
    ) -> Option<Self> {
        let mut keys = keys.into_iter();
        let (first, command) = keys.next()?;
        let mut binding = keys.fold(
            Self::new(KeyCode::Char(first), command, label, help),
            |binding, (key, command)| binding.or(KeyCode::Char(key), command),
        );
        binding.legend.keys = format!("{first}-{}", binding.keys.last()?.0);
        binding.legend.clicks = [KeyCode::Null; 2];
        Some(binding)
    }

    /// Adds another key, which is not advertised.
    #[must_use]
    pub fn or(mut self, key: impl Into<KeyCode>, command: C) -> Self {
        self.keys.push((key.into(), command));
        self
    }

    #[must_use]
    pub const fn when(mut self, is_enabled: bool) -> Self {
        self.legend.is_enabled = is_enabled;
        self
    }

    #[must_use]
    pub const fn help_only(mut self) -> Self {
        self.legend.is_in_footer = false;
        self
    }

    #[must_use]
    pub const fn answers(mut self) -> Self {
        self.is_answer = true;
        self
    }

    pub fn map<D>(self, wrap: impl Fn(C) -> D) -> Binding<D> {
        Binding {
            keys: self
                .keys
                .into_iter()
                .map(|(key, command)| (key, wrap(command)))
                .collect(),
            is_answer: self.is_answer,
            legend: self.legend,
        }
    }
}

/// What a key means just now. Caps Lock makes no difference.
pub fn command_for<C>(pressed: KeyCode, bindings: Vec<Binding<C>>) -> Option<C> {
    let pressed = pressed
        .as_char()
        .map_or(pressed, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
    let enabled = bindings
        .into_iter()
        .filter(|binding| binding.legend.is_enabled);
    enabled
        .flat_map(|binding| binding.keys)
        .find(|(key, _)| *key == pressed)
        .map(|(_, command)| command)
}

/// Whether a key would answer a graded question just now.
pub fn is_answer<C>(pressed: KeyCode, mut bindings: Vec<Binding<C>>) -> bool {
    bindings.retain(|binding| binding.is_answer);
    command_for(pressed, bindings).is_some()
}

pub fn wrapped<C, D>(bindings: Vec<Binding<C>>, wrap: impl Fn(C) -> D) -> Vec<Binding<D>> {
    bindings
        .into_iter()
        .map(|binding| binding.map(&wrap))
        .collect()
}

pub const UP_DOWN: [KeyCode; 2] = [KeyCode::Up, KeyCode::Down];
pub const LEFT_RIGHT: [KeyCode; 2] = [KeyCode::Left, KeyCode::Right];

fn name(code: KeyCode) -> String {
    match code {
        KeyCode::Up => "↑".into(),
        KeyCode::Down => "↓".into(),
        KeyCode::Left => "←".into(),
        KeyCode::Right => "→".into(),
        KeyCode::Enter => "Enter".into(),
        KeyCode::BackTab => "Shift-Tab".into(),
        KeyCode::Backspace => "Bksp".into(),
        other => other.to_string(),
    }
}
