//! Messages to the player.

use parkforge_park::{News, NewsItem, NewsKind};

use crate::World;

const RECENT: usize = 11;
const ARCHIVED: usize = 50;

impl World {
    /// Queues a message. `subject` is the ride, entity or thought that `kind` calls for.
    pub fn announce(&mut self, kind: NewsKind, subject: u32, text: impl Into<String>) {
        let (news, date) = (&mut self.park.news, self.park.general.date);
        if news.recent.len() >= RECENT {
            archive(news);
        }
        let (month, day) = (date.months_elapsed as u16, date.day() + 1);
        news.recent.push(NewsItem { kind, flags: 0, subject, ticks: 0, month, day, text: text.into().into() });
    }
}

pub(crate) fn update(world: &mut World) {
    let news = &mut world.park.news;
    // A long queue moves faster.
    let shown_for = if news.recent.len() > 5 { 256 } else { 320 };
    if let Some(current) = news.recent.first_mut() {
        current.ticks = current.ticks.saturating_add(1);
        if current.ticks >= shown_for {
            archive(news);
        }
    }
}

fn archive(news: &mut News) {
    news.archived.drain(..(news.archived.len() + 1).saturating_sub(ARCHIVED));
    news.archived.push(news.recent.remove(0));
}
