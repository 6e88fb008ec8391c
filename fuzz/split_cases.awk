# Writes the input of each test case to a file of its own in `folder`.
/^@@ / { close(file); file = folder "/" ++count; next }
!/^@> / { print > file }
