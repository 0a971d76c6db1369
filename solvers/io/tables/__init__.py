"""Reading and writing tables: delimited text and workbooks."""
