import "../parts"

// Nothing at all: the window behind is black.
Scene {}
