//! What it takes to find a fault in a `freecellPlayer`, or to prove that there is none.

mod grade;
mod proof;
mod simulator;
mod stimulus;
mod testbench;

pub use grade::{Failure, GradeError, Grader, Report, Scenario, ScenarioResult};
pub use proof::{Proof, prove};
pub use simulator::Simulator;
pub use stimulus::with_refusals;
pub use testbench::Testbench;
