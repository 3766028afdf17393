"""What everything is drawn with: colours, sprites, lettering and shapes."""
