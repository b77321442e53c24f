"""What the rules can tell an author: examples, odds, bots and simulations."""
