"""Drawing tools that all scenes share: colours, sprites, text and shapes."""
