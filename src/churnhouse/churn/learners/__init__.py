"""One file for each learner. See `churnhouse.churn.learner`."""
