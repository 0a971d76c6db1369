"""The syntax of file formats that several problems share."""
