"""Code that only an installed Spinlight has. It runs on MicroPython, and the desktop never imports it."""
