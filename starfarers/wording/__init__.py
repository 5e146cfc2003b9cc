"""Cards, parts and events as sentences, in the current language."""
