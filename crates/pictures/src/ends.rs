//! Choosing the start and the goal from a picture's marks and doors.

use parlour_core::{BitGrid, Point};

use crate::geometry::{Bounds, Place};
use crate::paint::Patch;
use crate::png::PATH_COLOUR;
use crate::reading::{Layout, Placement};
use crate::tiles::{self, MAX_DOORS};

/// A mark outside the maze points at a door if it is within this many passage widths of it.
const MAX_POINTING_DISTANCE: f32 = 4.0;

#[derive(Clone, Debug)]
pub enum Ends {
    /// [`parlour_maze::Maze::ends`] will choose the ends. `doors` counts the openings in the
    /// border.
    Usual {
        doors: usize,
    },
    Shown {
        start: End,
        goal: End,
    },
    /// The picture does not show both ends. `only` is the one end that it shows, if any.
    Unknown {
        only: Option<Point>,
        why: String,
    },
}

#[derive(Clone, Debug)]
pub struct End {
    pub tile: Point,
    /// What to call it in a message, such as "the green mark".
    name: String,
    /// Of two ends, the one with the lower rank is the start. Green is 0, red is 2 and all else is
    /// 1.
    rank: u8,
}

impl End {
    pub fn plain(tile: Point, name: &str) -> Self {
        Self {
            tile,
            name: name.to_owned(),
            rank: 1,
        }
    }

    fn coloured(tile: Point, patch: &Patch) -> Self {
        let colour = patch.colour_name();
        let rank = match colour {
            "green" => 0,
            "red" => 2,
            _ => 1,
        };
        Self {
            tile,
            name: format!("the {colour} mark"),
            rank,
        }
    }
}

impl Ends {
    pub fn describe(&self) -> String {
        match self {
            Self::Usual { doors: 0 | 1 } => "from the first open tile to the last".to_owned(),
            Self::Usual { doors: 2 } => "from door to door".to_owned(),
            Self::Usual { .. } => "between two of the openings in its border".to_owned(),
            Self::Shown { start, goal } if start.name == goal.name => {
                format!("from {} to another like it", start.name)
            }
            Self::Shown { start, goal } => format!("from {} to {}", start.name, goal.name),
            Self::Unknown { .. } => "with no ends found".to_owned(),
        }
    }

    /// Decides which of two ends is the start. A green one is the start and a red one is the goal.
    /// Otherwise the start is the first in reading order.
    fn pair(one: &End, other: &End) -> Self {
        let mut both = [one.clone(), other.clone()];
        both.sort_by_key(|end| (end.rank, end.tile.y, end.tile.x));
        let [start, goal] = both;
        Self::Shown { start, goal }
    }

    fn unknown(only: Option<Point>, why: &str) -> Self {
        Self::Unknown {
            only,
            why: why.to_owned(),
        }
    }
}

/// Everything in a picture that helps to find the start and the goal.
pub struct EndClues<'a> {
    pub walls: &'a BitGrid,
    pub layout: Layout,
    pub placement: &'a Placement,
    pub passage: f32,
    /// The tiles of each opening in the outer wall.
    pub doors: Vec<Vec<Point>>,
    pub marks: &'a [Patch],
    /// Tiles that hold a dot or a letter in the same colour as the walls.
    pub blots: Vec<Point>,
    /// The middle of a central room.
    pub room: Option<Point>,
    /// Whether to guess the ends as for a text maze, when there are no marks and there are not two
    /// doors.
    pub has_usual_ends: bool,
}

impl EndClues<'_> {
    pub fn ends(&self) -> Ends {
        let (inside, at_doors) = self.marks_inside_and_at_doors();
        let marks = [&inside[..], &at_doors[..]].concat();
        let of_rank = |rank| Vec::from_iter(marks.iter().filter(|end| end.rank == rank));

        match (&inside[..], &at_doors[..]) {
            ([one, other], _) | ([one], [other]) | ([], [one, other]) => Ends::pair(one, other),
            ([mark], []) => match &self.doors[..] {
                [door] if mark.rank == 0 => Ends::pair(mark, &self.door_end(door)),
                [door] => Ends::Shown {
                    start: self.door_end(door),
                    goal: mark.clone(),
                },
                _ => Ends::unknown(Some(mark.tile), "it has only one mark"),
            },
            ([], [mark]) if self.doors.len() == 2 => {
                let other = self.doors.iter().find(|door| !door.contains(&mark.tile));
                let door = self.door_end(other.unwrap_or(&self.doors[0]));
                // A lone arrow shows the way in, whatever its colour.
                Ends::Shown {
                    start: mark.clone(),
                    goal: door,
                }
            }
            ([], [] | [_]) => self.without_marks(),
            _ => match (&of_rank(0)[..], &of_rank(2)[..]) {
                ([green], [red]) => Ends::pair(green, red),
                _ if self.doors.len() == 2 => self.without_marks(),
                _ => Ends::unknown(None, &format!("it has {} marks", marks.len())),
            },
        }
    }

    fn without_marks(&self) -> Ends {
        let blot = |&tile| End::plain(tile, "a dot or letter");
        let doors = self.doors.len();

        match (&self.doors[..], &self.blots[..], self.room) {
            ([one, other], ..) if self.layout == Layout::Outline => {
                Ends::pair(&self.door_end(one), &self.door_end(other))
            }
            ([_, _], ..) => Ends::Usual { doors },
            ([] | [_], [one, other], _) => Ends::pair(&blot(one), &blot(other)),
            ([door], [goal], _) => Ends::Shown {
                start: self.door_end(door),
                goal: blot(goal),
            },
            ([door], _, Some(room)) => Ends::Shown {
                start: self.door_end(door),
                goal: End::plain(room, "the central room"),
            },
            _ if self.has_usual_ends => Ends::Usual { doors },
            ([], _, room) => Ends::unknown(room, "it has no doors and no marks"),
            ([door], ..) => Ends::unknown(
                Some(self.door_end(door).tile),
                "it has one door and no marks",
            ),
            _ => Ends::unknown(None, &format!("it has {doors} doors and no marks")),
        }
    }

    fn door_end(&self, door: &[Point]) -> End {
        let middle = Place::mean(door.iter().map(|&tile| self.placement.middle(tile)));
        let tile = self.nearest(door.iter().copied(), middle);
        End::plain(tile.unwrap_or(door[0]), "a door")
    }

    /// Splits the marks into those inside the maze, and those that are in a door or point at one.
    /// Of several marks in one place, only the largest is kept.
    fn marks_inside_and_at_doors(&self) -> (Vec<End>, Vec<End>) {
        let (mut inside, mut at_doors) = (Vec::<End>::new(), Vec::<End>::new());
        let mut marks = Vec::from_iter(self.marks.iter().filter(|mark| self.could_be_an_end(mark)));
        marks.sort_by_key(|mark| std::cmp::Reverse(mark.pixels.len()));

        for mark in marks {
            let middle = Place::mean(mark.places());
            let is_inside = self.is_inside(middle);
            let reach = if is_inside {
                self.passage / 10.0
            } else {
                (MAX_POINTING_DISTANCE * self.passage).max(mark.extent())
            };

            if let Some(door) = self.door_within(reach, mark) {
                let tile = match self.layout {
                    Layout::Cells | Layout::Blocks => self.nearest(door.iter().copied(), middle),
                    _ => None,
                };
                if !at_doors.iter().any(|end| door.contains(&end.tile)) {
                    let tile = tile.unwrap_or_else(|| self.door_end(door).tile);
                    at_doors.push(End::coloured(tile, mark));
                }
            } else if is_inside && (mark.is_solid() || mark.extent() <= 2.0 * self.passage) {
                let end = self
                    .open_tile_near(middle)
                    .map(|tile| End::coloured(tile, mark));
                inside
                    .extend(end.filter(|end| !inside.iter().any(|other| self.are_one(end, other))));
            }
        }
        (inside, at_doors)
    }

    fn could_be_an_end(&self, mark: &Patch) -> bool {
        mark.colour != PATH_COLOUR && mark.extent() >= self.passage / 8.0
    }

    /// Whether two marks are parts of one, such as the letters of a word.
    fn are_one(&self, one: &End, other: &End) -> bool {
        let [here, there] = [one, other].map(|end| self.placement.middle(end.tile));
        one.tile == other.tile
            || (one.name == other.name && here.distance(there) < 0.7 * self.passage)
    }

    fn is_inside(&self, place: Place) -> bool {
        let tile = self.placement.nearest_tile(place);
        match self.layout {
            Layout::Outline => {
                !self.walls.get(tile) && self.placement.middle(tile).distance(place) < 1.0
            }
            _ if self.doors.len() > MAX_DOORS || tiles::walled_share(self.walls) < 0.5 => {
                self.placement.middle(tile).distance(place) <= self.passage / 2.0
            }
            _ => !self.walls.size().is_on_border(tile),
        }
    }

    /// The door nearest to `mark`, if it is within `reach` of any part of the mark.
    fn door_within(&self, reach: f32, mark: &Patch) -> Option<&[Point]> {
        let distance = |door: &[Point]| {
            let middle = self.placement.middle(self.door_end(door).tile);
            let distances = mark.places().map(|place| place.distance(middle));
            distances.fold(f32::INFINITY, f32::min)
        };
        let doors = self.doors.iter().filter(|_| self.doors.len() <= MAX_DOORS);
        let measured = doors.map(|door| (distance(door), &door[..]));
        let nearest = measured.min_by(|one, other| one.0.total_cmp(&other.0));
        nearest
            .filter(|&(distance, _)| distance <= reach.max(0.75))
            .map(|(_, door)| door)
    }

    fn open_tile_near(&self, place: Place) -> Option<Point> {
        let tile = self.placement.nearest_tile(place);
        let is_cell =
            |tile: &Point| self.layout != Layout::Cells || (tile.x % 2 == 1 && tile.y % 2 == 1);
        let round = Bounds::around([tile])?
            .grown(1, self.walls.size())
            .pixels(1);
        self.nearest(
            round.filter(|&tile| !self.walls.get(tile)).filter(is_cell),
            place,
        )
    }

    fn nearest(&self, tiles: impl Iterator<Item = Point>, place: Place) -> Option<Point> {
        let distance = |tile: &Point| self.placement.middle(*tile).distance(place);
        tiles.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}
