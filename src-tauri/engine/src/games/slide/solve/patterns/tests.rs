use std::collections::{HashMap, VecDeque};

use super::build::Builder;
use super::layout::Layout;
use super::table::Table;
use crate::basics::grid::{Cell, Size};
use crate::basics::random::seeded;
use crate::games::slide::board::owner;
use crate::games::slide::deal::shuffled;

/// The slow, obvious twin of a table: the moves that a group needs, by its pieces' cells and the gap's.
fn needs(size: Size, homes: &[Cell]) -> HashMap<(Vec<Cell>, Cell), u8> {
    let mut needs = HashMap::new();
    let mut queue = VecDeque::from([(homes.to_vec(), size.cells() - 1, 0)]);
    while let Some((cells, gap, moves)) = queue.pop_front() {
        if needs.contains_key(&(cells.clone(), gap)) {
            continue;
        }
        for next in size.neighbours(gap) {
            if cells.contains(&next) {
                let after = cells.iter().map(|&cell| if cell == next { gap } else { cell }).collect();
                queue.push_back((after, next, moves + 1));
            } else {
                // A move of another group's piece is free.
                queue.push_front((cells.clone(), next, moves));
            }
        }
        needs.insert((cells, gap), moves);
    }
    needs
}

#[test]
fn a_table_equals_breadth_first_search_for_every_size_of_group() {
    let groups: [(usize, usize, &[Cell]); 6] = [
        (2, 2, &[1]),
        (3, 5, &[12, 13]),
        (4, 4, &[0, 1, 2]),
        (4, 3, &[0, 3, 5, 10]),
        (2, 5, &[0, 1, 2, 3, 6]),
        (3, 3, &[0, 1, 2, 3, 4, 5]),
    ];
    let mut rng = seeded(1);
    for (cols, rows, homes) in groups {
        let size = Size::new(cols, rows);
        let layout = Layout::new(size, homes.len());
        let builder = Builder::new(&layout);
        let table = Table::new(layout, &builder, homes.iter().map(|cell| 1 << cell).sum(), size.cells() - 1);
        let needs = needs(size, homes);
        for board in (0..2000).map(|_| shuffled(size, &mut rng)) {
            let cells = homes.iter().map(|&cell| board.cell_of(owner(cell))).collect();
            assert_eq!(table.place(&board).1, needs[&(cells, board.gap)], "{homes:?} in {board:?}");
        }
    }
}
