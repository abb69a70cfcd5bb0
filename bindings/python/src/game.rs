//! `chuhe.Game`.

use chuhe_diagram::{Brush, Diagram, Style};
use chuhe_records::Notation;
use chuhe_rules::defined::Kind;
use chuhe_rules::{AnyPosition, File, Piece, Point, Position, Rank, RuleSet, referee};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyList, PyString, PyTuple};

use crate::arguments::{self, GameChoice, for_each_text, named, side_name, within};
use crate::errors::{FenError, excerpt, value_error};
use crate::moves;
use crate::values::{self, Value};

/// A game with its history and a referee.
///
/// `variant` is one of `VARIANTS` or `DEFINED_VARIANTS`, the path of a game's ".toml" file, or its text.
/// `rules` sets switches, as in `{"limit": 30}`. `moves` are played as by `play_on`.
#[pyclass(module = "chuhe", skip_from_py_object)]
#[derive(Clone)]
pub struct Game(pub referee::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (variant = GameChoice(RuleSet::default()), fen = None, *, rules = None, moves = None))]
    #[pyo3(text_signature = "(variant='xiangqi', fen=None, *, rules=None, moves=None)")]
    fn new(
        variant: GameChoice,
        fen: Option<&str>,
        rules: Option<&Bound<PyAny>>,
        moves: Option<&Bound<PyAny>>,
    ) -> PyResult<Game> {
        let rules = arguments::rule_set(variant.0, rules)?;
        let start = fen.map_or_else(|| Ok(rules.start()), |fen| rules.parse_fen(fen));
        let start = start.map_err(|cause| FenError::new_err(cause.to_string()))?;
        let mut game = Game(referee::Game::from_position(start));
        for_each_text(moves, |text| game.play_on(text))?;
        Ok(game)
    }

    /// The name of the game.
    #[getter]
    pub fn variant(&self) -> &'static str {
        self.0.rule_set().name()
    }

    /// The text of the game's file, or `None` if `variant` names it.
    #[getter]
    fn definition(&self) -> Option<&'static str> {
        self.0.rule_set().own_definition()
    }

    /// Every rule switch of the variant, with its value.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        switches(py, self.0.rule_set())
    }

    /// The position before the first move.
    #[getter]
    fn start_fen(&self) -> String {
        self.0.start().fen()
    }

    /// A list of the moves played.
    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::line(py, self.0.start(), self.0.moves())
    }

    /// The side to move: "red" or "black". Whoever moves first, such as Cho or White, is "red".
    #[getter]
    fn turn(&self) -> &'static str {
        side_name(self.0.turn())
    }

    /// The current position.
    fn fen(&self) -> String {
        self.0.position().fen()
    }

    /// The FEN letter of the piece on each occupied point, as in `{"a0": "R"}`.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        if let RuleSet::Defined(game) = self.0.rule_set() {
            let lettered = |(point, side, kind): (_, _, &Kind)| {
                (game.layout().name_of(point), kind.letters_for(side))
            };
            return self.0.position().setup().kinds().map(lettered).into_py_dict(py);
        }
        let pieces = self.0.position().board().iter();
        pieces.map(|(point, piece)| (point.to_string(), piece.letter())).into_py_dict(py)
    }

    /// How many pieces of each FEN letter a side can drop.
    fn hand<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyDict>> {
        let side = arguments::side(side)?;
        if let AnyPosition::Defined(position) = self.0.position() {
            return position
                .held(side)
                .map(|(kind, count)| (kind.letters_for(side), count))
                .into_py_dict(py);
        }
        let held = self.0.position().hand(side).iter();
        held.map(|(role, count)| (Piece::new(side, role).letter(), count)).into_py_dict(py)
    }

    /// A hash of board, hands and side to move, the same on every machine and in every release.
    fn position_hash(&self) -> u64 {
        self.0.position().hash()
    }

    /// The moves that `play` accepts, such as "h2e2" and "P@e5": none once the game is over.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        moves::choices(py, self.0.position(), &self.0.legal_moves())
    }

    /// Whether `play` would accept the text.
    #[pyo3(signature = (text, /))]
    fn is_legal(&self, text: &str) -> bool {
        !self.0.is_over() && moves::read(self.0.position(), text).is_ok()
    }

    /// Plays a move, written in any notation. Raises `MoveError` with the reason if it cannot.
    #[pyo3(signature = (text, /))]
    fn play(&mut self, text: &str) -> PyResult<()> {
        let Some(outcome) = self.0.outcome() else { return self.play_on(text) };
        Err(moves::illegal(excerpt(text), game_over(outcome, self.0.rule_set())))
    }

    /// As `play`, but goes on past a repetition or a move limit, as games over the board often do.
    #[pyo3(signature = (text, /))]
    fn play_on(&mut self, text: &str) -> PyResult<()> {
        let mv = moves::read(self.0.position(), text)?;
        self.0.play_on(mv).map_err(|reason| moves::illegal(mv, reason))
    }

    /// Takes back the last move and returns it. Raises `IndexError` if there is none.
    fn undo<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyString>> {
        let mv = self.0.undo().ok_or_else(|| PyIndexError::new_err("no move has been played"))?;
        Ok(moves::text(py, self.0.position(), mv))
    }

    /// Whether the side to move is in check.
    fn is_check(&self) -> bool {
        self.0.position().is_check()
    }

    /// Whether the rules have ended the game.
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// How the game ended and why, or `None` while it goes on.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.0.explanation().map(|explanation| values::outcome(py, &explanation)).transpose()
    }

    /// A legal move, given in any notation, as `notation` writes it.
    #[pyo3(signature = (text, /, notation = "iccs"))]
    fn notate(&self, text: &str, notation: &str) -> PyResult<String> {
        let position = self.0.position();
        Ok(named::<Notation>(notation)?.write(position, moves::read(position, text)?))
    }

    /// As `notate`, for moves that follow one another from the current position.
    #[pyo3(signature = (texts, /, notation = "iccs"))]
    fn notate_line(
        this: &Bound<Self>,
        texts: &Bound<PyAny>,
        notation: &str,
    ) -> PyResult<Vec<String>> {
        let (notation, mut line) = (named::<Notation>(notation)?, Vec::new());
        let mut position = this.try_borrow()?.0.position().clone();
        for_each_text(Some(texts), |text| {
            let mv = moves::read(&position, text)?;
            line.push(notation.write(&position, mv));
            position.make(mv);
            Ok(())
        })?;
        Ok(line)
    }

    /// The position as a self-contained SVG file, with arrows for moves and rings round points.
    ///
    /// `bottom` is the side at the bottom, and `pieces` is "characters" or "pictures".
    #[pyo3(signature = (*, arrows = None, marks = None, bottom = "red", pieces = "characters", width = 400))]
    fn svg(
        this: &Bound<Self>,
        arrows: Option<&Bound<PyAny>>,
        marks: Option<&Bound<PyAny>>,
        bottom: &str,
        pieces: &str,
        width: i128,
    ) -> PyResult<String> {
        let width = within("width", width, Style::MIN_WIDTH..=Style::MAX_WIDTH)?;
        let style = Style::default().orientation(arguments::side(bottom)?).pieces(named(pieces)?);
        let mut diagram = this.try_borrow()?.diagram();
        for_each_text(arrows, |text| {
            let mv = diagram.move_named(text).map_err(value_error);
            mv.map(|mv| diagram = diagram.clone().arrow(mv, Brush::Green))
        })?;
        for_each_text(marks, |text| {
            let point = diagram.point_named(text).map_err(value_error);
            point.map(|point| diagram = diagram.clone().mark(point, Brush::Green))
        })?;
        Ok(diagram.svg(&style.width(width).map_err(value_error)?))
    }

    /// A game with the same history, which goes on by itself.
    fn copy(&self) -> Game {
        self.clone()
    }

    fn __copy__(&self) -> Game {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<PyAny>) -> Game {
        self.clone()
    }

    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        let named = PyDict::new(py);
        named.set_item("rules", self.0.rule_set().changed_switches())?;
        named.set_item("moves", self.moves(py)?)?;
        Ok((
            (self.definition().unwrap_or(self.variant()), self.start_fen()).into_pyobject(py)?,
            named,
        ))
    }

    fn __eq__(&self, other: &Game) -> bool {
        self.0.start() == other.0.start() && self.0.moves() == other.0.moves()
    }

    fn __repr__(&self) -> String {
        format!("<chuhe.Game of {} at '{}'>", self.0.rule_set(), self.fen())
    }

    fn __str__(&self) -> String {
        let (position, mut text) = (self.0.position(), String::new());
        if let AnyPosition::Defined(position) = position {
            return format!("{position}{}", self.fen());
        }
        for rank in Rank::all().rev() {
            let letter =
                |file| position.board().piece_at(Point::new(file, rank)).map_or('.', Piece::letter);
            let row: String = File::all().flat_map(|file| [' ', letter(file)]).collect();
            text += &format!("{rank} {row}\n");
        }
        format!("{text}   a b c d e f g h i\n{}", self.fen())
    }

    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> Value<'py> {
        this.call_method0("svg")
    }
}

impl Game {
    fn diagram(&self) -> Diagram {
        let diagram = Diagram::new(self.0.position());
        self.0.moves().last().into_iter().fold(diagram, |diagram, &mv| diagram.last_move(mv))
    }
}

pub fn game_over(outcome: referee::Outcome, rules: RuleSet) -> String {
    format!("the game is over ({})", outcome.text_under(rules))
}

pub fn switches(py: Python<'_>, rules: RuleSet) -> PyResult<Bound<'_, PyDict>> {
    rules.switches().into_iter().map(|switch| (switch.name, switch.value)).into_py_dict(py)
}
