//! A park as one view has it, and the drawing of any part of that picture.
//!
//! The picture is cut into a fixed grid of cells, each drawn from the entries that touch it alone. So a cell has the
//! same pixels whatever else is drawn with it.

use std::ops::RangeInclusive;

use parkforge_park::{Body, EntityId, Park, TileXy, Vehicle, WorldXyz};
use rayon::prelude::*;

use crate::paint::{Entry, OVERHANG, Painter, Thing};
use crate::raster::{CELL_HEIGHT, CELL_WIDTH, Cell, Sorter};
use crate::view::TILE;
use crate::{Frame, Rect, View, Wardrobe};

/// The most columns that one thread paints at a time.
const STRIP: i32 = 64;
/// Above everything that there is.
const CEILING: i32 = 2048 + 256;

#[derive(Clone, Copy)]
pub(crate) enum Sort {
    Vehicle,
    Guest,
    Staff,
    Litter,
    Balloon,
    Duck,
    Steam,
}

/// An entity in view coordinates.
pub(crate) struct Placed {
    /// The row of tiles from the back, then the column.
    key: (i32, i32),
    pub id: EntityId,
    pub sort: Sort,
    pub index: u16,
    pub at: [i32; 3],
}

/// A park, ready to be drawn.
pub struct Scene<'a> {
    pub(crate) park: &'a Park,
    pub(crate) wardrobe: &'a Wardrobe,
    pub(crate) view: View,
    pub(crate) is_running: bool,
    entities: Vec<Placed>,
}

/// One cell, with what is drawn in it.
pub(crate) struct Job<'j, 'a> {
    pub area: Rect,
    entries: &'j [Entry<'a>],
    parents: &'j [u32],
}

impl<'a> Scene<'a> {
    /// The park as it is.
    pub fn new(park: &'a Park, wardrobe: &'a Wardrobe, view: View) -> Self {
        Self::tweened(park, wardrobe, view, |body| body.position)
    }

    /// The park with each entity where `place` says.
    pub fn tweened(park: &'a Park, wardrobe: &'a Wardrobe, view: View, place: impl Fn(&Body) -> WorldXyz) -> Self {
        let (all, mut entities) = (&park.entities, Vec::new());
        let mut add = |sort, bodies: &mut dyn Iterator<Item = &Body>| {
            for (body, index) in bodies.zip(0..=u16::MAX) {
                let WorldXyz { x, y, z } = place(body);
                if park.map.contains(TileXy::new(x >> 5, y >> 5)) && (0..4096).contains(&z) {
                    let [x, y] = view.rotation.apply([x, y]);
                    entities.push(Placed {
                        key: ((x >> 5) + (y >> 5), (y >> 5) - (x >> 5)),
                        id: body.id,
                        sort,
                        index,
                        at: [x, y, z],
                    });
                }
            }
        };
        add(Sort::Vehicle, &mut all.vehicles.iter().map(|one| &one.body));
        if view.zoom.level() < 3 {
            add(Sort::Guest, &mut all.guests.iter().map(|one| &one.body));
            add(Sort::Staff, &mut all.staff.iter().map(|one| &one.body));
            add(Sort::Litter, &mut all.litter.iter().map(|one| &one.body));
            add(Sort::Balloon, &mut all.balloons.iter().map(|one| &one.body));
            add(Sort::Duck, &mut all.ducks.iter().map(|one| &one.body));
            add(Sort::Steam, &mut all.steam.iter().map(|one| &one.body));
        }
        entities.sort_unstable_by_key(|placed| (placed.key, placed.id));
        Self { park, wardrobe, view, is_running: false, entities }
    }

    /// Says whether the sim has run the park. Then rides turn, people gesture and doors open in step with it;
    /// otherwise each shows the frame that it was saved with.
    #[must_use]
    pub fn running(self, is_running: bool) -> Self {
        Self { is_running, ..self }
    }

    fn in_row(&self, row: i32, columns: &RangeInclusive<i32>) -> impl Iterator<Item = &Placed> {
        let (start, last) =
            (self.entities.partition_point(|placed| placed.key < (row, *columns.start())), *columns.end());
        self.entities[start..].iter().take_while(move |placed| placed.key <= (row, last))
    }

    /// The nearest car within two tiles of a point of the map and about level with it, and how far it is.
    pub(crate) fn nearest_car(&self, [x, y, z]: [i32; 3]) -> Option<(i32, &Vehicle)> {
        let [x, y] = self.view.rotation.apply([x, y]);
        let (row, column) = ((x >> 5) + (y >> 5), (y >> 5) - (x >> 5));
        let columns = column - 3..=column + 3;
        let near = (row - 3..=row + 3).flat_map(|row| self.in_row(row, &columns));
        near.filter(|placed| matches!(placed.sort, Sort::Vehicle) && (z - 16..z + 48).contains(&placed.at[2]))
            .map(|placed| {
                (
                    (placed.at[0] - x).abs() + (placed.at[1] - y).abs(),
                    &self.park.entities.vehicles[usize::from(placed.index)],
                )
            })
            .min_by_key(|found| found.0)
    }

    /// The part of the picture that shows the whole map.
    pub fn whole(&self) -> Rect {
        self.region(TileXy::new(1, 1), self.park.map.size() - TileXy::new(2, 2))
    }

    /// The part of the picture that shows the tiles between two corners, and what stands on them.
    pub fn region(&self, from: TileXy, to: TileXy) -> Rect {
        let (map, view) = (&self.park.map, View { zoom: crate::Zoom::FULL, ..self.view });
        let span = |a: i32, b: i32, size: i32| a.min(b).max(1)..=a.max(b).min(size - 2);
        let (across, mut area) = (span(from.x, to.x, map.size().x), Rect::default());
        for tile in span(from.y, to.y, map.size().y).flat_map(|y| across.clone().map(move |x| TileXy::new(x, y))) {
            let (elements, middle) = (map.tile(tile), tile.centre());
            let Some(base) = elements.first().map(|lowest| lowest.base_z()) else { continue };
            let [x, y] = view.project([middle.x, middle.y, 0]);
            let top = elements
                .iter()
                .map(|one| one.clearance_z().max(one.as_surface().map_or(0, |land| land.water_z())))
                .max()
                .unwrap_or(0);
            area = area.union(Rect {
                left: x - TILE,
                top: y - top - 48,
                right: x + TILE,
                bottom: y - base + 16 + base.min(64),
            });
        }
        area.zoomed(self.view.zoom)
    }

    /// The cells that hold any of an area, in strips of one band.
    pub(crate) fn strips(&self, area: Rect) -> Vec<Rect> {
        let (width, height) = ((CELL_WIDTH >> self.view.zoom.level()) as i32, CELL_HEIGHT as i32);
        let end = (area.right + width - 1).div_euclid(width) * width;
        let bands = (area.top.div_euclid(height) * height..area.bottom).step_by(CELL_HEIGHT);
        let lefts = (area.left.div_euclid(width) * width..area.right).step_by((STRIP * width) as usize);
        bands
            .flat_map(|top| {
                lefts.clone().map(move |left| Rect {
                    left,
                    top,
                    right: end.min(left + STRIP * width),
                    bottom: top + height,
                })
            })
            .collect()
    }

    /// Paints a strip, and gives `visit` each of its cells.
    pub(crate) fn each_cell(&self, strip: Rect, mut visit: impl FnMut(Job)) {
        let zoom = self.view.zoom.level();
        let [left, top, right, bottom] = [strip.left, strip.top, strip.right, strip.bottom].map(|edge| edge << zoom);
        let (first, last) = (left >> 5, (right >> 5) - 1);
        // Entries that only a neighbour in the strip shows are kept too, or a child's fate would depend on the strip.
        let margin = (2 * OVERHANG + 2) * TILE;
        let mut painter = Painter::new(
            self,
            Rect { left: left - margin, top: top - (1 << zoom), right: right + margin, bottom: bottom + (1 << zoom) },
        );
        let (size, columns) = (self.park.map.size(), first - OVERHANG - 1..=last + OVERHANG + 1);
        let rows = [[0, 0], [size.x, 0], [0, size.y], [size.x, size.y]]
            .map(|corner| self.view.rotation.apply(corner))
            .map(|[x, y]| x + y);
        let (back, front) = (rows.into_iter().min().unwrap_or(0), rows.into_iter().max().unwrap_or(0));
        for row in ((top >> 4) - 8).max(back)..=((bottom + CEILING) >> 4).min(front) {
            for column in columns.clone().filter(|column| (row + column) & 1 == 0) {
                painter.tile([(row - column) / 2, (row + column) / 2]);
            }
            self.in_row(row, &columns)
                .filter(|placed| (top - 128..bottom + 160).contains(&(row * 16 - placed.at[2])))
                .for_each(|placed| painter.entity(placed));
        }
        let entries = painter.entries;
        let mut parents = vec![Vec::new(); (last - first + 1) as usize];
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.is_child) {
            let area = entries[index + 1..]
                .iter()
                .take_while(|child| child.is_child)
                .fold(entry.area(), |area, child| area.union(child.area()));
            for column in (area.left >> 5).max(entry.columns[0]).max(first)
                ..=((area.right - 1) >> 5).min(entry.columns[1]).min(last)
            {
                parents[(column - first) as usize].push(index as u32);
            }
        }
        for (parents, column) in parents.iter().zip(first..) {
            visit(Job {
                area: Rect { left: (column << 5) >> zoom, right: ((column + 1) << 5) >> zoom, ..strip },
                entries: &entries,
                parents,
            });
        }
    }

    /// Draws an area of the picture, on several threads.
    pub fn draw(&self, area: Rect) -> Frame {
        let of_strip = |strip: Rect| {
            let (mut part, mut easel) = (Frame::new(strip.intersection(area)), Easel::new(self.view));
            self.each_cell(strip, |job| easel.draw(&job, &mut part));
            part
        };
        let mut frame = Frame::new(area);
        self.strips(area)
            .into_par_iter()
            .map(of_strip)
            .collect::<Vec<_>>()
            .iter()
            .for_each(|part| frame.paste(part.area, part.rows()));
        frame
    }

    /// What a pixel of the picture shows.
    pub fn pick(&self, [x, y]: [i32; 2]) -> Option<Thing> {
        let (mut found, mut sorter, zoom) = (None, Sorter::default(), self.view.zoom.level());
        let covers = |entry: &&Entry| {
            let (area, [x, y]) = (entry.area(), [x << zoom, y << zoom]);
            !area.intersection(Rect::at(x, y, 1, 1)).is_empty()
                && entry.stamp.row((y - area.top) as usize)[(x - area.left) as usize] != 0
        };
        for strip in self.strips(Rect::at(x, y, 1, 1)) {
            self.each_cell(strip, |job| {
                found = job.in_order(&mut sorter, self.view).filter(covers).last().map(|entry| entry.thing)
            });
        }
        found
    }
}

impl<'a> Job<'_, 'a> {
    fn family(&self, parent: u32) -> impl Iterator<Item = &Entry<'a>> {
        let entries = &self.entries[parent as usize..];
        entries.iter().take(1).chain(entries[1..].iter().take_while(|entry| entry.is_child))
    }

    fn in_order(&self, sorter: &mut Sorter, view: View) -> impl Iterator<Item = &Entry<'a>> {
        let parents = self.parents.iter().map(|&parent| (parent, &self.entries[parent as usize].bounds));
        sorter.sort(view.rotation, parents).flat_map(|parent| self.family(parent))
    }

    /// A digest of all that decides the cell's pixels.
    pub fn digest(&self) -> u64 {
        use std::hash::{Hash, Hasher};
        let mut hasher = rustc_hash::FxHasher::default();
        for entry in self.parents.iter().flat_map(|&parent| self.family(parent)) {
            (std::ptr::from_ref(entry.stamp), entry.at, entry.ink, entry.bounds.corner, entry.bounds.size)
                .hash(&mut hasher);
        }
        hasher.finish()
    }
}

/// What one thread needs to draw cells.
pub(crate) struct Easel(View, Box<Cell>, Sorter);

impl Easel {
    pub fn new(view: View) -> Self {
        Self(view, Box::new(Cell::new()), Sorter::default())
    }

    pub fn draw(&mut self, job: &Job, frame: &mut Frame) {
        let (Self(view, cell, sorter), area) = (self, job.area.intersection(frame.area));
        if !area.is_empty() && !job.parents.is_empty() {
            cell.start(area);
            job.in_order(sorter, *view).for_each(|entry| cell.draw(entry.stamp, entry.at, entry.ink, view.zoom));
            frame.paste(area, cell.rows());
        }
    }
}
