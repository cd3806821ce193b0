//! A variable's value, as a tracer describes it in JSON.

use nqueens_reader::{Language, shortened};
use serde_json::Value as Json;

/// Longer text is truncated for display.
const MAX_SHOWN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Nothing,
    Flag(bool),
    Number(i64),
    Text(String),
    Container(Container),
    /// Anything else, as the language prints it.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Container {
    pub kind: Kind,
    /// The items, or only the first few of a long container. A map's items are key-value pairs.
    pub items: Vec<Value>,
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    List,
    /// A list whose first two items are the same list object.
    Aliased,
    Tuple,
    Set,
    Map,
}

/// One way in which a value has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Added(Value),
    Removed(Value),
    /// The path of indices or keys to the changed item, and its new value.
    Set(Vec<Value>, Value),
}

impl Value {
    pub fn parse(json: &str) -> Self {
        serde_json::from_str(json).map_or_else(|_| Self::Other("?".into()), Self::from_json)
    }

    fn from_json(json: Json) -> Self {
        match json {
            Json::Null => Self::Nothing,
            Json::Bool(flag) => Self::Flag(flag),
            Json::Number(number) => match number.as_i64() {
                Some(whole) => Self::Number(whole),
                None => Self::Other(number.to_string()),
            },
            Json::String(text) => Self::Text(text),
            Json::Array(items) => Self::container(Kind::List, items, 0),
            Json::Object(mut fields) => {
                let Some(Json::Array(items)) = fields.remove("items") else {
                    let text = fields.get("other").and_then(Json::as_str);
                    return Self::Other(text.unwrap_or("?").into());
                };
                let kind = match fields.get("kind").and_then(Json::as_str) {
                    Some("aliased") => Kind::Aliased,
                    Some("tuple") => Kind::Tuple,
                    Some("set") => Kind::Set,
                    Some("map") => Kind::Map,
                    _ => Kind::List,
                };
                let length = fields.get("length").and_then(Json::as_u64).unwrap_or(0);
                Self::container(kind, items, length as usize)
            }
        }
    }

    fn container(kind: Kind, items: Vec<Json>, length: usize) -> Self {
        Self::Container(Container {
            kind,
            length: length.max(items.len()),
            items: items.into_iter().map(Self::from_json).collect(),
        })
    }

    pub fn as_container(&self) -> Option<&Container> {
        match self {
            Self::Container(container) => Some(container),
            _ => None,
        }
    }

    pub fn as_number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Returns all the items of a list or a tuple.
    pub fn as_sequence(&self) -> Option<&[Self]> {
        let length = self.as_container()?.length;
        self.first_items().filter(|items| items.len() == length)
    }

    /// Like [`Self::as_sequence`], but also returns the first items of a truncated list.
    pub fn first_items(&self) -> Option<&[Self]> {
        let Container { kind, items, .. } = self.as_container()?;
        (!matches!(kind, Kind::Set | Kind::Map)).then_some(items)
    }

    pub fn as_pair(&self) -> Option<(&Self, &Self)> {
        match self.as_sequence()? {
            [first, second] => Some((first, second)),
            _ => None,
        }
    }

    /// Returns whether this is one of the usual ways to write an empty cell.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Nothing | Self::Flag(false) | Self::Number(-1..=0) => true,
            Self::Text(text) => matches!(text.trim(), "" | "." | "-" | "_" | "0" | "·"),
            _ => false,
        }
    }

    /// Returns how `self` differs from `before`. A cleared flag counts as equal to one that was
    /// never set.
    pub fn differences(&self, before: &Self) -> Vec<Difference> {
        let mut found = Vec::new();
        self.compare(before, &mut Vec::new(), &mut found);
        found
    }

    fn compare(&self, before: &Self, path: &mut Vec<Self>, found: &mut Vec<Difference>) {
        let (Self::Container(now), Self::Container(then)) = (self, before) else {
            if self != before && !(self.is_blank() && before.is_blank()) {
                found.push(Difference::Set(path.clone(), self.clone()));
            }
            return;
        };
        let mut within = |key: Self, now: &Self, then: &Self, found: &mut Vec<Difference>| {
            path.push(key);
            now.compare(then, path, found);
            path.pop();
        };
        match now.kind {
            Kind::Set => {
                found.extend(now.without(then).cloned().map(Difference::Added));
                found.extend(then.without(now).cloned().map(Difference::Removed));
            }
            Kind::Map => {
                let gone = then.keys().filter(|key| now.get(key).is_none());
                for key in now.keys().chain(gone) {
                    let [now, then] = [now, then].map(|map| map.get(key).unwrap_or(&Self::Nothing));
                    within(key.clone(), now, then, found);
                }
            }
            _ => {
                for (index, (now, then)) in (0..).zip(now.items.iter().zip(&then.items)) {
                    within(Self::Number(index), now, then, found);
                }
                // A JavaScript array of flags grows as its flags are first set.
                let counts = |item: &&Self| !matches!(item, Self::Nothing | Self::Flag(false));
                let shared = now.items.len().min(then.items.len());
                let [added, removed] = [now, then].map(|list| list.items[shared..].iter());
                found.extend(added.filter(counts).cloned().map(Difference::Added));
                found.extend(removed.filter(counts).cloned().map(Difference::Removed));
            }
        }
    }

    /// Formats the value as LeetCode shows a result, with one line per item.
    pub fn as_json_lines(&self) -> String {
        self.as_json(",\n ")
    }

    fn as_json(&self, separator: &str) -> String {
        match self {
            Self::Nothing => "null".into(),
            Self::Text(text) => Json::from(text.as_str()).to_string(),
            Self::Container(list) => {
                let items = list.items.iter().take(MAX_SHOWN);
                let items: Vec<String> = items.map(|item| item.as_json(",")).collect();
                format!("[{}]", items.join(separator))
            }
            other => other.show(Language::Javascript),
        }
    }

    /// Formats the value in the syntax of `language`, truncated to fit on one line.
    pub fn show(&self, language: Language) -> String {
        let text = match self {
            Self::Nothing => match language {
                Language::Python => "None",
                Language::Java => "null",
                // An uninitialized value.
                Language::C | Language::Cpp => "?",
                _ => "undefined",
            }
            .into(),
            Self::Flag(flag) if language == Language::Python => {
                if *flag { "True" } else { "False" }.into()
            }
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => {
                let has_chars = matches!(language, Language::Java | Language::C | Language::Cpp);
                let quote = if has_chars && text.chars().count() != 1 {
                    '"'
                } else {
                    '\''
                };
                format!("{quote}{}{quote}", text.replace('\n', "\\n"))
            }
            Self::Other(text) => text.clone(),
            Self::Container(container) => {
                let [open, close] = container.kind.brackets(language);
                let mut items = container.show_items(language);
                items.extend((items.len() < container.length).then(|| "…".into()));
                format!("{open}{}{close}", items.join(", "))
            }
        };
        shortened(&text, MAX_SHOWN)
    }
}

impl Kind {
    pub fn brackets(self, language: Language) -> [char; 2] {
        match (self, language) {
            (_, Language::C | Language::Cpp) => ['{', '}'],
            (Self::List | Self::Aliased, _) | (Self::Set, Language::Java) => ['[', ']'],
            (Self::Tuple, _) => ['(', ')'],
            (Self::Set | Self::Map, _) => ['{', '}'],
        }
    }
}

impl Container {
    /// Formats the first [`MAX_SHOWN`] items.
    pub fn show_items(&self, language: Language) -> Vec<String> {
        let show = |item: &Value| match item.as_pair().filter(|_| self.kind == Kind::Map) {
            Some((key, value)) if !matches!(language, Language::C | Language::Cpp) => {
                let separator = if language == Language::Java {
                    "="
                } else {
                    ": "
                };
                format!("{}{separator}{}", key.show(language), value.show(language))
            }
            _ => item.show(language),
        };
        self.items.iter().take(MAX_SHOWN).map(show).collect()
    }

    fn without<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Value> {
        self.items.iter().filter(|item| !other.items.contains(item))
    }

    fn keys(&self) -> impl Iterator<Item = &Value> {
        self.items.iter().filter_map(|item| Some(item.as_pair()?.0))
    }

    fn get(&self, key: &Value) -> Option<&Value> {
        let mut pairs = self.items.iter().filter_map(Value::as_pair);
        pairs.find_map(|(each, value)| (each == key).then_some(value))
    }
}
