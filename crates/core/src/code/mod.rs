//! A solution's source: its language, its outline, and what a judge would reject in it.
