//! Stage 3: turns the proposals into boards, and picks the one that explains the whole text.

pub mod arbiter;
pub mod claims;
pub mod damage;
pub mod leftovers;
pub mod numbering;
pub mod reading;
pub mod selection;
pub mod settle;
pub mod similarity;
pub mod steps;
