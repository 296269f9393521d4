//! The scenarios that OpenRCT2 knows by name, and has its own texts for.

use parkforge_parkobj::ObjectJson;

/// On each line the id of a text object, then the titles under which its scenario was released.
const SCENARIOS: &str = include_str!("../data/scenarios.tsv");

/// The text object for a scenario's stored title.
pub fn text_object(title: &str) -> Option<ObjectJson> {
    // Packs of converted scenarios put the game in front.
    let title = title.strip_prefix("RCT").map_or(title, |rest| rest.strip_prefix(['1', '2']).unwrap_or(rest));
    let is_title = |known: &str| known.eq_ignore_ascii_case(title.trim_start());
    let mut rows = SCENARIOS.lines().filter_map(|line| line.split_once('\t'));
    let (id, _) = rows.find(|(_, titles)| titles.split('\t').any(is_title))?;
    parkforge_catalog::by_id(id).map(|official| official.json())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_title_leads_to_a_text_object() {
        for line in SCENARIOS.lines() {
            let (id, titles) = line.split_once('\t').unwrap();
            for title in titles.split('\t') {
                assert_eq!(text_object(&format!("RCT2 {title}")).unwrap().id, id);
            }
        }
        assert!(text_object("Metropolis").is_none(), "a display name is not a stored title");
    }
}
