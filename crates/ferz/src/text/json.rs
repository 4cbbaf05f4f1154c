//! A JSON object, taken apart.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

/// The keys of an object in lower case, with their values unread. A map would hide a repeated key.
pub fn members(object: &str) -> serde_json::Result<Vec<(String, &str)>> {
    let mut json = serde_json::Deserializer::from_str(object);
    let members = json.deserialize_map(Members)?;
    json.end().map(|()| members)
}

struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de str)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        let mut members = Vec::new();
        while let Some((mut key, value)) = map.next_entry::<String, &RawValue>()? {
            key.make_ascii_lowercase();
            members.push((key, value.get()));
        }
        Ok(members)
    }
}
