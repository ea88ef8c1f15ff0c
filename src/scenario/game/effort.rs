//! A budget of work. A budget of time would not give the same result twice.

/// The work that is left, in units of about one comparison.
#[derive(Debug)]
pub struct Effort(usize);

impl Effort {
    pub fn new(units: usize) -> Self {
        Self(units)
    }

    pub fn spend(&mut self, units: usize) {
        self.0 = self.0.saturating_sub(units);
    }

    /// Ends the work, because it has passed some other limit.
    pub fn spend_all(&mut self) {
        self.0 = 0;
    }

    pub fn left(&self) -> usize {
        self.0
    }

    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
