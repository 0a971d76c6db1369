"""The tab that every problem gets: views of a TabModel around the problem's own view."""
