"""What `check` looks for beyond loading: mistakes that do not stop a map or mod from loading."""
