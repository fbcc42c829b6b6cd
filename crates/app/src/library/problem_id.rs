//! Stores a problem as its id.

use dolligi_core::Problem;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

pub fn serialize<S: Serializer>(problem: &Problem, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(problem.id())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Problem, D::Error> {
    parse(&String::deserialize(deserializer)?)
}

fn parse<E: Error>(id: &str) -> Result<Problem, E> {
    Problem::from_id(id).ok_or_else(|| E::custom("unknown problem"))
}

pub mod optional {
    use dolligi_core::Problem;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(problem: &Option<Problem>, serializer: S) -> Result<S::Ok, S::Error> {
        problem.map(Problem::id).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Problem>, D::Error> {
        Option::<String>::deserialize(deserializer)?.map(|id| super::parse(&id)).transpose()
    }
}
