"""N-queens: place n queens on an n by n board so that none attacks another."""
