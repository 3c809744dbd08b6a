"""The models of the section, of its status, and of the parts of other objects that the extension reads."""
