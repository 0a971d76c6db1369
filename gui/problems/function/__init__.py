"""The Function tab."""
