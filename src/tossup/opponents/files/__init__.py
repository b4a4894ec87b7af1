"""Find bot files, read them for mistakes, and run each in a process of its own."""
