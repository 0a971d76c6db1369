"""The covariance matrix adaptation evolution strategy."""
