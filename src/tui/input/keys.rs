//! Key bindings. One list of them drives key dispatch, the footer and the help.

use crossterm::event::KeyCode;

use crate::setting::Step;

pub const UP_DOWN: [KeyCode; 2] = [KeyCode::Up, KeyCode::Down];
pub const LEFT_RIGHT: [KeyCode; 2] = [KeyCode::Left, KeyCode::Right];

const DEFAULT_REFUSAL: &str =
    "That key has nothing to act on just now. Press ? to see what it is for.";

/// One or more keys, each with its command of type `C`, that are shown to the player as one item.
#[derive(Debug, Clone)]
pub struct Binding<C> {
    keys: Vec<(KeyCode, C)>,
    /// Whether it answers a graded question, and so is ignored until the question has been seen.
    is_answer: bool,
    /// What the player is told if they press a key while the binding is disabled.
    refusal: &'static str,
    pub legend: Legend,
}

/// A binding as the footer and the help show it.
#[derive(Debug, Clone)]
pub struct Legend {
    /// The names of the keys, with a space between a pair.
    pub keys: String,
    /// The keys that clicks in the footer press: one for the first key's name, and one for the
    /// rest of the button.
    pub clicks: [KeyCode; 2],
    /// The short text for the footer. If it is empty, the footer leaves the binding out.
    pub label: &'static str,
    /// The longer text for the help. If it is empty, the help leaves the binding out.
    pub help: &'static str,
    pub is_enabled: bool,
    /// Whether it has priority in the footer. Other bindings appear only if room is left.
    pub has_priority: bool,
}

impl<C> Binding<C> {
    /// Binds one key to a command.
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
            refusal: DEFAULT_REFUSAL,
            legend: Legend {
                keys: key_name(code),
                clicks: [code; 2],
                label,
                help,
                is_enabled: true,
                has_priority: true,
            },
        }
    }

    /// Binds two keys that step something back and forward.
    pub fn pair(
        keys: [impl Into<KeyCode>; 2],
        command: impl Fn(Step) -> C,
        label: &'static str,
        help: &'static str,
    ) -> Self {
        let [back, forward] = keys.map(Into::into);
        let mut binding =
            Self::new(back, command(Step::Back), label, help).or(forward, command(Step::Forward));
        binding.legend.keys = format!("{} {}", key_name(back), key_name(forward));
        binding.legend.clicks = [back, forward];
        binding
    }

    /// Binds a run of keys, shown by its first and last, as in `0-9`. It cannot be clicked.
    /// Returns `None` if there are no keys.
    pub fn series(
        keys: impl IntoIterator<Item = (char, C)>,
        label: &'static str,
        help: &'static str,
    ) -> Option<Self> {
        let mut keys = keys.into_iter();
        let (first, command) = keys.next()?;

        let mut binding = Self::new(KeyCode::Char(first), command, label, help);
        for (key, command) in keys {
            binding = binding.or(KeyCode::Char(key), command);
        }

        let (last, _) = binding.keys.last()?;
        binding.legend.keys = format!("{first}-{last}");
        binding.legend.clicks = [KeyCode::Null; 2];
        Some(binding)
    }

    /// Adds another key, which the footer and the help do not show.
    #[must_use]
    pub fn or(mut self, key: impl Into<KeyCode>, command: C) -> Self {
        self.keys.push((key.into(), command));
        self
    }

    /// Enables the binding only if `is_enabled` is true.
    #[must_use]
    pub const fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.legend.is_enabled = is_enabled;
        self
    }

    /// Gives the reason why the binding cannot be used while it is disabled, in one line.
    #[must_use]
    pub const fn otherwise(mut self, refusal: &'static str) -> Self {
        self.refusal = refusal;
        self
    }

    /// Shows the binding in the footer only if room is left after the others.
    #[must_use]
    pub const fn low_priority(mut self) -> Self {
        self.legend.has_priority = false;
        self
    }

    /// Marks the binding as the answer to a graded question.
    #[must_use]
    pub const fn answers_question(mut self) -> Self {
        self.is_answer = true;
        self
    }

    /// Converts the binding's commands to another type.
    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Binding<D> {
        let keys = self
            .keys
            .into_iter()
            .map(|(key, command)| (key, convert(command)))
            .collect();

        Binding {
            keys,
            is_answer: self.is_answer,
            refusal: self.refusal,
            legend: self.legend,
        }
    }
}

/// Returns the command of the first enabled binding for a key. Letters match in either case, so
/// Caps Lock makes no difference.
pub fn command_for<C>(pressed: KeyCode, bindings: Vec<Binding<C>>) -> Option<C> {
    let pressed = in_lower_case(pressed);
    bindings
        .into_iter()
        .filter(|binding| binding.legend.is_enabled)
        .flat_map(|binding| binding.keys)
        .find(|(key, _)| *key == pressed)
        .map(|(_, command)| command)
}

/// Returns why a key that has no enabled binding does nothing, or `None` if it is not bound at all.
pub fn refusal_for<C>(pressed: KeyCode, bindings: Vec<Binding<C>>) -> Option<&'static str> {
    let pressed = in_lower_case(pressed);
    let binding = bindings
        .iter()
        .find(|binding| binding.keys.iter().any(|(key, _)| *key == pressed))?;
    Some(binding.refusal)
}

const fn in_lower_case(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::Char(character) => KeyCode::Char(character.to_ascii_lowercase()),
        other => other,
    }
}

/// Returns whether a key would answer a graded question.
pub fn is_answer<C>(pressed: KeyCode, mut bindings: Vec<Binding<C>>) -> bool {
    bindings.retain(|binding| binding.is_answer);
    command_for(pressed, bindings).is_some()
}

/// Converts the commands of all the bindings to another type.
pub fn map_commands<C, D>(bindings: Vec<Binding<C>>, convert: impl Fn(C) -> D) -> Vec<Binding<D>> {
    bindings
        .into_iter()
        .map(|binding| binding.map(&convert))
        .collect()
}

fn key_name(code: KeyCode) -> String {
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
