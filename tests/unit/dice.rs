use std::collections::HashSet;

use crate::Face::{self, Bottom, East, North, South, Top, West};
use crate::{Dice, Direction};

/// Components east, north and up.
type Vector = [isize; 3];

const FACES: [(Face, &str, Vector); 6] = [
    (Top, "top", [0, 0, 1]),
    (Bottom, "bottom", [0, 0, -1]),
    (East, "east", [1, 0, 0]),
    (West, "west", [-1, 0, 0]),
    (North, "north", [0, 1, 0]),
    (South, "south", [0, -1, 0]),
];

fn cross([a, b, c]: Vector, [d, e, f]: Vector) -> Vector {
    [b * f - c * e, c * d - a * f, a * e - b * d]
}

/// Turns a face's normal by a quarter, so that up tips over to the way that the die steps.
fn tip(normal: Vector, direction: Direction) -> Vector {
    let (row, col) = direction.step_from((1, 1));
    let axis = cross([0, 0, 1], [col as isize - 1, 1 - row as isize, 0]);
    match cross(axis, normal) {
        [0, 0, 0] => normal,
        turned => turned,
    }
}

/// The output cannot show this, since a mirrored die prints the same numbers.
#[test]
fn every_roll_is_a_quarter_turn_in_all_24_orientations() {
    let ways = ["east", "west", "north", "south"];
    let mut seen = HashSet::new();
    let mut to_visit = vec![[1, 2, 3, 4, 5, 6]];
    while let Some(faces) = to_visit.pop() {
        if !seen.insert(faces) {
            continue;
        }
        for (direction, way) in Direction::ALL.into_iter().zip(ways) {
            let (before, mut after) = (Dice { faces }, Dice { faces });
            after.roll(direction);
            for (old, from, normal) in FACES {
                let tipped = tip(normal, direction);
                let (new, to, _) = FACES.into_iter().find(|face| face.2 == tipped).unwrap();
                assert!(
                    after.face(new) == before.face(old),
                    "a roll {way} must fill the {to} face from the {from} face"
                );
            }
            to_visit.push(after.faces);
        }
    }
    assert_eq!(seen.len(), 24);
}
