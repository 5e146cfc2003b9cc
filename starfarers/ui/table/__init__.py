"""The table, part by part. It shows what a seat may know, and asks the engine what may be done."""
