pub mod screen;
pub mod shell;
