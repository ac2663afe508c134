//! Random slips in a code and random damage to a save, as proptest strategies.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

/// One change, whose place and kind depend on what it is applied to.
#[derive(Clone, Copy, Debug)]
pub struct Damage([Index; 8]);

pub fn damage() -> impl Strategy<Value = Damage> {
    any::<[Index; 8]>().prop_map(Damage)
}

impl Damage {
    /// Changes, drops or repeats a character.
    pub fn mistype(self, text: &str) -> String {
        let [.., way, odd, at, other] = self.0;
        let mut chars: Vec<char> = text.chars().collect();
        let (at, other) = (at.index(chars.len() + 1), other.index(chars.len() + 1));
        let odd = *odd.get(&"0139ax:,.# -９。字\u{200b}\0ﷺ%>".chars().collect::<Vec<_>>());
        match way.index(6) {
            _ if at.max(other) == chars.len() => chars.push(odd),
            0 => chars[at] = odd,
            1 => chars.insert(at, odd),
            2 => drop(chars.remove(at)),
            3 => chars.truncate(at),
            _ => chars.swap(at, other),
        }
        chars.into_iter().collect()
    }

    /// Damages one place in `json`, mostly in a way that still has the right type.
    pub fn apply(self, json: &mut Value) {
        let [depth, deeper, place, way, _, pick, at, other] = self.0;
        let mut places = places_in(json);
        // Picking a depth first keeps long lists from drawing all the damage.
        let depth_of = |place: &String| place.matches('/').count();
        let depths = places.iter().map(depth_of).max().unwrap() + 1;
        places.retain(|place| depth_of(place) == depth.index(depths).max(deeper.index(depths)));
        let sibling = json.pointer(other.get::<String>(&places)).unwrap().clone();
        let value = json.pointer_mut(place.get::<String>(&places)).unwrap();
        let one_of = |options: Value| pick.get(options.as_array().unwrap()).clone();
        match (way.index(6), &mut *value) {
            (0, _) => *value = sibling,
            (1, _) => *value = one_of(json!([null, 0, "", [], {}, "hopeless"])),
            (_, Value::Bool(flag)) => *flag = !*flag,
            (_, Value::String(text)) => *text = self.mistype(text),
            (2, Value::Number(number)) => {
                *value = number.as_i64().unwrap_or(0).saturating_add(*pick.get(&[-1, 1, 2, 100])).into();
            }
            (_, Value::Number(_)) => *value = one_of(extreme_numbers()),
            (way, Value::Array(items)) if !items.is_empty() => {
                let (at, other) = (at.index(items.len()), other.index(items.len()));
                match way {
                    2 => drop(items.remove(at)),
                    3 => items.truncate(at),
                    4 => items.swap(at, other),
                    _ => items.insert(at, items[other].clone()),
                }
            }
            (way, Value::Object(fields)) if !fields.is_empty() => {
                let name = at.get(&fields.keys().cloned().collect::<Vec<_>>()).clone();
                let field = fields.remove(&name).unwrap();
                if way > 3 {
                    fields.insert(
                        (*pick.get(&["0", "1", "4294967295", "selected", "comboFromMs"])).into(),
                        field,
                    );
                }
            }
            _ => *value = 1.into(),
        }
    }
}

pub fn extreme_numbers() -> Value {
    json!([
        0,
        -1,
        255,
        65_535,
        i32::MIN,
        i32::MAX,
        u32::MAX,
        i64::MIN,
        i64::MAX,
        u64::MAX,
        0.5,
        1e15 - 1.0,
        1e300,
        -1e300
    ])
}

/// The JSON pointer of `json` and of every value within it.
pub fn places_in(json: &Value) -> Vec<String> {
    let fields = json
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, field)| (name.replace('~', "~0").replace('/', "~1"), field));
    let items =
        json.as_array().into_iter().flatten().enumerate().map(|(index, item)| (index.to_string(), item));
    let within = fields
        .chain(items)
        .flat_map(|(name, value)| places_in(value).into_iter().map(move |place| format!("/{name}{place}")));
    [String::new()].into_iter().chain(within).collect()
}
