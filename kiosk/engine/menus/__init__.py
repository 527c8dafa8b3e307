"""Menus as data: pages are pure functions of the facts, and each line lists the effects of choosing it."""
