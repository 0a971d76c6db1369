"""Function optimisation: the minimum or maximum of a formula in real variables, within bounds."""
