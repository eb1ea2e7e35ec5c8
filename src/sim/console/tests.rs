use super::*;
#[test]
fn look() {
    let t = std::time::Instant::now();
    let mut c = Console::new();
    let mut n = 0;
    while !c.is_waiting() && n < 200000 {
        c.clock();
        n += 1;
    }
    println!("{n} {:?} {}", t.elapsed(), c.exchange(""));
    for l in [
        "1h 4a 12 h1\r\n",
        "undo\n",
        "s\r",
        "deal 0617\r",
        "show\r",
        "r\r",
        "help\r",
        "xx\r",
        "load h: kh kd ks qc 1: kc\r",
        "s\r",
        "1h\r",
        "u\r",
        "load 1: ah\r",
        "deal\r",
    ] {
        print!("{}", c.exchange(l));
    }
}
