"""What each screen shows, with no terminal code, so that it can be tested without one."""
