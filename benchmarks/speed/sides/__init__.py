"""What is timed. Each side runs in a process of its own, times its own calls, and checks their answers."""
