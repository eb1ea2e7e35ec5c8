//! The games that both the native circuit and the emitted Verilog must play as the rules do.

use std::collections::BTreeMap;

use fastrand::Rng;
use freecell_hdl::circuit::{CoreDesign, Klondike, KlondikeCode, KlondikeConfig};
use freecell_hdl::solver::Limits;
use freecell_hdl::solver::klondike::{Deal, Mode, Move, Pile, Position, Solver};

pub const DRAWS: [u8; 2] = [1, 3];

#[derive(Clone)]
pub struct Game {
    pub design: CoreDesign<Klondike>,
    pub stream: Vec<KlondikeCode>,
}

/// With `has_options`, it has a reset and the status ports.
pub fn design(seed: u32, draw: u8, has_options: bool) -> CoreDesign<Klondike> {
    let (mut deal, mut config) = (Deal::from(seed), KlondikeConfig::default());
    deal.game.rules.draw = draw.try_into().unwrap();
    (config.reset, config.status) = (has_options, has_options);
    CoreDesign::klondike(deal, config).unwrap()
}

pub fn play(position: &mut Position, code: KlondikeCode) {
    _ = code.to_move().map(|step| position.play(step));
}

/// Any win, unless it takes long to find.
fn solution(start: &Position) -> Option<Vec<KlondikeCode>> {
    let mut limits = Limits::default();
    limits.max_states = Some(20_000);
    let outcome = Solver::new(Mode::Fast).with_limits(limits).solve(start);
    Some(outcome.win()?.iter().map(|&step| step.into()).collect())
}

/// A win on each seed from 1 up that is easily won. Every other core has the options.
pub fn wins(draw: u8) -> impl Iterator<Item = Game> {
    (1..).filter_map(move |seed| {
        let design = design(seed, draw, seed % 2 == 0);
        let stream = solution(design.start())?;
        Some(Game { design, stream })
    })
}

/// What `klondike generate` makes of the default deal.
pub fn generated(draw: u8, has_options: bool) -> Game {
    let design = design(1, draw, has_options);
    let stream = freecell_hdl::stimulus::default_stream(&design).unwrap();
    Game { design, stream }
}

/// `length` moves on a random deal. Random play soon gets stuck, so now and then it follows the solver.
pub fn random(seed: u64, length: usize) -> Game {
    let mut random = Rng::with_seed(seed);
    let design = design(random.u32(..), DRAWS[seed as usize % 2], seed % 8 > 5);
    let (mut position, mut stream) = (design.start().clone(), Vec::new());
    let mut guide = solution(&position).unwrap_or_default();
    while stream.len() < length {
        let is_winnable = !guide.is_empty();
        guide.truncate(random.usize(..=guide.len() * 2));
        // Short draws need a talon that is nearly empty.
        let (talon, least) = (
            |it: &Position| it.stock().len() + it.waste().len(),
            random.usize(..5),
        );
        let stops_there = talon(&position) > least;
        for code in guide.drain(..) {
            if !stops_there || talon(&position) > least {
                play(&mut position, code);
                stream.push(code);
            }
        }
        for _ in 0..random.usize(1..400) {
            let code = random_move(&mut random, &position, stream.last());
            play(&mut position, code);
            stream.push(code);
        }
        if is_winnable {
            guide = solution(&position).unwrap_or_default();
        }
    }
    stream.truncate(length);
    Game { design, stream }
}

/// Mostly legal, and often from a place that the last move touched, where a pipeline can go wrong.
pub fn random_move(
    random: &mut Rng,
    position: &Position,
    last: Option<&KlondikeCode>,
) -> KlondikeCode {
    let source =
        last.and_then(|last| random.choice([Some(last.0 >> 4), Some(last.0 & 15), None, None])?);
    let tries = if random.u8(..4) == 0 { 1 } else { 40 };
    let mut code = KlondikeCode::IDLE;
    for tried in 0..tries {
        let source = source.filter(|_| tried < 20).unwrap_or(random.u8(..16));
        code = KlondikeCode(source << 4 | random.u8(..16));
        if code.refusal(position).is_none() {
            break;
        }
    }
    code
}

/// The game with every refused pair of codes tried before each move, and after the last.
pub fn with_every_refusal(game: &Game) -> Game {
    let (mut position, mut stream) = (game.design.start().clone(), Vec::new());
    for &code in game.stream.iter().chain([&KlondikeCode::IDLE]) {
        stream.extend(KlondikeCode::all().filter(|it| it.refusal(&position).is_some()));
        play(&mut position, code);
        stream.push(code);
    }
    let design = game.design.clone();
    Game { design, stream }
}

/// How often some games reach each corner of the rules.
#[derive(Debug, Default)]
pub struct Coverage(BTreeMap<String, usize>);

impl Coverage {
    pub fn add(&mut self, game: &Game) {
        let mut position = game.design.start().clone();
        for &code in &game.stream {
            let (before, step) = (position.clone(), code.to_move());
            play(&mut position, code);
            let corner = match (step, step.and_then(|it| before.check(it).ok())) {
                (Some(Move::Draw), Some(count)) => {
                    let turns = before.stock().is_empty();
                    format!("draw {count} of {}, turning: {turns}", before.rules().draw)
                }
                (Some(Move::Transfer { source, dest }), Some(count)) => match (source, dest) {
                    (Pile::Column(column), Pile::Column(_)) => match before.face_up(column).len() {
                        run if run > count => "part of a run",
                        1 => "one card",
                        _ => "a whole run",
                    },
                    (Pile::Foundation(_), _) if before.is_won() => "win falls",
                    (Pile::Foundation(_), _) => "comes down",
                    (Pile::Waste, _) => "from the waste",
                    _ => "goes home",
                }
                .into(),
                _ => code.refusal(&before).unwrap().to_string(),
            };
            *self.0.entry(corner).or_default() += 1;
        }
    }

    /// Eight kinds of draw, seven of transfer and six of refusal.
    pub fn assert_reaches_each(&self) {
        println!("{self:#?}");
        assert_eq!(self.0.len(), 21);
    }
}
