//! `gamesolve._core.dice`.

mod brief;
pub mod die;
mod duel;
mod items;
pub mod labels;
pub mod list;
mod numbers;
mod set;
mod small_numbers;

use pyo3::prelude::*;

use crate::dice::fairness::MAX_PLAYERS;
use crate::dice::sum::{rolls, shape};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MAX_DICE", list::MAX_DICE)?;
    module.add("MAX_SET_FACES", rolls::MAX_SET_FACES)?;
    module.add("MAX_FACES", shape::MAX_FACES)?;
    module.add("MAX_OUTCOME_BITS", rolls::MAX_OUTCOME_BITS)?;
    module.add("MAX_PLAYERS", MAX_PLAYERS)?;
    module.add_class::<die::Die>()?;
    module.add_class::<die::Roller>()?;
    module.add_class::<duel::Duel>()?;
    module.add_class::<labels::AllDice>()?;
    module.add_class::<labels::Labels>()?;
    module.add_class::<list::DiceList>()?;
    module.add_class::<set::DiceSet>()?;
    module.add_function(wrap_pyfunction!(die::die_of_array, module)?)?;
    module.add_function(wrap_pyfunction!(duel::prevailing, module)?)?;
    module.add_function(wrap_pyfunction!(die::die_of_counts, module)?)?;
    module.add_function(wrap_pyfunction!(die::die_of_faces, module)?)?;
    module.add_function(wrap_pyfunction!(die::die_of_list, module)?)?;
    module.add_function(wrap_pyfunction!(die::die_of_numbers, module)?)?;
    module.add_function(wrap_pyfunction!(die::standard_die, module)?)?;
    module.add_function(wrap_pyfunction!(duel::duel, module)?)?;
    module.add_function(wrap_pyfunction!(duel::games_needed, module)?)?;
    module.add_function(wrap_pyfunction!(duel::match_wins, module)?)?;
    module.add_function(wrap_pyfunction!(duel::stored_duel, module)?)?;
    module.add_function(wrap_pyfunction!(labels::labels_of_list, module)?)?;
    module.add_function(wrap_pyfunction!(labels::labels_of_range, module)?)?;
    module.add_function(wrap_pyfunction!(labels::random_dice, module)?)?;
    module.add_function(wrap_pyfunction!(list::margins, module)?)?;
    module.add_function(wrap_pyfunction!(list::dice_of_array, module)?)?;
    module.add_function(wrap_pyfunction!(list::dice_of_dict, module)?)?;
    module.add_function(wrap_pyfunction!(list::dice_of_lists, module)?)?;
    module.add_function(wrap_pyfunction!(set::dice_set, module)?)?;
    module.add_function(wrap_pyfunction!(set::longest_cycle, module)?)
}
