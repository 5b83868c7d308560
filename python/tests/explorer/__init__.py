"""`graphgames serve`, through HTTP and through Chromium."""
