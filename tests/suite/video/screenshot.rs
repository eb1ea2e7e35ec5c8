//! `fpga screenshot`

use std::fs;
use std::io::Cursor;

use freecell_hdl::sim::video::{Colour, Frame};

use super::reader::{Seen, piles, read};
use crate::support::command::Scratch;
use crate::support::games::deal;

/// Each frame of a PNG, as a viewer would put it together.
pub fn pictures(folder: &Scratch, name: &str) -> Vec<Vec<Colour>> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read(folder.path(name)).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut png = decoder.read_info().unwrap();
    let count = png.info().animation_control.map_or(1, |it| it.num_frames);
    let mut canvas = vec![Colour::default(); Frame::WIDTH * Frame::HEIGHT];
    let mut bytes = vec![0; 4 * canvas.len()];
    let next = |_| {
        let part = png.next_frame(&mut bytes).unwrap();
        let control = png.info().frame_control.unwrap_or_default();
        let corner = control.y_offset as usize * Frame::WIDTH + control.x_offset as usize;
        for (y, line) in bytes[..part.buffer_size()]
            .chunks(part.line_size)
            .enumerate()
        {
            for (x, &[red, green, blue, alpha]) in line.as_chunks().0.iter().enumerate() {
                if alpha != 0 || control.blend_op == png::BlendOp::Source {
                    canvas[corner + y * Frame::WIDTH + x] =
                        Colour([red, green, blue].map(|it| it / 85));
                }
            }
        }
        canvas.clone()
    };
    (0..count).map(next).collect()
}

fn frames(folder: &Scratch, name: &str) -> Vec<Seen> {
    pictures(folder, name).iter().map(|it| read(it)).collect()
}

#[test]
fn it_shows_the_table_after_the_moves_and_replaces_only_its_own_files() {
    let folder = Scratch::new();
    folder.write("table.png", "mine");
    let line = "fpga screenshot --moves - --out table.png";
    folder.run_with_input(line, "").exits(2).says("--force");
    assert_eq!(folder.read("table.png"), "mine");

    folder
        .run("fpga screenshot 8589934591 --out table.png --force")
        .exits(0);
    assert_eq!(
        frames(&folder, "table.png")[0].piles,
        piles(&deal(8_589_934_591))
    );
    folder.run_with_input(line, "1h 4a 12").exits(0);
    let [seen] = &frames(&folder, "table.png")[..] else {
        panic!("it is animated")
    };
    assert_eq!(seen.status, "DEAL 8321 MOVES 2 SAME COLOUR");
}

#[test]
fn an_animation_has_each_position_of_the_solver_s_win() {
    let folder = Scratch::new();
    folder.write(
        "board.txt",
        "Foundations: H-K D-K S-Q C-Q\n: KS KC\n:\n:\n:\n:\n:\n:\n:\n",
    );
    folder
        .run("fpga screenshot board.txt --animate --out game.png")
        .exits(0);
    let frames = frames(&folder, "game.png");
    assert_eq!(
        Vec::from_iter(frames.iter().map(|it| it.piles[0].len())),
        [2, 1, 0]
    );
    assert_eq!(frames[2].status, "DEAL LOADED MOVES 2 YOU WIN");
}

#[test]
fn what_it_cannot_do_leaves_no_file() {
    let folder = Scratch::new();
    let run = folder.run_with_input(
        "fpga screenshot --moves - --out a.png",
        &"1a a1\n".repeat(501),
    );
    run.exits(2).says("at most 1000 moves");
    folder
        .run("fpga screenshot --out -")
        .exits(2)
        .says("needs a file");
    folder.run("fpga screenshot --out .").exits(2);
    folder
        .run("fpga screenshot 11982 --animate --out a.png")
        .exits(1);
    assert!(folder.contents().is_empty());
}
