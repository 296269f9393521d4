//! The report: one HTML page with its data inside.

use base64::Engine;
use serde_json::json;

use crate::Checked;

impl Checked {
    /// The page.
    pub fn report(&self) -> String {
        let item = |item: &crate::Item| {
            let runs = item.runs.iter().map(|(name, run)| json!({ "name": name, "result": run.test.as_ref().map(ToString::to_string), "trace": run.trace }));
            let pictures: Vec<_> =
                item.pictures.iter().map(|png| base64::engine::general_purpose::STANDARD.encode(png)).collect();
            json!({ "pair": item.pair, "is_before": item.is_before, "file": item.file, "name": item.name, "kind": item.kind, "pictures": pictures, "runs": runs.collect::<Vec<_>>() })
        };
        let data = json!({ "items": self.items.iter().map(item).collect::<Vec<_>>(), "findings": self.findings });
        // No name can end the script, or open a comment in it.
        include_str!("report.html").replace("/*DATA*/", &data.to_string().replace('<', "\\u003c"))
    }
}
