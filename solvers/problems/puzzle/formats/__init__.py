"""Text and spreadsheet files of boards, and text files of moves."""
