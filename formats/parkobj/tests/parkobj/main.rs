//! object.json, bundles and images, through the public API.

mod bundles;
mod corpus;
mod json;
